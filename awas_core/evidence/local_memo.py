"""A `Memo` for one run of a command, which has no store."""

from time import monotonic


class LocalMemo:
    def __init__(self) -> None:
        self._entries: dict[str, tuple[str, float]] = {}

    async def get(self, key: str) -> str | None:
        value, expiry = self._entries.get(key, (None, 0))
        return value if monotonic() < expiry else None

    async def put(self, key: str, value: str, lifetime: float, owner: str = "") -> None:
        self._entries[key] = value, monotonic() + lifetime

    async def drop(self, key: str) -> None:
        self._entries.pop(key, None)

    async def add(self, key: str, amount: int, lifetime: float) -> int:
        if await self.get(key) is None:
            await self.put(key, "0", lifetime)
        value, expiry = self._entries[key]
        total = int(value) + amount
        self._entries[key] = str(total), expiry
        return total

    async def lease(self, key: str, holder: str, lifetime: float) -> bool:
        if is_ours := await self.get(key) in (None, holder):
            await self.put(key, holder, lifetime)
        return is_ours
