"""Picks the ad's words that show a finding: the match, its denial, and what it depends on."""

from collections.abc import Sequence
from itertools import takewhile

from awas_core.case import Span
from awas_core.reading import Offer
from awas_core.reading.marks import Stretch
from awas_core.reading.patterns import Pattern, distance
from awas_core.reading.phrases import Phrase, after, before, span_of

_SHORT = 60
_LONGEST_EXCERPT = 240
_CLAUSE = 20


def excerpt(offer: Offer, pattern: Pattern, stretch: Stretch) -> tuple[Span, tuple[str, ...]]:
    """The span to cite and, where that is too long to quote whole, the pieces that matter."""
    phrases = offer.phrases
    parts = [stretch, *_condition(offer, pattern, stretch)]
    parts = sorted(_with_denial(phrases, part) for part in parts)
    whole = parts[0][0], max(last for _, last in parts)
    start, end = span = _rounded(phrases, whole, _SHORT)
    is_one_piece = len(parts) == 1 or distance(*parts) < 1
    if end - start <= _SHORT and (is_one_piece or "\n" not in offer.text[start:end]):
        return span, ()
    if is_one_piece:
        parts = _ends(offer, pattern, whole)
    pieces = (_rounded(phrases, part, _SHORT * 2 // 3) for part in parts)
    quotes = tuple(dict.fromkeys(offer.text[slice(*piece)] for piece in pieces))
    if end - start > _LONGEST_EXCERPT:
        span = _rounded(phrases, _with_denial(phrases, stretch), _SHORT)
    return span, tuple(filter(None, quotes))


def _condition(offer: Offer, pattern: Pattern, stretch: Stretch) -> list[Stretch]:
    """The first thing `given`, such as the country that makes household work unlawful."""
    marks = (mark for choice in pattern.given[:1] for mark in offer.marks.of_any(choice))
    return sorted(marks, key=lambda mark: (distance(stretch, mark), mark))[:1]


def _with_denial(phrases: Sequence[Phrase], stretch: Stretch) -> Stretch:
    """So that "Ada kontrak? Tidak" keeps its answer, and an item its heading."""
    first, last = stretch
    reach = [first, last]
    for at in range(first, last + 1):
        if (negator := phrases[at].denied_by) is not None:
            rest = takewhile(lambda p: p.means("refusing"), after(phrases, negator, 1))
            reach += negator, negator + len(list(rest))
    lenders = [phrases[at].borrowed_from for at in range(min(reach), max(reach) + 1)]
    reach += (at for at in lenders if at is not None)
    return min(reach), max(reach)


def _ends(offer: Offer, pattern: Pattern, whole: Stretch) -> list[Stretch]:
    """A long match is shown by the words that the pattern names, without those between."""
    named = {
        _with_denial(offer.phrases, mark)
        for choice in (*pattern.parts, *pattern.given[:1])
        for mark in offer.marks.of_any(choice)
        if whole[0] <= mark[0] and mark[1] <= whole[1]
    }
    groups: list[Stretch] = []
    for first, last in sorted(named):
        if groups and first - groups[-1][1] <= 3:
            groups[-1] = groups[-1][0], max(last, groups[-1][1])
        else:
            groups.append((first, last))
    return groups or [whole]


def _rounded(phrases: Sequence[Phrase], stretch: Stretch, most: int) -> Span:
    """The whole clause if it is short, else the words and their nearest neighbours."""
    first, last = stretch
    lead = [p for p in before(phrases, first, _CLAUSE) if p.clause == phrases[first].clause]
    rest = list(after(phrases, last, _CLAUSE))
    for reach in (_CLAUSE, 2, 1):
        # Never end on the "Rp 6" of "Rp 6 juta".
        tail = len(rest[:reach]) + len(list(takewhile(_is_part_of_a_sum, rest[reach:])))
        start, end = span_of(phrases, first - len(lead[:reach]), last + tail)
        if 0 < end - start <= most:
            return start, end
    return span_of(phrases, first, last)


def _is_part_of_a_sum(phrase: Phrase) -> bool:
    return phrase.means("figure", "scale", "currency")
