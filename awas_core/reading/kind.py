"""What the classifier makes of a whole message, and of one passage."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from awas_core.case import NoOffer, Span
from awas_core.classifier import Opinion
from awas_core.reading.marks import Marks
from awas_core.reading.phrases import Phrase

# Whether a word is taken for a name depends on its capitals, and a verdict must not.
_UNSTEADY = {"person_name", "name_word"}
_PASSAGE_REACH = 12
_RETOLD = 0.3
_MAY_BE_SPAM = 0.2
_PLAINLY = 0.8
_FEW_WORDS = 16
_BESIDE_A_LINK = 8


class Kind(StrEnum):
    """The labels of the head `kind`."""

    OFFER = "offer"
    FRAUD = "fraud"
    STORY = "story"
    """News, a warning or a memory, which may retell an offer."""
    SPAM = "spam"
    """Something is on offer, but not work."""
    TALK = "talk"


@dataclass(frozen=True, slots=True)
class Judgement:
    opinion: Opinion
    is_offer: bool
    """It may make or retell a job offer, so the rules are applied."""
    is_live: bool
    """Someone is making the offer or weighing it now."""
    can_be_cleared: bool
    is_plainly_an_ad: bool
    """And no fake. With nothing to warn of, speaking out of turn costs more than keeping quiet."""
    is_bare_link: bool
    no_offer: NoOffer | None
    """What it is, should it get no verdict."""


class SecondOpinion(NamedTuple):
    """How likely each is to come from a fraudulent offer."""

    passage: float
    whole: float


class _Bar(NamedTuple):
    """How likely a job offer must be. It takes more to speak unasked than to answer."""

    to_answer: float
    to_speak: float


def weigh(
    opinion: Opinion, phrases: Sequence[Phrase], marks: Marks, facts: Collection[str]
) -> Judgement:
    job = opinion.of(Kind.OFFER, Kind.FRAUD)
    is_spam = opinion[Kind.SPAM] > max(job, _MAY_BE_SPAM)
    bar = _bar(marks)
    is_made = job > bar.to_answer and not is_spam
    is_retold = "job_talk" in marks and job + opinion[Kind.STORY] > _RETOLD
    words = sum(not phrase.means("link", "contact") for phrase in phrases)
    says_little = words <= _FEW_WORDS and not _says_something(marks, facts)
    only_points = says_little and "link" in marks
    return Judgement(
        opinion,
        is_offer=is_made or (not is_spam and (is_retold or "surely_an_offer" in marks)),
        is_live=is_made and job > bar.to_speak,
        can_be_cleared=is_made and not says_little and opinion[Kind.SPAM] < _MAY_BE_SPAM,
        is_plainly_an_ad=opinion[Kind.OFFER] > _PLAINLY,
        is_bare_link=only_points and words <= _BESIDE_A_LINK,
        no_offer=_instead(is_spam and words > 3, only_points),
    )


def _bar(marks: Marks) -> _Bar:
    """The more the lexicon sees of a job, the less sure the classifier need be."""
    if "surely_live" in marks:
        return _Bar(0.25, 0.4)
    return _Bar(0.45, 0.65) if "job_talk" in marks else _Bar(0.6, 0.85)


def _says_something(marks: Marks, facts: Collection[str]) -> bool:
    return any(fact != "hiring" for fact in facts) or marks.has(("big_name", "imitation_link"))


def _instead(is_spam: bool, only_points: bool) -> NoOffer | None:
    if is_spam:
        return "not_a_job"
    return "link_only" if only_points else None


def passage_around(text: str, span: Span) -> str:
    """Counted in words, so that it is the same however the lines are broken."""
    start, end = span
    lead, rest = text[:start].split()[-_PASSAGE_REACH:], text[end:].split()[:_PASSAGE_REACH]
    return " ".join([*lead, text[start:end], *rest])


def concepts_of(marks: Marks) -> set[str]:
    return {key for key in marks if ":" not in key} - _UNSTEADY
