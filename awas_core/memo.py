"""What the evidence steps ask of a store: values and counters that expire."""

from typing import Protocol


class Memo(Protocol):
    """Every call is atomic, across processes too. Lifetimes are in seconds."""

    async def get(self, key: str) -> str | None: ...

    async def put(self, key: str, value: str, lifetime: float) -> None: ...

    async def claim(self, key: str, lifetime: float) -> bool:
        """Set the key if it is absent, and say whether this call did."""

    async def drop(self, key: str) -> None: ...

    async def add(self, key: str, amount: int, lifetime: float) -> int:
        """Add to a counter and return its total. The lifetime runs from its creation."""
