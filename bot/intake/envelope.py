"""All that may pass the door about an event, apart from its words."""

from bot.channels.base import Incoming
from bot.inbox.jobs import Origin, Quote

_VERDICT_SIGNS = ("🛑", "⚠", "ℹ")


def origin_of(event: Incoming, *, asked: bool = False) -> Origin:
    return Origin(
        channel=event.channel,
        address=event.address,
        sender=event.sender,
        message_id=event.message_id,
        received_at=event.received_at,
        sent_at=event.sent_at,
        sequence=event.sequence,
        asked=asked,
    )


def quote_of(event: Incoming) -> Quote:
    if event.kind == "button":
        return Quote(message_id=event.message_id, from_bot=True, is_verdict=True)
    if not (quoted := event.quoted):
        return Quote()
    is_verdict = quoted.from_bot and quoted.text.startswith(_VERDICT_SIGNS)
    return Quote(message_id=quoted.message_id, from_bot=quoted.from_bot, is_verdict=is_verdict)


def is_direct(event: Incoming) -> bool:
    return event.mentioned or not event.address.is_group


def is_addressed(event: Incoming) -> bool:
    return is_direct(event) or bool(event.command or (event.quoted and event.quoted.from_bot))
