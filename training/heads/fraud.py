"""The second opinion: is this passage from a fraudulent offer? It knows nothing of the lexicon."""

from collections.abc import Iterator

from awas_core.reading.kind import Kind
from training.corpus import Message, messages, near_misses, rule_examples
from training.dressing import dressed
from training.noise import misread, mistyped
from training.ordinary import in_employers_words
from training.posters import formal_flags, honest_lines, poster
from training.recipe import Example, Recipe

_PASSAGE, _BESIDE = 20, 7


def examples() -> Iterator[Example]:
    for message in messages():
        if message.is_scam or message.kind is Kind.OFFER:
            label = Kind.FRAUD if message.is_scam else Kind.OFFER
            yield Example(message.text, label, message.id)
            for text, weight in _variants(message):
                yield Example(text, label, message.id, weight)
    for line in near_misses():
        yield Example(line.text, Kind.OFFER, line.id, 0.5)
    yield from _in_a_dull_ad()
    for language, count in (("id", 1200), ("en", 700)):
        for at, text in enumerate(in_employers_words(language, count, (12, 40))):
            yield Example(text, Kind.OFFER, f"ordinary-{language}-{at}", 0.3)


def _variants(message: Message) -> Iterator[tuple[str, float]]:
    random, words = message.random(), message.text.split()
    yield dressed(message.text, random, is_ad=True), 0.5
    # The written scams are chattier than the written lawful ads, which must not tell them apart.
    yield mistyped(message.text, random), 0.3
    yield misread(message.text, random), 0.3
    if not message.is_scam:
        sentences = message.sentences()
        yield from ((s, 0.15) for s in random.sample(sentences, min(len(sentences), 4)))
        if len(sentences) > 4:
            yield poster(random.choice(sentences), random), 0.3
    # Every passage of a lawful ad is lawful. Most passages of a long scam are, too.
    starts = range(0, len(words) - _PASSAGE // 2, _PASSAGE // 2) if len(words) > _PASSAGE else ()
    for start in starts:
        weight = 1 / len(starts) if message.is_scam else 0.3
        yield " ".join(words[start : start + _PASSAGE]), weight


def _in_a_dull_ad() -> Iterator[Example]:
    """One red flag among a lawful ad's lines is still a red flag."""
    ads = [m.text.split() for m in messages() if m.kind is Kind.OFFER and len(m.text) > 400]
    yield from (Example(line.text, line.kind, line.id, 3) for line in formal_flags())
    yield from (Example(line.text, line.kind, line.id) for line in honest_lines())
    for line in (*formal_flags(), *honest_lines(), *rule_examples(), *near_misses()):
        random = line.random()
        for ad in random.sample(ads, 3):
            at = random.randrange(_BESIDE, len(ad) - _BESIDE)
            text = " ".join([*ad[at - _BESIDE : at], line.text, *ad[at : at + _BESIDE]])
            yield Example(text, line.kind, line.id, 0.4 if line.is_scam else 0.2)
        yield Example(poster(line.text, random), line.kind, line.id, 0.5)


RECIPE = Recipe(examples, fewest_sources=4)
