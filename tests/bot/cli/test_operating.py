"""`awas store`, `awas feedback`, `awas review`, and what a wrong setting does to any command."""

import re
import socket
from pathlib import Path

import pytest
from click.testing import CliRunner

from awas_core.case import Verdict
from awas_core.evaluation.cases import read_cases
from bot.cli import main
from bot.settings import Settings
from tests.bot.harness import bot_in_thread, environment
from tests.bot.messages import LAWFUL, NAME, NUMBER, OTHER_SCAM, SCAM, STOP
from tests.standins.server import free_port
from tests.standins.telegram import FakeTelegram


def awas(*arguments, **settings):
    return CliRunner().invoke(main, map(str, arguments), env=environment(settings))


def refusal(result):
    assert result.exit_code == 2, result.output
    [line] = result.output.splitlines()
    return line


@pytest.fixture(scope="module")
def used(tmp_path_factory):
    """A running embedded bot that has seen five STOPs and one report."""
    folder = tmp_path_factory.mktemp("data")
    with (
        FakeTelegram.running(flood_limits=False) as telegram,
        bot_in_thread(telegram, data_dir=folder, send_limits=False) as bot,
    ):
        chat = telegram.private()
        for text in (*(f"{SCAM}. Gelombang {n} \x1b[2J" for n in range(4)), LAWFUL, OTHER_SCAM):
            chat.say(text)
        chat.say(f"/salah kata Pak {NAME} {NUMBER} ini resmi")
        chat.say("/bahasa en")
        bot.settle()
        yield folder, chat


def test_review_shows_the_three_latest_stops_of_each_rule(used):
    shown = awas("review", data_dir=used[0]).output
    cambodia = shown.partition("dest-cambodia: 3 of 4 shown")[2].partition(" shown")[0]
    assert re.findall(r"Gelombang (\d)", cambodia) == ["3", "2", "1"]
    assert "dest-myanmar: 1 of 1" in shown and "kasir" not in shown and "\x1b" not in shown


def test_feedback_is_exported_as_cases_for_eval(used, tmp_path):
    file = tmp_path / "reports.jsonl"
    assert awas("feedback", "export", file, data_dir=used[0]).exit_code == 0
    [case] = read_cases(file)
    assert case.text == OTHER_SCAM and case.expect == {*Verdict, None} - {Verdict.STOP}
    assert "ini resmi" in file.read_text() and "Bambang" not in file.read_text()


def test_a_running_store_is_exported_and_lives_on_in_another(used, storage, tmp_path):
    (folder, chat), file = used, tmp_path / "backup.jsonl"
    assert awas("store", "export", file, data_dir=folder).exit_code == 0
    assert "AWAS_SECRET_KEY" in refusal(awas("store", "import", file, **storage))
    target = storage | {"secret_key": (folder / "secret.key").read_text()}
    assert awas("store", "import", file, **target).exit_code == 0
    chat.replies(0)
    with bot_in_thread(chat.platform, send_limits=False, **target):
        chat.say("/cek", reply_to=chat.sent[0])
        assert chat.replies(1)[0].text.startswith(f"{STOP} STOP: do not")


def test_an_unanswered_message_moves_too_and_only_once(storage, tmp_path, monkeypatch):
    monkeypatch.setattr("bot.worker.lanes._DRAIN_SECONDS", 0.5)
    file, key = tmp_path / "backup.jsonl", {"secret_key": "the same key on both sides"}
    with FakeTelegram.running() as telegram:
        chat = telegram.private()
        with bot_in_thread(telegram, data_dir=tmp_path / "old", **key):
            telegram.down = True
            chat.say(SCAM)
        telegram.catch_up()
        telegram.down = False
        awas("store", "export", file, data_dir=tmp_path / "old", **key)
        assert awas("store", "import", file, **storage | key).exit_code == 0
        assert "not empty" in refusal(awas("store", "import", file, **storage | key))
        with bot_in_thread(telegram, **storage | key) as bot:
            bot.settle()
    assert [sent.text[0] for sent in chat.sent] == [STOP]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: "", "not a file from"),
        (lambda text: text.rpartition('{"entries"')[0], "cut short"),
        (lambda text: text.replace('"owner"', '"own', 1), "Line 2"),
        (lambda text: text.replace('"format":2', '"format":7', 1), "format 7"),
    ],
)
def test_a_damaged_export_is_refused_before_anything_is_written(used, tmp_path, damage, cause):
    file, key = tmp_path / "backup.jsonl", (used[0] / "secret.key").read_text()
    file.write_text(damage(awas("store", "export", data_dir=used[0]).stdout))
    assert cause in refusal(awas("store", "import", file, secret_key=key))
    assert not Path("data").exists()


@pytest.mark.parametrize(
    ("command", "settings", "cause"),
    [
        ("serve", {"case_days": "sebulan"}, "AWAS_CASE_DAYS"),
        ("serve", {"public_url": "awas.example"}, "AWAS_PUBLIC_URL"),
        ("serve", {"trusted_proxies": "caddy"}, "AWAS_TRUSTED_PROXIES"),
        ("serve", {"redis_url": "hunter2@localhost"}, "AWAS_REDIS_URL"),
        ("serve", {"redis_url": "redis://:hunter2@127.0.0.1:1"}, "AWAS_SECRET_KEY"),
        ("serve", {"meta_access_token": "hunter2"}, "AWAS_META_APP_SECRET"),
        ("serve", {"rules_dir": "nowhere"}, "nowhere"),
        ("serve", {"data_dir": __file__}, "AWAS_DATA_DIR"),
        ("worker", {}, "needs Redis"),
        ("review", {}, "no store in"),
    ],
)
def test_a_wrong_setting_gives_one_line_that_holds_no_secret(command, settings, cause, monkeypatch):
    monkeypatch.setattr("bot.cli.server.start_logging", lambda: None)
    line = refusal(awas(command, *["--port", 0] * (command == "serve"), **settings))
    assert cause in line and "hunter2" not in line


def test_a_redis_that_is_not_there_is_named():
    url = f"redis://:hunter2@127.0.0.1:{free_port()}"
    line = refusal(awas("review", redis_url=url, secret_key="key"))
    assert "AWAS_REDIS_URL" in line and "hunter2" not in line


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "--port" in refusal(awas("serve", "--port", taken.getsockname()[1]))


def test_a_dot_env_file_is_read_as_notepad_saves_it():
    Path(".env").write_bytes(b'\xef\xbb\xbfAWAS_TELEGRAM_TOKEN = "1:abc "\r\nAWAS_CASE_DAYS=7\r\n')
    settings = Settings()
    assert (settings.telegram_token.get_secret_value(), settings.case_days) == ("1:abc", 7)


def test_every_setting_is_documented():
    manual = (Path(__file__).parents[3] / "docs/settings.md").read_text()
    documented = set(re.findall(r"^\| `AWAS_(\w+)`", manual, re.MULTILINE))
    assert documented == {name.upper() for name in Settings.model_fields}
