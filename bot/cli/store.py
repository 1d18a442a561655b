import asyncio
from typing import TextIO

import click

from bot.settings import Settings, SettingsError
from bot.store import backup, load_secret, open_store


@click.group()
def command() -> None:
    """Back up the store, restore it, or move it to Redis."""


@command.command("export")
@click.argument("file", type=click.File("w", encoding="utf-8", lazy=True), default="-")
def export(file: TextIO) -> None:
    """Write the whole store to FILE, or to standard output. The bot may keep running."""
    settings = Settings()

    async def write() -> None:
        async with open_store(settings, must_exist=True) as store:
            async for line in backup.dump(store, load_secret(settings)):
                print(line, file=file)

    asyncio.run(write())
    click.echo("Exported. Keep the secret key too: the export is of no use without it.", err=True)


@command.command("import")
@click.argument("file", type=click.File(encoding="utf-8-sig"))
def import_(file: TextIO) -> None:
    """Add an export to the store. It needs the secret key that the export was made with."""
    settings = Settings()
    if not (settings.secret_key or settings.redis_url or settings.key_file.exists()):
        raise SettingsError(
            f"Set AWAS_SECRET_KEY to the old key, or put it in {settings.key_file}."
        )
    secret = load_secret(settings)
    try:
        entries = list(backup.read(file, secret))
    except UnicodeDecodeError:
        raise SettingsError("The export is not UTF-8 text.") from None

    async def write() -> None:
        async with open_store(settings) as store:
            await backup.load(store, secret, entries)

    asyncio.run(write())
    click.echo(f"Imported {len(entries):,} entries.")
