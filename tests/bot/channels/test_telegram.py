import asyncio
import json
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from awas_core.blocks import Run
from bot.channels.base import Address, Button, Forged, Moved, Outgoing, RetryLater, TooLarge
from bot.channels.telegram.channel import MENU
from bot.settings import SettingsError
from tests.standins.platform import File
from tests.standins.server import wait_for
from tests.standins.telegram_chat import ANONYMOUS


@pytest.fixture
async def channel(telegram, connect):
    return await connect(telegram)


@pytest.fixture
def group(telegram):
    return telegram.group()


@pytest.fixture
def hear(channel):
    return lambda posted: next(iter(channel.receive(posted.webhook)), None)


async def until(condition):
    await asyncio.to_thread(wait_for, condition)


async def test_the_webhook_and_both_menus_are_registered(telegram, channel):
    await channel.announce()
    assert telegram.webhook["url"] == "https://awas.example/webhooks/telegram"
    assert json.loads(telegram.webhook["allowed_updates"]) == [
        "message",
        "edited_message",
        "guest_message",
        "callback_query",
        "my_chat_member",
    ]
    assert tuple(telegram.menus[None]) == tuple(telegram.menus["en"]) == MENU
    assert telegram.menus[None] != telegram.menus["en"]


async def test_with_no_secret_set_the_webhook_is_still_closed(telegram, connect, group):
    first = await connect(telegram, telegram_webhook_secret=None)
    second = await connect(telegram, telegram_webhook_secret=None)
    await first.announce()
    webhook = group.say("halo").webhook
    assert second.receive(webhook)
    with pytest.raises(Forged):
        second.receive(replace(webhook, headers={}))


async def test_a_secret_that_telegram_would_refuse_is_explained(telegram, connect):
    with pytest.raises(SettingsError, match="only letters"):
        await connect(telegram, telegram_webhook_secret="kata sandi!")


async def test_an_outage_at_start_is_waited_out(telegram, connect, group):
    telegram.down = True
    channel = await connect(telegram)
    announcing = asyncio.create_task(channel.announce())
    with pytest.raises(RetryLater):
        channel.receive(group.say("halo").webhook)
    await until(lambda: "getWebhookInfo" in telegram.calls)
    telegram.down = False
    await announcing
    await until(channel.link)
    assert telegram.webhook and channel.receive(group.say("halo").webhook)


async def test_polling_confirms_an_update_only_once_it_is_accepted(telegram, connect, group):
    telegram.polled = True
    channel = await connect(telegram)
    telegram.deliver(telegram.update("message", {"malformed": True}))
    group.say("satu")
    group.say("dua")
    offered = []

    async def accept(events):
        offered.extend(event.text for event in events)
        if offered == ["satu", "dua"]:
            raise OSError("the disk is full")

    await channel.announce()
    polling = asyncio.create_task(channel.poll(accept))
    await until(lambda: not telegram.unconfirmed)
    polling.cancel()
    assert offered == ["satu", "dua", "dua"]


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"\xff",
        b"[]",
        b'{"update_id": 1}',
        b'{"update_id": 1, "poll_answer": {}}',
        b'{"update_id": 1, "message": {"message_id": 1, "chat": null}}',
        b'{"update_id": 1, "message": {"message_id": 1, "chat": {"id": 1}, "text": 7}}',
        b"[" * 5000,
    ],
)
async def test_a_malformed_or_unknown_update_gives_nothing(channel, group, body):
    assert channel.receive(replace(group.say("halo").webhook, body=body)) == []


@pytest.mark.parametrize(
    ("typed", "command", "text", "mentioned"),
    [
        ("/cek@awastestbot loker", "cek", "loker", False),
        ("@AwasTestBot, ini benar?", None, "ini benar?", True),
        ("ini benar @awastestbot", None, "ini benar", True),
        ("@AwasTestBot /why", "why", "", True),
        ("@AwasTestBot2 halo", None, "@AwasTestBot2 halo", False),
    ],
)
async def test_being_addressed(hear, group, typed, command, text, mentioned):
    event = hear(group.say(typed))
    assert (event.command, event.text, event.mentioned) == (command, text, mentioned)


