"""Jobs that could not be decoded. They stay sealed for a week, in case a fix can read them."""

import json
from secrets import token_hex
from time import time_ns

from bot.store.base import Change, Record, SealedJob, Store

_PREFIX = "aside:"
_LIFETIME = 7 * 86_400


def kept(job: SealedJob, owner: str) -> Record:
    return Record(f"{_PREFIX}{time_ns()}:{token_hex(4)}", json.dumps(job), _LIFETIME, owner)


async def count(store: Store) -> int:
    return len([record async for record in store.records(_PREFIX)])


async def requeue(store: Store) -> int:
    records = sorted([record async for record in store.records(_PREFIX)])
    jobs = [SealedJob(*json.loads(record.value or "")) for record in records]
    await store.commit(Change(records=[r._replace(value=None) for r in records], jobs=jobs))
    return len(jobs)
