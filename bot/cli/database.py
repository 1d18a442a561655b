"""The desk's database for the length of one command."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager

import click

from bot.casework.database import Database, DatabaseDown
from bot.settings import Settings, SettingsError


@asynccontextmanager
async def open_database(settings: Settings, otherwise: str = "") -> AsyncIterator[Database]:
    """One that fails is reported in one line, which `otherwise` ends."""
    if not settings.has_desk:
        raise SettingsError("The desk is off: with AWAS_REDIS_URL, set AWAS_DATABASE_URL too.")
    try:
        async with aclosing(Database(settings)) as database:
            yield database
    except DatabaseDown as fault:
        setting = "AWAS_DATABASE_URL" if settings.database_url else "AWAS_DATA_DIR"
        problem = f"The desk's database cannot be used ({fault}). Check {setting}. {otherwise}"
        raise SettingsError(problem.strip()) from None


def is_in_use(settings: Settings) -> bool:
    return settings.has_desk and Database(settings).exists


async def note_in_the_log(settings: Settings, action: str, subject: str = "") -> None:
    """The operator's commands must work with the desk off or down."""
    if not is_in_use(settings):
        return
    from bot.casework import log

    try:
        async with open_database(settings, "This is not in the desk's log.") as database:
            await database.run(log.note, log.OPERATOR, action, subject)
    except SettingsError as fault:
        click.echo(fault.message, err=True)
