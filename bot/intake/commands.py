"""Which command a message gives, by a slash or, on WhatsApp, in plain words."""

import re
from typing import NamedTuple, get_args

from awas_core.reading import glance
from awas_core.rulebook import Rulebook
from awas_core.text import fold
from awas_core.words import LANGUAGES
from bot.channels.base import Incoming
from bot.inbox.jobs import Command
from bot.store.cases import CODE

_CHOICES = {"mode": ("all", "warnings", "asked"), "language": LANGUAGES}
_FIRST_WORD = re.compile(r"[\s*_\"'“]*([^\W\d_]+)[*_]*([.,:!?]*)(?:[\s\"'”]+|$)")
_WORDS_IN_A_NAME = 6
_WORDS_IN_A_QUESTION = 3

# Said alone in a family group, these can only be meant for the bot.
_UNMISTAKABLE = ("contacts", "privacy")


class Order(NamedTuple):
    command: Command
    rest: str = ""
    """What follows the command, not yet redacted."""
    argument: str = ""
    is_certain: bool = True


class CommandReader:
    def __init__(self, book: Rulebook) -> None:
        self._book = book
        self._commands: dict[str, Command] = {
            word: command for command in get_args(Command) for word in self._words(command)
        }
        self._choices = {
            command: {word: choice for choice in choices for word in self._words(command, choice)}
            for command, choices in _CHOICES.items()
        }

    def slashed(self, event: Incoming) -> Order | None:
        command = self._commands.get(event.command or "")
        return self._order(command, event.text) if command else None

    def plain(self, event: Incoming, *, addressed: bool) -> Order | None:
        """Command words are everyday words, so the rest of the message must fit the command."""
        if event.forwarded or not (found := _FIRST_WORD.match(event.text)):
            return None
        if not (command := self._commands.get(found[1].lower())):
            return None
        if event.media and command != "check":
            return None
        order = self._order(command, event.text[found.end() :].strip())
        is_alone = not any(map(str.isalnum, order.rest))
        if order.argument or (is_alone and (addressed or command in _UNMISTAKABLE)):
            return order
        if addressed:
            replies_to_bot = bool(event.quoted and event.quoted.from_bot)
            return order if self._fits(order, is_set_off=bool(found[2]) or replies_to_bot) else None
        if is_alone and command == "why" and not event.quoted:
            return order._replace(is_certain=False)
        if command == "check" and glance(order.rest, self._book.lexicon).is_live:
            return order
        return None

    def _fits(self, order: Order, *, is_set_off: bool) -> bool:
        seen = glance(order.rest, self._book.lexicon)
        if order.command == "check":
            return True
        if seen.needs:
            return False
        match order.command:
            case "report":  # "salah, ini resmi", but not "salah satu teman saya..."
                return is_set_off and not seen.is_offer
            case "agency":  # "pt maju jaya", but not "PT Maju Jaya membuka lowongan..."
                is_name = len(order.rest.split()) <= _WORDS_IN_A_NAME and not seen.is_offer
                listed_as = is_name and self._book.register.look_up(order.rest).listed_as
                return is_name and (bool(listed_as) or not seen.about_offer)
            case "why" | "contacts" | "help":  # "kenapa begitu?"
                return len(order.rest.split()) <= _WORDS_IN_A_QUESTION and not seen.is_offer
        return False

    def _order(self, command: Command, rest: str) -> Order:
        if command == "why":
            code = CODE.fullmatch(rest.strip(" \n*_\"'“”.?!"))
            return Order(command, rest, code[0].upper() if code else "")
        choice = " ".join(re.findall(r"\w+", fold(rest).text))
        return Order(command, rest, self._choices.get(command, {}).get(choice, ""))

    def _words(self, command: str, choice: str | None = None) -> list[str]:
        """Every language's words work in every chat."""
        key = f"command-{command}.{choice}" if choice else f"command-{command}"
        listed = ",".join(self._book.words(language)(key) for language in LANGUAGES)
        return [word.strip() for word in listed.split(",")]
