"""With the platform's pacing on, so that answers really do queue up."""

import pytest

from bot.channels.base import Address
from bot.inbox.jobs import Origin, Part, Send, unseal
from bot.inbox.lanes import seal_for_lane
from bot.store import Change
from tests.bot.harness import bot_in_thread
from tests.bot.messages import CRY, DOUBTFUL, HELP, OTHER_SCAM, SCAM, STOP, VERIFY, WORSE
from tests.standins.server import wait_for
from tests.standins.telegram import FakeTelegram


@pytest.fixture
def paced(storage, monkeypatch):
    monkeypatch.setattr("bot.worker.lanes._DRAIN_SECONDS", 0)
    with (
        FakeTelegram.running(flood_limits=False) as telegram,
        bot_in_thread(telegram, **storage) as bot,
    ):
        yield telegram, bot


def answer_to(chat, posted):
    return wait_for(lambda: next((s for s in chat.sent if s.reply_to == posted.id), None))


def answers_before_a_stop(family):
    """After twenty, it would have had to wait for the group's next minute."""
    answer = answer_to(family, family.say(OTHER_SCAM, by=9))
    assert answer.text.startswith(STOP)
    return family.sent.index(answer)


def test_a_plea_does_not_wait_behind_the_ads_before_it(paced):
    chat = paced[0].private()
    with paced[1].paused():
        for number in range(25):
            chat.say(f"{DOUBTFUL}, butuh {number + 2} orang")
    answer = answer_to(chat, chat.say(CRY))
    assert answer.text.startswith(HELP) and chat.sent.index(answer) < 20


def test_a_flood_costs_its_senders_their_answers_and_nobody_else_a_stop(paced, monkeypatch):
    for limit, value in (("_PER_GROUP", 15), ("_MANY", 2), ("_SEVERAL", 2)):
        monkeypatch.setattr(f"bot.conversation.floods.{limit}", value)
    telegram, bot = paced
    family = telegram.group()
    with bot.paused():
        for number in range(30):
            family.say(f"{SCAM}, butuh {number + 2} orang", by=2 + number % 2)
    assert answers_before_a_stop(family) < 13
    assert bot.metric("limited_total", channel="telegram") == 15


def test_nor_do_lesser_answers_to_a_crowd_of_whom_none_floods(paced):
    family = paced[0].group()
    for number in range(24):
        family.say(f"{DOUBTFUL}, butuh {number + 2} orang", by=10 + number)
    assert answers_before_a_stop(family) < 20


def test_a_milder_verdict_that_had_to_wait_does_not_follow_the_stop(paced, monkeypatch):
    monkeypatch.setattr("bot.conversation.floods._BUSY_GROUP", 0)
    monkeypatch.setattr("bot.worker.sending._LONGEST_PAUSE", 1.1)
    telegram, bot = paced
    family = telegram.group()

    def is_milder_waiting():
        sends = (job for job in bot.call(_waiting(bot)) if job.kind == "send")
        return any(send.parts[0].body.startswith(VERIFY) for send in sends)

    telegram.down = True
    family.say(DOUBTFUL, by=2)
    wait_for(lambda: telegram.attempts and is_milder_waiting())
    family.say(WORSE, by=2, forwarded=True)
    wait_for(lambda: not is_milder_waiting(), "the milder verdict to be dropped")
    telegram.down = False
    bot.settle()
    assert [sent.text[0] for sent in family.sent] == [STOP[0]]


def test_nor_if_other_words_go_with_it_and_they_still_go(paced, monkeypatch):
    monkeypatch.setattr("bot.worker.sending._LONGEST_PAUSE", 5)
    telegram, bot = paced
    family = telegram.group()
    family.say(SCAM)
    bot.settle()
    [case_id] = (key.removeprefix("case:") for key in bot.records("case:"))
    origin = Origin(channel="telegram", address=Address(family.id, is_group=True), received_at=0)
    milder = Part(body="stale", case_id=case_id, verdict="VERIFY_FIRST")
    job = Send(origin=origin, parts=(Part(body="one"), milder, Part(body="two", case_id=case_id)))
    bot.call(bot.services.store.commit(Change(jobs=[seal_for_lane(job, bot.services.secret)])))
    bot.settle()
    assert [sent.text for sent in family.sent[1:]] == ["one", "two"]


def test_nor_does_a_flood_of_pleas_cost_anyone_a_stop(paced, monkeypatch):
    monkeypatch.setattr("bot.conversation.floods._MANY", 2)
    telegram, bot = paced
    family = telegram.group()
    for _ in range(25):
        family.say(CRY, by=2)
    wait_for(lambda: bot.records("tally-help:") and '"messages":25' in bot.readable())
    jobs = bot.call(_waiting(bot))
    assert sum(job.urgency == "help" for job in jobs) == 0 and len(jobs) > 10
    assert answers_before_a_stop(family) < 20


async def _waiting(bot):
    return [unseal(job.body, bot.services.secret) async for job in bot.services.store.jobs()]
