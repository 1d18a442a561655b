"""Hands each of a chat's jobs to the module for its kind."""

from collections.abc import Awaitable, Callable

from bot.conversation import (
    asides,
    attachments,
    commands,
    corrections,
    erasing,
    explaining,
    filing,
    floods,
    handover,
    membership,
    messages,
    objections,
    offers,
    papers,
    parts,
    pleas,
    questions,
    talk,
    verdicts,
    waiting,
)
from bot.conversation.turn import Turn
from bot.inbox.jobs import (
    CallForHelp,
    ChatJob,
    Command,
    CommandName,
    Handover,
    Investigated,
    MediaRead,
    Membership,
    Received,
    Remark,
    Send,
    seal,
)
from bot.inbox.lanes import side_lane
from bot.services import Services
from bot.store import Change, SealedJob

_COMMANDS: dict[CommandName, Callable[[Turn, Command], Awaitable[None]]] = {
    "why": explaining.why,
    "report": explaining.report,
    "more": explaining.more,
    "contacts": explaining.contacts,
    "questions": questions.for_the_recruiter,
    "route": questions.route,
    "yes": parts.confirm,
    "no": parts.confirm,
    "agency": parts.name_agency,
    "mode": commands.mode,
    "language": commands.language,
    "privacy": commands.privacy,
    "help": commands.show_help,
    "erase": erasing.erase,
}


async def converse(services: Services, job: ChatJob) -> tuple[Change, Send | None]:
    """What to commit, and what to send next in this lane."""
    turn = Turn(services, job.origin)
    await turn.begin(*_likely_keys(turn, job))
    if isinstance(job, Command) and job.button_id:
        await turn.channel.acknowledge(job.button_id)
    if isinstance(job, Received | Remark):
        await waiting.take_unconfirmed(turn)
    if not await erasing.came_too_late(turn, job) and await floods.admits(turn, job):
        news = await corrections.due(turn, job)
        await _hand_over(turn, job)
        await handover.after_turn(turn, job)
        turn.parts[:0] = news
    return _ended(turn)


async def apologise(services: Services, job: ChatJob) -> tuple[Change, Send | None]:
    """In place of a job that keeps failing, so that whoever waits still gets an answer."""
    turn = Turn(services, job.origin)
    await turn.begin()
    is_awaited = isinstance(job, CallForHelp | Investigated) or (
        isinstance(job, Received) and job.is_offer
    )
    if job.origin.asked or (turn.may_speak and is_awaited):
        talk.apologise(turn)
    return _ended(turn)


async def _hand_over(turn: Turn, job: ChatJob) -> None:
    turn.follow_language()
    if await asides.answered(turn, job):
        return
    match job:
        case CallForHelp():
            await pleas.hear(turn, job)
        case Received() if job.media and turn.may_speak:
            await attachments.queue(turn, job)
        case Received() | Remark() if job.purpose and await papers.answered(turn, job):
            pass
        case Received():
            await messages.hear(turn, job)
        case MediaRead():
            for received in await attachments.collect(turn, job):
                turn.origin = received.origin
                await messages.hear(turn, received)
        case Remark():
            await talk.answer(turn, job.sort, job.quote)
        case Command(name="yes" | "no") if await objections.confirm(turn, job):
            pass
        case Command(name="yes" | "no") if await papers.answered(turn, job):
            pass
        case Command():
            await _COMMANDS[job.name](turn, job)
        case Handover():
            await handover.step(turn, job)
        case Membership():
            await membership.changed(turn, job)
        case Investigated():
            await verdicts.investigated(turn, job)


def _likely_keys(turn: Turn, job: ChatJob) -> list[str]:
    """An ad's whole turn then takes one trip to the store."""
    keys = [filing.latest_key(turn), pleas.key(turn), *erasing.keys(turn), *floods.keys(turn)]
    keys += (*corrections.keys(turn), *handover.keys(turn))
    keys.append(waiting.key(turn))
    if isinstance(job, Received):
        keys.append(filing.own_key(turn))
        keys += (
            filing.link_key(turn, i) for i in (job.origin.message_id, job.quote.message_id) if i
        )
        if job.is_offer and turn.is_group:
            keys.append(offers.repeat_key(turn, job.text))
    return keys


def _gives_way(turn: Turn) -> bool:
    if turn.urgency == "help":
        return turn.floods_with == "help"
    return bool(turn.floods_with) or (turn.is_in_a_crowd and turn.urgency == "ordinary")


def _ended(turn: Turn) -> tuple[Change, Send | None]:
    change, secret = turn.memory.change, turn.services.secret
    if not turn.parts:
        return change, None
    answer = Send(origin=turn.origin, parts=tuple(turn.parts), urgency=turn.urgency)
    if not _gives_way(turn):
        return change, answer
    body = seal(answer.model_copy(update={"urgency": "ordinary"}), secret)
    change.jobs.append(SealedJob(side_lane(turn.origin, secret, "flood"), body))
    return change, None
