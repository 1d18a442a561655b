"""A visa, a ticket, a contract or an identity card. By now it is only its facts."""

from collections.abc import Sequence

from awas_core.blocks import paragraphs
from awas_core.case import Case, Paper, Severity, Step
from awas_core.message import reply
from awas_core.papers import is_foreign, leads_to
from awas_core.parts import Piece, assemble, extend, flags, is_whole, text_of
from awas_core.triage import Context, JobOffer, PossiblePart, Question, triage
from bot.channels.base import Button
from bot.conversation import filing, opening, parts, waiting
from bot.conversation.filing import Filed
from bot.conversation.turn import Turn
from bot.inbox.jobs import Command, Received, Remark

_JUST_NOW = 3600
_ANSWER_SECONDS = 600


async def take(turn: Turn, message: Received) -> None:
    sent = [(piece, piece.paper) for piece in message.shown if piece.paper]
    papers = [piece for piece, paper in sent if not paper.is_personal]
    offer = _offer_beside(turn, message)
    found = await filing.linked(turn, message.quote.message_id)
    # A clearance that the chat's mode kept quiet is only its sender's latest case.
    filed = found or await filing.current(turn)
    filed = filed or await filing.marked(turn, filing.own_key(turn), filing.WEEK)
    if offer and (not filed or is_whole(assemble(offer, turn.book))):
        case = assemble([*offer, *papers], turn.book, steps=message.steps, is_offer=True)
        await opening.open_case(turn, case, likelihood=0)
    elif filed:
        own = [it for it in papers if found or await _belongs(turn, message, it, filed.case)]
        if offer or own:
            await _join(turn, message, filed, [*(offer or _terms_beside(turn, message)), *own])
        else:
            await _alone(turn, message, papers)
    else:
        await _alone(turn, message, papers)
    if personal := [piece for piece, paper in sent if paper.is_personal]:
        turn.say(reply(assemble(personal[:1], turn.book), turn.book, turn.language))


async def answered(turn: Turn, job: Command | Received | Remark) -> bool:
    """Whether it answers our "is it for a job?", as a yes, a no or in a few words."""
    held = await waiting.parts(turn)
    open_papers = [it for it in held if it.piece.paper and not it.piece.paper.is_for_work]
    if not open_papers or any(it.state == "unconfirmed" for it in held):
        return False
    if isinstance(job, Command):
        is_for_work = job.name == "yes"
    elif job.purpose and turn.origin.received_at - open_papers[-1].sent.arrived < _ANSWER_SECONDS:
        is_for_work = job.purpose != "holiday"
    else:
        return False
    waiting.keep(turn, [it for it in held if it not in open_papers])
    if is_for_work:
        origin = turn.origin = turn.origin.model_copy(update={"asked": True})
        answer = Received(origin=origin, purpose="job", steps=open_papers[-1].steps)
        await _alone(turn, answer, [it.piece for it in open_papers])
    else:
        turn.say(paragraphs(turn.words("paper-not-for-work")))
    return True


def _offer_beside(turn: Turn, message: Received) -> list[Piece]:
    """Other words are dropped: a picture beside a paper may be its next page."""
    pieces = [piece for piece in message.shown if not piece.paper]
    if message.is_offer:
        pieces.append(Piece(source="caption" if pieces else "ad", text=message.text))
    triaged = triage(text_of(pieces), Context(), turn.book) if pieces else None
    return pieces if isinstance(triaged, JobOffer) and triaged.is_live else []


def _terms_beside(turn: Turn, message: Received) -> list[Piece]:
    """A caption may pass on what the recruiter said. A question about the paper does not."""
    heard = triage(message.text, Context(has_case=True), turn.book)
    if not (isinstance(heard, PossiblePart) and heard.is_likely and heard.facts):
        return []
    asks = "?" in message.text or isinstance(heard.otherwise, Question)
    return [] if asks else [Piece(source="caption", text=message.text)]


async def _belongs(turn: Turn, message: Received, piece: Piece, case: Case) -> bool:
    """Families share their holidays too, so in a group it takes more than being sent next."""
    paper = piece.paper
    assert paper
    if paper.kind not in ("visa", "ticket"):
        return bool(paper.is_for_work or paper.terms or message.purpose in ("job", "recruiter"))
    is_recent = await filing.age(turn, filing.latest_key(turn)) < _JUST_NOW
    is_addressed = turn.origin.asked or message.quote.from_bot
    is_there = leads_to(paper, case.summary, turn.book)
    if message.purpose == "holiday":
        return is_addressed and is_there  # "They say a pilgrim's visa will do."
    if is_addressed or message.purpose:
        return case.summary.abroad or is_recent
    if not (case.summary.abroad and is_foreign(paper)):
        return False
    return is_there or paper.allows == "work" or (paper.kind == "ticket" and paper.trip != "return")


async def _join(turn: Turn, message: Received, filed: Filed, pieces: Sequence[Piece]) -> None:
    case = filed.case
    for piece in pieces:
        case = extend(case, piece, turn.book, steps=message.steps)
    is_news = flags(case) != flags(filed.case) or (
        case is not filed.case and turn.preferences.mode == "all"
    )
    insists = is_news or turn.origin.asked or message.quote.from_bot
    await parts.join(turn, message.model_copy(update={"insists": insists}), filed, case)


async def _alone(turn: Turn, message: Received, pieces: Sequence[Piece]) -> None:
    """With no offer to hold them against, papers warn if they can, and wait an hour for one."""
    if message.purpose == "job":
        pieces = [
            it.model_copy(update={"paper": it.paper and it.paper.for_work()}) for it in pieces
        ]
    case = assemble(pieces, turn.book, steps=message.steps)
    if case.verdict:
        await opening.open_case(turn, case, likelihood=0)
    elif any(_calls_for_a_word(turn, message, paper) for paper in case.papers):
        buttons = [] if case.papers[-1].is_for_work else _yes_and_no(turn)
        turn.say(reply(case, turn.book, turn.language), buttons=buttons)
    else:
        return
    for piece in pieces:
        await _hold(turn, piece, message.steps)


def _calls_for_a_word(turn: Turn, message: Received, paper: Paper) -> bool:
    if turn.origin.asked or message.quote.from_bot:
        return True
    if message.purpose == "holiday":
        return False
    rule = turn.book.rules.get(turn.book.papers.destinations.get(paper.country or "", ""))
    if paper.trip == "one-way" and rule and rule.severity is Severity.STOP:
        return True
    is_for_work = message.purpose or paper.is_for_work or paper.allows == "work"
    may_warn = paper.terms or paper.allows == "no-work"
    return bool(is_for_work and (may_warn or turn.preferences.mode == "all"))


async def _hold(turn: Turn, piece: Piece, steps: Sequence[Step]) -> None:
    await waiting.add(turn, piece, steps=tuple(steps), likelihood=1, state="paper")


def _yes_and_no(turn: Turn) -> list[Button]:
    return [Button(turn.words("paper-is-for-work"), turn.button("yes").command), turn.button("no")]
