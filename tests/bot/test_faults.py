"""Things going wrong around a running bot."""

import json
import logging
import sqlite3
from contextlib import ExitStack, closing
from dataclasses import replace

import httpx
import pytest

from awas_core.pipeline import judge
from bot.ops.logs import JsonLines
from tests.bot.harness import bot_in_thread
from tests.bot.messages import CHATTER, CLEAR, LAWFUL, NAME, SCAM, STOP
from tests.standins.meta import FakeMeta
from tests.standins.server import wait_for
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
    database = sqlite3.connect(folder / "awas.db", isolation_level=None, timeout=10)
    database.execute("BEGIN IMMEDIATE")
    return closing(database)


@pytest.mark.parametrize("fake", [FakeTelegram, FakeTwilio, FakeMeta])
def test_a_webhook_refuses_a_forged_or_oversized_request(fake, tmp_path):
    with fake.running() as platform, bot_in_thread(platform, data_dir=tmp_path) as bot:
        ad = platform.private().compose(SCAM)
        url = f"{bot.origin}/webhooks/{platform.name}"
        assert httpx.post(url, content=ad.webhook.body).status_code == 403
        for content in (bytes(1_000_001), iter([bytes(600_000)] * 2)):
            assert httpx.post(url, content=content, headers=ad.webhook.headers).status_code == 413
        assert bot.records("seen:") == {}


def test_a_malformed_update_is_dropped_with_200(telegram, tmp_path):
    with bot_in_thread(telegram, data_dir=tmp_path):
        ad = telegram.private().compose(SCAM)
        for body in (b"", b"\xff{", b"[]", b'{"update_id": 1, "poll": {}}'):
            ad.webhook = replace(ad.webhook, body=body)
            assert telegram.deliver(ad).status == 200


def test_nothing_leaves_if_redaction_fails(telegram, tmp_path, monkeypatch, caplog):
    with bot_in_thread(telegram, data_dir=tmp_path) as bot:
        monkeypatch.setattr("awas_core.pipeline.redact", lambda text, _: int(text))
        chat = telegram.private()
        assert chat.say(SCAM).status == 200
        assert "belum bisa saya periksa" in chat.replies(1)[0].text
        assert "Kamboja" not in str(bot.records())
    [entry] = [JsonLines().format(r) for r in caplog.records if r.levelno == logging.ERROR]
    assert json.loads(entry)["error"] == "ValueError" and NAME not in entry


def test_a_store_that_cannot_write_gives_503_but_chatter_needs_none(telegram, tmp_path):
    with bot_in_thread(telegram, data_dir=tmp_path) as bot:
        family = telegram.group()
        with locked(tmp_path):
            ad = family.say(SCAM)
            assert ad.status == httpx.get(f"{bot.origin}/readyz").status_code == 503
            assert (
                family.say(CHATTER).status == httpx.get(f"{bot.origin}/healthz").status_code == 200
            )
        assert telegram.deliver(ad).status == httpx.get(f"{bot.origin}/readyz").status_code == 200
        assert family.replies(1)[0].text.startswith(STOP)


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
    monkeypatch.setattr("bot.intake.polling._RENEW_SECONDS", 0.1)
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


def test_a_message_that_keeps_failing_is_set_aside_and_its_sender_told(
    telegram, storage, monkeypatch
):
    def faulty(text, book, **options):
        assert "Kamboja" not in text
        return judge(text, book, **options)

    monkeypatch.setattr("bot.conversation.offers.judge", faulty)
    monkeypatch.setattr("bot.worker.lanes._MOST_TRIES", 2)
    with bot_in_thread(telegram, send_limits=False, **storage) as bot:
        family = telegram.group()
        ad = family.say(SCAM)
        family.say(LAWFUL)
        apology, verdict = family.replies(2)
        assert "belum bisa saya periksa" in apology.text and apology.reply_to == ad.id
        assert verdict.text.startswith(CLEAR) and bot.metric("set_aside_total") == 1


def test_a_lost_wake_up_call_is_made_good_by_the_sweep(telegram, storage, monkeypatch):
    with bot_in_thread(telegram, **storage) as bot:
        chat = telegram.private()
        with monkeypatch.context() as patch:
            patch.setattr("bot.inbox.wakeups.pool_of", lambda lane: "nowhere")
            chat.say(SCAM)
            assert "awas_queue_lanes 1.0" in httpx.get(f"{bot.origin}/metrics").text
        assert chat.replies(1)[0].text.startswith(STOP)


def test_a_chat_that_must_wait_holds_up_no_other(telegram, tmp_path):
    with bot_in_thread(telegram, data_dir=tmp_path) as bot:
        slow, other = telegram.private(), telegram.private()
        telegram.fail(429)
        slow.say(SCAM)
        wait_for(lambda: bot.metric("sends_total", channel="telegram", outcome="flood"))
        other.say(SCAM)
        slow.replies(1)
        assert [sent.chat for sent in telegram.sent] == [other.id, slow.id]


def test_stopping_drains_the_inbox(telegram, tmp_path):
    chat = telegram.private()
    with bot_in_thread(telegram, data_dir=tmp_path):
        for text in (SCAM, LAWFUL):
            chat.say(text)
    assert len(chat.sent) == 2


def test_metrics_count_verdicts_and_are_not_public(telegram, tmp_path):
    with bot_in_thread(telegram, data_dir=tmp_path) as bot:
        telegram.private().say(SCAM)
        bot.settle()
        shown = httpx.get(f"{bot.origin}/metrics").text
        for line in (
            'awas_verdicts_total{channel="telegram",verdict="STOP"} 1.0',
            'awas_rules_total{rule="dest-cambodia"} 1.0',
            'awas_steps_total{outcome="off",step="search"} 1.0',
            'awas_reply_seconds_count{channel="telegram"} 1.0',
        ):
            assert line in shown
        proxied = {"X-Forwarded-For": "203.0.113.9"}
        assert httpx.get(f"{bot.origin}/metrics", headers=proxied).status_code == 403
    with bot_in_thread(data_dir=tmp_path, metrics_token="t0ken") as bot:
        assert httpx.get(f"{bot.origin}/metrics").status_code == 403
        bearer = proxied | {"Authorization": "Bearer t0ken"}
        assert httpx.get(f"{bot.origin}/metrics", headers=bearer).status_code == 200
