"""Joining a group, following it when it becomes a supergroup, and leaving it."""

import asyncio
from time import time

from bot.conversation.commands import days_kept, forget_chat
from bot.conversation.turn import Turn
from bot.inbox.jobs import Heard
from bot.inbox.keys import introduced_key

_MIGRATION_NOTICE_SECONDS = 0.5


async def joined(turn: Turn, heard: Heard) -> None:
    # A migration can look like joining until its notice arrives, a moment later.
    await asyncio.sleep(turn.origin.received_at + _MIGRATION_NOTICE_SECONDS - time())
    if await turn.recall(introduced_key(turn.chat)):
        return
    turn.keep(introduced_key(turn.chat), "1", None)
    is_deaf = not await turn.channel.sees_all_messages(turn.origin.address)
    introduction = turn.phrase("introduction", days=days_kept(turn))
    turn.say(introduction + (turn.phrase("privacy-mode") if is_deaf else ()) + turn.operator())


async def migrated(turn: Turn, heard: Heard) -> None:
    before = Turn(turn.services, turn.origin.moved_to(heard.argument))
    await before.begin()
    if turn.preferences.former_chat == before.chat:
        return
    chosen = turn.preferences.model_dump(exclude_defaults=True)
    turn.prefer(**before.preferences.model_dump() | chosen | {"former_chat": before.chat})
    turn.keep(introduced_key(turn.chat), "1", None)
    latest = await turn.recall(turn.latest_key) or await before.recall(before.latest_key)
    turn.keep(turn.latest_key, latest, turn.services.cases.lifetime)


async def removed(turn: Turn, heard: Heard) -> None:
    forget_chat(turn)
