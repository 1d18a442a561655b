"""What doing a task comes to, and what takes its place when it keeps failing."""

from typing import NamedTuple

from awas_core.media import refused
from bot import outbox, slow
from bot.conversation.dispatch import converse
from bot.conversation.turn import Turn
from bot.jobs import Heard, Investigate, Investigated, ReadMedia, Send, Task, as_job
from bot.services import Services
from bot.store import Change


class Done(NamedTuple):
    change: Change
    then: Task | None = None
    """Takes the task's place at the front of its lane."""


async def perform(services: Services, task: Task) -> Done:
    match task:
        case Send():
            return Done(*await outbox.send(services, task))
        case ReadMedia():
            return _queued(services, await slow.read_media(services, task))
        case Investigate():
            return _queued(services, await slow.investigate(services, task))
    turn = Turn(services, task.origin)
    await turn.begin()
    await converse(turn, task)
    return _ended(turn)


async def give_up(services: Services, task: Task) -> Done:
    """Whoever waits for an answer still gets one."""
    match task:
        case Send():
            services.metrics.failed_deliveries.labels(task.origin.channel).inc()
            return Done(Change())
        case ReadMedia():
            return _queued(services, slow.media_result(services, task, refused("reader_failed")))
        case Investigate():
            result = Investigated(origin=task.origin, case_id=task.case_id, case=None)
            return _queued(services, result)
    turn = Turn(services, task.origin)
    await turn.begin()
    is_offer = task.is_live or task.needs_help if isinstance(task, Heard) else False
    if task.origin.asked or (turn.may_speak and (is_offer or isinstance(task, Investigated))):
        turn.say(turn.phrase("set-aside") + turn.operator())
    return _ended(turn)


def follow(services: Services, task: Task, new_chat: str) -> Done:
    """The group has become a supergroup, and the task goes after it."""
    origin = task.origin.moved_to(new_chat)
    notice = Heard(origin=origin, intent="migrated", argument=task.origin.address.chat)
    moved = task.model_copy(update={"origin": origin})
    if isinstance(moved, Send):
        parts = tuple(part.model_copy(update={"reply_to": None}) for part in moved.parts)
        moved = moved.model_copy(update={"parts": parts})
    return _queued(services, notice, moved)


def _queued(services: Services, *tasks: Task) -> Done:
    return Done(Change(jobs=[as_job(task, services.secret) for task in tasks]))


def _ended(turn: Turn) -> Done:
    answer = Send(origin=turn.origin, parts=tuple(turn.parts)) if turn.parts else None
    return Done(turn.change, answer)
