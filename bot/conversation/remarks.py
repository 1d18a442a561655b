"""Answers to a message that brings no verdict. Unasked, only an objection gets one."""

from awas_core.case import Case, Verdict
from awas_core.message import main_reason, reply
from bot.conversation import attachments
from bot.conversation.turn import Turn
from bot.inbox.jobs import Heard

_OBJECTION_SECONDS = 10 * 60


async def answer(turn: Turn, heard: Heard, case: Case) -> None:
    if heard.remark == "objection" and await _stand_by_verdict(turn, heard):
        return
    if not turn.origin.asked and not (heard.remark in ("too_long", "set_aside") and turn.may_speak):
        return
    if heard.remark and heard.remark != "objection" and not heard.steps:
        turn.tell(heard.remark.replace("_", "-"))
    elif heard.intent == "check" and not (heard.text or heard.steps):
        turn.tell("check-how")
    elif heard.steps or not await attachments.are_being_read(turn):
        turn.say(reply(case, turn.book, turn.language) + turn.phrase("what-else"))


async def _stand_by_verdict(turn: Turn, heard: Heard) -> bool:
    """Gives the main reason and a person to ask; in a group, never argues twice."""
    is_addressed = turn.origin.asked or heard.quotes_bot
    filed = await turn.linked(heard.quoted_id)
    if not filed and (turn.origin.asked or not heard.quoted_id):
        within = float("inf") if turn.origin.asked else _OBJECTION_SECONDS
        filed = await turn.marked(turn.latest_key, within)
    if not filed or filed.progress.told not in (Verdict.STOP, Verdict.VERIFY_FIRST):
        return False
    argued = f"argued:{filed.id}"
    if is_addressed or (turn.may_speak and not await turn.recall(argued)):
        turn.keep(argued, "1", turn.services.cases.lifetime)
        reason = main_reason(filed.case, turn.book, turn.language)
        turn.say(reason + turn.operator(), case_id=filed.id)
    return True
