"""Processes that are killed, a database that is down, a desk that is off, and backups."""

import json
import subprocess
import sys
from contextlib import ExitStack

import pytest
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route

from bot.casework import threads
from bot.casework.tables import Message
from tests.bot.desk.caseworker import Caseworker, add_user, awas, thread_in
from tests.bot.harness import Process, bot_in_thread, environment
from tests.bot.messages import CRY, HELP, NAME, SCAM, STOP
from tests.standins.platform import File
from tests.standins.server import get, serving, wait_for
from tests.standins.telegram import FakeTelegram

VOICE = File(b"OggS" + bytes(300), "audio/ogg")


@pytest.fixture
def own_telegram():
    with FakeTelegram.running(flood_limits=False) as telegram:
        yield telegram


@pytest.fixture
def own(storage, request, tmp_path):
    """The settings of a new installation: embedded, or on Redis with PostgreSQL."""
    if "redis_url" not in storage:
        return storage
    url = request.getfixturevalue("postgres_server").new_database()
    return storage | {"database_url": url, "data_dir": tmp_path / "data"}


def say(chat, text, **details):
    chat.say(text, **details)
    return chat.replies(1)[0].text


def signed_in(origin):
    sari = Caseworker(origin)
    sari.sign_in("Sari")
    return sari


def test_kill_9_in_mid_thread_loses_no_message_either_way(own, own_telegram, tmp_path):
    telegram = own_telegram
    mother, staff = telegram.private(), telegram.group()
    add_user("Sari", **own)
    settings = environment(own, telegram.settings, {"alert_chat": staff.id, "send_limits": False})
    with Process("serve", tmp_path, settings) as process:
        telegram.bot_origin = process.origin
        say(mother, CRY)
        say(mother, "YA")
        thread, sari = thread_in(staff.replies(1)[0].text), signed_in(process.origin)
        wait_for(lambda: sari.open(thread).status == 200, "the thread")
        telegram.down = True
        for number in range(3):
            sari.do(thread, "answer", text=f"jawaban {number}")
        assert sari.page.text.count("Waiting to be sent") == 3
        assert {mother.say(f"cerita {number}.").status for number in range(20)} == {200}
        process.kill()
        telegram.catch_up()
        telegram.down = False

        with process:
            answers = [sent.text.split("\n")[-1] for sent in mother.replies(3)]
            wait_for(lambda: "cerita 19." in sari.open(thread).text, "her last line")
            told = [sari.page.text.count(f"cerita {number}.") for number in range(20)]
    assert answers == [f"jawaban {number}" for number in range(3)] and told == [1] * 20
    report = json.loads(awas("report", "--json", **own).stdout)
    assert report["help_requests"] == report["handovers"] == report["first_answer"]["threads"] == 1
    assert len(staff.sent) == 1 and "cerita" not in process.log.read_text()


@pytest.mark.parametrize("storage", ["redis"], indirect=True)
def test_with_the_database_down_families_are_still_answered(own, own_telegram, postgres_server):
    telegram, hotline = own_telegram, "/desk/hotlines/kbri-phnom-penh"
    mother, aunt, leaver, staff = (*(telegram.private() for _ in range(3)), telegram.group())
    settings = own | {"alert_chat": staff.id, "send_limits": False}
    add_user("Sari", **own)
    with bot_in_thread(telegram, **settings) as bot:
        sari = signed_in(bot.origin)
        sari.do(hotline, "", whatsapp="+855 10 000 111")
        for text in (CRY, "YA"):
            say(leaver, text)
        leaver.say("rahasia keluarga")
        erased = thread_in(staff.replies(1)[0].text)
        bot.settle()
        sari.open(erased)
        postgres_server.stop()
        refused = sari.submit(f"{erased}/answer", text="jawaban yang panjang")
        assert refused.status == 503 and "jawaban yang panjang" in refused.text

    with ExitStack() as later:
        with ExitStack() as down:
            down.callback(postgres_server.start)
            # Another machine, which has only the store to tell it of the new number.
            elsewhere = settings | {"data_dir": own["data_dir"] / "other"}
            bot = later.enter_context(bot_in_thread(telegram, **elsewhere))
            assert "+855 10 000 111" in say(mother, CRY)
            say(mother, "YA")
            mother.say(f"anak saya {NAME}")
            mother.say(file=VOICE)
            thread = thread_in(staff.replies(1)[0].text)
            say(aunt, SCAM), say(aunt, "/salah"), say(leaver, "/hapus")
            assert say(aunt, SCAM).startswith(STOP)
            assert get(f"{bot.origin}/readyz").status_code == 200
            sari.http.base_url = bot.origin
            assert sari.open(thread).status == 503
            assert json.loads(awas("report", "--json", **own).stdout)["verdicts"]["STOP"] == 2
            assert "database cannot be used" in awas("store", "export", **own).output
        bot.settle()
        assert NAME in sari.open(thread).text and "Save the file" in sari.page.text
        assert "Erased on" in sari.open(erased).text
        assert "Reported as wrong" in sari.open("/desk/review").text


