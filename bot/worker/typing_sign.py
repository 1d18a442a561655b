"""Keeps "typing…" on the screen of someone who waits."""

import asyncio

from bot.inbox.jobs import Origin
from bot.services import Services

_TYPING_SECONDS = 4.5


async def show_typing(services: Services, origin: Origin, *, shown: bool) -> None:
    while shown:
        await services.channels[origin.channel].show_typing(origin.address, origin.message_id)
        await asyncio.sleep(_TYPING_SECONDS)
