"""A chat and the real evidence steps, with a search that answers only when a test lets it."""

import asyncio
import threading
from datetime import date

import pytest

from awas_core.passage import Passage, save_passage
from tests.bot.harness import bot_in_thread
from tests.bot.messages import CLEAR, DOUBTFUL, LAWFUL, SCAM, STOP, VERIFY, WORSE
from tests.standins.server import PATIENCE, serving, wait_for
from tests.standins.tavily import Tavily, error
from tests.standins.telegram import FakeTelegram

WARNING = (
    "Pemerintah mengingatkan warga agar tidak tergiur lowongan kerja customer service di Kamboja."
)


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    tavily, folder = Tavily(), tmp_path_factory.mktemp("data")
    with (
        FakeTelegram.running(flood_limits=False) as telegram,
        serving(tavily.app) as origin,
        bot_in_thread(
            telegram, data_dir=folder, send_limits=False, **tavily.settings(origin)
        ) as bot,
    ):
        yield telegram, tavily, bot


@pytest.fixture
def bot(world):
    return world[2]


@pytest.fixture
def tavily(world):
    world[1].reset()
    return world[1]


@pytest.fixture
def family(world):
    return world[0].group()


@pytest.fixture
def finish(bot, monkeypatch):
    """Call it to let the investigations end. It returns when the bot has nothing left to do."""
    may_end, investigator = threading.Event(), type(bot.services.investigator)
    real = investigator.investigate

    async def investigate(*arguments):
        await asyncio.to_thread(may_end.wait, PATIENCE)
        return await real(*arguments)

    monkeypatch.setattr(investigator, "investigate", investigate)
    yield lambda: (may_end.set(), bot.settle())
    may_end.set()
    bot.settle()


def why(chat, bot):
    chat.say("/why")
    bot.settle()
    return "\n".join(part.text for part in chat.replies(1))


def test_a_stop_goes_out_at_once_and_the_evidence_joins_it_later(family, tavily, finish, bot):
    tavily.publish("https://kp2mi.go.id/berita/kamboja", WARNING)
    family.say(SCAM)
    assert family.replies(1)[0].text.startswith(STOP)
    finish()
    assert family.replies(0) == []
    assert WARNING in why(family, bot)


def test_another_verdict_waits_while_the_bot_is_seen_typing(family, tavily, finish):
    calls = family.platform.calls
    typed = calls.count("sendChatAction")
    ad = family.say(LAWFUL)
    family.say("/why")
    family.say(LAWFUL, by=2)
    assert "masih saya cek" in family.replies(1)[0].text
    wait_for(lambda: calls.count("sendChatAction") > typed)
    finish()
    [verdict] = family.replies(1)
    assert verdict.text.startswith(CLEAR) and verdict.reply_to == ad.id


def test_a_worse_part_does_not_wait_and_is_not_followed_by_a_milder_verdict(family, tavily, finish):
    family.say(DOUBTFUL)
    family.say(WORSE)
    assert family.replies(1)[0].text.startswith(STOP)
    finish()
    assert family.replies(0) == []


def test_a_failed_search_never_ends_in_no_red_flags(family, tavily, bot):
    tavily.faults["sejahtera"] = tavily.faults["Sejahtera"] = error(500)
    family.say(LAWFUL.replace("Sentosa", "Sejahtera"))
    assert family.replies(1)[0].text.startswith(VERIFY)


def test_an_investigation_that_keeps_crashing_still_ends_in_a_verdict(family, bot, monkeypatch):
    monkeypatch.setattr(type(bot.services.investigator), "investigate", None)
    monkeypatch.setattr("bot.worker.attempt._MOST_FAULTS", 1)
    family.say(LAWFUL)
    verdict = family.replies(1)[0].text
    assert verdict.startswith(VERIFY) and "di pihak kami" in verdict


def test_late_evidence_does_not_bring_an_erased_case_back(family, tavily, finish, bot):
    family.say(f"{SCAM}. Dekat pasar apung")
    family.say("/hapus")
    family.replies(2)
    finish()
    assert "pasar apung" not in bot.readable("case:")


def test_when_only_asked_no_offer_is_sent_out_unasked(family, tavily, bot):
    family.say("/mode diminta")
    family.say(LAWFUL.replace("Sentosa", "Abadi"))
    bot.settle()
    assert len(family.replies(1)) == 1 and tavily.requests == []


def test_privasi_names_the_outside_services(family):
    family.say("/privasi")
    assert "127.0.0.1" in family.replies(1)[0].text


def test_why_quotes_a_stored_passage_with_its_date(family, tavily, bot, book):
    source = book.rules["dest-cambodia"].sources[0]
    passage = Passage("Kalimat yang ditemukan di halaman sumber.", date(2026, 3, 4))
    bot.call(save_passage(bot.services.store, source.id, passage))
    family.say(SCAM)
    family.replies(1)
    evidence = why(family, bot)
    family.say("/lanjut")
    evidence += family.replies(1)[0].text
    assert passage.text in evidence and "4 Mar 2026" in evidence
