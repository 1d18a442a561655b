"""What a store's export carries besides the store: the desk's tables, and the agency register."""

from collections.abc import AsyncIterator
from functools import partial
from tempfile import TemporaryFile

import click

from awas_core.rulebook.register_files import AgencyList, read_imported
from bot.cli.database import is_in_use, open_database
from bot.inbox.desk_records import CAUGHT_UP
from bot.services.upkeep import keep_register
from bot.settings import Settings, SettingsError
from bot.store import Store
from bot.store.backup import Row

_REGISTER = "register.json"


async def rows(settings: Settings, *, with_desk: bool) -> AsyncIterator[Row]:
    if settings.register_file.exists():
        try:
            yield Row(table=_REGISTER, row=read_imported(settings.register_file).model_dump_json())
        except ValueError as fault:
            click.echo(f"Left out: {fault}", err=True)
    if not (with_desk and is_in_use(settings)):
        return
    from bot.casework import backup, log

    # By way of a file, so that a slow reader of the export does not keep the database locked.
    with TemporaryFile("w+", encoding="utf-8") as spool:
        async with open_database(settings, "--without-desk exports the rest.") as database:
            await database.run(log.note, log.OPERATOR, "backed-up")
            await database.run_at_length(partial(backup.dump, write=partial(print, file=spool)))
        spool.seek(0)
        for line in spool:
            table, row = line.rstrip().split(" ", 1)
            yield Row(table=table, row=row)


async def restore(settings: Settings, store: Store, rows: list[Row]) -> None:
    await store.drop(CAUGHT_UP)  # The export may be from before there was a desk.
    for register in (row for row in rows if row.table == _REGISTER):
        if not settings.register_file.exists():
            try:
                await keep_register(settings, store, AgencyList.model_validate_json(register.row))
            except OSError as fault:
                raise SettingsError(f"Cannot write {fault.filename}: {fault.strerror}.") from None
    if not (tables := [(row.table, row.row) for row in rows if row.table != _REGISTER]):
        return
    if not settings.has_desk:
        click.echo("The desk's data was left out, since AWAS_DATABASE_URL is not set.", err=True)
        return
    from bot.casework import backup

    async with open_database(settings, "Then run this import again.") as database:
        if not await database.run_at_length(partial(backup.load, rows=tables)):
            click.echo("The desk's database is in use already, and was left as it is.", err=True)
