"""What every channel gives the rest of the bot, and takes from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from time import time
from typing import Literal

ChannelName = Literal["telegram", "twilio", "meta", "terminal"]
Content = Literal["ordinary", "voice", "sticker", "location", "hidden_edit", "unsupported"]
MediaKind = Literal["image", "pdf", "docx", "audio", "video", "sticker", "other"]
DeliveryState = Literal["sent", "delivered", "read", "failed"]


@dataclass(frozen=True, slots=True)
class Address:
    """Where a reply goes. It identifies people, so it is stored only encrypted."""

    chat: str
    """The same for every message of a chat. A guest chat never shares it with another chat."""
    is_group: bool = False
    thread: str | None = None
    via: str | None = None
    """Our own number that the message came to, where a platform needs it to reply."""
    number: str | None = None
    """The person's phone number, where `chat` is an id of another kind."""
    summons: str | None = None
    """In a chat that the bot never joined: the mention that allows it one reply."""


@dataclass(frozen=True, slots=True)
class Capabilities:
    """What can be done in one chat. Ask these, and never which platform it is."""

    buttons: int = 0
    """How many a message can carry. Those that cannot be shown are written out as words."""
    command_menu: bool = False
    """Slash commands are listed and can be tapped. Without it, people type plain words."""
    groups: bool = False
    """The bot can join a family's own group. Without it, verdicts travel by being forwarded."""
    admins: bool = False
    """The platform tells who a group's admins are."""
    quotes: bool = False
    """A reply can quote the message that it answers."""
    quoted_text: bool = False
    """A person's reply brings the words and files that it quotes, not only their id."""
    albums: bool = False
    """Pictures sent together are marked so."""
    edits: bool = False
    """An edited message arrives with its new words."""
    typing: bool = False
    one_reply: bool = False
    """The bot is a guest, with one message for each mention. Whatever it says is put in that."""
    reply_window: float | None = None
    """For how many seconds after a person's last message free text reaches them."""
    template: bool = False
    """The operator has an approved template, which reaches a person after that window."""
    delivery_reports: bool = False
    """`status` events follow a send. Without them, a send that is accepted is delivered."""
    keeps_media: bool = False
    """The provider keeps every attachment until it is released."""


@dataclass(frozen=True, slots=True)
class Media:
    """A reference to an attachment. Only the worker downloads it."""

    kind: MediaKind
    reference: str
    filename: str | None = None
    size: int | None = None
    mime_type: str = ""
    """As the sender's phone claims it."""
    small_reference: str | None = None

    @property
    def small(self) -> "Media | None":
        """The same picture at about 800 pixels, where the platform has a larger one too."""
        return Media(self.kind, self.small_reference) if self.small_reference else None


@dataclass(frozen=True, slots=True)
class Quoted:
    """The message replied to."""

    message_id: str
    from_bot: bool = False
    text: str = ""
    media: tuple[Media, ...] = ()

    @property
    def is_from_elsewhere(self) -> bool:
        """One that is quoted from another chat has no id in this one."""
        return not self.message_id


@dataclass(frozen=True, slots=True)
class Delivery:
    """What became of a message of ours. `failures.explain` says what to do about a code."""

    state: DeliveryState
    code: str = ""


@dataclass(frozen=True, slots=True)
class Incoming:
    """One event, not yet redacted: it lives in memory only."""

    channel: ChannelName
    event_id: str
    """The same when the platform delivers the event again."""
    kind: Literal["message", "edit", "button", "joined", "removed", "migrated", "status"]
    address: Address
    sender: str = ""
    message_id: str = ""
    """For a button, the message that carries it; for a status, the message that it is about."""
    text: str = ""
    """Text or caption with hidden links spelled out, less the command and the bot's mention."""
    command: str | None = None
    """A slash command meant for this bot, or a button's first word: lower case, no slash."""
    content: Content = "ordinary"
    """Ordinary is words and files. A hidden edit is one whose new words we are not shown."""
    place: str = field(default="", repr=False)
    """A shared location, as "latitude,longitude". Only a caseworker's thread keeps it."""
    received_at: float = field(default_factory=time, compare=False)
    sent_at: float | None = None
    """When it was sent or edited, to the second, where the platform tells."""
    sequence: int = 0
    """Orders the events of one second, where the platform numbers them."""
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
    delivery: Delivery | None = None


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    """WhatsApp shows 20 characters of it."""
    command: str
    """The words that do the same when typed, such as "kenapa K7Q2": at most 64 bytes."""


@dataclass(frozen=True, slots=True)
class Outgoing:
    """One part of an answer, already in the platform's markup and within its limits."""

    address: Address
    body: str
    reply_to: str | None = None
    buttons: tuple[Button, ...] = ()
    as_template: bool = False
    """Send the body inside the operator's template, on one line and cut to its limit."""
    replaces: str | None = None
    """Where there is one reply only: its id, once it has been given."""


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
        cause: Literal["outage", "flood", "credentials", "unconfirmed"] = "outage",
    ) -> None:
        super().__init__(cause)
        self.after = after
        self.cause = cause


class Unconfirmed(RetryLater):
    """The request went out and no answer came: the message may have arrived."""

    def __init__(self) -> None:
        super().__init__(cause="unconfirmed")


class Undeliverable(Exception):
    """Final: blocked, kicked, a closed 24-hour window, a file that is gone. Holds a short code."""


class Moved(Exception):
    """The group became a supergroup with the id `chat`."""

    def __init__(self, chat: str) -> None:
        super().__init__()
        self.chat = chat


class TooLarge(Exception):
    """An attachment or a body is over its limit; reading it was not begun, or cut short."""
