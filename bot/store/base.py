"""What a backend provides: records that expire, and lanes of jobs that are done in order."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

LATEST_KEPT = 300  # Also in redis.lua.


class StoreUnavailable(Exception):
    """The store cannot be read or written just now."""


class Record(NamedTuple):
    key: str
    value: str | None
    """None deletes the record."""
    lifetime: float | None = None
    """In seconds; None keeps it for good."""
    owner: str = ""
    """Erasing an owner deletes its records. Owners nest: erasing `a` erases `a/b` too."""


class SealedJob(NamedTuple):
    lane: str
    body: str


class Lease(NamedTuple):
    """The right to do the first job of a lane. Nobody else gets the lane until it lapses."""

    lane: str
    token: str
    body: str
    tries: int
    """How often this job has been taken, this time included, less the tries refunded."""


class Lane(NamedTuple):
    name: str
    waited: float
    """Seconds since its first job was queued."""
    is_free: bool


@dataclass
class Change:
    """Applied whole or not at all, in this order."""

    erase: list[str] = field(default_factory=list)
    records: list[Record] = field(default_factory=list)
    emptied_lanes: list[str] = field(default_factory=list)
    jobs: list[SealedJob] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)
    """Added to totals that are kept for good."""
    latest: list[Record] = field(default_factory=list)
    """Each is numbered, and takes the place of the oldest of `LATEST_KEPT` with its key."""
    unless: list[str] = field(default_factory=list)
    """`commit` does nothing if one of these records exists."""


class Store(ABC):
    """Each call is atomic, across processes too, or raises `StoreUnavailable`."""

    @abstractmethod
    async def read(self, *keys: str) -> list[str | None]: ...

    @abstractmethod
    async def record(self, key: str) -> Record | None:
        """With its owner, and what is left of its lifetime."""

    async def commit(self, change: Change, once: Record | None = None) -> bool:
        """With `once`: does nothing if that record exists, and else writes it too."""
        is_written = await self.write(change, once)
        # A job that was acknowledged must outlive a power cut. Work lost after that is redone.
        if change.jobs:
            await self.flush()
        return is_written

    @abstractmethod
    async def write(self, change: Change, once: Record | None = None) -> bool:
        """A `commit` that workers see at once, but that is on the disk only after `flush`."""

    @abstractmethod
    async def flush(self) -> None: ...

    @abstractmethod
    async def add(self, key: str, amount: int, lifetime: float) -> int:
        """Adds to a counter and gives its total. The lifetime runs from its creation."""

    @abstractmethod
    async def counts(self) -> dict[str, int]: ...

    async def latest(self, key: str) -> list[str]:
        """The values, in no order."""
        return list(filter(None, await self.read(*(f"{key}:{n}" for n in range(LATEST_KEPT)))))

    @abstractmethod
    async def lease(self, key: str, holder: str, lifetime: float) -> bool:
        """Takes or renews the key, unless another holds it. A lifetime of 0 gives it up."""

    @abstractmethod
    async def take(self, lane: str, seconds: float) -> Lease | None:
        """None if the lane is empty or held."""

    @abstractmethod
    async def hold(self, lease: Lease, seconds: float, *, refund: bool = False) -> bool:
        """Keeps the lane from everyone for this long from now. False if the lease has passed on.

        With `refund`, this try is not counted against the job.
        """

    @abstractmethod
    async def finish(self, lease: Lease, change: Change, then: str | None = None) -> Lease | None:
        """Commits, and removes the job or puts the body `then` in its place.

        Gives the lane's next job under the same lease. Does nothing if the lease has passed on.
        """

    @abstractmethod
    async def lanes(self) -> Sequence[Lane]:
        """Every lane that has a job, the longest waiting first."""

    @abstractmethod
    def records(self, prefix: str = "") -> AsyncIterator[Record]:
        """In no order, each with what is left of its lifetime."""

    @abstractmethod
    def jobs(self) -> AsyncIterator[SealedJob]:
        """Each lane's in order."""

    @abstractmethod
    async def tidy(self) -> None:
        """Wipes what has expired or was erased off the disk. A worker calls it every minute."""

    async def risks(self) -> list[str] | None:
        """The server's settings that could lose what it has accepted. None if it will not say."""
        return []

    @abstractmethod
    async def aclose(self) -> None: ...

    # With these, a store is an `awas_core.memo.Memo`.

    async def get(self, key: str) -> str | None:
        return (await self.read(key))[0]

    async def put(self, key: str, value: str, lifetime: float, owner: str = "") -> None:
        await self.commit(Change(records=[Record(key, value, lifetime, owner)]))

    async def claim(self, key: str, lifetime: float, value: str = "1") -> bool:
        return await self.commit(Change(), once=Record(key, value, lifetime))

    async def drop(self, key: str) -> None:
        await self.commit(Change(records=[Record(key, None)]))
