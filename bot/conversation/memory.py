"""What a turn reads of its chat's records, and what it will write when it is committed."""

from typing import TypeVar

from awas_core.case import Frozen
from bot.services import Services
from bot.store import Change, Record

_Model = TypeVar("_Model", bound=Frozen)


class Memory:
    def __init__(self, services: Services, chat: str) -> None:
        self.change = Change()
        self._store, self._secret = services.store, services.secret
        self._chat = chat
        self._known: dict[str, str | None] = {}

    async def fetch(self, *keys: str) -> None:
        if unknown := [key for key in keys if key not in self._known]:
            self._known.update(zip(unknown, await self._store.read(*unknown), strict=True))

    async def recall(self, key: str) -> str | None:
        await self.fetch(key)
        return self._known[key]

    async def recall_as(self, model: type[_Model], key: str) -> _Model | None:
        stored = await self.recall(key)
        return model.model_validate_json(stored) if stored else None

    async def unseal(self, model: type[_Model], key: str) -> _Model | None:
        sealed = await self.recall(key)
        return model.model_validate_json(self._secret.unseal(sealed)) if sealed else None

    def keep(
        self, key: str, value: Frozen | str, lifetime: float | None, owner: str | None = None
    ) -> None:
        """It is erased with its owner: the chat, unless a member or a case of it is named."""
        stored = (
            value.model_dump_json(exclude_defaults=True) if isinstance(value, Frozen) else value
        )
        self._known[key] = stored
        self.change.records.append(
            Record(key, stored, lifetime, self._chat if owner is None else owner)
        )

    def seal(self, key: str, value: Frozen, lifetime: float, owner: str | None = None) -> None:
        self.keep(key, self._secret.seal(value.model_dump_json().encode()), lifetime, owner)

    def forget(self, key: str) -> None:
        if self._known.get(key, "unknown") is not None:
            self._known[key] = None
            self.change.records.append(Record(key, None, owner=self._chat))
