"""The queue of objections, reports and recent STOPs, and the page of one case."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from starlette.responses import Response

from awas_core import clock
from awas_core.case import Case, RedactedText, Verdict
from awas_core.message.advice import correction
from awas_core.message.agencies import listing
from awas_core.message.labels import checked_on
from awas_core.trace import trace
from bot.casework import complaints
from bot.casework.counts import RECENT_STOPS
from bot.casework.tables import Complaint
from bot.channels.base import Delivery
from bot.desk.visits import Refused, Visit
from bot.inbox import receipts
from bot.inbox.desk_records import objector_key
from bot.store.reports import Report
from bot.web.highlighting import stretches

_STOPS_A_PAGE = 20


class Raised(NamedTuple):
    """A complaint with what the store holds of it."""

    complaint: Complaint
    report: Report
    wants_an_answer: bool
    answer: Delivery | None = None

    @property
    def kind(self) -> str:
        return self.complaint.key.partition(":")[0]

    @property
    def own_id(self) -> str:
        return self.complaint.key.partition(":")[2]


async def queue(visit: Visit) -> Response:
    await visit.note("read-queue")
    services, asked = visit.services, visit.request.query_params.get("page", "")
    raised = await _with_words(visit, await visit.database.run(complaints.unsettled))
    recent = await services.store.latest(RECENT_STOPS)
    cases = await _cases(visit, {*recent, *filter(None, (r.complaint.case_id for r in raised))})
    stops = [(id, c) for id, c in cases.items() if id in recent and c.verdict is Verdict.STOP]
    stops.sort(key=lambda stop: stop[1].checked_at, reverse=True)
    page = int(asked) if asked.isdecimal() and len(asked) < 4 else 0
    return visit.page(
        "review",
        raised=sorted(raised, key=lambda r: not r.wants_an_answer),
        cases=cases,
        stops=stops[page * _STOPS_A_PAGE :][:_STOPS_A_PAGE],
        next_page=page + 1 if stops[(page + 1) * _STOPS_A_PAGE :] else None,
    )


async def show(visit: Visit, status: int = 200, fault: str = "", opened: str = "") -> Response:
    """A case, or a complaint that has none. `opened` is the form that the fault is about."""
    subject, book = visit.part().upper(), visit.services.book
    case, raised = await visit.services.cases.get(subject), await about(visit)
    if not (case or raised):
        raise Refused("no-case", 404)
    await visit.note("read-case", subject)
    text = text_of(case, raised)
    return visit.page(
        "case",
        status,
        id=subject,
        case=case,
        text=text,
        raised=raised,
        stretches=list(stretches(case)) if case else [],
        correction=correction(case, visit.words) if case else "",
        listings=_listings(visit, case) if case else [],
        trace=await asyncio.to_thread(trace, text, book) if text else None,
        fault=fault,
        opened=opened,
    )


async def about(visit: Visit) -> list[Raised]:
    return await _with_words(
        visit, await visit.database.run(complaints.about, visit.part().upper())
    )


async def case_at(visit: Visit) -> tuple[str, Case]:
    if not (case := await visit.services.cases.get(visit.part())):
        raise Refused("no-case", 404)
    return visit.part().upper(), case


def text_of(case: Case | None, raised: Sequence[Raised]) -> RedactedText:
    return case.redacted_text if case else next((r.report.text for r in raised), RedactedText(""))


async def _with_words(visit: Visit, listed: Sequence[Complaint]) -> list[Raised]:
    """One whose words are gone from the store has been erased, and is forgotten here too."""
    store = visit.services.store
    reports = await store.read(*(complaint.key for complaint in listed))
    addresses = await store.read(*(objector_key(complaint.key) for complaint in listed))
    if erased := [c.key for c, report in zip(listed, reports, strict=True) if not report]:
        await visit.database.run(complaints.forget, erased)
    return [
        Raised(
            complaint,
            Report.model_validate_json(report),
            bool(address),
            await receipts.outcome(store, complaint.answer_id) if complaint.answer_id else None,
        )
        for complaint, report, address in zip(listed, reports, addresses, strict=True)
        if report
    ]


async def _cases(visit: Visit, ids: set[str]) -> dict[str, Case]:
    cases = visit.services.cases
    stored = zip(ids, await cases.store.read(*map(cases.key, ids)), strict=True)
    return {case_id: await cases.unpack(case) for case_id, case in stored if case}


def _listings(visit: Visit, case: Case) -> list[tuple[str, str]]:
    """What the register said of each agency, and what it says today."""
    book, words = visit.services.book, visit.words
    return [
        (
            listing(then, words, checked_on(case)),
            listing(book.register.look_up(then.name), words, clock.today()),
        )
        for then in case.lookups
        if then.name and not then.not_covered
    ]
