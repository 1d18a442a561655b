"""A job that fails is tried again, waits or is kept. It is never lost in silence."""

import os
import signal
import time
from pathlib import Path

import pytest
import time_machine
from click.testing import CliRunner

from awas_core.pipeline import judge
from bot.channels.base import Address, Unconfirmed
from bot.cli import main
from bot.inbox.jobs import Origin, Part, Send
from bot.inbox.lanes import seal_for_lane
from bot.store import Change, SealedJob
from tests.bot.harness import Process, bot_in_thread, environment
from tests.bot.messages import CLEAR, LAWFUL, SCAM, STOP
from tests.standins.platform import File
from tests.standins.server import wait_for

HOUR = 3600
POSTER = File((Path(__file__).parents[2] / "core/media/posters/plain.jpg").read_bytes())


def queue_answer(bot, chat, *bodies, age=0, urgency="ordinary"):
    origin = Origin(channel="telegram", address=Address(chat.id), received_at=time.time() - age)
    job = Send(origin=origin, parts=[Part(body=body) for body in bodies], urgency=urgency)
    bot.call(bot.services.store.commit(Change(jobs=[seal_for_lane(job, bot.services.secret)])))


def test_a_message_that_keeps_failing_is_set_aside_and_its_sender_told(
    telegram, storage, monkeypatch
):
    def faulty(text, book, **options):
        assert "Kamboja" not in text
        return judge(text, book, **options)

    monkeypatch.setattr("awas_core.parts.judge", faulty)
    monkeypatch.setattr("bot.worker.attempt._MOST_FAULTS", 2)
    with bot_in_thread(telegram, send_limits=False, **storage) as bot:
        family = telegram.group()
        ad = family.say(SCAM)
        family.say(LAWFUL)
        apology, verdict = family.replies(2)
        assert "belum bisa saya periksa" in apology.text and apology.reply_to == ad.id
        assert verdict.text.startswith(CLEAR) and bot.metric("set_aside_total") == 1


def test_a_send_that_is_never_confirmed_makes_three_copies(telegram, storage, monkeypatch):
    with bot_in_thread(telegram, send_limits=False, **storage) as bot:
        channel, chat = bot.services.channels["telegram"], telegram.private()
        real = channel.send

        async def send(outgoing):
            await real(outgoing)
            telegram.fail(*[429] * (len(chat.sent) == 1))  # A refusal between is no copy.
            raise Unconfirmed

        monkeypatch.setattr(channel, "send", send)
        chat.say(SCAM)
        bot.settle()
    assert len(chat.sent) == 3


def test_so_does_one_whose_confirmation_is_garbled(telegram, tmp_path, monkeypatch):
    monkeypatch.setattr(telegram, "garbles_answers", True)
    with bot_in_thread(telegram, send_limits=False, data_dir=tmp_path) as bot:
        (chat := telegram.private()).say(SCAM)
        bot.settle()
    assert len(chat.sent) == 3


def test_a_late_answer_outlives_a_refusal_an_outage_and_our_own_pacing(
    telegram, storage, monkeypatch
):
    monkeypatch.setattr("bot.worker.sending._LONGEST_PAUSE", 0)
    with bot_in_thread(telegram, **storage) as bot:
        chat = telegram.private()
        telegram.fail(429, 500)
        queue_answer(bot, chat, "one", "two", age=25 * HOUR)
        assert [sent.text for sent in chat.replies(2)] == ["one", "two"]


def test_only_help_and_stop_outlast_an_outage_of_over_a_day(telegram, tmp_path, monkeypatch):
    monkeypatch.setattr("bot.worker.attempt._LONGEST_BACKOFF", 0.2)
    monkeypatch.setattr("bot.worker.attempt._OUTAGE_FORGOTTEN_AFTER", 48 * HOUR)
    chats = {urgency: telegram.private() for urgency in ("help", "stop", "ordinary")}
    with bot_in_thread(telegram, data_dir=tmp_path, send_limits=False) as bot:
        telegram.down = True
        for urgency, chat in chats.items():
            queue_answer(bot, chat, urgency, urgency=urgency)
        wait_for(lambda: len(bot.records("failing:")) == 3)
        with time_machine.travel(time.time() + 25 * HOUR):
            wait_for(lambda: bot.metric("set_aside_total"))
            telegram.down = False
            bot.settle()
    assert sorted(sent.text for sent in telegram.sent) == ["help", "stop"]


def test_a_group_that_is_busy_keeps_room_for_help(telegram, tmp_path):
    with bot_in_thread(telegram, data_dir=tmp_path) as bot:
        waits = [bot.call(bot.services.limiter.wait("5/minute", "g", spare=2)) for _ in range(5)]
        assert waits.count(0) == 3 and bot.call(bot.services.limiter.wait("5/minute", "g")) == 0


def test_a_job_that_cannot_be_decoded_is_kept_counted_and_shown(telegram, storage):
    def awas(*arguments):
        return CliRunner().invoke(main, arguments, env=environment(storage)).output

    with bot_in_thread(telegram, send_limits=False, **storage) as bot:
        bodies = ("not sealed", bot.services.secret.seal(b'{"kind": "from a later version"}'))
        change = Change(jobs=[SealedJob("telegram:chat", body) for body in bodies])
        bot.call(bot.services.store.commit(change))
        bot.settle()
        assert bot.metric("undecodable_total") == 2
        assert "could not be read: 2" in awas("doctor")
        assert "put back: 2" in awas("store", "retry")
        wait_for(lambda: bot.metric("undecodable_total") == 4)
        bot.settle()
        bot.call(bot.services.store.commit(Change(erase=["chat"])))
        assert bot.records("aside:") == {}


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_poster_is_answered_though_its_reader_is_stopped_with_the_bot(telegram, tmp_path, stop):
    family = telegram.group()
    with Process("serve", tmp_path, telegram.environment) as awas:
        telegram.bot_origin = awas.origin
        family.say(file=POSTER)
        wait_for(lambda: telegram.downloads)
        time.sleep(1)
        os.killpg(awas.pid, stop)
        assert awas.wait() == 0
        with awas:
            assert family.replies(1)[0].text.startswith(STOP)
