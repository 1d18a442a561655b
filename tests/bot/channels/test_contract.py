"""What every adapter must do, through its real client library."""

import logging
import re
from dataclasses import replace

import pytest

from awas_core.blocks import Run, paragraphs
from bot.channels import configured
from bot.channels.base import Forged, Outgoing, RetryLater, TooLarge, Undeliverable
from bot.settings import Settings, SettingsError
from tests.standins.meta import FakeMeta
from tests.standins.platform import File
from tests.standins.server import free_port
from tests.standins.telegram import FakeTelegram
from tests.standins.twilio import FakeTwilio

TOKENS = {
    "telegram": "telegram_token",
    "twilio": "twilio_auth_token",
    "meta": "meta_access_token",
}


@pytest.fixture(scope="module", params=[FakeTelegram, FakeTwilio, FakeMeta], ids=lambda p: p.name)
def platform(request):
    with request.param.running(flood_limits=False) as platform:
        yield platform
    assert platform.refused == []


@pytest.fixture
async def channel(platform, connect):
    return await connect(platform)


@pytest.fixture
def chat(platform):
    return platform.private()


@pytest.fixture
def hear(channel, chat):
    def hear(*arguments, **details):
        [event] = channel.receive(chat.say(*arguments, **details).webhook)
        return event

    return hear


@pytest.fixture
def answer(channel, chat, hear):
    async def answer(message):
        address = hear("halo").address
        ids = [await channel.send(Outgoing(address, body)) for body in channel.render(message)]
        replies = chat.replies(len(ids))
        assert [reply.id for reply in replies] == ids
        return replies

    return answer


async def test_a_forward_arrives_whole(channel, chat):
    text = "LOKER 🇰🇭 gaji + bonus & 100% <resmi>\nbaris=dua"
    posted = chat.say(text, forwarded=True)
    [event] = channel.receive(posted.webhook)
    assert (event.channel, event.kind, event.text) == (channel.name, "message", text)
    assert (event.address.chat, event.message_id) == (chat.id, posted.id)
    assert event.forwarded and event.sender and not event.address.is_group
    assert "Sulastri" not in repr(event)


async def test_only_a_redelivery_repeats_an_event_id(channel, chat):
    first, second = chat.say("halo"), chat.say("halo")
    ids = [channel.receive(posted.webhook)[0].event_id for posted in (first, first, second)]
    assert ids[0] == ids[1] != ids[2]


@pytest.mark.parametrize("proof", [None, "", "wrong", "sälah"])
async def test_a_missing_or_wrong_proof_is_forged(channel, chat, proof):
    webhook = chat.say("halo").webhook
    headers = {name: proof for name in webhook.headers if proof is not None}
    with pytest.raises(Forged):
        channel.receive(replace(webhook, headers=headers))


@pytest.mark.parametrize(
    ("typed", "command", "text"),
    [
        ("/why", "why", ""),
        ("  /KENAPA? ", "kenapa", ""),
        ("/cek\nCS Kamboja\ngaji 15jt", "cek", "CS Kamboja\ngaji 15jt"),
        ("/pt: PT Maju", "pt", "PT Maju"),
        ("/usr/bin", None, "/usr/bin"),
        ("gaji 15jt /bulan", None, "gaji 15jt /bulan"),
    ],
)
async def test_commands_are_read_as_people_type_them(hear, typed, command, text):
    event = hear(typed)
    assert (event.command, event.text) == (command, text)


async def test_a_forwarded_command_is_only_text(hear):
    event = hear("/hapus", forwarded=True)
    assert (event.command, event.text) == (None, "/hapus")


async def test_a_reply_says_whose_message_it_quotes(chat, hear, answer):
    [verdict] = await answer(paragraphs("STOP"))
    ad = chat.say("loker")
    to_bot, to_person = hear("ok", reply_to=verdict).quoted, hear("ok", reply_to=ad).quoted
    assert (to_bot.message_id, to_bot.from_bot) == (verdict.id, True)
    assert (to_person.message_id, to_person.from_bot) == (ad.id, False)


async def test_a_verdict_opens_with_its_sign_and_keeps_its_link(answer):
    url = "https://example.go.id/a_b?x=1&y=~2"
    [sent] = await answer(((Run("🛑 STOP: jangan bayar.", "bold"),), (Run(url, "link"),)))
    assert sent.body.startswith("🛑")
    assert sent.bold == ("STOP: jangan bayar.",)
    assert sent.text == f"🛑 STOP: jangan bayar.\n\n{url}"


async def test_users_text_never_becomes_markup(answer):
    text = '<b>a</b> <a href="x">b</a> &amp; *c* _d_ ~e~ `f`\n> g a_b@example.org'
    [sent] = await answer(paragraphs(text))
    assert sent.bold == ()
    assert len(sent.text) == len(text)
    assert sent.text.endswith("a_b@example.org")


async def test_a_long_answer_is_split_between_blocks(answer):
    blocks = [f"{n} 🛑 {'kata & ' * 40}." for n in range(40)]
    parts = await answer(paragraphs("\n\n".join(blocks)))
    received = [block for part in parts for block in part.text.split("\n\n")]
    assert len(parts) > 1
    assert [block for block in received if not re.fullmatch(r"\(\d+/\d+\)", block)] == blocks


