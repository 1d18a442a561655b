"""The messages of `biodata.txt`: parted by `---`, with each detail marked as in `{h:asma}`."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from awas_core.privacy.biodata_words import told
from awas_core.privacy.forms import PLACEHOLDERS
from awas_core.privacy.private_words import NOT_PRIVATE
from awas_core.reading.kind import Kind
from awas_core.text import fold
from training.corpus import Message, messages
from training.noise import misread, mistyped

_MARKED = re.compile(r"\{([bahrf]):([^}]*)\}")
_LABELS = {"b": "birth", "a": "home", "h": "health", "r": "religion", "f": "family"}


class Stretch(NamedTuple):
    words: str
    label: str = NOT_PRIVATE


class Telling(NamedTuple):
    stretches: list[Stretch]
    source: str
    weight: float

    def folded(self) -> tuple[str, list[str]]:
        """Its text as the finders see it, and the label of each character."""
        folded = [(fold(words).text, label) for words, label in self.stretches]
        labels = [label for words, label in folded for _ in words]
        return "".join(words for words, _ in folded), labels


def tellings() -> Iterator[Telling]:
    """Each message as written, as the word lists may leave it, cut to a note, and badly typed."""
    written = Path(__file__).with_suffix(".txt").read_text("utf-8")
    for message in written.strip().split("\n---\n"):
        random, stretches = Random(message), _stretches(message)
        source = f"biodata-{random.getrandbits(32):x}"
        yield Telling(stretches, source, 1)
        if len(stretches) > 1:
            yield Telling([_partly_removed(stretch, random) for stretch in stretches], source, 0.4)
        for before, detail, after in zip(
            stretches[::2], stretches[1::2], stretches[2::2], strict=False
        ):
            yield Telling(_as_a_note(before, detail, after, random), source, 0.3)
        noise = random.choice((mistyped, mistyped, misread))
        yield Telling([_noisy(stretch, noise, random) for stretch in stretches], source, 0.4)


def impersonal() -> Iterator[Message]:
    """The other cases that hold no biodata: the ads, and whatever speaks of nobody."""
    for message in messages():
        is_an_ad = message.kind in (Kind.OFFER, Kind.FRAUD)
        if is_an_ad or not told().persons.search(fold(message.text).text):
            yield message


def _stretches(message: str) -> list[Stretch]:
    first, *pieces = _MARKED.split(message)
    stretches = [Stretch(first)]
    for letter, detail, rest in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
        stretches += Stretch(detail, _LABELS[letter]), Stretch(rest)
    return stretches


def _partly_removed(stretch: Stretch, random: Random) -> Stretch:
    if stretch.label == NOT_PRIVATE:
        return stretch
    words = stretch.words.split(" ")
    first = random.randrange(len(words))
    words[random.choice((slice(None), slice(first, first + 2)))] = [PLACEHOLDERS[stretch.label]]
    return stretch._replace(words=" ".join(words))


def _as_a_note(before: Stretch, detail: Stretch, after: Stretch, random: Random) -> list[Stretch]:
    """One detail and a few words on either side: beside an ad, people write no more."""
    lead = before.words.rpartition("\n")[2].split(" ")[-random.randint(3, 5) :]
    tail = after.words.partition("\n")[0].split(" ")[: random.randint(1, 5)]
    return [Stretch(" ".join(lead)), detail, Stretch(" ".join(tail))]


def _noisy(stretch: Stretch, noise: Callable[[str, Random], str], random: Random) -> Stretch:
    lines = (noise(line, random) for line in stretch.words.split("\n"))
    return stretch._replace(words=" " + "\n".join(lines) + " ")
