from contextlib import AsyncExitStack

import pytest

from bot.channels import make_channel
from bot.settings import Settings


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
