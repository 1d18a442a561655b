"""Tells Telegram where updates go and, with no public URL, polls from one process only."""

import asyncio
from contextlib import suppress
from secrets import token_hex
from typing import TYPE_CHECKING, cast

from awas_core.background import meanwhile
from bot.intake.door import Intake
from bot.services import Services
from bot.store import Store, StoreUnavailable

if TYPE_CHECKING:
    from bot.channels.telegram import Telegram

_KEY = "poller"
_LEASE_SECONDS = 10
_RENEW_SECONDS = 2


async def listen_to_telegram(services: Services, intake: Intake) -> None:
    """Runs until cancelled, if there is anything to poll."""
    if "telegram" not in services.channels:
        return
    telegram = cast("Telegram", services.channels["telegram"])
    await telegram.announce()
    if telegram.webhook_url:
        return
    if not services.settings.redis_url:
        await telegram.poll(intake.accept)
    store, me = services.store, token_hex(8)
    while True:
        with suppress(StoreUnavailable):
            if await store.claim(_KEY, _LEASE_SECONDS, me):
                try:
                    async with meanwhile(telegram.poll(intake.accept)):
                        await _stay_poller(store, me)
                finally:
                    await _step_down(store, me)
        await asyncio.sleep(_RENEW_SECONDS)


async def _stay_poller(store: Store, me: str) -> None:
    while await store.get(_KEY) == me:
        await store.put(_KEY, me, _LEASE_SECONDS)
        await asyncio.sleep(_RENEW_SECONDS)


async def _step_down(store: Store, me: str) -> None:
    with suppress(StoreUnavailable):
        if await store.get(_KEY) == me:
            await store.drop(_KEY)
