"""Applies the rules to an offer."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from awas_core.case import Finding, Severity, Span
from awas_core.reading import Offer
from awas_core.reading.marks import Stretch
from awas_core.reading.patterns import Pattern
from awas_core.reading.phrases import Phrase, after, before, span_of
from awas_core.rulebook.rule import Rule

_EXCERPT_CHARACTERS = 60
_CLAUSE = 20


def find_flags(offer: Offer, rules: Iterable[Rule]) -> tuple[Finding, ...]:
    """At most one finding a rule, the gravest first."""
    findings = []
    for rule in rules:
        if (rule.overseas_only and not offer.abroad) or offer.marks.has(rule.never_with):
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
    """The whole clause if it is short, else the matched words and their nearest neighbours."""
    phrases = offer.phrases
    first, last = stretch
    lead = [p for p in before(phrases, first, _CLAUSE) if p.clause == phrases[first].clause]
    rest = list(after(phrases, last, _CLAUSE))
    for most in (_CLAUSE, 2, 1):
        # Never end on the "Rp 6" of "Rp 6 juta".
        tail = len(rest[:most]) + len(list(takewhile(_is_part_of_a_sum, rest[most:])))
        start, end = span_of(phrases, first - len(lead[:most]), last + tail)
        if 0 < end - start <= _EXCERPT_CHARACTERS:
            return start, end
    return span_of(phrases, first, last)


def _is_part_of_a_sum(phrase: Phrase) -> bool:
    return phrase.means("figure", "scale", "currency")
