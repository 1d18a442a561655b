"""A `Memo` for one run of a command, which has no store."""

from time import monotonic


class LocalMemo:
    def __init__(self) -> None:
        self._entries: dict[str, tuple[str, float]] = {}

    async def get(self, key: str) -> str | None:
        value, expiry = self._entries.get(key, (None, 0))
        return value if monotonic() < expiry else None

    async def put(self, key: str, value: str, lifetime: float) -> None:
        self._entries[key] = value, monotonic() + lifetime

    async def claim(self, key: str, lifetime: float) -> bool:
        if is_free := await self.get(key) is None:
            await self.put(key, "0", lifetime)
        return is_free

    async def drop(self, key: str) -> None:
        self._entries.pop(key, None)

    async def add(self, key: str, amount: int, lifetime: float) -> int:
        await self.claim(key, lifetime)
        value, expiry = self._entries[key]
        total = int(value) + amount
        self._entries[key] = str(total), expiry
        return total
