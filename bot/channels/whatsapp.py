"""What WhatsApp is like, whichever provider carries it."""

from collections.abc import Sequence

from awas_core.blocks import Message
from bot.channels.base import Address, Button, Channel
from bot.channels.markup import whatsapp_parts

REPLY_WINDOW = 86_400


class WhatsApp(Channel):
    longest_message: int
    own_number: str | None = None
    """For the web page's link. It is no setting, so we learn it from the provider."""

    def render(self, message: Message, buttons: Sequence[Button] = ()) -> Sequence[str]:
        return whatsapp_parts(message, self.longest_message)

    def link(self, address: Address | None = None) -> str | None:
        number = (address and address.via) or self.own_number
        return f"https://wa.me/{digits(number)}" if number else None


def digits(number: str) -> str:
    return "".join(filter(str.isdigit, number))
