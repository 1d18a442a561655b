"""What kind of message this is: the classifier's opinion, weighed against what the lexicon saw."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from awas_core.case import Finding, NoOffer, Severity
from awas_core.classifier import Opinion
from awas_core.reading.marks import Marks
from awas_core.reading.phrases import Phrase

_ABOUT_WORK = ("work", "role", "hiring", "wage", "side_job", "selection", "application")
_ABOUT_A_JOB = (
    *(*_ABOUT_WORK, "work_abroad", "headcount", "full_ad", "hiring_name", "staff_of"),
    *("paid_clicks", "click_work", "online_job", "may_i_explain", "position"),
)
# A relative who asks around for a hand in the warung has none of these.
_OF_AN_AD = ("hiring", "wage", "wage_sum", "terms", "application", "contact", "full_ad", "role")
_FEW_WORDS, _A_SCRAP = 16, 7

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


class Kind(StrEnum):
    """The labels of the head `kind`."""

    OFFER = "offer"
    FRAUD = "fraud"
    STORY = "story"
    """News, a warning or a memory, which may retell an offer."""
    SPAM = "spam"
    """Something is on offer, but not work."""
    TALK = "talk"


class _Bar(NamedTuple):
    """How likely a job offer must be, for each thing that Awas may do about it."""

    to_warn: float
    """Whoever asks, if a rule is met."""
    to_answer: float
    """Whoever asks, whatever the verdict."""
    to_stop_unasked: float
    to_caution_unasked: float


# The more the lexicon sees of a job, the less sure the classifier need be. The first that fits.
_BARS = (
    ({"surely_live"}, _Bar(0.1, 0.25, 0.4, 0.65)),
    ({"mere_report"}, _Bar(0.25, 0.45, 0.95, 0.97)),
    ({"mere_remark"}, _Bar(0.25, 0.45, 0.98, 0.99)),
    ({"surely_an_offer"}, _Bar(0.05, 0.45, 0.55, 0.8)),
    ({"job_talk", "call_to_act"}, _Bar(0.15, 0.45, 0.55, 0.7)),
    ({"job_talk"}, _Bar(0.25, 0.45, 0.6, 0.8)),
    (set[str](), _Bar(0.25, 0.6, 0.7, 0.9)),
)
# With nothing to warn of, speaking out of turn costs more than keeping quiet.
_TO_CLEAR_UNASKED = 0.93
_VERY_FAINT, _A_LISTING, _WITH_NO_WORD_OF_WORK = 0.3, 0.3, 0.4
_BEYOND_DOUBT, _PLAINLY, _RETOLD = 0.97, 0.8, 0.4
_MAY_BE_SPAM, _SURELY_SPAM = 0.2, 0.7
_FAKE_AGAINST_LAWFUL = 1.5


@dataclass(frozen=True, slots=True)
class Judgement:
    opinion: Opinion
    marks: Marks
    words: int
    """Apart from links and contacts."""
    is_vague: bool
    """A few words that state nothing but that there is a job."""
    retells_terms: bool

    @property
    def is_offer(self) -> bool:
        """It may make or retell a job offer, so the rules are applied."""
        if not self.is_faint:
            return True
        if not self.marks.has(_ABOUT_WORK):
            return self._job > _WITH_NO_WORD_OF_WORK and not self._is_spam
        # A terse scam is easily taken for spam, which has little cause to speak of work.
        if self._is_spam:
            return self.opinion[Kind.SPAM] < _SURELY_SPAM
        return self._job > self._bar.to_warn

    @property
    def is_faint(self) -> bool:
        """More likely no offer at all."""
        return not (self._is_made or self._is_retold)

    @property
    def is_very_faint(self) -> bool:
        return self.is_faint and (self._is_spam or self._job < _VERY_FAINT)

    @property
    def may_be_stopped(self) -> bool:
        """A remark, a headline or a tour may have the words of a STOP, and makes no offer."""
        if self._is_made:
            return True
        is_put_to_someone = self.marks.has(("call_to_act", "job_retold")) and not self._is_spam
        return (self._is_retold or is_put_to_someone) and "shared_article" not in self.marks

    @property
    def is_live(self) -> bool:
        """Someone is making the offer or weighing it now."""
        return self._is_made and self._job > self._bar.to_stop_unasked

    def is_live_enough(self, findings: Sequence[Finding]) -> bool:
        """To speak unasked. The less there is to warn of, the surer it must be."""
        if any(finding.severity is Severity.STOP for finding in findings):
            return self.is_live
        least = max(self._bar.to_caution_unasked, 0 if findings else _TO_CLEAR_UNASKED)
        if self._may_be_a_headline:
            least = _BEYOND_DOUBT
        is_an_ad = self.marks.has(_ABOUT_A_JOB) and bool(findings or self.marks.has(_OF_AN_AD))
        return self.is_live and self._job > least and is_an_ad

    @property
    def can_be_cleared(self) -> bool:
        return self._is_made and self._says_enough and self.opinion[Kind.SPAM] < _MAY_BE_SPAM

    @property
    def is_only_an_ad(self) -> bool:
        """Beyond doubt, and with nobody in it who speaks of themselves or their family."""
        return self._job > _BEYOND_DOUBT and not self.marks.has(("me", "relative", "worry"))

    @property
    def reads_as_lawful(self) -> bool:
        return self.opinion[Kind.OFFER] > _PLAINLY

    @property
    def is_like_a_fake(self) -> bool:
        leans = self.opinion[Kind.FRAUD] > _FAKE_AGAINST_LAWFUL * self.opinion[Kind.OFFER]
        is_a_scrap = self._only_points or (self.is_vague and self.words <= _A_SCRAP)
        return leans and self._is_made and not is_a_scrap

    @property
    def is_bare_link(self) -> bool:
        return self._only_points and self.words <= _A_SCRAP

    @property
    def no_offer(self) -> NoOffer | None:
        """What it is, should it get no verdict."""
        is_family_news = self.opinion.label == Kind.TALK and self.marks.has(("me", "relative"))
        if self._is_spam and self.words > _A_SCRAP // 2 and not is_family_news:
            return "not_a_job"
        return "link_only" if self._only_points else None

    @property
    def _job(self) -> float:
        return self.opinion.of(Kind.OFFER, Kind.FRAUD)

    @property
    def _bar(self) -> _Bar:
        return next(bar for needed, bar in _BARS if needed <= self.marks.keys())

    @property
    def _is_spam(self) -> bool:
        return self.opinion[Kind.SPAM] > max(self._job, _MAY_BE_SPAM)

    @property
    def _is_made(self) -> bool:
        # A job board's few lines of duties neither call for anyone nor name a wage.
        is_a_listing = self.opinion[Kind.OFFER] > _A_LISTING and self._lists_duties
        return (self._job > self._bar.to_answer or is_a_listing) and not self._is_spam

    @property
    def _lists_duties(self) -> bool:
        return len(self.marks.of_any(("duties", "formal_word", "handling", "terms"))) > 1

    @property
    def _is_retold(self) -> bool:
        is_story = self._job + self.opinion[Kind.STORY] > _RETOLD
        is_told = (is_story and self.retells_terms) or "offered_to_kin" in self.marks
        return is_told and not self._is_spam

    @property
    def _may_be_a_headline(self) -> bool:
        """A big name is hiring, says a line that gives nobody a way in."""
        is_bare = self.words <= _FEW_WORDS and "call_to_act" not in self.marks
        return is_bare and "hiring_name" in self.marks

    @property
    def _only_points(self) -> bool:
        return self.is_vague and "link" in self.marks

    @property
    def _says_enough(self) -> bool:
        """A short ad for a trade that the lexicon lacks does, if the classifier is sure of it."""
        is_plain = self.words > _A_SCRAP and max(self.opinion.values()) > _PLAINLY
        return not self.is_vague or (is_plain and not self._only_points)


def weigh(
    opinion: Opinion, phrases: Sequence[Phrase], marks: Marks, facts: Collection[str]
) -> Judgement:
    words = sum("link" not in p.concepts and "contact" not in p.concepts for p in phrases)
    states = any(fact != "hiring" for fact in facts) or marks.has(("big_name", "imitation_link"))
    is_vague = words <= _FEW_WORDS and not states
    return Judgement(opinion, marks, words, is_vague, retells_terms="terms_retold" in marks)


def concepts_of(phrases: Sequence[Phrase], marks: Marks) -> set[str]:
    """What the classifier is told beside the words."""
    concepts = {key for key in marks if ":" not in key} - _UNSTEADY
    repeated = {f"twice {voice}" for voice in _VOICES if len(marks.get(voice, ())) > 1}
    telling = concepts & _TELLING if len(phrases) <= _A_SCRAP else ()
    return {*concepts, *repeated, *(f"briefly {concept}" for concept in telling)}
