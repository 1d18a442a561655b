"""One interface, two backends: SQLite when embedded, Redis when processes share the work."""

from bot.store.base import Change, Lease, Record, SealedJob, Store, StoreUnavailable
from bot.store.opening import open_store
from bot.store.secret import Secret, load_secret

__all__ = [
    "Change",
    "Lease",
    "Record",
    "SealedJob",
    "Secret",
    "Store",
    "StoreUnavailable",
    "load_secret",
    "open_store",
]
