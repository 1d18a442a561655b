"""What the intake needs to know about a raw message, to drop chatter without keeping it."""

from dataclasses import dataclass

from awas_core.case import Need
from awas_core.errors import MAX_CHARACTERS
from awas_core.reading.lexicon import Lexicon
from awas_core.reading.offer import read

_CLOSE = 0.3


@dataclass(frozen=True, slots=True)
class Glance:
    is_offer: bool
    is_live: bool
    about_offer: bool
    """It is an offer, or could be a part of one."""
    needs: tuple[Need, ...]
    """Read generously, as suits a message addressed to the bot."""
    alarm: bool
    """A call for help clear enough to answer unasked."""
    objection: bool
    thanks: bool
    link_only: bool
    is_close: bool
    """So near the line that redaction, which turns a number into a contact, could tip it."""


def glance(text: str, lexicon: Lexicon) -> Glance:
    offer = read(text[:MAX_CHARACTERS], lexicon)
    marks = offer.marks
    return Glance(
        is_offer=offer.is_offer,
        is_live=offer.kind.is_live,
        about_offer=offer.is_offer or bool(offer.facts),
        needs=offer.needs,
        alarm=bool(offer.needs) and "alarm" in marks,
        objection="objection" in marks,
        thanks="thanks" in marks,
        is_close=abs(offer.kind.opinion.of("offer", "fraud") - 0.5) < _CLOSE,
        link_only="link" in marks and not offer.is_offer and len(offer.phrases) <= 6,
    )
