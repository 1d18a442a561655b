"""Takes a lane on lease and does its jobs in order. A job leaves the inbox only when done."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from itertools import count

from awas_core.background import meanwhile
from awas_core.leases import LeaseLost, renewing
from bot.inbox.jobs import FILE_POOLS, seal
from bot.inbox.lanes import pool_of
from bot.inbox.wakeups import WakeUps
from bot.services import Services
from bot.store import Lease, StoreUnavailable
from bot.worker.attempt import Wait, attempt

log = logging.getLogger(__name__)

LEASE_SECONDS = 8
_SWEEP_SECONDS = 1
_SWEEP_SIZE = 500
_SWEEPS_PER_TIDY = 30
_DRAIN_SECONDS = 20


class Worker:
    def __init__(self, services: Services, wake_ups: WakeUps) -> None:
        self._services = services
        self._store = services.store
        self._wake_ups = wake_ups
        self._heads: set[str] = set()
        self._deadlines: set[asyncio.Timeout] = set()
        self._stop_at: float | None = None

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """On leaving, finishes the work in hand. What takes too long stays in the inbox."""
        async with meanwhile(self._keep_up()), asyncio.TaskGroup() as group, AsyncExitStack() as up:
            for worker in self._wake_ups.workers(self._work):
                await up.enter_async_context(worker)
                group.create_task(worker.run_forever())
            yield
            await self._drain()
            await self._wake_ups.rest()

    async def _work(self, lane: str) -> None:
        # If the store fails, the lease lapses and the sweep brings the lane back.
        with suppress(StoreUnavailable, LeaseLost):
            try:
                async with asyncio.timeout_at(self._stop_at) as deadline:
                    self._deadlines.add(deadline)
                    await self._take(lane)
            except TimeoutError:
                log.warning("Stopping with a job unfinished; it stays in the inbox")
            finally:
                self._deadlines.discard(deadline)

    async def _take(self, lane: str) -> None:
        if not (lease := await self._store.take(lane, LEASE_SECONDS)):
            return
        async with renewing(partial(self._store.hold, lease), LEASE_SECONDS):
            wait = await self._empty(lease)
        if wait:
            await self._store.hold(lease, wait.seconds, refund=wait.is_blameless)
            await self._wake_ups.wake(lane, wait.seconds and wait.seconds + 0.01)

    async def _empty(self, lease: Lease | None) -> Wait | None:
        """Does the lane's jobs until there is none, or one must wait."""
        while lease:
            done = await attempt(self._services, lease)
            if isinstance(done, Wait):
                return done
            then = seal(done.then, self._services.secret) if done.then else None
            lease = await self._store.finish(lease, done.change, then)
            for lane in dict.fromkeys(added.lane for added in done.change.jobs):
                # One place in the queue for a chat's files, however many it sends.
                await self._wake_ups.wake(lane, unless_waiting=_takes_turns(lane))
            if lease and _takes_turns(lease.lane):
                return Wait(0, is_blameless=True)
            await asyncio.sleep(0)  # The embedded store never yields to the event loop.
        return None

    async def _keep_up(self) -> None:
        for beat in count():
            try:
                await self._sweep()
                if beat % _SWEEPS_PER_TIDY == 0:
                    await self._store.tidy()
            except StoreUnavailable as fault:
                log.warning("The store is unavailable (%s)", fault)
            except Exception:
                log.exception("The sweep failed")
            await asyncio.sleep(_SWEEP_SECONDS)

    async def _sweep(self) -> None:
        """If the same free lane heads its pool twice, it lost its wake-up call or its worker."""
        waiting: dict[str, list[str]] = defaultdict(list)
        for lane in await self._store.lanes():
            if lane.is_free:
                waiting[pool_of(lane.name)].append(lane.name)
        stalled = [lanes for lanes in waiting.values() if lanes[0] in self._heads]
        self._heads = {lanes[0] for lanes in waiting.values()}
        for lanes in stalled:
            for name in lanes[:_SWEEP_SIZE]:
                await self._wake_ups.wake(name, unless_waiting=True)

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        self._stop_at = loop.time() + _DRAIN_SECONDS
        for deadline in self._deadlines:
            deadline.reschedule(self._stop_at)
        if self._services.settings.redis_url:
            return
        # No other process will take what is still queued.
        with suppress(StoreUnavailable):
            while loop.time() < self._stop_at and await self._has_work():  # noqa: ASYNC110
                await asyncio.sleep(0.05)

    async def _has_work(self) -> bool:
        ours = (lane for lane in await self._store.lanes() if lane.is_free)
        return bool(self._deadlines) or any(
            pool_of(lane.name) in self._wake_ups.dockets for lane in ours
        )


def _takes_turns(lane: str) -> bool:
    """After each job it goes to the back of its pool's queue."""
    return pool_of(lane) in FILE_POOLS.values()
