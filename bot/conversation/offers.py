"""A message that reads as a job offer: a repeat, more of an earlier offer, or a new case."""

import re
from collections.abc import Sequence

from awas_core.case import Case
from awas_core.parts import (
    Piece,
    assemble,
    flags,
    is_another_offer,
    is_only_terms,
    is_other_work,
    is_whole,
    opens_an_offer,
)
from awas_core.rulebook.known_fakes import KNOWN_FAKE
from awas_core.text import fold
from awas_core.triage import JobOffer
from awas_core.verdict import gravity
from bot.conversation import belonging, filing, opening, parts, verdicts
from bot.conversation.belonging import Candidate
from bot.conversation.filing import Filed
from bot.conversation.turn import Turn
from bot.inbox.jobs import Received

_REPEAT_SECONDS = 86_400
_FOLLOWS = 0.6
_FOLLOWS_IF_UNSURE = 0.3
_FEW_WORDS = 12
_AS_LIVE = 0.85
"""Words that read as a live offer are as good as a part that the classifier finds this likely."""


async def take(turn: Turn, message: Received, pieces: Sequence[Piece], offer: JobOffer) -> bool:
    """False if nothing came of it, as with news that nobody asked about."""
    case = assemble(pieces, turn.book, steps=message.steps, reading=offer.reading)
    if edited := await filing.linked(turn, turn.origin.message_id):
        await parts.join_edit(turn, message, edited, pieces)
        return True
    if repeated := await _repeated(turn, case):
        filing.link(turn, repeated)
        verdicts.point_back(turn, repeated)
        return True
    is_new = await _is_plainly_new(turn, message, offer, case)
    found = None if is_new else await belonging.candidate(turn, message)
    if found and _goes_on(message, found, offer, case):
        likelihood = max(offer.likelihood, _AS_LIVE if offer.is_live else 0)
        if await parts.add(turn, message, pieces, found, likelihood):
            return True
        if not (case.findings and (case.speaks or message.steps or message.forwarded)):
            return False
    return await _open(turn, message, pieces, offer, case)


async def _open(
    turn: Turn, message: Received, pieces: Sequence[Piece], offer: JobOffer, case: Case
) -> bool:
    likelihood = min(offer.likelihood, offer.follows) if is_only_terms(case) else 0
    if not (filed := await opening.open_case(turn, case, likelihood)):
        if not is_whole(case):
            await parts.hold(turn, message, pieces, offer.likelihood)
        return False
    if turn.is_group:
        key = repeat_key(turn, case.redacted_text)
        turn.memory.keep(key, filed.id, _REPEAT_SECONDS, filing.owner_of(turn, filed))
    return True


def repeat_key(turn: Turn, text: str) -> str:
    """The same for the same words, whatever their case, spacing and decoration."""
    words = re.findall(r"[^\W_]+", fold(text).text)
    return f"repeat:{turn.services.secret.hash(turn.chat, *words)}"


async def _repeated(turn: Turn, case: Case) -> Filed | None:
    if not case.speaks or turn.origin.asked:
        return None
    first = await filing.by_id(turn, await turn.memory.recall(repeat_key(turn, case.redacted_text)))
    if not first or first.case.correction:
        return first
    # A ruling may have been made, or withdrawn, since.
    changed = {rule for rule, _ in flags(first.case) ^ flags(case)}
    is_as_grave = gravity(first.case.verdict) >= gravity(case.verdict)
    return first if is_as_grave and KNOWN_FAKE not in changed else None


async def _is_plainly_new(turn: Turn, message: Received, offer: JobOffer, case: Case) -> bool:
    """Most ads are, and so no earlier case is fetched for them."""
    if message.answers_us or not (case.summary.is_live and is_whole(case)):
        return False
    marks = [await turn.memory.recall(key(turn)) for key in (filing.latest_key, filing.own_key)]
    return not (message.quote.message_id or any(marks)) or offer.follows <= _FOLLOWS


def _goes_on(message: Received, found: Candidate, offer: JobOffer, case: Case) -> bool:
    """Whether it is more of an earlier offer, although it would pass for one by itself."""
    if message.answers_us:
        return True
    if found.is_reply:
        return offer.follows > _FOLLOWS_IF_UNSURE or not opens_an_offer(case)
    earlier = found.filed.case
    if message.insists or case.redacted_text == earlier.redacted_text:
        return False
    if offer.follows > _FOLLOWS:
        # A recruiter who reassures states the job, the pay and the company all over again.
        return not (opens_an_offer(case) and is_other_work(earlier, case))
    if is_another_offer(earlier, case):
        return False
    # An offer that is taken for a part goes unanswered; a harmless scrap, judged alone, is cleared.
    is_scrap = not (case.findings or opens_an_offer(case))
    if is_scrap and len(case.redacted_text.split()) <= _FEW_WORDS:
        return True
    is_a_term = is_only_terms(case) and offer.likelihood > _AS_LIVE
    return (is_scrap or is_a_term or not offer.is_live) and offer.follows > _FOLLOWS_IF_UNSURE
