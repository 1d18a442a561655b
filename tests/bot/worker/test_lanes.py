"""Taking lanes, and letting go of them."""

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


def test_a_chat_that_must_wait_holds_up_no_other(telegram, tmp_path):
    with bot_in_thread(telegram, data_dir=tmp_path) as bot:
        slow, other = telegram.private(), telegram.private()
        telegram.fail(429)
        slow.say(SCAM)
        wait_for(lambda: bot.metric("sends_total", channel="telegram", outcome="flood"))
        other.say(SCAM)
        slow.replies(1)
        assert [sent.chat for sent in telegram.sent] == [other.id, slow.id]


def test_stopping_drains_the_inbox(telegram, tmp_path):
    chat = telegram.private()
    with bot_in_thread(telegram, data_dir=tmp_path):
        for text in (SCAM, LAWFUL):
            chat.say(text)
    assert len(chat.sent) == 2
