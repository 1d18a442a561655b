"""Which command some words name, and with what argument. Every language works in every chat."""

import re
from typing import NamedTuple, get_args

from awas_core.rulebook import Rulebook
from awas_core.text import fold
from awas_core.triage import (
    Context,
    Question,
    Sort,
    Talk,
    Triaged,
    on_its_own,
    triage,
)
from awas_core.words import LANGUAGES
from bot.inbox.jobs import UNCLEAR, CommandName
from bot.store.cases import CODE, code_in

_CHOICES = {"mode": ("all", "warnings", "asked"), "language": LANGUAGES, "erase": ("all", "mine")}
_FIRST_WORD = re.compile(r"[\s*_\"'“]*([^\W\d_]+)[*_]*([.,:!?]*)(?:[\W_]*$|[\s\"'”]+)")
_CALL_LENGTH = 30
_WORDS_BESIDE_A_CODE = 20
_MOST_OF_A_CODE = 12
# Alone after "kenapa", each of these is a try at a code and no word.
_NO_WORD = re.compile(r"[a-z]\w{15,}|[^\W\d_aeiou]{6,}|[a-z]+\d\w*\d[a-z]*", re.IGNORECASE)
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


def _code_and_rest(text: str) -> tuple[str, str]:
    if len(code := code_in(text)) < _MOST_OF_A_CODE:
        return "", text
    return code, re.sub(re.escape(code), "", text, flags=re.IGNORECASE).strip()


class CommandWords:
    def __init__(self, book: Rulebook) -> None:
        self._book = book
        self._names: dict[str, CommandName] = {
            word: name for name in get_args(CommandName) for word in self._words(name)
        }
        calls = "|".join(r"\W+".join(map(re.escape, c.split())) for c in self._words("call"))
        self._call = re.compile(rf"\W*(?:{calls})\b[\s,.:!]*", re.IGNORECASE)
        self._choices = {
            name: {word: choice for choice in choices for word in self._words(f"{name}.{choice}")}
            for name, choices in _CHOICES.items()
        }

    def called(self, text: str) -> Typed | None:
        """Our name is also the word for "beware", so it takes a request to go with it."""
        found = self._call.match(text[:_CALL_LENGTH])
        return Typed("check", text[found.end() :]) if found else None

    def slashed(self, word: str, rest: str) -> Typed | None:
        if not (name := self._names.get(word)):
            return None
        page = 0
        if name in ("why", "contacts") and (numbered := _PAGE.search(rest)):
            page, rest = int(numbered[1]) - 1, rest[: numbered.start()]
        choice = self._choices.get(name, {}).get(" ".join(re.findall(r"\w+", fold(rest).text)), "")
        code = code_in(rest) if name in ("why", "erase") else ""
        if name == "why" and not code and _NO_WORD.fullmatch(alone := rest.strip(" .?!\"'*")):
            code = alone.upper()[: 2 * _MOST_OF_A_CODE]
        if name == "report":
            code, rest = _code_and_rest(rest)
        return Typed(name, rest, choice or code, page)

    def plain(self, text: str) -> Typed | None:
        if code := CODE.fullmatch(text.strip()):
            return Typed("why", argument=code[0].upper(), is_plain=True)
        found = _FIRST_WORD.match(text)
        typed = found and self.slashed(found[1].lower(), text[found.end() :].strip())
        return typed._replace(is_plain=True, is_set_off=bool(found[2])) if found and typed else None

    def beside_a_code(self, text: str, triaged: Triaged) -> Typed | None:
        """A sentence that names a case is about that one, and never about the chat's own."""
        code, rest = _code_and_rest(text)
        if code:  # Its random letters would sway the classifier.
            triaged = triage(rest, Context(addressed=True, has_case=True), self._book)
        heard = on_its_own(triaged)
        if not isinstance(heard, Talk | Question) or len(text.split()) > _WORDS_BESIDE_A_CODE:
            return None
        if isinstance(heard, Question) and heard.topic == "agency-complaint":
            return None  # Its answer looks the code up too.
        if heard == Talk(Sort.ERASE) and (meant := code_in(text)):
            return Typed("erase", argument=meant, is_plain=True)
        if not code or ("/" in text and "/case/" not in text):  # Other links have codes too.
            return None
        if any(word in text.lower() for word in self._words("erase")):
            return Typed("erase", argument=UNCLEAR, is_plain=True)
        return Typed(
            "report" if heard == Talk(Sort.OBJECTION) else "why", rest, code, is_plain=True
        )

    def _words(self, name: str) -> list[str]:
        listed = ",".join(self._book.words(language)(f"command-{name}") for language in LANGUAGES)
        return [word.strip() for word in listed.split(",")]
