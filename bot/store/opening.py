"""Opens the store that the settings name, and refuses one that would lose or mix up data."""

import os
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager, suppress
from pathlib import Path
from typing import Literal

from awas_core.files import private_folder
from bot.settings import Settings, SettingsError
from bot.store.base import Change, Record, Store, StoreUnavailable
from bot.store.migration import upgrade_store
from bot.store.redis import RedisStore
from bot.store.secret import load_secret, secret_for_new_store
from bot.store.sqlite import SqliteStore
from bot.store.stamp import IMPORTING, STAMP, Stamp

Purpose = Literal["serve", "read", "import", "other"]

_FILE = "awas.db"
_OUR_FILES = (f"{_FILE}*", "desk.db*", "secret.key", "register.json", "amendments.json")


@asynccontextmanager
async def open_store(settings: Settings, purpose: Purpose = "other") -> AsyncIterator[Store]:
    """For start-up and for commands: a store that fails is reported in one line."""
    if purpose == "read" and not (settings.redis_url or (settings.data_dir / _FILE).exists()):
        raise SettingsError(f"There is no store in {settings.data_dir}. Check AWAS_DATA_DIR.")
    try:
        async with aclosing(_connect(settings)) as store:
            if purpose in ("serve", "import") and (risks := await store.risks()):
                raise SettingsError(
                    f"This Redis could lose messages that it has accepted: {'; '.join(risks)}."
                )
            await _bring_up_to_date(store, settings, purpose)
            yield store
    except StoreUnavailable as fault:
        setting = "AWAS_REDIS_URL" if settings.redis_url else "AWAS_DATA_DIR"
        raise SettingsError(f"The store cannot be used ({fault}). Check {setting}.") from None


def _connect(settings: Settings) -> Store:
    if settings.redis_url:
        load_secret(settings)  # A missing key is the plainer fault, so it is told first.
        try:
            return RedisStore(settings.redis_url.get_secret_value())
        except ValueError:
            raise StoreUnavailable("its address is not valid") from None
    try:
        private_folder(settings.data_dir)
        # SQLite gives its log the file's own permissions.
        os.close(os.open(settings.data_dir / _FILE, os.O_CREAT | os.O_EXCL, 0o600))
    except OSError as fault:
        if not (settings.data_dir / _FILE).is_file():
            raise StoreUnavailable(f"{settings.data_dir}: {fault.strerror}") from None
    _make_private(settings.data_dir)
    return SqliteStore(settings.data_dir / _FILE)


def _make_private(folder: Path) -> None:
    """A folder that holds other things too is not ours to close."""
    ours = {path for pattern in _OUR_FILES for path in folder.glob(pattern)}
    for path in (*ours, folder):
        with suppress(OSError):  # It may belong to another user, who has let us in.
            if path in ours or ours == set(folder.iterdir()):
                path.chmod(path.stat().st_mode & 0o700)


async def _bring_up_to_date(store: Store, settings: Settings, purpose: Purpose) -> None:
    try:
        stored, is_importing = await store.read(STAMP, IMPORTING)
        # An export's key is already in use, however short.
        is_new = not stored and purpose != "import"
        secret = secret_for_new_store(settings) if is_new else load_secret(settings)
    except OSError as fault:
        raise StoreUnavailable(f"{settings.key_file}: {fault.strerror}") from None
    if is_importing and purpose != "import":
        raise SettingsError("An import was cut short. Run `awas store import` on its file again.")
    if not stored:
        await store.commit(Change(), once=Record(STAMP, Stamp.of(secret).model_dump_json()))
    stamp = Stamp.model_validate_json(stored or await store.get(STAMP) or "")
    stamp.require(secret, "The store")
    await upgrade_store(store, stamp, secret)
