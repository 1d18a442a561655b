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
_VOICES = (
    "news_voice",
    "attribution",
    "warning_voice",
    "hindsight",
    "apply",
    "terms",
    "role",
    "me",
)
# In a message of a few words, these are all there is to go by.
_TELLING = {"hiring", "bait", "role", "work", "apk_file", "destination"}
_ABOUT_WORK = ("work", "role", "hiring", "wage", "side_job", "work_abroad", "hiring_name")
_PASSAGE_REACH = 8
_RETOLD = 0.4
_MAY_BE_SPAM = 0.2
_PLAINLY = 0.8
_FAKER = 1.5
_FEW_WORDS = 16
_A_SCRAP = 7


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
    is_like_a_fake: bool
    is_faint: bool
    """More likely no offer at all."""
    is_bare_link: bool
    no_offer: NoOffer | None
    """What it is, should it get no verdict."""


class SecondOpinion(NamedTuple):
    """How likely each is to come from a fraudulent offer."""

    passage: float
    whole: float


class _Bar(NamedTuple):
    """How likely a job offer must be. It takes more to speak unasked than to answer."""

    to_warn: float
    to_answer: float
    to_speak: float


def weigh(
    opinion: Opinion, phrases: Sequence[Phrase], marks: Marks, facts: Collection[str]
) -> Judgement:
    job, bar = opinion.of(Kind.OFFER, Kind.FRAUD), _bar(marks)
    is_spam = opinion[Kind.SPAM] > max(job, _MAY_BE_SPAM)
    is_made = job > bar.to_answer and not is_spam
    # A terse scam is easily taken for spam, which has no cause to speak of work.
    suspect = job + opinion[Kind.SPAM] * marks.has(_ABOUT_WORK)
    is_retold = "terms_retold" in marks and job + opinion[Kind.STORY] > _RETOLD and not is_spam
    words = sum(not phrase.means("link", "contact") for phrase in phrases)
    is_vague = words <= _FEW_WORDS and not _says_something(marks, facts)
    only_points = is_vague and "link" in marks
    is_plain = words > _A_SCRAP and opinion[opinion.label] > _PLAINLY
    says_little = only_points or (is_vague and not is_plain)
    return Judgement(
        opinion,
        is_offer=suspect > bar.to_warn or is_retold,
        is_live=is_made and job > bar.to_speak,
        can_be_cleared=is_made and not says_little and opinion[Kind.SPAM] < _MAY_BE_SPAM,
        is_plainly_an_ad=opinion[Kind.OFFER] > _PLAINLY,
        is_like_a_fake=is_made
        and not says_little
        and opinion[Kind.FRAUD] > _FAKER * opinion[Kind.OFFER],
        is_faint=not (is_made or is_retold),
        is_bare_link=only_points and words <= _A_SCRAP,
        no_offer=_instead(is_spam and words > 3, only_points),
    )


def _bar(marks: Marks) -> _Bar:
    """The more the lexicon sees of a job, the less sure the classifier need be."""
    if "surely_live" in marks:
        return _Bar(0.1, 0.25, 0.4)
    if "job_talk" not in marks:
        return _Bar(0.25, 0.6, 0.85)
    to_warn = 0.05 if "surely_an_offer" in marks else 0.2
    return _Bar(to_warn, 0.45, 0.55 if "call_to_act" in marks else 0.75)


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


def concepts_of(phrases: Sequence[Phrase], marks: Marks) -> set[str]:
    concepts = {key for key in marks if ":" not in key} - _UNSTEADY
    repeated = {f"twice {voice}" for voice in _VOICES if len(marks.get(voice, ())) > 1}
    telling = concepts & _TELLING if len(phrases) <= _A_SCRAP else ()
    return {*concepts, *repeated, *(f"briefly {concept}" for concept in telling)}
