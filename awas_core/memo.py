"""What the evidence steps ask of a store: values, counters and leases that expire."""

from typing import Protocol


class Memo(Protocol):
    """Every call is atomic, across processes too. Lifetimes are in seconds."""

    async def get(self, key: str) -> str | None: ...

    async def put(self, key: str, value: str, lifetime: float, owner: str = "") -> None:
        """The value goes sooner if its owner is erased."""

    async def drop(self, key: str) -> None: ...

    async def add(self, key: str, amount: int, lifetime: float) -> int:
        """Add to a counter and return its total. The lifetime runs from its creation."""

    async def lease(self, key: str, holder: str, lifetime: float) -> bool:
        """Take or renew the key, unless another holds it. A lifetime of 0 gives it up."""
