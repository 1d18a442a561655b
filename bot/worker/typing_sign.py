"""Keeps "typing…" on the screen of someone who waits."""

import asyncio

from bot.inbox.jobs import Origin
from bot.services import Services
from bot.worker.one_reply import hold_place

_TYPING_SECONDS = 4.5


async def show_typing(services: Services, origin: Origin, *, shown: bool) -> None:
    channel = services.channels[origin.channel]
    if shown and channel.capabilities(origin.address).one_reply:
        await hold_place(services, origin)
        return
    while shown:
        await channel.show_typing(origin.address, origin.message_id)
        await asyncio.sleep(_TYPING_SECONDS)
