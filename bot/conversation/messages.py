"""A message with words: triaged once more, now redacted and with the chat's case in view."""

from awas_core.message import reply
from awas_core.parts import Piece, assemble, text_of
from awas_core.topics import QUESTION_TOPICS
from awas_core.triage import (
    JobOffer,
    Plea,
    PossiblePart,
    Question,
    Sort,
    Talk,
    Triaged,
    Utterance,
    on_its_own,
    triage,
)
from bot.conversation import (
    attachments,
    belonging,
    filing,
    offers,
    papers,
    parts,
    pleas,
    questions,
    talk,
    verdicts,
)
from bot.conversation.turn import Turn
from bot.inbox.jobs import Received


async def hear(turn: Turn, message: Received) -> None:
    if any(piece.paper for piece in message.shown):
        await papers.take(turn, message)
        return
    context = await pleas.context_of(turn, message)
    said = Utterance.of(message.text, turn.book.lexicon)
    own = triaged = triage(said, context, turn.book)
    pieces = [Piece(source="ad", text=message.text)] if message.text else []
    if message.shown and not isinstance(own, Plea):
        pieces = [*message.shown, *_caption(turn, message, own)]
        triaged = triage(text_of(pieces), context, turn.book)

    if isinstance(triaged, Plea):
        if turn.may_speak or message.is_addressed:
            await pleas.give_help(turn, triaged.needs, triaged.countries)
    elif await pleas.goes_on(turn, message, triaged):
        return
    elif isinstance(triaged, JobOffer):
        if not await offers.take(turn, message, pieces, triaged):
            await _otherwise(turn, message, said, Talk())
    elif not (
        isinstance(triaged, PossiblePart) and await parts.take(turn, message, pieces, triaged)
    ):
        await _otherwise(turn, message, said, _but_for_the_offer(own if message.text else triaged))


def _caption(turn: Turn, message: Received, own: Triaged) -> list[Piece]:
    """A relative's comment beside a poster is no part of it."""
    bars = belonging.bars_before_the_offer(turn, forwarded=message.forwarded)
    is_part = isinstance(own, JobOffer | PossiblePart) and (
        (isinstance(own, JobOffer) and own.is_live)
        or bars.lets_in(own.likelihood, changes_findings=True)
    )
    return [Piece(source="caption", text=message.text)] if is_part else []


def _but_for_the_offer(triaged: Triaged) -> Question | Talk:
    heard = on_its_own(triaged)
    return heard if isinstance(heard, Question | Talk) else Talk()


async def _otherwise(
    turn: Turn, message: Received, said: Utterance, heard: Question | Talk
) -> None:
    """It is no offer, and a part of none."""
    if message.is_edit:
        return
    heard = await questions.what_about(turn, message, said) or heard
    has_topic = isinstance(heard, Question) and heard.topic in QUESTION_TOPICS
    has_own_answer = has_topic or heard in (Talk(Sort.LINK_ONLY), Talk(Sort.NOT_A_JOB))
    if message.steps and not has_own_answer:
        if turn.origin.asked:
            read = {"redacted_text": text_of(message.shown) or message.opening}
            unread = assemble((), turn.book, steps=message.steps).model_copy(update=read)
            turn.say(reply(unread, turn.book, turn.language) + turn.phrase("what-else"))
    elif message.carries_app:
        await talk.answer(turn, "app", message.quote)
    elif message.insists and not (has_own_answer or _means_the_latest(message, heard)):
        await _check_again(turn, message)
    elif heard == Talk(Sort.ERASE) and message.forwarded:
        await talk.answer(turn, Sort.OTHER, message.quote)
    elif isinstance(heard, Talk):
        await talk.answer(turn, heard.sort, message.quote)
    elif not has_topic and await attachments.are_being_read(turn):
        turn.tell("still-reading")
    else:
        await questions.answer(turn, message, heard)


def _means_the_latest(message: Received, heard: Question | Talk) -> bool:
    return heard == Question("is-it-safe") and not (message.quote.message_id or message.shown)


async def _check_again(turn: Turn, message: Received) -> None:
    if filed := await filing.linked(turn, message.quote.message_id):
        verdicts.give_again(turn, filed)
    else:
        turn.say(turn.phrase("check-how") + turn.phrase("what-else"))
