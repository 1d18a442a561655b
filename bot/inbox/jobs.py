"""What waits in the inbox. A job holds a reply address, so it is stored only sealed."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from awas_core.case import Case, Frozen, Lookup, Need, Paper, RedactedText, Step, Verdict
from awas_core.parts import Piece
from awas_core.rulebook.paper_words import Purpose
from awas_core.triage import Sort
from awas_core.triage.asides import Aside
from awas_core.words import Language
from bot.channels.base import Address, Button, ChannelName, Media
from bot.inbox.desk_records import Invitation
from bot.inbox.desk_tasks import DeskTask
from bot.store import Secret

CommandName = Literal[
    "check",
    "why",
    "contacts",
    "agency",
    "report",
    "mode",
    "language",
    "privacy",
    "erase",
    "help",
    "more",
    "questions",
    "route",
    "yes",
    "no",
]
Unread = Literal[
    "voice", "sticker", "location", "hidden_edit", "unsupported", "app", "own_reply", "too_long"
]
Urgency = Literal["help", "stop", "ordinary"]
Moment = tuple[int, int]

FILE_POOLS = {True: "media-asked", False: "media"}
"""By whether someone asked. In each a chat has one lane, and the lanes take turns."""

UNCLEAR = "?"
"""The argument of an erasure that does not say clearly what to erase."""


class Origin(Frozen):
    """The message that a job goes back to."""

    channel: ChannelName
    address: Address
    sender: str = ""
    message_id: str = ""
    received_at: float
    sent_at: float | None = None
    sequence: int = 0
    asked: bool = False
    """It is owed an answer: a private message, a command or a mention."""
    aside: Aside | None = None
    written_in: Language | None = None

    @property
    def moment(self) -> Moment:
        """Its place in the order of sending, as far as the platform tells."""
        return int(self.sent_at or self.received_at), self.sequence

    def chat_key(self, secret: Secret) -> str:
        return secret.hash(self.channel, self.address.chat)

    def moved_to(self, chat: str) -> "Origin":
        """A supergroup numbers its messages afresh, so there is none to reply to."""
        address = replace(self.address, chat=chat)
        return self.model_copy(update={"address": address, "message_id": ""})


class Quote(Frozen):
    """The message replied to, without its words."""

    message_id: str = ""
    from_bot: bool = False
    is_verdict: bool = False
    """True only where the platform shows the quoted words."""


class Received(Frozen):
    """Words or files that only the worker can place, since it sees the chat's case."""

    kind: Literal["received"] = "received"
    origin: Origin
    quote: Quote = Quote()
    text: RedactedText = RedactedText("")
    shown: tuple[Piece, ...] = ()
    """What the text only goes with: the message that it asks about, or its pictures once read."""
    media: tuple[Media, ...] = ()
    album: str | None = None
    steps: tuple[Step, ...] = ()
    opening: RedactedText = RedactedText("")
    """As in `MediaRead`."""
    purpose: Purpose | None = None
    """What its words, which may have stopped at the door, say that a paper is for."""
    is_offer: bool = False
    """A live offer, as the door saw it."""
    insists: bool = False
    """It came with /cek, so a verdict is given even if it has been given before."""
    forwarded: bool = False
    is_edit: bool = False
    carries_app: bool = False
    answers_us: bool = False
    """It came written between our questions for the recruiter."""
    has_waited: bool = False
    """It has let the messages behind it go first, in case its ad was among them."""

    @property
    def is_addressed(self) -> bool:
        return self.origin.asked or self.quote.from_bot or self.answers_us


class CallForHelp(Frozen):
    """A plea, without its words."""

    kind: Literal["call_for_help"] = "call_for_help"
    origin: Origin
    needs: tuple[Need, ...]
    countries: tuple[str, ...] = ()
    otherwise: Received | None = None
    """Set if it is a plea only in a chat that has a case, such as "he is there now"."""


class Remark(Frozen):
    """Talk that may need an answer, or something that was not read, without its words."""

    kind: Literal["remark"] = "remark"
    origin: Origin
    quote: Quote = Quote()
    sort: Sort | Unread | Literal["failed"]
    purpose: Purpose | None = None


class Command(Frozen):
    kind: Literal["command"] = "command"
    origin: Origin
    quote: Quote = Quote()
    name: CommandName
    argument: str = ""
    """A case code, a mode or a language."""
    page: int = 0
    note: RedactedText = RedactedText("")
    text: RedactedText = RedactedText("")
    """For a report, the ad that got no answer; for an agency, its name if typed as a message."""
    lookup: Lookup | None = None
    button_id: str | None = None


class Membership(Frozen):
    kind: Literal["membership"] = "membership"
    origin: Origin
    change: Literal["joined", "removed", "migrated"]
    former_chat: str = ""


class Handover(Frozen):
    """A step towards a caseworker, or away from one, that the bot must say something about."""

    kind: Literal["handover"] = "handover"
    origin: Origin
    step: Literal["asked", "agreed", "unpassed", "ended"]
    to: Invitation | None = None


class AtDesk(Frozen):
    kind: Literal["at_desk"] = "at_desk"
    origin: Origin | None = None
    """Only for a thread's, since the job may wait long and an origin holds an address."""
    task: DeskTask


class ReadMedia(Frozen):
    kind: Literal["read_media"] = "read_media"
    origin: Origin
    media: Media
    batch: str
    place: int


class MediaRead(Frozen):
    kind: Literal["media_read"] = "media_read"
    origin: Origin
    batch: str
    place: int
    text: RedactedText = RedactedText("")
    paper: Paper | None = None
    opening: RedactedText = RedactedText("")
    """The first words of a file that holds no offer, to tell whoever asked what was read."""
    step: Step


class Release(Frozen):
    kind: Literal["release"] = "release"
    channel: ChannelName
    media: Media


class Investigate(Frozen):
    kind: Literal["investigate"] = "investigate"
    origin: Origin
    case_id: str
    shows_typing: bool


class InvestigateForWeb(Frozen):
    kind: Literal["investigate_for_web"] = "investigate_for_web"
    case_id: str


class Investigated(Frozen):
    kind: Literal["investigated"] = "investigated"
    origin: Origin
    case_id: str
    case: Case | None
    """None if the job was given up."""


class Part(Frozen):
    body: str
    reply_to: str | None = None
    buttons: tuple[Button, ...] = ()
    case_id: str | None = None
    """The case that a reply to this message is about."""
    verdict: Verdict | None = None
    """That case's, if the message gives, repeats or explains it."""
    as_template: bool = False
    receipt: str | None = None
    """The key under which the desk looks for what became of it."""


class Send(Frozen):
    kind: Literal["send"] = "send"
    origin: Origin
    parts: tuple[Part, ...]
    urgency: Urgency = "ordinary"
    is_placeholder: bool = False
    """It keeps a guest's one reply open, and gives way to the answer."""


Arrival = Received | CallForHelp | Remark | Command | Membership
ChatJob = Arrival | Handover | MediaRead | Investigated
Job = ChatJob | ReadMedia | Release | Investigate | InvestigateForWeb | Send | AtDesk
_JOB: TypeAdapter[Job] = TypeAdapter(Annotated[Job, Field(discriminator="kind")])


def seal(job: Job, secret: Secret) -> str:
    return secret.seal(job.model_dump_json().encode())


def unseal(body: str, secret: Secret) -> Job:
    return _JOB.validate_json(secret.unseal(body))
