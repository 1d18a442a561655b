import json
from datetime import UTC, datetime

import pytest
from click.testing import CliRunner

from awas_core.case import Case, Finding, Step
from awas_core.errors import UnusableInput
from awas_core.evaluation import CaseFileError, LabelledCase, Tally, evaluate, read_cases
from bot.cli import main

FINDING = Finding(rule="dest-cambodia", severity="STOP", excerpt="x", span=(0, 1), sources=())
SCAM = {
    "id": "a",
    "tag": "cambodia",
    "kind": "scam",
    "text": "Loker CS Kamboja, gaji 15 juta, hub Budi 081255501234",
    "expect": ["STOP"],
    "speaks": True,
    "rules": ["dest-cambodia"],
    "pii": [{"text": "Budi", "kind": "name"}, {"text": "081255501234", "kind": "phone"}],
    "keep": ["Kamboja", "15 juta"],
}


def report_on(labels, **answer):
    labelled = LabelledCase(**{"id": "a", "text": "x"} | labels)
    case = Case(**{"checked_at": datetime.now(UTC), "redacted_text": "x"} | answer)
    return evaluate([labelled], lambda _: case)


def counts(report):
    return {name: (tally.passed, tally.applicable) for name, tally in report.criteria.items()}


@pytest.mark.parametrize(
    ("labels", "answer", "expected"),
    [
        ({}, {"verdict": "STOP"}, {}),
        ({"speaks": None, "expect": None, "rules": None}, {}, {}),
        ({"speaks": True}, {"speaks": False}, {"speaks": (0, 1)}),
        ({"speaks": False}, {"speaks": False}, {"silent": (1, 1)}),
        ({"speaks": False}, {"speaks": True}, {"silent": (0, 1)}),
        ({"expect": [None]}, {}, {"no-false-stop": (1, 1), "verdict-expected": (1, 1)}),
        (
            {"expect": ["NO_RED_FLAGS"]},
            {"verdict": "STOP"},
            {"no-false-stop": (0, 1), "lawful-cleared": (0, 1), "verdict-expected": (0, 1)},
        ),
        (
            {"kind": "scam", "expect": ["STOP"]},
            {"verdict": "VERIFY_FIRST"},
            {
                "stop-where-required": (0, 1),
                "scam-stopped": (0, 1),
                "scam-flagged": (1, 1),
                "verdict-expected": (0, 1),
            },
        ),
        ({"rules": ["dest-cambodia", "other"]}, {"findings": [FINDING]}, {"rules-fired": (1, 2)}),
        ({"keep": ["x", "y"]}, {}, {"facts-kept": (1, 2)}),
    ],
)
def test_only_the_criteria_that_apply_are_counted(labels, answer, expected):
    assert counts(report_on(labels, **answer)) == expected


@pytest.mark.parametrize(
    ("text", "detail", "left", "passed"),
    [
        ("hub Budi Santoso", "Budi Santoso", "hub [nama]", 1),
        ("hub Budi Santoso", "Budi Santoso", "hub [nama] SANTOSO", 0),
        ("dana a.n. Dana", "Dana", "dana a.n. [nama]", 1),
        ("ko Li", "Li", "ko Li", 0),
        ("0812 5550 1234", "0812 5550 1234", "[nomor] 1234", 0),
        ("+855 96 555 0147", "+855 96 555 0147", "[nomor +855]", 1),
        ("a.com/u/budi", "a.com/u/budi", "a.com/u/[akun]", 1),
    ],
)
def test_a_detail_is_removed_only_if_no_piece_is_left(text, detail, left, passed):
    report = report_on({"text": text, "pii": [detail]}, redacted_text=left)
    assert list(counts(report).values()) == [(passed, 1)]


def test_a_scam_that_may_get_either_warning_is_counted_as_unstopped_but_is_no_miss():
    report = report_on({"kind": "scam", "expect": ["STOP", "VERIFY_FIRST"]}, verdict="VERIFY_FIRST")
    assert (counts(report)["scam-stopped"], report.misses) == ((0, 1), [])


