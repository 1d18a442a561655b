"""A lease is short and keeps being renewed, so that a killed process holds up no other for long."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from secrets import token_hex

from awas_core.background import meanwhile
from awas_core.memo import Memo

_RENEWALS_PER_LEASE = 4


class LeaseLost(Exception):
    """It lapsed, and somebody else now does the work."""


@asynccontextmanager
async def renewing(
    renew: Callable[[float], Awaitable[bool]], seconds: float
) -> AsyncIterator[None]:
    """Calls `renew(seconds)` while the block lasts. If that gives False, raises `LeaseLost`."""

    async def keep() -> None:
        is_ours = True
        while is_ours:
            await asyncio.sleep(seconds / _RENEWALS_PER_LEASE)
            with suppress(Exception):  # The store may be back before the lease lapses.
                is_ours = await renew(seconds)
        held.reschedule(0)

    try:
        async with asyncio.timeout(None) as held, meanwhile(keep()):
            yield
    except TimeoutError:
        if held.expired():
            raise LeaseLost from None
        raise


@asynccontextmanager
async def leased(memo: Memo, key: str, seconds: float) -> AsyncIterator[bool]:
    """Says whether the key was free. If so, nobody else gets it while the block lasts."""
    lease = partial(memo.lease, key, token_hex(8))
    if not await lease(seconds):
        yield False
        return
    try:
        async with renewing(lease, seconds):
            yield True
    finally:
        with suppress(Exception):  # It then lapses by itself.
            await lease(0)
