"""The door: plain talk stops here, and the rest is redacted and recorded before the 200."""

import logging
from collections.abc import Sequence
from functools import lru_cache

from bot.channels.base import Incoming
from bot.inbox.jobs import Arrival, Job, Membership, Remark
from bot.inbox.keys import introduced_key
from bot.inbox.lanes import seal_for_lane
from bot.inbox.wakeups import WakeUps
from bot.intake.arrivals import Arrivals
from bot.intake.dropped_files import release_dropped
from bot.intake.envelope import is_direct, origin_of
from bot.intake.statuses import take_status
from bot.intake.threads import Threads
from bot.services import Services
from bot.store import Change, Record

log = logging.getLogger(__name__)

_DAY = 86_400


class Intake:
    def __init__(self, services: Services, wake_ups: WakeUps) -> None:
        self._services = services
        self._wake_ups = wake_ups
        self._arrivals_by = lru_cache(maxsize=1)(Arrivals)
        self._threads = Threads(services)

    async def accept(self, events: Sequence[Incoming]) -> None:
        """Once this returns, what deserves an answer will get one. May raise `StoreUnavailable`."""
        for event in events:
            outcome = await self._accept(event)
            self._services.metrics.events.labels(event.channel, outcome).inc()

    async def _accept(self, event: Incoming) -> str:
        if event.delivery:
            await take_status(self._services, event, event.delivery)
            return "status"
        jobs: Sequence[Job] = self._jobs_for(event)
        if (bar := self._threads.bar_to(event, jobs)) and await self._queue(
            event, jobs, Change(unless=[bar])
        ):
            return "queued"
        change = Change()
        jobs = await self._threads.divert(event, jobs, change)
        await release_dropped(self._services, self._wake_ups, event, jobs)
        if not jobs:
            return "dropped"
        if isinstance(jobs[0], Membership) and jobs[0].change == "migrated":
            # A notice of joining may be in the lane already.
            chat = jobs[0].origin.chat_key(self._services.secret)
            change.records.append(Record(introduced_key(chat), "1", _DAY, chat))
        return "queued" if await self._queue(event, jobs, change) else "duplicate"

    async def _queue(self, event: Incoming, jobs: Sequence[Job], change: Change) -> bool:
        change.jobs += (seal_for_lane(job, self._services.secret) for job in jobs)
        is_new = await self._services.store.write(change, once=self._seen(event))
        for job in change.jobs if is_new else ():
            await self._wake_ups.wake(job.lane)
        # The 200 waits for the disk, even for a duplicate; the worker need not.
        await self._services.store.flush()
        return is_new

    def _jobs_for(self, event: Incoming) -> list[Arrival]:
        capabilities = self._services.channels[event.channel].capabilities(event.address)
        try:
            return self._arrivals_by(self._services.book).of(event, capabilities)
        except Exception:
            # It would fail again if it came again. None of its text goes on.
            log.exception("%s: a message could not be read or redacted", event.channel)
            self._services.metrics.set_aside.inc()
            asked = is_direct(event) or bool(event.command)
            apology = Remark(origin=origin_of(event, asked=asked), sort="failed")
            return [apology] if asked or event.forwarded else []

    def _seen(self, event: Incoming) -> Record:
        key = f"seen:{self._services.secret.hash(event.channel, event.event_id)}"
        return Record(key, "1", self._services.channels[event.channel].redelivers_for)
