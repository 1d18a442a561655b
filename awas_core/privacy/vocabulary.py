"""Loads `rules/privacy/`, on first use: the cues, and which words are names and which are not."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import cache, cached_property
from typing import Annotated, NamedTuple

from pydantic import BaseModel, BeforeValidator, ConfigDict

from awas_core.datafiles import read_yaml, validated
from awas_core.paths import RULES

_FOLDER = RULES / "privacy"
_SHORTEST_ROOT = 4

Words = Annotated[frozenset[str], BeforeValidator(str.split)]
Phrases = Annotated[
    frozenset[str], BeforeValidator(lambda written: [p.strip() for p in written.split(",")])
]


def _by_word(written: dict[str, str]) -> dict[str, str]:
    return {word: key for key, words in written.items() for word in words.split()}


Meanings = Annotated[dict[str, str], BeforeValidator(_by_word)]


class Cues(BaseModel):
    """Each key is explained in `cues.yaml`."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    titles: Words
    introductions: Phrases
    sign_offs: Phrases
    leads: Phrases
    before_initials: Phrases
    roles: Words
    offices: Words
    sequels: Words
    predicates: Words
    conjunctions: Words
    reached_at: Words
    weighty: Words
    years: Words
    capitalised: Words
    degrees: Words
    short_forms: Words
    particles: Words
    first_particles: Words
    shops: Words
    street_titles: Words
    before_places: Words
    directions: Phrases
    before_things: Words
    after_things: Words
    name_starts: Words
    name_endings: Words
    word_shape: re.Pattern[str]
    prefixes: Meanings
    suffixes: Words
    numbers: Meanings
    digits: Meanings
    currencies: Words
    scales: Words
    units: Words
    at: Words
    dot: Words
    endings: Words
    free_mail: Words
    apps: Words
    handle_fillers: Words
    chat_hosts: Words
    profile_hosts: Words
    personal_paths: Words

    @cached_property
    def openers(self) -> frozenset[str]:
        """The words after which even an ordinary word may be a name."""
        return self.titles | {
            phrase.split()[-1] for phrase in self.introductions | self.before_initials
        }

    @cached_property
    def not_surnames(self) -> frozenset[str]:
        """The words that often stand beside a name, with a capital, and are no part of it."""
        beside = self.titles.union(self.roles, self.offices, self.apps, self.numbers)
        return (beside | self.capitalised) - self.weighty


class Kind(Enum):
    NAME = auto()
    EITHER = auto()
    """A name that is also a word: Bagus, Indah, Dana."""
    UNKNOWN = auto()
    DERIVED = auto()
    """On no list, but built like a word."""
    ORDINARY = auto()
    """A common word, a place or a brand."""


class _Lists(NamedTuple):
    names: frozenset[str]
    either: frozenset[str]
    words: frozenset[str]
    places: frozenset[str]


@cache
def cues() -> Cues:
    path = _FOLDER / "cues.yaml"
    return validated(Cues, read_yaml(path), path)


@cache
def hotlines() -> frozenset[str]:
    """The official help lines, which are nobody's personal detail, with no 0 or 62 in front."""
    contacts = read_yaml(RULES / "contacts.yaml")
    numbers = (
        str(v)
        for contact in contacts
        for k, v in contact.items()
        if k.startswith(("phone", "whatsapp"))
    )
    return frozenset(national(re.sub(r"\D", "", number)) for number in numbers)


def national(digits: str) -> str:
    return digits.removeprefix("62").removeprefix("0")


def any_of(words: Iterable[str]) -> str:
    """A pattern for the longest of the words, branching on the first letter to stay quick."""
    rests: dict[str, list[str]] = {}
    for word in sorted(words, key=lambda word: (-len(word), word)):
        rests.setdefault(word[0], []).append(re.escape(word[1:]))
    branches = (f"{re.escape(first)}(?:{'|'.join(rest)})" for first, rest in rests.items())
    return f"(?:{'|'.join(branches)})"


def is_place(word: str) -> bool:
    return word in _lists().places


def is_common_word(word: str) -> bool:
    return kind_of(word) in {Kind.ORDINARY, Kind.DERIVED}


def kind_of(word: str) -> Kind:
    """What a folded word is when nothing is known of its neighbours."""
    lists = _lists()
    if word in lists.either:
        return Kind.EITHER
    if word in lists.names:
        return Kind.NAME
    if word in lists.words or word in lists.places:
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
    stems = {word, re.sub(r"(.)\1+$|(.)\2{2,}", r"\1\2", word)}
    yield from stems
    for _ in range(2):
        stems |= {s.removesuffix(end) for s in stems for end in cues().suffixes if s.endswith(end)}
    for _ in range(2):
        stems |= {
            lost + stem[length:]
            for stem in stems
            for length in range(1, 5)
            if (letters := cues().prefixes.get(stem[:length])) is not None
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
    return _Lists(read("names.txt"), read("names-also-words.txt"), words, read("places.txt"))
