"""The desk's SQL database, as the event loop sees it. Nothing connects until it is first used."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from time import monotonic
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TypeVar

from bot.settings import Settings

if TYPE_CHECKING:
    from sqlalchemy.orm import Session

    from bot.casework.engine import Engine

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")

_AT_ONCE = 4
_SECONDS = 20
_REST_AFTER_FAULT = 1


class DatabaseDown(Exception):
    """It cannot be used just now. The text names the cause, and holds no address or data."""


class Database:
    def __init__(self, settings: Settings) -> None:
        self._url = settings.database_url.get_secret_value() if settings.database_url else None
        self._file = settings.data_dir / "desk.db"
        self._engine: Engine | None = None
        self._turns = asyncio.Semaphore(_AT_ONCE)
        self._fault, self._rests_until = "", 0.0

    @property
    def exists(self) -> bool:
        """The embedded one is made when there is first something to put in it."""
        return bool(self._url) or self._file.exists()

    async def load(self) -> "Engine":
        """Imports SQLAlchemy beside the event loop, which cannot spare that half second."""
        if not self._engine:
            engine = await asyncio.to_thread(self._new_engine)
            self._engine = self._engine or engine
        return self._engine

    async def run(
        self,
        work: Callable[Concatenate["Session", _Arguments], _Result],
        *args: _Arguments.args,
        **kwargs: _Arguments.kwargs,
    ) -> _Result:
        """In one transaction. Raises `DatabaseDown`."""
        engine = await self.load()
        return await self._in_a_thread(lambda: engine.run(lambda s: work(s, *args, **kwargs)))

    async def run_at_length(self, work: Callable[["Session"], _Result]) -> _Result:
        """For a backup, which may take any time."""
        engine = await self.load()
        return await self._in_a_thread(lambda: engine.run(work), None)

    async def wipe(self) -> None:
        """Takes what has been deleted off the disk."""
        await self._in_a_thread((await self.load()).vacuum, None)

    async def aclose(self) -> None:
        if self._engine:
            self._engine.close()

    def _new_engine(self) -> "Engine":
        from bot.casework.engine import Engine

        return Engine(self._url or self._file)

    async def _in_a_thread(
        self, work: Callable[[], _Result], seconds: float | None = _SECONDS
    ) -> _Result:
        if monotonic() < self._rests_until:
            raise DatabaseDown(self._fault)
        try:
            async with asyncio.timeout(seconds), self._turns:
                return await asyncio.wrap_future(_started(work))
        except (DatabaseDown, TimeoutError) as fault:
            self._fault = str(fault) or "it does not answer"
            self._rests_until = monotonic() + _REST_AFTER_FAULT
            raise DatabaseDown(self._fault) from None


def _started(work: Callable[[], _Result]) -> Future[_Result]:
    """In a thread of its own: a database that hangs must hold up no pool, and no exit."""
    outcome: Future[_Result] = Future()
    outcome.set_running_or_notify_cancel()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as fault:
            outcome.set_exception(fault)

    Thread(target=run, daemon=True).start()
    return outcome
