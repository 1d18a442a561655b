"""Looks for a case's evidence in a lane of its own, and reports back to the chat or the page."""

from typing import Literal

from awas_core.background import meanwhile
from awas_core.case import EVIDENCE_STEPS, Case
from awas_core.evidence import abandon
from bot.casework import counts
from bot.inbox.jobs import Investigate, Investigated, InvestigateForWeb
from bot.services import Services
from bot.store import Change
from bot.worker.typing_sign import show_typing


async def investigate(services: Services, job: Investigate) -> Investigated:
    async with meanwhile(show_typing(services, job.origin, shown=job.shows_typing)):
        case = await _investigated(services, job.case_id, "chat")
    if case:
        services.metrics.count_steps(case, *EVIDENCE_STEPS)
    return Investigated(origin=job.origin, case_id=job.case_id, case=case)


async def investigate_for_web(services: Services, job: InvestigateForWeb) -> Change:
    found = await _investigated(services, job.case_id, "web")
    return await settle_for_web(services, job.case_id, found)


async def settle_for_web(services: Services, case_id: str, found: Case | None) -> Change:
    if not (waiting := await services.cases.get(case_id)):
        return Change()  # Deleted meanwhile.
    case = found or abandon(waiting)
    services.metrics.count_verdict(case, "web")
    services.metrics.count_steps(case)
    change = Change(records=[services.cases.record(case_id, case)])
    counts.verdict(change, "web", case, of=change.records[0])
    return change


async def _investigated(
    services: Services, case_id: str, purse: Literal["chat", "web"]
) -> Case | None:
    """None if the case is erased, before or meanwhile."""
    cases = services.cases
    case, owner = await cases.get(case_id), await cases.owner_of(case_id)
    if not (case and services.investigator):
        return case and abandon(case)  # The keys may have been removed since it was queued.
    cached = f"{owner}/evidence"
    found = await services.investigator.investigate(case, services.book, purse, cached)
    if await cases.owner_of(case_id) is None:
        await services.store.commit(Change(erase=[cached]))
        return None
    return found
