"""Which words are names and which are not, from the lists in `rules/`, loaded on first use."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from awas_core.paths import RULES
from awas_core.privacy.cues import cues

_FOLDER = RULES / "privacy"
_SHORTEST_ROOT = 4
_SHORTEST_SLIP = 6
_STRETCHED = re.compile(r"(.)\1+$|(.)\2{2,}")


class Kind(Enum):
    NAME = auto()
    EITHER = auto()
    """A name that is also a word: Bagus, Indah, Dana."""
    UNKNOWN = auto()
    DERIVED = auto()
    """On no list, but built like a word."""
    ORDINARY = auto()
    """A common word, a place or a brand."""


_UNCOMMON = {Kind.NAME, Kind.UNKNOWN}


class _Lists(NamedTuple):
    names: frozenset[str]
    either: frozenset[str]
    words: frozenset[str]
    places: frozenset[str]
    in_ads: frozenset[str]


def is_place(word: str) -> bool:
    return word in _lists().places


def is_a_given_name(word: str) -> bool:
    """As well as a word. Other words count as `EITHER` by their shape alone."""
    return word in _lists().either


def is_used_in_ads(word: str) -> bool:
    """By at least five real employers."""
    return word in _lists().in_ads


@lru_cache(maxsize=1024)
def is_a_slip(word: str) -> bool:
    """One letter away from a word that ads use, as a typist or a scan leaves it."""
    return len(word) >= _SHORTEST_SLIP and bool(
        process.extractOne(word, _ad_words_of_about(len(word)), scorer=OSA.distance, score_cutoff=1)
    )


@cache
def _ad_words_of_about(length: int) -> list[str]:
    return [word for word in _lists().in_ads if abs(len(word) - length) <= 1]


def glued_name_at(word: str) -> int | None:
    """Where a name starts in words written as one: 0 in "sitiaminah", 2 in "cvsiti"."""
    lists = _lists()
    for cut in range(2, min(len(word) - 2, 13)):
        head, rest = word[:cut], word[cut:]
        is_a_name = rest in lists.names or rest in lists.either
        if cut > 2 and (head in lists.names or head in lists.either):
            if is_a_name or (cut > 3 and head in lists.names and kind_of(rest) in _UNCOMMON):
                return 0
        elif head in cues().personal_papers and (is_a_name or glued_name_at(rest) == 0):
            return cut
    return None


def is_common_word(word: str) -> bool:
    return kind_of(word) in {Kind.ORDINARY, Kind.DERIVED}


def kind_of(word: str) -> Kind:
    """What a folded word is when nothing is known of its neighbours."""
    lists = _lists()
    if word in lists.either:
        return Kind.EITHER
    if word in lists.names:
        return Kind.NAME
    if word in lists.words or word in lists.in_ads or word in lists.places:
        return Kind.ORDINARY
    is_name_shaped = len(word) > 5 and (
        word.endswith(tuple(cues().name_endings)) or word.startswith(tuple(cues().name_starts))
    )
    if not lists.words.isdisjoint(_roots(word)):
        is_prefixed = word.startswith(("me", "pe", "di", "ber"))
        return Kind.EITHER if is_name_shaped and not is_prefixed else Kind.DERIVED
    if is_name_shaped:
        return Kind.NAME
    return Kind.DERIVED if cues().word_shape.fullmatch(word) else Kind.UNKNOWN


def _roots(word: str) -> Iterator[str]:
    """What the word may be built on: "dipekerjakannya" on "kerja", "okeee" on "oke"."""
    suffixes, prefixes = cues().suffixes, cues().prefixes
    stems = {word, _STRETCHED.sub(lambda letters: letters[0][0], word)}
    yield from stems
    for _ in range(2):
        stems |= {s[:-length] for s in stems for length in range(1, 5) if s[-length:] in suffixes}
    for _ in range(2):
        stems |= {
            lost + stem[length:]
            for stem in stems
            for length in range(1, 5)
            if (letters := prefixes.get(stem[:length])) is not None
            for lost in ("", *letters)
        }
    for stem in stems:
        if len(stem) >= _SHORTEST_ROOT or (len(stem) == 3 and len(word) >= 6 + ("nya" not in word)):
            yield stem
    if word.endswith("ies"):
        yield f"{word[:-3]}y"
    if word.endswith(("ing", "ed")):  # hiring, shipped
        stem = word.removesuffix("ing").removesuffix("ed")
        yield from (f"{stem}e", stem[:-1]) if len(stem) >= _SHORTEST_ROOT else ()


@cache
def _lists() -> _Lists:
    def read(pattern: str) -> frozenset[str]:
        texts = (path.read_text(encoding="utf-8") for path in _FOLDER.glob(pattern))
        return frozenset(word for text in texts for word in re.sub("#.*", "", text).split())

    told = cues()
    telling = (told.sequels, told.before_places, told.before_things, told.after_things)
    words = read("words-*.txt").union(*telling, told.not_surnames, told.leads, told.introductions)
    tables = (path.read_text("utf-8") for path in (RULES / "ordinary-words").glob("*.tsv"))
    in_ads = frozenset(word for table in tables for word in re.findall(r"(?m)^([a-z]+)\t", table))
    names = read("names.txt")
    either = read("names-also-words.txt") | (names & in_ads)
    return _Lists(names, either, words, read("places.txt"), in_ads)
