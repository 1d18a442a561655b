"""When a verdict goes out: a STOP at once, the others after the evidence, again only if worse."""

from awas_core.blocks import Message, paragraphs
from awas_core.case import EVIDENCE_STEPS, Case, Outcome, Step, Verdict
from awas_core.message import reply
from awas_core.message.quoting import linked
from awas_core.verdict import gravity, settle
from bot.channels.base import Button
from bot.conversation.turn import Filed, Progress, Turn
from bot.inbox.jobs import Investigate, Investigated


def give(turn: Turn, filed: Filed, *, is_urgent: bool = False) -> None:
    """For a case that is new or has grown."""
    investigates = bool(turn.services.investigator) and turn.may_speak
    waits = investigates and filed.case.verdict is not Verdict.STOP and not is_urgent
    is_awaited = waits and _is_due(turn, filed)
    if investigates:
        turn.start(Investigate(origin=turn.origin, case_id=filed.id, shows_typing=is_awaited))
    else:
        turn.services.metrics.count_steps(filed.case, *EVIDENCE_STEPS)
    if not waits:
        announce(turn, filed)
        return
    turn.file(filed._replace(progress=filed.progress.model_copy(update={"is_pending": is_awaited})))
    if is_awaited:
        turn.mark(turn.latest_key, filed.id, turn.services.cases.lifetime)


async def investigated(turn: Turn, result: Investigated) -> None:
    if not (filed := await turn.filed(result.case_id)):
        return  # Erased meanwhile.
    case = result.case or _unfinished(filed.case)
    if case.redacted_text != filed.case.redacted_text:
        return  # A later part came, with an investigation of its own.
    is_lower = gravity(case.verdict) < gravity(filed.case.verdict)
    announce(turn, filed if is_lower else filed._replace(case=case))


def announce(turn: Turn, filed: Filed) -> None:
    """Files the case, and tells the chat its verdict if that is due."""
    case = filed.case
    if not _is_due(turn, filed):
        turn.file(filed._replace(progress=Progress(told=filed.progress.told)))
        return
    turn.file(filed._replace(progress=Progress(told=case.verdict)))
    footer = None if turn.capabilities.groups else _footer(turn, filed.id)
    _say(turn, filed, reply(case, turn.book, turn.language, footer=footer))
    turn.services.metrics.count_verdict(case, turn.origin.channel)


def point_back(turn: Turn, filed: Filed) -> None:
    """The same offer again: one line, where the first answer would be repeated."""
    told = filed.progress.told
    if told and _is_welcome(turn, told):
        line = turn.phrase("repeat", verdict=told.value, how=why_command(turn, filed.id))
        _say(turn, filed, line)
    elif not (told or filed.progress.is_pending):
        give(turn, filed)  # The mode may have changed since.


def why_command(turn: Turn, case_id: str) -> str:
    if not turn.capabilities.command_menu:
        return turn.words("chat-why-with-code", code=case_id)
    return "/why"


def _is_due(turn: Turn, filed: Filed) -> bool:
    verdict, progress = filed.case.verdict, filed.progress
    if gravity(verdict) <= gravity(progress.told):
        return False
    # A verdict once given is always corrected, whatever the mode.
    is_expected = progress.is_owed or progress.told is not None
    return is_expected or (filed.case.speaks and _is_welcome(turn, verdict))


def _is_welcome(turn: Turn, verdict: Verdict | None) -> bool:
    mode = turn.preferences.mode
    return mode == "all" or (mode == "warnings" and verdict is not Verdict.NO_RED_FLAGS)


def _say(turn: Turn, filed: Filed, message: Message) -> None:
    turn.say(message, case_id=filed.id, button=Button(turn.words("chat-why-button"), "why"))
    turn.mark(turn.latest_key, filed.id, turn.services.cases.lifetime)


def _footer(turn: Turn, case_id: str) -> Message:
    """On WhatsApp a verdict is forwarded to people who have never met the bot."""
    words = turn.words("chat-footer", how=why_command(turn, case_id))
    link = turn.channel.link(turn.origin.address)
    return (linked(words, link),) if link else paragraphs(words.removesuffix(":"))


def _unfinished(case: Case) -> Case:
    steps = tuple(
        Step(name=step.name, outcome=Outcome.FAILED) if step.name in EVIDENCE_STEPS else step
        for step in case.steps
    )
    return settle(case.model_copy(update={"steps": steps}))
