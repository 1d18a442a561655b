"""Which prepared answer fits this question?"""

from collections.abc import Iterator

from awas_core.triage.intent import OUTSIDE
from training.heard import as_heard, retold
from training.recipe import Example, Recipe, cases


def examples() -> Iterator[Example]:
    for case in cases("heard-*"):
        if "topic" in case:
            yield from retold(case, case["topic"] or OUTSIDE)


RECIPE = Recipe(examples, features=as_heard, looseness=12, fewest_sources=3, favours_rare=True)
