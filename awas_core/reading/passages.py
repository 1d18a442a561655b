"""The words round a match, on which the classifier gives its second opinion."""

from collections.abc import Sequence
from typing import NamedTuple

from awas_core.case import Span
from awas_core.reading.phrases import Phrase

_REACH = 8
_FEWEST_WORDS = 4


class SecondOpinion(NamedTuple):
    """How likely each is to come from a fraudulent offer."""

    passage: float
    whole: float


def passages_around(text: str, phrases: Sequence[Phrase], span: Span) -> set[str]:
    """With the neighbouring words, and without those of other sentences, which may be dull."""
    start, end = span
    sentences = {p.sentence for p in phrases if start <= p.start < p.end <= end}
    own = [p for p in phrases if p.sentence in sentences and not p.is_borrowed]
    passages = {_within(text, span, (0, len(text)))}
    if len(own) >= _FEWEST_WORDS:
        passages.add(_within(text, span, (own[0].start, own[-1].end)))
    return passages


def _within(text: str, span: Span, bounds: Span) -> str:
    """Counted in words, so that it is the same however the lines are broken."""
    (start, end), (first, last) = span, bounds
    lead, rest = text[first:start].split()[-_REACH:], text[end:last].split()[:_REACH]
    return " ".join([*lead, text[start:end], *rest])
