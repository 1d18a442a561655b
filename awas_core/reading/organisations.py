"""Finds the names of companies and other employers, whatever their letter case."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from awas_core.case import Span
from awas_core.reading.marks import Stretch
from awas_core.reading.phrases import Phrase, after, before, span_of

Kind = Literal["company", "training_centre", "foreign_company", "business"]
"""A `company` may be a placement agency. A `business` has no legal form: "Toko Makmur"."""

_KINDS: dict[str, Kind] = {
    "agency": "company",
    "legal_form": "company",
    "training_centre": "training_centre",
    "foreign_legal_form": "foreign_company",
    "business": "business",
}
_OPENERS = frozenset(_KINDS)
_LONGEST_NAME = 5
_NAMELIKE = ("name_word", "person_name")
_NEVER_IN_A_NAME = (
    *("place", "role", "people", "hiring", "seeking", "work", "wage", "terms", "apply"),
    *("at", "and", "not", "without", "figure", "contact", "agency_licence", "lawful"),
)
_NEVER_FIRST = (
    *("plain", "bridge", "particle", "question", "turn", "if", "or", "as", "we", "me", "you"),
    *("must", "using", "so_that", "already", "later", "hearsay", "offered", "worry", "relative"),
    *("papers", "send", "pay", "keep", "hold", "take", "arrange", "helped", "waived", "secret"),
    *("employer", "depart", "placing", "before", "afterwards", "during", "allowed", "link"),
)


@dataclass(frozen=True, slots=True)
class Organisation:
    stretch: Stretch
    span: Span
    kind: Kind


def find_organisations(text: str, phrases: Sequence[Phrase]) -> Iterator[Organisation]:
    done = -1
    for at, phrase in enumerate(phrases):
        if _OPENERS.isdisjoint(phrase.concepts) or at <= done or phrase.is_borrowed:
            continue
        kind = next(kind for concept, kind in _KINDS.items() if concept in phrase.concepts)
        following = after(phrases, at, _LONGEST_NAME)
        leading = _leading(phrases, at, at - done - 1)
        back = ahead = 0
        if kind == "foreign_company":
            back = _name_length(text, leading)
        elif kind == "business":
            ahead = _own_words(following)
            # English puts the trade last: "Riverbend International School".
            back = own if not ahead and (own := _own_words(leading)) > 1 else 0
        elif phrase.means("agency"):
            ahead = _past_a_listed_name(following)
        elif not _is_a_resume(phrases, at):
            ahead = _name_length(text, following)
        if back or ahead or phrase.means("agency"):
            done = at + ahead
            yield Organisation((at - back, done), span_of(phrases, at - back, done), kind)


def _is_a_resume(phrases: Sequence[Phrase], at: int) -> bool:
    """A "CV" is either that or a legal form."""
    return phrases[at].means("papers") and any(
        phrase.means("send", "and", "papers") for phrase in before(phrases, at, 1)
    )


def _leading(phrases: Sequence[Phrase], at: int, most: int) -> Iterator[Phrase]:
    for phrase in before(phrases, at, min(_LONGEST_NAME, most)):
        if phrase.clause != phrases[at].clause:
            return
        yield phrase
        if ":" in phrase.gap:
            return


def _name_length(text: str, neighbours: Iterator[Phrase]) -> int:
    """A name runs up to the first word that belongs to the ad around it."""
    length = 0
    for phrase in neighbours:
        if phrase.means("agency"):
            return length + 1 + _past_a_listed_name(neighbours)
        if phrase.is_borrowed or (length and ":" in phrase.gap):
            break
        country = phrase.concepts.get("place")
        is_namelike = (
            not phrase.concepts
            or phrase.means(*_NAMELIKE, "business", "big_name")
            or (country and (not length or country == "ID"))
            or (not length and not phrase.means(*_NEVER_IN_A_NAME, *_NEVER_FIRST))
            # Capitals may lengthen a name but never make one, so no verdict turns on them.
            or (length and text[phrase.start].isupper() and not phrase.means(*_NEVER_IN_A_NAME))
        )
        if not is_namelike:
            break
        length += 1
    return length


def _past_a_listed_name(following: Iterable[Phrase]) -> int:
    """The words that may make it another company's name. The register decides whether they do."""
    joined = takewhile(lambda p: p.gap == " " and not p.is_borrowed, following)
    return len(list(takewhile(_may_lengthen_a_name, joined)))


def _may_lengthen_a_name(phrase: Phrase) -> bool:
    return not phrase.concepts or phrase.means("name_word", "business")


def _own_words(neighbours: Iterable[Phrase]) -> int:
    """How many words in a row the lexicon has no use for, and so are likely a name."""
    return len(list(takewhile(lambda p: not p.concepts or p.means(*_NAMELIKE), neighbours)))
