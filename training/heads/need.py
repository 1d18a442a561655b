"""What does this plea need?"""

from collections.abc import Iterator

from training.heard import as_heard, retold
from training.recipe import Example, Recipe, cases


def examples() -> Iterator[Example]:
    for case in cases("heard-pleas*"):
        first, *others = case["needs"]
        yield from retold(case, first)
        for need in others:
            yield Example(case["text"], need, case["id"])


RECIPE = Recipe(examples, features=as_heard, looseness=20, fewest_sources=3)
