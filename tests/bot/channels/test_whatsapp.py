import re
from dataclasses import replace
from urllib.parse import urlencode

import httpx
import pytest

from awas_core.blocks import paragraphs
from bot.channels.base import Address, Button, Delivery, Forged, Outgoing, RetryLater, Undeliverable
from tests.standins.meta import NUMBER, TEMPLATE, VERIFY_TOKEN
from tests.standins.platform import File
from tests.standins.twilio import SHARED_KEY
from tests.standins.twilio import TEMPLATE as TEMPLATE_SID


@pytest.fixture(params=["twilio", "meta"])
def provider(request):
    return request.getfixturevalue(request.param)


async def test_a_sender_with_no_phone_number_is_answered(provider, connect):
    channel, chat = await connect(provider), provider.private(has_number=False)
    [event] = channel.receive(chat.say("halo").webhook)
    await channel.send(Outgoing(event.address, "STOP"))
    assert [sent.text for sent in chat.sent] == ["STOP"]


async def test_each_status_is_an_event_with_its_code(provider, connect, send):
    channel, chat = await connect(provider), provider.private()
    sent = await send(channel, chat)
    reports = [("sent", None), ("delivered", None), ("read", None), ("failed", 130497)]
    events = [channel.receive(chat.report(sent, *report).webhook)[0] for report in reports]
    assert {(event.kind, event.message_id) for event in events} == {("status", sent.id)}
    assert [event.delivery for event in events] == [Delivery(s, str(c or "")) for s, c in reports]
    assert len({event.event_id for event in events}) == 4
    assert channel.receive(chat.report(sent, "queued").webhook) == []


async def test_only_the_template_reaches_a_person_after_the_window(provider, connect, send):
    chat = provider.private()
    chat.closed = True
    without = await connect(provider)
    assert not without.capabilities(Address(chat.id)).template
    with pytest.raises(Undeliverable, match="no_template"):
        await send(without, chat, as_template=True)
    channel = await connect(provider, meta_template=TEMPLATE, twilio_template_sid=TEMPLATE_SID)
    assert channel.capabilities(Address(chat.id)).template
    assert channel.capabilities(Address(chat.id)).reply_window == 24 * 3600
    sent = await send(channel, chat, "Ibu,\n\nada kabar. " + "a" * 2000, as_template=True)
    assert sent.template and sent.text.startswith("Ibu, ada kabar. a") and sent.text.endswith("…")


async def test_parts_are_numbered_only_when_there_are_several(provider, connect):
    channel = await connect(provider)
    longest = "a" * channel.longest_message
    assert channel.render(paragraphs(longest)) == [longest]
    assert [part[-5:] for part in channel.render(paragraphs(longest + "a"))] == ["(1/2)", "(2/2)"]


async def test_the_signature_covers_the_body(provider, connect):
    channel, webhook = await connect(provider), provider.private().say("halo").webhook
    with pytest.raises(Forged):
        channel.receive(replace(webhook, body=webhook.body.replace(b"halo", b"hapus")))


async def test_twilio_signs_the_public_url_with_its_query_and_blank_fields(twilio, connect):
    channel = await connect(twilio, public_url="https://awas.example/")
    form = twilio.private().say("", Unannounced="").payload
    assert channel.receive(twilio.signed(form, query="a=1").webhook)
    elsewhere = await connect(twilio, public_url="https://other.example")
    with pytest.raises(Forged):
        elsewhere.receive(twilio.signed(form).webhook)


@pytest.mark.parametrize("form", [{}, {"MessageSid": "SM1"}, {"Body": "halo"}])
async def test_twilio_drops_a_signed_form_that_is_no_message(twilio, connect, form):
    assert (await connect(twilio)).receive(twilio.signed(form).webhook) == []


async def test_twilio_asks_for_status_callbacks(twilio, connect):
    channel = await connect(twilio)
    [event] = channel.receive(twilio.private().say("halo").webhook)
    await channel.send(Outgoing(event.address, "STOP"))
    assert twilio.status_callback == "https://awas.example/webhooks/twilio"


async def test_twilio_waits_for_a_file_that_is_not_there_yet(twilio, connect, monkeypatch):
    monkeypatch.setattr("bot.channels.twilio.channel._MEDIA_PAUSES", (0, 0))
    channel, twilio.early_404s = await connect(twilio), 2
    [event] = channel.receive(twilio.private().say(file=File(b"poster")).webhook)
    assert await channel.download(event.media[0], 100) == b"poster"


