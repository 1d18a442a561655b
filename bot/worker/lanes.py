"""Takes a lane on lease and does its jobs in order. A job leaves the inbox only when done."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from itertools import count
from time import time

from awas_core.background import meanwhile
from bot.channels.base import Moved, RetryLater
from bot.inbox.jobs import Job, pool_of, seal, unseal
from bot.inbox.wakeups import WakeUps
from bot.services import Services
from bot.store import Change, Lease, StoreUnavailable
from bot.worker.perform import Done, follow, give_up, perform

log = logging.getLogger(__name__)

LEASE_SECONDS = 8
_SWEEP_SECONDS = 1
_SWEEP_SIZE = 500
_SWEEPS_PER_RENEWAL = 2
_SWEEPS_PER_TIDY = 60
_MOST_TRIES = 8
_PAUSE_AFTER_FAULT = 0.25
_LONGEST_BACKOFF = 15
_OUTAGE_PATIENCE = 86_400
_DRAIN_SECONDS = 20


class Worker:
    def __init__(self, services: Services, wake_ups: WakeUps) -> None:
        self._services = services
        self._store = services.store
        self._wake_ups = wake_ups
        self._held: dict[str, Lease] = {}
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

    async def _work(self, lane: str) -> None:
        # If the store fails, the lease lapses and the sweep brings the lane back.
        with suppress(StoreUnavailable):
            try:
                async with asyncio.timeout_at(self._stop_at) as deadline:
                    self._deadlines.add(deadline)
                    await self._empty(lane)
            except TimeoutError:
                log.warning("Stopping with a job unfinished; it stays in the inbox")
            finally:
                self._deadlines.discard(deadline)

    async def _empty(self, lane: str) -> None:
        if not (lease := await self._store.take(lane, LEASE_SECONDS)):
            return
        token = lease.token
        try:
            while lease:
                self._held[token] = lease
                lease = await self._do(lease)
                await asyncio.sleep(0)  # The embedded store never yields to the event loop.
        finally:
            self._held.pop(token, None)

    async def _do(self, lease: Lease) -> Lease | None:
        """Gives the lane's next job, or None if there is none or the lane must wait."""
        services = self._services
        try:
            job = unseal(lease.body, services.secret)
            if lease.tries > _MOST_TRIES:
                done = await self._set_aside(job)
            else:
                done = await perform(services, job)
        except StoreUnavailable:
            raise
        except Moved as move:
            done = follow(services, job, move.chat)
        except RetryLater as failure:
            age = time() - job.origin.received_at
            if age < _OUTAGE_PATIENCE:
                log.warning("%s: a job must wait (%s)", job.origin.channel, failure.cause)
                # Putting the job back resets its tries: an outage is not the job's fault.
                await self._store.finish(lease, Change(), lease.body)
                await self._defer(lease, failure.after or min(0.5 + age / 2, _LONGEST_BACKOFF))
                return None
            done = await self._set_aside(job)
        except Exception:
            log.exception("A job failed on try %d", lease.tries)
            if lease.tries <= _MOST_TRIES:
                await self._defer(lease, lease.tries * _PAUSE_AFTER_FAULT)
                return None
            done = Done(Change())
        then = seal(done.then, services.secret) if done.then else None
        following = await self._store.finish(lease, done.change, then)
        for lane in dict.fromkeys(added.lane for added in done.change.jobs):
            await self._wake_ups.wake(lane)
        return following

    async def _set_aside(self, job: Job) -> Done:
        log.error("%s: a job (%s) was set aside", job.origin.channel, job.kind)
        self._services.metrics.set_aside.inc()
        return await give_up(self._services, job)

    async def _defer(self, lease: Lease, seconds: float) -> None:
        del self._held[lease.token]
        await self._store.hold(lease, seconds)
        await self._wake_ups.wake(lease.lane, seconds + 0.01)

    async def _keep_up(self) -> None:
        for beat in count():
            try:
                if beat % _SWEEPS_PER_RENEWAL == 0:
                    await self._renew()
                await self._sweep()
                if beat % _SWEEPS_PER_TIDY == 0:
                    await self._store.tidy()
            except StoreUnavailable as fault:
                log.warning("The store is unavailable (%s)", fault)
            except Exception:
                log.exception("The sweep failed")
            await asyncio.sleep(_SWEEP_SECONDS)

    async def _renew(self) -> None:
        for token in list(self._held):
            if lease := self._held.get(token):
                await self._store.hold(lease, LEASE_SECONDS)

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
        return bool(self._held) or any(
            pool_of(lane.name) in self._wake_ups.dockets for lane in ours
        )
