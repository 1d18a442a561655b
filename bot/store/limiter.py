"""Rate limits, written as `limits` reads them ("20/minute"). With Redis they span processes."""

import asyncio
from functools import cache
from time import time

import limits
from limits.aio.storage import MemoryStorage, RedisStorage
from limits.aio.strategies import FixedWindowRateLimiter, MovingWindowRateLimiter
from limits.errors import StorageError

from bot.store import Store, StoreUnavailable
from bot.store.redis import RedisStore

_SWEEP_SECONDS = 30
_parse = cache(limits.parse)


class _Memory(MemoryStorage):
    async def _MemoryStorage__expire_events(self) -> None:
        """Left alone, the library walks all its keys after every hit."""
        await asyncio.sleep(_SWEEP_SECONDS)
        await super()._MemoryStorage__expire_events()  # type: ignore[misc]


class Limiter:
    def __init__(self, store: Store) -> None:
        storage = (
            RedisStorage(
                "async+redis://",
                wrap_exceptions=True,
                implementation="redispy",
                key_prefix="awas:limit",
                connection_pool=store.pool,
            )
            if isinstance(store, RedisStore)
            else _Memory()
        )
        self._fixed = FixedWindowRateLimiter(storage)
        self._moving = MovingWindowRateLimiter(storage)

    async def allows(self, rate: str, *key: str) -> bool:
        """Counts one use. The key is stored, so hash whatever identifies a person."""
        try:
            return await self._fixed.hit(_parse(rate), *key)
        except StorageError:
            raise StoreUnavailable("Redis: rate limits") from None

    async def wait(self, rate: str, *key: str) -> float:
        """Counts one use and gives 0, or gives the seconds until there is room. Never bursts."""
        try:
            if await self._moving.hit(_parse(rate), *key):
                return 0
            window = await self._moving.get_window_stats(_parse(rate), *key)
        except StorageError:
            raise StoreUnavailable("Redis: rate limits") from None
        return max(window.reset_time - time(), 0.01)
