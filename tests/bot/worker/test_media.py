"""Whose file is read next, and how much of it is fetched."""

import asyncio
import threading

import pytest
from PIL import Image

from awas_core.media import refused
from tests.bot.harness import bot_in_thread
from tests.core.media.render import saved
from tests.standins.platform import File
from tests.standins.server import PATIENCE


@pytest.fixture
def bot(telegram, storage):
    with bot_in_thread(telegram, **storage) as bot:
        yield bot


def test_no_chat_waits_for_another_chats_backlog(telegram, bot, monkeypatch):
    order, may_finish = [], threading.Event()

    async def read(data, is_asked):
        order.append(data)
        if not is_asked:
            await asyncio.to_thread(may_finish.wait, PATIENCE)
        return refused("no_text")

    monkeypatch.setattr(bot.services.media, "read", read)
    wedding_guests = [telegram.group() for _ in range(5)]
    for group in wedding_guests * 6:
        group.say(file=File(b"wedding"))
    telegram.group().say(file=File(b"late"))
    (aunt := telegram.private()).say(file=File(b"asked"))
    aunt.replies(1)
    assert order.count(b"wedding") <= 4
    may_finish.set()
    bot.settle()
    assert len(order) == 32 and order.index(b"late") < 16


@pytest.mark.parametrize("storage", ["sqlite"], indirect=True)
def test_of_a_family_photo_only_the_small_size_is_fetched(telegram, bot):
    photo = Image.effect_mandelbrot((1280, 960), (-2, -1, 1, 1), 60)
    before = len(telegram.downloads)
    telegram.group().say(file=File(saved(photo)))
    bot.settle()
    assert len(telegram.downloads) == before + 1
