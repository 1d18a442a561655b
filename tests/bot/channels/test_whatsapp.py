from dataclasses import replace
from urllib.parse import urlencode

import pytest

from awas_core.blocks import paragraphs
from bot.channels.base import Forged, Outgoing, Undeliverable
from tests.standins.meta import NUMBER, VERIFY_TOKEN, FakeMeta
from tests.standins.platform import File
from tests.standins.twilio import FakeTwilio


@pytest.fixture
def twilio():
    with FakeTwilio.running() as platform:
        yield platform
    assert platform.refused == []


@pytest.fixture
def meta():
    with FakeMeta.running() as platform:
        yield platform
    assert platform.refused == []


@pytest.fixture(params=["twilio", "meta"])
def provider(request):
    return request.getfixturevalue(request.param)


async def test_a_sender_with_no_phone_number_is_answered(provider, connect):
    channel, chat = await connect(provider), provider.private(has_number=False)
    [event] = channel.receive(chat.say("halo").webhook)
    await channel.send(Outgoing(event.address, "STOP"))
    assert [sent.text for sent in chat.sent] == ["STOP"]


async def test_only_a_failed_delivery_is_reported(provider, connect):
    channel, chat = await connect(provider), provider.private()
    posted = chat.say("halo")
    assert channel.receive(chat.report(posted, "delivered").webhook) == []
    [event] = channel.receive(chat.report(posted, "failed").webhook)
    assert event.delivery.state == "failed"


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
    assert channel.receive(twilio.signed(form, digest="sha256").webhook)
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
    monkeypatch.setattr("bot.channels.twilio._MEDIA_PAUSES", (0, 0))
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
    [edit] = channel.receive(chat.edit(first, "loker Kamboja").webhook)
    assert (edit.kind, edit.message_id, edit.text) == ("edit", first.id, "loker Kamboja")
    card = {"name": {"formatted_name": "Koko"}, "phones": [{"phone": "+855 12 345 678"}]}
    shared = chat.compose(type="contacts", contacts=[card]).payload | {"text": None}
    assert channel.receive(meta.batch(messages=[shared]).webhook)[0].text == "+855 12 345 678"
