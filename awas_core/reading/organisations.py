"""Finds the names of companies and other employers, whatever their letter case."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from awas_core.case import Span
from awas_core.reading.marks import Stretch
from awas_core.reading.phrases import Phrase, after, before, span_of

_LONGEST_NAME = 5


@dataclass(frozen=True, slots=True)
class Organisation:
    stretch: Stretch
    span: Span
    kind: Literal["company", "training_centre", "foreign_company", "business"]
    """A `company` may be a placement agency. A `business` has no legal form: "Toko Makmur"."""


def find_organisations(phrases: Sequence[Phrase]) -> Iterator[Organisation]:
    done = -1
    for at, phrase in enumerate(phrases):
        if at <= done or not phrase.concepts or phrase.is_borrowed:
            continue
        ahead = back = 0
        kind: Literal["company", "training_centre", "foreign_company", "business"] = "business"
        if phrase.means("agency"):
            kind = "company"
        elif phrase.means("legal_form", "training_centre"):
            kind = "training_centre" if phrase.means("training_centre") else "company"
            if _is_a_cv(phrases, at) or not (
                ahead := _name_length(after(phrases, at, _LONGEST_NAME))
            ):
                continue
        elif phrase.means("foreign_legal_form"):
            kind = "foreign_company"
            if not (back := _name_length(_leading(phrases, at, done))):
                continue
        elif phrase.means("business"):
            ahead = _own_words(after(phrases, at, _LONGEST_NAME))
            back = 0 if ahead else _own_words(_leading(phrases, at, done))
            if not ahead and back < 2:
                continue
        else:
            continue
        done = at + ahead
        yield Organisation((at - back, done), span_of(phrases, at - back, done), kind)


def _is_a_cv(phrases: Sequence[Phrase], at: int) -> bool:
    return phrases[at].means("papers") and any(
        p.means("send", "and", "papers") for p in before(phrases, at, 1)
    )


def _leading(phrases: Sequence[Phrase], at: int, done: int) -> Iterator[Phrase]:
    for phrase in before(phrases, at, min(_LONGEST_NAME, at - done - 1)):
        if phrase.clause != phrases[at].clause:
            return
        yield phrase
        if ":" in phrase.gap:
            return


def _name_length(following: Iterable[Phrase]) -> int:
    """A name runs up to the first word that belongs to the ad around it."""
    length = 0
    for phrase in following:
        if phrase.means("agency"):
            return length + 1
        if phrase.is_borrowed or (length and ":" in phrase.gap):
            break
        is_namelike = phrase.means("name_word", "person_name", "business", "big_name") or (
            phrase.means("place") and (not length or phrase.concepts["place"] == "ID")
        )
        if phrase.concepts and not is_namelike:
            break
        length += 1
    return length


def _own_words(neighbours: Iterable[Phrase]) -> int:
    """How many words in a row the lexicon has no use for, and so are likely a name."""
    own = takewhile(lambda p: not p.concepts or p.means("name_word", "person_name"), neighbours)
    return len(list(own))
