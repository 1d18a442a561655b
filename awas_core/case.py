"""The shared types. One `Case` stands behind the reply, /why, the web page and the JSON."""

from datetime import date, datetime
from enum import StrEnum
from typing import Any, Literal, NewType

from pydantic import BaseModel, ConfigDict, Field, model_validator

from awas_core.migration import upgrade_case

RedactedText = NewType("RedactedText", str)
"""Text that has been through `privacy.redact`: the only kind to be stored, shown or sent on."""

Span = tuple[int, int]


class Frozen(BaseModel):
    model_config = ConfigDict(
        frozen=True, validate_by_name=True, serialize_by_alias=True, use_attribute_docstrings=True
    )


class Verdict(StrEnum):
    STOP = "STOP"
    VERIFY_FIRST = "VERIFY_FIRST"
    NO_RED_FLAGS = "NO_RED_FLAGS"


class Severity(StrEnum):
    STOP = "STOP"
    CAUTION = "CAUTION"


class Opinion(StrEnum):
    """The classifier's view of a passage that a pattern has matched."""

    FRAUD = "fraud"
    UNSURE = "unsure"
    LAWFUL = "lawful"


class Source(Frozen):
    id: str
    issuer: str
    title: str
    url: str
    kind: Literal[
        "statute",
        "regulation",
        "official-page",
        "intergovernmental",
        "press-report-of-official-statement",
        "caseworkers-ruling",
    ]
    date: str | None = None
    """`2025-10-28`, `2025-10` or `2025`; None is shown as undated."""
    locator: str | None = None
    title_is_ours: bool = False
    """The page's headline was not seen, so `title` only describes it, in English."""
    unofficial_copy: bool = False
    """`url` leads to somebody else's copy of the official text."""

    @property
    def is_press(self) -> bool:
        return self.kind == "press-report-of-official-statement"


ON_PAPER = "on-paper"


class Finding(Frozen):
    rule: str
    severity: Severity = Field(alias="class")
    excerpt: str
    span: Span
    """Where the excerpt lies in the redacted text."""
    sources: tuple[Source, ...]
    origin: Literal["rule", "model"] = "rule"
    softened: bool = False
    """A STOP rule met only its weaker condition, which has wording of its own."""
    unconfirmed: bool = False
    """A caution and no STOP, because the classifier did not agree with the pattern."""
    pattern: str | None = None
    """The name of the pattern that matched, or `on-paper`: the excerpt then names a paper."""
    quotes: tuple[str, ...] = ()
    """The pieces of the text that show the finding, if it takes more than one short excerpt."""


class Listing(StrEnum):
    ACTIVE = "active"
    OUTDATED = "outdated"
    """Active on a list that is too old to vouch for it."""
    SUSPENDED = "suspended"
    SIMILAR = "similar"
    NOT_LISTED = "not_listed"
    NOT_COVERED = "not_covered"
    NO_NAME = "no_name"


class Agency(Frozen):
    name: str
    is_suspended: bool


class Lookup(Frozen):
    """What the agency register says about one name."""

    outcome: Listing
    list_date: date
    name: str | None = None
    listed_as: str | None = None
    is_suspended: bool = False
    """`listed_as` is under a sanction, and the name is that one, misspelt or cut short at most."""
    fitting: tuple[Agency, ...] = ()
    """The listed names that begin with the name, when there are several."""
    not_covered: (
        Literal["foreign_employer", "training_centre", "crewing", "domestic_job"] | None
    ) = None


class Outcome(StrEnum):
    DONE = "done"
    OFF = "off"
    SKIPPED = "skipped"
    OVER_BUDGET = "over_budget"
    FAILED = "failed"
    PENDING = "pending"
    BLOCKED = "blocked"
    """Not run, since the search before it failed or was over budget."""


StepName = Literal["media", "redact", "rules", "register", "extract", "search", "propose", "gate"]
EVIDENCE_STEPS: tuple[StepName, ...] = ("extract", "search", "propose", "gate")


class Step(Frozen):
    name: StepName
    outcome: Outcome
    cause: str | None = None
    """A short code such as `timeout`, worded in the locales as `cause-<code>`."""
    milliseconds: int = 0
    tokens: int = 0
    credits: int = 0


class VerifiedLine(Frozen):
    """A sentence that code found on a page which the search returned."""

    url: str
    title: str
    sentence: RedactedText
    offset: int
    page_sha256: str
    link: str
    """The URL with a text fragment that scrolls to the sentence."""
    bearing: Literal["background", "mention", "harm"]


class DroppedLine(Frozen):
    """A proposal that failed the gate. Its words are a model's, so they are not kept."""

    url: str | None
    reason: Literal["url_not_returned", "too_short", "spans_chunks", "paraphrased", "not_in_page"]


class Extracted(Frozen):
    """A stretch of the ad that the model pointed at."""

    field: Literal["company", "destination", "job", "visa", "pay", "fee"]
    span: Span


class Evidence(Frozen):
    extracted: tuple[Extracted, ...] = ()
    verified: tuple[VerifiedLine, ...] = ()
    dropped: tuple[DroppedLine, ...] = ()


