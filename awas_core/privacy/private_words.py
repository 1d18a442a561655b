"""Biodata in free words, which no list can hold.

The head `personal` finds the passages that tell of somebody, and `private` the words in them.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from awas_core.case import Span
from awas_core.classifier import Opinion, features_of
from awas_core.privacy.biodata_words import told
from awas_core.privacy.clues import around, clues_to, is_a_word, words_in
from awas_core.privacy.details import REMOVED, Detail
from awas_core.privacy.forms import PLACEHOLDERS
from awas_core.reading import Lexicon, scan
from awas_core.reading.phrases import span_of
from awas_core.reading.senses import country_of

NOT_PRIVATE = "other"

_PERSONAL = 0.3
_LIKELY, _BESIDE_A_LIKELY_ONE = 0.4, 0.2
_FEWEST_WORDS = 4  # Of a poster's scraps the heads can make nothing.
_WORD = re.compile(r"[a-z]{2,}")
_LINE = re.compile(r"[^\n\r]{1,600}")
# A long line by itself, or short ones up to an empty one.
_PASSAGE = re.compile(r"[^\n\r]{90,600}|[^\n\r]+(?:\r?\n[^\n\r]{1,89}(?![^\n\r])){0,9}")


class _Word(NamedTuple):
    span: Span
    opinion: Opinion

    @property
    def odds(self) -> float:
        return 1 - self.opinion[NOT_PRIVATE]


def passages_of(text: str) -> list[Span]:
    """A line that speaks of somebody is also one by itself, lest the ad round it drown it."""
    lines = (line.span() for line in _LINE.finditer(text) if told().persons.search(line[0]))
    passages = {*lines, *(passage.span() for passage in _PASSAGE.finditer(text))}
    return sorted(span for span in passages if len(_WORD.findall(text, *span)) >= _FEWEST_WORDS)


def find_private_words(text: str, lexicon: Lexicon) -> Iterator[Detail]:
    for start, end in _personal_stretches(text, lexicon):
        words = _judged(text[start:end], lexicon)
        for _, in_a_row in groupby(words, lambda word: word.odds > _BESIDE_A_LIKELY_ONE):
            row = list(in_a_row)
            if any(word.odds > _LIKELY for word in row):
                yield Detail(start + row[0].span[0], start + row[-1].span[1], _placeholder_for(row))


def _personal_stretches(text: str, lexicon: Lexicon) -> list[Span]:
    """Neighbours are joined, since a question in one gives away the answer in the next."""
    stretches: list[Span] = []
    passages = passages_of(text)
    if not (REMOVED.search(text) or told().persons.search(text)):
        del passages[1:-1]  # It saves time: a note that names nobody stands above or below its ad.
    for start, end in passages:
        if lexicon.classifier["personal"].classify(features_of(text[start:end]))["yes"] > _PERSONAL:
            if stretches and not text[stretches[-1][1] : start].strip():
                start, earlier_end = stretches.pop()
                end = max(end, earlier_end)
            stretches.append((start, end))
    return stretches


def _judged(text: str, lexicon: Lexicon) -> Iterator[_Word]:
    found, terms = words_in(text), _countries_and_sums(text, lexicon)
    words = [word for word, _ in found]
    for at, (word, span) in enumerate(found):
        if not is_a_word(word) or any(a <= span[0] < b for a, b in terms):
            yield _Word(span, Opinion({NOT_PRIVATE: 1}))
        else:
            yield _Word(span, lexicon.classifier["private"].classify(clues_to(*around(words, at))))


def _countries_and_sums(text: str, lexicon: Lexicon) -> list[Span]:
    """They give nobody away, and a later part of the offer may be judged by them."""
    scanned = scan(text, lexicon)
    abroad = [(p.start, p.end) for p in scanned.phrases if country_of(p)]
    return abroad + [span_of(scanned.phrases, *money.stretch) for money in scanned.sums]


def _placeholder_for(row: Sequence[_Word]) -> str:
    sorts = [sort for sort in row[0].opinion if sort != NOT_PRIVATE]
    return PLACEHOLDERS[max(sorts, key=lambda sort: sum(word.opinion[sort] for word in row))]
