"""A message that may be more of an offer. It joins a case, waits for one, or is let go as talk."""

import asyncio
from collections.abc import Sequence
from time import time

from awas_core.case import Case, PartSource, Severity, Verdict
from awas_core.parts import Piece, adds_a_stop, assemble, extend, flags, text_of
from awas_core.triage import Context, JobOffer, PossiblePart, Question, Sort, Talk, triage
from bot.conversation import belonging, commands, filing, opening, order, talk, verdicts, waiting
from bot.conversation.belonging import Candidate
from bot.conversation.filing import Filed
from bot.conversation.order import Sent
from bot.conversation.turn import Turn
from bot.inbox.jobs import Command, Received

_A_FEW_WORDS = 2
_MAYBE = 0.5
_DESPITE_ITS_LOOK = 0.55
_DESPITE_ITS_FORM = 0.85
"""A question or an objection is a part only if it plainly relays what the recruiter said."""


async def take(turn: Turn, message: Received, pieces: Sequence[Piece], part: PossiblePart) -> bool:
    """False if it is still to be answered, as the talk or the question that it otherwise is."""
    has_own_answer = part.otherwise == Talk(Sort.OBJECTION) or (
        isinstance(part.otherwise, Question) and part.otherwise.topic is not None
    )
    if edited := await filing.linked(turn, turn.origin.message_id):
        if part.is_likely:
            await join_edit(turn, message, edited, pieces)
        return True
    is_a_place = "destination" in part.facts and len(message.text.split()) <= _A_FEW_WORDS
    if is_a_place and not turn.is_group and "?" not in message.text:
        # "Ke Malaysia" by itself may be the start of an offer that is being told.
        await waiting.add(turn, _as_later_part(message, pieces), likelihood=1, state="place")
    if has_own_answer and not (part.likelihood > _DESPITE_ITS_FORM or message.forwarded):
        return False
    if is_no_job := part.otherwise == Talk(Sort.NOT_A_JOB):
        # A prize is forwarded just as a recruiter's line is, so that proves nothing here.
        message = message.model_copy(update={"forwarded": False})
        if part.likelihood < _DESPITE_ITS_LOOK:
            return False
    found = await belonging.candidate(turn, message)
    states_terms = bool(part.facts) and not has_own_answer
    is_terms = states_terms or (part.is_likely and not has_own_answer)
    if found and await add(turn, message, pieces, found, part.likelihood, is_terms=is_terms):
        return states_terms or turn.has_acted
    may_wait = states_terms or (turn.origin.asked and not (found or has_own_answer))
    is_held = may_wait and await hold(turn, message, pieces, part.likelihood)
    if (
        is_held
        and states_terms
        and turn.origin.asked
        and not (found or is_no_job or turn.has_acted)
    ):
        turn.say(turn.phrase("send-the-rest") + turn.phrase("what-else"))
    return turn.has_acted


async def add(
    turn: Turn,
    message: Received,
    pieces: Sequence[Piece],
    found: Candidate,
    likelihood: float,
    *,
    is_terms: bool = True,
) -> bool:
    """False if it is no part of that case. In doubt it joins nothing, and in private it asks.

    Terms are acknowledged even if they add nothing; other words then get their own answer.
    """
    filed, bars = found.filed, found.bars
    if likelihood < min(bars):
        return False
    piece = _as_later_part(message, pieces)
    case = extend(filed.case, piece, turn.book, steps=message.steps)
    changes_findings = flags(case) != flags(filed.case)
    if case.verdict is filed.case.verdict and _only_adds_cautions(filed.case, case):
        # Little is lost by asking first, and it may be the family's own affair.
        bars = bars._replace(to_change_findings=(bars.to_change_findings + bars.to_add_facts) / 2)
    is_let_in = bars.lets_in(likelihood, changes_findings=changes_findings)
    if not (is_let_in or changes_findings) and message.is_addressed and likelihood > _MAYBE:
        case, is_let_in = filed.case, True  # Sure enough to answer, but not to keep.
    if not is_let_in:
        would_matter = changes_findings and filed.case.verdict is not Verdict.STOP
        if not (would_matter and turn.origin.asked and likelihood >= bars.to_ask):
            return False
        await waiting.add(turn, piece, state="unconfirmed", case_id=filed.id)
        turn.say(turn.phrase("is-it-a-part"), buttons=(turn.button("yes"), turn.button("no")))
    elif _waits_for_an_ad(message, found, changes_findings=changes_findings):
        await asyncio.sleep(message.origin.received_at + order.ONE_GO_SECONDS - time())
        turn.start(message.model_copy(update={"has_waited": True}))
    else:
        await join(turn, message, filed, case, acknowledges=is_terms or case is not filed.case)
        if not (found.is_reply or message.insists):
            await _keep(turn, message, piece, likelihood, follows=filed)
    return True


