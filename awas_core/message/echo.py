"""Knows our own replies when they come back, forwarded or pasted."""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from functools import lru_cache

from fluent.syntax.ast import Attribute, TextElement
from fluent.syntax.visitor import Visitor

from awas_core.message.figures import amount
from awas_core.message.labels import day, source_label
from awas_core.reading import read
from awas_core.rulebook import Rulebook
from awas_core.text import fold
from awas_core.triage.hearing import plea_in

_FEWEST_WORDS = 4
_FEWEST_PHRASES = 2
_OURS = "\0"
_WORD = re.compile(r"[a-z]+")
_PHRASE_END = re.compile(r"[.?!:]\s|\n|https://\S+")
_QUOTES = r'"[^"]{1,200}"(?:\s(?:…|\.{3})\s"[^"]{1,200}"){0,2}'
_NAMED = r'(?:\s(?:\w+\s){0,4}"[^"]{1,50}"){0,2}[^."\n]{0,40}\.'
_CITED = re.compile(
    rf"""
      ^\W{{0,3}}\d\d?\.\ [^\n"]{{1,70}}\n (?= {_QUOTES}:\ {_OURS} )  # a title in /why
    | {_QUOTES}: (?= \s{_OURS} )                             # the ad's words, then our reason
    | (?<={_OURS}:\ ) "[^"]+" (?= \s+ (?:\w+:\ |https?:) )   # a page's words, then its address
    | (?<=\d{{4}}:\ ) "[^"\n]+"                              # a source's words, after their date
    | \b(?:pt|cv|lpk)\b [^\n{_OURS}]{{1,45}} (?= {_OURS} )   # a name that we looked up
    | (?<=\s) https?://\S+
    """,
    re.VERBOSE | re.MULTILINE,
)

Phrase = tuple[str, ...]


def is_own_reply(text: str, book: Rulebook) -> bool:
    """True if we wrote it, and whatever has been added is no offer and no call for help.

    A heading proves nothing, since a recruiter can paste one onto an ad.
    """
    ours = _wording(book)
    pieces = list(ours.between_phrases(ours.subject.sub("", fold(text).text, count=1)))
    if len(pieces) <= _FEWEST_PHRASES:
        return False
    lines = _CITED.sub("", _OURS.join(pieces)).replace(_OURS, "\n").splitlines()
    added = [line for line in lines if not ours.labels.issuperset(_WORD.findall(line))]
    offer = read("\n".join(added), book.lexicon)
    return not (offer.is_offer or plea_in(offer, book.lexicon))


class _Wording(Visitor):
    """Our fixed text: phrases too long to turn up by chance, and the words of shorter labels."""

    def __init__(self, subject_openings: Iterable[str]) -> None:
        openings = "|".join(re.escape(fold(opening).text) for opening in subject_openings)
        self.subject = re.compile(f"(?:{openings}){_NAMED}")
        """The line that names the offer."""
        self.phrases: dict[Phrase, set[Phrase]] = {}
        self.labels: set[str] = set()

    def visit_Attribute(self, node: Attribute) -> None:
        if node.id.name != "name":  # A rule's title is what an ad might say.
            self.generic_visit(node)

    def visit_TextElement(self, node: TextElement) -> None:
        for piece in _PHRASE_END.split(fold(node.value).text):
            if len(words := tuple(_WORD.findall(piece))) >= _FEWEST_WORDS:
                self.phrases.setdefault(words[:_FEWEST_WORDS], set()).add(words)
            else:
                self.labels.update(words)

    def between_phrases(self, folded: str) -> Iterator[str]:
        matches = list(_WORD.finditer(folded))
        words = tuple(match[0] for match in matches)
        at = done = 0
        while at < len(words):
            candidates = self.phrases.get(words[at : at + _FEWEST_WORDS], ())
            length = max((len(p) for p in candidates if words[at : at + len(p)] == p), default=0)
            if length:
                yield folded[done : matches[at].start()]
                done = matches[at + length - 1].end()
            at += length or 1
        yield folded[done:]


@lru_cache(maxsize=4)
def _wording(book: Rulebook) -> _Wording:
    wording = _Wording(words("about") for words in book.locales.values())
    labels = [f"{contact.name} {contact.email or ''}" for contact in book.contacts]
    labels += (f"PT {name}" for name in book.register.names)
    for words in book.locales.values():
        labels += (source_label(source, words) for source in book.sources.values())
        labels += (amount(figure, words) for figure in book.guide.figures)
        labels += (day(date(2000, month, 1), words) for month in range(1, 13))
        for path, resource in words.resources.items():
            if not path.stem.startswith(("web", "desk")):  # No chat gets these, sample ads and all.
                wording.visit(resource)
    wording.labels.update(_WORD.findall(fold(" ".join(labels)).text))
    return wording
