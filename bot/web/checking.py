"""One check for a visitor, from the form or the API alike."""

import asyncio
from contextlib import suppress

from fastapi import Request

from awas_core.case import Case, RedactedText, Step, Verdict
from awas_core.errors import MAX_CHARACTERS, UnusableInput
from awas_core.media import ReaderDied, Reading, refused
from awas_core.pipeline import judge, prepare
from bot.inbox.jobs import InvestigateForWeb, seal_for_lane
from bot.inbox.wakeups import WakeUps
from bot.services import Services
from bot.store import Change, StoreUnavailable
from bot.store.cases import new_id
from bot.web.refusals import Refusal
from bot.web.requests import Form, Room, client_of

_LOOK_AGAIN_SECONDS = 0.05
_QUEUE_SECONDS = 15
_PICTURES_A_CLIENT = "6/minute"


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

    async def check(
        self, request: Request, form: Form, *, hurries_a_stop: bool = False
    ) -> tuple[Case, str | None]:
        """The case and its id. What is no job offer is not kept, and has none.

        With `hurries_a_stop`, a STOP does not wait for the evidence.
        """
        services = self._services
        try:
            await self._admit(request, f"{services.settings.web_checks_per_minute}/minute", "web")
            if len(form.text) > MAX_CHARACTERS:
                raise Refusal("too_long")
            reading = await self._read(request, form.picture) if form.picture else None
            case = await asyncio.to_thread(self._judge, form.text, reading)
            if case.verdict is None:
                services.metrics.count_steps(case)
                return case, None
            case, case_id = await self._file(case)
            if case.is_pending and not (hurries_a_stop and case.verdict is Verdict.STOP):
                case = await self._with_evidence(case_id)
            return case, case_id
        except UnusableInput as unusable:
            raise Refusal(unusable.cause) from None
        except StoreUnavailable:
            raise Refusal("unavailable") from None

    async def _admit(self, request: Request, rate: str, kind: str) -> None:
        client = client_of(request)
        if not await self._services.limiter.allows(rate, kind, self._services.secret.hash(client)):
            raise Refusal("too_many")

    async def _read(self, request: Request, picture: bytes) -> Reading:
        await self._admit(request, _PICTURES_A_CLIENT, "web-picture")
        with self._pictures.place():
            async with self._turn:
                for _ in range(2):
                    with suppress(ReaderDied):
                        return await self._services.media.read(picture)
        return refused("reader_failed")

    def _judge(self, text: str, reading: Reading | None) -> Case:
        book = self._services.book
        steps: list[Step] = []
        if reading:
            text, steps = f"{text}\n\n{reading.text}".strip(), [reading.step]
        redacted = RedactedText("") if reading and not text else prepare(text, book)
        return judge(redacted, book, steps=steps)

    async def _file(self, case: Case) -> tuple[Case, str]:
        """The case and its evidence job are committed together, so no restart can part them."""
        services, case_id = self._services, new_id()
        jobs = []
        if services.investigator:
            case = services.investigator.expect(case)
            jobs.append(seal_for_lane(InvestigateForWeb(case_id=case_id), services.secret))
        await services.store.commit(
            Change(records=[services.cases.record(case_id, case)], jobs=jobs)
        )
        for job in jobs:
            await self._wake_ups.wake(job.lane)
        if not jobs:
            services.metrics.count_verdict(case, "web")
            services.metrics.count_steps(case)
        return case, case_id

    async def _with_evidence(self, case_id: str) -> Case:
        """Any process may do the job. Until it has, there is no verdict to give."""
        services = self._services
        with suppress(TimeoutError):
            async with asyncio.timeout(services.settings.evidence_seconds + _QUEUE_SECONDS):
                while case := await services.cases.get(case_id):
                    if not case.is_pending:
                        return case
                    await asyncio.sleep(_LOOK_AGAIN_SECONDS)
        raise Refusal("unavailable")
