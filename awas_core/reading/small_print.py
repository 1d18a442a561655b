"""Finds where an offer ends and its small print begins.

An office address, a list of benefits or a page of disclaimers makes any text look respectable, and
costs a recruiter nothing to paste.
"""

import re

from awas_core.reading.offer import Offer

_BLANK_LINE = re.compile(r"\n\s*\n")
_TERMS_OF_THE_OFFER = ("wage_sum", "fee_sum", "headcount", "foreign_place")
_SHORTEST_PARAGRAPH = 12


def without_small_print(offer: Offer) -> str | None:
    """The text before the small print, or None if there is none."""
    phrases = offer.phrases
    terms_end = max((last for _, last in offer.marks.of_any(_TERMS_OF_THE_OFFER)), default=0)
    rest = range(terms_end + 1, len(phrases))
    paragraphs = [at for at in rest if "\n" in (gap := phrases[at].gap) and _BLANK_LINE.search(gap)]
    formula = next((at for at in rest if "small_print" in phrases[at].concepts), None)
    if formula is not None:
        sentences = [at for at in rest if phrases[at].sentence != phrases[at - 1].sentence]
        starts = [at for at in paragraphs if at <= formula] or [
            at for at in sentences if at <= formula
        ]
    else:
        # With no stock phrase, it is a last paragraph of prose that gives nobody to write to.
        starts = [
            at
            for at in paragraphs[-1:]
            if len(phrases) - at >= _SHORTEST_PARAGRAPH
            and not any(phrase.means("contact", "role") for phrase in phrases[at:])
        ]
    return offer.text[: phrases[starts[-1]].start].rstrip() if starts else None
