"""Someone says that a verdict is wrong. The desk hears of it, and answers if they ask for that."""

from datetime import UTC, datetime

from awas_core.blocks import Message, paragraphs
from awas_core.case import RedactedText
from bot.channels.base import Button
from bot.conversation import filing, waiting
from bot.conversation.filing import Filed
from bot.conversation.relaying import Objector
from bot.conversation.turn import Turn
from bot.inbox.desk_records import STAFFED, objector_key
from bot.inbox.desk_tasks import ListComplaint
from bot.inbox.jobs import AtDesk, Command, Quote
from bot.store.cases import new_id
from bot.store.reports import OBJECTION_PREFIX, Report

_ASKED_SECONDS = 86_400
_NO_WORDS = RedactedText("")


def note_looked_up(turn: Turn, filed: Filed) -> None:
    """An agency meets a verdict on its ad by a code that someone has passed on."""
    mark = filing.Mark(case_id=filed.id, at=turn.origin.received_at)
    turn.memory.keep(turn.member_key("looked-up"), mark, _ASKED_SECONDS, turn.member_owner)


async def elsewhere(turn: Turn, code: str, quote: Quote) -> Filed | None:
    """Another chat's case: its code is given, or was asked about since this chat's latest."""
    key = turn.member_key("looked-up")
    if code:
        filed = await filing.by_id(turn, code)
    elif await filing.linked(turn, quote.message_id) or (quote.message_id and not quote.from_bot):
        return None
    else:
        since = await filing.age(turn, filing.latest_key(turn))
        filed = await filing.marked(turn, key, min(since, _ASKED_SECONDS))
    owner = filed and await turn.services.cases.owner_of(filed.id)
    return filed if owner and not owner.startswith(turn.chat) else None


async def keep(turn: Turn, filed: Filed | None, note: RedactedText = _NO_WORDS) -> str | None:
    """Gives its key. It holds no copy of the ad, which may be another chat's to erase."""
    if not turn.services.settings.has_desk:
        return None
    same = turn.member_key(f"objected:{turn.services.secret.hash(filed.id if filed else '', note)}")
    if key := await turn.memory.recall(same):
        return key
    objection = Report(
        reported_at=datetime.now(UTC),
        text=_NO_WORDS,
        verdict=filed.case.verdict if filed else None,
        rules=(),
        note=note,
    )
    key = OBJECTION_PREFIX + new_id()
    turn.memory.keep(key, objection, turn.services.cases.lifetime, turn.member_owner)
    turn.memory.keep(same, key, _ASKED_SECONDS, turn.member_owner)
    list_at_desk(turn, key, filed)
    return key


def list_at_desk(turn: Turn, key: str, filed: Filed | None) -> None:
    if turn.services.settings.has_desk:
        task = ListComplaint(
            key=key, case_id=filed.id if filed else None, at=turn.origin.received_at
        )
        turn.start(AtDesk(task=task))


async def acknowledge(
    turn: Turn, message: Message, key: str | None, *, case_id: str | None = None
) -> None:
    """Says the message and, in private and where someone is there to give one, offers an answer."""
    settings = turn.services.settings
    may_offer = key and settings.has_desk and not (turn.is_group or turn.capabilities.one_reply)
    if not (key and may_offer and (settings.hands_over or await turn.memory.recall(STAFFED))):
        turn.say(message, case_id=case_id)
        return
    turn.memory.keep(turn.chat_key("answer-offered"), key, _ASKED_SECONDS)
    yes = Button(turn.words("objection-button"), turn.button("yes").command)
    offer = paragraphs(turn.words("objection-offer", days=turn.days_kept))
    turn.say(message + offer, case_id=case_id, buttons=(yes, turn.button("no")))


async def confirm(turn: Turn, answer: Command) -> bool:
    """False if no answer was offered. Only now is the chat's address kept."""
    if not (key := await turn.memory.recall(turn.chat_key("answer-offered"))):
        return False
    turn.memory.forget(turn.chat_key("answer-offered"))
    if answer.name != "yes" or any(p.state == "unconfirmed" for p in await waiting.parts(turn)):
        return False
    objector = Objector(origin=turn.origin, language=turn.language)
    turn.memory.seal(objector_key(key), objector, turn.services.cases.lifetime, turn.member_owner)
    turn.say(paragraphs(turn.words("objection-will-answer")))
    return True
