"""What both backends must do, against a real SQLite file and a real redis-server."""

import asyncio
from collections import Counter

import pytest

from bot.settings import Settings, SettingsError
from bot.store import Change, Record, SealedJob, open_store
from bot.store.base import LATEST_KEPT
from bot.store.limiter import Limiter

BRIEF = 0.15


@pytest.fixture
async def store(storage):
    async with open_store(Settings(**storage)) as store:
        yield store


async def queue(store, lane, *bodies):
    await store.commit(Change(jobs=[SealedJob(lane, body) for body in bodies]))


async def test_records_are_written_read_and_dropped(store):
    text = 'gaji "besar" 🛑\n\\ \0'
    await store.put("a", text, 60)
    assert await store.read("a", "b") == [text, None]
    await store.drop("a")
    assert await store.get("a") is None


async def test_what_has_expired_is_gone(store):
    await store.put("a", "1", BRIEF)
    await store.claim("b", BRIEF)
    await store.add("c", 5, BRIEF)
    await asyncio.sleep(2 * BRIEF)
    assert await store.get("a") is None
    assert [record.key async for record in store.records()] == ["stamp"]
    assert await store.claim("b", 60)
    assert await store.add("c", 1, 60) == 1


async def test_a_counters_lifetime_runs_from_its_creation(store):
    await store.add("c", 5, 600)
    await store.add("c", 5, 6000)
    assert (await store.record("c")).lifetime <= 600


async def test_counters_and_claims_are_atomic(store):
    totals = await asyncio.gather(*(store.add("n", 2, 60) for _ in range(50)))
    assert sorted(totals) == list(range(2, 102, 2))
    assert await store.add("n", -100, 60) == 0 and await store.get("n") == "0"
    assert sum(await asyncio.gather(*(store.claim("c", 60) for _ in range(50)))) == 1


async def test_a_commit_made_once_is_not_made_again(store):
    change, seen = Change(jobs=[SealedJob("lane", "body")]), Record("seen", "1", 60)
    assert [await store.commit(change, seen) for _ in range(2)] == [True, False]
    assert [job async for job in store.jobs()] == [SealedJob("lane", "body")]


async def test_erasing_an_owner_spares_the_others_and_what_is_written_with_it(store):
    mine = [Record("m:brief", "1", BRIEF, "me"), Record("m:lasting", "1", None, "me")]
    await store.commit(Change(records=[*reversed(mine), Record("m:yours", "1", 60, "you")]))
    await asyncio.sleep(2 * BRIEF)
    await store.commit(Change(erase=["me"], records=[Record("m:new", "1", None, "me")]))
    left = {record.key: record async for record in store.records("m:")}
    assert left.keys() == {"m:yours", "m:new"}
    assert left["m:new"].lifetime is None and 0 < left["m:yours"].lifetime <= 60


async def test_erasing_an_owner_takes_those_nested_in_it(store):
    owners = ("a", "a/b", "a/b/c", "a/bc", "ab")
    await store.commit(Change(records=[Record(f"m:{owner}", "1", 60, owner) for owner in owners]))
    await store.put("m:moved", "1", 60, "a/b")
    await store.put("m:moved", "2", 60, "ab")
    await store.commit(Change(erase=["a/b"]))
    assert {record.owner async for record in store.records("m:")} == {"a", "a/bc", "ab"}
    await store.commit(Change(erase=["a"]))
    assert {record.key async for record in store.records("m:")} == {"m:ab", "m:moved"}
    assert (await store.record("m:moved")).owner == "ab" and await store.record("m:a") is None


async def test_a_leased_key_has_one_holder_until_it_lapses_or_is_given_up(store):
    assert [await store.lease("k", holder, 60) for holder in "ab"] == [True, False]
    assert await store.lease("k", "a", BRIEF)
    await asyncio.sleep(2 * BRIEF)
    assert await store.lease("k", "b", 60) and not await store.lease("k", "a", 0)
    assert await store.lease("k", "b", 0) and await store.lease("k", "a", 60)


async def test_a_refunded_try_is_not_counted(store):
    await queue(store, "a", "1")
    for refund, tries in ((True, 1), (False, 1), (True, 2), (False, 2)):
        lease = await store.take("a", 60)
        assert lease.tries == tries and await store.hold(lease, 0, refund=refund)


