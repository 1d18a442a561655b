"""A paper's sentences, put together again from the lines that OCR gives."""

import re
from collections.abc import Iterator
from itertools import pairwise

from awas_core.text import fold

_LONGEST_OPENING = 200
_SHORT_OF_THE_MARGIN = 0.6
_WIDEST_PAGE = 80
_NUMBER = r"(?:pasal|butir|fasal|perkara|klausul|article|art\.|clause|section|§) ?\d+\.?"
_ITEM = re.compile(r"(?:\d?\(?(?:\d\d?|[a-z]|[ivx]{2,4})[.)]|\d\d?(?:\.\d\d?)+\.?|[-*•]) ")
_NEW_PART = re.compile(rf"{_ITEM.pattern}|{_NUMBER}|[^,]{{0,25}}:")
_NUMBERING = re.compile(rf"^{_NUMBER}\W*")
_BROKEN_WORD = re.compile(r"(?<=[a-z])-\r?\n(?=[a-z])")
_HEADING = re.compile(r"[\w ]{1,50}")
_FULL_STOP = re.compile(
    r"(?<!\b(?:rp|no|pt|cv|hj|ny|co|mr|ms)\.)(?<!\b(?:bpk|sdr|sdn|art|a\.n)\.)(?<!\bsdri\.)"
    r"(?<!\b\w\.)(?<!^\w\w\.)(?<=[.;]) |(?<=\d\.\d{3}\.) "
)


def sentences_of(text: str) -> Iterator[str]:
    """In lower case. Each item of a list is read after the words that open the list."""
    opening = before = style = ""
    for paragraph in _paragraphs(text):
        item = _ITEM.match(paragraph)
        marker = item[0] if item else ""
        if style != (style := re.sub(r"\d+", "1", re.sub("[a-z]+", "a", marker))):
            opens = item and (before.endswith(":") or _HEADING.fullmatch(before))
            opening = before[-_LONGEST_OPENING:] if opens else ""
        sentences = _FULL_STOP.split(_NUMBERING.sub("", paragraph.removeprefix(marker)))
        yield from (f"{opening} {sentence}".strip() for sentence in sentences if sentence)
        before = sentences[-1]


def _paragraphs(text: str) -> list[str]:
    unbroken = _BROKEN_WORD.sub("", text)
    lines = [" ".join(line.split()) for line in unbroken.splitlines() if line.strip()]
    margin = min(max(map(len, lines), default=0), _WIDEST_PAGE)
    paragraphs: list[str] = []
    for above, line in pairwise(["", *lines]):
        folded = fold(line).text
        is_title = above.isupper() and not line.isupper()
        has_ended = is_title or len(above) < _SHORT_OF_THE_MARGIN * margin or above[-1] in ".;"
        if not above or (has_ended and line[0].isupper()) or _NEW_PART.match(folded):
            paragraphs.append(folded)
        else:
            paragraphs[-1] += f" {folded}"
    return paragraphs
