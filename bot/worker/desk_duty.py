"""The worker's way to the desk, which loads SQLAlchemy only once there is a database to use."""

import asyncio
import logging
from itertools import count

from bot.casework.database import DatabaseDown
from bot.channels.base import RetryLater
from bot.inbox.desk_tasks import EraseThreads, Notify
from bot.inbox.jobs import AtDesk
from bot.inbox.wakeups import WakeUps
from bot.services import Services
from bot.store import Change, StoreUnavailable
from bot.worker.notifying import notify

log = logging.getLogger(__name__)

_ROUND_SECONDS = 2
_ROUNDS_PER_LONG_ONE = 15


async def perform(services: Services, job: AtDesk) -> Change:
    if isinstance(job.task, Notify):
        await notify(services, job.task)
        return Change()
    if not (database := services.database):
        raise RetryLater  # Another process has the setting, or the operator will put it back.
    if isinstance(job.task, EraseThreads) and not database.exists:
        return Change()
    try:
        await database.load()
        from bot.worker.desk import write

        return await write(services, database, job)
    except DatabaseDown:
        raise RetryLater from None


async def make_rounds(services: Services, wake_ups: WakeUps) -> None:
    if not (database := services.database):
        return
    while not database.exists:  # noqa: ASYNC110
        await asyncio.sleep(_ROUND_SECONDS / 4)
    was_down = False
    for beat in count():
        try:
            await database.load()
            from bot.worker.rounds import Rounds

            rounds = Rounds(services, wake_ups, database)
            await rounds.short()
            if was_down or beat % _ROUNDS_PER_LONG_ONE == 0:
                await rounds.long()
            was_down = False
        except DatabaseDown as fault:
            if not was_down:
                log.warning("The desk's database is down (%s). Its work waits in the inbox", fault)
            was_down = True
        except StoreUnavailable:
            pass  # The sweep says so.
        except Exception:
            log.exception("The desk's round failed")
        await asyncio.sleep(_ROUND_SECONDS)
