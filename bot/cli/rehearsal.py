"""Plays labelled conversations to the real door and worker, for `awas eval`."""

from collections import defaultdict
from collections.abc import Sequence
from time import time

from awas_core.evaluation import Answer, LabelledCase
from awas_core.evaluation.conversations import Played
from bot.channels.base import Address
from bot.cli.local_bot import LocalBot, open_local_bot
from bot.settings import Settings

_TURN_SECONDS = 5
_LATER_SECONDS = 90


async def rehearse(conversations: Sequence[LabelledCase], settings: Settings) -> list[Answer]:
    """Each has a chat of its own, and all take a turn together. The rules alone answer."""
    longest = max(len(conversation.turns) for conversation in conversations)
    # The clock starts early enough for the last turn to lie in the past.
    clocks = [time() - (longest + 1) * _LATER_SECONDS] * len(conversations)
    chats = [Address(str(n), is_group=c.chat == "group") for n, c in enumerate(conversations)]
    played: list[list[Played]] = [[] for _ in conversations]
    async with open_local_bot(settings, with_evidence=False) as bot:
        for number in range(longest):
            due = {n: c.turns[number] for n, c in enumerate(conversations) if number < len(c.turns)}
            for n, turn in due.items():
                clocks[n] += _LATER_SECONDS if turn.later else _TURN_SECONDS
            await bot.hear(
                *(
                    bot.terminal.typed(
                        chats[n],
                        turn.text,
                        sender=turn.sender,
                        replies=bool(turn.reply_to),
                        forwarded=turn.forwarded,
                        at=clocks[n],
                    )
                    for n, turn in due.items()
                )
            )
            stored = await _stored_by_chat(bot)
            for n in due:
                chat = bot.services.secret.hash(bot.terminal.name, chats[n].chat)
                played[n].append(Played(bot.terminal.unread(chats[n]), stored[chat]))
    return [Answer(c, None, played=tuple(p)) for c, p in zip(conversations, played, strict=True)]


async def _stored_by_chat(bot: LocalBot) -> dict[str, str]:
    stored: dict[str, str] = defaultdict(str)
    async for record in bot.services.store.records():
        stored[record.owner.partition("/")[0]] += f"{record.value}\n"
    return stored
