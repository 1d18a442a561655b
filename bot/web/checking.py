"""One check for a visitor, from the form or the API alike."""

import asyncio
from contextlib import suppress

from fastapi import BackgroundTasks, Request

from awas_core.case import Case, RedactedText, Step, Verdict
from awas_core.errors import MAX_CHARACTERS, UnusableInput
from awas_core.media import Reading
from awas_core.pipeline import judge, prepare
from bot.services import Services
from bot.store import StoreUnavailable
from bot.web.refusals import Refusal
from bot.web.requests import Form, Room, client_of

_PICTURES_A_CLIENT = "6/minute"


class Checker:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._pictures = Room(3)
        # The chats share the reader, so visitors hold one place in its queue between them.
        self._turn = asyncio.Lock()

    def ensure_on(self) -> None:
        if not self._services.settings.web_checks:
            raise Refusal("off")

    async def check(
        self, request: Request, form: Form, later: BackgroundTasks | None = None
    ) -> tuple[Case, str | None]:
        """The case and its id. What is no job offer is not kept, and has none.

        With `later`, a STOP does not wait for the evidence.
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
            if later and services.investigator and case.verdict is Verdict.STOP:
                case_id = await services.cases.save(case)
                later.add_task(self._finish_later, case, case_id)
                return case, case_id
            return await self._finish(case)
        except UnusableInput as unusable:
            raise Refusal(unusable.cause) from None
        except StoreUnavailable:
            raise Refusal("unavailable") from None

    async def _admit(self, request: Request, rate: str, kind: str) -> None:
        client = client_of(request, self._services.settings.trusted_proxies)
        if not await self._services.limiter.allows(rate, kind, self._services.secret.hash(client)):
            raise Refusal("too_many")

    async def _read(self, request: Request, picture: bytes) -> Reading:
        await self._admit(request, _PICTURES_A_CLIENT, "web-picture")
        with self._pictures.place():
            async with self._turn:
                return await self._services.media.read(picture)

    def _judge(self, text: str, reading: Reading | None) -> Case:
        book = self._services.book
        steps: list[Step] = []
        if reading:
            text, steps = f"{text}\n\n{reading.text}".strip(), [reading.step]
        redacted = RedactedText("") if reading and not text else prepare(text, book)
        return judge(redacted, book, steps=steps)

    async def _finish(self, case: Case, case_id: str | None = None) -> tuple[Case, str]:
        services = self._services
        if services.investigator:
            case = await services.investigator.investigate(case, services.book, purse="web")
        services.metrics.count_verdict(case, "web")
        services.metrics.count_steps(case)
        return case, await services.cases.save(case, case_id)

    async def _finish_later(self, case: Case, case_id: str) -> None:
        with suppress(StoreUnavailable):  # The STOP stands without it.
            await self._finish(case, case_id)
