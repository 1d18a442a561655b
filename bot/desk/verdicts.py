"""Upholding a verdict, overturning it, or giving it back to the rules."""

from starlette.responses import Response

from awas_core import clock
from awas_core.case import Verdict
from awas_core.corrections import CORRECTED_TO, overturned, reinstated
from awas_core.errors import UnusableInput
from awas_core.message.advice import correction
from awas_core.preparing import prepare
from bot.desk import review, telling
from bot.desk.visits import Visit

LONGEST_REASON = 240
"""It must leave room for the rest of a reply on a phone's screen."""
LONGEST_ANSWER = 600


async def uphold(visit: Visit) -> Response:
    raised, answer = await review.about(visit), visit.field("answer")
    if not answer and any(r.wants_an_answer for r in raised):
        return await review.show(visit, 400, visit.fault("answer-needed"), "settle")
    if len(answer) > LONGEST_ANSWER:
        return await review.show(visit, 400, visit.fault("too-long", most=LONGEST_ANSWER), "settle")
    await visit.note("settled", visit.part().upper())
    await telling.settle(visit, raised, lambda _: answer)
    return visit.go_to("/review", "settled")


async def overturn(visit: Visit) -> Response:
    case_id, case = await review.case_at(visit)
    chosen, written = visit.field("verdict"), visit.field("reason")

    async def refuse(cause: str, **details: int) -> Response:
        return await review.show(visit, 400, visit.fault(cause, **details), "overturn")

    if case.is_pending:
        return await refuse("pending")
    if chosen not in CORRECTED_TO or not case.verdict or chosen == case.verdict:
        return await refuse("no-verdict")
    if len(written) > LONGEST_REASON:
        return await refuse("too-long", most=LONGEST_REASON)
    try:
        reason = prepare(written, visit.services.book)  # Anyone with the code will read it.
    except UnusableInput:
        return await refuse("reason-needed")
    await visit.note("overturned", f"{case_id} {case.verdict} → {chosen}")
    corrected = overturned(case, Verdict(chosen), reason, clock.today())
    await telling.replace_case(visit, case_id, corrected)
    await telling.settle(
        visit,
        await review.about(visit),
        lambda words: words(
            "objection-upheld",
            verdict=words(f"verdict-{chosen}"),
            correction=correction(corrected, words),
        ),
    )
    return visit.go_to(f"/review/{case_id}", "overturned")


async def reinstate(visit: Visit) -> Response:
    case_id, case = await review.case_at(visit)
    await visit.note("reinstated", case_id)
    await telling.replace_case(visit, case_id, reinstated(case))
    return visit.go_to(f"/review/{case_id}", "reinstated")
