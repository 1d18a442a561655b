"""Is this a plea, a question, a word to the bot, or none of them?"""

from collections.abc import Iterator

from awas_core.reading.kind import Kind
from awas_core.triage.intent import Intent
from training.corpus import messages
from training.heard import as_heard, may_be_a_plea, retold
from training.plights import pairs
from training.recipe import Example, Recipe, cases

_SHORT = 300
_LOOK_ALIKE, _PUT_TOGETHER = 1.5, 0.7
# These differ from a plea by a word or two, and at full weight they cost real pleas.
_HARDSHIP_AT_HOME = 0.6


def examples() -> Iterator[Example]:
    asked = []
    for case in cases("heard-*"):
        if "topic" in case:
            yield from retold(case, Intent.QUESTION)
            asked.append(case["text"])
        elif case["help"]:
            yield from retold(case, Intent.PLEA)
        else:
            weight = _HARDSHIP_AT_HOME if "hardship" in case["id"] else _LOOK_ALIKE
            yield from retold(case, case.get("sort", Intent.OTHER), weight)
    for case in cases("parts*", "corpus-parts*"):
        yield Example(case["text"], Intent.OTHER, case["id"], 1 if case["part"] else 0.3)
    for pair in pairs():
        yield Example(pair.plea, Intent.PLEA, pair.source, _PUT_TOGETHER)
        yield Example(pair.look_alike, Intent.OTHER, pair.source, _PUT_TOGETHER)
    yield from _others(asked)


def _others(questions: list[str]) -> Iterator[Example]:
    for message in messages():
        random, text = message.random(), message.text
        if (message.is_scam or message.kind is Kind.STORY) and may_be_a_plea(text):
            continue  # These were labelled for their verdict, and some are pleas as well.
        if message.kind not in (Kind.OFFER, Kind.FRAUD):
            asks = message.kind is Kind.TALK and text.endswith("?")
            yield Example(text, Intent.QUESTION if asks else Intent.OTHER, message.id, 0.3)
        elif len(text) < _SHORT:
            yield Example(text, Intent.OTHER, message.id, 0.7)
            if random.random() < 0.4:  # An ad is still an ad, whatever is asked beside it.
                both = random.sample((random.choice(questions), text), 2)
                yield Example("\n".join(both), Intent.OTHER, message.id, 0.3)
        elif random.random() < 0.2:  # Long ads are slow to fit, and easy to tell.
            yield Example(text, Intent.OTHER, message.id)


RECIPE = Recipe(examples, features=as_heard, looseness=3, fewest_sources=3, favours_rare=True)
