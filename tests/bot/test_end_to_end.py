"""The installed `awas` command, in processes of its own."""

import re
import time

from tests.bot.harness import Process, RedisServer, environment, stored_bytes
from tests.bot.messages import CHATTER, CLEAR, LAWFUL, NUMBER, OTHER_SCAM, SCAM, STOP
from tests.standins.server import get, wait_for
from tests.standins.telegram import SECRET, TOKEN, FakeTelegram


def test_a_family_gets_one_stop_and_nothing_personal_is_left_behind(tmp_path):
    with (
        FakeTelegram.running() as telegram,
        Process("serve", tmp_path, telegram.environment) as awas,
    ):
        telegram.bot_origin = awas.origin
        wait_for(lambda: telegram.webhook and telegram.menus)
        family = telegram.group()
        family.add_bot()
        assert "saya Awas" in family.replies(1)[0].text
        family.say(CHATTER)
        ad = family.say(SCAM, forwarded=True)
        telegram.deliver(ad)
        [verdict] = family.replies(1)
        assert verdict.text.startswith(STOP) and verdict.reply_to == ad.id
        family.say("/why", reply_to=verdict)
        page = wait_for(lambda: re.search(r"/case/\w+", family.sent[-1].text))[0]
        assert "Kamboja" in get(awas.origin + page).text
        while_running = stored_bytes(tmp_path)
        assert awas.terminate() == 0

    assert sum(sent.reply_to == ad.id for sent in family.sent) == 1 and not telegram.refused
    left = while_running + stored_bytes(tmp_path)
    assert b"visa turis" in left
    private = ("Bambang", "Suryono", NUMBER[1:], "arisan", "Sulastri", "sulastri77", "Keluarga")
    for secret in (*private, TOKEN.partition(":")[2], SECRET, f'"{family.id}"'):
        assert secret.encode() not in left
    log = awas.log.read_text()
    assert "Kamboja" not in log and page not in log and "Stopped" in log


def test_what_was_acknowledged_is_answered_once_after_kill_9(tmp_path, storage):
    with FakeTelegram.running() as telegram:
        awas = Process("serve", tmp_path, telegram.environment | environment(storage))
        telegram.bot_origin = awas.origin
        with awas:
            telegram.fault_rate = 1
            chats = [telegram.private() for _ in range(5)]
            ads = [chat.say(text) for chat in chats for text in (SCAM, LAWFUL)]
            assert {ad.status for ad in ads} == {200}
            awas.kill()
        telegram.catch_up()  # A request already on its way must still fail.
        telegram.fault_rate = 0
        with awas:
            for ad in ads:
                telegram.deliver(ad)
            for chat in chats:
                chat.replies(2)
            assert awas.terminate() == 0
    for chat in chats:
        assert [sent.text[0] for sent in chat.sent] == [STOP, CLEAR[0]]


def test_processes_share_the_work_through_redis_and_outlive_it(tmp_path):
    with FakeTelegram.running(flood_limits=False) as telegram, RedisServer(tmp_path) as redis:
        shared = telegram.environment | environment(redis.settings, {"metrics_token": "t"})
        with Process("serve", tmp_path, shared) as web, Process("worker", tmp_path, shared) as work:
            telegram.bot_origin = web.origin
            chats, began = [telegram.private() for _ in range(20)], time.monotonic()
            for text in (SCAM, LAWFUL, OTHER_SCAM):
                for chat in chats:
                    chat.say(text)
            for chat in chats:
                assert [sent.text[0] for sent in chat.replies(3)] == [STOP, CLEAR[0], STOP]
            assert time.monotonic() - began >= 2, "a chat gets one message a second"
            measured = get(f"{work.origin}/metrics", headers={"Authorization": "Bearer t"})
            assert 'outcome="sent"' in measured.text
            wait_for(lambda: not redis.client.exists("awas:lanes"))

            redis.kill()
            ad = chats[0].say(SCAM)
            assert ad.status == get(f"{web.origin}/readyz").status_code == 503
            assert telegram.group().say(CHATTER).status == 200
            with redis:
                wait_for(lambda: telegram.deliver(ad).status == 200)
                assert chats[0].replies(1)[0].text.startswith(STOP)
                assert web.terminate() == work.terminate() == 0
    assert b"Bambang" not in stored_bytes(tmp_path)


def test_with_no_channel_it_serves_the_page_and_says_how_to_connect_telegram(tmp_path):
    with Process("serve", tmp_path, {}) as awas:
        assert "<form" in get(awas.origin).text
        assert awas.terminate() == 0
    assert awas.origin in awas.log.read_text() and "@BotFather" in awas.log.read_text()
