"""The offer of a caseworker, and what the bot says as a thread begins and ends."""

from collections.abc import Sequence
from secrets import token_hex
from typing import NamedTuple

from awas_core.blocks import Message, paragraphs
from awas_core.case import Need
from awas_core.message.quoting import linked
from bot.casework import counts
from bot.channels.base import Button
from bot.conversation import alerts
from bot.conversation.relaying import caseworker
from bot.conversation.turn import Turn
from bot.inbox.desk_records import Invitation, invitation_key, thread_key
from bot.inbox.desk_tasks import EraseThreads
from bot.inbox.jobs import AtDesk, ChatJob, Command, Handover

_INVITED_SECONDS = 86_400


class Offer(NamedTuple):
    message: Message = ()
    buttons: tuple[Button, ...] = ()


def keys(turn: Turn) -> list[str]:
    return [_key(turn)] if turn.services.settings.hands_over and not turn.is_group else []


async def offer(turn: Turn, needs: Sequence[Need] = (), countries: Sequence[str] = ()) -> Offer:
    """To go after the numbers. Nothing if no caseworker would be told, or one has been."""
    if not turn.services.settings.hands_over or await turn.memory.recall(thread_key(turn.chat)):
        return Offer()
    earlier = await turn.memory.unseal(Invitation, _key(turn))
    invitation = Invitation(
        thread=earlier.thread if earlier else token_hex(8),
        needs=tuple(needs) or (earlier.needs if earlier else ("cry",)),
        countries=tuple(countries) or (earlier.countries if earlier else ()),
        language=turn.language,
    )
    turn.memory.seal(_key(turn), invitation, _INVITED_SECONDS, turn.member_owner)
    if turn.is_group or turn.capabilities.one_reply:
        return Offer(_terms(turn, "offer-in-group") + _way_to_a_private_chat(turn))
    button = Button(turn.words("handover-button"), turn.words("handover-button.command"))
    return Offer(_terms(turn, "offer"), (button,)[: turn.capabilities.buttons])


async def step(turn: Turn, job: Handover) -> None:
    turn.urgency = "help"
    if job.step == "agreed" and job.to:
        await _begin(turn, job.to)
    elif job.step == "asked" and (made := await offer(turn)).message:
        turn.say(made.message + turn.phrase("what-else"), buttons=made.buttons)
    else:
        turn.say(_terms(turn, "already" if job.step == "asked" else job.step))


async def after_turn(turn: Turn, job: ChatJob) -> None:
    """A yes must never open a thread by accident, and an erasure must reach the desk."""
    if turn.is_group and isinstance(job, Command) and job.name == "yes" and not turn.parts:
        await _not_here(turn)
    if turn.is_group or not turn.services.settings.has_desk:
        return
    if turn.chat in turn.memory.change.erase:
        turn.start(AtDesk(task=EraseThreads(chat=turn.chat)))
        turn.memory.forget(_key(turn))
    elif keys(turn) and (invitation := await turn.memory.unseal(Invitation, _key(turn))):
        has_asked = any(turn.button("no") in part.buttons for part in turn.parts)
        if has_asked or (isinstance(job, Command) and job.name == "no"):
            turn.memory.forget(_key(turn))
        elif any(part.case_id for part in turn.parts) and invitation.is_current:
            stale = invitation.model_copy(update={"is_current": False})
            turn.memory.seal(_key(turn), stale, _INVITED_SECONDS, turn.member_owner)


async def _begin(turn: Turn, invitation: Invitation) -> None:
    """Two quick yeses may both get past the door, and must still make one alert."""
    if await turn.memory.recall(key := f"alerted:{invitation.thread}"):
        return
    turn.memory.keep(key, "1", _INVITED_SECONDS)
    turn.memory.forget(_key(turn))  # Help that was still on its way may have renewed it.
    if turn.preferences.language != invitation.language and turn.is_first_contact:
        turn.prefer(language=invitation.language)  # That of the group where it began.
    counts.handover(turn.memory.change, turn.origin.channel)
    for job in alerts.about(
        turn.services, invitation.thread, invitation.needs, invitation.countries
    ):
        turn.start(job)
    turn.say(_terms(turn, "agreed"))


async def _not_here(turn: Turn) -> None:
    if turn.services.settings.hands_over and await turn.memory.recall(_key(turn)):
        turn.say(_terms(turn, "not-here") + _way_to_a_private_chat(turn))


def _terms(turn: Turn, key: str) -> Message:
    settings, words = turn.services.settings, turn.words
    hours = settings.desk_hours
    return paragraphs(
        words(
            f"handover-{key}",
            who=caseworker(turn.services, words),
            hours=words("handover-hours", hours=hours) if hours else words("handover-hours.unset"),
            days=f"{settings.thread_seconds / 86_400:g}",
        )
    )


def _way_to_a_private_chat(turn: Turn) -> Message:
    word = turn.words("handover-words.person").partition(",")[0]
    link = turn.channel.link_saying(turn.origin.address, word)
    return (linked(turn.words("handover-link"), link),) if link else ()


def _key(turn: Turn) -> str:
    return invitation_key(turn.services.secret, turn.origin.channel, turn.origin.sender)
