"""The words round a match, on which the classifier gives its second opinion."""

from typing import NamedTuple

from awas_core.case import Span

_REACH = 8


class SecondOpinion(NamedTuple):
    """How likely each is to come from a fraudulent offer."""

    passage: float
    whole: float


def passage_around(text: str, span: Span) -> str:
    """Counted in words, so that it is the same however the lines are broken."""
    start, end = span
    lead, rest = text[:start].split()[-_REACH:], text[end:].split()[:_REACH]
    return " ".join([*lead, text[start:end], *rest])
