"""The second opinion: is this passage from a fraudulent offer? It knows nothing of the lexicon."""

from collections.abc import Iterator

from awas_core.reading.kind import Kind
from training.heads.kind import FILES
from training.recipe import Example, Recipe, cases


def examples() -> Iterator[Example]:
    for case in cases(*FILES):
        if case.get("kind") in ("scam", "legit"):
            label = Kind.FRAUD if case["kind"] == "scam" else Kind.OFFER
            yield Example(case["text"], label, case["id"])


RECIPE = Recipe(examples, fewest_sources=3)
