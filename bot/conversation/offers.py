"""From a message to a case: a new one, a repeat, or a part of an earlier one."""

import re

from awas_core.case import Case
from awas_core.message import help_message
from awas_core.pipeline import judge
from awas_core.text import fold
from awas_core.verdict import gravity
from bot.conversation import remarks, verdicts
from bot.conversation.parts import has_room, is_another_offer, join
from bot.conversation.turn import Filed, Progress, Turn
from bot.inbox.jobs import Heard
from bot.inbox.keys import PART_SECONDS
from bot.store.cases import new_id

_REPEAT_SECONDS = 86_400
_SENDER_SECONDS = 15 * 60  # Longer than a part's minute, since the part may wait in the lane.


async def consider(turn: Turn, heard: Heard) -> None:
    case = judge(heard.text, turn.book, steps=heard.steps)
    if heard.needs_help and turn.may_speak:
        _help(turn, case)
    elif repeat := await _repeated(turn, heard, case):
        _note(turn, repeat)
        verdicts.point_back(turn, repeat)
    elif earlier := await _continued(turn, heard, case):
        await _extend(turn, heard, earlier, case)
    elif case.verdict and (turn.origin.asked or case.speaks):
        _open(turn, case)
    else:
        await remarks.answer(turn, heard, case)


def _help(turn: Turn, case: Case) -> None:
    if case.verdict and case.summary.needs:
        _open(turn, case, is_urgent=True)
    else:
        needs, countries = case.summary.needs, case.summary.countries
        turn.say(help_message(turn.book, turn.language, needs, countries) + turn.operator())


def _open(turn: Turn, case: Case, *, is_urgent: bool = False) -> None:
    filed = Filed(new_id(), case, Progress(is_owed=turn.origin.asked or is_urgent))
    if turn.origin.address.is_group:
        turn.keep(_repeat_key(turn, case), filed.id, _REPEAT_SECONDS)
    _note(turn, filed)
    turn.services.metrics.count_steps(case, "media", "redact", "rules", "register")
    verdicts.give(turn, filed, is_urgent=is_urgent)


async def _extend(turn: Turn, heard: Heard, earlier: Filed, part: Case) -> None:
    case = join(earlier.case, part, turn.book)
    insists = heard.intent == "check" and heard.remark in (None, "app_file")
    filed = Filed(earlier.id, case, Progress(is_owed=True) if insists else earlier.progress)
    if case is not earlier.case or (insists and not earlier.progress.told):
        _note(turn, filed)
        verdicts.give(turn, filed)
    elif insists:
        verdicts.announce(turn, filed)
    is_part = case is not earlier.case or (part.summary.facts and not heard.remark)
    if not (turn.parts or insists or is_part):
        await remarks.answer(turn, heard, part)


def _note(turn: Turn, filed: Filed) -> None:
    turn.link(filed.id)
    turn.mark(turn.sender_key, filed.id, _SENDER_SECONDS)


async def _repeated(turn: Turn, heard: Heard, case: Case) -> Filed | None:
    if not case.speaks or turn.origin.asked or heard.is_edit:
        return None
    first = await turn.filed(await turn.recall(_repeat_key(turn, case)))
    return first if first and gravity(first.case.verdict) >= gravity(case.verdict) else None


async def _continued(turn: Turn, heard: Heard, part: Case) -> Filed | None:
    """The case that this message belongs to, if any."""
    is_check = heard.intent == "check"
    if not (heard.text or is_check) or (is_check and heard.steps and not heard.text):
        return None
    earlier = None
    if heard.is_edit:
        earlier = await turn.linked(turn.origin.message_id)
    elif heard.quotes_bot or is_check:
        earlier = await turn.linked(heard.quoted_id)
    # A check is about its own text, unless that is a mere piece of an offer.
    is_piece = bool(part.summary.facts) and not part.verdict
    if not earlier and heard.text and (is_piece or not is_check):
        earlier = await turn.marked(turn.sender_key, PART_SECONDS)
        if earlier and is_another_offer(earlier.case, part):
            return None
    return earlier if earlier and has_room(earlier.case, part) else None


def _repeat_key(turn: Turn, case: Case) -> str:
    """The same for the same words, whatever their case, spacing and decoration."""
    words = re.findall(r"[^\W_]+", fold(case.redacted_text).text)
    return f"repeat:{turn.services.secret.hash(turn.chat, *words)}"
