import asyncio
import random
import re

from bot.settings import Settings
from bot.store import Change, Record, open_store
from tests.bot.harness import stored_bytes


async def test_sqlite_files_keep_nothing_of_an_erased_owner(tmp_path):
    """Rewrites make pages split and merge, which is where stale copies of a row can hide."""
    chance, owners = random.Random(0), [f"{n:03}" for n in range(120)]
    async with open_store(Settings(data_dir=tmp_path)) as store:
        for _ in range(3):
            for _ in range(1500):
                owner = chance.choice(owners)
                value = f"<{owner}>" * chance.choice((20, 100, 200, 204, 205, 300, 400, 1500))
                record = Record(f"case:{owner}:{chance.randrange(20)}", value, 600, owner)
                await store.commit(Change(records=[record]))
            await store.commit(Change(erase=[owners.pop() for _ in range(30)]))
            found = set(re.findall(rb"<(\d{3})>", stored_bytes(tmp_path)))
            assert found == {owner.encode() for owner in owners}


async def test_nor_of_an_expired_record(tmp_path):
    async with open_store(Settings(data_dir=tmp_path)) as store:
        await store.put("case:1", "gaji besar", 0.05)
        assert b"gaji besar" in stored_bytes(tmp_path)
        await asyncio.sleep(0.1)
        await store.tidy()
        assert b"gaji besar" not in stored_bytes(tmp_path)
