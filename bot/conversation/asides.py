"""Short lines that want one short answer: about the bot, the case, or the search for help."""

from typing import get_args

from awas_core import message as wording
from awas_core.parts import Piece, adds_a_stop, extend
from awas_core.triage import Question, Sort
from awas_core.triage.asides import AboutTheCase, AfterHelp, Aside
from bot.conversation import commands, filing, handover, pleas, questions, talk, verdicts
from bot.conversation.filing import Filed
from bot.conversation.turn import Turn
from bot.inbox.jobs import CallForHelp, ChatJob, Command, Received, Remark

_OTHER_DOORS = ("sbmi", "migrant-care", "kemlu")
# "He replied with this" is a word away from "he does not reply".
_MISHEARD_AS = {"nod": "cry", "mistake": "cry", "will-send": "missing"}


async def answered(turn: Turn, job: ChatJob) -> bool:
    """False if the job is to be handled as its own kind."""
    if not (isinstance(job, CallForHelp | Received | Remark) and (aside := job.origin.aside)):
        return False
    if isinstance(job, Remark) and job.sort is Sort.ERASE:
        return False
    if await pleas.is_fresh(turn) and aside not in ("privacy", "quieter", "complaint", "mistake"):
        return await _after_help(turn, job, aside)
    if isinstance(job, CallForHelp):
        is_no_cry = job.needs[0] == _MISHEARD_AS.get(aside) and not turn.is_group
        if is_no_cry:
            turn.say(turn.phrase(aside) + turn.phrase("what-else"))
        return is_no_cry
    if aside in get_args(AfterHelp):
        return False
    filed = await filing.current(turn, job.quote.message_id)
    if filed and isinstance(job, Received) and _says_more(turn, job, filed):
        return False
    if aside in get_args(AboutTheCase):
        return _about_the_case(turn, aside, filed)
    if isinstance(job, Remark) and job.sort is Sort.THANKS:
        return False
    return await _about_us(turn, job, aside)


def _says_more(turn: Turn, message: Received, filed: Filed) -> bool:
    """A line may be an aside and still relay a term, or name the agency."""
    case = extend(filed.case, Piece(source="relayed", text=message.text), turn.book)
    names_one = message.origin.aside == "refused" and case.lookups != filed.case.lookups
    return names_one or adds_a_stop(filed.case, case)


async def _about_us(turn: Turn, job: Received | Remark, aside: Aside) -> bool:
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
        case "will-send" | "mistake":
            turn.say(turn.phrase(aside) + turn.phrase("what-else"))
        case "nod":
            await talk.nod(turn)
        case _:
            return False
    return True


def _about_the_case(turn: Turn, aside: Aside, filed: Filed | None) -> bool:
    book, language = turn.book, turn.language
    match aside:
        case "confused" if filed and filed.progress.told:
            verdicts.say_about(turn, filed, wording.in_short(filed.case, book, language))
        case "confused":
            turn.say(turn.phrase("in-short") + turn.phrase("what-else"))
        case "refused":
            turn.say(turn.phrase("refused"), case_id=filed.id if filed else None)
        case "bait" if filed and filed.case.findings:
            turn.say(turn.phrase("bait"), case_id=filed.id)
        case "called-off" if filed and filed.case.findings:
            turn.say(turn.phrase("called-off"), case_id=filed.id, buttons=[turn.button("route")])
        case _:
            return False
    return True


async def _after_help(turn: Turn, job: CallForHelp | Received | Remark, aside: Aside) -> bool:
    call = job if isinstance(job, CallForHelp) else None
    if call and not {"dead", "despair"}.isdisjoint(call.needs):
        return False
    match aside:
        case "safe-now" | "called-off" if not call:
            turn.tell("safe-now")
        case "no-answer":
            turn.urgency = "help"
            turn.say(turn.phrase("no-answer", others=_numbers(turn)) + turn.operator())
        case "rescuer" | "no-money":  # Their sums are no ransom, and no money sent.
            await pleas.give_help_again(turn, (), aside)
        case "afraid" | "details" | "distress" | "confused" | "person":
            needs, countries = (call.needs, call.countries) if call else (("cry",), ())
            note = {"confused": "ring-first", "person": "ring-them"}.get(aside, aside)
            await pleas.give_help(turn, needs, countries, note)
        case _:
            return False
    return True


def _numbers(turn: Turn) -> str:
    others = (c for c in turn.book.contacts if c.id in _OTHER_DOORS and c.phone)
    return "\n".join(f"• {contact.name}: {contact.phone}" for contact in others)
