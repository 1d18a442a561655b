"""Do these words about a job open an offer, or follow one that the chat already has?"""

from collections.abc import Iterator
from random import Random

from awas_core.reading.kind import Kind
from training.corpus import messages
from training.noise import mistyped
from training.recipe import Example, Recipe, cases

_LONGEST_AD = 400


def examples() -> Iterator[Example]:
    for case in (case for case in cases("parts*", "corpus-parts*") if case.get("part")):
        yield Example(case["text"], "follows", case["id"], 4)
        yield Example(mistyped(case["text"], Random(case["id"])), "follows", case["id"], 2)
    for message in messages():
        if message.kind not in (Kind.OFFER, Kind.FRAUD) or len(message.text) > _LONGEST_AD:
            continue
        yield Example(message.text, "opens", message.id)
        # Both labels come in every length, so that length alone decides nothing.
        if len(sentences := message.sentences()) > 2:
            yield Example(sentences[0], "opens", message.id, 0.3)
            yield Example(" ".join(sentences[1:-1]), "follows", message.id, 0.3)
            yield Example(message.random().choice(sentences[1:]), "follows", message.id, 0.3)


RECIPE = Recipe(examples)