async def test_another_bots_command_or_message_is_not_ours(hear, group):
    assert hear(group.say("/cek@OtherBot loker")) is None
    assert hear(group.say("loker", **{"from": {"id": 5, "is_bot": True}})) is None


async def test_hidden_links_are_spelled_out(hear, group):
    links = [
        {"type": "text_link", "offset": 5, "length": 6, "url": "https://a.example"},
        {"type": "text_link", "offset": 15, "length": 4, "url": "https://b.example"},
    ]
    keys = {"inline_keyboard": [[{"text": "Lamar", "url": "https://c.example"}]]}
    posted = group.say("🔥🔥 daftar di sini!", file=File(b"1"), caption_entities=links)
    assert hear(posted).text == "🔥🔥 daftar (https://a.example) di sini (https://b.example)!"
    assert hear(group.say("loker", reply_markup=keys)).text == "loker\nLamar (https://c.example)"


async def test_a_contact_gives_its_number_and_no_name(hear, group):
    card = {"phone_number": "85512345678", "first_name": "Koko", "vcard": "FN:Koko"}
    assert hear(group.say(contact=card)).text == "+85512345678"


async def test_a_rich_message_gives_its_words(hear, group):
    bold = {"type": "bold", "text": "Kamboja"}
    blocks = [{"type": "heading", "text": ["CS ", bold]}, {"type": "paragraph", "text": "15 jt"}]
    assert hear(group.say(rich_message={"blocks": blocks})).text == "CS Kamboja\n15 jt"


async def test_an_album_and_an_edit_name_what_they_belong_to(hear, group):
    assert hear(group.say(file=File(b"1"), media_group_id="77")).album == "77"
    first = group.say("loker")
    edit = hear(group.edit(first, "loker Kamboja"))
    assert (edit.kind, edit.message_id, edit.text) == ("edit", first.id, "loker Kamboja")


async def test_a_quoted_message_brings_its_text_and_picture(hear, group):
    quoted = hear(group.say("/cek", reply_to=group.say("loker", file=File(b"1")))).quoted
    assert (quoted.text, quoted.media[0].kind) == ("loker", "image")


async def test_a_verdict_in_a_topic_its_button_and_its_forward(channel, hear, group):
    event = hear(group.say("loker", topic=9))
    assert event.quoted is None
    await channel.send(
        Outgoing(event.address, "STOP", event.message_id, (Button("Kenapa?", "why"),))
    )
    [sent] = group.replies()
    assert (sent.thread, sent.reply_to) == ("9", event.message_id)
    press = hear(group.press(sent))
    assert (press.kind, press.command, press.message_id) == ("button", "why", sent.id)
    assert press.address == event.address
    assert hear(group.say(sent.text, forwarded=sent)).from_bot


async def test_a_reply_thread_outside_a_forum_is_no_topic(hear, group):
    assert hear(group.say("halo", message_thread_id=9)).address.thread is None


async def test_joining_leaving_and_promotion(hear, group):
    assert hear(group.add_bot()).kind == "joined"
    assert hear(group.say(new_chat_members=[{"id": 4242}])) is None
    assert hear(group.change_membership("member", "administrator")) is None
    assert hear(group.remove_bot()).kind == "removed"


async def test_a_migration_is_one_event_and_redirects_a_send(channel, hear, group):
    old = Address(group.id, is_group=True)
    first, second = map(hear, group.migrate())
    assert first.event_id == second.event_id
    assert (first.kind, first.address, first.migrated_to) == ("migrated", old, group.id)
    with pytest.raises(Moved) as moved:
        await channel.send(Outgoing(old, "STOP"))
    assert moved.value.chat == group.id


