"""Does this passage tell of somebody's private life, or only of a job in the same words?"""

from collections.abc import Iterator
from random import Random

from awas_core.privacy.private_words import NOT_PRIVATE, passages_of
from awas_core.text import fold
from training.biodata import impersonal, tellings
from training.noise import misread
from training.ordinary import in_employers_words
from training.recipe import Example, Recipe


def examples() -> Iterator[Example]:
    for telling in tellings():
        text, labels = telling.folded()
        source, weight = telling.source, telling.weight
        is_private = [label != NOT_PRIVATE for label in labels]
        for start, end in passages_of(text):
            label = "yes" if any(is_private[start:end]) else "no"
            yield Example(text[start:end], label, source, 2 * weight)
        if weight == 1 and not any(is_private):
            yield from (Example(scrap, "no", source) for scrap in _scraps(text, Random(source)))
    for message in impersonal():
        random, text = message.random(), fold(message.text).text
        for start, end in passages_of(text):
            passage = text[start:end]
            yield Example(random.choice((passage, misread(passage, random))), "no", message.id)
        yield from (Example(scrap, "no", message.id) for scrap in _scraps(text, random))
    for language, count in (("id", 1500), ("en", 500)):
        for at, text in enumerate(in_employers_words(language, count, (2, 20))):
            yield Example(text, "no", f"ordinary-{language}-{at}")


def _scraps(text: str, random: Random) -> Iterator[str]:
    """As short as a note, so that brevity is no sign of one. Half are as read from a poster."""
    words = text.split()
    for first in random.sample(range(len(words)), min(len(words) // 8, 4)):
        scrap = " ".join(words[first : first + random.randint(4, 12)])
        yield random.choice((scrap, misread(scrap, random)))


RECIPE = Recipe(examples, looseness=20)
