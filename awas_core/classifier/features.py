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
_HALF = np.uint64(32)
# A few concepts should not each count as much as a whole text.
_FEWEST_CONCEPTS = 16
_FEWEST_NAMES = 4
_ONE_CLUE = 0.125


class Features(NamedTuple):
    keys: NDArray[np.uint32]
    values: NDArray[np.float32]


def words_of(text: str) -> list[str]:
    words = []
    for piece in _PIECE.finditer(fold(text).text):
        if piece.lastgroup == "word":
            words.append(piece[0])
        elif piece.lastgroup == "figure":
            words.append("0" * min(sum(map(str.isdigit, piece[0])), _LONGEST_FIGURE))
        elif word := _STANDS_FOR.get(piece.lastgroup or "", piece[0]):
            words.append(word)
    return words


def features_of(text: str, concepts: Iterable[str] = ()) -> Features:
    """Each family of features has unit length, so that a long text says no more than a short."""
    return _with_words(words_of(text), [concepts], _FEWEST_CONCEPTS)


def features_from(words: Sequence[str], families: Iterable[Iterable[str]]) -> Features:
    """For a head that has its own way to split a text, and families of its own."""
    return _with_words(words, families, _FEWEST_NAMES)


def features_of_names(names: Iterable[str]) -> Features:
    """For a head that judges one word by its surroundings, where each clue counts the same."""
    keys = _keys(_hashed(list(names)))
    return Features(keys, np.full(len(keys), _ONE_CLUE, np.float32))


def _with_words(words: Sequence[str], named: Iterable[Iterable[str]], fewest: int) -> Features:
    single = _hashed(words)
    pairs = (single[:-1] * _MULTIPLIER + single[1:]) * _MULTIPLIER
    worded = [_keys(np.concatenate(h)) for h in ((single, pairs), _runs(f" {' '.join(words)} "))]
    others = [_keys(_hashed([f"<{name}>" for name in names])) for names in named]
    sizes = [len(keys) for keys in (*worded, *others)]
    floors = [1] * len(worded) + [fewest] * len(others)
    values = np.array([most**-0.5 for most in map(max, sizes, floors)], np.float32)
    return Features(np.concatenate((*worded, *others)), values.repeat(sizes))


def _hashed(words: Sequence[str]) -> _Hashes:
    return np.fromiter(map(crc32, map(str.encode, words)), np.uint64, len(words)) * _MULTIPLIER


def _runs(line: str) -> list[_Hashes]:
    """Runs cross the spaces, because text read from a picture loses and gains them."""
    letters = np.frombuffer(line.encode(), np.uint8).astype(np.uint64)
    runs = [letters * _MULTIPLIER]
    for length in range(1, max(_RUNS)):
        runs.append((runs[-1][:-1] + letters[length:]) * _MULTIPLIER)
    return [runs[length - 1] for length in _RUNS]


def _keys(hashes: _Hashes) -> NDArray[np.uint32]:
    """In order, and each once. `np.unique` takes several times as long."""
    keys = (hashes >> _HALF).astype(np.uint32)
    keys.sort()
    is_new = np.empty(len(keys), bool)
    is_new[:1] = True
    np.not_equal(keys[1:], keys[:-1], out=is_new[1:])
    return keys[is_new]
