"""Where the two readers meet: whether a text gets a verdict, and on what findings."""

from typing import NamedTuple

from awas_core.case import Finding, Lookup, Severity
from awas_core.reading import Offer
from awas_core.rulebook import Rulebook
from awas_core.rulebook.agencies import look_up_agencies
from awas_core.rulebook.matching import find_flags

NAMELESS = "no-company-chat-only"
"""The rule that any scrap of an ad would meet, and so would a relative's warung."""


class Examined(NamedTuple):
    lookups: tuple[Lookup, ...]
    findings: tuple[Finding, ...]


def examine(offer: Offer, book: Rulebook, *, is_offer: bool = False) -> Examined | None:
    """None if it is no job offer. With `is_offer`, the caller knows that it is one.

    Only a job offer can be cleared. A story, or a few words, get a verdict only to warn.
    """
    if not (is_offer or offer.kind.is_offer):
        return None
    lookups = look_up_agencies(offer, book.register)
    findings = find_flags(offer, book.rules.values())
    if offer.kind.is_bare_link:
        warns = any(finding.severity is Severity.STOP for finding in findings)
    else:
        warns = any(finding.rule != NAMELESS for finding in findings)
    return Examined(lookups, findings) if is_offer or warns or offer.kind.can_be_cleared else None
