import pytest

from bot.channels.base import Button, Outgoing, Undeliverable


@pytest.fixture
async def channel(telegram, connect):
    channel = await connect(telegram)
    await channel.announce()
    return channel


@pytest.fixture
def summon(channel):
    def summon(family, text="@AwasTestBot", **details):
        [event] = channel.receive(family.say(text, **details).webhook)
        return event

    return summon


async def test_a_mention_brings_the_message_that_it_replies_to(telegram, summon):
    family = telegram.guest_group()
    event = summon(family, "@AwasTestBot benar?", reply_to=family.say("CS Kamboja"))
    assert (event.mentioned, event.text, event.quoted.text) == (True, "benar?", "CS Kamboja")
    assert event.address.is_group


async def test_a_guest_chat_is_keyed_apart_from_one_with_the_same_id(telegram, channel, summon):
    joined = telegram.group()
    family = telegram.guest_group(int(joined.id))
    first, second, ordinary = summon(family), summon(family), summon(joined)
    assert first.address.chat == second.address.chat != ordinary.address.chat
    assert channel.capabilities(first.address).one_reply
    assert not channel.capabilities(ordinary.address).one_reply
    assert not await channel.is_admin(first.address, first.sender)
    await channel.show_typing(first.address, first.message_id)
    assert telegram.typing == []


async def test_the_one_reply_can_only_be_edited(telegram, channel, summon):
    family = telegram.guest_group()
    address = summon(family).address
    id = await channel.send(Outgoing(address, "Sebentar"))
    with pytest.raises(Undeliverable, match="query_is_too_old"):
        await channel.send(Outgoing(address, "STOP"))
    for _ in range(2):  # As after a crash.
        why = (Button("Kenapa?", "kenapa K7Q2"),)
        assert await channel.send(Outgoing(address, "STOP", buttons=why, replaces=id)) == id
    assert [sent.text for sent in family.sent] == ["STOP\n\nKenapa? → kenapa K7Q2"]
