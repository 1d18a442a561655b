"""Loads `rules/privacy/biodata.yaml` as patterns, on first use."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import product
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict

from awas_core.datafiles import read_yaml, validated
from awas_core.paths import RULES
from awas_core.privacy.cues import any_of
from awas_core.privacy.details import NAME

Topic = Literal["health", "religion", "family"]
Label = Literal["birth", "address", "home", "person", "other", Topic]
Subject = Literal["form", "birth", "home", "term"]

# An ad has these too, so none of them shows that a person's data has begun.
_NO_OPENING = ("address", "religion", "other")
_ONLY_LETTERS = bytes(byte if chr(byte).islower() else ord(" ") for byte in range(256))
_MISREAD = {"m": ("rn",), "i": ("l", "1"), "l": ("i", "1")}
_BETWEEN_WORDS = r"[ ./,&-]{1,3}"


def _phrases(written: str) -> list[str]:
    return [" ".join(phrase.split()) for phrase in written.split(",")]


def _pattern(phrases: Iterable[str]) -> re.Pattern[str]:
    any_phrase = any_of(phrases).replace(r"\ ", _BETWEEN_WORDS)
    # The words inside a placeholder, such as "[alamat]", are not the writer's.
    return re.compile(rf"(?<![a-z\[]){any_phrase}(?![a-z])")


def _by_phrase(written: dict[str, str]) -> dict[str, str]:
    return {phrase: key for key, phrases in written.items() for phrase in _phrases(phrases)}


def _by_spelling(written: str) -> dict[str, int]:
    return {word: n for n, month in enumerate(_phrases(written), 1) for word in month.split()}


Phrases = Annotated[list[str], BeforeValidator(_phrases)]
AnyPhrase = Annotated[re.Pattern[str], BeforeValidator(lambda written: _pattern(_phrases(written)))]


class BiodataWords(BaseModel):
    """Each key is explained in `biodata.yaml`."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    labels: Annotated[dict[str, Label], BeforeValidator(_by_phrase)]
    terms: Annotated[dict[str, Topic], BeforeValidator(_by_phrase)]
    months: Annotated[dict[str, int], BeforeValidator(_by_spelling)]
    scanned: Phrases
    born: Phrases
    lives: Phrases
    headings: Phrases
    ad_headings: AnyPhrase
    employers: AnyPhrase
    beside: AnyPhrase
    offer_words: AnyPhrase
    job_labels: AnyPhrase
    own_homes: AnyPhrase
    marital: AnyPhrase
    never_asked: AnyPhrase
    persons: AnyPhrase
    seeking: AnyPhrase
    requirements: AnyPhrase
    limits: AnyPhrase
    minded: AnyPhrase
    address_words: AnyPhrase
    houses: AnyPhrase
    turns: AnyPhrase
    suffers: AnyPhrase
    results: AnyPhrase
    rulings: AnyPhrase
    diagnosed: Phrases
    ailments: Phrases
    organs: Phrases


@cache
def told() -> BiodataWords:
    path = RULES / "privacy" / "biodata.yaml"
    return validated(BiodataWords, read_yaml(path), path)


@cache
def labels() -> re.Pattern[str]:
    return _pattern(_spellings())


def label_of(match: re.Match[str]) -> Label:
    return _spellings()[key_of(match)]


@cache
def _spellings() -> dict[str, Label]:
    """The labels, and those that mark a form also with one letter misread by a scanner."""
    misread = {
        phrase[: letter.start()] + slip + phrase[letter.end() :]: label
        for phrase, label in told().labels.items()
        if phrase in told().scanned
        for letter in re.finditer(".", phrase)
        for slip in _MISREAD.get(letter[0], ())
    }
    return misread | told().labels


@cache
def terms() -> re.Pattern[str]:
    return _pattern(topics())


@cache
def topics() -> dict[str, Topic]:
    illnesses = product(told().ailments, told().organs)
    return {**{" ".join(illness): "health" for illness in illnesses}, **told().terms}


@cache
def diagnosed() -> re.Pattern[str]:
    return _pattern(told().diagnosed)


@cache
def headings() -> re.Pattern[str]:
    return _pattern(told().headings)


@cache
def born() -> re.Pattern[str]:
    return _pattern(told().born)


@cache
def lives() -> re.Pattern[str]:
    return _pattern(told().lives)


def subjects_in(text: str) -> set[Subject]:
    """What the text may tell, by a quick look at its words that spares most texts the patterns."""
    words = set(_words(text.replace(NAME, " ")))
    signs = _signs()
    return {
        subject for word in words & signs.keys() for subject, rest in signs[word] if rest <= words
    }


def _words(text: str) -> list[bytes]:
    return text.encode("ascii", "replace").translate(_ONLY_LETTERS).split()


@cache
def _signs() -> dict[bytes, list[tuple[Subject, set[bytes]]]]:
    """The words of each phrase, under the longest of them."""
    opening = [phrase for phrase, label in _spellings().items() if label not in _NO_OPENING]
    phrases: dict[Subject, Iterable[str]] = {
        "form": (*opening, *told().headings),
        "birth": told().born,
        "home": told().lives,
        "term": (*topics(), *told().diagnosed),
    }
    signs: dict[bytes, list[tuple[Subject, set[bytes]]]] = {}
    for subject, written in phrases.items():
        for words in (_words(phrase) for phrase in written):
            signs.setdefault(max(words, key=len), []).append((subject, set(words)))
    return signs


def key_of(match: re.Match[str]) -> str:
    """The phrase as the file has it."""
    return re.sub(_BETWEEN_WORDS, " ", match[0])
