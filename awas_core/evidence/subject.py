"""What there is to look up about an offer, and the queries that do it."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from babel import Locale

from awas_core.case import Case, Extracted, Listing
from awas_core.evidence.vocabulary import Vocabulary
from awas_core.evidence.wording import Wording, words
from awas_core.reading import Lexicon
from awas_core.text import fold
from awas_core.words import LANGUAGES

_MOST_COMPANIES = 2
_LONGEST_TERM = 100
_NEVER_SEARCHED = re.compile(r"[\[\]@/]|(?:\d\W*){5}")
"""A placeholder, handle, link or long number."""


class Subject(NamedTuple):
    companies: tuple[str, ...]
    country_names: tuple[str, ...]
    """Of the destination, the Indonesian name first."""
    job: str


def subject_of(case: Case) -> Subject:
    """The register's spelling of a name is preferred, as an ad's may run on into other words."""
    listed = {
        tuple(words(lookup.name)): lookup.listed_as
        for lookup in case.lookups
        if lookup.name and lookup.outcome in {Listing.ACTIVE, Listing.OUTDATED, Listing.SUSPENDED}
    }
    summary = case.summary
    companies = [listed.get(tuple(words(name))) or name for name in summary.companies]
    countries = [
        name
        for code in summary.countries[:1]
        for language in LANGUAGES
        if (name := Locale(language).territories.get(code))
    ]
    jobs = _searchable(summary.jobs)
    return Subject(_searchable(companies), tuple(countries), jobs[0] if jobs else "")


def companies_pointed_at(
    extracted: Iterable[Extracted], ad: str, lexicon: Lexicon
) -> tuple[str, ...]:
    """A name needs two words and one of its own, so that a model cannot pass off "Kamboja"."""
    names = [ad[slice(*item.span)] for item in extracted if item.field == "company"]
    return _searchable(
        name for name in names if len(words(name)) > 1 and not all(map(lexicon.knows, words(name)))
    )


def company_queries(companies: Iterable[str], vocabulary: Vocabulary) -> list[str]:
    return [" ".join((f'"{name}"', *vocabulary.company_query)) for name in companies]


def warning_queries(subject: Subject, vocabulary: Vocabulary) -> list[str]:
    return [
        " ".join(filter(None, (*vocabulary.warning_query, subject.job, country)))
        for country in subject.country_names[:1]
    ]


def _searchable(terms: Iterable[str]) -> tuple[str, ...]:
    """Each term once, in plain letters however the ad styled it."""
    safe = [
        Wording(term)
        for term in terms
        if len(term) <= _LONGEST_TERM and not _NEVER_SEARCHED.search(fold(term).text)
    ]
    plain = {tuple(term.words): _plain(term) for term in safe if term.words}
    return tuple(plain.values())[:_MOST_COMPANIES]


def _plain(term: Wording) -> str:
    written = map(term.written, range(len(term.words)))
    return " ".join(w if w.isascii() else word for w, word in zip(written, term.words, strict=True))
