"""What `triage` is told, and the five answers that it can give."""

from dataclasses import dataclass, field
from enum import StrEnum

from awas_core.case import Need
from awas_core.reading import Offer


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

    topic: str | None = None
    """None if no prepared answer fits."""
    countries: tuple[str, ...] = ()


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
    is_likely: bool = False
    """By itself it reads as a recruiter's terms or a relayed answer, not as family life."""


@dataclass(frozen=True, slots=True)
class JobOffer:
    is_live: bool
    """Someone is making it or weighing it now. News and warnings get a verdict only if asked."""
    reading: Offer = field(repr=False, compare=False)
    """Of a redacted text, `pipeline.judge` takes this and need not read it again."""

    @property
    def facts(self) -> tuple[str, ...]:
        return self.reading.facts


Triaged = JobOffer | PossiblePart | Plea | Question | Talk
