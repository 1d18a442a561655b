"""A text as the classifier sees it: the set of its words, word pairs and runs of letters.

Layout, emoji and most punctuation are left out, since they tell writers apart and not messages.
A contact looks the same before redaction and after it.
"""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from awas_core.text import fold

_Hashes = NDArray[np.uint64]

_PIECE = re.compile(
    r"""
      (?P<word> [a-z]++ (?![\w.+-]{0,40}@) )
    | (?P<name> \[nama[^\]]{0,10}\] )
    | (?P<email> (?: \[email[^\]]{0,10}\] | [\w.+-]{1,40}(?=@\w) ) (?:@[\w.-]+)? )
    | (?P<handle> \[akun[^\]]{0,10}\] | @[\w.]+ )
    | (?P<path> \[tautan[^\]]{0,10}\] | (?<=[a-z])/(?<=\.[a-z]{2}/)\S+ | (?<=\.[a-z]{3})/\S+ )
    | (?P<number> \[(?:nomor|rekening|nik)[^\]]{0,10}\]
                | (?:\+\d|\b0|\b62)(?:[ .-]?\d){8,14} | \d{10,} )
    | (?P<figure> \d+ (?:[.,]\d+)* )
    | (?P<other> [a-z]+ | [?%$] )
    """,
    re.VERBOSE,
)
_STANDS_FOR = {"name": "", "email": "_e", "handle": "_h", "path": "_p", "number": "_n"}
_LONGEST_FIGURE = 7
_RUNS = (3, 4, 5)
_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
# A few concepts should not each count as much as a whole text.
_FEWEST_CONCEPTS = 16
_FEWEST_NAMES = 4


class Features(NamedTuple):
    keys: NDArray[np.uint32]
    values: NDArray[np.float32]


def words_of(text: str) -> list[str]:
    words = []
    for piece in _PIECE.finditer(fold(text).text):
        if piece.lastgroup == "figure":
            words.append("0" * min(sum(map(str.isdigit, piece[0])), _LONGEST_FIGURE))
        elif word := _STANDS_FOR.get(piece.lastgroup or "", piece[0]):
            words.append(word)
    return words


def features_of(text: str, concepts: Iterable[str] = ()) -> Features:
    """Each family of features has unit length, so that a long text says no more than a short."""
    named = _family([_hashed(f"<{concept}>" for concept in concepts)], _FEWEST_CONCEPTS)
    return _with_words(words_of(text), [named])


def features_from(words: Sequence[str], families: Iterable[Iterable[str]]) -> Features:
    """For a head that has its own way to split a text, and families of its own."""
    return _with_words(
        words,
        [_family([_hashed(f"<{name}>" for name in names)], _FEWEST_NAMES) for names in families],
    )


def _with_words(words: Sequence[str], others: Iterable[Features]) -> Features:
    single = _hashed(words)
    families = (
        _family([single, (single[:-1] * _MULTIPLIER + single[1:]) * _MULTIPLIER]),
        _family(_runs(f" {' '.join(words)} ")),
        *others,
    )
    return Features(
        np.concatenate([family.keys for family in families]),
        np.concatenate([family.values for family in families]),
    )


def _hashed(words: Iterable[str]) -> _Hashes:
    return np.array([crc32(word.encode()) for word in words], np.uint64) * _MULTIPLIER


def _runs(line: str) -> list[_Hashes]:
    """Runs cross the spaces, because text read from a picture loses and gains them."""
    letters = np.frombuffer(line.encode(), np.uint8).astype(np.uint64)
    runs = [letters * _MULTIPLIER]
    for length in range(1, max(_RUNS)):
        runs.append((runs[-1][:-1] + letters[length:]) * _MULTIPLIER)
    return [runs[length - 1] for length in _RUNS]


def _family(hashes: list[_Hashes], fewest: int = 1) -> Features:
    keys = np.sort((np.concatenate(hashes) >> np.uint64(32)).astype(np.uint32))
    keys = np.concatenate([keys[:1], keys[1:][keys[1:] != keys[:-1]]])
    return Features(keys, np.full(len(keys), max(len(keys), fewest) ** -0.5, np.float32))
