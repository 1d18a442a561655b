"""What WhatsApp is like, whichever provider carries it."""

from collections.abc import Sequence

from awas_core.blocks import Message
from bot.channels.base import Address, SendLimits
from bot.channels.markup import whatsapp_parts


class WhatsApp:
    longest_message: int
    send_limits = SendLimits("80/second")  # Twilio's limit for a number; assumed for Meta.
    plain_word_commands = True
    own_number: str | None = None
    """For the web page's link. It is no setting, so we learn it from the provider."""

    def render(self, message: Message) -> Sequence[str]:
        return whatsapp_parts(message, self.longest_message)

    async def acknowledge(self, button_id: str) -> None:
        """We send no buttons."""

    async def is_admin(self, address: Address, sender: str) -> bool:
        return True

    async def sees_all_messages(self, address: Address) -> bool:
        return True

    def link(self, address: Address | None = None) -> str | None:
        number = (address and address.via) or self.own_number
        return f"https://wa.me/{digits(number)}" if number else None

    def add_to_group_link(self) -> str | None:
        return None


def digits(number: str) -> str:
    return "".join(filter(str.isdigit, number))
