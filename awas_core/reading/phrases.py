"""The text as a row of phrases: each a lexicon entry, a figure, a link or an unknown word."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from awas_core.case import Span

Concepts = Mapping[str, str]
"""What a phrase can mean, with a value where it has one: `{"place": "KH"}`."""


class Scope(StrEnum):
    ASSERTED = auto()
    ABSENT = auto()
    """The very thing a negation denies: "tanpa *kontrak*". A pattern finds it as `no contract`."""
    DENIED = auto()
    """Further inside a negation: "tidak menahan *paspor*" does not say there is no passport."""
    WARNING = auto()
    PAST = auto()
    ASIDE = auto()
    """A place that is not a workplace: an address, a market, a language, a dish."""


@dataclass(slots=True)
class Phrase:
    words: str
    concepts: Concepts
    start: int
    end: int
    line: int
    sentence: int
    clause: int
    gap: str
    scope: Scope = Scope.ASSERTED
    denied_by: int | None = None
    """For what is absent, the index of the word that says so."""
    borrowed_from: int | None = None
    """The index of the word in a heading that this repeats. It takes up no room in the text."""

    @property
    def is_borrowed(self) -> bool:
        return self.borrowed_from is not None

    def means(self, *concepts: str) -> bool:
        return not self.concepts.keys().isdisjoint(concepts)


def after(phrases: Sequence[Phrase], at: int, most: int) -> Iterator[Phrase]:
    """What follows in the same clause."""
    for phrase in phrases[at + 1 : at + 1 + most]:
        if phrase.clause != phrases[at].clause:
            return
        yield phrase


def before(phrases: Sequence[Phrase], at: int, most: int) -> Iterator[Phrase]:
    """What goes before in the same sentence, the nearest first."""
    for phrase in reversed(phrases[max(0, at - most) : at]):
        if phrase.sentence != phrases[at].sentence:
            return
        yield phrase


def span_of(phrases: Sequence[Phrase], first: int, last: int) -> Span:
    return phrases[first].start, phrases[last].end
