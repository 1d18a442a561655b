"""Names in the name of a file, where no space or capital need mark them: "cv_sitiaminah.pdf"."""

import re
from collections.abc import Iterator
from functools import cache

from awas_core.privacy.cues import any_of, cues
from awas_core.privacy.details import NAME, Detail
from awas_core.privacy.vocabulary import Kind, glued_name_at, kind_of
from awas_core.reading import Lexicon

_PIECE = re.compile(r"\[[^\]]*\]|[a-z]+")
_LONGEST_STEM = 80
_STEM = re.compile(r"[\w.()\[\]-]+\Z")


def find_names_in_file_names(text: str, lexicon: Lexicon) -> Iterator[Detail]:
    done = 0
    for ending in _endings().finditer(text):
        end = ending.start()
        earliest = max(done, end - _LONGEST_STEM)
        if stem := _spaced_stem().search(text, earliest, end) or _STEM.search(text, earliest, end):
            yield from _joined(text, _names(text, stem.start(), end, lexicon))
        done = ending.end()


def _names(text: str, start: int, end: int, lexicon: Lexicon) -> Iterator[tuple[int, int]]:
    is_expected = False
    for piece in _PIECE.finditer(text, start, end):
        word = piece[0]
        if not word.isalpha():
            is_expected = False
            continue
        kind = kind_of(word)
        is_read = lexicon.knows(word) and (kind is not Kind.EITHER or word in cues().weighty)
        is_unusual = kind in {Kind.EITHER, Kind.UNKNOWN} and len(word) > 2 and not is_read
        if kind is Kind.NAME or (is_expected and is_unusual and not _is_a_place(word, lexicon)):
            yield piece.span()
            is_expected = True
        elif kind is not Kind.ORDINARY and not is_read and (at := glued_name_at(word)) is not None:
            yield piece.start() + at, piece.end()
            is_expected = True
        else:
            is_expected = word in cues().personal_papers


def _is_a_place(word: str, lexicon: Lexicon) -> bool:
    entry = lexicon.entries.get(word)
    return bool(entry and "place" in entry.concepts)


def _joined(text: str, spans: Iterator[tuple[int, int]]) -> list[Detail]:
    details: list[Detail] = []
    for start, end in spans:
        if details and text[details[-1].end : start] in {"_", "-", ".", " "}:
            start = details.pop().start
        details.append(Detail(start, end, NAME))
    return details


@cache
def _endings() -> re.Pattern[str]:
    return re.compile(rf"\.{any_of(cues().file_endings)}\b")


@cache
def _spaced_stem() -> re.Pattern[str]:
    """Only a paper's title shows where a file name with spaces begins: "ktp tarsinih.jpg"."""
    return re.compile(rf"\b{any_of(cues().personal_papers)}(?: [\w.()\[\]-]+){{1,4}}\Z")
