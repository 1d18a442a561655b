"""Finding any case, exporting it, and taking it down."""

from starlette.responses import Response

from awas_core.case import Verdict
from awas_core.result import result
from bot.casework import cases
from bot.desk import review, telling
from bot.desk.visits import Refused, Visit

_MOST_SHOWN = 50


async def find(visit: Visit) -> Response:
    """By a form, since words in an address would stay in her browser's history."""
    await visit.note("read-search")
    found = await cases.find(visit.services.cases, visit.field("words"))
    return visit.page("found", found=found[:_MOST_SHOWN], total=len(found))


async def export(visit: Visit) -> Response:
    case_id, case = await review.case_at(visit)
    await visit.note("exported", case_id)
    whole = result(case, visit.services.book, visit.language, case_id).model_dump_json(indent=2)
    return visit.download(whole, f"awas-{case_id}.json", "application/json")


async def export_as_test(visit: Visit) -> Response:
    subject = visit.part().upper()
    case = await visit.services.cases.get(subject)
    if not (text := review.text_of(case, await review.about(visit))):
        raise Refused("no-case", 404)
    expected = case.verdict if case else None
    if chosen := visit.request.query_params.get("expect"):
        expected = Verdict.__members__.get(chosen)
    await visit.note("exported-test", subject)
    line = cases.as_test_case(text, expected, case)
    return visit.download(line, "awas-test-case.jsonl", "application/jsonl")


async def take_down(visit: Visit) -> Response:
    case_id, _ = await review.case_at(visit)
    await visit.note("took-down", case_id)
    await telling.settle(
        visit, await review.about(visit), lambda words: words("objection-taken-down")
    )
    await visit.services.cases.erase(case_id)
    return visit.go_to("/review", "taken-down")
