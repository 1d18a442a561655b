"""The first half of reading: what the words are, before asking what the text says with them."""

from dataclasses import dataclass

from awas_core.reading.headings import spread_headings
from awas_core.reading.lexicon import Lexicon
from awas_core.reading.organisations import Organisation, find_organisations
from awas_core.reading.phrases import Phrase
from awas_core.reading.sums import Sum, find_sums
from awas_core.reading.tagging import tag
from awas_core.reading.wrapping import unwrap
from awas_core.text import tokenize


@dataclass(frozen=True)
class Scan:
    phrases: list[Phrase]
    sums: list[Sum]
    organisations: list[Organisation]


def scan(text: str, lexicon: Lexicon) -> Scan:
    phrases = spread_headings(tag(tokenize(unwrap(text, lexicon)), lexicon))
    return Scan(phrases, [*find_sums(phrases)], [*find_organisations(text, phrases)])
