"""Short lines that want one short answer: about the bot, or about how the search for help goes."""

from typing import get_args

from awas_core.triage import Question, Sort
from awas_core.triage.asides import AfterHelp
from bot.conversation import commands, filing, handover, pleas, questions
from bot.conversation.turn import Turn
from bot.inbox.jobs import CallForHelp, ChatJob, Command, Received, Remark

_OTHER_DOORS = ("sbmi", "migrant-care", "kemlu")


async def answered(turn: Turn, job: ChatJob) -> bool:
    """False if the job is to be handled as its own kind."""
    if not (isinstance(job, CallForHelp | Received | Remark) and (aside := job.origin.aside)):
        return False
    if aside in get_args(AfterHelp):
        return await _after_help(turn, job, aside)
    if isinstance(job, CallForHelp) or (
        await pleas.is_fresh(turn) and aside in ("nod", "will-send")
    ):
        return False
    if isinstance(job, Remark) and job.sort in (Sort.THANKS, Sort.ERASE):
        return False
    match aside:
        case "person":
            offer = await handover.offer(turn)
            whom = offer.message or turn.operator() or turn.phrase("no-person")
            turn.say(turn.phrase("only-a-program") + whom, buttons=offer.buttons)
        case "complaint":
            message = (
                job if isinstance(job, Received) else Received(origin=job.origin, quote=job.quote)
            )
            await questions.answer(turn, message, Question("agency-complaint"))
        case "privacy":
            await commands.privacy(turn, Command(origin=turn.origin, name="privacy"))
        case "quieter" if turn.is_group:
            turn.say(turn.phrase("quieter") + turn.phrase("mode-how"))
        case "will-send":
            turn.say(turn.phrase("will-send") + turn.phrase("what-else"))
        case "nod":
            if not turn.is_group:
                turn.say(turn.phrase("nod") + turn.phrase("what-else"))
        case "bait" if (filed := await filing.current(turn)) and filed.case.findings:
            turn.say(turn.phrase("bait"), case_id=filed.id)
        case _:
            return False
    return True


async def _after_help(turn: Turn, job: CallForHelp | Received | Remark, aside: str) -> bool:
    if not await pleas.is_fresh(turn):
        return False
    if isinstance(job, CallForHelp) and not {"dead", "despair"}.isdisjoint(job.needs):
        return False
    if aside == "safe-now":
        turn.tell("safe-now")
    elif aside == "no-answer":
        turn.urgency = "help"
        turn.say(turn.phrase("no-answer", others=_numbers(turn)) + turn.operator())
    else:
        await pleas.give_help_again(turn, (), aside)
    return True


def _numbers(turn: Turn) -> str:
    others = (c for c in turn.book.contacts if c.id in _OTHER_DOORS and c.phone)
    return "\n".join(f"• {contact.name}: {contact.phone}" for contact in others)
