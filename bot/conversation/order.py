"""Which of a sender's offers a part goes with. Webhooks overtake each other, so sending decides."""

from collections.abc import Collection
from typing import NamedTuple

from bot.inbox.jobs import Origin

ONE_GO_SECONDS = 1
_APART_SECONDS = 2


class Sent(NamedTuple):
    """Sorts in the order of sending, and by arrival where the platform does not tell that."""

    at: float
    sequence: int
    arrived: float

    @classmethod
    def of(cls, origin: Origin) -> "Sent":
        arrived = round(origin.received_at, 3)
        return cls(origin.sent_at or arrived, origin.sequence, arrived)


def offer_for(part: Sent, offers: Collection[Sent]) -> Sent:
    """The last one sent before it, unless it was sent in one go with the next."""
    last = max((offer for offer in offers if offer <= part), default=None)
    following = min((offer for offer in offers if offer > part), default=None)
    if last and following:
        return following if is_apart(last, part) and _in_one_go(part, following) else last
    return last or min(offers)


def is_apart(offer: Sent, part: Sent) -> bool:
    return part.at - offer.at >= _APART_SECONDS


def _in_one_go(part: Sent, offer: Sent) -> bool:
    # A platform's clock counts whole seconds, and one may end between the two.
    came_together = abs(offer.arrived - part.arrived) < ONE_GO_SECONDS
    return offer.at - part.at < ONE_GO_SECONDS + came_together
