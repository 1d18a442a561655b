"""A store as JSON lines: its stamp, its records, its jobs, and a last line that counts them."""

from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from hashlib import sha256
from time import time

from pydantic import BaseModel, TypeAdapter, ValidationError

from bot.settings import SettingsError
from bot.store.base import Change, Record, SealedJob, Store
from bot.store.migration import upgrade_entries
from bot.store.secret import Secret
from bot.store.stamp import IMPORTING, STAMP, Stamp

_BATCH = 500
_HOUSEKEEPING = (STAMP, "source", "passage", "poller", "ready", "rewrite-refused")


class _Record(BaseModel):
    key: str
    value: str
    owner: str
    expires: float | None


class _Job(BaseModel):
    lane: str
    body: str


class _End(BaseModel):
    entries: int


_LINE: TypeAdapter[_Record | _Job | _End] = TypeAdapter(_Record | _Job | _End)


async def dump(store: Store, secret: Secret) -> AsyncIterator[str]:
    yield Stamp.of(secret).model_dump_json()
    entries = 0
    async for entry in _entries(store):
        entries += 1
        yield entry.model_dump_json()
    yield _End(entries=entries).model_dump_json()


async def _entries(store: Store) -> AsyncIterator[BaseModel]:
    # Records first: an event that arrives meanwhile is then never marked seen without its job.
    async for key, value, lifetime, owner in store.records():
        expires = None if lifetime is None else time() + lifetime
        yield _Record(key=key, value=value or "", owner=owner, expires=expires)
    async for job in store.jobs():
        yield _Job(lane=job.lane, body=job.body)


def read(lines: Iterable[str], secret: Secret) -> list[Record | SealedJob]:
    """The whole export, in the current format. Raises `SettingsError` at the first fault."""
    numbered = ((number, line) for number, line in enumerate(lines, 1) if line.strip())
    try:
        stamp = Stamp.model_validate_json(next(numbered, (0, ""))[1])
    except ValidationError:
        raise SettingsError("This is not a file from `awas store export`.") from None
    stamp.require(secret, "The export")
    return list(upgrade_entries(_parsed(numbered), stamp, secret))


def _parsed(numbered: Iterator[tuple[int, str]]) -> Iterator[Record | SealedJob]:
    for entries, (number, line) in enumerate(numbered):
        try:
            entry = _LINE.validate_json(line)
        except ValidationError:
            raise SettingsError(f"Line {number} of the export is damaged.") from None
        match entry:
            case _Job():
                yield SealedJob(entry.lane, entry.body)
            case _Record():
                lifetime = None if entry.expires is None else entry.expires - time()
                if entry.key != STAMP and (lifetime is None or lifetime > 0):
                    yield Record(entry.key, entry.value, lifetime, entry.owner)
            case _End() if entry.entries == entries and not next(numbered, None):
                return
    raise SettingsError("The export is cut short, or lines were added or removed.")


async def load(store: Store, entries: Sequence[Record | SealedJob]) -> None:
    """Into an empty store, or one into which the same export was being loaded."""
    records = [entry for entry in entries if isinstance(entry, Record)]
    jobs = [entry for entry in entries if isinstance(entry, SealedJob)]
    export = sha256("".join(record.key for record in records).encode()).hexdigest()
    if await store.get(IMPORTING) != export and not await _is_empty(store):
        raise SettingsError(
            "The store is not empty, and an import would bring back what was erased and undo"
            " later verdicts. Import into a new AWAS_DATA_DIR, or an empty Redis database."
        )
    await store.commit(Change(records=[Record(IMPORTING, export)]))
    for start in range(0, len(records), _BATCH):
        await store.commit(Change(records=records[start : start + _BATCH]))
    await store.commit(Change(records=[Record(IMPORTING, None)], jobs=jobs))


async def _is_empty(store: Store) -> bool:
    """A process that was only started leaves nothing but its own housekeeping."""
    async for record in store.records():
        if record.key.partition(":")[0] not in _HOUSEKEEPING:
            return False
    return not await store.lanes()
