"""Turns proposals into the lines that a case keeps: gated, weighed, redacted and linked."""

import re
from collections.abc import Sequence
from typing import get_args
from urllib.parse import quote

from awas_core.case import DroppedLine, Evidence, VerifiedLine
from awas_core.evidence.gate import Found, Proposal, gate
from awas_core.evidence.pages import Page
from awas_core.evidence.vocabulary import Vocabulary
from awas_core.evidence.weigh import Bearing, weigh
from awas_core.evidence.wording import words
from awas_core.privacy import redact
from awas_core.reading import Lexicon

_REDACTED = re.compile(r"\[[^\[\]]*\]|\S*\w\.[a-z]{2,}\b\S*")
"""A placeholder, or a link, which may have lost its path."""
_EMPHASIS = re.compile(r"\*+|(?<!\w)_+|_+(?!\w)")
_FRAGMENT_WORDS = 5
_MOST_VERIFIED = 6


def sift(
    proposals: Sequence[Proposal],
    pages: Sequence[Page],
    companies: Sequence[str],
    vocabulary: Vocabulary,
    lexicon: Lexicon,
) -> Evidence:
    """The verified lines come the weightiest first."""
    found: list[Found] = []
    dropped: list[DroppedLine] = []
    for proposal in proposals:
        outcome = gate(proposal, pages)
        if isinstance(outcome, DroppedLine):
            dropped.append(outcome)
        elif not any(map(outcome.overlaps, found)):
            found.append(outcome)
    lines = [_line(each, weigh(each.text, companies, vocabulary), lexicon) for each in found]
    lines.sort(key=lambda line: -get_args(Bearing).index(line.bearing))
    return Evidence(verified=tuple(lines[:_MOST_VERIFIED]), dropped=tuple(dropped))


def intact_parts(sentence: str) -> list[str]:
    """The stretches of a redacted sentence that still stand as on the page."""
    return [part.strip() for part in _REDACTED.split(sentence) if words(part)]


def _line(found: Found, bearing: Bearing, lexicon: Lexicon) -> VerifiedLine:
    page = found.page
    sentence = redact(" ".join(_EMPHASIS.sub("", found.text).split()), lexicon)
    return VerifiedLine(
        url=page.url,
        title=redact(page.title, lexicon),
        sentence=sentence,
        offset=found.offset,
        page_sha256=page.sha256,
        link=_link(page.url, sentence),
        bearing=bearing,
    )


def _link(url: str, sentence: str) -> str:
    """Made from the redacted sentence, or the link would carry the names that it lost."""
    run = max(intact_parts(sentence), key=len, default="").split()
    is_long = len(run) > 2 * _FRAGMENT_WORDS
    ends = (run[:_FRAGMENT_WORDS], run[-_FRAGMENT_WORDS:]) if is_long else (run,)
    terms = (quote(" ".join(end), safe="").replace("-", "%2D") for end in ends)
    return f"{url.partition('#')[0]}#:~:text={','.join(terms)}"
