"""Which prepared answer fits this question?"""

from collections.abc import Iterator

from awas_core.triage.intent import OUTSIDE, ROUTE
from training.heard import as_heard, retold
from training.recipe import Example, Recipe, cases


def examples() -> Iterator[Example]:
    for case in cases("heard-questions*"):
        topic = case["topic"] or OUTSIDE
        goes_by_country = topic.startswith(ROUTE) and topic != "route-crew"
        yield from retold(case, ROUTE if goes_by_country else topic)


RECIPE = Recipe(examples, features=as_heard, looseness=20)