async def test_a_scan_gives_every_record_with_the_prefix(store):
    await store.commit(Change(records=[Record(f"case:{n}", str(n), 60) for n in range(1100)]))
    assert len({record.value async for record in store.records("case:")}) == 1100


async def test_a_lane_gives_its_jobs_in_order_to_one_worker(store):
    await queue(store, "a", "1", "2")
    await queue(store, "b", "other")
    lease = await store.take("a", 60)
    await queue(store, "a", "3")
    bodies = []
    while lease:
        assert await store.take("a", 60) is None
        bodies.append(lease.body)
        lease = await store.finish(lease, Change(), "1 again" if lease.body == "1" else None)
    assert bodies == ["1", "1 again", "2", "3"]
    assert [(lane.name, lane.is_free) for lane in await store.lanes()] == [("b", True)]
    await queue(store, "a", "4")
    assert (await store.take("a", 60)).body == "4"


async def test_a_lapsed_lease_passes_on_and_its_holder_can_change_nothing(store):
    await queue(store, "a", "1", "2")
    stale = await store.take("a", BRIEF)
    await asyncio.sleep(2 * BRIEF)
    fresh = await store.take("a", 60)
    assert (fresh.body, fresh.tries) == ("1", 2)
    assert not await store.hold(stale, 0)
    assert await store.finish(stale, Change(records=[Record("x", "1")])) is None
    await asyncio.sleep(0.01)
    assert await store.get("x") is None and await store.take("a", 60) is None
    following = await store.finish(fresh, Change(records=[Record("x", "2")]))
    assert (following.body, following.tries, await store.get("x")) == ("2", 1, "2")


async def test_a_held_lane_waits_and_ages(store):
    await queue(store, "old", "1")
    await store.hold(await store.take("old", BRIEF), 60)
    await asyncio.sleep(2 * BRIEF)
    await queue(store, "new", "1")
    old, new = await store.lanes()
    assert (old.name, old.is_free, new.is_free) == ("old", False, True)
    assert old.waited > BRIEF > 0 <= new.waited < old.waited


async def test_limits_admit_exactly_their_share(store):
    limiter = Limiter(store)
    assert sum(await asyncio.gather(*(limiter.allows("5/minute", "a") for _ in range(50)))) == 5
    waits = await asyncio.gather(*(limiter.wait("5/minute", "b") for _ in range(50)))
    assert waits.count(0) == 5 and 30 < max(waits) <= 61


@pytest.mark.parametrize("storage", ["redis"], indirect=True)
async def test_limits_span_the_processes_that_share_a_redis(store, storage):
    async with open_store(Settings(**storage)) as other:
        assert (
            await Limiter(store).wait("1/hour", "a") == 0 < await Limiter(other).wait("1/hour", "a")
        )


async def test_another_key_is_refused(store, storage):
    with pytest.raises(SettingsError, match="another secret key"):
        async with open_store(Settings(**storage | {"secret_key": "another"})):
            pass


async def test_an_unknown_format_is_refused(store, storage):
    await store.put("stamp", '{"format": 3}', 60)
    with pytest.raises(SettingsError, match="has format 3"):
        async with open_store(Settings(**storage)):
            pass


async def test_counts_are_part_of_the_commit(store):
    once = Record("seen", "1", 60)
    for _ in range(2):
        await store.commit(Change(counts=Counter(a=2, b=1)), once)
    await store.commit(Change(counts=Counter(a=1), erase=["a"]))
    assert await store.counts() == {"a": 3, "b": 1}


async def test_a_commit_can_be_barred_by_a_record(store):
    change, once = Change(records=[Record("a", "1")], unless=["bar"]), Record("seen", "1", 60)
    await store.put("bar", "1", 60)
    assert not await store.commit(change, once) and await store.read("a", "seen") == [None, None]
    await store.drop("bar")
    assert await store.commit(change, once)


async def test_only_the_latest_are_kept_and_each_goes_with_its_owner(store):
    newest = range(5, LATEST_KEPT + 5)
    await store.commit(
        Change(latest=[Record("k", str(n), 60, f"o{n}") for n in range(newest.stop)])
    )
    await store.commit(Change(erase=["o0", "o5"]))
    assert sorted(map(int, await store.latest("k"))) == list(newest[1:])
