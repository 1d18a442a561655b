"""Connections to SQLite or PostgreSQL, whose tables are brought up to date on first use."""

import os
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from threading import Lock
from typing import Any, TypeVar

import sqlalchemy as sql
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import exc
from sqlalchemy.orm import Session

from awas_core.files import private_folder
from bot.casework.database import DatabaseDown

_Result = TypeVar("_Result")

_CONNECT_SECONDS = 3
_BUSY_SECONDS = 10
_MIGRATION_LOCK = 0x61776173
_ALEMBIC = Lock()  # It keeps its state in globals.


class Engine:
    def __init__(self, where: str | Path) -> None:
        try:
            is_file = isinstance(where, Path)
            url = (
                sql.URL.create("sqlite", database=str(where))
                if is_file
                else sql.make_url(str(where))
            )
        except (exc.ArgumentError, ValueError):
            raise DatabaseDown("its address is not valid") from None
        self._engine = _sqlite(url) if url.drivername == "sqlite" else _postgresql(url)
        self._is_migrated = False

    def run(self, work: Callable[[Session], _Result]) -> _Result:
        with self._translated():
            self._migrate()
            with Session(self._engine, expire_on_commit=False) as session, session.begin():
                return work(session)

    def vacuum(self) -> None:
        """`secure_delete` zeroes a row, but not the copies left when it moved between pages."""
        outside_a_transaction = self._engine.execution_options(isolation_level="AUTOCOMMIT")
        with self._translated(), closing(outside_a_transaction.connect()) as connection:
            connection.exec_driver_sql("VACUUM")

    def close(self) -> None:
        self._engine.dispose()

    def _migrate(self) -> None:
        if self._is_migrated:
            return
        with self._engine.begin() as connection, _ALEMBIC:
            if connection.dialect.name == "postgresql":  # Other processes start at the same time.
                connection.execute(sql.select(sql.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", "bot.casework:migrations")
            command.upgrade(config, "head")
        self._is_migrated = True

    @contextmanager
    def _translated(self) -> Iterator[None]:
        """A driver's message can quote a row or a host, so only its kind is passed on."""
        try:
            yield
        except (exc.IntegrityError, exc.DataError):
            raise
        except CommandError:
            raise DatabaseDown("a later version of Awas has changed its tables") from None
        except (exc.DBAPIError, exc.TimeoutError, OSError) as fault:
            self._is_migrated = False  # It may come back as another, empty one.
            raise DatabaseDown(_cause(getattr(fault, "orig", fault))) from None


def _cause(fault: BaseException) -> str:
    plain = ("password authentication failed", "does not exist", "permission denied", "refused")
    said = str(fault).lower()
    known = (f"{type(fault).__name__}: {words}" for words in plain if words in said)
    return getattr(fault, "sqlite_errorname", None) or next(known, type(fault).__name__)


def _postgresql(url: sql.URL) -> sql.Engine:
    waits = {"connect_timeout": str(_CONNECT_SECONDS), "tcp_user_timeout": f"{_BUSY_SECONDS}000"}
    return sql.create_engine(
        url.set(drivername="postgresql+psycopg", query=waits | dict(url.query)),
        pool_pre_ping=True,
        pool_timeout=_CONNECT_SECONDS,
        hide_parameters=True,
    )


def _sqlite(url: sql.URL) -> sql.Engine:
    engine = sql.create_engine(url, connect_args={"timeout": _BUSY_SECONDS}, hide_parameters=True)

    @sql.event.listens_for(engine, "do_connect")
    def make_private(*_: object) -> None:
        private_folder((path := Path(url.database or "")).parent)
        with suppress(FileExistsError):  # SQLite gives its journal the file's own permissions.
            os.close(os.open(path, os.O_CREAT | os.O_EXCL, 0o600))

    @sql.event.listens_for(engine, "connect")
    def set_up(connection: Any, _: object) -> None:
        connection.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;")

    @sql.event.listens_for(engine, "begin")
    def take_turns(connection: sql.Connection) -> None:
        """A transaction that began as a reader could not wait for its turn to write."""
        if connection.get_execution_options().get("isolation_level") != "AUTOCOMMIT":
            connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine
