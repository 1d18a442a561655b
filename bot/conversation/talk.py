"""Talk, and what could not be read. In private all of it gets an answer, one word from help."""

from typing import Literal

from awas_core.case import Verdict
from awas_core.message import main_reason, no_verdict, voice_note
from awas_core.triage import Sort
from bot.conversation import (
    attachments,
    commands,
    erasing,
    filing,
    handover,
    objections,
    pleas,
    subject,
)
from bot.conversation.filing import Filed
from bot.conversation.turn import Turn
from bot.inbox.jobs import Quote, Unread

_OBJECTION_SECONDS = 10 * 60
_MOST_POINTERS = 2


async def answer(turn: Turn, sort: Sort | Unread | Literal["failed"], quote: Quote) -> None:
    is_addressed = turn.origin.asked or quote.from_bot
    if sort is Sort.OBJECTION and await _stand_by_verdict(turn, quote):
        return
    if sort == "failed" and turn.may_speak:
        apologise(turn)
    elif sort == "too_long" and turn.may_speak:
        turn.tell("too-long")
    elif sort is Sort.ERASE and is_addressed:
        await erasing.erase_own(turn)
    elif sort in (Sort.OTHER, "location") and is_addressed and await pleas.is_fresh(turn):
        await pleas.give_help_again(turn, (), "location" if sort == "location" else "ring-them")
    elif sort is Sort.NOT_A_JOB and is_addressed and await pleas.is_in_danger(turn):
        await pleas.give_help_again(turn, (), "rescuer")
    elif turn.origin.asked:
        await _when_asked(turn, sort)
    elif quote.from_bot and sort in (Sort.OTHER, Sort.OBJECTION):
        await _to_a_reply(turn, quote)


def apologise(turn: Turn) -> None:
    turn.say(turn.phrase("set-aside") + turn.operator())


async def nod(turn: Turn) -> None:
    """For a yes or a no that answers nothing of ours."""
    if turn.is_first_contact:
        commands.introduce(turn)
    elif not turn.is_group:
        turn.say(turn.phrase("nod") + turn.phrase("what-else"))


async def _when_asked(turn: Turn, sort: Sort | str) -> None:
    match sort:
        case "voice":
            turn.urgency = "help"
            turn.is_first_contact = False  # The notice waits for someone who reads and types.
            offer = await handover.offer(turn)  # A person could listen to it.
            turn.say(voice_note(turn.book, turn.language) + offer.message, buttons=offer.buttons)
        case Sort.GREETING:
            commands.introduce(turn)
        case Sort.THANKS:
            turn.tell("thanks-in-trouble" if await pleas.is_fresh(turn) else "thanks")
        case Sort.LINK_ONLY | Sort.NOT_A_JOB:
            subject.note(turn, subject.Subject(is_no_job=sort is Sort.NOT_A_JOB))
            turn.say(no_verdict(sort, turn.book, turn.language) + turn.phrase("what-else"))
        case Sort.OTHER | Sort.OBJECTION | "sticker":
            await _not_understood(turn, is_sticker=sort == "sticker")
        case _:
            turn.say(turn.phrase(sort.replace("_", "-")) + turn.phrase("what-else"))


async def _not_understood(turn: Turn, *, is_sticker: bool) -> None:
    help_button = [turn.button("contacts")][: turn.capabilities.buttons]
    if await attachments.are_being_read(turn):
        turn.say(turn.phrase("still-reading") + turn.phrase("what-else"), buttons=help_button)
    elif turn.is_first_contact:
        commands.introduce(turn)
    elif not is_sticker and (filed := await filing.current(turn)) and _warned(filed):
        turn.say(turn.phrase("not-understood-since"), case_id=filed.id, buttons=help_button)
    else:
        key = "sticker" if is_sticker else "not-understood"
        turn.say(turn.phrase(key) + turn.phrase("what-else"), buttons=help_button)


async def _to_a_reply(turn: Turn, quote: Quote) -> None:
    """It may be a plea that we failed to hear. Only twice for a case, so as not to chatter."""
    filed = await filing.current(turn, quote.message_id)
    if filed and await _times_before(turn, "pointed", filed) < _MOST_POINTERS:
        turn.say(turn.phrase("reply-in-group"), case_id=filed.id)


async def _stand_by_verdict(turn: Turn, quote: Quote) -> bool:
    """Gives the main reason and a person to ask; in a group, never argues twice."""
    is_addressed = turn.origin.asked or quote.from_bot
    filed = await filing.linked(turn, quote.message_id)
    if is_addressed and (elsewhere := await objections.elsewhere(turn, "", quote)):
        reason = main_reason(elsewhere.case, turn.book, turn.language) + turn.operator()
        await objections.acknowledge(turn, reason, await objections.keep(turn, elsewhere))
        return True
    if not filed and (is_addressed or not quote.message_id):
        within = filing.WEEK if is_addressed else _OBJECTION_SECONDS
        filed = await filing.marked(turn, filing.latest_key(turn), within)
    if not (filed and filed.progress.told and (is_addressed or _warned(filed))):
        return False
    if (turn.may_speak and not await _times_before(turn, "argued", filed)) or is_addressed:
        reason = main_reason(filed.case, turn.book, turn.language)
        key = await objections.keep(turn, filed)
        await objections.acknowledge(turn, reason + turn.operator(), key, case_id=filed.id)
    return True


def _warned(filed: Filed) -> bool:
    return filed.progress.told in (Verdict.STOP, Verdict.VERIFY_FIRST)


async def _times_before(turn: Turn, what: str, filed: Filed) -> int:
    """Counts this time too."""
    times = int(await turn.memory.recall(key := f"{what}:{filed.id}") or 0)
    owner = filing.owner_of(turn, filed)
    turn.memory.keep(key, str(times + 1), turn.services.cases.lifetime, owner)
    return times
