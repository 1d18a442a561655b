"""Stored cases. A case's id is unguessable, and is also the code that a verdict ends with."""

import json
import re
import secrets
from base64 import b64decode, b64encode
from collections.abc import AsyncIterator, Iterable
from functools import lru_cache
from hashlib import sha256
from typing import Any

from pydantic import TypeAdapter

from awas_core.case import Case, Source
from bot.store.base import Change, Record, Store

Json = dict[str, Any]

PREFIX = "case:"
_SOURCE_PREFIX = "source:"
_SOURCE = TypeAdapter(Source)
_ITS_SOURCES: Any = {"findings": {"__all__": {"sources"}}}

# No vowels and no digits, so that no part of a code reads as a word or a sum. 86 bits.
_ALPHABET = "BCDFGHJKLMNPQRSTVWXZ"
_LENGTH = 20
CODE = re.compile(rf"(?<![^\W_])[{_ALPHABET}]{{{_LENGTH}}}(?![^\W_])", re.IGNORECASE | re.ASCII)


_LONG_WORD = re.compile(r"[^\W_]{12,}|\b[A-Z\d]{6,}\b")
_LIKE_A_CODE = 0.75


def code_in(text: str) -> str:
    """What was meant as a code, even with a letter wrong or missing; "" if nothing was."""
    if whole := CODE.search(text) or CODE.fullmatch(re.sub(r"[\W_]", "", text)):
        return whole[0].upper()
    words = (word.upper() for word in _LONG_WORD.findall(text))
    return next((w for w in words if sum(c in _ALPHABET for c in w) >= _LIKE_A_CODE * len(w)), "")[
        : 2 * _LENGTH
    ]


def new_id() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH))


class Cases:
    """A source is most of a case's size, so each is stored once and a case holds its name."""

    def __init__(self, store: Store, lifetime: float) -> None:
        self.store = store
        self.lifetime = lifetime
        self._sources: dict[str, Json] = {}

    async def share(self, sources: Iterable[Source]) -> None:
        """They are kept for good, so that a case still cites what it did when the rules change."""
        named = dict(map(_named, sources))
        stored = await self.store.read(*(_SOURCE_PREFIX + name for name in named))
        new = [
            Record(_SOURCE_PREFIX + name, _encoded(source))
            for (name, source), there in zip(named.items(), stored, strict=True)
            if not there
        ]
        if new:
            await self.store.commit(Change(records=new))
        self._sources |= named

    def pack(self, case: Case) -> str:
        dumped = case.model_dump(mode="json", exclude_defaults=True, exclude=_ITS_SOURCES)
        packed: Json = {"format": case.format} | dumped
        for finding, fields in zip(case.findings, packed.get("findings", ()), strict=True):
            named = map(_named, finding.sources)
            fields["sources"] = [name if name in self._sources else s for name, s in named]
            if finding.excerpt == case.redacted_text[slice(*finding.span)]:
                del fields["excerpt"]
        # Most steps have only a name and an outcome.
        packed["steps"] = [s if len(s) > 2 else list(s.values()) for s in packed.get("steps", ())]
        return json.dumps(packed, ensure_ascii=False, separators=(",", ":"))

    async def unpack(self, stored: str) -> Case:
        packed = json.loads(stored)
        for finding in packed.get("findings", ()):
            finding.setdefault("excerpt", packed["redacted_text"][slice(*finding["span"])])
            finding["sources"] = [
                await self._source(s) if isinstance(s, str) else s for s in finding["sources"]
            ]
        packed["steps"] = [
            {"name": s[0], "outcome": s[1]} if isinstance(s, list) else s
            for s in packed.get("steps", ())
        ]
        return Case.model_validate(packed)

    async def get(self, case_id: str) -> Case | None:
        stored = CODE.fullmatch(case_id) and await self.store.get(self.key(case_id))
        return await self.unpack(stored) if stored else None

    async def all(self) -> AsyncIterator[tuple[str, Case]]:
        async for record in self.store.records(PREFIX):
            yield record.key.removeprefix(PREFIX), await self.unpack(record.value or "")

    def record(self, case_id: str, case: Case) -> Record:
        """For a case that belongs to no chat."""
        return Record(self.key(case_id), self.pack(case), self.lifetime, case_id)

    async def save(self, case: Case, case_id: str | None = None) -> str:
        """Keeps a case that belongs to no chat, or with `case_id` replaces it."""
        case_id = case_id or new_id()
        await self.store.commit(Change(records=[self.record(case_id, case)]))
        return case_id

    async def owner_of(self, case_id: str) -> str | None:
        """Who owns the case and all that hangs on it: a path that ends in its id."""
        record = await self.store.record(self.key(case_id))
        return record.owner if record else None

    async def erase(self, case_id: str) -> bool:
        """False if there is no such case."""
        if not (owner := await self.owner_of(case_id)):
            return False
        return await self.store.commit(Change(erase=[owner]))

    @staticmethod
    def key(case_id: str) -> str:
        return PREFIX + case_id.upper()

    async def _source(self, name: str) -> Json:
        if name not in self._sources:
            stored = await self.store.get(_SOURCE_PREFIX + name)
            self._sources[name] = json.loads(b64decode(stored or ""))
        return self._sources[name]


@lru_cache(maxsize=1024)
def _named(source: Source) -> tuple[str, Json]:
    fields: Json = _SOURCE.dump_python(source, mode="json", exclude_defaults=True)
    return sha256(repr(sorted(fields.items())).encode()).hexdigest()[:12], fields


def _encoded(source: Json) -> str:
    """Titles speak of Cambodia and captives, and would mislead a search for a family's words."""
    return b64encode(json.dumps(source).encode()).decode()
