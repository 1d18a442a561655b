"""The embedded store. All its calls but `flush` take microseconds, and run on the event loop."""

import asyncio
import os
import shutil
import sqlite3
from collections.abc import AsyncIterator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from io import FileIO
from pathlib import Path
from secrets import token_hex
from time import time

from bot.store.base import (
    LATEST_KEPT,
    Change,
    Lane,
    Lease,
    Record,
    SealedJob,
    Store,
    StoreUnavailable,
)
from bot.store.filler import PAGE_BYTES, filler_for

_BUSY_SECONDS = 0.5
_ROWS_AT_ONCE = 500
_FOREVER = float("inf")
_RECORD = "key, value, expires - ?1, owner"

_MOST_PAGES_IN_THE_LOG = 4000
_FREE_SPACE_PER_LOG = 8

_SCHEMA = f"""
PRAGMA page_size = {PAGE_BYTES};
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA secure_delete = ON;
PRAGMA temp_store = MEMORY;
CREATE TABLE IF NOT EXISTS records (
    key TEXT PRIMARY KEY, expires REAL NOT NULL, owner TEXT NOT NULL,
    filler BLOB NOT NULL, value TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS records_by_expiry ON records (expires);
CREATE INDEX IF NOT EXISTS records_by_owner ON records (owner);
CREATE TABLE IF NOT EXISTS jobs (
    id INTEGER PRIMARY KEY, lane TEXT NOT NULL, queued REAL NOT NULL, token TEXT,
    held_until REAL NOT NULL DEFAULT 0, tries INTEGER NOT NULL DEFAULT 0, body TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS jobs_by_lane ON jobs (lane);
CREATE TABLE IF NOT EXISTS counts (name TEXT PRIMARY KEY, total INTEGER NOT NULL) WITHOUT ROWID;
"""


