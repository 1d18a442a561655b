"""`awas rules test` and `awas check --trace`, as an operator uses them."""

import json

import pytest
import yaml
from click.testing import CliRunner

from awas_core import paths
from bot.cli import main

AD = "Loker CS Kamboja, gaji 15 juta, tanpa kontrak. WA Budi 0812-3456-7890"


@pytest.fixture
def own_rules(tmp_path, monkeypatch):
    def write(name, content):
        path = tmp_path / "own" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(yaml.safe_dump(content))
        monkeypatch.setenv("AWAS_RULES_DIR", str(tmp_path / "own"))

    return write


def awas(*arguments, given=None):
    return CliRunner().invoke(main, arguments, input=given)


def test_it_names_an_operators_failing_example_and_ordinary_word(own_rules):
    for shipped in (paths.RULES / "flags").glob("*.yaml"):
        own_rules(f"flags/{shipped.name}", {"enabled": False})
    own_rules("lexicon/own.yaml", {"words": {"gadget": "komputer", "tool": "excel"}})
    patterns = [
        "plain_destination:MM",
        {"name": "bare", "clause": "gadget", "example": "Loker kasir", "near_miss": "komputer"},
        {"name": "in-context", "clause": "tool + passport"},
        {"name": "doubted", "clause": "tool", "second_opinion": True},
    ]
    own_rules("flags/dest-myanmar.yaml", {"when": patterns})
    run = awas("rules", "test")
    assert run.exit_code == 1
    assert "FAIL  dest-myanmar/bare, example: the pattern does not match" in run.stdout
    assert "FAIL  dest-myanmar/bare, near_miss: the pattern matches" in run.stdout
    assert 'TERM  dest-myanmar/bare: "komputer"' in run.stdout
    assert run.stdout.count("TERM") == 1


def test_the_trace_shows_concepts_scope_patterns_and_the_classifier():
    rows = [" ".join(row.split()) for row in awas("check", "--trace", given=AD).stdout.split("\n")]
    for start in (
        '"kontrak" absent',
        'destination:KH "Kamboja"',
        "dest-cambodia/named-as-workplace finding: STOP full second opinion: not asked",
        "kind fraud",
        "Verdict: STOP",
        "🛑",
    ):
        assert any(row.startswith(start) for row in rows), start
    assert not any("Budi" in row or "3456" in row for row in rows)


def test_json_has_the_trace_only_when_asked():
    plain, traced = (
        json.loads(awas("check", "--json", *options, given=AD).stdout)
        for options in ((), ("--trace",))
    )
    assert "trace" not in plain
    assert traced["trace"]["matches"][0]["pattern"] == plain["findings"][0]["pattern"]


def test_a_result_records_the_rulebook_with_an_operators_changes(own_rules):
    def version():
        return json.loads(awas("check", "--json", given=AD).stdout)["rulebook"]

    shipped = version()
    own_rules("flags/dest-thailand.yaml", {"rank": 1})
    changed = version()
    own_rules("flags/dest-thailand.yaml", {"rank": 2})
    assert changed.startswith(f"{shipped}+")
    assert version() not in {shipped, changed}
