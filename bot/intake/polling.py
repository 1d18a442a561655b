"""Tells each platform where events go and, where it must be polled, does so from one process."""

import asyncio
from contextlib import suppress

from awas_core.leases import LeaseLost, leased
from bot.channels.channel import Channel
from bot.intake.door import Intake
from bot.services import Services
from bot.store import StoreUnavailable

_LEASE_SECONDS = 10
_ASK_AGAIN_SECONDS = 2


async def listen(services: Services, intake: Intake) -> None:
    """Runs until cancelled, if there is anything to poll."""
    await asyncio.gather(*(_listen(services, ch, intake) for ch in services.channels.values()))


async def _listen(services: Services, channel: Channel, intake: Intake) -> None:
    await channel.announce()
    if channel.polls and not services.settings.redis_url:
        await channel.poll(intake.accept)
    while channel.polls:
        with suppress(StoreUnavailable, LeaseLost):
            async with leased(services.store, f"poller:{channel.name}", _LEASE_SECONDS) as is_ours:
                if is_ours:
                    await channel.poll(intake.accept)
        await asyncio.sleep(_ASK_AGAIN_SECONDS)
