"""A channel with no platform behind it, for `awas chat` and for scoring conversations."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from time import time

from awas_core.blocks import Message, plain
from bot.channels.base import (
    Address,
    Button,
    Capabilities,
    Incoming,
    Media,
    Outgoing,
    Quoted,
    SendLimits,
    TooLarge,
    Undeliverable,
    Webhook,
)
from bot.channels.buttons import as_words
from bot.channels.channel import Channel

MENTION = "@awas"
ADMIN = "a"


class Terminal(Channel):
    name = "terminal"
    send_limits = SendLimits("1000/second")

    def __init__(self) -> None:
        self._ids = count(1)
        self._unread: dict[str, list[str]] = defaultdict(list)
        self._latest: dict[str, Quoted] = {}

    def typed(
        self,
        address: Address,
        text: str,
        *,
        sender: str = ADMIN,
        replies: bool = False,
        forwarded: bool = False,
        file: Path | None = None,
        at: float | None = None,
    ) -> Incoming:
        """The event for a line of text. With `replies` it answers the bot's latest message."""
        number, at = next(self._ids), at or time()
        event = Incoming(
            channel=self.name,
            event_id=str(number),
            kind="message",
            address=address,
            sender=sender,
            message_id=str(number),
            text=text.replace(MENTION, "").strip(),
            received_at=at,
            sent_at=at,
            sequence=number,
            mentioned=MENTION in text,
            forwarded=forwarded,
            quoted=self._latest.get(address.chat) if replies else None,
            media=(Media("image", str(file)),) if file else (),
        )
        if forwarded or not event.text.startswith("/"):
            return event
        command, *rest = event.text.split(maxsplit=1)
        return replace(event, command=command[1:].lower(), text="".join(rest))

    def unread(self, address: Address) -> list[str]:
        return self._unread.pop(address.chat, [])

    def capabilities(self, address: Address) -> Capabilities:
        return Capabilities(
            command_menu=True, groups=True, admins=True, quotes=True, quoted_text=True, albums=True
        )

    async def start(self) -> None:
        """There is nothing to connect to."""

    async def stop(self) -> None:
        """Nor to close."""

    def receive(self, webhook: Webhook) -> Sequence[Incoming]:
        return ()

    def render(self, message: Message, buttons: Sequence[Button] = ()) -> Sequence[str]:
        return [plain(message + as_words(buttons, plain(message)))]

    async def send(self, outgoing: Outgoing) -> str:
        message_id, chat = str(next(self._ids)), outgoing.address.chat
        self._unread[chat].append(outgoing.body)
        self._latest[chat] = Quoted(message_id, from_bot=True, text=outgoing.body)
        return message_id

    async def download(self, media: Media, max_bytes: int) -> bytes:
        try:
            with Path(media.reference).open("rb") as file:  # noqa: ASYNC230
                data = file.read(max_bytes + 1)
        except OSError:
            raise Undeliverable("unreadable") from None
        if len(data) > max_bytes:
            raise TooLarge
        return data

    async def is_admin(self, address: Address, sender: str) -> bool:
        return sender == ADMIN
