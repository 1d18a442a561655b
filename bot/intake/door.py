"""The door: chatter stops here, and the rest is redacted and recorded before the 200."""

from collections.abc import Sequence

from bot.channels.base import Incoming
from bot.inbox.jobs import seal_for_lane
from bot.inbox.keys import PART_SECONDS, introduced_key, open_offer_key
from bot.inbox.wakeups import WakeUps
from bot.intake.dropped_files import release_dropped
from bot.intake.hearing import Ear
from bot.intake.statuses import take_status
from bot.services import Services
from bot.store import Change, Record

_DAY = 86_400


class Intake:
    def __init__(self, services: Services, wake_ups: WakeUps) -> None:
        self._services = services
        self._wake_ups = wake_ups
        self._ear = Ear(services)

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
        heard = await self._ear.hear(event)
        await release_dropped(self._services, self._wake_ups, event, [heard] if heard else [])
        if not heard:
            return "dropped"
        origin = heard.origin
        change = Change(jobs=[job := seal_for_lane(heard, secret)])
        # Both are for a later event that may arrive before a worker has seen this one.
        if heard.is_live:
            change.records.append(
                Record(open_offer_key(origin.sender_key(secret)), "1", PART_SECONDS)
            )
        if heard.intent == "migrated":
            chat = origin.chat_key(secret)
            change.records.append(Record(introduced_key(chat), "1", _DAY, chat))
        if not await store.commit(change, once=self._seen(event)):
            return "duplicate"
        self._ear.recorded(heard)
        await self._wake_ups.wake(job.lane)
        return "queued"

    def _seen(self, event: Incoming) -> Record:
        key = f"seen:{self._services.secret.hash(event.channel, event.event_id)}"
        return Record(key, "1", self._services.channels[event.channel].redelivers_for)
