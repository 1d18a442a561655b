"""The second opinion: is this passage from a fraudulent offer? It knows nothing of the lexicon."""

from collections.abc import Iterator

from awas_core.reading.kind import Kind
from training.corpus import Message, messages
from training.dressing import dressed
from training.noise import misread, mistyped
from training.ordinary import in_employers_words
from training.recipe import Example, Recipe

_PASSAGE = 20


def examples() -> Iterator[Example]:
    for message in messages():
        if message.is_scam or message.kind is Kind.OFFER:
            label = Kind.FRAUD if message.is_scam else Kind.OFFER
            yield Example(message.text, label, message.id)
            for text, weight in _variants(message):
                yield Example(text, label, message.id, weight)
    for language, count in (("id", 1200), ("en", 700)):
        for at, text in enumerate(in_employers_words(language, count, (12, 40))):
            yield Example(text, Kind.OFFER, f"ordinary-{language}-{at}", 0.3)


def _variants(message: Message) -> Iterator[tuple[str, float]]:
    random, words = message.random(), message.text.split()
    yield dressed(message.text, random, is_ad=True), 0.5
    # The written scams are chattier than the written lawful ads, which must not tell them apart.
    yield mistyped(message.text, random), 0.3
    yield misread(message.text, random), 0.3
    # Every passage of a lawful ad is lawful. Most passages of a long scam are, too.
    starts = range(0, len(words) - _PASSAGE // 2, _PASSAGE // 2) if len(words) > _PASSAGE else ()
    for start in starts:
        weight = 1 / len(starts) if message.is_scam else 0.3
        yield " ".join(words[start : start + _PASSAGE]), weight


RECIPE = Recipe(examples, fewest_sources=4)
