"""One interface, two backends: SQLite when embedded, Redis when processes share the work."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager

from pydantic import BaseModel

from bot.settings import Settings, SettingsError
from bot.store.base import Change, Lease, Record, SealedJob, Store, StoreUnavailable
from bot.store.redis import RedisStore
from bot.store.secret import Secret, load_secret
from bot.store.sqlite import SqliteStore

__all__ = [
    "Change",
    "Lease",
    "Record",
    "SealedJob",
    "Secret",
    "Stamp",
    "Store",
    "StoreUnavailable",
    "load_secret",
    "open_store",
]

FORMAT = 1
_FILE = "awas.db"


class Stamp(BaseModel):
    """What a store, or an export of it, says about itself."""

    format: int
    key_fingerprint: str = ""

    @classmethod
    def of(cls, secret: Secret) -> "Stamp":
        return cls(format=FORMAT, key_fingerprint=secret.fingerprint)

    def require(self, secret: Secret, what: str) -> None:
        if self.format != FORMAT:
            raise SettingsError(
                f"{what} has format {self.format}; this version of Awas reads only {FORMAT}."
            )
        if self.key_fingerprint != secret.fingerprint:
            raise SettingsError(
                f"{what} was written with another secret key, and a new key would orphan every"
                " chat. Set AWAS_SECRET_KEY to the old key (when embedded: data/secret.key)."
            )


@asynccontextmanager
async def open_store(settings: Settings, *, must_exist: bool = False) -> AsyncIterator[Store]:
    """For start-up and for commands: a store that fails is reported in one line."""
    if must_exist and not (settings.redis_url or (settings.data_dir / _FILE).exists()):
        raise SettingsError(f"There is no store in {settings.data_dir}. Check AWAS_DATA_DIR.")
    try:
        store, secret = _connect(settings)
        async with aclosing(store):
            stamp = Stamp.of(secret).model_dump_json()
            await store.commit(Change(), once=Record("stamp", stamp))
            Stamp.model_validate_json(await store.get("stamp") or stamp).require(
                secret, "The store"
            )
            yield store
    except StoreUnavailable as fault:
        setting = "AWAS_REDIS_URL" if settings.redis_url else "AWAS_DATA_DIR"
        raise SettingsError(f"The store cannot be used ({fault}). Check {setting}.") from None


def _connect(settings: Settings) -> tuple[Store, Secret]:
    if settings.redis_url:
        secret = load_secret(settings)
        try:
            return RedisStore(settings.redis_url.get_secret_value()), secret
        except ValueError:
            raise StoreUnavailable("its address is not valid") from None
    try:
        settings.data_dir.mkdir(0o700, parents=True, exist_ok=True)
        secret = load_secret(settings)
    except OSError as fault:
        raise StoreUnavailable(f"{settings.data_dir}: {fault.strerror}") from None
    return SqliteStore(settings.data_dir / _FILE), secret
