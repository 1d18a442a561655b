"""Things going wrong at the door."""

import json
import logging
import sqlite3
from contextlib import ExitStack, closing
from dataclasses import replace

import pytest

from bot.ops.logs import JsonLines
from tests.bot.harness import bot_in_thread
from tests.bot.messages import CHATTER, CLEAR, LAWFUL, NAME, SCAM, STOP
from tests.standins.meta import FakeMeta
from tests.standins.server import PATIENCE, get, post, wait_for
from tests.standins.telegram import FakeTelegram
from tests.standins.twilio import FakeTwilio


@pytest.fixture
def telegram():
    with FakeTelegram.running(flood_limits=False) as telegram:
        yield telegram


@pytest.fixture
def polled():
    with FakeTelegram.running(polled=True, flood_limits=False) as telegram:
        yield telegram


def locked(folder):
    database = sqlite3.connect(folder / "awas.db", isolation_level=None, timeout=PATIENCE)
    database.execute("BEGIN IMMEDIATE")
    return closing(database)


@pytest.mark.parametrize("fake", [FakeTelegram, FakeTwilio, FakeMeta])
def test_a_webhook_refuses_a_forged_or_oversized_request(fake, tmp_path):
    with fake.running() as platform, bot_in_thread(platform, data_dir=tmp_path) as bot:
        ad = platform.private().compose(SCAM)
        url = f"{bot.origin}/webhooks/{platform.name}"
        assert post(url, content=ad.webhook.body).status_code == 403
        most = bot.services.channels[platform.name].largest_webhook
        for content in (bytes(most + 1), iter([bytes(most // 2 + 1)] * 2)):
            assert post(url, content=content, headers=ad.webhook.headers).status_code == 413
        assert bot.records("seen:") == {}


def test_a_malformed_update_is_dropped_with_200(telegram, tmp_path):
    with bot_in_thread(telegram, data_dir=tmp_path):
        ad = telegram.private().compose(SCAM)
        for body in (b"", b"\xff{", b"[]", b'{"update_id": 1, "poll": {}}'):
            ad.webhook = replace(ad.webhook, body=body)
            assert telegram.deliver(ad).status == 200


def test_nothing_leaves_if_redaction_fails(telegram, tmp_path, monkeypatch, caplog):
    with bot_in_thread(telegram, data_dir=tmp_path) as bot:
        monkeypatch.setattr("awas_core.preparing.redact", lambda text, _: int(text))
        chat = telegram.private()
        assert chat.say(SCAM).status == 200
        assert "belum bisa saya periksa" in chat.replies(1)[0].text
        assert "Kamboja" not in bot.readable()
    [entry] = [JsonLines().format(r) for r in caplog.records if r.levelno == logging.ERROR]
    assert json.loads(entry)["error"] == "ValueError" and NAME not in entry


def test_a_store_that_cannot_write_gives_503_but_chatter_needs_none(telegram, tmp_path):
    with bot_in_thread(telegram, data_dir=tmp_path) as bot:
        family = telegram.group()
        with locked(tmp_path):
            ad = family.say(SCAM)
            assert ad.status == get(f"{bot.origin}/readyz").status_code == 503
            assert family.say(CHATTER).status == get(f"{bot.origin}/healthz").status_code == 200
        assert telegram.deliver(ad).status == get(f"{bot.origin}/readyz").status_code == 200
        assert family.replies(1)[0].text.startswith(STOP)


def test_nothing_is_acknowledged_until_it_is_on_the_disk(telegram, tmp_path, monkeypatch):
    def failing(_):
        raise OSError

    with bot_in_thread(telegram, data_dir=tmp_path) as bot:
        family = telegram.group()
        with monkeypatch.context() as disk:
            disk.setattr("os.fsync", failing)
            ad = family.say(SCAM)
            assert ad.status == telegram.deliver(ad).status == 503
        assert telegram.deliver(ad).status == 200
        bot.settle()
        assert [answer.text[0] for answer in family.replies(1)] == [STOP]


def test_polling_confirms_an_update_only_once_it_is_in_the_inbox(polled, tmp_path):
    with bot_in_thread(polled, data_dir=tmp_path):
        chat = polled.private()
        with locked(tmp_path):
            chat.say(SCAM)
            polls = polled.calls.count("getUpdates")
            wait_for(lambda: polled.calls.count("getUpdates") > polls + 1)
            assert polled.unconfirmed
        assert chat.replies(1)[0].text.startswith(STOP)
        wait_for(lambda: not polled.unconfirmed)


def test_one_process_polls_and_another_takes_over(polled, redis_server, monkeypatch):
    monkeypatch.setattr("bot.intake.polling._ASK_AGAIN_SECONDS", 0.1)
    redis_server.client.flushall()
    chat = polled.private()
    with ExitStack() as first_running:
        first = first_running.enter_context(bot_in_thread(polled, **redis_server.settings))
        wait_for(lambda: first.records("poller"))
        with bot_in_thread(polled, **redis_server.settings) as second:
            chat.say(SCAM)
            chat.replies(1)
            for outcome in ("queued", "duplicate"):
                assert second.metric("events_total", channel="telegram", outcome=outcome) == 0
            first_running.close()
            chat.say(LAWFUL)
            assert chat.replies(1)[0].text.startswith(CLEAR)
