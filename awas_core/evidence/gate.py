"""Lets a proposed line through only if a returned page really says it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from awas_core.case import DroppedLine, Frozen, Span
from awas_core.evidence.pages import Chunk, Page
from awas_core.evidence.sentences import covering, sentences
from awas_core.evidence.wording import Wording, count_words, unescape, url_key, words
from awas_core.text import fold

FEWEST_WORDS = 6
_MOST_SENTENCES_ELIDED = 2
_ELLIPSIS = re.compile(r"\.(?: ?\.){2,}")


class Proposal(Frozen):
    url: str
    quote: str


class Found(NamedTuple):
    """The page's own whole sentences around a quote, not yet redacted."""

    page: Page
    text: str
    offset: int

    def overlaps(self, other: "Found") -> bool:
        is_same_page = url_key(self.page.url) == url_key(other.page.url)
        return is_same_page and (self.text in other.text or other.text in self.text)


def gate(proposal: Proposal, returned: Sequence[Page]) -> Found | DroppedLine:
    # Two searches may each return the same page, with different chunks.
    pages = [page for page in returned if url_key(page.url) == url_key(proposal.url)]
    if not pages:
        # The address is then the model's own invention, and must not become a link.
        return DroppedLine(url=None, reason="url_not_returned")
    url, quote = pages[0].url, unescape(proposal.quote)
    if count_words(quote) < FEWEST_WORDS:
        return DroppedLine(url=url, reason="too_short")

    whole = words(quote)
    parts = list(filter(None, map(words, _ELLIPSIS.split(fold(quote).text))))
    chunks = [(page, chunk, Wording(chunk.text)) for page in pages for chunk in page.chunks]
    for page, chunk, wording in chunks:
        if span := _sentences_with(whole, parts, wording):
            return _found(page, chunk, span)

    wordings = [wording for _, _, wording in chunks]
    joined = Wording(" ".join(wording.text for wording in wordings))
    if _holds(joined, parts) and not any(_holds(wording, parts) for wording in wordings):
        return DroppedLine(url=url, reason="spans_chunks")
    runs = [whole[at : at + FEWEST_WORDS] for at in range(len(whole) - FEWEST_WORDS + 1)]
    if any(_holds(wording, [run]) for run in runs for wording in wordings):
        return DroppedLine(url=url, reason="paraphrased")
    return DroppedLine(url=url, reason="not_in_page")


def _sentences_with(whole: list[str], parts: list[list[str]], chunk: Wording) -> list[Span]:
    spans = sentences(chunk.text)
    for stretch in chunk.find(whole):
        return covering(spans, chunk.span(*stretch))
    for stretch in chunk.find_in_order(parts):
        if len(touched := covering(spans, chunk.span(*stretch))) <= _MOST_SENTENCES_ELIDED:
            return touched
    return []


def _found(page: Page, chunk: Chunk, spans: Sequence[Span]) -> Found:
    start, end = spans[0][0], spans[-1][1]
    return Found(page, chunk.text[start:end], chunk.offset + start)


def _holds(wording: Wording, parts: Sequence[Sequence[str]]) -> bool:
    return any(wording.find_in_order(parts))
