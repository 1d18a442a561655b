"""What does this plea need?"""

from collections.abc import Iterator

from training.heard import as_heard, retold
from training.plights import pairs
from training.recipe import Example, Recipe, cases


def examples() -> Iterator[Example]:
    for case in cases("heard-pleas*"):
        if "need" in case:
            yield from retold(case, case["need"])
    for pair in pairs():
        yield Example(pair.plea, pair.need, pair.source, 0.3)


RECIPE = Recipe(examples, features=as_heard, looseness=12, fewest_sources=3, favours_rare=True)
