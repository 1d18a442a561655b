"""Which lane a job waits in. A lane's name starts with the pool of workers that takes it."""

from secrets import token_hex
from typing import Literal

from bot.inbox.desk_tasks import EraseThreads, FetchFile
from bot.inbox.jobs import (
    FILE_POOLS,
    AtDesk,
    CallForHelp,
    Command,
    Handover,
    Investigate,
    InvestigateForWeb,
    Job,
    Origin,
    ReadMedia,
    Release,
    Remark,
    Send,
    seal,
)
from bot.inbox.keys import member_id
from bot.store import SealedJob, Secret


def seal_for_lane(job: Job, secret: Secret) -> SealedJob:
    """A chat's jobs share a lane, which keeps their order. Help and slow jobs go around it."""
    match job:
        case Release():
            lane = f"{job.channel}:{token_hex(12)}"
        case ReadMedia():
            lane = f"{FILE_POOLS[job.origin.asked]}:{job.origin.chat_key(secret)}"
        case Investigate() | InvestigateForWeb():
            lane = f"evidence:{token_hex(12)}"
        case AtDesk(origin=Origin() as origin) if not isinstance(job.task, FetchFile):
            lane = f"desk:{origin.chat_key(secret)}"
        case AtDesk(task=EraseThreads(chat=chat)):
            lane = f"desk:{chat}"
        case AtDesk():
            lane = f"desk:{token_hex(12)}"
        case (
            CallForHelp()
            | Handover()
            | Command(name="contacts")
            | Remark(sort="voice")
            | Send(urgency="help")
        ):
            lane = side_lane(job.origin, secret, "help")
        case _:
            lane = f"{job.origin.channel}:{job.origin.chat_key(secret)}"
    return SealedJob(lane, seal(job, secret))


def side_lane(origin: Origin, secret: Secret, purpose: Literal["help", "flood"]) -> str:
    """One member's own, so that it waits for nobody else, and nobody else waits for it."""
    chat = origin.chat_key(secret)
    return f"{origin.channel}:{chat}:{member_id(secret, chat, origin.sender)}:{purpose}"


def pool_of(lane: str) -> str:
    return lane.partition(":")[0]


def chat_of(lane: str) -> str:
    """The key of the chat whose lane it is, and whose erasure takes what is left of its jobs."""
    return ":".join(lane.split(":")[1:2])