@pytest.mark.parametrize(("by", "is_admin"), [(1, True), (2, False), (ANONYMOUS, True)])
async def test_who_is_an_admin(channel, hear, group, by, is_admin):
    event = hear(group.say("/mode", by=by))
    assert await channel.is_admin(event.address, event.sender) is is_admin


@pytest.mark.parametrize(
    ("privacy_mode", "admin", "sees"),
    [(True, False, False), (True, True, True), (False, False, True)],
)
async def test_privacy_mode(telegram, channel, privacy_mode, admin, sees):
    telegram.privacy_mode = privacy_mode
    address = Address(telegram.group(bot_is_admin=admin).id, is_group=True)
    assert await channel.sees_all_messages(address) is sees


async def test_the_wait_asked_for_is_passed_on(telegram, channel, group):
    telegram.fail(429)
    with pytest.raises(RetryLater) as raised:
        await channel.send(Outgoing(Address(group.id), "STOP"))
    assert raised.value.after == 1


async def test_many_bold_words_stay_within_the_entity_limit(channel, group):
    for body in channel.render(((Run("ya", "bold"), Run(" ")) * 250,)):
        await channel.send(Outgoing(Address(group.id), body))
    assert sum(len(sent.bold) for sent in group.sent) == 250


async def test_a_file_too_big_is_never_fetched(telegram, channel, hear, group):
    [media] = hear(group.say(file=File(bytes(20 * 2**20 + 1)))).media
    for claimed in (media, replace(media, size=None)):
        with pytest.raises(TooLarge):
            await channel.download(claimed, 20 * 2**20)
    assert telegram.downloads == []


async def test_an_ad_quoted_from_another_chat_is_the_message_replied_to(hear, group):
    quoted = hear(group.quote_from_elsewhere("/cek", "CS Kamboja", File(b"1"))).quoted
    assert (quoted.message_id, quoted.text, quoted.media[0].kind) == ("", "CS Kamboja", "image")


async def test_a_quoted_piece_stands_in_only_for_a_message_that_is_hidden(hear, group):
    piece = {"text": "gaji 15 jt", "position": 11}
    ad = group.say("CS Kamboja gaji 15 jt")
    assert hear(group.say("/cek", reply_to=ad, quote=piece)).quoted.text == "CS Kamboja gaji 15 jt"
    assert hear(group.say("/cek", quote=piece)).quoted.text == "gaji 15 jt"


async def test_an_edit_has_its_own_time_and_comes_later_in_the_sequence(hear, group):
    first = group.say("loker", date=1)
    original, edit = hear(first), hear(group.edit(first, "loker Kamboja"))
    assert original.sent_at == 1 < edit.sent_at and original.sequence < edit.sequence


async def test_a_large_photo_has_a_small_size(channel, hear, group):
    Image.new("RGB", (1280, 960)).save(data := BytesIO(), "JPEG")
    [photo] = hear(group.say(file=File(data.getvalue()))).media
    assert Image.open(BytesIO(await channel.download(photo.small, 10**6))).size == (800, 600)
    assert hear(group.say(file=File(b"no larger than its thumbnail"))).media[0].small is None


@pytest.mark.parametrize("polled", [True, False])
async def test_another_addresss_webhook_is_left_alone(telegram, connect, polled):
    theirs = {"url": "https://production.example/secret-path"}
    telegram.polled, telegram.webhook = polled, theirs
    with pytest.raises(SettingsError, match=r"production\.example.*awas telegram take-over") as no:
        await (await connect(telegram)).check_route()
    assert telegram.webhook == theirs and "secret-path" not in str(no.value)


async def test_a_poller_leaves_alone_a_webhook_that_comes_later(telegram, connect):
    telegram.polled = True
    channel = await connect(telegram)
    telegram.webhook = theirs = {"url": "https://production.example/webhooks/telegram"}
    await channel.announce()
    assert telegram.webhook == theirs
