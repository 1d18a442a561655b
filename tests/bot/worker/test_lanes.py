"""Taking lanes, and letting go of them."""

from unittest.mock import AsyncMock, Mock, patch

from bot.channels.base import RetryLater, SendLimits
from bot.worker import sending
from tests.bot.harness import bot_in_thread
from tests.bot.messages import LAWFUL, SCAM, STOP
from tests.standins.server import wait_for


def test_a_lost_wake_up_call_is_made_good_by_the_sweep(telegram, storage, monkeypatch):
    with bot_in_thread(telegram, **storage) as bot:
        chat = telegram.private()
        with monkeypatch.context() as patch:
            patch.setattr("bot.inbox.wakeups.pool_of", lambda lane: "nowhere")
            chat.say(SCAM)
            assert len(bot.call(bot.services.store.lanes())) == 1
        assert chat.replies(1)[0].text.startswith(STOP)


def test_a_chat_that_must_wait_holds_up_no_other(telegram, tmp_path, monkeypatch):
    async def send(outgoing):
        if outgoing.address.chat == slow.id and not other.sent:
            raise RetryLater(0.2, "flood")
        return await real(outgoing)

    with bot_in_thread(telegram, data_dir=tmp_path) as bot:
        slow, other = telegram.private(), telegram.private()
        real = (channel := bot.services.channels["telegram"]).send
        monkeypatch.setattr(channel, "send", send)
        slow.say(SCAM)
        wait_for(lambda: bot.metric("sends_total", channel="telegram", outcome="flood"))
        other.say(SCAM)
        slow.replies(1)
        assert [sent.chat for sent in telegram.sent] == [other.id, slow.id]


async def test_the_more_urgent_of_two_that_wait_for_a_turn_wakes_first():
    async def pause(urgency):
        limiter = Mock(wait=AsyncMock(side_effect=[1, 0]))
        channel = Mock(send_limits=SendLimits("1/second"))
        services = Mock(limiter=limiter, channels={"telegram": channel})
        with patch("asyncio.sleep") as sleep:
            await sending._pace(services, Mock(channel="telegram"), "chat", urgency)
        return sleep.call_args.args[0]

    assert 1 <= await pause("help") < await pause("stop") < await pause("ordinary")


def test_stopping_drains_the_inbox(telegram, tmp_path):
    chat = telegram.private()
    with bot_in_thread(telegram, data_dir=tmp_path):
        for text in (SCAM, LAWFUL):
            chat.say(text)
    assert len(chat.sent) == 2
