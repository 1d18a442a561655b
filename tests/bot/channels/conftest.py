from contextlib import AsyncExitStack

import pytest

from bot.channels import make_channel
from bot.channels.base import Outgoing
from bot.settings import Settings
from tests.standins.meta import FakeMeta
from tests.standins.telegram import FakeTelegram
from tests.standins.twilio import FakeTwilio


@pytest.fixture
async def connect(book):
    """Starts a platform's real adapter against its stand-in."""
    async with AsyncExitStack() as stack:

        async def start(platform, **changes):
            channel = make_channel(platform.name, Settings(**platform.settings | changes), book)
            stack.push_async_callback(channel.stop)
            await channel.start()
            return channel

        yield start


@pytest.fixture
def send():
    """Answers a greeting in a chat, and gives the message that arrived."""

    async def send(channel, chat, body="STOP", **details):
        [event] = channel.receive(chat.compose("halo").webhook)
        await channel.send(Outgoing(event.address, body, **details))
        return chat.sent[-1]

    return send


def _running(kind):
    with kind.running(flood_limits=False) as platform:
        yield platform
    assert platform.refused == []


@pytest.fixture
def telegram():
    yield from _running(FakeTelegram)


@pytest.fixture
def twilio():
    yield from _running(FakeTwilio)


@pytest.fixture
def meta():
    yield from _running(FakeMeta)
