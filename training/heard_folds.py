"""Scores pleas and questions out of fold, through `triage`: `python -m training.heard_folds`.

The thresholds in `awas_core/triage/` are chosen from this table. The senses have seen the cases,
and many cases were written to be hard, so only a fresh set says how well Awas hears.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from awas_core.evaluation.hearing import hear
from awas_core.rulebook import Rulebook
from awas_core.triage import Context, Plea, triage
from training.fitting import Table
from training.folds import book_without
from training.heads import recipes
from training.recipe import FOLDS, cases, fold_of

HEADS = ("intent", "need", "topic")
_FILES = ("heard-pleas*", "heard-look*", "heard-in-groups*", "heard-questions*", "corpus-talk*")
_IN_A_GROUP = {"unasked": Context(), "unasked, after a case": Context(has_case=True)}


def marks(case: dict[str, Any], book: Rulebook) -> Iterator[tuple[str, bool]]:
    heard = hear(case["text"], book)
    if case.get("topic"):
        yield "questions on topic", heard.topic == case["topic"]
        return
    who = "pleas" if case.get("help") else "look-alikes" if "help" in case else "talk about work"
    yield f"{who} helped, in private", bool(heard.needs)
    for name, context in _IN_A_GROUP.items():
        yield f"{who} helped, {name}", isinstance(triage(case["text"], context, book), Plea)
    if case.get("need") in ("held", "ransom", "missing"):
        is_helped = isinstance(triage(case["text"], Context(), book), Plea)
        yield "pleas helped, unasked, if held or missing", is_helped
    if heard.needs and "need" in case:
        yield "pleas helped, with the right need", case["need"] in heard.needs


def report(books: Sequence[Rulebook]) -> Iterator[str]:
    counts: Counter[tuple[str, bool]] = Counter()
    for case in cases(*_FILES):
        counts.update(marks(case, books[fold_of(case["id"])]))
    for name in sorted({name for name, _ in counts}):
        met, total = counts[name, True], counts[name, True] + counts[name, False]
        yield f"{name}: {met} of {total} ({met / total:.1%})"


def main() -> None:
    tables = {name: Table(recipes()[name]) for name in HEADS}
    print(*report([book_without(fold, tables) for fold in range(FOLDS)]), sep="\n")


if __name__ == "__main__":
    main()
