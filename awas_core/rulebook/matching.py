"""Applies the rules to an offer."""

from collections.abc import Iterable, Sequence

from awas_core.case import Finding, Severity, Span
from awas_core.reading import Offer
from awas_core.reading.marks import Stretch
from awas_core.reading.patterns import Pattern
from awas_core.reading.phrases import span_of
from awas_core.rulebook.rule import Rule

_EXCERPT_CHARACTERS = 60


def find_flags(offer: Offer, rules: Iterable[Rule]) -> tuple[Finding, ...]:
    """At most one finding a rule, the gravest first."""
    findings = []
    for rule in rules:
        if rule.overseas_only and not offer.abroad:
            continue
        firm = _first_match(rule.when, offer)
        if stretch := firm or _first_match(rule.softly_when, offer):
            softened = not firm or offer.marks.has(rule.softened_by)
            findings.append(rule.finding(offer.text, _excerpt(offer, stretch), softened=softened))
    return tuple(sorted(findings, key=lambda finding: finding.severity is not Severity.STOP))


def _first_match(patterns: Sequence[Pattern], offer: Offer) -> Stretch | None:
    for pattern in patterns:
        if found := pattern.find(offer.phrases, offer.marks):
            return found[0]
    return None


def _excerpt(offer: Offer, stretch: Stretch) -> Span:
    """The matched words, with as much of their clause as fits a short quotation."""
    phrases = offer.phrases
    first, last = stretch

    def fits(first: int, last: int, neighbour: int, edge: int) -> bool:
        return (
            0 <= neighbour < len(phrases)
            and phrases[neighbour].clause == phrases[edge].clause
            and phrases[last].end - phrases[first].start <= _EXCERPT_CHARACTERS
        )

    while True:
        reached = first, last
        if fits(max(first - 1, 0), last, first - 1, first):
            first -= 1
        if fits(first, min(last + 1, len(phrases) - 1), last + 1, last):
            last += 1
        if reached == (first, last):
            return span_of(phrases, first, last)
