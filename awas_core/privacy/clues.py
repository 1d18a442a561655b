"""One word of a message as the head `private` sees it: its letters, and the words round it."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from awas_core.case import Span
from awas_core.classifier import Features, features_of_names
from awas_core.privacy.biodata_words import label_of, labels, told, topics
from awas_core.privacy.details import NAME
from awas_core.privacy.vocabulary import Kind, is_place, is_used_in_ads, kind_of
from awas_core.text.tokens import ABBREVIATIONS

_LOOK_BACK, _LOOK_AHEAD = 40, 8
_NEW_LINE = "¶"
_ENDS = frozenset((_NEW_LINE, ".", "?"))
_MARKS = frozenset((*_ENDS, ",", ":"))
_PIECE = re.compile(
    r"""
      (?P<time> (?<![^\n\r]) \[? (?:\d\d?/[\d/]{1,7},?\ )? \d\d[.:]\d\d\b \]? )  # of a pasted chat
    | \[ [a-z][a-z0-9+\ ]{2,16} \] | [a-z]+ (?:'[a-z]+)? | \d+
    | [\n\r]+ | [,;|(:=] | (?<!\w)/ | /(?!\w) | [.?!]+ (?=\s|\Z)
    """,
    re.VERBOSE,
)
_MARK_FOR = {"\n": _NEW_LINE, "\r": _NEW_LINE, "!": ".", "=": ":"} | dict.fromkeys(";/|(", ",")
_YEAR = re.compile(r"19[4-9]\d|20[0-2]\d")
_LONGEST_FIGURE = 5
_NEAR = 5
# Whose words these are: the last of these sorts to be met tells.
_VOICES = frozenset(("persons", "seeking", "ad_headings", "employers", "person", "birth", "[lahir"))


def words_in(text: str) -> list[tuple[str, Span]]:
    """The words, placeholders and marks of a folded text."""
    words: list[tuple[str, Span]] = []
    for piece in _PIECE.finditer(text):
        is_shortened = piece[0] == "." and words and _is_abbreviation(words[-1][0])
        if not (piece["time"] or is_shortened):
            words.append((_word_of(piece[0]), piece.span()))
    return words


def _is_abbreviation(word: str) -> bool:
    return bool(ABBREVIATIONS.fullmatch(word) or told().houses.fullmatch(word))


def _word_of(piece: str) -> str:
    if piece[0].isdigit():
        return "1999" if _YEAR.fullmatch(piece) else "0" * min(len(piece), _LONGEST_FIGURE)
    if piece[0].isalpha():
        return piece
    return piece[:-1].split()[0] if piece[0] == "[" else _MARK_FOR.get(piece[0], piece[0])


def is_a_word(piece: str) -> bool:
    """Neither a mark nor a placeholder, which the head is never asked about."""
    return piece not in _MARKS and piece[0] != "["


def around(words: Sequence[str], at: int) -> tuple[Sequence[str], str, Sequence[str]]:
    return words[max(0, at - _LOOK_BACK) : at], words[at], words[at + 1 : at + 1 + _LOOK_AHEAD]


def clues_to(before: Sequence[str], word: str, after: Sequence[str]) -> Features:
    edge = [_NEW_LINE] * 2
    return features_of_names(_clues([*reversed(before), *edge], word, [*after, *edge]))


def _clues(before: list[str], word: str, after: list[str]) -> Iterator[str]:
    """`before` has the nearest word first."""
    sort, last, following = sort_of(word), sort_of(before[0]), sort_of(after[0])
    voice = next((found for found in map(sort_of, before) if found in _VOICES), "")
    line = before[: before.index(_NEW_LINE)]
    label = line[line.index(":") + 1 :][:2] if ":" in line else []
    yield from _letters(word)
    yield from (f"{word} {after[0]}>", f"<{before[0]} {word}", f"<<{before[1]} {before[0]}")
    yield from (f"<{before[0]}", f"<<{before[1]}", f"{after[0]}>", f"{after[1]}>>")
    yield from (f"{last} {sort} {following}", f"<{last} {sort}", f"{sort} {following}>")
    yield from (f"{voice}: {word}", f"{voice}: {sort}", f"{voice}: <{before[0]}")
    for part in label:
        yield from (f"label {part}", f"{voice}: label {sort_of(part)}")
    for side, words in (("<", before), (">", after)):
        for distance, other in enumerate(words[:_LOOK_AHEAD]):
            if other in _ENDS:
                break
            reach = side if distance < _NEAR and "," not in words[:distance] else side * 3
            yield from (f"{reach}~{other}", f"{reach}~{sort_of(other)}")
            if reach == side:
                yield f"{voice}: {side}~{sort_of(other)}"
    yield from (f"above {sort_of(other)}" for other in before)


@lru_cache(maxsize=4096)
def _letters(word: str) -> tuple[str, ...]:
    padded = f" {word} "
    runs = (padded[at : at + 4] for at in range(len(padded) - 3))
    return f"={word}", f"={sort_of(word)}", *runs


@lru_cache(maxsize=4096)
def sort_of(word: str) -> str:
    """What the word lists know of it, so that a word never met is still like some that were."""
    if not word[0].isalpha():
        return word
    for name in "persons", "seeking", "ad_headings", "employers", "requirements", "offer_words":
        if getattr(told(), name).fullmatch(word):
            return name
    if label := labels().fullmatch(word):
        return label_of(label)
    if (root := word.removesuffix("nya").removesuffix("ku")) in topics():
        return f"{topics()[root]} term"
    if root in told().organs or root in told().ailments:
        return "body"
    if word in told().months:
        return "month"
    if told().address_words.fullmatch(word):
        return "address word"
    if is_place(word):
        return "place"
    kind = kind_of(word)
    return NAME[:-1] if kind is Kind.NAME else "in ads" if is_used_in_ads(word) else kind.name
