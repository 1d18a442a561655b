"""Keeps a running process's rulebook up to date with what caseworkers and the operator change.

It reads only the store and the disk, so it needs nothing of the desk's database.
"""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from hashlib import sha256
from itertools import islice

from awas_core.blocks import plain
from awas_core.files import private_folder, replacing
from awas_core.message import is_own_reply, reply
from awas_core.pipeline import check
from awas_core.rulebook import Rulebook
from awas_core.rulebook.amendments import Amendments, amended
from awas_core.rulebook.register_files import AgencyList, read_imported, save_imported
from bot.inbox.desk_records import CHATS_TO_TELL
from bot.settings import Settings, SettingsError
from bot.store import Change, Record, Store, StoreUnavailable

log = logging.getLogger(__name__)

_AMENDMENTS, _REGISTER = "desk:amendments", "desk:register"
_LOOK_SECONDS = 0.5


class Upkeep:
    def __init__(self, settings: Settings, store: Store, book: Rulebook) -> None:
        self.book = book
        self.chats_to_tell: set[str] = set()
        self._settings, self._store = settings, store
        self._amendments: Amendments | None = None
        self._seen: dict[str, object] = {"file": self._register_stamp()}
        self._turn = asyncio.Lock()

    async def follow(self) -> None:
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            try:
                await self.refresh()
            except StoreUnavailable:
                continue  # The worker says so.
            except Exception:
                log.exception("A change to the hotlines, rulings or register could not be taken up")

    async def refresh(self) -> None:
        async with self._turn:
            keys = (_version_key(_AMENDMENTS), _version_key(_REGISTER), CHATS_TO_TELL)
            amendments, register, chats = await self._store.read(*keys)
            if self._is_new(CHATS_TO_TELL, chats):
                self.chats_to_tell = set(json.loads(chats or "{}"))
            if register != self._seen.get(_REGISTER):
                self._copy_register(await self._store.get(_REGISTER))
                self._seen[_REGISTER] = register
            if amendments != self._seen.get(_AMENDMENTS):
                await self._amend(await self._store.get(_AMENDMENTS) or "{}")
                self._seen[_AMENDMENTS] = amendments
            if self._is_new("file", self._register_stamp()):
                await self._reload()

    async def publish(self, in_force: Callable[[], Awaitable[Amendments]]) -> None:
        """For every process; this one has them when the call returns.

        It looks again after writing, since another process may have written something newer.
        """
        while True:
            value = (await in_force()).model_dump_json()
            if await self._store.get(_version_key(_AMENDMENTS)) == _version_of(value):
                break
            await self._store.commit(_versioned(_AMENDMENTS, value))
        await self.refresh()

    def _is_new(self, what: str, version: object) -> bool:
        earlier, self._seen[what] = self._seen.get(what), version
        return version != earlier

    def _register_stamp(self) -> tuple[int, int] | None:
        with suppress(OSError):
            file = self._settings.register_file.stat()
            return file.st_ino, file.st_mtime_ns
        return None

    def _copy_register(self, stored: str | None) -> None:
        if not stored:
            return
        agencies, path = AgencyList.model_validate_json(stored), self._settings.register_file
        with suppress(ValueError):
            if read_imported(path) == agencies:
                return
        try:
            save_imported(agencies, path)
        except OSError:
            log.error("The new agency register is not in use: AWAS_DATA_DIR cannot be written")

    async def _amend(self, stored: str) -> None:
        self._amendments = amendments = Amendments.model_validate_json(stored)
        self.book = await asyncio.to_thread(lambda: warmed(amended(self.book, amendments)))
        with suppress(OSError):
            private_folder(self._settings.data_dir)
            with replacing(self._settings.amendments_file) as file:
                file.write(stored)

    async def _reload(self) -> None:
        """The lexicon holds the agencies' names too, so the whole rulebook is read again."""

        def load() -> Rulebook:
            book = self._settings.rulebook()
            return warmed(amended(book, self._amendments) if self._amendments else book)

        try:
            self.book = await asyncio.to_thread(load)
        except SettingsError:
            log.error("The rulebook cannot be read again, so the old one stays. See `awas doctor`")


async def keep_register(settings: Settings, store: Store | None, agencies: AgencyList) -> None:
    """Processes that share a Redis may share no disk, so each copies the list from there."""
    if store and settings.redis_url:
        await store.commit(_versioned(_REGISTER, agencies.model_dump_json()))
    await asyncio.to_thread(save_imported, agencies, settings.register_file)


def warmed(book: Rulebook) -> Rulebook:
    """Word lists load on first use, which should not be while a family waits."""
    for rule in islice(book.rules.values(), 1):
        is_own_reply(plain(reply(check(rule.examples[0], book), book, "id")), book)
    return book


def _versioned(key: str, value: str) -> Change:
    return Change(records=[Record(key, value), Record(_version_key(key), _version_of(value))])


def _version_of(value: str) -> str:
    return sha256(value.encode()).hexdigest()[:16]


def _version_key(key: str) -> str:
    return f"{key}-version"