async def join_edit(turn: Turn, message: Received, filed: Filed, pieces: Sequence[Piece]) -> None:
    """An edit and its original make one case, whichever comes first, and neither clears it."""
    piece = Piece(source=pieces[0].source, text=text_of(pieces))
    case = extend(filed.case, piece, turn.book, steps=message.steps, may_clear=False)
    await join(turn, message, filed, case, acknowledges=False)


async def hold(turn: Turn, message: Received, pieces: Sequence[Piece], likelihood: float) -> bool:
    """A part with no case waits for the rest. Several may make an offer between them.

    Whoever asks is not kept waiting if a STOP rule fires, even weakly.
    """
    bars = belonging.bars_before_the_offer(turn, forwarded=message.forwarded)
    if not bars.lets_in(likelihood, changes_findings=True):
        return False
    found = await belonging.candidate(turn, message)
    follows = found.filed if found and not await belonging.is_after_a_pause(turn) else None
    held = await _keep(turn, message, _as_later_part(message, pieces), likelihood, follows=follows)
    loose = [part.piece for part in sorted(held, key=lambda h: h.sent) if part.state == "loose"]
    if (len(loose) > 1 or turn.origin.asked) and not found:
        case = assemble(loose, turn.book, steps=message.steps, is_offer=True)
        fired = (turn.book.rules.get(finding.rule) for finding in case.findings)
        must_warn = turn.origin.asked and any(r and r.severity is Severity.STOP for r in fired)
        if must_warn or isinstance(triage(text_of(loose), Context(), turn.book), JobOffer):
            await opening.open_case(turn, case, likelihood)
    return True


async def confirm(turn: Turn, answer: Command) -> None:
    """Yes or no to "is this from the recruiter?". The words go either way, unless they join."""
    if not (asked := await waiting.take_unconfirmed(turn)):
        await talk.nod(turn)
    elif answer.name == "yes" and (filed := await filing.by_id(turn, asked.case_id)):
        case = extend(filed.case, asked.piece, turn.book)
        await join(turn, Received(origin=turn.origin), filed, case)
    else:
        turn.say(turn.phrase("not-a-part") + turn.phrase("what-else"))


async def name_agency(turn: Turn, command: Command) -> None:
    """A bare "PT Maju Jaya" is the answer if we have asked for the name, and else a look-up."""
    filed = await filing.current(turn, command.quote.message_id) if command.text else None
    is_open = filed and filed.case.verdict is Verdict.VERIFY_FIRST
    if filed and is_open and "agency" in filed.case.summary.unstated:
        case = extend(filed.case, Piece(source="relayed", text=command.text), turn.book)
        if case is not filed.case:
            await join(turn, Received(origin=turn.origin), filed, case)
            return
    await commands.agency(turn, command)


async def join(
    turn: Turn, message: Received, earlier: Filed, case: Case, *, acknowledges: bool = True
) -> None:
    """`case` is the earlier one itself if the part added nothing, and then nothing is kept."""
    filed = earlier._replace(case=case)
    if case is not earlier.case:
        known = earlier.progress.senders or ("",) * len(earlier.case.parts)
        filed = filed.with_progress(senders=(*known, turn.member))
        await filing.note_contribution(turn, filed)
        filing.link(turn, filed)
        filing.mark(turn, filing.own_key(turn), filed)
    if message.insists:
        verdicts.give_again(turn, filed, has_grown=case is not earlier.case)
    else:
        verdicts.revise(turn, earlier, filed, acknowledges=message.is_addressed and acknowledges)


def _only_adds_cautions(before: Case, after: Case) -> bool:
    return flags(after) > flags(before) and not (adds_a_stop(before, after) or after.lookups)


def _waits_for_an_ad(message: Received, found: Candidate, *, changes_findings: bool) -> bool:
    """It may be the first to arrive of a new offer, whose ad then goes ahead of it."""
    if found.is_reply or message.has_waited:
        return False
    offer = found.filed.progress.sent
    return changes_findings or bool(offer and order.is_apart(offer, Sent.of(message.origin)))


async def _keep(
    turn: Turn, message: Received, piece: Piece, likelihood: float, *, follows: Filed | None
) -> list[waiting.Held]:
    """For an ad that is still on its way."""
    return await waiting.add(
        turn,
        piece,
        steps=message.steps,
        likelihood=likelihood,
        was_forwarded=message.forwarded,
        state="placed" if follows else "loose",
        case_id=follows.id if follows else "",
    )


def _as_later_part(message: Received, pieces: Sequence[Piece]) -> Piece:
    source: PartSource = pieces[0].source
    if source == "ad" and not message.shown:
        source = "recruiter" if message.forwarded else "relayed"
    return Piece(source=source, text=text_of(pieces))
