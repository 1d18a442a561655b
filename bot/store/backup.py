"""A store as JSON lines: its stamp, its entries, and a last line that counts them."""

from collections import Counter
from collections.abc import (
    AsyncIterable,
    AsyncIterator,
    Awaitable,
    Callable,
    Iterable,
    Iterator,
    Sequence,
)
from hashlib import sha256
from time import time

from pydantic import BaseModel, TypeAdapter, ValidationError

from bot.settings import SettingsError
from bot.store.base import Change, Record, SealedJob, Store
from bot.store.migration import upgrade_entries
from bot.store.secret import Secret
from bot.store.stamp import IMPORTING, STAMP, Stamp

_BATCH = 500
_HOUSEKEEPING = (STAMP, "source", "passage", "poller", "desk", "ready", "rewrite-refused")


class _Record(BaseModel):
    key: str
    value: str
    owner: str
    expires: float | None


class _Job(BaseModel):
    lane: str
    body: str


class Count(BaseModel):
    count: str
    total: int


class Row(BaseModel):
    """Something of the desk's, which travels with the store but is kept elsewhere."""

    table: str
    row: str


class _End(BaseModel):
    entries: int


Entry = Record | SealedJob | Count | Row
_Line = _Record | _Job | Count | Row | _End
_LINE: TypeAdapter[_Line] = TypeAdapter(_Line)


async def dump(
    store: Store, secret: Secret, rows: AsyncIterable[Row] | None = None
) -> AsyncIterator[str]:
    """The rows come last: a job that is done meanwhile is then in both, and never in neither."""
    yield Stamp.of(secret).model_dump_json()
    entries = 0
    for source in (_entries(store), *([rows] if rows else [])):
        async for entry in source:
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
    for name, total in (await store.counts()).items():
        yield Count(count=name, total=total)


def read(lines: Iterable[str], secret: Secret) -> list[Entry]:
    """The whole export, in the current format. Raises `SettingsError` at the first fault."""
    numbered = ((number, line) for number, line in enumerate(lines, 1) if line.strip())
    try:
        stamp = Stamp.model_validate_json(next(numbered, (0, ""))[1])
    except ValidationError:
        raise SettingsError("This is not a file from `awas store export`.") from None
    stamp.require(secret, "The export")
    entries = list(_parsed(numbered))
    stored = (entry for entry in entries if isinstance(entry, Record | SealedJob))
    others = (entry for entry in entries if isinstance(entry, Count | Row))
    try:
        return [*upgrade_entries(stored, stamp, secret), *others]
    except (ValueError, LookupError, TypeError):
        raise SettingsError("A case or a report in the export is damaged.") from None


def _parsed(numbered: Iterator[tuple[int, str]]) -> Iterator[Entry]:
    for entries, (number, line) in enumerate(numbered):
        try:
            entry = _LINE.validate_json(line)
        except ValidationError:
            raise SettingsError(f"Line {number} of the export is damaged.") from None
        match entry:
            case Count() | Row():
                yield entry
            case _Job():
                yield SealedJob(entry.lane, entry.body)
            case _Record():
                lifetime = None if entry.expires is None else entry.expires - time()
                if entry.key != STAMP and (lifetime is None or lifetime > 0):
                    yield Record(entry.key, entry.value, lifetime, entry.owner)
            case _End() if entry.entries == entries and not next(numbered, None):
                return
    raise SettingsError("The export is cut short, or lines were added or removed.")


async def load(
    store: Store,
    entries: Sequence[Entry],
    load_rows: Callable[[list[Row]], Awaitable[None]] | None = None,
) -> None:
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
    if load_rows:
        await load_rows([entry for entry in entries if isinstance(entry, Row)])
    counts = Counter({entry.count: entry.total for entry in entries if isinstance(entry, Count)})
    await store.commit(Change(records=[Record(IMPORTING, None)], jobs=jobs, counts=counts))


async def _is_empty(store: Store) -> bool:
    """A process that was only started leaves nothing but its own housekeeping."""
    async for record in store.records():
        if record.key.partition(":")[0] not in _HOUSEKEEPING:
            return False
    return not await store.lanes()
