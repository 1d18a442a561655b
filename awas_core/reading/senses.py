"""A message as the heads for pleas and questions see it: its words, and what they are about.

Such messages are short and come in five languages, so letters alone teach too little. Words are
taken in their standard spelling, every foreign place is one word, and each word adds its senses.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations

from awas_core.classifier.features import Features, features_from, words_of
from awas_core.reading.phrases import Phrase

_ABROAD, _MARK = "_abroad", "?"
_REACH = 2
_LONGEST_WORD = 24
_LONG = 63
"""Words. Any more make no difference."""


class Senses:
    def __init__(self, words_by_sense: Mapping[str, Iterable[str]]) -> None:
        self._by_piece: dict[str, list[str]] = {}
        for sense, words in {**words_by_sense, _ABROAD: [_ABROAD], _MARK: [_MARK]}.items():
            for word in words:
                piece = f"<{word}>".removeprefix("<*").removesuffix("*>")
                self._by_piece.setdefault(piece, []).append(sense)
        self.of = lru_cache(maxsize=16384)(self._of)

    def features(self, text: str, phrases: Sequence[Phrase]) -> Features:
        words = [*_standard_words(phrases), *([_MARK] if _MARK in text else [])]
        in_order = [self.of(word) for word in words]
        length = f"length {min(len(words), _LONG).bit_length()}"
        senses = sorted({length, *(sense for of_word in in_order for sense in of_word)})
        together = map("&".join, combinations(senses, 2))
        return features_from(words, (senses, together, _neighbours(in_order)))

    def all_in(self, phrases: Sequence[Phrase]) -> set[str]:
        return {sense for p in phrases for word in p.words.split() for sense in self.of(word)}

    def any_in(self, phrases: Sequence[Phrase], senses: frozenset[str]) -> bool:
        return any(not senses.isdisjoint(self.of(w)) for p in phrases for w in p.words.split())

    def _of(self, word: str) -> tuple[str, ...]:
        whole = f"<{word[:_LONGEST_WORD]}>"
        pieces = (whole[start:end] for start, end in combinations(range(len(whole) + 1), 2))
        found = (self._by_piece[piece] for piece in pieces if piece in self._by_piece)
        return tuple({sense: None for senses in found for sense in senses})


def country_of(phrase: Phrase) -> str | None:
    """The foreign country that it names, whatever its scope: "cannot leave Laos" names Laos."""
    code = phrase.concepts.get("place")
    return None if code == "ID" else code


def _standard_words(phrases: Sequence[Phrase]) -> Iterator[str]:
    for phrase in phrases:
        if phrase.is_borrowed:
            continue
        if country_of(phrase):
            yield _ABROAD
        else:
            yield from [phrase.words] if phrase.words.isalpha() else words_of(phrase.words)


def _neighbours(in_order: Sequence[tuple[str, ...]]) -> set[str]:
    """Order tells "cannot come home" from "home, and cannot sleep"."""
    return {
        f"{first}>{second}"
        for at, firsts in enumerate(in_order)
        for first in firsts
        for seconds in in_order[at + 1 : at + 1 + _REACH]
        for second in seconds
    }
