"""What the platforms need of the running bot: statuses, deleted files, pacing and guests."""

import asyncio
import itertools
import time
from contextlib import ExitStack

import pytest

from awas_core.media import refused
from bot.channels.base import Delivery
from bot.cli.doctor.answers import await_answer, check_answers
from bot.inbox.deliveries import message_name, status_of
from bot.inbox.jobs import Origin, Part, Send
from bot.inbox.lanes import seal_for_lane
from bot.settings import SettingsError
from bot.store import Change
from tests.bot.harness import bot_in_thread
from tests.bot.messages import LAWFUL, SCAM
from tests.standins.meta import FakeMeta
from tests.standins.platform import File
from tests.standins.server import wait_for
from tests.standins.telegram import FakeTelegram
from tests.standins.twilio import FakeTwilio


@pytest.fixture(scope="module")
def platforms():
    with ExitStack() as stack:
        fakes = (FakeTelegram, FakeTwilio, FakeMeta)
        yield {fake.name: stack.enter_context(fake.running()) for fake in fakes}


@pytest.fixture(scope="module")
def bot(platforms, tmp_path_factory):
    with bot_in_thread(*platforms.values(), data_dir=tmp_path_factory.mktemp("data")) as bot:
        yield bot
    assert not any(platform.refused for platform in platforms.values())


@pytest.fixture
def reading(bot, monkeypatch):
    """Has every picture read as an ad, once the function given is called."""
    may_finish = asyncio.Event()

    async def read(*_, **__):
        await may_finish.wait()
        return refused("partly_read")._replace(text=SCAM)

    async def finish():
        may_finish.set()

    monkeypatch.setattr(bot.services.media, "read", read)
    return lambda: bot.call(finish())


def status(bot, platform, sent):
    name = message_name(bot.services.secret, platform.name, sent.id)
    return bot.call(status_of(bot.services.store, name))


def doctor_says(bot, name):
    async def notes():
        return [note async for note in check_answers(bot.services.store, name)]

    return str(bot.call(notes()))


@pytest.mark.parametrize(("name", "code"), [("twilio", "63058"), ("meta", "130497")])
def test_a_late_failure_is_counted_once_logged_and_kept(bot, platforms, caplog, name, code):
    chat = platforms[name].private()
    chat.say(SCAM)
    [verdict, *_] = chat.replies()
    for report in (("failed", code), ("sent", None), ("failed", code)):
        assert chat.report(verdict, *report).status == 200
    assert bot.metric("failure_codes_total", channel=name, code=code) == 1
    assert status(bot, platforms[name], verdict) == Delivery("failed", code)
    for told in (caplog.text, doctor_says(bot, name)):
        assert code in told and "+62 number" in told and "62811555" not in told


@pytest.mark.parametrize("name", ["twilio", "meta"])
def test_a_delivery_is_known_whatever_the_order_of_its_reports(bot, platforms, name):
    chat = platforms[name].private()
    chat.say(SCAM)
    [verdict, *_] = chat.replies()
    assert status(bot, platforms[name], verdict) is None
    for report in ("read", "delivered", "sent"):
        chat.report(verdict, report)
        assert status(bot, platforms[name], verdict) == Delivery("delivered")


@pytest.mark.parametrize(
    ("name", "state", "level", "named"),
    [
        ("telegram", {}, "ok", "was delivered"),
        ("twilio", {"reports_delivery": True}, "ok", "was delivered"),
        ("meta", {"reports_delivery": True}, "ok", "was delivered"),
        ("twilio", {"is_trial": True}, "fault", "Upgrade the account"),
        ("meta", {"late_error": 131042}, "fault", "payment method"),
        ("meta", {}, "fault", "has not reported"),
        ("meta", {"is_subscribed": False}, "fault", "no message came"),
    ],
)
def test_doctor_waits_for_an_answer(bot, platforms, monkeypatch, name, state, level, named):
    bot.settle()
    for attribute, value in state.items():
        monkeypatch.setattr(platforms[name], attribute, value)
    # Each look takes one second of its clock, however long the bot takes.
    monkeypatch.setattr("bot.cli.doctor.answers.time", itertools.count(time.time()).__next__)
    runs_out = named in ("has not reported", "no message came")
    platforms[name].private().say(SCAM)
    if runs_out:
        bot.settle()
    note = bot.call(await_answer(bot.services.store, name, 3 if runs_out else 1000))
    assert note.level == level and named in str(note)


def test_twilio_keeps_a_picture_only_until_its_text_is_committed(bot, platforms, reading):
    twilio = platforms["twilio"]
    chat = twilio.private()
    chat.say(file=File(b"poster"))
    wait_for(lambda: twilio.downloads)
    assert twilio.files
    reading()
    assert chat.replies()[0].text.startswith("🛑")
    bot.settle()
    assert twilio.files == {}


def test_twilio_keeps_no_file_that_is_dropped(bot, platforms):
    twilio = platforms["twilio"]
    twilio.private().send_sticker()
    twilio.private().say(file=File(b"1", "audio/ogg"))
    twilio.private().say(file=File(b"2", "application/zip", "berkas.zip"))
    twilio.private().say("/privasi", file=File(b"3"))
    bot.settle()
    assert twilio.files == {}


