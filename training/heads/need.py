"""What does this plea need?"""

from collections.abc import Iterator

from training.heard import as_heard, retold
from training.recipe import Example, Recipe, cases


def examples() -> Iterator[Example]:
    for case in cases("heard-pleas*"):
        if "need" in case:
            yield from retold(case, case["need"])


RECIPE = Recipe(examples, features=as_heard, looseness=20, fewest_sources=3)
