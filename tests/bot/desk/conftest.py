"""One bot serves all three platforms: once embedded, and once on Redis with PostgreSQL."""

from contextlib import ExitStack

import pytest

from tests.bot.desk.caseworker import Caseworker, add_user, thread_in
from tests.bot.harness import RedisServer, bot_in_thread
from tests.bot.messages import CRY
from tests.standins import meta, twilio
from tests.standins.meta import FakeMeta
from tests.standins.telegram import FakeTelegram
from tests.standins.twilio import FakeTwilio


@pytest.fixture(scope="package")
def platforms():
    with ExitStack() as stack:
        yield {
            fake.name: stack.enter_context(fake.running(flood_limits=False))
            for fake in (FakeTelegram, FakeTwilio, FakeMeta)
        }


@pytest.fixture(scope="package")
def staff_room(platforms):
    """The Telegram group that gets the alerts."""
    return platforms["telegram"].group()


@pytest.fixture(scope="package", params=["sqlite", "postgresql"])
def stored(request, tmp_path_factory):
    """The settings that say where everything is kept."""
    settings = {"data_dir": tmp_path_factory.mktemp("data")}
    with ExitStack() as stack:
        if request.param == "postgresql":
            settings |= stack.enter_context(RedisServer(tmp_path_factory.mktemp("redis"))).settings
            settings["database_url"] = request.getfixturevalue("postgres_server").new_database()
        yield settings


@pytest.fixture(scope="package")
def bot(platforms, staff_room, stored):
    settings = {"alert_chat": staff_room.id, "desk_hours": "09.00-17.00 WIB", "send_limits": False}
    settings |= {"meta_template": meta.TEMPLATE, "twilio_template_sid": twilio.TEMPLATE}
    with bot_in_thread(
        *platforms.values(), operator_name="Yayasan Contoh", **settings, **stored
    ) as bot:
        yield bot


@pytest.fixture(scope="package")
def sari(bot, stored):
    add_user("Sari", **stored)
    caseworker = Caseworker(bot.origin)
    assert "Sign out" in caseworker.sign_in("Sari").text
    return caseworker


@pytest.fixture(autouse=True)
def no_refusals(platforms):
    yield
    assert not any(platform.refused for platform in platforms.values())


@pytest.fixture
def heard(bot):
    def unread(chat):
        bot.settle()
        return chat.replies(0)

    return unread


@pytest.fixture
def read(heard):
    """Says something, and gives the whole text of the answer."""

    def exchange(chat, text, **details):
        chat.say(text, **details)
        return "\n".join(part.text for part in heard(chat))

    return exchange


@pytest.fixture(params=["telegram", "twilio", "meta"])
def private(request, platforms, bot):
    return platforms[request.param].private()


@pytest.fixture
def telegram(platforms, bot):
    return platforms["telegram"]


@pytest.fixture
def hand_over(read, heard, staff_room):
    """Opens a thread for a chat, and gives the address of its page."""

    def open_thread(chat):
        heard(staff_room)
        read(chat, CRY)
        read(chat, "YA")
        [alert] = heard(staff_room)
        return thread_in(alert.text)

    return open_thread
