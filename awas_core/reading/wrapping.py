"""Joins lines that merely wrapped, as a line break would end the clause in "bukan di / Kamboja"."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from math import inf

from awas_core.reading.lexicon import Lexicon
from awas_core.text import fold

_NEW_ITEM = re.compile(
    r"""[^\w\s("'“$€£¥&/\[*]|\*\s|(?:\d{1,2}|[a-z])[.)](?!\d)|\*?\w[\w /]{0,22}\*? ?:(?!//)|\[\d"""
)
_WORD = re.compile(r"[^\W_]+")
# Nobody's mail or terminal wraps narrower or wider than this.
_NARROWEST, _WIDEST = 34, 100
_LEFT_OPEN = ("not", "without", "at", "and", "or", "so_that", "legal_form")
_NAMES = ("place", "currency", "legal_form", "big_name", "training_centre")


def unwrap(text: str, lexicon: Lexicon) -> str:
    """Puts a space for each such break, so offsets stay as they are."""
    if "\n" not in text:
        return text
    runs = groupby(text.split("\n"), lambda line: bool(line.strip()))
    return "\n".join(
        "".join(_rejoined(list(lines), lexicon)) if is_paragraph else "\n".join(lines)
        for is_paragraph, lines in runs
    )


def _rejoined(lines: list[str], lexicon: Lexicon) -> Iterator[str]:
    # A long link overruns any margin.
    width = max((len(line.rstrip()) for line in lines if " " in line.strip()), default=0)
    margin = max(width, _NARROWEST) if width <= _WIDEST else inf
    for above, below in pairwise(lines):
        is_full = len(above.rstrip()) + 1 + len(below.split(maxsplit=1)[0]) > margin
        pair = above.strip(), below.strip(), lexicon
        if _runs_on(*pair) if is_full else _is_stacked(*pair):
            yield above.replace("\r", " ") + " "
        else:
            yield above + "\n"
    yield lines[-1]


def _runs_on(above: str, below: str, lexicon: Lexicon) -> bool:
    last = fold(above.split()[-1]).text
    if last.endswith(",") or _means(last, lexicon, *_LEFT_OPEN):
        return not re.match(r"[-•*]\s|\d{1,2}[.)]\s", below)
    first = _WORD.search(below)
    if not first or _NEW_ITEM.match(below):
        return False
    word = fold(first[0]).text
    if _is_one_phrase(last, word, lexicon) or _means(word, lexicon, *_NAMES) or word.isdigit():
        return True
    if first[0].islower():
        is_a_new_line = _means(word, lexicon, "new_thought") and not _means(word, lexicon, "we")
        return not (is_a_new_line and above.islower())
    # A capital starts a new line of a list, unless the words around it have one too.
    in_a_name = above.split()[-1][0].isupper() and last[-1].isalpha()
    return (in_a_name or first[0].isupper()) and not _means(word, lexicon, "new_thought", "terms")


def _is_stacked(above: str, below: str, lexicon: Lexicon) -> bool:
    """A poster sets one phrase a word to a line: "KE / LUAR / NEGERI"."""
    if not (above.isalpha() and below.isalpha()):
        return False
    first, second = fold(above).text, fold(below).text
    return _means(first, lexicon, "at") or _is_one_phrase(first, second, lexicon)


def _is_one_phrase(first: str, second: str, lexicon: Lexicon) -> bool:
    entry = lexicon.entries.get(first)
    return entry is not None and second in entry.following


def _means(word: str, lexicon: Lexicon, *concepts: str) -> bool:
    spelled = lexicon.speller.exact.get(word, (word,))
    entry = lexicon.entries.get(spelled[-1])
    return entry is not None and not entry.concepts.keys().isdisjoint(concepts)
