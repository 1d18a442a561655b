"""Joining a group, following it when it becomes a supergroup, and leaving it."""

import asyncio
from time import time

from bot.conversation import erasing, filing
from bot.conversation.turn import Turn
from bot.inbox.jobs import Membership
from bot.inbox.keys import introduced_key

_MIGRATION_NOTICE_SECONDS = 0.5


async def changed(turn: Turn, membership: Membership) -> None:
    match membership.change:
        case "joined":
            await _joined(turn)
        case "migrated":
            await _migrated(turn, membership.former_chat)
        case "removed":
            erasing.forget_chat(turn)


async def _joined(turn: Turn) -> None:
    # A migration can look like joining until its notice arrives, a moment later.
    await asyncio.sleep(turn.origin.received_at + _MIGRATION_NOTICE_SECONDS - time())
    if await turn.services.store.get(introduced_key(turn.chat)):
        return
    turn.note_introduced()
    is_deaf = not await turn.channel.sees_all_messages(turn.origin.address)
    introduction = turn.phrase("introduction", days=turn.days_kept)
    turn.say(introduction + (turn.phrase("privacy-mode") if is_deaf else ()) + turn.operator())


async def _migrated(turn: Turn, former_chat: str) -> None:
    before = Turn(turn.services, turn.origin.moved_to(former_chat))
    await before.begin()
    if turn.preferences.former_chat == before.chat:
        return
    chosen = turn.preferences.model_dump(exclude_defaults=True)
    turn.prefer(**before.preferences.model_dump() | chosen | {"former_chat": before.chat})
    turn.note_introduced()
    key = filing.latest_key(turn)
    latest = await turn.memory.recall(key) or await before.memory.recall(filing.latest_key(before))
    if latest:
        turn.memory.keep(key, latest, turn.services.cases.lifetime)
