"""Splits a page into whole sentences, since half of one can say the opposite."""

import re
from collections.abc import Sequence

from awas_core.case import Span
from awas_core.text import Token, tokenize

_UP_TO_A_SPACE = re.compile(r"[^\s\w]*")
_ONE_LINE_BREAK = re.compile(r"[^.!?\n]*\n[^\n]*")
_CLOSED_QUOTATION = re.compile(r"[!?][\"')]+,? +")
# Prose is wrapped at a margin. A heading or a menu item stops well short of it.
_WRAPPED_LINE = 60


def sentences(text: str) -> list[Span]:
    spans: list[Span] = []
    previous = None
    for token in tokenize(text):
        if previous and (token.sentence == previous.sentence or _carries_on(text, previous, token)):
            spans[-1] = spans[-1][0], token.end
        else:
            spans.append((token.start, token.end))
        previous = token
    return [_with_punctuation(text, *span) for span in spans]


def covering(spans: Sequence[Span], stretch: Span) -> list[Span]:
    """The sentences that a stretch of the text touches."""
    return [span for span in spans if span[0] < stretch[1] and stretch[0] < span[1]]


def _carries_on(text: str, previous: Token, token: Token) -> bool:
    starts_small = text[token.start].islower()
    if _ONE_LINE_BREAK.fullmatch(token.gap):
        length = previous.end - text.rfind("\n", 0, previous.end)
        is_wrapped = length > _WRAPPED_LINE and text[previous.start].islower()
        return starts_small or is_wrapped or "," in token.gap
    is_abbreviation = token.gap == ". " and text[previous.start].isupper()
    return starts_small and (is_abbreviation or bool(_CLOSED_QUOTATION.fullmatch(token.gap)))


def _with_punctuation(text: str, start: int, end: int) -> Span:
    before = _UP_TO_A_SPACE.match(text[max(0, start - 4) : start][::-1])
    after = _UP_TO_A_SPACE.match(text, end)
    assert before and after
    return start - before.end(), after.end()
