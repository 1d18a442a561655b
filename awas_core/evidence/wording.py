"""The form in which quotes, pages and addresses are compared. `docs/evidence.md` specifies it."""

import html
import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from urllib.parse import unquote

from awas_core.case import Span
from awas_core.text import fold

_BACKSLASH = re.compile(r"\\(u[0-9a-fA-F]{4}|[nrt]|[!-/:-@\[-`{-~])")
_CONTROLS = {"n": "\n", "r": "\r", "t": "\t"}
_MARKDOWN_LINK = re.compile(r"!?\[([^\[\]\n]{0,300})\]\((?:https?:|/|#)[^()\s]{0,900}\)")
_WORD = re.compile(r"(?:[^\W_]|(?<=\d)[.,](?=\d))+")
_AROUND_A_URL = " \t\r\n\"'`<>()[].,;:!?/"
_URL_START = re.compile(r"^(?:https?://)?(?:www\.)?([^/:?]*)(?::(?:80|443)\b)?")
_TRACKING = re.compile(r"(?<=[?&])(?:utm_\w+|fbclid|gclid)=[^&]*&?")
_DEEPEST_ESCAPE = 3


def unescape(text: str) -> str:
    """Undo HTML entities, backslash escapes and Markdown links."""
    for _ in range(_DEEPEST_ESCAPE):
        text = _BACKSLASH.sub(_unescaped, html.unescape(text))
    # An emoji is escaped as two halves; half of one cannot be stored.
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return _MARKDOWN_LINK.sub(r"\1", text)


def _unescaped(escape: re.Match[str]) -> str:
    body = escape[1]
    return chr(int(body[1:], 16)) if len(body) > 1 else _CONTROLS.get(body, body)


def words(text: str) -> list[str]:
    return _WORD.findall(fold(text).text)


def count_words(text: str) -> int:
    """As a reader counts: "anak-anak" is one word."""
    return sum(1 for piece in fold(text).text.split() if _WORD.search(piece))


def url_key(url: str) -> str:
    """The same for every way of writing one address."""
    address = fold(unquote(unescape(url).partition("#")[0])).text.strip(_AROUND_A_URL)
    address = _TRACKING.sub("", _URL_START.sub(r"\1", address))
    return address.replace("/?", "?").rstrip("/?&")


class Wording:
    """A text as its folded words, each of which knows where it came from."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._folded = fold(text)
        matches = list(_WORD.finditer(self._folded.text))
        self.words = [match[0] for match in matches]
        self._spans = [match.span() for match in matches]
        self._line = f" {' '.join(self.words)} "
        self._starts = [space.start() for space in re.finditer(" ", self._line)]

    def span(self, start: int, end: int) -> Span:
        """Where `words[start:end]` lie in the text."""
        return self._folded.span(self._spans[start][0], self._spans[end - 1][1])

    def written(self, at: int) -> str:
        return self.text[slice(*self.span(at, at + 1))]

    def gap(self, at: int) -> str:
        """The spacing and punctuation before a word."""
        return self._folded.text[self._spans[at - 1][1] if at else 0 : self._spans[at][0]]

    def find(self, wanted: Sequence[str], start: int = 0) -> Iterator[Span]:
        """The word ranges, from word `start` on, at which these words stand in a row."""
        needle = f" {' '.join(wanted)} "
        at = self._starts[start] - 1
        while wanted and (at := self._line.find(needle, at + 1)) >= 0:
            first = bisect_left(self._starts, at)
            yield first, first + len(wanted)

    def find_in_order(self, parts: Sequence[Sequence[str]]) -> Iterator[Span]:
        """For each place of the first part, the shortest word range that holds all in order."""
        for start, end in self.find(parts[0]):
            for part in parts[1:]:
                if not (following := next(self.find(part, end), None)):
                    return
                end = following[1]
            yield start, end

    def matches(self, phrases: re.Pattern[str]) -> list[Span]:
        """The word ranges that a list of phrases from the vocabulary matches."""
        return [
            (bisect_left(self._starts, match.start()), bisect_left(self._starts, match.end()))
            for match in phrases.finditer(self._line)
        ]
