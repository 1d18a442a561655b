"""pydocket carries wake-up calls: a lane's name, never its jobs. A lost one costs only time."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from secrets import token_hex

from docket import Docket, Worker
from redis import RedisError

from bot.inbox.jobs import FILE_POOLS
from bot.inbox.lanes import pool_of
from bot.settings import Settings

Work = Callable[[str], Awaitable[None]]

_TASK = "work"
_CHATS_AT_ONCE = 64
_FREE_THREADS = 8
# A file is held in memory while it waits for the reader.
_SLOW_AT_ONCE = {**dict.fromkeys(FILE_POOLS.values(), 4), "evidence": 32, "desk": 8}


@dataclass
class WakeUps:
    """One pool a channel and one a kind of slow job, so that none can crowd out another."""

    dockets: dict[str, Docket]
    most_unqueued: int = 0
    """How many chats may skip the queue, whose round trips are much of a reply's time."""
    _work: Work | None = None
    _unqueued: set[asyncio.Future[None]] = field(default_factory=set)

    async def wake(self, lane: str, after: float = 0, *, unless_waiting: bool = False) -> None:
        if not (after or unless_waiting) and self._start_at_once(lane):
            return
        when = datetime.now(UTC) + timedelta(seconds=after) if after else None
        if docket := self.dockets.get(pool_of(lane)):
            with suppress(RedisError):
                await docket.add(_TASK, when, key=lane if unless_waiting else None)(lane)

    def workers(self, work: Work) -> list[Worker]:
        self._work = work
        for docket in self.dockets.values():
            docket.register(work, names=[_TASK])
        return [
            Worker(
                docket,
                name=token_hex(8),
                concurrency=_SLOW_AT_ONCE.get(pool, _CHATS_AT_ONCE),
                redelivery_timeout=timedelta(seconds=10),
                reconnection_delay=timedelta(seconds=1),
                schedule_automatic_tasks=False,
            )
            for pool, docket in self.dockets.items()
        ]

    async def rest(self) -> None:
        """Starts nothing more in this process, and waits for what it did start."""
        self._work = None
        await asyncio.gather(*self._unqueued)

    def _start_at_once(self, lane: str) -> bool:
        is_a_chat = pool_of(lane) in self.dockets.keys() - _SLOW_AT_ONCE.keys()
        if not (self._work and is_a_chat) or len(self._unqueued) >= self.most_unqueued:
            return False
        self._unqueued.add(work := asyncio.ensure_future(self._work(lane)))
        work.add_done_callback(self._unqueued.discard)
        return True


@asynccontextmanager
async def open_wake_ups(settings: Settings, channels: Collection[str]) -> AsyncIterator[WakeUps]:
    shared = settings.redis_url
    url = shared.get_secret_value() if shared else f"memory://{token_hex(4)}"
    names = [*channels, *_SLOW_AT_ONCE]
    if not shared:
        # A docket in memory keeps a thread waiting, and together they would take asyncio's all.
        threads = ThreadPoolExecutor(len(names) + _FREE_THREADS)
        asyncio.get_running_loop().set_default_executor(threads)
    async with AsyncExitStack() as stack:
        dockets = (Docket(f"awas-{name}", url, execution_ttl=timedelta(0)) for name in names)
        yield WakeUps(
            {n: await stack.enter_async_context(d) for n, d in zip(names, dockets, strict=True)},
            # Where there are other processes, the queue is what gives them their share.
            most_unqueued=1 if shared else _CHATS_AT_ONCE,
        )
