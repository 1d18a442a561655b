"""What `triage` is told, and the five answers that it can give."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from awas_core.case import Need
from awas_core.reading import Offer
from awas_core.topics import QuestionTopic

# Family talk that joined a case would be kept, so a toss-up is not enough.
LIKELY = 0.6

CaseTopic = Literal["is-it-safe", "what-next"]
"""About the chat's current case: "jadi aman kan?" and "terus gimana?"."""


@dataclass(frozen=True, slots=True)
class Context:
    addressed: bool = False
    """Meant for the bot: in private, by a mention or a command, or as a reply to it."""
    has_case: bool = False
    """The chat has a current case, which a few words such as "he is there now" may refer to."""


class Sort(StrEnum):
    GREETING = "greeting"
    THANKS = "thanks"
    OBJECTION = "objection"
    """To a verdict: "resmi kok", "but his friend is there and fine"."""
    ERASE = "erase"
    """A request to erase the chat's data."""
    LINK_ONLY = "link_only"
    """A link, and too few words beside it to judge."""
    NOT_A_JOB = "not_a_job"
    """A prize, a loan, a sale: something is on offer, but not work."""
    OTHER = "other"


@dataclass(frozen=True, slots=True)
class Talk:
    sort: Sort = Sort.OTHER


@dataclass(frozen=True, slots=True)
class Question:
    """Only a message addressed to the bot is one."""

    topic: QuestionTopic | CaseTopic | None = None
    """None if no prepared answer fits."""
    countries: tuple[str, ...] = ()
    companies: tuple[str, ...] = field(default=(), compare=False)


@dataclass(frozen=True, slots=True)
class Plea:
    """Someone needs help. Unless it is addressed to the bot, only a clear call counts."""

    needs: tuple[Need, ...]
    """The gravest first."""
    countries: tuple[str, ...] = ()
    """ISO 3166 codes of where the person is, if the text says."""


@dataclass(frozen=True, slots=True)
class PossiblePart:
    """No offer by itself, but it states something that an offer might."""

    facts: tuple[str, ...]
    otherwise: Question | Talk
    """What it is if it belongs to no offer."""
    likelihood: float = 0
    """That by itself it reads as a recruiter's terms or a relayed answer, not as family life."""

    @property
    def is_likely(self) -> bool:
        return self.likelihood > LIKELY


@dataclass(frozen=True, slots=True)
class JobOffer:
    is_live: bool
    """Someone is making it or weighing it now. News and warnings get a verdict only if asked."""
    reading: Offer = field(repr=False, compare=False)
    """Of a redacted text, `pipeline.judge` takes this and need not read it again."""

    @property
    def facts(self) -> tuple[str, ...]:
        return self.reading.facts

    @property
    def likelihood(self) -> float:
        """That it is a recruiter's terms rather than family life, as for a `PossiblePart`."""
        return self.reading.ask("part")["part"]

    @property
    def follows(self) -> float:
        """How likely it is to follow an earlier offer, rather than to open one."""
        return self.reading.ask("sequel")["follows"]


Triaged = JobOffer | PossiblePart | Plea | Question | Talk


def on_its_own(triaged: Triaged) -> JobOffer | Plea | Question | Talk:
    """What it is if it joins no offer."""
    return triaged.otherwise if isinstance(triaged, PossiblePart) else triaged
