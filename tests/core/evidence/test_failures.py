from typing import get_args

import pytest
from fastapi.responses import HTMLResponse, JSONResponse

from awas_core.evidence import LocalMemo
from awas_core.evidence.failures import Cause
from awas_core.words import LANGUAGES
from tests.core.evidence import shared
from tests.core.evidence.shared import CAMBODIA, HARM, LOCAL, PRAISE, URL, ending, step
from tests.standins import tavily as search
from tests.standins.llm import KEY, TOKENS, completion, error
from tests.standins.server import free_port

MODEL_FAULTS = [
    (error(429, retry_after="60"), "rate_limited"),
    (error(401, f"bad key {KEY}"), "key_rejected"),
    (error(402), "plan_spent"),
    (error(404), "request_rejected"),
    (error(503, retry_after="0"), "service_down"),
    (completion(None, refusal="No."), "refusal"),
    (completion("", "content_filter"), "refusal"),
    (completion("I'm sorry, but I can't help with that."), "refusal"),
    (completion('{"company": ["I cannot assist with this."], "lines": []}'), "refusal"),
    (completion(None, "length", reasoning_content="Hmm"), "emptied_by_reasoning"),
    (completion("", "length", reasoning="Hmm"), "emptied_by_reasoning"),
    (completion('{"comp', "length", reasoning_content="Hmm"), "emptied_by_reasoning"),
    (completion("<think>Hmm, the ad", "length"), "emptied_by_reasoning"),
    (completion('{"company": ["PT', "length"), "cut_off"),
    (completion("{company: oops"), "malformed"),
    (completion(""), "malformed"),
    (completion("[]"), "malformed"),
    (completion("null"), "malformed"),
    (completion('{"other": 1}'), "malformed"),
    (completion('{"flags": 3, "lines": [7]}'), "malformed"),
    (JSONResponse({"choices": []}), "malformed"),
    (HTMLResponse("<h1>Gateway</h1>"), "malformed"),
]
SEARCH_FAULTS = [
    (search.error(429), "rate_limited"),
    (search.error(401), "key_rejected"),
    (search.error(432), "plan_spent"),
    (search.error(433), "plan_spent"),
    (search.error(400), "request_rejected"),
    (search.error(422), "request_rejected"),
    (search.error(500), "service_down"),
    (HTMLResponse("<h1>Gateway</h1>"), "malformed"),
    (JSONResponse([]), "malformed"),
    (JSONResponse({"results": "none"}), "malformed"),
    (JSONResponse({"error": "oops"}), "malformed"),
]


@pytest.mark.parametrize(("fault", "cause"), MODEL_FAULTS)
async def test_each_model_fault_is_named(investigate, llm, tavily, caplog, fault, cause):
    tavily.publish(URL, PRAISE)
    llm.answers = {"ad": fault, "lines": fault}
    case = await investigate(LOCAL)
    assert ending(case, "extract") == ending(case, "propose") == ("failed", cause)
    assert case.verdict == "VERIFY_FIRST"
    assert [line.sentence for line in case.evidence.verified] == [PRAISE], "code picks instead"
    assert KEY not in caplog.text


@pytest.mark.parametrize(("fault", "cause"), SEARCH_FAULTS)
async def test_each_search_fault_is_named(investigate, tavily, fault, cause):
    tavily.faults[""] = fault
    case = await investigate(LOCAL)
    assert (ending(case, "search"), case.verdict) == (("failed", cause), "VERIFY_FIRST")
    assert (step(case, "extract").outcome, step(case, "propose").outcome) == ("done", "blocked")


@pytest.mark.parametrize(
    "answer",
    [
        completion('\n\n{"job": ["kasir"]}', reasoning_content="Hmm"),
        completion('```json\n{"job": "kasir", "visa": null, "flags": null}\n```'),
        completion('<think>{"job": []}</think>\n{"job": ["kasir"]}'),
        JSONResponse({"choices": [{"message": {"content": '{"job": ["kasir"]}'}}]}),
        lambda request: (
            error(400, "Unknown parameter: chat_template_kwargs")
            if "chat_template_kwargs" in request
            else {"job": ["kasir"]}
        ),
    ],
)
async def test_the_habits_of_other_servers_are_no_fault(investigate, llm, answer):
    llm.answers["ad"] = answer
    case = await investigate(LOCAL)
    assert [item.field for item in case.evidence.extracted] == ["job"]
    assert case.verdict == "NO_RED_FLAGS"


async def test_an_apology_quoted_from_the_ad_is_no_refusal(investigate, llm):
    llm.answers["ad"] = {"job": ["Maaf saya baru balas"]}
    assert ending(await investigate(f"Maaf saya baru balas. {LOCAL}"), "extract") == ("done", None)


async def test_services_that_hang_time_out(investigate, llm, tavily):
    llm.delay = tavily.delay = 60
    case = await investigate(LOCAL, evidence_seconds=6)
    assert ending(case, "extract") == ending(case, "search") == ("failed", "timeout")
    assert case.verdict == "VERIFY_FIRST"
    assert len(llm.requests) == len(tavily.requests) == 1, "neither waited for the other"


async def test_a_model_that_hangs_does_not_cost_us_the_pages(investigate, llm, tavily):
    llm.delay = 60
    tavily.publish(URL, HARM)
    case = await investigate(LOCAL, evidence_seconds=6)
    assert ending(case, "propose") == ("failed", "timeout")
    assert [line.bearing for line in case.evidence.verified] == ["harm"]


async def test_services_that_are_not_there_are_unreachable(investigate):
    nowhere = f"http://127.0.0.1:{free_port()}"
    case = await investigate(CAMBODIA, llm_base_url=nowhere, tavily_api_url=nowhere)
    assert ending(case, "extract") == ending(case, "search") == ("failed", "unreachable")
    assert case.verdict == "STOP"


async def test_a_passing_fault_is_tried_once_more(investigate, llm):
    answers = iter([error(429, retry_after="0"), {"flags": []}])
    llm.answers["ad"] = lambda _: next(answers)
    case = await investigate(LOCAL)
    assert (ending(case, "extract"), step(case, "extract").tokens) == (("done", None), TOKENS)


async def test_one_failed_query_keeps_the_others_pages(investigate, tavily):
    tavily.publish(URL, shared.WARNING)
    tavily.faults["arunika"] = search.error(432)
    case = await investigate(f"{shared.COMPANY}: {CAMBODIA}", model=False)
    assert ending(case, "search") == ("failed", "plan_spent")
    assert [line.sentence for line in case.evidence.verified] == [shared.WARNING]


async def test_a_broken_store_fails_the_step_and_logs_no_text(investigate, caplog):
    class Broken(LocalMemo):
        async def get(self, key):
            raise OSError(LOCAL)

    case = await investigate(LOCAL, memo=Broken())
    assert ending(case, "extract") == ending(case, "search") == ("failed", "internal")
    assert "OSError" in caplog.text
    assert "Arunika" not in caplog.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_cause_has_words_of_its_own(book, language):
    causes = [*get_args(Cause), "internal", "cached"]
    assert len({book.words(language)(f"cause-{cause}") for cause in causes}) == len(causes)
