"""Is this a plea, a question, a word to the bot, or none of them?"""

from collections.abc import Iterator
from random import Random

from awas_core.reading.kind import Kind
from awas_core.triage.intent import Intent
from training.corpus import messages
from training.heard import retold
from training.noise import mistyped
from training.recipe import Example, Recipe, cases

_SHORT = 300


def examples() -> Iterator[Example]:
    asked = []
    for case in cases("heard-*"):
        if "topic" in case:
            yield from retold(case, Intent.QUESTION)
            asked.append(case["text"])
        else:
            yield from retold(case, Intent.PLEA if case["help"] else case.get("sort", Intent.OTHER))
    yield from _others(asked)


def _others(questions: list[str]) -> Iterator[Example]:
    for message in messages():
        random, text = message.random(), message.text
        yield Example(text, Intent.OTHER, message.id, 0.5)
        if message.kind in (Kind.OFFER, Kind.FRAUD):
            if len(text) < _SHORT and random.random() < 0.4:
                yield Example(
                    _with(random.choice(questions), text, random), Intent.OTHER, message.id, 0.3
                )
        elif len(text) < _SHORT:
            yield Example(mistyped(text, random), Intent.OTHER, message.id, 0.2)


def _with(question: str, ad: str, random: Random) -> str:
    """An ad is still an ad, whatever is asked beside it."""
    return "\n".join(random.sample((question, ad), 2))


RECIPE = Recipe(examples, looseness=20)
