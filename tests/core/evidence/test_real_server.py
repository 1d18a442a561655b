"""The protocol against a real llama.cpp server. Opt in as `docs/evidence.md` describes."""

import os

import pytest

from tests.core.evidence.shared import HARM, LOCAL, URL, step

SERVER = os.environ.get("AWAS_TEST_LLM_URL")

pytestmark = pytest.mark.skipif(not SERVER, reason="set AWAS_TEST_LLM_URL to a local model server")


async def test_a_real_model_answers_in_our_schemas(investigate, tavily):
    tavily.publish(URL, HARM)
    case = await investigate(LOCAL, llm_base_url=SERVER, evidence_seconds=600)
    print(case.model_dump_json(include={"steps", "evidence"}))
    for name in ("extract", "propose"):
        assert (step(case, name).outcome, step(case, name).cause) == ("done", None)
        assert step(case, name).tokens > 0
    assert case.verdict == "VERIFY_FIRST"
    assert [line.sentence for line in case.evidence.verified] == [HARM]
