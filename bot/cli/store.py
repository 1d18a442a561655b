import asyncio
from functools import partial
from pathlib import Path
from typing import TextIO

import click

from bot.cli import desk_backup
from bot.cli.output import file_argument, private_output
from bot.settings import Settings, SettingsError
from bot.store import backup, load_secret, open_store, set_aside


@click.group()
def command() -> None:
    """Back up the store, restore it, or move it to Redis."""


@command.command("export")
@file_argument
@click.option("--without-desk", is_flag=True, help="Leave out the desk's database.")
def export(file: Path, without_desk: bool) -> None:
    """Write the store and the desk's data to FILE, or standard output. The bot may keep running."""
    settings = Settings()

    async def write() -> None:
        async with open_store(settings, "read") as store:
            with private_output(file) as output:
                rows = desk_backup.rows(settings, with_desk=not without_desk)
                async for line in backup.dump(store, load_secret(settings), rows):
                    print(line, file=output)

    asyncio.run(write())
    click.echo(
        "Exported. Keep it private: anyone who has it can read the redacted cases and their codes."
        " Keep the secret key too, since an import needs it.",
        err=True,
    )


@command.command("import")
@click.argument("file", type=click.File(encoding="utf-8-sig"))
def import_(file: TextIO) -> None:
    """Load an export into an empty store. It needs the key that the export was made with."""
    settings = Settings()
    try:
        entries = backup.read(file, load_secret(settings))
    except UnicodeDecodeError:
        raise SettingsError("The export is not UTF-8 text.") from None

    async def write() -> None:
        async with open_store(settings, "import") as store:
            await backup.load(store, entries, partial(desk_backup.restore, settings, store))

    asyncio.run(write())
    click.echo(f"Imported {len(entries):,} entries.")


@command.command("retry")
def retry() -> None:
    """Put the jobs that could not be decoded back into the inbox, as after an upgrade."""

    async def requeue() -> int:
        async with open_store(Settings(), "read") as store:
            return await set_aside.requeue(store)

    click.echo(f"Jobs put back: {asyncio.run(requeue())}.")