async def test_a_file_is_fetched_from_the_platforms_own_hosts_only(twilio, meta, connect):
    """Each stand-in plays the foreign host for the other."""
    via_twilio, via_meta = await connect(twilio), await connect(meta)
    meta.media_origin = twilio.origin
    twilio.redirect_origin = twilio.origin.replace("127.0.0.1", "localhost")
    poster = File(b"poster")
    for channel, posted in [
        (via_twilio, twilio.private().say(file=poster, MediaUrl0=f"{meta.origin}/attachments/1")),
        (via_twilio, twilio.private().say(file=poster, MediaUrl0="not a link")),
        (via_twilio, twilio.private().say(file=poster)),
        (via_meta, meta.private().say(file=poster)),
    ]:
        [event] = channel.receive(posted.webhook)
        with pytest.raises(Undeliverable, match="foreign_host"):
            await channel.download(event.media[0], 100)
    assert twilio.downloads == meta.downloads == []


async def test_meta_handshake(meta, connect):
    channel = await connect(meta)
    asked = {"hub.mode": "subscribe", "hub.verify_token": VERIFY_TOKEN, "hub.challenge": "42"}
    assert channel.handshake(urlencode(asked)) == "42"
    for change in ({"hub.verify_token": "wrong"}, {"hub.verify_token": ""}, {"hub.mode": "x"}):
        with pytest.raises(Forged):
            channel.handshake(urlencode(asked | change))


async def test_meta_keeps_a_batchs_good_messages_in_order(meta, connect):
    channel, chat = await connect(meta), meta.private()
    one, two = chat.compose("satu").payload, chat.compose("dua").payload
    reaction = chat.compose(type="reaction").payload
    batch = meta.batch(messages=[one, {"id": 5}, reaction, two])
    assert [event.text for event in channel.receive(batch.webhook)] == ["satu", "dua"]
    assert channel.receive(meta.batch("another number", messages=[one]).webhook) == []


@pytest.mark.parametrize("body", [b"", b"[]", b'{"entry": [{"changes": [{"value": 1}]}]}'])
async def test_meta_drops_a_signed_body_that_it_cannot_read(meta, connect, body):
    assert (await connect(meta)).receive(meta.signed(body)) == []


async def test_meta_answers_in_a_group_by_quoting(meta, connect):
    channel, group = await connect(meta), meta.group()
    [aunt] = channel.receive(group.say("loker", by=1).webhook)
    [nephew] = channel.receive(group.say(f"@{NUMBER} benar?", by=2).webhook)
    assert aunt.address == nephew.address and aunt.sender != nephew.sender
    assert (nephew.mentioned, nephew.text) == (True, "benar?")
    await channel.send(Outgoing(aunt.address, "STOP", aunt.message_id))
    assert group.sent[0].reply_to == aunt.message_id


async def test_meta_edits_and_contact_cards(meta, connect):
    channel, chat = await connect(meta), meta.private()
    first = chat.say("loker")
    [edit] = channel.receive(chat.edit_openly(first, "loker Kamboja").webhook)
    assert (edit.kind, edit.message_id, edit.text) == ("edit", first.id, "loker Kamboja")
    card = {"name": {"formatted_name": "Koko"}, "phones": [{"phone": "+855 12 345 678"}]}
    shared = chat.compose(type="contacts", contacts=[card]).payload | {"text": None}
    assert channel.receive(meta.batch(messages=[shared]).webhook)[0].text == "+855 12 345 678"


async def test_meta_names_an_edit_whose_words_it_hides(meta, connect):
    channel, chat = await connect(meta), meta.private()
    [edit] = channel.receive(chat.edit(chat.say("loker"), "loker Kamboja").webhook)
    assert (edit.kind, edit.content, edit.text, edit.media) == ("edit", "hidden_edit", "", ())


async def test_meta_keys_on_the_user_id_and_sends_to_the_number(meta, connect):
    channel, chat = await connect(meta), meta.private()
    [event] = channel.receive(chat.say("halo").webhook)
    await channel.send(Outgoing(event.address, "STOP"))
    assert (event.address.chat, len(chat.sent)) == (chat.id, 1)