def test_an_answer_that_a_crash_left_in_the_database_is_sent(bot, telegram, hand_over):
    chat = telegram.private()
    written = Message(
        id=chat.id,
        thread_id=hand_over(chat).rpartition("/")[2],
        at=2**32,
        author="Sari",
        sealed_text=bot.services.secret.seal(b"Masih di sana?"),
    )
    bot.call(bot.services.database.run(threads.answer, written))
    assert chat.replies(1)[0].text.endswith("Masih di sana?")


@pytest.mark.parametrize("storage", ["redis"], indirect=True)
def test_redis_runs_with_the_desk_off_and_a_later_desk_catches_up(
    storage, own, own_telegram, tmp_path
):
    chat, staff = own_telegram.private(), own_telegram.group()
    with bot_in_thread(own_telegram, alert_chat=staff.id, send_limits=False, **storage) as bot:
        assert "Balas YA" not in say(chat, CRY) + say(chat, "/bantuan")
        say(chat, "YA"), say(chat, "/hapus"), say(chat, SCAM), say(chat, "/salah ini berita")
        bot.settle()
        assert "AWAS_DATABASE_URL" in Caseworker(bot.origin).page.text and not staff.sent
    assert "AWAS_DATABASE_URL" in awas("desk", "user", "list", **storage).output
    assert not list(tmp_path.rglob("desk.db"))

    add_user("Sari", **own)
    with bot_in_thread(own_telegram, **own) as bot:
        sari = signed_in(bot.origin)
        wait_for(lambda: "ini berita" in sari.open("/desk/review").text, "the old report")


def test_with_no_alert_no_person_is_promised_and_no_database_made(own_telegram, tmp_path):
    chat = own_telegram.private()
    with bot_in_thread(own_telegram, data_dir=tmp_path, send_limits=False) as bot:
        assert (help := say(chat, CRY)).startswith(HELP) and "Balas YA" not in help
        assert "Sudah saya sampaikan" not in say(chat, "YA") + say(chat, "petugas")
        assert Caseworker(bot.origin).sign_in("Sari").status == 401
    assert not (tmp_path / "desk.db").exists()


def test_an_alert_by_apprise_is_repeated_only_where_it_failed(own_telegram, tmp_path):
    got, statuses = {"a": [], "b": []}, {"a": [200], "b": [500, 200]}

    async def receive(request):
        got[name := request.path_params["name"]].append(await request.json())
        return Response(status_code=statuses[name].pop(0))

    with serving(Starlette(routes=[Route("/{name}", receive, methods=["POST"])])) as origin:
        urls = ", ".join(f"{origin.replace('http', 'json')}/{name}" for name in got)
        settings = {"alert_urls": urls, "alert_language": "en", "send_limits": False}
        with bot_in_thread(own_telegram, data_dir=tmp_path, **settings) as bot:
            chat = own_telegram.private()
            say(chat, CRY), say(chat, "YA")
            bot.settle()
    assert [len(alerts) for alerts in got.values()] == [1, 2]
    assert "Cambodia" in (alert := got["a"][0]["message"]) and thread_in(alert)
    assert "Poipet" not in str(got) and (tmp_path / "desk.db").stat().st_mode & 0o777 == 0o600


def test_one_export_moves_the_desk_from_sqlite_to_postgresql(
    own_telegram, redis_server, postgres_server, tmp_path
):
    telegram, old = own_telegram, {"data_dir": tmp_path / "old"}
    mother, staff = telegram.private(), telegram.group()
    running = {"alert_chat": staff.id, "send_limits": False}
    add_user("Sari", **old)
    with bot_in_thread(telegram, **old, **running) as bot:
        say(mother, SCAM), say(mother, CRY), say(mother, "YA")
        mother.say(f"anak saya {NAME}", file=VOICE)
        bot.settle()
        assert awas("store", "export", backup := tmp_path / "backup", **old).exit_code == 0
    assert NAME not in backup.read_text()

    redis_server.client.flushall()
    new = redis_server.settings | {
        "secret_key": (old["data_dir"] / "secret.key").read_text(),
        "database_url": postgres_server.new_database(),
    }
    assert awas("store", "import", backup, **new).exit_code == 0
    assert awas("report", "--json", **new).stdout == awas("report", "--json", **old).stdout
    with bot_in_thread(telegram, **new, **running) as bot:
        sari, thread = signed_in(bot.origin), thread_in(staff.sent[0].text)
        assert NAME in sari.open(thread).text
        assert sari.http.get(sari.page.links(rf"{thread}/files/\w+")[0]).content == VOICE.data
        sari.do(thread, "answer", text="Kami sudah pindah.")
        assert mother.replies(1)[0].text.endswith("Kami sudah pindah.")
        assert "CS Kamboja" in sari.open("/desk/review").text


def test_starting_loads_neither_sqlalchemy_nor_apprise():
    loaded = "import sys, bot.app, bot.cli.check; print({'sqlalchemy', 'apprise'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", loaded], text=True) == "set()\n"
