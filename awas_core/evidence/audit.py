"""Looks again for what a case quoted and what a rule cites."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple

from awas_core.case import Span, VerifiedLine
from awas_core.evidence.fetch import Fetched, NotCheckable, fetch_all
from awas_core.evidence.lines import intact_parts
from awas_core.evidence.sentences import covering, sentences
from awas_core.evidence.wording import Wording, unescape, words
from awas_core.rulebook import CitedSource

_MOST_LETTERS_REDACTED = 100
_LONGEST_PASSAGE = 900
_LONGEST_CONTEXT = 250


class Audit(NamedTuple):
    status: Literal["present", "changed", "not checkable"]
    detail: str
    """The page's words if present, else the reason."""


async def audit_lines(lines: Sequence[VerifiedLine]) -> list[Audit]:
    pages = await fetch_all(line.url for line in lines)
    missing = "the page no longer has this sentence"
    return [_audit(pages[line.url], partial(_line, line.sentence), missing) for line in lines]


async def audit_sources(sources: Sequence[CitedSource]) -> list[Audit]:
    pages = await fetch_all(source.url for source in sources if source.key_terms)
    return [
        _audit(
            pages[source.url] if source.key_terms else NotCheckable("it has no key terms"),
            partial(_passage, source.key_terms),
            f"no passage has all of: {', '.join(source.key_terms)}",
        )
        for source in sources
    ]


def _audit(page: Fetched | NotCheckable, find: Callable[[str], str | None], missing: str) -> Audit:
    if isinstance(page, NotCheckable):
        return Audit("not checkable", str(page))
    if found := find(" ".join(unescape(page.text).split())):
        return Audit("present", found)
    if page.may_be_a_shell:
        return Audit("not checkable", "script-only, or a check for robots")
    return Audit("changed", missing)


def _line(sentence: str, text: str) -> str | None:
    """Where the sentence has a placeholder, the page may have any few words."""
    parts = [_however_spaced(part) for part in intact_parts(sentence)]
    pattern = re.compile(rf".{{0,{_MOST_LETTERS_REDACTED}}}?".join(parts))
    return sentence if parts and Wording(text).matches(pattern) else None


def _however_spaced(phrase: str) -> str:
    """Markup can split a word, or join two that the page shows apart."""
    return " ?".join(map(re.escape, "".join(words(phrase))))


def _passage(terms: Sequence[str], text: str) -> str | None:
    """The shortest stretch with every term, as whole sentences unless they are very long."""
    page = Wording(text)
    places = sorted(
        (page.span(*found), term)
        for term in terms
        # A term may take a suffix: "gaji" is in "gajinya".
        for found in page.matches(re.compile(rf" {_however_spaced(term)}\S*"))
    )
    latest: dict[str, Span] = {}
    stretches = []
    for span, term in places:
        latest[term] = span
        if latest.keys() == set(terms):
            stretches.append(
                (min(s for s, _ in latest.values()), max(e for _, e in latest.values()))
            )
    start, end = min(stretches, key=lambda s: s[1] - s[0], default=(0, _LONGEST_PASSAGE + 1))
    if end - start > _LONGEST_PASSAGE:
        return None
    base = max(0, start - _LONGEST_CONTEXT)
    around = text[base : end + _LONGEST_CONTEXT]
    whole = covering(sentences(around), (start - base, end - base))
    first, last = base + whole[0][0], base + whole[-1][1]
    opening = f"… {text[start:end]}" if base and first <= base + 1 else text[first:end]
    is_cut = len(text) > base + len(around) <= last + 1
    return f"{opening} …" if is_cut else opening + text[end:last]