class SqliteStore(Store):
    def __init__(self, path: Path) -> None:
        self._folder = path.parent
        self._has_failed = False
        with _translated():
            self._db = sqlite3.connect(path, _BUSY_SECONDS, isolation_level=None)
            self._db.executescript(_SCHEMA)
            self._fit_log_to_disk()
            self._log = FileIO(f"{path.resolve()}-wal", "r+")
        self._flusher = ThreadPoolExecutor(1)

    async def read(self, *keys: str) -> list[str | None]:
        with _translated():
            return [self._value(key) for key in keys]

    async def record(self, key: str) -> Record | None:
        live = f"SELECT {_RECORD} FROM records WHERE key = ?2 AND expires > ?1"
        with _translated():
            row = self._db.execute(live, (time(), key)).fetchone()
        return _record(*row) if row else None

    async def write(self, change: Change, once: Record | None = None) -> bool:
        with self._transaction():
            barring = [once.key, *change.unless] if once else change.unless
            if any(self._value(key) is not None for key in barring):
                return False
            self._apply(change)
            if once:
                self._put(once)
        await self._wipe(change)
        return True

    async def flush(self) -> None:
        """What `synchronous = FULL` adds to a commit, but with the event loop free meanwhile."""
        with _translated():
            await asyncio.wrap_future(self._flusher.submit(os.fsync, self._log))

    async def add(self, key: str, amount: int, lifetime: float) -> int:
        with self._transaction():
            before = self._value(key)
            total = int(before or 0) + amount
            if before is None:
                self._put(Record(key, str(total), lifetime))
            else:
                self._db.execute("UPDATE records SET value = ? WHERE key = ?", (str(total), key))
        return total

    async def counts(self) -> dict[str, int]:
        with _translated():
            return dict(self._db.execute("SELECT name, total FROM counts"))

    async def lease(self, key: str, holder: str, lifetime: float) -> bool:
        with self._transaction():
            if is_ours := self._value(key) in (None, holder):
                self._put(Record(key, holder if lifetime else None, lifetime))
        return is_ours

    async def take(self, lane: str, seconds: float) -> Lease | None:
        with self._transaction():
            return self._lease(lane, token_hex(8), time() + seconds)

    async def hold(self, lease: Lease, seconds: float, *, refund: bool = False) -> bool:
        with self._transaction():
            held = self._db.execute(
                "UPDATE jobs SET held_until = ?, tries = tries - ? WHERE lane = ? AND token = ?",
                (time() + seconds, refund, lease.lane, lease.token),
            )
        return bool(held.rowcount)

    async def finish(self, lease: Lease, change: Change, then: str | None = None) -> Lease | None:
        with self._transaction():
            mine = "SELECT id, held_until FROM jobs WHERE lane = ? AND token = ?"
            if not (job := self._db.execute(mine, (lease.lane, lease.token)).fetchone()):
                return None
            job_id, held_until = job
            self._apply(change)
            if then is None:
                self._db.execute("DELETE FROM jobs WHERE id = ?", (job_id,))
            else:
                self._db.execute(
                    "UPDATE jobs SET body = ?, tries = 0, held_until = 0 WHERE id = ?",
                    (then, job_id),
                )
            following = self._lease(lease.lane, lease.token, held_until)
        await self._wipe(change)
        return following

    async def lanes(self) -> Sequence[Lane]:
        with _translated():
            rows = self._db.execute(
                "SELECT lane, ?1 - min(queued), max(held_until) <= ?1 FROM jobs"
                " GROUP BY lane ORDER BY 2 DESC",
                (time(),),
            )
            return [Lane(name, waited, bool(is_free)) for name, waited, is_free in rows]

    async def records(self, prefix: str = "") -> AsyncIterator[Record]:
        # In batches: a reader that stayed open would keep erased pages in the log.
        batch = (
            f"SELECT {_RECORD} FROM records"
            " WHERE key > ?2 AND key < ?3 AND expires > ?1 ORDER BY key LIMIT ?4"
        )
        after, end = prefix, prefix + "\U0010ffff"
        with _translated():
            while rows := self._db.execute(batch, (time(), after, end, _ROWS_AT_ONCE)).fetchall():
                for row in rows:
                    yield _record(*row)
                after = rows[-1][0]

    async def jobs(self) -> AsyncIterator[SealedJob]:
        with _translated():
            for row in self._db.execute("SELECT lane, body FROM jobs ORDER BY id").fetchall():
                yield SealedJob(*row)

    async def tidy(self) -> None:
        with self._transaction():
            self._db.execute("DELETE FROM records WHERE expires <= ?", (time(),))
        with _translated():
            self._empty_log()

    async def aclose(self) -> None:
        self._flusher.shutdown()
        self._log.close()
        self._db.close()

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        with _translated():
            if self._has_failed:
                self._empty_log()  # Before it can take up whatever space has been freed.
            try:
                self._db.execute("BEGIN IMMEDIATE")
                with self._db:
                    yield
            except sqlite3.Error as fault:
                self._has_failed = getattr(fault, "sqlite_errorname", "") != "SQLITE_BUSY"
                raise

    def _empty_log(self) -> None:
        self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        self._has_failed = False
        self._fit_log_to_disk()

    def _fit_log_to_disk(self) -> None:
        """Emptying the log needs room, so a log that filled the disk could never be emptied."""
        room = shutil.disk_usage(self._folder).free // _FREE_SPACE_PER_LOG // PAGE_BYTES
        self._db.execute(f"PRAGMA wal_autocheckpoint = {min(room + 1, _MOST_PAGES_IN_THE_LOG)}")

    async def _wipe(self, change: Change) -> None:
        """`secure_delete` zeroes erased rows, but the log still holds their older pages."""
        if change.erase:
            await self.tidy()

    def _value(self, key: str) -> str | None:
        live = "SELECT value FROM records WHERE key = ? AND expires > ?"
        row = self._db.execute(live, (key, time())).fetchone()
        return row[0] if row else None

    def _put(self, record: Record) -> None:
        key, value, lifetime, owner = record
        if value is None:
            self._db.execute("DELETE FROM records WHERE key = ?", (key,))
        else:
            expires = _FOREVER if lifetime is None else time() + lifetime
            row = (key, expires, owner, filler_for(record), value)
            self._db.execute("REPLACE INTO records VALUES (?,?,?,?,?)", row)

    def _apply(self, change: Change) -> None:
        for owner in change.erase:
            # "0" follows "/", so the range holds every owner that is nested in this one.
            within = "owner = ?1 OR owner > ?1 || '/' AND owner < ?1 || '0'"
            self._db.execute(f"DELETE FROM records WHERE {within}", (owner,))
        for record in change.records:
            self._put(record)
        for lane in change.emptied_lanes:
            self._db.execute("DELETE FROM jobs WHERE lane = ?", (lane,))
        for job in change.jobs:
            self._db.execute("INSERT INTO jobs (lane, body, queued) VALUES (?,?,?)", (*job, time()))
        for name, amount in change.counts.items():
            self._count(name, amount)
        for record in change.latest:
            self._count(record.key, 1)
            [(number,)] = self._db.execute("SELECT total FROM counts WHERE name = ?", (record.key,))
            self._put(record._replace(key=f"{record.key}:{number % LATEST_KEPT}"))

    def _count(self, name: str, amount: int) -> None:
        adding = "ON CONFLICT (name) DO UPDATE SET total = total + ?2"
        self._db.execute(f"INSERT INTO counts VALUES (?1, ?2) {adding}", (name, amount))

    def _lease(self, lane: str, token: str, until: float) -> Lease | None:
        first = "SELECT id, held_until, body, tries FROM jobs WHERE lane = ? ORDER BY id LIMIT 1"
        if not (job := self._db.execute(first, (lane,)).fetchone()):
            return None
        job_id, held_until, body, tries = job
        if held_until > time():
            return None
        self._db.execute(
            "UPDATE jobs SET token = ?, held_until = ?, tries = tries + 1 WHERE id = ?",
            (token, until, job_id),
        )
        return Lease(lane, token, body, tries + 1)


def _record(key: str, value: str, left: float, owner: str) -> Record:
    return Record(key, value, None if left == _FOREVER else left, owner)


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as fault:
        raise StoreUnavailable(f"SQLite: {fault}") from None
