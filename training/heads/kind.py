"""What kind of message is this?"""

from collections.abc import Iterator
from itertools import cycle

from awas_core.reading.kind import Kind
from training.corpus import Message, messages
from training.dressing import dressed
from training.noise import cut_short, misread, mistyped
from training.ordinary import ordinary_texts
from training.recipe import Example, Recipe

_ADS = (Kind.OFFER, Kind.FRAUD)


def examples() -> Iterator[Example]:
    corpus = list(messages())
    for message in corpus:
        yield Example(message.text, message.kind, message.id)
        for text in _variants(message):
            yield Example(text, message.kind, message.id, 0.5)
    yield from _under_a_pasted_warning(corpus)
    for language, count in (("id", 300), ("en", 200)):
        for at, text in enumerate(ordinary_texts(language, count, (30, 120))):
            yield Example(text, Kind.OFFER, f"ordinary-{language}-{at}", 0.5)


def _variants(message: Message) -> Iterator[str]:
    random, text, is_ad = message.random(), message.text, message.kind in _ADS
    yield dressed(text, random, is_ad=is_ad)
    shorter = cut_short(text, random) if len(text) > 200 else text
    yield (misread if is_ad and random.random() < 0.7 else mistyped)(shorter, random)
    # A piece of talk is talk. A piece of an ad need not be an ad.
    if not is_ad and len(sentences := message.sentences()) > 2:
        yield random.choice(sentences)


def _under_a_pasted_warning(corpus: list[Message]) -> Iterator[Example]:
    """Recruiters paste a warning into their own ad, which must not silence the bot."""
    warnings = [m for m in corpus if m.kind is Kind.STORY and not m.is_scam and len(m.text) < 100]
    ads = [m for m in corpus if m.kind in _ADS and len(m.text) > 200 and m.random().random() < 0.15]
    for ad, warning in zip(ads, cycle(warnings)):
        yield Example(f"{warning.text}\n\n{ad.text}", ad.kind, ad.id, 0.5)


RECIPE = Recipe(examples, fewest_sources=3)
