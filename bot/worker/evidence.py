"""Looks for a case's evidence outside its chat's lane, and reports back into it."""

from awas_core.background import meanwhile
from awas_core.case import EVIDENCE_STEPS
from bot.inbox.jobs import Investigate, Investigated
from bot.services import Services
from bot.worker.typing_sign import show_typing


async def investigate(services: Services, job: Investigate) -> Investigated:
    case = await services.cases.get(job.case_id)
    if case and services.investigator:
        async with meanwhile(show_typing(services, job.origin, shown=job.shows_typing)):
            case = await services.investigator.investigate(case, services.book)
        services.metrics.count_steps(case, *EVIDENCE_STEPS)
    return Investigated(origin=job.origin, case_id=job.case_id, case=case)
