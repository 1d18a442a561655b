"""All that may pass the door about an event, apart from its words."""

from time import time

from bot.channels.base import Incoming
from bot.inbox.jobs import Heard, Origin

_VERDICT_SIGNS = ("🛑", "⚠", "ℹ")


def envelope(event: Incoming, *, asked: bool) -> Heard:
    quoted = event.quoted
    return Heard(
        origin=origin_of(event, asked=asked),
        is_edit=event.kind == "edit",
        quoted_id=quoted.message_id if quoted else None,
        quotes_bot=quotes_bot(event),
        quotes_verdict=bool(quoted and quoted.from_bot and quoted.text.startswith(_VERDICT_SIGNS)),
        album=event.album,
        button_id=event.button_id,
    )


def origin_of(event: Incoming, *, asked: bool = False) -> Origin:
    return Origin(
        channel=event.channel,
        address=event.address,
        sender=event.sender,
        message_id=event.message_id,
        received_at=time(),
        asked=asked,
    )


def is_direct(event: Incoming) -> bool:
    return event.mentioned or not event.address.is_group


def quotes_bot(event: Incoming) -> bool:
    return bool(event.quoted and event.quoted.from_bot)
