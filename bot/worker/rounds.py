"""What the desk needs done as time passes. Any number of processes may do it at once."""

import asyncio
from time import time

from awas_core.case import Verdict
from bot.casework import amendments, complaints, log, threads, users
from bot.casework.counts import RECENT_STOPS
from bot.casework.database import Database
from bot.casework.tables import Complaint
from bot.conversation import alerts, relaying
from bot.inbox import receipts
from bot.inbox.desk_records import CAUGHT_UP, STAFFED
from bot.inbox.lanes import seal_for_lane
from bot.inbox.wakeups import WakeUps
from bot.services import Services
from bot.store import Change, Record
from bot.store.base import LATEST_KEPT
from bot.store.cases import CODE
from bot.store.reports import REPORT_PREFIX, Report

_SECONDS_TO_CATCH_UP = 3600


class Rounds:
    def __init__(self, services: Services, wake_ups: WakeUps, database: Database) -> None:
        self._services, self._store = services, services.store
        self._wake_ups, self._database = wake_ups, database

    async def short(self) -> None:
        await self._note_staff()
        await self._follow_answers()
        await self._remind()
        if await self._database.run(threads.forget_expired):
            await self._database.wipe()

    async def long(self) -> None:
        # The desk publishes each change itself, but may have been stopped in between.
        await self._services.upkeep.publish(lambda: self._database.run(amendments.in_force))
        await self._database.run(complaints.forget)
        await self._database.run(log.forget_old)
        if await self._store.claim(CAUGHT_UP, _SECONDS_TO_CATCH_UP):
            await self._catch_up()

    async def _note_staff(self) -> None:
        staffed = "1" if await self._database.run(users.everyone) else None
        if staffed != await self._store.get(STAFFED):
            await self._store.commit(Change(records=[Record(STAFFED, staffed)]))

    async def _follow_answers(self) -> None:
        """Queues any that a crash left in the database alone, and notes what became of the rest."""
        since = time() - receipts.LIFETIME
        for thread, message in await self._database.run(threads.undelivered, since):
            if not await receipts.is_queued(self._store, message.id):
                await relaying.relay(self._services, self._wake_ups, thread, message)
            outcome = await receipts.outcome(self._store, message.id)
            if outcome and outcome.state != message.delivery:
                await self._database.run(
                    threads.note_delivery, message.id, outcome.state, outcome.code
                )

    async def _remind(self) -> None:
        services = self._services
        due = time() - services.settings.reminder_minutes * 60
        for thread in await self._database.run(threads.unanswered_since, due):
            needs, countries = thread.needs.split(), thread.countries.split()
            raised = alerts.about(services, thread.id, needs, countries, is_reminder=True)
            change = Change(jobs=[seal_for_lane(job, services.secret) for job in raised])
            once = Record(f"reminded:{thread.id}", "1", services.settings.thread_seconds)
            if await self._store.commit(change, once):
                for job in change.jobs:
                    await self._wake_ups.wake(job.lane)
            await self._database.run(threads.note_reminded, thread.id)

    async def _catch_up(self) -> None:
        """Puts the reports and STOPs from before there was a desk into its queue."""
        reports = [_listed(record) async for record in self._store.records(REPORT_PREFIX)]
        await self._database.run(complaints.add, reports)
        cases, stops = self._services.cases, []
        async for case_id, case in cases.all():
            if case.verdict is Verdict.STOP:
                stops.append((case.checked_at, case_id))
            await asyncio.sleep(0)  # The embedded store never yields to the event loop.
        change = Change(records=[Record(CAUGHT_UP, "1")])
        for _, case_id in sorted(stops)[-LATEST_KEPT:]:
            if record := await self._store.record(cases.key(case_id)):
                change.latest.append(record._replace(key=RECENT_STOPS, value=case_id))
        await self._store.commit(change)


def _listed(record: Record) -> Complaint:
    case_id = CODE.search(record.owner)
    return Complaint(
        key=record.key,
        case_id=case_id and case_id[0],
        at=Report.model_validate_json(record.value or "").reported_at.timestamp(),
        expires=time() + (record.lifetime or 0),
    )
