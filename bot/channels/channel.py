"""What an adapter does for the rest of the bot."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence

from awas_core.blocks import Message
from bot.channels.base import (
    Address,
    Button,
    Capabilities,
    ChannelName,
    Forged,
    Incoming,
    Media,
    Outgoing,
    SendLimits,
    Webhook,
)


class Channel(ABC):
    """Calls to a platform raise only the exceptions in `base`, which hold no token or address."""

    name: ChannelName
    send_limits: SendLimits
    redelivers_for: float = 2 * 86_400
    largest_webhook = 1_000_000
    receipt: tuple[str, str | None] = ("", None)
    """The body and media type with which a webhook is answered."""
    logged_by: str | None = None
    """The provider that keeps every message's words in a log of its own, beyond our erasure."""
    polls = False
    """Events come through `poll`, which only one process may run."""

    @abstractmethod
    def capabilities(self, address: Address) -> Capabilities: ...

    @abstractmethod
    async def start(self) -> None: ...

    @abstractmethod
    async def stop(self) -> None: ...

    async def check_route(self) -> None:
        """Raises `SettingsError` if starting would take another installation's messages."""

    async def announce(self) -> None:
        """Tells the platform where events go, waiting out any outage."""

    async def poll(self, accept: Callable[[Sequence[Incoming]], Awaitable[None]]) -> None:
        """Runs until cancelled, if the channel `polls`."""

    def handshake(self, query: str) -> str:
        """The plain text that answers a GET of the webhook's address."""
        raise Forged

    @abstractmethod
    def receive(self, webhook: Webhook) -> Sequence[Incoming]:
        """Raises `Forged`, or `RetryLater` (503). A malformed or unknown payload gives nothing."""

    @abstractmethod
    def render(self, message: Message, buttons: Sequence[Button] = ()) -> Sequence[str]:
        """The bodies to send, in order, split between blocks. The buttons go with the last."""

    def fits(self, body: str) -> bool:
        """Whether rendered bodies, joined, still make one message. Only a guest has to ask."""
        return False

    @abstractmethod
    async def send(self, outgoing: Outgoing) -> str:
        """One attempt. Returns the id of the message sent."""

    def quoted_as(self, outgoing: Outgoing, message_id: str) -> str:
        """The id by which a person's reply will name a message that we sent."""
        return message_id

    async def show_typing(self, address: Address, message_id: str) -> None:
        """Best effort; never raises."""

    async def acknowledge(self, button_id: str) -> None:
        """Best effort; never raises."""

    @abstractmethod
    async def download(self, media: Media, max_bytes: int) -> bytes:
        """A file of any kind, from the platform's own hosts only, into memory."""

    async def release(self, media: Media) -> None:
        """Deletes the provider's copy, where it keeps one. It may be gone already."""

    async def sent_at(self, message_id: str) -> float | None:
        """When a message was sent, where only a call reveals it. Best effort; never raises."""
        return None

    async def is_admin(self, address: Address, sender: str) -> bool:
        """Everyone is, one to one. In a group, nobody is where the platform does not tell."""
        return not address.is_group

    async def sees_all_messages(self, address: Address) -> bool:
        """False where privacy mode hides a group's forwards from the bot."""
        return True

    def link(self, address: Address | None = None) -> str | None:
        """A link that opens a chat with the bot."""
        return None

    def link_saying(self, address: Address, word: str) -> str | None:
        """The same, with one word ready to be sent."""
        return None

    def add_to_group_link(self) -> str | None:
        return None
