import json

from click.testing import CliRunner

from bot.cli import main
from tests.bot.messages import CHATTER, CRY, DOUBTFUL, HELP, SIGNS, STOP, VERIFY, WORSE


def chat(lines, *options, **environment):
    result = CliRunner().invoke(main, ["chat", *options], "\n".join(lines), env=environment)
    assert result.exit_code == 0, result.output
    return result.stdout


def signs(output):
    return [sign for line in output.splitlines() for sign in SIGNS if line.startswith(sign)]


def test_it_holds_a_conversation_and_leaves_the_operators_store_alone(tmp_path):
    lines = [DOUBTFUL.replace(", ", ",\\\n"), "", f"fwd: {WORSE}", CRY, "file: missing.jpg"]
    said = chat(lines, AWAS_DATA_DIR=str(tmp_path / "data"), AWAS_TELEGRAM_TOKEN="1:unused")
    assert signs(said) == [VERIFY, STOP, HELP] and "Maaf" in said.split(HELP)[1]
    assert not (tmp_path / "data").exists()


def test_in_a_group_it_speaks_only_when_due():
    assert chat([CHATTER, f"b: {CHATTER}"], "--group") == ""
    said = chat([DOUBTFUL, f"b: > {WORSE}", "b: /mode diminta"], "--group")
    assert signs(said) == [VERIFY, STOP] and "hanya admin" in said


def test_eval_plays_conversations_and_names_the_turn_that_went_wrong(tmp_path):
    ad = {"text": f"{DOUBTFUL}. Mess di tepi danau", "says": ["VERIFY_FIRST"]}
    answer = {"from": "b", "text": WORSE, "reply_to": "bot", "later": True, "says": ["STOP"]}
    talk = {"text": CHATTER, "says": ["silence"], "unkept": ["arisan"]}
    wrong = [ad | {"never": ["VERIFY_FIRST"]}, talk | {"says": ["anything"], "unkept": ["danau"]}]
    cases = [
        {"id": "right", "chat": "group", "turns": [ad, talk, answer]},
        {"id": "wrong", "chat": "group", "turns": wrong},
    ]
    (file := tmp_path / "cases.jsonl").write_text("\n".join(map(json.dumps, cases)))
    report = json.loads(CliRunner().invoke(main, ["eval", "--json", str(file)]).stdout)
    assert report["criteria"]["right-throughout"]["passed"] == 1
    assert [(miss["id"], miss["criterion"], miss["label"]) for miss in report["misses"]] == [
        ("wrong", "turn-never", "turn 1"),
        ("wrong", "turn-says", "turn 2"),
        ("wrong", "talk-unkept", "turn 2: danau"),
    ]


def test_eval_refuses_conversations_with_no_label(tmp_path):
    (file := tmp_path / "cases.jsonl").write_text('{"id": "c", "turns": [{"text": "halo"}]}')
    assert CliRunner().invoke(main, ["eval", str(file)]).exit_code == 2
