"""One check for a visitor, from the form or the API alike: its limits, and keeping its case."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256

from fastapi import Request

from awas_core.case import Case
from awas_core.errors import MAX_CHARACTERS, UnusableInput
from awas_core.media import ReaderDied, Reading, refused
from bot.casework import counts
from bot.inbox.jobs import InvestigateForWeb
from bot.inbox.lanes import seal_for_lane
from bot.inbox.wakeups import WakeUps
from bot.services import Services
from bot.store import Change, Record, StoreUnavailable
from bot.store.cases import new_id
from bot.web.hearing import Heard, hear, hear_plea
from bot.web.refusals import Refusal
from bot.web.requests import Form, Room, client_of

_LOOK_AGAIN_SECONDS = 0.05
_QUEUE_SECONDS = 15
_HELP_WAITS_SECONDS = 1
_SAME_TAP_SECONDS = 300
_PICTURES_A_MINUTE = 6
_PLEAS_COUNTED_A_MINUTE = 3
_HEARD_PAST_ANY_LIMIT = 2000


class Checker:
    def __init__(self, services: Services, wake_ups: WakeUps) -> None:
        self._services = services
        self._wake_ups = wake_ups
        self._pictures = Room(3)
        # The chats share the reader, so visitors hold one place in its queue between them.
        self._turn = asyncio.Lock()

    def ensure_on(self) -> None:
        if not self._services.settings.web_checks:
            raise Refusal("off")

    async def hear(self, request: Request, form: Form) -> Heard:
        """Keeps nothing. Help waits for no picture, and needs neither the store nor a turn."""
        services, book = self._services, self._services.book
        with _as_refusals():
            is_short = len(form.text) <= _HEARD_PAST_ANY_LIMIT
            heard = await asyncio.to_thread(hear_plea, form.text, book) if is_short else None
            if not heard:
                await self._admit(request, services.settings.web_checks_per_minute, "web")
                if len(form.text) > MAX_CHARACTERS:
                    raise Refusal("too_long")
                reading = await self._read(request, form.picture) if form.picture else None
                heard = await asyncio.to_thread(hear, form.text, reading, book)
        return heard

    async def count(self, request: Request, heard: Heard) -> None:
        """For what makes no case. Of a plea, only the day and the country are counted."""
        self._services.metrics.count_steps(heard.case)
        if heard.kind == "plea":
            counts.help_request(change := Change(), "web", heard.case.summary.countries)
            with suppress(Refusal, StoreUnavailable, TimeoutError):
                async with asyncio.timeout(_HELP_WAITS_SECONDS):
                    await self._admit(request, _PLEAS_COUNTED_A_MINUTE, "web-help")
                    await self._services.store.commit(change)

    async def file(self, case: Case, form: Form) -> str:
        """Gives the case's id: the first one's, if the same form has just been sent already.

        The case and its evidence job are committed together, so no restart can part them.
        """
        services, case_id = self._services, new_id()
        jobs = []
        if services.investigator:
            case = services.investigator.expect(case)
            jobs.append(seal_for_lane(InvestigateForWeb(case_id=case_id), services.secret))
        change = Change(records=[record := services.cases.record(case_id, case)], jobs=jobs)
        if not jobs:
            counts.verdict(change, "web", case, of=record)
        tap = self._tap(form, case_id)
        with _as_refusals():
            while not await services.store.commit(change, once=tap):
                if tap and (first := await services.store.get(tap.key)):
                    return first
            for job in jobs:
                await self._wake_ups.wake(job.lane)
        if not jobs:
            services.metrics.count_verdict(case, "web")
            services.metrics.count_steps(case)
        return case_id

    async def settled(self, case_id: str, within: float | None = None) -> Case | None:
        """The case with its evidence, which any process may find. None if that takes too long."""
        services = self._services
        with _as_refusals(), suppress(TimeoutError):
            async with asyncio.timeout(
                within or services.settings.evidence_seconds + _QUEUE_SECONDS
            ):
                while case := await services.cases.get(case_id):
                    if not case.is_pending:
                        return case
                    await asyncio.sleep(_LOOK_AGAIN_SECONDS)
        return None

    def _tap(self, form: Form, case_id: str) -> Record | None:
        if not form.token:
            return None
        sent = self._services.secret.hash(form.token, form.text, sha256(form.picture).hexdigest())
        return Record(f"tap:{sent}", case_id, _SAME_TAP_SECONDS, case_id)

    async def _admit(self, request: Request, a_minute: int, kind: str) -> None:
        client = self._services.secret.hash(client_of(request))
        if not await self._services.limiter.allows(f"{a_minute}/minute", kind, client):
            raise Refusal("too_many")

    async def _read(self, request: Request, picture: bytes) -> Reading:
        await self._admit(request, _PICTURES_A_MINUTE, "web-picture")
        with self._pictures.place():
            async with self._turn:
                for _ in range(2):
                    with suppress(ReaderDied):
                        return await self._services.media.read(picture)
        return refused("reader_failed")


@contextmanager
def _as_refusals() -> Iterator[None]:
    try:
        yield
    except UnusableInput as unusable:
        raise Refusal(unusable.cause) from None
    except StoreUnavailable:
        raise Refusal("unavailable") from None
