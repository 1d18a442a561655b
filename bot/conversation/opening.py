"""Opens a case, with whatever parts of it came before the offer itself."""

from awas_core.case import Case
from awas_core.parts import Piece, extend, flags, is_only_terms, is_whole
from bot.conversation import belonging, filing, verdicts, waiting
from bot.conversation.filing import Filed, Progress
from bot.conversation.turn import Turn
from bot.store.cases import new_id


async def open_case(turn: Turn, case: Case, likelihood: float) -> Filed | None:
    """None if it has no verdict, or one that nobody asked for and that is not worth speaking.

    `likelihood` is that the message at hand is only a part of an offer.
    """
    if not case.verdict:
        return None
    # A whole ad needs no other message, so it takes only what came together with it.
    within = belonging.PAUSE_SECONDS if is_whole(case) else waiting.LIFETIME
    for held in await waiting.parts(turn):
        says_where = case.summary.countries or "address" not in case.summary.unstated
        if held.state == "place" and (says_where or is_whole(case)):
            continue
        if held.could_belong_to(turn.origin, within, is_abroad=case.summary.abroad):
            extended = extend(case, held.piece, turn.book, steps=held.steps)
            bars = belonging.bars_before_the_offer(turn, forwarded=held.was_forwarded)
            if bars.lets_in(held.likelihood, changes_findings=flags(extended) != flags(case)):
                case = extended
    if not (turn.origin.asked or case.speaks):
        return None
    waiting.clear(turn)
    if is_only_terms(case) and not case.papers:  # Its ad may be just behind it.
        terms = Piece(source="recruiter", text=case.redacted_text)
        await waiting.add(turn, terms, likelihood=likelihood, state="alone")
    progress = Progress(senders=(turn.member,) * len(case.parts), is_owed=turn.origin.asked)
    filed = Filed(new_id(), case, progress)
    filing.link(turn, filed)
    filing.mark(turn, filing.own_key(turn), filed)
    turn.services.metrics.count_steps(case, "media", "redact", "rules", "register")
    verdicts.give(turn, filed)
    return filed
