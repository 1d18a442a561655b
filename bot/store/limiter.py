"""Rate limits, written as `limits` reads them ("20/minute"). With Redis they span processes."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from time import time

import limits
from limits.aio.storage import MemoryStorage, RedisStorage, Storage
from limits.aio.strategies import FixedWindowRateLimiter, MovingWindowRateLimiter
from limits.errors import StorageError

from bot.store.base import Store, StoreUnavailable
from bot.store.redis import RedisStore

# A storage in memory walks all its keys after every hit, so each is given only a few.
_STORAGES_IN_MEMORY = 4096
_parse = cache(limits.parse)


class Limiter:
    def __init__(self, store: Store) -> None:
        self._in_memory: dict[int, Storage] = defaultdict(MemoryStorage)
        self._shared = None
        if isinstance(store, RedisStore):
            self._shared = RedisStorage(
                "async+redis://",
                wrap_exceptions=True,
                implementation="redispy",
                key_prefix="awas:limit",
                connection_pool=store.pool,
            )

    async def allows(self, rate: str, *key: str) -> bool:
        """Counts one use. The key is stored, so hash whatever identifies a person."""
        with self._storage(key) as storage:
            return await FixedWindowRateLimiter(storage).hit(_parse(rate), *key)

    async def wait(self, rate: str, *key: str, spare: int = 0) -> float:
        """Counts one use and gives 0, or gives the seconds until there is room. Never bursts.

        The last `spare` uses of a window are left for others.
        """
        with self._storage(key) as storage:
            window, limit = MovingWindowRateLimiter(storage), _parse(rate)
            has_room = not spare or await window.test(limit, *key, cost=spare + 1)
            if has_room and await window.hit(limit, *key):
                return 0
            return max((await window.get_window_stats(limit, *key)).reset_time - time(), 0.01)

    @contextmanager
    def _storage(self, key: tuple[str, ...]) -> Iterator[Storage]:
        try:
            yield self._shared or self._in_memory[hash(key) % _STORAGES_IN_MEMORY]
        except StorageError:
            raise StoreUnavailable("Redis: rate limits") from None
