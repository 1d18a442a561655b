"""What doing a job comes to, and what takes its place when it keeps failing."""

from typing import NamedTuple

from awas_core.media import refused
from bot.conversation.dispatch import apologise, converse
from bot.inbox.jobs import (
    AtDesk,
    Investigate,
    Investigated,
    InvestigateForWeb,
    Job,
    Membership,
    ReadMedia,
    Release,
    Send,
)
from bot.inbox.lanes import seal_for_lane
from bot.services import Services
from bot.store import Change
from bot.worker import desk_duty, evidence, media, releasing, sending


class Done(NamedTuple):
    change: Change
    then: Job | None = None
    """Takes the job's place at the front of its lane."""


async def perform(services: Services, job: Job) -> Done:
    match job:
        case Send():
            return Done(*await sending.send(services, job))
        case ReadMedia():
            return _queued(services, await media.read_media(services, job))
        case Release():
            return Done(await releasing.release(services, job))
        case Investigate():
            return _queued(services, await evidence.investigate(services, job))
        case InvestigateForWeb():
            return Done(await evidence.investigate_for_web(services, job))
        case AtDesk():
            return Done(await desk_duty.perform(services, job))
    return Done(*await converse(services, job))


async def give_up(services: Services, job: Job, cause: str) -> Done:
    """Whoever waits for an answer still gets one. `cause` is why a file went unread."""
    match job:
        case Send():
            return Done(sending.failed(services, job, "given_up"))
        case ReadMedia():
            return _queued(services, media.media_result(services, job, refused(cause)))
        case Release() | AtDesk():
            return Done(Change())
        case Investigate():
            result = Investigated(origin=job.origin, case_id=job.case_id, case=None)
            return _queued(services, result)
        case InvestigateForWeb():
            return Done(await evidence.settle_for_web(services, job.case_id, None))
    return Done(*await apologise(services, job))


def follow(services: Services, job: Job, new_chat: str) -> Done:
    """The group has become a supergroup, and the job goes after it."""
    assert not isinstance(job, InvestigateForWeb | Release | AtDesk)
    origin = job.origin.moved_to(new_chat)
    notice = Membership(origin=origin, change="migrated", former_chat=job.origin.address.chat)
    moved = job.model_copy(update={"origin": origin})
    if isinstance(moved, Send):
        parts = tuple(part.model_copy(update={"reply_to": None}) for part in moved.parts)
        moved = moved.model_copy(update={"parts": parts})
    return _queued(services, notice, moved)


def _queued(services: Services, *jobs: Job) -> Done:
    return Done(Change(jobs=[seal_for_lane(job, services.secret) for job in jobs]))
