"""Which command some words name, and with what argument. Every language works in every chat."""

import re
from typing import NamedTuple, get_args

from awas_core.rulebook import Rulebook
from awas_core.text import fold
from awas_core.words import LANGUAGES
from bot.inbox.jobs import CommandName
from bot.store.cases import CODE, code_in

_CHOICES = {"mode": ("all", "warnings", "asked"), "language": LANGUAGES, "erase": ("all", "mine")}
_FIRST_WORD = re.compile(r"[\s*_\"'“]*([^\W\d_]+)[*_]*([.,:!?]*)(?:[\W_]*$|[\s\"'”]+)")
_CALL_LENGTH = 30
_PAGE = re.compile(r"(?:^|\s)([1-9]\d?)$")


class Typed(NamedTuple):
    name: CommandName
    rest: str = ""
    """What follows the command, not yet redacted."""
    argument: str = ""
    page: int = 0
    is_plain: bool = False
    """It had no slash, so it may be an everyday word."""
    is_set_off: bool = False
    """A comma or the like parts it from the rest."""

    @property
    def is_alone(self) -> bool:
        return not any(map(str.isalnum, self.rest))


class CommandWords:
    def __init__(self, book: Rulebook) -> None:
        self._book = book
        self._names: dict[str, CommandName] = {
            word: name for name in get_args(CommandName) for word in self._words(name)
        }
        self._calls = tuple(f"{call} " for call in self._words("call"))
        self._choices = {
            name: {word: choice for choice in choices for word in self._words(f"{name}.{choice}")}
            for name, choices in _CHOICES.items()
        }

    def calls_us(self, text: str) -> bool:
        """Our name is also the word for "beware", so it takes a request to go with it."""
        start = " ".join(re.findall(r"\w+", text[:_CALL_LENGTH].lower()))
        return f"{start} ".startswith(self._calls)

    def slashed(self, word: str, rest: str) -> Typed | None:
        if not (name := self._names.get(word)):
            return None
        page = 0
        if name in ("why", "contacts") and (numbered := _PAGE.search(rest)):
            page, rest = int(numbered[1]) - 1, rest[: numbered.start()]
        choice = self._choices.get(name, {}).get(" ".join(re.findall(r"\w+", fold(rest).text)), "")
        code = code_in(rest) if name in ("why", "erase") else ""
        if name == "report" and (named := CODE.search(rest)):
            code, rest = named[0].upper(), CODE.sub("", rest).strip()
        return Typed(name, rest, choice or code, page)

    def plain(self, text: str) -> Typed | None:
        if code := CODE.fullmatch(text.strip()):
            return Typed("why", argument=code[0].upper(), is_plain=True)
        found = _FIRST_WORD.match(text)
        typed = found and self.slashed(found[1].lower(), text[found.end() :].strip())
        return typed._replace(is_plain=True, is_set_off=bool(found[2])) if found and typed else None

    def _words(self, name: str) -> list[str]:
        listed = ",".join(self._book.words(language)(f"command-{name}") for language in LANGUAGES)
        return [word.strip() for word in listed.split(",")]
