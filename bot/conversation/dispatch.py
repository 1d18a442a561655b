"""Hands each of a chat's jobs to its handler."""

from collections.abc import Awaitable, Callable

from bot.conversation import attachments, commands, explaining, floods, membership, offers, verdicts
from bot.conversation.turn import Turn
from bot.inbox.jobs import ChatJob, Heard, Intent, Investigated, MediaRead
from bot.inbox.keys import PART_SECONDS, open_offer_key


async def _message(turn: Turn, heard: Heard) -> None:
    has_files = bool(heard.media) and turn.may_speak
    if heard.needs_help or not has_files:
        await offers.consider(turn, heard)
        heard = heard.model_copy(update={"text": "", "needs_help": False})
    if has_files:
        await attachments.queue(turn, heard)


_HANDLERS: dict[Intent, Callable[[Turn, Heard], Awaitable[None]]] = {
    "message": _message,
    "check": _message,
    "why": explaining.why,
    "report": explaining.report,
    "contacts": commands.contacts,
    "agency": commands.agency,
    "mode": commands.mode,
    "language": commands.language,
    "privacy": commands.privacy,
    "erase": commands.erase,
    "help": commands.show_help,
    "joined": membership.joined,
    "migrated": membership.migrated,
    "removed": membership.removed,
}


async def converse(turn: Turn, job: ChatJob) -> None:
    match job:
        case Heard():
            if job.button_id:
                await turn.channel.acknowledge(job.button_id)
            if await floods.admits(turn, job):
                await _HANDLERS[job.intent](turn, job)
            else:
                turn.services.metrics.limited.labels(turn.origin.channel).inc()
        case MediaRead():
            await _media_read(turn, job)
        case Investigated():
            await verdicts.investigated(turn, job)


async def _media_read(turn: Turn, result: MediaRead) -> None:
    before = await turn.recall(turn.sender_key)
    for heard in await attachments.collect(turn, result):
        turn.origin = heard.origin
        await offers.consider(turn, heard)
    if await turn.recall(turn.sender_key) != before:
        # The intake could not know that this picture was an offer, which text may now add to.
        turn.keep(open_offer_key(turn.origin.sender_key(turn.services.secret)), "1", PART_SECONDS)