def test_a_deletion_outlasts_an_outage(bot, platforms, monkeypatch):
    twilio = platforms["twilio"]
    monkeypatch.setattr(twilio, "down", True)
    attempts = twilio.attempts
    twilio.private().say(file=File(b"1", "audio/ogg"))
    wait_for(lambda: twilio.attempts > attempts + 1)
    assert twilio.files
    twilio.down = False
    bot.settle()
    assert twilio.files == {}


def test_one_persons_pace_on_meta_holds_up_nobody_else(bot, platforms, monkeypatch):
    # Meta would refuse a punctual message after one that was held up on its way.
    monkeypatch.setattr(platforms["meta"], "flood_limits", False)
    began = time.monotonic()
    first, second = platforms["meta"].private(), platforms["meta"].private()
    for chat in (first, first, second):
        chat.say("/privasi")
    _, paced = first.replies(2)
    assert time.monotonic() - began >= 6
    assert len(second.sent) == 1 and platforms["meta"].sent[-1] == paced


def test_meta_may_send_three_megabytes(bot, platforms):
    meta = platforms["meta"]
    chat = meta.private()
    assert meta.deliver(chat.compose(SCAM, padding="a" * 3_000_000)).status == 200
    assert chat.replies()[0].text.startswith("🛑")
    assert meta.deliver(chat.compose(SCAM, padding="a" * 3_200_000)).status == 413


def test_a_guest_gets_the_verdict_and_its_evidence(bot, platforms):
    family = platforms["telegram"].guest_group()
    family.say("@AwasTestBot ini benar?", reply_to=family.say(SCAM, forwarded=True), by=2)
    [verdict] = family.replies()
    assert verdict.text.startswith("🛑") and "t.me/AwasTestBot" in verdict.text
    family.say("@AwasTestBot", reply_to=family.say(LAWFUL))
    family.replies()
    family.say("@AwasTestBot kenapa", reply_to=verdict)
    assert "Kamboja" in family.replies()[0].text


def test_a_guest_chat_shares_nothing_with_its_namesake(bot, platforms):
    joined = platforms["telegram"].group()
    joined.say(SCAM)
    joined.replies()
    family = platforms["telegram"].guest_group(int(joined.id))
    family.say("@AwasTestBot /why")
    assert "Kamboja" not in family.replies()[0].text


def test_slow_work_holds_a_guests_reply_open(bot, platforms, reading, monkeypatch):
    monkeypatch.setattr("bot.worker.one_reply._PLACEHOLDER_AFTER", 0)
    family = platforms["telegram"].guest_group()
    family.say("@AwasTestBot", reply_to=family.say(file=File(b"poster")))
    assert family.replies()[0].text.startswith("Sebentar")
    reading()
    bot.settle()
    [verdict] = family.sent
    assert verdict.text.startswith("🛑") and "Sebentar" not in verdict.text


def test_all_that_is_said_to_a_guest_goes_in_one_message(bot, platforms):
    family = platforms["telegram"].guest_group()
    posted = family.say("@AwasTestBot /privasi")
    [first] = family.replies()
    [event] = bot.services.channels["telegram"].receive(posted.webhook)
    origin = Origin(channel="telegram", address=event.address, received_at=time.time())
    more = Send(origin=origin, parts=(Part(body="dua"), Part(body="tiga"), Part(body="a" * 4096)))
    late = Send(origin=origin, parts=(Part(body="Sebentar"),), is_placeholder=True)
    jobs = [seal_for_lane(job, bot.services.secret) for job in (more, late)]
    bot.call(bot.services.store.commit(Change(jobs=jobs)))
    bot.settle()
    assert [sent.text for sent in family.sent] == [f"{first.text}\n\ndua\n\ntiga"]


def test_a_laptop_does_not_start_on_a_production_token(storage):
    with FakeTelegram.running(polled=True) as telegram:
        telegram.webhook = {"url": "https://production.example/webhooks/telegram"}
        with pytest.raises(SettingsError, match="take-over"), bot_in_thread(telegram, **storage):
            pass
    assert not {"deleteWebhook", "getUpdates"} & set(telegram.calls)


@pytest.mark.parametrize("kind", ["private", "group"])
@pytest.mark.parametrize("words", ["/cek", "ini benar?", "lihat ini, buat kemenakanku"])
def test_an_ad_quoted_from_another_chat_gets_its_verdict(bot, platforms, kind, words):
    chat = getattr(platforms["telegram"], kind)()
    chat.quote_from_elsewhere(words, SCAM)
    assert chat.replies()[0].text.startswith("🛑")


def test_a_sticker_a_place_and_an_edit_get_no_talk_of_file_formats(bot, platforms):
    sticker, place, edit = (platforms["meta"].private() for _ in range(3))
    sticker.send_sticker()
    place.send_location()
    edit.edit(None, SCAM)
    bot.settle()
    answers = [sent.text for chat in (sticker, place, edit) for sent in chat.sent]
    assert len(set(answers)) == 3 and not any("JPG" in answer for answer in answers)
