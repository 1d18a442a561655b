"""What a caseworker has decided since a chat last wrote. We kept no address to tell it sooner."""

from awas_core.message import reply
from bot.conversation import filing
from bot.conversation.relaying import from_a_person
from bot.conversation.turn import Turn
from bot.inbox.desk_records import Notices, notices_key
from bot.inbox.jobs import CallForHelp, ChatJob, Command, Handover, Membership, Part, Remark


def keys(turn: Turn) -> list[str]:
    chats = (turn.chat, turn.preferences.former_chat)
    return [notices_key(chat) for chat in chats if chat and turn.services.settings.has_desk]


async def due(turn: Turn, job: ChatJob) -> list[Part]:
    """To go before whatever else the turn says."""
    match job:
        case CallForHelp() | Handover() | Command(name="contacts") | Remark(sort="voice"):
            return []  # Help comes first, and alone.
        case Membership() | Command(name="erase") | Remark(sort="erase"):
            return []
    for key in keys(turn):
        if notices := await turn.memory.unseal(Notices, key):
            turn.memory.forget(key)
            await _tell(turn, notices)
    told, turn.parts = turn.parts, []
    return [part.model_copy(update={"reply_to": None}) for part in told]


async def _tell(turn: Turn, notices: Notices) -> None:
    for case_id in notices.corrected:
        filed = await filing.by_id(turn, case_id)
        if filed and filed.progress.told not in (None, filed.case.verdict):
            turn.memory.keep(
                f"progress:{filed.id}",
                filed.with_progress(told=filed.case.verdict).progress,
                turn.services.cases.lifetime,
                filing.owner_of(turn, filed),
            )
            why = () if filed.case.correction else turn.phrase("result-changed")
            turn.say(
                reply(filed.case, turn.book, turn.language) + why,
                case_id=filed.id,
                verdict=filed.case.verdict,
                buttons=[turn.button("why")][: turn.capabilities.buttons],
            )
    for name, text in notices.answers:
        turn.say(from_a_person(turn.services, turn.language, name, text))
