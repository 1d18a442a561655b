"""/hapus: one case, all that a member has sent, or the whole chat. Nothing late revives it."""

from awas_core.case import Frozen
from bot.conversation import attachments, filing
from bot.conversation.filing import Contributions, Filed
from bot.conversation.turn import Preferences, Turn
from bot.inbox.jobs import UNCLEAR, ChatJob, Command, Moment, Origin, Received
from bot.inbox.keys import introduced_key, member_id

_LONGEST_DELAY = 3600
"""Of a webhook that does not say when its message was sent."""


class _Erased(Frozen):
    moment: Moment


def keys(turn: Turn) -> tuple[str, ...]:
    chat = turn.chat_key("erased")
    return (chat, turn.member_key("erased")) if turn.is_group else (chat,)


async def came_too_late(turn: Turn, job: ChatJob) -> bool:
    """It was sent before an erasure, and delivered after it."""
    if not (isinstance(job, Received) or (isinstance(job, Command) and job.name == "report")):
        return False
    erasures = [await turn.memory.recall_as(_Erased, key) for key in keys(turn)]
    if not (last := max((erased.moment for erased in erasures if erased), default=None)):
        return False
    is_soon_after = job.origin.received_at - last[0] < _LONGEST_DELAY
    return (await _dated(turn, job.origin) if is_soon_after else job.origin).moment < last


async def erase(turn: Turn, command: Command) -> None:
    replied_to = None if command.argument else await filing.linked(turn, command.quote.message_id)
    if command.argument == UNCLEAR:
        turn.tell("erase-how")
    elif replied_to or command.argument not in ("", "all", "mine"):
        await _erase_case(turn, replied_to.id if replied_to else command.argument)
    elif command.quote.is_verdict and not command.argument:
        turn.tell("case-gone")
    elif command.argument != "mine" and await _is_admin(turn):
        await _erase_chat(turn)
    else:
        await erase_own(turn)


async def erase_own(turn: Turn) -> None:
    if not turn.is_group:
        await _erase_chat(turn)
        return
    added = await turn.memory.recall_as(Contributions, turn.member_key("contributed"))
    for key in added.records if added else ():
        turn.memory.forget(key)
    for case_id in added.cases if added else ():
        if filed := await filing.by_id(turn, case_id):
            _withdraw(turn, filed)
    await attachments.forget_own(turn)
    turn.memory.change.erase += _own_owners(turn)
    _note(turn, turn.member_key("erased"))
    turn.tell("erased-own")


def forget_chat(turn: Turn) -> None:
    turn.memory.change.erase += _chats(turn)
    _note(turn, turn.chat_key("erased"))


async def _erase_chat(turn: Turn) -> None:
    turn.origin = await _dated(turn, turn.origin)
    forget_chat(turn)
    if turn.preferences != Preferences():
        turn.prefer(former_chat=None)
    if turn.is_group:
        turn.memory.keep(introduced_key(turn.chat), "1", None)
    turn.is_first_contact = False
    may_have_thread = turn.services.settings.hands_over and not turn.is_group
    turn.say(turn.phrase("erased") + (turn.phrase("erased-thread") if may_have_thread else ()))


async def _erase_case(turn: Turn, case_id: str) -> None:
    if not (owner := await turn.services.cases.owner_of(case_id)):
        turn.tell("erase-not-found")
    elif owner.partition("/")[0] not in _chats(turn):
        turn.tell("erase-elsewhere")
    elif owner.rpartition("/")[0] in _own_owners(turn) or await _is_admin(turn):
        turn.memory.change.erase.append(owner)
        turn.tell("erased-case")
    else:
        turn.tell("erase-not-yours")


def _withdraw(turn: Turn, filed: Filed) -> None:
    """Takes the member's parts out of someone else's case, which is judged again without them."""
    owner = filing.owner_of(turn, filed)
    turn.memory.change.erase += (f"{owner}/evidence", f"{owner}/reports")
    filing.file(turn, filing.without(turn, filed, lambda _, sender: sender == turn.member))


async def _dated(turn: Turn, origin: Origin) -> Origin:
    sent_at = origin.sent_at or await turn.channel.sent_at(origin.message_id)
    return origin.model_copy(update={"sent_at": sent_at})


def _note(turn: Turn, key: str) -> None:
    turn.memory.keep(key, _Erased(moment=turn.origin.moment), turn.channel.redelivers_for)


def _chats(turn: Turn) -> list[str]:
    return [chat for chat in (turn.chat, turn.preferences.former_chat) if chat]


def _own_owners(turn: Turn) -> list[str]:
    secret, sender = turn.services.secret, turn.origin.sender
    return [f"{chat}/{member_id(secret, chat, sender)}" for chat in _chats(turn)]


async def _is_admin(turn: Turn) -> bool:
    return not turn.is_group or await turn.channel.is_admin(turn.origin.address, turn.origin.sender)
