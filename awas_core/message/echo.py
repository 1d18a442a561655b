"""Knows our own replies when they come back, forwarded or pasted."""

import re
from collections.abc import Iterator
from functools import lru_cache

from fluent.syntax.ast import Attribute, TextElement
from fluent.syntax.visitor import Visitor

from awas_core.reading import read
from awas_core.rulebook import Rulebook
from awas_core.text import fold

_FEWEST_WORDS = 4
_FEWEST_PHRASES = 2
_OURS = "\0"
_WORD = re.compile(r"[a-z]+")
_PHRASE_END = re.compile(r"[.?!:]\s|\n")
_AROUND_OURS = re.compile(
    rf"""
      ^\W*\d+\.\ [^\n"]{{1,60}}\n (?= "[^"\n]+":\ {_OURS} )   # a title in /why
    | "[^"\n]{{1,200}}": (?= \ {_OURS} )                      # the ad's words, then our reason
    | (?<={_OURS}) [^\n"]{{0,30}}:\ "[^"\n]+"                 # our lead-in, then a page's words
    | (?<=:\ ) https?://\S+                                   # a source
    """,
    re.VERBOSE | re.MULTILINE,
)

Phrase = tuple[str, ...]


def is_own_reply(text: str, book: Rulebook) -> bool:
    """True if we wrote it, and whatever has been added is no offer and no call for help.

    A heading proves nothing, since a recruiter can paste one onto an ad.
    """
    folded = fold(text).text
    spans = list(_our_phrases(folded, book))
    if len(spans) < _FEWEST_PHRASES:
        return False
    edges = [0, *(edge for span in spans for edge in span), len(folded)]
    rest = _OURS.join(folded[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    added = read(_AROUND_OURS.sub("", rest).replace(_OURS, "\n"), book.lexicon)
    return not (added.is_offer or added.needs)


def _our_phrases(folded: str, book: Rulebook) -> Iterator[tuple[int, int]]:
    phrases = _phrases_by_opening(book)
    matches = list(_WORD.finditer(folded))
    words = tuple(match[0] for match in matches)
    at = 0
    while at < len(words):
        candidates = phrases.get(words[at : at + _FEWEST_WORDS], ())
        length = max((len(p) for p in candidates if words[at : at + len(p)] == p), default=0)
        if length:
            yield matches[at].start(), matches[at + length - 1].end()
        at += length or 1


@lru_cache(maxsize=4)
def _phrases_by_opening(book: Rulebook) -> dict[Phrase, set[Phrase]]:
    collector = _Phrases()
    for words in book.locales.values():
        for path, resource in words.resources.items():
            if path.stem != "web":  # It holds sample ads.
                collector.visit(resource)
    return collector.by_opening


class _Phrases(Visitor):
    """Gathers each stretch of fixed wording that is too long to turn up by chance."""

    def __init__(self) -> None:
        self.by_opening: dict[Phrase, set[Phrase]] = {}

    def visit_Attribute(self, node: Attribute) -> None:
        if node.id.name != "name":  # A rule's title is what an ad might say.
            self.generic_visit(node)

    def visit_TextElement(self, node: TextElement) -> None:
        for piece in _PHRASE_END.split(fold(node.value).text):
            if len(phrase := tuple(_WORD.findall(piece))) >= _FEWEST_WORDS:
                self.by_opening.setdefault(phrase[:_FEWEST_WORDS], set()).add(phrase)
