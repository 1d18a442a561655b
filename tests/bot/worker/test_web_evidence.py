"""A visitor's evidence is a job in the inbox, and each step says what became of it."""

import pytest

from tests.bot.harness import bot_in_thread
from tests.bot.messages import LAWFUL, SCAM
from tests.standins.server import get, post, serving, wait_for
from tests.standins.tavily import Tavily, error


@pytest.fixture
def tavily():
    tavily = Tavily()
    with serving(tavily.app) as origin:
        tavily.keys = tavily.settings(origin)
        yield tavily


def outcomes(result):
    return [step["outcome"] for step in result["steps"][-4:]]


def test_a_restart_loses_no_evidence_and_the_page_is_true_throughout(tavily, storage, monkeypatch):
    monkeypatch.setattr("bot.worker.lanes._DRAIN_SECONDS", 0.1)
    monkeypatch.setattr("bot.worker.lanes.LEASE_SECONDS", 1)
    tavily.is_held = True
    with bot_in_thread(**storage, **tavily.keys) as bot:
        page = post(f"{bot.origin}/check", data={"text": SCAM}).headers["location"]
        wait_for(lambda: tavily.requests)
        assert outcomes(get(f"{bot.origin}{page}.json").json()) == ["off", *["pending"] * 3]
        assert "still running" in get(f"{bot.origin}{page}?lang=en").text
    tavily.is_held = False
    with bot_in_thread(**storage, **tavily.keys) as bot:
        bot.settle()
        assert outcomes(get(f"{bot.origin}{page}.json").json())[1] == "done"
        assert "still running" not in get(f"{bot.origin}{page}?lang=en").text


@pytest.mark.parametrize(("credits", "search"), [(20, "failed"), (0, "over_budget")])
def test_quoting_is_not_called_needless_when_the_search_did_not_finish(
    tavily, tmp_path, credits, search
):
    tavily.faults[""] = error(500)
    with bot_in_thread(data_dir=tmp_path, web_daily_credits=credits, **tavily.keys) as bot:
        asked = {"text": LAWFUL, "lang": "en"}
        result = post(f"{bot.origin}/api/v1/check", json=asked).json()
    assert outcomes(result) == ["off", search, "blocked", "blocked"]
    assert "rules alone" not in result["reply"]


@pytest.mark.parametrize("is_held", [False, True])
def test_erasing_a_case_erases_what_was_found_for_it_even_meanwhile(tavily, storage, is_held):
    tavily.is_held = is_held
    with bot_in_thread(**storage, **tavily.keys) as bot:
        page = post(f"{bot.origin}/check", data={"text": SCAM}).headers["location"]
        wait_for(lambda: tavily.requests if is_held else not bot.call(bot.services.store.lanes()))
        assert bot.records("answer:")
        assert bot.call(bot.services.cases.erase(page.removeprefix("/case/")))
        tavily.is_held = False
        bot.settle()
        assert bot.records("answer:") == bot.records("case:") == {}
