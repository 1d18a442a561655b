"""A search result as the gate sees it: separate chunks of one page, each of whole sentences."""

import re
from hashlib import sha256

from awas_core.case import Frozen
from awas_core.evidence.sentences import covering, sentences
from awas_core.evidence.wording import Wording, unescape, words

_CHUNK = re.compile(r"(?:(?!\[\.\.\.\]).)+", re.DOTALL)
_LONGEST_EXCERPTS = 10_000
_LONGEST_PAGE = 100_000
_LONGEST_TITLE = 200
_LONGEST_SENTENCE = 500


class Chunk(Frozen):
    text: str
    offset: int


class Page(Frozen):
    url: str
    title: str
    sha256: str
    """Of the text that the offsets count in: the whole page if we have it, else its excerpts."""
    chunks: tuple[Chunk, ...]


def page_of(url: str, title: str, excerpts: str, whole: str = "") -> Page:
    """`excerpts` are the passages that the search chose, joined by `[...]`."""
    text, whole = (
        unescape(excerpts[:_LONGEST_EXCERPTS] or whole[:_LONGEST_EXCERPTS]),
        unescape(whole),
    )
    chunks = [Chunk(text=m[0], offset=m.start()) for m in _CHUNK.finditer(text) if words(m[0])]
    page = Wording(whole[:_LONGEST_PAGE])
    completed = [_completed(chunk, page) for chunk in chunks]
    if all(completed):
        text, chunks = whole, list(dict.fromkeys(filter(None, completed)))
    return Page(
        url=url,
        title=" ".join(unescape(title).split())[:_LONGEST_TITLE],
        sha256=sha256(text.encode()).hexdigest(),
        chunks=tuple(chunks),
    )


def _completed(chunk: Chunk, page: Wording) -> Chunk | None:
    """The search cuts its passages anywhere, even just after "it is not true that"."""
    if not (found := next(page.find(words(chunk.text)), None)):
        return None
    start, end = page.span(*found)
    base = max(0, start - _LONGEST_SENTENCE)
    around = page.text[base : end + _LONGEST_SENTENCE]
    if not (whole := covering(sentences(around), (start - base, end - base))):
        return None
    return Chunk(text=around[whole[0][0] : whole[-1][1]], offset=base + whole[0][0])
