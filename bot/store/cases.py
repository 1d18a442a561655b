"""Stored cases. A case's id is unguessable, and is also the code that a verdict ends with."""

import re
import secrets
from dataclasses import dataclass

from awas_core.case import Case
from bot.store import Store

PREFIX = "case:"

# No vowels and no digits, so that no part of a code reads as a word or a sum. 86 bits.
_ALPHABET = "BCDFGHJKLMNPQRSTVWXZ"
_LENGTH = 20
CODE = re.compile(rf"(?<![^\W_])[{_ALPHABET}]{{{_LENGTH}}}(?![^\W_])", re.IGNORECASE | re.ASCII)


def new_id() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH))


@dataclass(frozen=True)
class Cases:
    store: Store
    lifetime: float

    async def get(self, case_id: str) -> Case | None:
        stored = CODE.fullmatch(case_id) and await self.store.get(self.key(case_id))
        return Case.model_validate_json(stored) if stored else None

    async def save(self, case: Case, case_id: str | None = None) -> str:
        """Keeps a case that belongs to no chat, or with `case_id` replaces it."""
        case_id = case_id or new_id()
        await self.store.put(self.key(case_id), case.model_dump_json(), self.lifetime)
        return case_id

    @staticmethod
    def key(case_id: str) -> str:
        return PREFIX + case_id.upper()
