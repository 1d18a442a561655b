"""Finds the words of honest ads that would be a STOP all by themselves."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from awas_core.case import Severity
from awas_core.reading import Lexicon, scan
from awas_core.reading.offer import mark
from awas_core.reading.ordinary import ordinary_terms
from awas_core.reading.scan import Scan
from awas_core.reading.scope import mark_scope
from awas_core.rulebook import Rulebook


class OrdinaryTerm(NamedTuple):
    rule: str
    pattern: str
    term: str
    employers: int
    """How many use it in the tables."""


def unguarded_terms(book: Rulebook) -> list[OrdinaryTerm]:
    """Those that match a STOP pattern with nothing beside them, and get no second opinion."""
    stops = (rule for rule in book.rules.values() if rule.severity is Severity.STOP)
    patterns = [(rule, p) for rule in stops for p in rule.when if p.second_opinion is not True]
    found: set[tuple[str, str, str]] = set()
    for scanned, terms in _terms_by_reading(book.lexicon):
        mark_scope(scanned.phrases)
        marks = mark(scanned, book.lexicon)
        for rule, pattern in patterns:
            if pattern.find(scanned.phrases, marks) and not pattern.needs_opinion(marks):
                found.update((rule.id, str(pattern.name), term) for term in terms)
    return [
        OrdinaryTerm(rule, pattern, term, ordinary_terms()[term])
        for rule, pattern, term in sorted(found)
        # A pair adds nothing once one of its words is listed.
        if " " not in term or all((rule, pattern, word) not in found for word in term.split())
    ]


def _terms_by_reading(lexicon: Lexicon) -> Iterator[tuple[Scan, list[str]]]:
    """Terms that mean the same meet the same patterns, so one of each is enough to try."""
    groups: dict[Hashable, tuple[Scan, list[str]]] = {}
    for term in ordinary_terms():
        scanned = scan(term, lexicon)
        reading = tuple(
            p.words if p.means("figure") else tuple(p.concepts.items()) for p in scanned.phrases
        )
        groups.setdefault(reading, (scanned, []))[1].append(term)
    return iter(groups.values())
