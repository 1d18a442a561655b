"""The shared store, for Redis 7. Whatever writes is in `redis.lua`, to be atomic in one trip."""

import json
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import contextmanager
from importlib.resources import files
from secrets import token_hex
from typing import Any

from redis import RedisError
from redis.asyncio import BlockingConnectionPool, Redis

from bot.store.base import Change, Lane, Lease, Record, SealedJob, Store, StoreUnavailable

_SECONDS = 3
# Opened on demand. The pool is not fair, so with fewer than there are tasks some would time out.
_CONNECTIONS = 512


class RedisStore(Store):
    def __init__(self, url: str) -> None:
        self.pool: Any = BlockingConnectionPool.from_url(
            url,
            max_connections=_CONNECTIONS,
            timeout=_SECONDS,
            socket_timeout=_SECONDS,
            socket_connect_timeout=_SECONDS,
            decode_responses=True,
        )
        self._redis: Any = Redis.from_pool(self.pool)
        self._script = self._redis.register_script((files(__package__) / "redis.lua").read_text())

    async def read(self, *keys: str) -> list[str | None]:
        return await self._all(*(("HGET", f"awas:record:{key}", "value") for key in keys))

    async def commit(self, change: Change, once: Record | None = None) -> bool:
        return bool(await self._call("commit", vars(change), once))

    async def add(self, key: str, amount: int, lifetime: float) -> int:
        return int(await self._call("add", key, amount, lifetime))

    async def take(self, lane: str, seconds: float) -> Lease | None:
        token = token_hex(8)
        job = await self._call("take", lane, token, seconds)
        return Lease(lane, token, *job) if job else None

    async def hold(self, lease: Lease, seconds: float) -> None:
        await self._call("hold", lease.lane, lease.token, seconds)

    async def finish(self, lease: Lease, change: Change, then: str | None = None) -> Lease | None:
        job = await self._call("finish", lease.lane, lease.token, vars(change), then)
        return Lease(lease.lane, lease.token, *job) if job else None

    async def lanes(self) -> Sequence[Lane]:
        with _translated():
            seconds, microseconds = await self._redis.time()
            lanes = await self._redis.zrange("awas:lanes", 0, -1, withscores=True)
            held = await self._redis.mget(f"awas:held:{name}" for name, _ in lanes) if lanes else ()
        now = seconds + microseconds / 1e6
        return [
            Lane(name, now - queued / 1000, not is_held)
            for (name, queued), is_held in zip(lanes, held, strict=True)
        ]

    async def records(self, prefix: str = "") -> AsyncIterator[Record]:
        with _translated():
            async for name in self._redis.scan_iter(f"awas:record:{prefix}*", count=1000):
                (value, owner), left = await self._all(
                    ("HMGET", name, "value", "owner"), ("PTTL", name)
                )
                if value is not None and left != -2:
                    key = name.removeprefix("awas:record:")
                    yield Record(key, value, None if left == -1 else left / 1000, owner or "")

    async def jobs(self) -> AsyncIterator[SealedJob]:
        for lane in await self.lanes():
            [entries] = await self._all(("LRANGE", f"awas:lane:{lane.name}", 0, -1))
            for entry in entries:
                yield SealedJob(lane.name, entry.partition(" ")[2])

    async def tidy(self) -> None:
        """Redis does it by itself."""

    async def aclose(self) -> None:
        await self._redis.aclose()

    async def _call(self, name: str, *arguments: object) -> Any:
        with _translated():
            return await self._script(args=(name, json.dumps(arguments)))

    async def _all(self, *commands: tuple[object, ...]) -> list[Any]:
        pipeline = self._redis.pipeline(transaction=False)
        for command in commands:
            pipeline.execute_command(*command)
        with _translated():
            return list(await pipeline.execute())


@contextmanager
def _translated() -> Iterator[None]:
    """The library's messages can quote a command's arguments, so only the kind is passed on."""
    try:
        yield
    except RedisError as fault:
        raise StoreUnavailable(f"Redis: {type(fault).__name__}") from None