async def test_meta_asks_for_six_seconds_between_messages_to_one_person(meta, connect, send):
    channel, chat, meta.flood_limits = await connect(meta), meta.private(), True
    await send(channel, chat)
    with pytest.raises(RetryLater, match="flood") as raised:
        await send(channel, chat)
    assert raised.value.after == 6 and meta.refused.pop()


async def test_meta_groups_have_words_for_buttons_and_no_admins(meta, connect, send):
    channel, group = await connect(meta), meta.group()
    buttons = (Button("Kenapa?", "kenapa K7Q2"), Button("Setuju", "ya"))
    sent = await send(channel, group, 'Kirim "kenapa K7Q2", ya.', buttons=buttons)
    assert sent.text == 'Kirim "kenapa K7Q2", ya.\n\nSetuju → ya'
    assert not await channel.is_admin(Address(group.id, is_group=True), "ID.1")


async def test_a_templates_button_is_the_persons_own_words(meta, connect, send):
    channel, chat = await connect(meta), meta.private()
    [event] = channel.receive(chat.press_on_template(await send(channel, chat), "Lanjut").webhook)
    assert (event.kind, event.text, event.quoted.from_bot) == ("message", "Lanjut", True)


@pytest.mark.parametrize("digest", ["sha1", "sha256"])
async def test_twilio_checks_a_shared_key_signature_with_that_key(twilio, connect, digest):
    form = twilio.private().say("halo").payload
    webhook = twilio.signed(form, digest=digest).webhook
    channel = await connect(twilio, twilio_shared_key=SHARED_KEY)
    assert channel.receive(webhook) and channel.receive(twilio.signed(form).webhook)
    for key in (None, "another"):
        with pytest.raises(Forged):
            (await connect(twilio, twilio_shared_key=key)).receive(webhook)


@pytest.mark.parametrize(
    ("url", "first", "after_redirect"),
    [
        ("https://api.twilio.com/2010-04-01/x", True, True),
        ("https://mms.twiliocdn.com/x", True, True),
        ("https://s3-external-1.amazonaws.com/media.twiliocdn.com/x", False, True),
        ("https://bucket.s3-external-1.amazonaws.com/x", False, False),
        ("http://mms.twiliocdn.com/x", False, False),
    ],
)
async def test_twilios_media_hosts(twilio, connect, url, first, after_redirect):
    """Only the decision is tested: nothing is fetched."""
    files = (await connect(twilio)).files
    assert files.may_fetch(httpx.URL(url), redirected=False) is first
    assert files.may_fetch(httpx.URL(url), redirected=True) is after_redirect


async def test_twilio_deletes_a_released_file_even_if_it_comes_late(twilio, connect, monkeypatch):
    monkeypatch.setattr("bot.channels.twilio.channel._MEDIA_PAUSES", (0, 0))
    channel, twilio.early_404s = await connect(twilio), 2
    [event] = channel.receive(twilio.private().say(file=File(b"poster")).webhook)
    for _ in range(2):
        await channel.release(event.media[0])
        assert twilio.files == {}


async def test_twilio_keeps_one_template_for_a_set_of_buttons_and_no_words(twilio, connect, send):
    chat = twilio.private()
    for code in ("K7Q2", "M3X9"):
        buttons = (Button("Kenapa?", f"kenapa {code}"),)
        sent = await send(await connect(twilio), chat, "rahasia", buttons=buttons)
        assert sent.buttons == {"Kenapa?": f"kenapa {code}"}
    assert len(twilio.contents) == 1 and not re.search("rahasia|K7Q2", str(twilio.contents))


async def test_twilio_still_answers_when_its_buttons_fail(twilio, connect, send):
    channel, chat, buttons = await connect(twilio), twilio.private(), (Button("Kenapa?", "kenapa"),)
    await send(channel, chat, buttons=buttons)
    twilio.contents.clear()  # Deleted in the console.
    twilio.has_content_api = False
    for either in (channel, await connect(twilio)):
        assert (await send(either, chat, buttons=buttons)).text == "STOP\n\nKenapa? → kenapa"


async def test_a_twilio_trial_account_refuses_free_text(twilio, connect, send):
    twilio.is_trial = True
    with pytest.raises(Undeliverable, match="21654"):
        await send(await connect(twilio), twilio.private(), buttons=(Button("Ya", "ya"),))
