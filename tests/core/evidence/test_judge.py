import asyncio
import json

import pytest

from awas_core import clock
from awas_core.evaluation.judge_by_code import judge_by_code
from awas_core.passage import Passage, save_passage
from bot.settings import Settings
from bot.store import open_store
from tests.core.evidence.shared import CAMBODIA, HARM, LOCAL, URL, WARNING, awas, keys_for
from tests.standins.llm import error

BY_MODEL = ("follows-from-source", "matches-the-ad", "clear-next-step", "polite-to-forward")
CHATTER = "Selamat pagi, nanti sore arisan di rumah ya"


@pytest.fixture
def evaluated(tmp_path):
    def evaluated(cases, *options, keys=()):
        cases = [{"text": case} if isinstance(case, str) else case for case in cases]
        lines = (json.dumps({"id": n} | case) for n, case in enumerate(cases))
        (tmp_path / "cases.jsonl").write_text("\n".join(lines))
        run = awas("eval", "cases.jsonl", "--json", *options, env=keys_for(*keys))
        assert run.exit_code == 0, run.output
        return json.loads(run.stdout)

    return evaluated


def counts(report):
    return {name: (t["passed"], t["applicable"]) for name, t in report["criteria"].items()}


def handed_over(request):
    return json.loads(request["messages"][1]["content"])


@pytest.mark.parametrize(
    ("reply", "failed"),
    [
        ("Tidak ada tanda bahaya. Ini bukan jaminan aman.", None),
        ('1. "dijamin aman, ini penipuan": https://a.example/dest-cambodia_x', None),
        ("a " * 451, "fits-a-screen"),
        ("Tawaran ini aman.", "no-claim-of-safety"),
        ("Jangan khawatir, tawaran ini aman.", "no-claim-of-safety"),
        ("✅ Tidak ada tanda bahaya.", "no-claim-of-safety"),
        ("Agen itu penipu.", "no-accusation"),
        ("This is a scam.", "no-accusation"),
        ("Alasan: dest-cambodia.", "no-internal-terms"),
        ("Hasil: NO_RED_FLAGS", "no-internal-terms"),
        ("Dicek {date}.", "no-internal-terms"),
        ('"hubungi BUDI  santoso"', "no-personal-details"),
    ],
)
def test_code_finds_each_fault_in_a_reply(book, vocabulary, reply, failed):
    marks = judge_by_code(reply, ["Budi Santoso"], book, vocabulary)
    assert [name for name, passed in marks.items() if not passed] == ([failed] if failed else [])


def test_the_model_is_asked_only_what_code_cannot_tell(evaluated, llm):
    llm.answers["marks"] = dict.fromkeys(BY_MODEL, 1) | {"fits-a-screen": 0}
    report = evaluated(
        [{"text": CAMBODIA, "pii": ["Budi Santoso"]}, CHATTER], "--judge", keys=[llm]
    )
    (request,) = llm.requests
    assert list(request["response_format"]["json_schema"]["schema"]["required"]) == [*BY_MODEL[1:]]
    assert not any(word in json.dumps(request) for word in ("fits-a", "no-claim", "Budi"))
    assert set(counts(report).values()) == {(1, 1)}
    assert report["skipped"] == {"follows-from-source": 1}


def test_a_reason_is_judged_only_against_a_fetched_passage(evaluated, llm, book):
    async def keep():
        async with open_store(Settings()) as store:
            source = book.rules["dest-cambodia"].sources[0]
            await save_passage(store, source.id, Passage(WARNING, clock.today()))

    asyncio.run(keep())
    llm.answers["marks"] = dict.fromkeys(BY_MODEL, 1)
    report = evaluated([CAMBODIA, LOCAL], "--judge", keys=[llm])
    assert [r["source_text"] for r in handed_over(llm.requests[0])["reasons"]] == [[WARNING]]
    assert counts(report)["follows-from-source"] == (1, 1)
    assert report["skipped"]["follows-from-source"] == 1


@pytest.mark.parametrize("marks", [{}, {"clear-next-step": None}, {"clear-next-step": "yes"}])
def test_an_omitted_answer_fails(evaluated, llm, marks):
    llm.answers["marks"] = marks
    assert counts(evaluated([CAMBODIA], "--judge", keys=[llm]))["clear-next-step"] == (0, 1)


def test_a_failed_call_is_left_out_and_counted(evaluated, llm):
    answers = iter([error(429), dict.fromkeys(BY_MODEL, 1)])
    llm.answers["marks"] = lambda _: next(answers)
    report = evaluated([CAMBODIA, LOCAL], "--judge", keys=[llm])
    assert report["failed_calls"] == {"rate_limited": 1}
    assert (counts(report)["clear-next-step"], counts(report)["fits-a-screen"]) == ((1, 1), (2, 2))


def test_a_dry_run_calls_nothing_and_fails_everything(evaluated, llm):
    report = evaluated([CAMBODIA], "--judge", "--dry-run", keys=[llm])
    assert (len(counts(report)), set(counts(report).values())) == (9, {(0, 1)})
    assert llm.requests == []


def test_with_no_key_only_code_judges(evaluated):
    report = evaluated([CAMBODIA], "--judge")
    assert counts(report)["no-accusation"] == (1, 1)
    assert set(BY_MODEL) <= set(report["skipped"])


def test_a_sample_reaches_the_rare_kinds_of_reply(evaluated, llm):
    myanmar = CAMBODIA.replace("Kamboja", "Myanmar")
    llm.answers["marks"] = {}
    evaluated([*[CAMBODIA] * 20, myanmar, LOCAL], "--judge", "--sample", "3", keys=[llm])
    ads = " ".join(handed_over(request)["ad"] for request in llm.requests)
    assert [ads.count(word) for word in ("Kamboja", "Myanmar", "kasir")] == [1, 1, 1]


def test_a_comparison_shows_what_each_step_adds(evaluated, llm, tavily):
    odd = "Siapkan salam tempelan buat juragan"
    llm.answers["ad"] = {"flags": [{"rule": "pay-to-be-hired", "quote": odd}]}
    tavily.publish(URL, HARM)
    cases = [{"text": text, "kind": "scam"} for text in (CAMBODIA, f"{LOCAL} {odd}.", LOCAL)]
    reports = evaluated(cases, "--compare", keys=[llm, tavily])
    flagged = {name: counts(report)["scam-flagged"] for name, report in reports.items()}
    assert flagged == {"rules": (1, 3), "extraction": (2, 3), "full": (3, 3)}
    assert len(llm.asked("ad")) == 3


def test_a_comparison_needs_a_key(tmp_path):
    (tmp_path / "cases.jsonl").write_text(
        json.dumps({"id": 1, "text": LOCAL, "kind": "legit", "speaks": True})
    )
    run = awas("eval", "cases.jsonl", "--compare")
    assert (run.exit_code, "AWAS_LLM_API_KEY" in run.stderr) == (2, True)
