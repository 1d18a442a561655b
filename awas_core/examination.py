"""Where the two readers meet: whether a text gets a verdict, and on what findings."""

from typing import NamedTuple

from awas_core import clock
from awas_core.case import Finding, Lookup, Opinion, Severity, Span
from awas_core.reading import Offer
from awas_core.rulebook import Rulebook
from awas_core.rulebook.agencies import look_up_agencies
from awas_core.rulebook.figures import Figure
from awas_core.rulebook.matching import SecondOpinion, find_flags
from awas_core.rulebook.wages import citing, hold_against_floor

NAMELESS = "no-company-chat-only"
"""The rule that any scrap of an ad would meet, and so would a relative's warung."""
_AGREES, _PLAINLY_LAWFUL = 0.5, 0.2


class Examined(NamedTuple):
    lookups: tuple[Lookup, ...]
    findings: tuple[Finding, ...]


def examine(offer: Offer, book: Rulebook, *, is_offer: bool = False) -> Examined | None:
    """None if it is no job offer. With `is_offer`, the caller knows that it is one.

    Only a job offer can be cleared. A story, or a few words, get a verdict only to warn.
    """
    if not (is_offer or offer.kind.is_offer):
        return None
    lookups, floor = consult(offer, book)
    findings = citing(floor, find_flags(offer, book.rules.values(), second_opinion(offer)))
    if offer.kind.is_bare_link:
        warns = any(finding.severity is Severity.STOP for finding in findings)
    else:
        warns = any(finding.rule != NAMELESS for finding in findings)
    return Examined(lookups, findings) if is_offer or warns or offer.kind.can_be_cleared else None


def consult(offer: Offer, book: Rulebook) -> tuple[tuple[Lookup, ...], Figure | None]:
    """Asks the register and the table of wages, and marks their answers for the rules to see."""
    floor = hold_against_floor(offer, book.guide, book.lexicon, clock.today())
    return look_up_agencies(offer, book.register), floor


def second_opinion(offer: Offer) -> SecondOpinion:
    """The passage or the whole is enough, so that no small print talks the classifier round."""

    def on(span: Span) -> Opinion:
        odds = max(offer.second_opinion(span))
        if odds > _AGREES:
            return Opinion.FRAUD
        return Opinion.LAWFUL if odds < _PLAINLY_LAWFUL else Opinion.UNSURE

    return on
