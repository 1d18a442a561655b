"""What WhatsApp is like, whichever provider carries it."""

from collections.abc import Sequence

from awas_core.blocks import Message
from bot.channels.base import Address, Button, Outgoing
from bot.channels.buttons import as_words, can_show
from bot.channels.channel import Channel
from bot.channels.markup import units, whatsapp_markup, whatsapp_parts

REPLY_WINDOW = 86_400
_LONGEST_WITH_BUTTONS = 1024
_LONGEST_TITLE = 20
_LONGEST_VARIABLE = 800  # A template may come to 1,024 characters, its own words included.


class WhatsApp(Channel):
    longest_message: int
    own_number: str | None = None
    """For the web page's link. It is no setting, so we learn it from the provider."""

    def render(self, message: Message, buttons: Sequence[Button] = ()) -> Sequence[str]:
        return whatsapp_parts(message, self.longest_message - units(_words(buttons)))

    def fitted(self, outgoing: Outgoing) -> tuple[str, Sequence[Button]]:
        """The body and its buttons, or a body that names their words instead."""
        buttons = outgoing.buttons
        if (
            can_show(buttons, self.capabilities(outgoing.address).buttons)
            and len(set(titles(buttons))) == len({b.command for b in buttons}) == len(buttons)
            and units(outgoing.body) <= _LONGEST_WITH_BUTTONS
        ):
            return outgoing.body, buttons
        return self.as_text(outgoing), ()

    def as_text(self, outgoing: Outgoing) -> str:
        whole = outgoing.body + _words(outgoing.buttons, outgoing.body)
        return whole if units(whole) <= self.longest_message else outgoing.body

    def link(self, address: Address | None = None) -> str | None:
        number = (address and address.via) or self.own_number
        return f"https://wa.me/{digits(number)}" if number else None

    def link_saying(self, address: Address, word: str) -> str | None:
        return (link := self.link(address)) and f"{link}?text={word}"


def titles(buttons: Sequence[Button]) -> list[str]:
    return [_shortened(button.label, _LONGEST_TITLE) for button in buttons]


def template_variable(body: str) -> str:
    """WhatsApp refuses a variable with a line break or a run of spaces."""
    return _shortened(" ".join(body.split()), _LONGEST_VARIABLE)


def digits(number: str) -> str:
    return "".join(filter(str.isdigit, number))


def _words(buttons: Sequence[Button], body: str = "") -> str:
    words = as_words(buttons, body)
    return f"\n\n{whatsapp_markup(words)}" if words else ""


def _shortened(text: str, limit: int) -> str:
    if units(text) <= limit:
        return text
    return text.encode("utf-16-le")[: 2 * (limit - 1)].decode("utf-16-le", "ignore").rstrip() + "…"
