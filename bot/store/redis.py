"""The shared store, for Redis 7. Whatever writes is in `redis.lua`, to be atomic in one trip."""

import json
import logging
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import contextmanager
from importlib.resources import files
from secrets import token_hex
from typing import Any

from redis import RedisError, ResponseError
from redis.asyncio import BlockingConnectionPool, Redis

from bot.store.base import Change, Lane, Lease, Record, SealedJob, Store, StoreUnavailable

log = logging.getLogger(__name__)

_SECONDS = 3
# Opened on demand. The pool is not fair, so with fewer than there are tasks some would time out.
_CONNECTIONS = 512
_DURABLE = {"appendonly": "yes", "appendfsync": "always", "no-appendfsync-on-rewrite": "no"}
_REWRITE_SECONDS = 3600
_REST_PER_SECOND_OF_REWRITING = 50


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

    async def record(self, key: str) -> Record | None:
        name = f"awas:record:{key}"
        (value, owner), left = await self._all(("HMGET", name, "value", "owner"), ("PTTL", name))
        if value is None or left == -2:
            return None
        return Record(key, value, None if left == -1 else left / 1000, owner or "")

    async def write(self, change: Change, once: Record | None = None) -> bool:
        return bool(await self._call("commit", vars(change), once))

    async def flush(self) -> None:
        """With `appendfsync always`, Redis answers only once it has."""

    async def add(self, key: str, amount: int, lifetime: float) -> int:
        return int(await self._call("add", key, amount, lifetime))

    async def counts(self) -> dict[str, int]:
        with _translated():
            scanned = self._redis.hscan_iter("awas:counts", count=1000)
            return {name: int(total) async for name, total in scanned}

    async def lease(self, key: str, holder: str, lifetime: float) -> bool:
        return bool(await self._call("lease", key, holder, lifetime))

    async def take(self, lane: str, seconds: float) -> Lease | None:
        token = token_hex(8)
        job = await self._call("take", lane, token, seconds)
        return Lease(lane, token, *job) if job else None

    async def hold(self, lease: Lease, seconds: float, *, refund: bool = False) -> bool:
        return bool(await self._call("hold", lease.lane, lease.token, seconds, refund))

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
                if record := await self.record(name.removeprefix("awas:record:")):
                    yield record

    async def jobs(self) -> AsyncIterator[SealedJob]:
        for lane in await self.lanes():
            [entries] = await self._all(("LRANGE", f"awas:lane:{lane.name}", 0, -1))
            for entry in entries:
                yield SealedJob(lane.name, entry.partition(" ")[2])

    async def tidy(self) -> None:
        """What is deleted stays in the append-only file until Redis writes that file afresh.

        So ask for that each hour, and after an erasure as soon as its cost allows.
        """
        with _translated():
            try:
                if not await self._is_rewrite_due():
                    return
                # In this order, an erasure that comes meanwhile is left marked for the next time.
                await self._redis.delete("awas:erased")
                await self._redis.bgrewriteaof()
            except ResponseError:
                if await self.claim("rewrite-refused", _REWRITE_SECONDS):
                    log.warning("Redis refused BGREWRITEAOF, so its files keep erased text longer")
                return
            await self._redis.set("awas:rewritten", 1, ex=_REWRITE_SECONDS)

    async def _is_rewrite_due(self) -> bool:
        state = await self._redis.info("persistence")
        if not state.get("aof_enabled") or state.get("aof_rewrite_in_progress"):
            return False
        left, is_marked = await self._all(("TTL", "awas:rewritten"), ("EXISTS", "awas:erased"))
        # Redis counts the clock's ticks, so the briefest rewrite may be said to take a second.
        rest = (state.get("aof_last_rewrite_time_sec", 0) - 1) * _REST_PER_SECOND_OF_REWRITING
        has_failed = state.get("aof_last_bgrewrite_status") == "err"
        return bool(left < 0 or ((is_marked or has_failed) and _REWRITE_SECONDS - left >= rest))

    async def risks(self) -> list[str] | None:
        with _translated():
            try:
                said = await self._redis.config_get(*_DURABLE, "maxmemory", "maxmemory-policy")
            except ResponseError:
                return None
        may_fill = said.get("maxmemory") != "0"
        wanted = _DURABLE | ({"maxmemory-policy": "noeviction"} if may_fill else {})
        wrong = [name for name, value in wanted.items() if said.get(name, value) != value]
        return [f"`{n} {said[n]}` should be `{n} {wanted[n]}`" for n in wrong] if said else None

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
