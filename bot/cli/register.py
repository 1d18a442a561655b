"""`awas register`: keeps the list of licensed agencies up to date."""

import asyncio
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from datetime import date, datetime
from pathlib import Path

import click

from awas_core import clock
from awas_core.rulebook.register import VOUCHES_FOR_DAYS, is_outdated
from awas_core.rulebook.register_files import AgencyList
from awas_core.rulebook.register_import import Preview, preview_import
from awas_core.rulebook.register_sheets import MOST_MEGABYTES, ListRefused
from bot.services.upkeep import keep_register
from bot.settings import Settings
from bot.store import open_store

_NAMES_SHOWN = 10


class NotImported(click.ClickException):
    exit_code = 2

    def format_message(self) -> str:
        return f"{self.message}\nNothing was imported; the old list stays in use."


@click.group("register")
def command() -> None:
    """Keep the list of licensed placement agencies (P3MI) up to date."""


@command.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--date",
    "copied",
    type=click.DateTime(["%Y-%m-%d"]),
    metavar="YYYY-MM-DD",
    help="The day the list was copied from the ministry's site.  [default: the file's date]",
)
@click.option("--dry-run", is_flag=True, help="Only show what would change.")
@click.option("--yes", is_flag=True, help="Confirm a list that has shrunk, or is an older one.")
def import_list(file: Path, copied: datetime | None, dry_run: bool, yes: bool) -> None:
    """Replace the list with FILE, a CSV or XLSX with a name column and a status column."""
    settings = Settings()
    target = settings.register_file
    try:
        day = copied.date() if copied else date.fromtimestamp(file.stat().st_mtime)
        with file.open("rb") as stream:
            preview = preview_import(stream.read(MOST_MEGABYTES * 1_000_000 + 1), day, target)
        click.echo("\n".join(_changes(preview)))
        if dry_run:
            return
        if preview.needs_confirmation and not yes:
            _confirm(preview)
        asyncio.run(_keep(settings, preview.agencies))
    except ListRefused as fault:
        hint = " Give that day with --date." if fault.cause == "wrong_date" else ""
        raise NotImported(f"{file}: {fault}{hint}") from None
    except OSError as fault:
        raise NotImported(str(fault)) from None
    agencies = preview.agencies
    click.echo(
        f"Imported {len(agencies.names)} agencies ({len(agencies.suspended)} suspended), "
        f"dated {day}{'' if copied else ' after the file'}.\n"
        "A running Awas takes it up within seconds."
    )
    if is_outdated(day, clock.today()):
        click.echo(f"It is over {VOUCHES_FOR_DAYS} days old, so it vouches for nobody.", err=True)


async def _keep(settings: Settings, agencies: AgencyList) -> None:
    async with open_store(settings) if settings.redis_url else nullcontext() as store:
        await keep_register(settings, store, agencies)


def _changes(preview: Preview) -> Iterator[str]:
    yield f"Compared with the list in use, of {preview.replaces}:"
    for label, names in {
        "Added": preview.added,
        "Removed": preview.removed,
        "Newly suspended": preview.newly_suspended,
        "No longer suspended": preview.reinstated,
    }.items():
        yield f"{label}: {len(names)}"
        yield from (f"  {name}" for name in names[:_NAMES_SHOWN])
        if names[_NAMES_SHOWN:]:
            yield f"  and {len(names) - _NAMES_SHOWN} more"


def _confirm(preview: Preview) -> None:
    doubts = []
    if preview.has_shrunk:
        doubts.append(
            f"The list has shrunk: {len(preview.removed)} of the {preview.size_before} agencies "
            "in use are missing, and families would be told that they were not found. "
            "Check that you copied every page."
        )
    if preview.is_older:
        doubts.append(f"The list is of {preview.agencies.date}, older than the one in use.")
    doubt = " ".join(doubts)
    if not (sys.stdin.isatty() and click.confirm(f"{doubt} Import it all the same?")):
        raise NotImported(f"{doubt} If it is right, confirm it with --yes.")
