"""A store as JSON lines: its stamp, its records, its jobs, and a last line that counts them."""

from collections.abc import AsyncIterator, Iterable, Iterator
from time import time

from pydantic import BaseModel, TypeAdapter, ValidationError

from bot.settings import SettingsError
from bot.store import Change, Record, SealedJob, Secret, Stamp, Store

_BATCH = 500
_IMPORT_REMEMBERED = 30 * 86_400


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


def read(lines: Iterable[str], secret: Secret) -> Iterator[Record | SealedJob]:
    """Raises `SettingsError` at the first fault, so go through it once before writing."""
    numbered = ((number, line) for number, line in enumerate(lines, 1) if line.strip())
    try:
        Stamp.model_validate_json(next(numbered, (0, ""))[1]).require(secret, "The export")
    except ValidationError:
        raise SettingsError("This is not a file from `awas store export`.") from None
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
                if lifetime is None or lifetime > 0:
                    yield Record(entry.key, entry.value, lifetime, entry.owner)
            case _End() if entry.entries == entries and not next(numbered, None):
                return
    raise SettingsError("The export is cut short, or lines were added or removed.")


async def load(store: Store, secret: Secret, entries: Iterable[Record | SealedJob]) -> None:
    """Importing a file twice does not queue its jobs twice."""
    records: list[Record] = []
    for entry in entries:
        if isinstance(entry, Record):
            records.append(entry)
        if records and (len(records) == _BATCH or isinstance(entry, SealedJob)):
            await store.commit(Change(records=records))
            records = []
        if isinstance(entry, SealedJob):
            once = Record(f"imported:{secret.hash(entry.body)}", "1", _IMPORT_REMEMBERED)
            await store.commit(Change(jobs=[entry]), once)
    await store.commit(Change(records=records))
