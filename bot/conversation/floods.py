"""Limits on what one sender can make the bot do. A flood costs its senders, and nobody else."""

from awas_core.case import Frozen
from bot.conversation.turn import Turn
from bot.inbox.jobs import CallForHelp, ChatJob, Command, Received, Remark

_MINUTES = 10
_PER_SENDER = 60
_PHOTOS = 200
_PER_GROUP = 150
"""Past this, only those who have sent no more than `_MANY` are answered."""
_MANY = 10
_BUSY_GROUP, _SEVERAL = 12, 2
"""Much past a dozen answers, a group's next one has to wait for the platform's pacing."""


class _Tally(Frozen):
    since: int
    messages: int = 0
    photos: int = 0
    was_told: bool = False


def keys(turn: Turn) -> tuple[str, ...]:
    own = turn.member_key("tally")
    return (own, turn.chat_key("tally")) if turn.is_group else (own,)


async def admits(turn: Turn, job: ChatJob) -> bool:
    """Never refuses a call for help, or a wish to be forgotten."""
    match job:
        case CallForHelp() | Command(name="contacts") if turn.is_group:
            # These have a lane of their own, and so a record of their own.
            if (await _count(turn, turn.member_key("tally-help"), "messages")).messages > _MANY:
                turn.floods_with = "help"
            return True
        case Command(name="contacts") | Remark(sort="voice"):
            return True
        case Command(name="erase") | Remark(sort="erase"):
            await _is_within_limit(turn)
            return True
        case Received(has_waited=True):
            return True
        case Received() if job.media and not (job.origin.asked or job.is_offer):
            # Wedding photos must neither use up the family's checks nor earn it a notice.
            admitted = (await _count(turn, keys(turn)[0], "photos")).photos <= _PHOTOS
        case Received() | Remark() | Command() if _may_be_answered(job):
            admitted = await _admits_message(turn)
        case _:
            return True
    if not admitted:
        turn.services.metrics.limited.labels(turn.origin.channel).inc()
    return admitted


def _may_be_answered(job: Received | Remark | Command) -> bool:
    return job.origin.asked or job.quote.from_bot or (isinstance(job, Received) and job.is_offer)


async def _admits_message(turn: Turn) -> bool:
    if await _is_within_limit(turn):
        return True
    own = await turn.memory.recall_as(_Tally, key := keys(turn)[0])
    if own and turn.may_speak and not own.was_told:
        _keep(turn, key, own.model_copy(update={"was_told": True}))
        turn.tell("slow-down", minutes=_MINUTES)
    return False


async def _is_within_limit(turn: Turn) -> bool:
    """Counts the message, and notes on the turn if its sender is flooding the group."""
    own, *group = [(await _count(turn, key, "messages")).messages for key in keys(turn)]
    turn.is_in_a_crowd = sum(group) > _BUSY_GROUP
    if group and own > (_SEVERAL if turn.is_in_a_crowd else _MANY):
        turn.floods_with = "messages"
    return own <= (_MANY if sum(group) > _PER_GROUP else _PER_SENDER)


async def _count(turn: Turn, key: str, what: str) -> _Tally:
    """A chat's turns come one at a time, so a plain record can count."""
    now = int(turn.origin.received_at)
    tally = await turn.memory.recall_as(_Tally, key)
    if not tally or now - tally.since >= _MINUTES * 60:
        tally = _Tally(since=now)
    tally = tally.model_copy(update={what: getattr(tally, what) + 1})
    _keep(turn, key, tally)
    return tally


def _keep(turn: Turn, key: str, tally: _Tally) -> None:
    turn.memory.keep(key, tally, _MINUTES * 60, owner="")  # /hapus is no way past a limit.
