"""Buttons, kinds of content, times and doubtful sends, on every adapter."""

import asyncio
import time

import pytest

from awas_core.blocks import paragraphs
from bot.channels.base import Address, Button, Outgoing, Unconfirmed
from tests.standins.platform import PLACE, File

WHY = Button("Kenapa?", "kenapa K7Q2")
HELP = Button("Nomor bantuan", "bantuan")


@pytest.fixture(params=["telegram", "twilio", "meta"])
def platform(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
async def channel(platform, connect):
    return await connect(platform)


@pytest.fixture
def chat(platform):
    return platform.private()


async def test_a_tap_is_its_words_typed(channel, chat, send):
    sent = await send(channel, chat, "STOP\n\njangan {{2}}", buttons=(WHY, HELP))
    assert (sent.text, list(sent.buttons)) == ("STOP\n\njangan {{2}}", [WHY.label, HELP.label])
    for button in (WHY, HELP):
        [tap] = channel.receive(chat.press(sent, button.label).webhook)
        [typed] = channel.receive(chat.say(f"/{button.command}").webhook)
        assert (tap.kind, tap.message_id) == ("button", sent.id)
        assert (tap.command, tap.text) == (typed.command, typed.text)
        assert (tap.address, tap.sender) == (typed.address, typed.sender)


@pytest.mark.parametrize("count", [3, 4, 10, 11])
@pytest.mark.parametrize("length", [10, 1025, 1600, 4096])
async def test_every_choice_is_a_button_or_its_word(channel, chat, send, count, length):
    buttons = tuple(Button(f"{n} pilihan yang panjang sekali", f"pilih{n}x") for n in range(count))
    *_, last = channel.render(paragraphs("a" * length), buttons)
    sent = await send(channel, chat, last, buttons=buttons)
    for button in buttons:
        assert (button.command in sent.buttons.values()) != (button.command in sent.text)


async def test_a_command_too_long_for_a_button_is_written_out(channel, chat, send):
    sent = await send(channel, chat, buttons=(Button("Cek", "pt " + "é" * 31),))
    assert not sent.buttons and "é" * 31 in sent.text


async def test_a_sticker_a_place_and_a_voice_note_are_named(channel, chat):
    posted = (chat.send_sticker(), chat.send_location(), chat.say(file=File(b"1", "audio/ogg")))
    sticker, place, voice = (channel.receive(each.webhook)[0] for each in posted)
    assert (sticker.content, place.content, voice.content) == ("sticker", "location", "voice")
    assert {media.kind for media in sticker.media + place.media} <= {"sticker"}
    assert str(PLACE["latitude"]) not in repr(place)
    assert place.place == "{latitude},{longitude}".format_map(PLACE)
    assert voice.media[0].mime_type == "audio/ogg"
    assert await channel.download(voice.media[0], 100) == b"1"


async def test_an_event_has_the_platforms_time_or_none(platform, channel, chat, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: 1_798_200_000)
        posted = chat.say("halo")
    [event] = channel.receive(posted.webhook)
    assert event.sent_at == (None if platform.name == "twilio" else 1_798_200_000)


async def test_typing_is_shown(platform, channel, chat):
    [event] = channel.receive(chat.say("halo").webhook)
    assert channel.capabilities(event.address).typing
    await channel.show_typing(event.address, event.message_id)
    assert platform.typing in ([chat.id], [event.message_id])


async def test_a_gateways_time_out_leaves_a_send_unconfirmed(platform, channel, chat, send):
    platform.unanswered_sends = 1
    with pytest.raises(Unconfirmed):
        await send(channel, chat)
    assert len(chat.sent) == 1


async def test_a_connection_cut_after_the_request_is_unconfirmed(platform, connect):
    async def hang_up(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.close()

    async with await asyncio.start_server(hang_up, "127.0.0.1", 0) as server:
        origin = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        channel = await connect(platform, **{f"{platform.name}_api_url": origin})
        with pytest.raises(Unconfirmed):
            await channel.send(Outgoing(Address("1", via="2"), "STOP"))
