"""What kind of message is this?"""

from collections.abc import Iterator
from itertools import cycle, product

from awas_core.reading.kind import Kind
from training.corpus import Message, messages
from training.dressing import dressed
from training.noise import cut_short, misread, mistyped
from training.ordinary import in_employers_words, in_other_words
from training.posters import formal_flags, honest_lines, poster
from training.recipe import FOLDS, Example, Recipe, fold_of
from training.terse import one_liners

_ADS = (Kind.OFFER, Kind.FRAUD)
# A chat holds far more of these than the cases do.
_WEIGHTS = {Kind.TALK: 1.5, Kind.SPAM: 2}


def examples() -> Iterator[Example]:
    corpus = list(messages())
    for message in corpus:
        weight = _WEIGHTS.get(message.kind, 1)
        yield Example(message.text, message.kind, message.id, weight)
        for at, text in enumerate(_variants(message)):
            is_read = at == 0 and message.random().random() > 0.8
            yield Example(text, message.kind, message.id, weight / 2, is_read)
    yield from _under_a_pasted_warning(corpus)
    yield from _at_length(corpus)
    for line in (*honest_lines(), *formal_flags()):
        yield Example(poster(line.text, line.random()), line.kind, line.id, 0.7)
    for language, count in (("id", 300), ("en", 200)):
        for at, text in enumerate(in_employers_words(language, count, (30, 120))):
            yield Example(text, Kind.OFFER, f"ordinary-{language}-{at}", 0.5, is_read=at < 50)
    for language, count in (("id", 240), ("en", 60)):
        for at, (text, kind) in enumerate(one_liners(language, count)):
            yield Example(text, kind, f"terse-{language}-{at}", 0.5)
    for word_list, count in (("chat", 250), ("indonesian", 350), ("english", 100)):
        for at, text in enumerate(in_other_words(word_list, count)):
            yield Example(text, Kind.TALK, f"other-{word_list}-{at}", 0.5, is_read=False)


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


def _at_length(corpus: list[Message]) -> Iterator[Example]:
    """The longest cases are ads, and a long article must not be taken for one."""
    for fold, kind in product(range(FOLDS), (Kind.TALK, Kind.STORY)):
        pieces = [m for m in corpus if m.kind is kind and fold_of(m.id) == fold]
        for at in range(0, len(pieces), 5):
            yield Example(" ".join(m.text for m in pieces[at : at + 5]), kind, pieces[at].id, 0.5)


RECIPE = Recipe(examples, uses_concepts=True, fewest_sources=4)
