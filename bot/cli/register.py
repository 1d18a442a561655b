"""`awas register`: keeps the list of licensed agencies up to date."""

from datetime import date, datetime
from pathlib import Path

import click
from charset_normalizer import from_bytes

from awas_core.errors import RulebookError
from awas_core.rulebook.register_files import AgencyList, parse_csv, save_imported, shipped_list
from bot.settings import Settings

_MOST_MEGABYTES = 5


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
    help="The day the list was copied from the ministry's site.  [default: today]",
)
def import_list(file: Path, copied: datetime | None) -> None:
    """Replace the list with FILE, a CSV with a name column and a status column."""
    target = Settings().register_file
    shipped = shipped_list()
    day = copied.date() if copied else date.today()
    if not shipped.date <= day <= date.today():
        raise NotImported(f"--date must lie between {shipped.date}, the shipped list's, and today.")
    try:
        agencies = parse_csv(_text_of(file), day, file)
        save_imported(agencies, target)
    except (OSError, RulebookError) as fault:
        raise NotImported(str(fault)) from None
    click.echo(
        f"Imported {_size(agencies)} agencies ({len(agencies.suspended)} suspended), dated {day}.\n"
        "Restart `awas serve` and any `awas worker` to use the list."
    )
    if _size(agencies) < _size(shipped) / 2:
        click.echo(
            f"Warning: the shipped list has {_size(shipped)}. Families will be told that every "
            f"agency left out was not found. To undo this, delete {target}.",
            err=True,
        )


def _text_of(file: Path) -> str:
    if file.stat().st_size > _MOST_MEGABYTES * 1_000_000:
        raise RulebookError(f"{file}: larger than the limit of {_MOST_MEGABYTES} MB")
    decoded = from_bytes(file.read_bytes(), cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if decoded is None:
        raise RulebookError(f"{file}: not a text file. Save the sheet as CSV.")
    return str(decoded)


def _size(agencies: AgencyList) -> int:
    return len(agencies.active) + len(agencies.suspended)
