"""A message as the heads for pleas and questions see it: its words, and what they are about.

Such messages are short and come in five languages, so letters alone teach too little. Words are
taken in their standard spelling, every foreign place is one word, and each word adds its senses.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations

from awas_core.classifier.features import Features, features_from, words_of
from awas_core.reading.phrases import Phrase

_ABROAD, _MARK = "_abroad", "?"
_REACH = 2
_LONG = 63
"""Words. Any more make no difference."""


class Senses:
    def __init__(self, words_by_sense: Mapping[str, Iterable[str]]) -> None:
        self._patterns = {
            sense: re.compile("|".join(re.escape(word).replace(r"\*", ".*") for word in words))
            for sense, words in {**words_by_sense, _ABROAD: [_ABROAD], _MARK: [_MARK]}.items()
        }
        self.of = lru_cache(maxsize=16384)(self._of)

    def features(self, text: str, phrases: Sequence[Phrase]) -> Features:
        words = [*_standard_words(phrases), *([_MARK] if _MARK in text else [])]
        in_order = [self.of(word) for word in words]
        length = f"length {min(len(words), _LONG).bit_length()}"
        senses = sorted({length, *(sense for of_word in in_order for sense in of_word)})
        together = map("&".join, combinations(senses, 2))
        return features_from(words, (senses, together, _neighbours(in_order)))

    def _of(self, word: str) -> tuple[str, ...]:
        return tuple(sense for sense, pattern in self._patterns.items() if pattern.fullmatch(word))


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
