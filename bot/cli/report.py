"""`awas report`: the numbers for a funder."""

import asyncio
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import islice

import click

from bot.casework.numbers import Figures, Numbers, add_up, as_csv
from bot.settings import Settings
from bot.store import open_store

_TOP = 10
_HEADINGS = ("Month", "Channel", "STOP", "VERIFY", "NO FLAGS", "Help", "Handovers", "First answer")
_ROW = "{:8} {:9} {:>7} {:>7} {:>9} {:>6} {:>10} {:>13}"


@click.command()
@click.option(
    "--since",
    type=click.DateTime(["%Y-%m-%d", "%Y-%m"]),
    metavar="DATE",
    help="Count from this day (YYYY-MM-DD, in WIB) on.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@click.option("--csv", "for_a_sheet", is_flag=True, help="Print one row for each figure.")
def command(since: datetime | None, as_json: bool, for_a_sheet: bool) -> None:
    """Count verdicts, help requests and handovers, by month and channel."""
    if as_json and for_a_sheet:
        raise click.UsageError("Choose --json or --csv, not both.")
    numbers = add_up(asyncio.run(_counts()), since.date() if since else None)
    if as_json:
        click.echo(numbers.model_dump_json(indent=2))
    elif for_a_sheet:
        click.echo(as_csv(numbers).encode(), nl=False)
    else:
        click.echo("\n".join(_lines(numbers)))


async def _counts() -> dict[str, int]:
    async with open_store(Settings(), "read") as store:
        return await store.counts()


def _lines(numbers: Numbers) -> Iterator[str]:
    yield _ROW.format(*_HEADINGS)
    for name, month in numbers.months.items():
        yield from (_row(name, channel, figures) for channel, figures in month.channels.items())
    yield _row("All", "", numbers)
    yield "\nFirst answer is the median time from consent to a caseworker's first message."
    for title, counted in {
        "Top rules": numbers.rules,
        "Top countries in offers": numbers.countries,
        "Top countries in help requests": numbers.help_countries,
    }.items():
        if counted:
            yield f"\n{title}"
        yield from (f"{count:7}  {name}" for name, count in islice(counted.items(), _TOP))


def _row(month: str, channel: str, figures: Figures) -> str:
    median = figures.first_answer.median_seconds
    wait = "-" if median is None else str(timedelta(seconds=round(median)))
    counts = (*figures.verdicts.values(), figures.help_requests, figures.handovers)
    return _ROW.format(month, channel, *counts, wait)
