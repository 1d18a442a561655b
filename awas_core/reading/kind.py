"""What the classifier makes of a whole message, and of one passage."""

from enum import StrEnum
from typing import NamedTuple

from awas_core.case import Span
from awas_core.classifier import Opinion
from awas_core.reading.marks import Marks

# Whether a word is taken for a name depends on its capitals, and a verdict must not.
_UNSTEADY = {"person_name", "name_word"}
_PASSAGE_REACH = 12


class Kind(StrEnum):
    """The labels of the head `kind`."""

    OFFER = "offer"
    FRAUD = "fraud"
    STORY = "story"
    """News, a warning or a memory, which may retell an offer."""
    SPAM = "spam"
    """Something is on offer, but not work."""
    TALK = "talk"


class Judgement(NamedTuple):
    opinion: Opinion
    is_offer: bool
    """It makes or retells a job offer, so the rules are applied."""
    is_live: bool
    """Someone is making the offer or weighing it now."""
    is_plainly_an_ad: bool
    """With nothing to warn of, speaking out of turn costs more than keeping quiet."""


class SecondOpinion(NamedTuple):
    """How likely each is to come from a fraudulent offer."""

    passage: float
    whole: float

    @property
    def agrees(self) -> bool:
        return max(self) > 0.5


def weigh(opinion: Opinion, marks: Marks) -> Judgement:
    job = opinion.of(Kind.OFFER, Kind.FRAUD)
    is_live = job > 0.5 or ("surely_live" in marks and job > 0.2)
    is_retold = "job_talk" in marks and job + opinion[Kind.STORY] > 0.3
    is_offer = is_live or is_retold or "surely_an_offer" in marks
    return Judgement(opinion, is_offer, is_live, opinion[Kind.OFFER] > 0.6)


def passage_around(text: str, span: Span) -> str:
    """Counted in words, so that it is the same however the lines are broken."""
    start, end = span
    lead, rest = text[:start].split()[-_PASSAGE_REACH:], text[end:].split()[:_PASSAGE_REACH]
    return " ".join([*lead, text[start:end], *rest])


def concepts_of(marks: Marks) -> set[str]:
    return {key for key in marks if ":" not in key} - _UNSTEADY