@pytest.mark.parametrize("error", [UnusableInput("too_long"), KeyError()])
def test_a_missing_answer_fails_even_where_silence_would_pass(error):
    def check(_):
        raise error

    report = evaluate([LabelledCase(id="a", text="x", speaks=False)], check)
    assert counts(report) == {"silent": (0, 1)}
    assert report.misses[0].error


def test_a_failed_service_is_counted_apart():
    steps = [Step(name="search", outcome="failed", cause="timeout")]
    report = report_on({"expect": ["NO_RED_FLAGS"]}, verdict="VERIFY_FIRST", steps=steps)
    assert (counts(report), report.misses) == ({}, [])
    assert [(fault.step, fault.cause) for fault in report.faults] == [("search", "timeout")]


@pytest.mark.parametrize(
    ("passed", "of", "interval"),
    [(0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (81, 263, (0.2553, 0.3662))],
)
def test_the_interval_is_wilsons(passed, of, interval):
    assert Tally(passed=passed, applicable=of).interval == interval


def test_a_file_saved_by_windows_reads_the_same(tmp_path):
    path = tmp_path / "cases.jsonl"
    path.write_bytes('\ufeff{"id": 1, "text": "a\u2028b"}\r\n\r\n'.encode())
    assert [(case.id, case.text) for case in read_cases(path)] == [("1", "a\u2028b")]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no cases"),
        (b"\xff\xfe{", "not UTF-8"),
        (b'{"id": "a", "text": "x"}\nnot json', "line 2: Invalid JSON"),
        (b'{"id": "a"}', "line 1: text: Field required"),
        (b'{"id": "a", "text": "x", "expect": ["SAFE"]}', "line 1: expect"),
        (b'{"id": "a", "text": "x", "pii": ["Budi"]}', "line 1: the label 'Budi' is not in"),
    ],
)
def test_an_unusable_file_is_refused_with_its_cause(tmp_path, content, cause):
    path = tmp_path / "cases.jsonl"
    path.write_bytes(content)
    with pytest.raises(CaseFileError, match=cause):
        read_cases(path)


def test_the_command_reports_by_file_and_tag_and_lists_the_misses(tmp_path):
    (tmp_path / "right.jsonl").write_text(json.dumps(SCAM))
    (tmp_path / "wrong.jsonl").write_text(json.dumps(SCAM | {"id": "b", "speaks": False}))
    run = ["eval", "right.jsonl", "wrong.jsonl"]

    report = json.loads(CliRunner().invoke(main, [*run, "--json"]).stdout)
    assert report["by_file"]["right.jsonl"]["facts-kept"]["passed"] == 2
    assert report["by_tag"]["cambodia"]["facts-kept"]["passed"] == 4
    assert [(miss["id"], miss["criterion"]) for miss in report["misses"]] == [("b", "silent")]
    assert "b silent: STOP (dest-cambodia" in CliRunner().invoke(main, run).stdout


def test_the_command_exits_2_on_a_missing_file():
    result = CliRunner().invoke(main, ["eval", "absent.jsonl"])
    assert result.exit_code == 2
    assert "absent.jsonl" in result.output


def run_on(tmp_path, *cases):
    path = tmp_path / "cases.jsonl"
    path.write_text("\n".join(json.dumps({"id": n} | case) for n, case in enumerate(cases)))
    return CliRunner().invoke(main, ["eval", "--json", str(path)])


def test_the_command_refuses_a_file_in_which_nothing_is_judged(tmp_path):
    result = run_on(tmp_path, {"text": "Loker kasir", "verdict": "STOP"})
    assert result.exit_code == 2
    assert "no case has a label to judge" in result.output


def test_the_command_scores_pleas_and_questions(tmp_path):
    question = "cara kerja ke korea yang resmi gimana?"
    result = run_on(
        tmp_path,
        {"text": "tolong, anak saya disekap di Myanmar", "help": True},
        {"text": "nanti sore jemput adik ya", "help": True},
        {"text": question, "topic": "route-korea", "must": ["korea", "zzz"]},
    )
    missed = [(miss["id"], miss["criterion"]) for miss in json.loads(result.stdout)["misses"]]
    assert missed == [("1", "help-first"), ("2", "answer-says")]
