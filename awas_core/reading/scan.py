"""The first half of reading: what the words are, before asking what the text says with them."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from awas_core.case import Span
from awas_core.reading.headings import spread_headings
from awas_core.reading.lexicon import Lexicon
from awas_core.reading.organisations import Organisation, find_organisations
from awas_core.reading.phrases import Phrase
from awas_core.reading.sums import Sum, find_sums
from awas_core.reading.tagging import tag
from awas_core.text import Token, tokenize


class Tag(NamedTuple):
    concept: str
    span: Span


@dataclass(frozen=True)
class Scan:
    text: str
    tokens: list[Token]
    phrases: list[Phrase]
    sums: list[Sum]
    organisations: list[Organisation]

    @cached_property
    def tags(self) -> list[Tag]:
        """Every lexicon match."""
        return [
            Tag(concept, (phrase.start, phrase.end))
            for phrase in self.phrases
            for concept in phrase.concepts
            if concept not in {"figure", "link"} and not phrase.is_borrowed
        ]


def scan(text: str, lexicon: Lexicon) -> Scan:
    tokens = tokenize(text)
    phrases = spread_headings(tag(tokens, lexicon))
    return Scan(text, tokens, phrases, [*find_sums(phrases)], [*find_organisations(text, phrases)])
