"""What every channel gives the conversation layer, and takes from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from awas_core.blocks import Message

ChannelName = Literal["telegram", "twilio", "meta"]


@dataclass(frozen=True, slots=True)
class Address:
    """Where a reply goes. It identifies people, so it is stored only encrypted."""

    chat: str
    is_group: bool = False
    thread: str | None = None
    via: str | None = None
    """Our own number that the message came to, where a platform needs it to reply."""


@dataclass(frozen=True, slots=True)
class Media:
    """A reference to an attachment. Only the worker downloads it."""

    kind: Literal["image", "pdf", "audio", "video", "other"]
    reference: str
    filename: str | None = None
    size: int | None = None


@dataclass(frozen=True, slots=True)
class Quoted:
    """The message replied to. WhatsApp gives only its id."""

    message_id: str
    from_bot: bool = False
    text: str = ""
    media: tuple[Media, ...] = ()


@dataclass(frozen=True, slots=True)
class Incoming:
    """One event, not yet redacted: it lives in memory only."""

    channel: ChannelName
    event_id: str
    """The same when the platform delivers the event again."""
    kind: Literal["message", "edit", "button", "joined", "removed", "migrated", "undelivered"]
    address: Address
    sender: str = ""
    message_id: str = ""
    """For a button, the message that carries it."""
    text: str = ""
    """Text or caption with hidden links spelled out, less the command and the bot's mention."""
    command: str | None = None
    """A slash command meant for this bot, or a button's command: lower case, no slash."""
    mentioned: bool = False
    forwarded: bool = False
    from_bot: bool = False
    """Forwarded from this very bot, where the platform tells."""
    quoted: Quoted | None = None
    media: tuple[Media, ...] = ()
    album: str | None = None
    button_id: str | None = None
    migrated_to: str | None = None
    """For `migrated`: the chat's new id, while `address` holds the old one."""


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    command: str


@dataclass(frozen=True, slots=True)
class Outgoing:
    """One part of an answer, already in the platform's markup and within its limits."""

    address: Address
    body: str
    reply_to: str | None = None
    button: Button | None = None


@dataclass(frozen=True, slots=True)
class Webhook:
    """A request as it arrived. Header names are lower case."""

    body: bytes
    headers: Mapping[str, str]
    query: str = ""


@dataclass(frozen=True, slots=True)
class SendLimits:
    """The platform's flood limits, written as the `limits` package reads them."""

    overall: str
    per_chat: str | None = None
    per_group: str | None = None


class Forged(Exception):
    """The request's secret or signature is wrong."""


class RetryLater(Exception):
    """An outage, a flood limit, or credentials that the operator can put right.

    `after` is the wait in seconds that the platform asked for.
    """

    def __init__(
        self,
        after: float | None = None,
        cause: Literal["outage", "flood", "credentials"] = "outage",
    ) -> None:
        super().__init__(cause)
        self.after = after
        self.cause = cause


class Undeliverable(Exception):
    """Final: blocked, kicked, a closed 24-hour window, a file that is gone. Holds a short code."""


class Moved(Exception):
    """The group became a supergroup with the id `chat`."""

    def __init__(self, chat: str) -> None:
        super().__init__()
        self.chat = chat


class TooLarge(Exception):
    """An attachment or a body is over its limit; reading it was not begun, or cut short."""


class Channel(Protocol):
    """Calls to a platform raise only this module's exceptions, which hold no token or address."""

    name: ChannelName
    send_limits: SendLimits
    plain_word_commands: bool
    """Whether "kenapa" counts as /kenapa, and a verdict ends with a case code (WhatsApp)."""

    async def start(self) -> None: ...

    async def stop(self) -> None: ...

    def receive(self, webhook: Webhook) -> Sequence[Incoming]:
        """Raises `Forged`, or `RetryLater` (503). A malformed or unknown payload gives nothing."""

    def render(self, message: Message) -> Sequence[str]:
        """The bodies to send, in order, split between blocks."""

    async def send(self, outgoing: Outgoing) -> str:
        """One attempt. Returns the id of the message sent."""

    async def show_typing(self, address: Address, message_id: str) -> None:
        """Best effort; never raises."""

    async def acknowledge(self, button_id: str) -> None:
        """Best effort; never raises."""

    async def download(self, media: Media, max_bytes: int) -> bytes:
        """From the platform's own hosts only, into memory."""

    async def is_admin(self, address: Address, sender: str) -> bool:
        """True too where the platform does not tell."""

    async def sees_all_messages(self, address: Address) -> bool:
        """False where privacy mode hides a group's forwards from the bot."""

    def link(self, address: Address | None = None) -> str | None:
        """A link that opens a chat with the bot."""

    def add_to_group_link(self) -> str | None: ...