@pytest.mark.parametrize(("status", "cause"), [(429, "flood"), (500, "outage")])
async def test_a_flood_limit_or_outage_is_worth_retrying(platform, answer, status, cause):
    platform.fail(status)
    with pytest.raises(RetryLater, match=cause):
        await answer(paragraphs("STOP"))
    assert await answer(paragraphs("STOP"))


async def test_a_refusal_is_final(platform, chat, answer):
    del platform.chats[chat.id]
    chat.closed = True
    with pytest.raises(Undeliverable) as raised:
        await answer(paragraphs("STOP"))
    assert chat.id not in str(raised.value)


async def test_an_unreachable_platform_is_an_outage(platform, connect, hear):
    nowhere = {f"{platform.name}_api_url": f"http://127.0.0.1:{free_port()}"}
    cut_off = await connect(platform, **nowhere)
    event = hear(file=File(b"poster"))
    with pytest.raises(RetryLater, match="outage"):
        await cut_off.send(Outgoing(event.address, "STOP"))
    await cut_off.show_typing(event.address, event.message_id)
    await cut_off.acknowledge("1")


async def test_a_wrong_token_is_named_as_the_cause(platform, connect, hear):
    with pytest.raises((RetryLater, SettingsError), match=r"credentials|AWAS_TELEGRAM_TOKEN"):
        refused = await connect(platform, **{TOKENS[platform.name]: "1:wrong"})
        await refused.send(Outgoing(hear("halo").address, "STOP"))


async def test_nothing_private_is_logged(platform, connect, chat, caplog):
    caplog.set_level(logging.DEBUG)
    caplog.set_level(logging.WARNING, "uvicorn.access")  # The stand-in's own log.
    caplog.handler.setLevel(logging.DEBUG)
    channel = await connect(platform)
    [event] = channel.receive(chat.say("halo", file=File(b"poster")).webhook)
    await channel.download(event.media[0], 100)
    await channel.send(Outgoing(event.address, "rahasia"))
    assert platform.settings[TOKENS[platform.name]] not in caplog.text
    assert "rahasia" not in caplog.text


@pytest.mark.parametrize(
    ("file", "kind"),
    [
        (File(b"1"), "image"),
        (File(b"2", "image/png", "loker.png"), "image"),
        (File(b"3", "application/octet-stream", "Surat.PDF"), "pdf"),
        (File(b"4", "audio/ogg"), "audio"),
        (File(b"5", "video/mp4"), "video"),
        (File(b"6", "application/zip", "berkas.zip"), "other"),
    ],
)
async def test_an_attachment_is_a_reference_until_downloaded(platform, channel, hear, file, kind):
    before = len(platform.downloads)
    [media] = hear(file=file).media
    assert (media.kind, len(platform.downloads)) == (kind, before)
    assert await channel.download(media, 100) == file.data


async def test_a_caption_is_the_text(hear):
    event = hear("/cek ini benar?", file=File(b"poster"))
    assert (event.command, event.text, len(event.media)) == ("cek", "ini benar?", 1)


@pytest.mark.parametrize("mime_type", ["application/vnd.android.package-archive", "image/jpeg"])
async def test_an_app_keeps_its_name(hear, mime_type):
    [media] = hear(file=File(b"PK", mime_type, "Undangan Kerja.apk")).media
    assert (media.kind, media.filename) == ("other", "Undangan Kerja.apk")


async def test_a_file_over_the_limit_is_refused_whatever_it_claims(channel, hear):
    [media] = hear(file=File(b"x" * 101)).media
    with pytest.raises(TooLarge):
        await channel.download(replace(media, size=None), 100)


async def test_a_file_that_is_gone_is_final(platform, channel, hear, monkeypatch):
    monkeypatch.setattr("bot.channels.twilio.channel._MEDIA_PAUSES", (0, 0))
    [media] = hear(file=File(b"poster")).media
    platform.files.clear()
    with pytest.raises(Undeliverable):
        await channel.download(media, 100)


async def test_one_to_one_needs_no_admin_and_links_to_the_bot(channel, hear):
    event = hear("halo")
    assert await channel.is_admin(event.address, event.sender)
    assert await channel.sees_all_messages(event.address)
    assert channel.link(event.address) in ("https://t.me/AwasTestBot", "https://wa.me/15550101")
    assert channel.link() == channel.link(event.address)


def test_no_credentials_means_no_channel(book):
    assert configured(Settings(public_url="https://awas.example"), book) == {}


@pytest.mark.parametrize(
    ("kind", "missing"),
    [
        (FakeTwilio, "twilio_auth_token"),
        (FakeTwilio, "public_url"),
        (FakeMeta, "meta_app_secret"),
        (FakeMeta, "meta_verify_token"),
        (FakeMeta, "meta_access_token"),
    ],
)
def test_a_half_configured_channel_names_what_is_missing(book, kind, missing):
    with kind.running() as platform:
        given = {name: value for name, value in platform.settings.items() if name != missing}
    with pytest.raises(SettingsError, match=f"AWAS_{missing.upper()}"):
        configured(Settings(**given), book)
