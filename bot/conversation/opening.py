"""Opens a case, with whatever parts of it came before the offer itself."""

from awas_core.case import Case
from awas_core.parts import Piece, extend, flags, is_only_terms, is_whole
from bot.conversation import belonging, filing, order, verdicts, waiting
from bot.conversation.filing import Filed, Mark, Progress
from bot.conversation.order import Sent
from bot.conversation.turn import Turn
from bot.conversation.waiting import Held
from bot.store.cases import new_id

_MOVABLE = ("loose", "alone", "placed")


async def open_case(turn: Turn, case: Case, likelihood: float) -> Filed | None:
    """None if it has no verdict, or one that nobody asked for and that is not worth speaking.

    `likelihood` is that the message at hand is only a part of an offer.
    """
    if not case.verdict:
        return None
    held = await waiting.parts(turn)
    own = [part for part in held if await _belongs(turn, part, case)]
    for part in own:
        extended = extend(case, part.piece, turn.book, steps=part.steps)
        bars = belonging.bars_before_the_offer(turn, forwarded=part.was_forwarded)
        if bars.lets_in(part.likelihood, changes_findings=flags(extended) != flags(case)):
            case = extended
    if not (turn.origin.asked or case.speaks):
        return None
    has_no_ad = is_only_terms(case) and not case.papers
    latest = await turn.memory.recall_as(Mark, filing.own_key(turn))
    progress = Progress(
        senders=(turn.member,) * len(case.parts),
        is_owed=turn.origin.asked,
        sent=None if has_no_ad else Sent.of(turn.origin),
        after=latest.case_id if latest else "",
    )
    filed = Filed(new_id(), case, progress)
    await _take_over(turn, filed, held, own)
    if has_no_ad:  # It may be just behind.
        terms = Piece(source="recruiter", text=case.redacted_text)
        await waiting.add(turn, terms, likelihood=likelihood, state="alone")
    filing.link(turn, filed)
    filing.mark(turn, filing.own_key(turn), filed)
    turn.services.metrics.count_steps(case, "media", "redact", "rules", "register")
    verdicts.give(turn, filed)
    return filed


async def _belongs(turn: Turn, part: Held, case: Case) -> bool:
    offer = Sent.of(turn.origin)
    match part.state:
        case "paper":
            return case.summary.abroad
        case "place":
            says_where = case.summary.countries or "address" not in case.summary.unstated
            return not (says_where or is_whole(case))
        case "placed":
            other = await filing.by_id(turn, part.case_id)
            if other and (rival := other.progress.sent):
                return order.offer_for(part.sent, (offer, rival)) == offer
            if not (other and is_only_terms(other.case)):  # Terms alone still wait for their ad.
                return part.sent > offer
        case "unconfirmed":
            return False
    # A whole ad needs no other message, so it takes only what came together with it.
    return not is_whole(case) or offer.at - part.sent.at <= belonging.PAUSE_SECONDS


async def _take_over(turn: Turn, filed: Filed, held: list[Held], own: list[Held]) -> None:
    """The parts leave any case that they joined by mistake, and wait on for ads yet to arrive."""
    for case_id in dict.fromkeys(part.case_id for part in own):
        if (other := await filing.by_id(turn, case_id)) and other.progress.sent:
            _take_back(turn, other, {part.piece.text for part in own if part.case_id == case_id})
    placed = {"state": "placed", "case_id": filed.id}
    moved = [part.model_copy(update=placed) for part in own if part.state in _MOVABLE]
    waiting.keep(turn, [*(p for p in held if p.state == "placed" and p not in own), *moved])


def _take_back(turn: Turn, other: Filed, texts: set[str]) -> None:
    rest = filing.without(turn, other, lambda piece, _: piece.text in texts)
    if len(rest.case.parts) == len(other.case.parts):
        return
    if rest.progress.told not in (None, rest.case.verdict):
        turn.say(turn.phrase("misplaced"), case_id=rest.id)
    verdicts.give(turn, rest._replace(is_overtaken=True))
