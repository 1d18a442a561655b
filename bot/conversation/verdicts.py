"""When a verdict goes out: a STOP at once, the others after the evidence, again if it changes."""

from awas_core.blocks import Message, paragraphs
from awas_core.case import EVIDENCE_STEPS, Verdict
from awas_core.evidence import abandon
from awas_core.message import progress, reply
from awas_core.message.quoting import linked
from awas_core.parts import adds_a_stop
from awas_core.verdict import gravity
from bot.casework import counts
from bot.channels.base import Button
from bot.conversation import filing
from bot.conversation.filing import Filed
from bot.conversation.turn import Turn
from bot.inbox.jobs import Investigate, Investigated
from bot.store import Record


def give(turn: Turn, filed: Filed) -> None:
    """For a case that is new or has grown."""
    investigator = turn.services.investigator
    if not (investigator and turn.may_speak):
        turn.services.metrics.count_steps(filed.case, *EVIDENCE_STEPS)
        _announce(turn, filed)
        return
    filed = filed._replace(case=investigator.expect(filed.case))
    is_stop = filed.case.verdict is Verdict.STOP
    is_awaited = not is_stop and _is_due(turn, filed)
    turn.start(Investigate(origin=turn.origin, case_id=filed.id, shows_typing=is_awaited))
    if is_stop:
        _announce(turn, filed)
        return
    filing.file(turn, filed.with_progress(is_pending=is_awaited))
    if is_awaited:
        filing.mark(turn, filing.latest_key(turn), filed)


def revise(turn: Turn, before: Filed, after: Filed, *, acknowledges: bool) -> None:
    """After a later part. Whoever sent it to the bot hears what came of it, even if nothing."""
    said = len(turn.parts)
    if acknowledges and adds_a_stop(before.case, after.case):
        after = after.with_progress(is_owed=True)  # A new danger changes what they must not do.
    if after.case is not before.case:
        give(turn, after)
    is_coming = turn.services.investigator and _is_due(turn, after)
    if acknowledges and len(turn.parts) == said and not is_coming:
        turn.say(progress(before.case, after.case, turn.book, turn.language), case_id=after.id)


def give_again(turn: Turn, filed: Filed, *, has_grown: bool = False) -> None:
    """For /cek on a case that is known already."""
    owed = filed.with_progress(is_owed=True)
    if filed.progress.told and not has_grown:
        _announce(turn, owed)
    else:
        give(turn, owed)


async def investigated(turn: Turn, result: Investigated) -> None:
    if not (filed := await filing.by_id(turn, result.case_id)):
        return  # Erased meanwhile.
    case = result.case or abandon(filed.case)
    if case.redacted_text != filed.case.redacted_text:
        return  # A later part came, with an investigation of its own.
    if gravity(case.verdict) < gravity(filed.case.verdict):
        case = filed.case.model_copy(update={"steps": case.steps})
    _announce(turn, filed._replace(case=case))


def point_back(turn: Turn, filed: Filed) -> None:
    """The same offer again: one line, where the first answer would be repeated."""
    told = filed.progress.told
    if told and _is_welcome(turn, told):
        line = turn.phrase("repeat", verdict=told.value, how=_why_command(turn, filed.id))
        say_about(turn, filed, line)
    elif not (told or filed.progress.is_pending):
        give(turn, filed)  # The mode may have changed since.


def say_about(turn: Turn, filed: Filed, message: Message) -> None:
    """Something that gives or repeats the verdict, which makes its case the chat's current one."""
    if filed.case.verdict is Verdict.STOP:
        turn.urgency = "stop"
    turn.say(message, case_id=filed.id, verdict=filed.case.verdict, buttons=_buttons(turn, filed))
    filing.mark(turn, filing.latest_key(turn), filed)


def _announce(turn: Turn, filed: Filed) -> None:
    """Files the case, and tells the chat its verdict if that is due."""
    case, is_due = filed.case, _is_due(turn, filed)
    told = case.verdict if is_due else filed.progress.told
    filing.file(turn, filed.with_progress(told=told, is_owed=False, is_pending=False))
    if is_due:
        footer = turn.notice() + _footer(turn, filed.id)
        say_about(turn, filed, reply(case, turn.book, turn.language, footer=footer or None))
        turn.services.metrics.count_verdict(case, turn.origin.channel)
    if is_due and case.verdict is not filed.progress.told:
        cases, owner = turn.services.cases, filing.owner_of(turn, filed)
        kept = Record(cases.key(filed.id), None, cases.lifetime, owner)
        counts.verdict(turn.memory.change, turn.origin.channel, case, of=kept)


def _is_due(turn: Turn, filed: Filed) -> bool:
    verdict, told = filed.case.verdict, filed.progress.told
    if filed.progress.is_owed:
        return True
    if told:  # A verdict once given is always corrected, whatever the mode.
        return verdict is not told
    return turn.origin.asked or (filed.case.speaks and _is_welcome(turn, verdict))


def _is_welcome(turn: Turn, verdict: Verdict | None) -> bool:
    mode = turn.preferences.mode
    return mode == "all" or (mode == "warnings" and verdict is not Verdict.NO_RED_FLAGS)


def _buttons(turn: Turn, filed: Filed) -> list[Button]:
    """A verdict has no room to write out buttons that cannot be shown."""
    buttons = [turn.button("why")]
    if filed.case.verdict is Verdict.VERIFY_FIRST:
        buttons.append(turn.button("questions"))
    elif filed.case.verdict is Verdict.STOP:
        buttons.append(turn.button("route"))
    return buttons[: turn.capabilities.buttons]


def _why_command(turn: Turn, case_id: str) -> str:
    if turn.capabilities.command_menu:
        return "/why"
    return turn.words("chat-why-with-code", code=case_id)


def _footer(turn: Turn, case_id: str) -> Message:
    """Where the bot cannot be in the family's group, its readers have never met it."""
    if turn.capabilities.command_menu:
        return ()
    words = turn.words("chat-footer", how=_why_command(turn, case_id))
    link = turn.channel.link(turn.origin.address)
    return (linked(words, link),) if link else paragraphs(words.removesuffix(":"))
