"""Scores the whole check out of fold: `python -m training.folds`.

Each case is checked with heads that were fitted without it. The lexicon and the rules have seen
the cases all the same, so only a fresh set measures those.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from awas_core import check
from awas_core.clock import fixed_at
from awas_core.evaluation import Answer, LabelledCase, answer, as_text, read_cases, score
from awas_core.rulebook import Rulebook, shipped
from training.corpus import FILES
from training.fitting import Table
from training.heads import recipes
from training.recipe import FOLDS, files, fold_of

HEADS = ("kind", "fraud")


def book_without(fold: int, tables: Mapping[str, Table]) -> Rulebook:
    book = shipped()
    heads = {name: table.fit(without_fold=fold) for name, table in tables.items()}
    lexicon = replace(book.lexicon, classifier={**book.lexicon.classifier, **heads})
    return replace(book, lexicon=lexicon)


def answers(cases: Iterable[LabelledCase], fold: int, book: Rulebook) -> Iterator[Answer]:
    for case in cases:
        if fold_of(case.id) == fold:
            yield answer(case, lambda text: check(text, book))


def main() -> None:
    tables = {name: Table(recipes()[name]) for name in HEADS}
    cases = [case.model_copy(update={"tag": None}) for f in files(*FILES) for case in read_cases(f)]
    with fixed_at(shipped().register.date):
        given = [a for n in range(FOLDS) for a in answers(cases, n, book_without(n, tables))]
    print(as_text(score(given)))


if __name__ == "__main__":
    main()
