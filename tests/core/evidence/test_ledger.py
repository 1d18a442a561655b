import asyncio
import os
import subprocess
import sys
import textwrap
from contextlib import AsyncExitStack

import pytest
import time_machine

from awas_core.blocks import plain
from awas_core.evidence import LocalMemo, local_memo
from awas_core.leases import leased
from awas_core.message import reply
from awas_core.pipeline import check
from bot.settings import Settings
from bot.store import open_store
from tests.bot.harness import RedisServer, environment
from tests.core.evidence.shared import HARM, LOCAL, PRAISE, URL, ending, step
from tests.standins.llm import TOKENS, completion, error
from tests.standins.server import PATIENCE


def spent(cases):
    steps = [step for case in cases for step in case.steps]
    return sum(step.tokens for step in steps), sum(step.credits for step in steps)


async def test_a_viral_ad_is_paid_for_once(opened, llm, tavily):
    llm.delay = tavily.delay = 0.2
    tavily.publish(URL, HARM)
    async with opened() as ask:
        cases = [*await asyncio.gather(*(ask(LOCAL) for _ in range(20))), await ask(LOCAL)]
    assert (len(llm.requests), len(tavily.requests)) == (2, 1)
    assert spent(cases) == (2 * TOKENS, 1)
    assert {case.evidence.verified[0].sentence for case in cases} == {HARM}
    assert ending(cases[-1], "search") == ("done", "cached")


async def test_workers_share_lookups_through_the_store(opened, llm, tavily, tmp_path):
    llm.delay = tavily.delay = 0.3
    llm.answers["ad"] = {"company": ["PT Arunika Cipta Sentosa"]}
    tavily.publish(URL, PRAISE)
    async with AsyncExitStack() as stack:
        workers = []
        for _ in range(3):
            store = await stack.enter_async_context(open_store(Settings(data_dir=tmp_path)))
            workers.append(await stack.enter_async_context(opened(memo=store)))
        cases = await asyncio.gather(*(ask(LOCAL) for ask in workers))
        on_disk = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert (len(llm.requests), len(tavily.requests)) == (2, 1)
    assert [len(case.evidence.extracted) for case in cases] == [1, 1, 1]
    assert b"answer:1:" in on_disk
    assert b"arunika" not in on_disk.lower()


async def test_a_turn_is_held_for_as_long_as_its_call_takes(tmp_path):
    with time_machine.travel(0, tick=False) as clock:
        async with open_store(Settings(data_dir=tmp_path)) as store, leased(store, "turn", 0.2):
            for _ in range(3):
                clock.shift(0.15)
                assert not await store.lease("turn", "another", 60)
                async with asyncio.timeout(PATIENCE):
                    while (await store.record("turn")).lifetime < 0.19:  # noqa: ASYNC110
                        await asyncio.sleep(0.01)


async def test_another_ad_from_the_same_company_shares_the_search(opened, llm, tavily):
    async with opened() as ask:
        await ask(LOCAL)
        await ask(LOCAL.replace("kasir", "sopir").upper())
    assert (len(llm.asked("ad")), len(tavily.requests)) == (2, 1)


async def test_an_answer_is_kept_for_a_day(opened, tavily, monkeypatch):
    async with opened(model=False) as ask:
        for hours, searches in [(0, 1), (23, 1), (25, 2)]:
            monkeypatch.setattr(local_memo, "monotonic", lambda hours=hours: hours * 3600)
            await ask(LOCAL)
            assert len(tavily.requests) == searches


async def test_a_failure_is_shared_but_not_kept(opened, llm):
    llm.delay, llm.answers["ad"] = 0.2, completion("{oops")
    async with opened(search=False) as ask:
        cases = await asyncio.gather(*(ask(LOCAL) for _ in range(5)))
        assert {ending(case, "extract") for case in cases} == {("failed", "malformed")}
        assert spent(cases) == (TOKENS, 0)
        llm.answers["ad"] = {"flags": []}
        assert (await ask(LOCAL)).verdict == "NO_RED_FLAGS"


async def test_a_spent_budget_is_shown_and_leaves_the_verdict_to_the_rules(
    investigate, llm, tavily, book
):
    tavily.publish(URL, HARM)
    case = await investigate(LOCAL, daily_tokens=0, daily_credits=0)
    assert step(case, "extract").outcome == step(case, "search").outcome == "over_budget"
    assert case.verdict == "NO_RED_FLAGS"
    assert plain(reply(case, book, "id")) != plain(reply(check(LOCAL, book), book, "id"))
    assert llm.requests == tavily.requests == []


async def test_checks_at_the_same_time_cannot_overspend(opened, tavily):
    tavily.delay = 0.1
    ads = [LOCAL.replace("Arunika", f"Arunika{letter}") for letter in "bcdfgh"]
    async with opened(model=False, daily_credits=2) as ask:
        cases = await asyncio.gather(*map(ask, ads))
        assert (
            sorted(step(c, "search").outcome for c in cases) == ["done"] * 2 + ["over_budget"] * 4
        )
        assert ending(await ask(ads[0]), "search") == ("done", "cached")
    assert len(tavily.requests) == 2


async def test_the_web_page_has_a_purse_of_its_own(opened):
    async with opened(web_daily_credits=1, daily_credits=1, web_daily_tokens=0) as ask:
        first = await ask(LOCAL.replace("Arunika", "Zentara"), "web")
        web, chat = await asyncio.gather(ask(LOCAL, "web"), ask(LOCAL, "chat"))
    assert (step(first, "search").outcome, step(first, "extract").outcome) == (
        "done",
        "over_budget",
    )
    assert step(web, "search").credits == 0
    assert (step(chat, "search").credits, step(chat, "extract").tokens) == (1, TOKENS)


@pytest.mark.parametrize(("answer", "tokens"), [({"flags": []}, TOKENS), (error(401), 0)])
async def test_only_what_was_used_stays_on_the_days_counter(investigate, llm, answer, tokens):
    class Counting(LocalMemo):
        async def add(self, key, amount, lifetime):
            self.total = await super().add(key, amount, lifetime)
            return self.total

    llm.answers["ad"] = answer
    await investigate(LOCAL, search=False, memo=(memo := Counting()))
    assert memo.total == tokens


def test_separate_processes_share_one_search_through_redis(tavily, tmp_path):
    code = """
        import asyncio, sys
        from awas_core.pipeline import check
        from bot.services.evidence import open_investigator
        from bot.settings import Settings
        from bot.store import open_store

        async def main(settings):
            book = settings.rulebook()
            async with open_store(settings) as store, open_investigator(settings, store) as one:
                print("ready", flush=True)
                print((await one.investigate(check(input(), book), book)).verdict)

        asyncio.run(main(Settings()))
    """
    tavily.delay = 1
    tavily.publish(URL, HARM)
    with RedisServer(tmp_path) as redis:
        env = os.environ | environment(redis.settings, tavily.settings(tavily.origin))
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "env": env}
        workers = [
            subprocess.Popen([sys.executable, "-c", textwrap.dedent(code)], **pipes)
            for _ in range(2)
        ]
        assert [worker.stdout.readline() for worker in workers] == ["ready\n"] * 2
        for worker in workers:
            print(LOCAL, file=worker.stdin, flush=True)
        verdicts = [worker.communicate(timeout=PATIENCE)[0] for worker in workers]
    assert (verdicts, len(tavily.requests)) == (["VERIFY_FIRST\n"] * 2, 1)
