"""What waits in the inbox. A job holds a reply address, so it is stored only sealed."""

from dataclasses import replace
from secrets import token_hex
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from awas_core.case import Case, Frozen, Lookup, RedactedText, Step
from bot.channels.base import Address, Button, ChannelName, Media
from bot.store import SealedJob, Secret

Command = Literal[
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
]
Intent = Literal[Command, "message", "joined", "removed", "migrated"]
Remark = Literal[
    "objection", "thanks", "link_only", "app_file", "own_reply", "too_long", "set_aside"
]


class Origin(Frozen):
    """The message that a job goes back to."""

    channel: ChannelName
    address: Address
    sender: str = ""
    message_id: str = ""
    received_at: float
    asked: bool = False
    """It is owed an answer: a private message, a command or a mention."""

    def chat_key(self, secret: Secret) -> str:
        return secret.hash(self.channel, self.address.chat)

    def sender_key(self, secret: Secret) -> str:
        return secret.hash(self.channel, self.address.chat, self.sender)

    def moved_to(self, chat: str) -> "Origin":
        """A supergroup numbers its messages afresh, so there is none to reply to."""
        address = replace(self.address, chat=chat)
        return self.model_copy(update={"address": address, "message_id": ""})


class Heard(Frozen):
    """A message worth a look, less all that is not needed to answer it."""

    kind: Literal["heard"] = "heard"
    origin: Origin
    intent: Intent = "message"
    argument: str = ""
    """A case code, a mode, a language, or the id that a group had before it migrated."""
    text: RedactedText = RedactedText("")
    note: RedactedText = RedactedText("")
    lookup: Lookup | None = None
    is_live: bool = False
    needs_help: bool = False
    remark: Remark | None = None
    """What else there is to answer, if the message brings no verdict."""
    is_edit: bool = False
    quoted_id: str | None = None
    quotes_bot: bool = False
    quotes_verdict: bool = False
    """True only where the platform shows the quoted words."""
    media: tuple[Media, ...] = ()
    album: str | None = None
    steps: tuple[Step, ...] = ()
    button_id: str | None = None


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
    text: RedactedText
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
    button: Button | None = None
    case_id: str | None = None
    """The case that a reply to this message is about."""


class Send(Frozen):
    kind: Literal["send"] = "send"
    origin: Origin
    parts: tuple[Part, ...]
    urgency: Literal["help", "stop", "ordinary"] = "ordinary"
    is_placeholder: bool = False
    """It keeps a guest's one reply open, and gives way to the answer."""


ChatJob = Heard | MediaRead | Investigated
Job = ChatJob | ReadMedia | Release | Investigate | InvestigateForWeb | Send
_JOB: TypeAdapter[Job] = TypeAdapter(Annotated[Job, Field(discriminator="kind")])


def seal(job: Job, secret: Secret) -> str:
    return secret.seal(job.model_dump_json().encode())


def unseal(body: str, secret: Secret) -> Job:
    return _JOB.validate_json(secret.unseal(body))


def seal_for_lane(job: Job, secret: Secret) -> SealedJob:
    """A chat's jobs share a lane, which keeps their order. A slow job has one to itself."""
    match job:
        case Release():
            lane = f"{job.channel}:{token_hex(12)}"
        case ReadMedia():
            lane = f"media:{token_hex(12)}"
        case Investigate() | InvestigateForWeb():
            lane = f"evidence:{token_hex(12)}"
        case _:
            lane = f"{job.origin.channel}:{job.origin.chat_key(secret)}"
    return SealedJob(lane, seal(job, secret))


def pool_of(lane: str) -> str:
    return lane.partition(":")[0]


def chat_of(lane: str) -> str:
    """The key of the chat whose lane it is, and whose erasure takes what is left of its jobs."""
    return ":".join(lane.split(":")[1:2])