Need = Literal[
    "despair",  # speaks of ending their own life
    "dead",
    "ransom",
    "escaped",
    "held",
    "ill",
    "missing",
    "unpaid",  # wages withheld, or stranded abroad
    "leaving",  # about to go, and can still be stopped
    "travelling",  # on the way, or there already
    "threatened",  # blackmailed or menaced, but not confined
    "paid",
    "hacked",  # installed the recruiter's app, or gave away a code
    "documents",  # handed over papers, a selfie or a bank account
    "cry",  # a call for help that says no more
]
"""Why someone needs help, the gravest first."""
Topic = Literal["agency", "employer", "visa", "contract", "fees", "job", "pay", "address"]


class BigName(Frozen):
    """A well-known employer, of the kind whose name fake vacancies borrow."""

    name: str
    site: str | None = None


NoOffer = Literal["link_only", "not_a_job"]


class Summary(Frozen):
    """What the reading made of the text, as far as a reply or a search needs it."""

    is_offer: bool = False
    is_live: bool = False
    """Someone is making the offer or has just received it; news and warnings are not live."""
    reads_as_lawful: bool = False
    """The classifier takes it for an honest employer's ad. That clears nothing."""
    no_offer: NoOffer | None = None
    """If it is no offer: a link with too little beside it, or a prize, a loan or a sale."""
    abroad: bool = False
    countries: tuple[str, ...] = ()
    """ISO 3166 codes: the workplace abroad, or where a person in trouble is."""
    companies: tuple[str, ...] = ()
    employer: BigName | None = None
    """The big name that the text says is hiring."""
    jobs: tuple[str, ...] = ()
    facts: tuple[str, ...] = ()
    """What the text says about an offer. A later part that brings no new fact adds nothing."""
    unstated: tuple[Topic, ...] = ()
    """What the offer leaves open, the most pressing first."""
    needs: tuple[Need, ...] = ()
    """Signs that someone already needs help, the gravest first."""


PaperKind = Literal["visa", "ticket", "contract", "letter", "statement", "biodata", "identity"]
Permission = Literal["work", "no-work", "limited", "unclear"]


class PaperFlag(Frozen):
    """A rule that a paper meets. The severity is the rule's own unless one is given."""

    rule: str
    severity: Severity | None = None
    origin: Literal["rule", "model"] = "rule"
    """`model` if only the classifier saw it, which is never more than a caution."""
    softened: bool = False
    unconfirmed: bool = False


class Paper(Frozen):
    """All that is kept of a paper. But for an agency's name, each value is from our own tables."""

    kind: PaperKind
    country: str | None = None
    """Where the visa is for, the journey leads or the work is."""
    is_for_work: bool = False
    visa_class: str | None = None
    allows: Permission | None = None
    via: tuple[str, ...] = ()
    trip: Literal["one-way", "return"] | None = None
    terms: tuple[str, ...] = ()
    flags: tuple[PaperFlag, ...] = ()
    lookups: tuple[Lookup, ...] = ()

    def for_work(self) -> "Paper":
        return self.model_copy(update={"is_for_work": True})

    @property
    def is_personal(self) -> bool:
        """It says who someone is and no more, so it is a part of no case."""
        return self.kind == "identity" or (self.kind == "biodata" and not self.flags)


PartSource = Literal["ad", "caption", "picture", "paper", "recruiter", "relayed"]


class Part(Frozen):
    """One message or file of an offer."""

    source: PartSource
    """`recruiter` is a later message of theirs; `relayed`, an answer that the family passes on."""
    span: Span
    """Where its words lie in the redacted text. A paper has only a label there."""
    paper: Paper | None = None


class Correction(Frozen):
    """A caseworker has overturned the verdict."""

    was: Verdict
    verdict: Verdict
    reason: RedactedText
    on: date
    withdrawn: tuple[Finding, ...] = ()
    """The findings that no longer count."""


class Case(Frozen):
    format: Literal[2] = 2
    checked_at: datetime
    rulebook: str | None = None
    """`Rulebook.version` of the rules that gave this result; None if that was not recorded."""
    redacted_text: RedactedText
    parts: tuple[Part, ...] = ()
    verdict: Verdict | None = None
    """As when asked directly; None when there is no job offer or nothing could be read."""
    speaks: bool = False
    """Whether the bot answers unasked in a group."""
    summary: Summary = Summary()
    findings: tuple[Finding, ...] = ()
    """The gravest first."""
    lookups: tuple[Lookup, ...] = ()
    evidence: Evidence = Evidence()
    steps: tuple[Step, ...] = ()
    correction: Correction | None = None

    @model_validator(mode="before")
    @classmethod
    def _in_the_current_format(cls, given: Any) -> Any:
        return upgrade_case(given) if isinstance(given, dict) else given

    def text_of(self, part: Part) -> RedactedText:
        return RedactedText(self.redacted_text[slice(*part.span)])

    @property
    def papers(self) -> list[Paper]:
        return [part.paper for part in self.parts if part.paper]

    @property
    def is_pending(self) -> bool:
        """Its evidence is still being looked for."""
        return any(step.outcome is Outcome.PENDING for step in self.steps)
