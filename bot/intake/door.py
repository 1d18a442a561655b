"""The door: plain talk stops here, and the rest is redacted and recorded before the 200."""

import logging
from collections.abc import Sequence

from bot.channels.base import Incoming
from bot.inbox.jobs import Arrival, Membership, Remark, seal_for_lane
from bot.inbox.keys import introduced_key
from bot.inbox.wakeups import WakeUps
from bot.intake.arrivals import Arrivals
from bot.intake.dropped_files import release_dropped
from bot.intake.envelope import is_direct, origin_of
from bot.intake.statuses import take_status
from bot.services import Services
from bot.store import Change, Record

log = logging.getLogger(__name__)

_DAY = 86_400


class Intake:
    def __init__(self, services: Services, wake_ups: WakeUps) -> None:
        self._services = services
        self._wake_ups = wake_ups
        self._arrivals = Arrivals(services.book)

    async def accept(self, events: Sequence[Incoming]) -> None:
        """Once this returns, what deserves an answer will get one. May raise `StoreUnavailable`."""
        for event in events:
            outcome = await self._accept(event)
            self._services.metrics.events.labels(event.channel, outcome).inc()

    async def _accept(self, event: Incoming) -> str:
        store, secret = self._services.store, self._services.secret
        if event.delivery:
            await take_status(self._services, event, event.delivery)
            return "status"
        jobs = self._jobs_for(event)
        await release_dropped(self._services, self._wake_ups, event, jobs)
        if not jobs:
            return "dropped"
        change = Change(jobs=[seal_for_lane(job, secret) for job in jobs])
        if isinstance(jobs[0], Membership) and jobs[0].change == "migrated":
            # A notice of joining may be in the lane already.
            chat = jobs[0].origin.chat_key(secret)
            change.records.append(Record(introduced_key(chat), "1", _DAY, chat))
        if not await store.commit(change, once=self._seen(event)):
            return "duplicate"
        for job in change.jobs:
            await self._wake_ups.wake(job.lane)
        return "queued"

    def _jobs_for(self, event: Incoming) -> list[Arrival]:
        capabilities = self._services.channels[event.channel].capabilities(event.address)
        try:
            return self._arrivals.of(event, capabilities)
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
