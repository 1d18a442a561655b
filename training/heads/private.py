"""Does this word tell a person's birth date, home, health, religion or family?"""

from collections.abc import Iterator

from awas_core.classifier import Features
from awas_core.privacy.clues import around, clues_to, is_a_word, words_in
from training.biodata import Stretch, Telling, impersonal, tellings
from training.recipe import Example, Recipe

_SHARE_OF_OTHER_WORDS = 0.2


def examples() -> Iterator[Example]:
    for telling in tellings():
        yield from _words(telling)
    for message in impersonal():
        random, words = message.random(), _words(Telling([Stretch(message.text)], message.id, 1))
        yield from (word for word in words if random.random() < _SHARE_OF_OTHER_WORDS)


def _words(telling: Telling) -> Iterator[Example]:
    """Each as the words before it, itself and the words after it, parted by tabs."""
    folded, labels = telling.folded()
    labelled = [(word, labels[at]) for word, (at, _) in words_in(folded)]
    words = [word for word, _ in labelled]
    for at, (word, label) in enumerate(labelled):
        if is_a_word(word):
            before, _, after = around(words, at)
            text = "\t".join((" ".join(before), word, " ".join(after)))
            yield Example(text, label, telling.source, telling.weight)


def _features(text: str) -> Features:
    """The fingerprint's probe has no tabs, and stands for the words before."""
    before, word, after = (*text.split("\t"), "kata", "")[:3]
    return clues_to(before.split(), word, after.split())


RECIPE = Recipe(examples, features=_features, looseness=40)
