"""One bot serves all three platforms for the whole folder. Each test has chats of its own."""

from contextlib import ExitStack, contextmanager
from time import time
from unittest.mock import patch

import pytest
import time_machine

from tests.bot.harness import bot_in_thread
from tests.standins.meta import FakeMeta
from tests.standins.telegram import FakeTelegram
from tests.standins.twilio import FakeTwilio

OPERATOR = {"operator_name": "Yayasan Contoh", "operator_contact": "halo@yayasan.example"}


@pytest.fixture(scope="package")
def platforms():
    with ExitStack() as stack:
        yield {
            fake.name: stack.enter_context(fake.running(flood_limits=False))
            for fake in (FakeTelegram, FakeTwilio, FakeMeta)
        }


@pytest.fixture(scope="package")
def bot(platforms, tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    with bot_in_thread(*platforms.values(), data_dir=folder, send_limits=False, **OPERATOR) as bot:
        yield bot


@pytest.fixture
def later(bot):
    """Call it with a number of seconds to let them pass."""
    with time_machine.travel(time()) as clock:
        yield lambda seconds: (bot.settle(), clock.shift(seconds))
        bot.settle()


@pytest.fixture
def together(bot):
    """A block whose events are a moment apart, and all in the inbox before the first is done."""

    def moments(platform):
        def deliver(posted):
            clock.shift(0.002)
            return real(posted)

        bot.settle()
        real = platform.deliver
        with (
            bot.paused(),
            time_machine.travel(time(), tick=False) as clock,
            patch.object(platform, "deliver", deliver),
        ):
            yield

    return contextmanager(moments)


@pytest.fixture(autouse=True)
def no_refusals(platforms):
    yield
    assert not any(platform.refused for platform in platforms.values())


@pytest.fixture
def heard(bot):
    """All that the bot has said in a chat since the last look, once it has nothing left to do."""

    def unread(chat):
        bot.settle()
        return chat.replies(0)

    return unread


@pytest.fixture
def ask(heard):
    """Says something, and gives the one message that comes back."""

    def exchange(chat, text="", **details):
        chat.say(text, **details)
        [answer] = heard(chat)
        return answer

    return exchange


@pytest.fixture
def read(heard):
    """Says something, and gives the whole text of an answer that may come in parts."""

    def exchange(chat, text, **details):
        chat.say(text, **details)
        return "\n".join(part.text for part in heard(chat))

    return exchange


@pytest.fixture(params=["telegram", "twilio", "meta"])
def private(request, platforms, bot):
    return platforms[request.param].private()


@pytest.fixture(params=["telegram", "meta"])
def group(request, platforms, bot):
    return platforms[request.param].group()


@pytest.fixture(params=["twilio", "meta"])
def whatsapp(request, platforms, bot):
    return platforms[request.param]


@pytest.fixture
def telegram(platforms, bot):
    return platforms["telegram"]
