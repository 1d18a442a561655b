"""`awas doctor`."""

import asyncio
import sys
import textwrap
from collections import Counter
from datetime import date

import click

from bot.cli.doctor.examination import examine

_COLOURS = {"ok": "green", "warning": "yellow", "fault": "red"}


@click.command()
def command() -> None:
    """Check the settings, credentials, webhook and rulebook, and say how to fix each fault.

    Exits with 1 on a fault, and with 0 if there are only warnings.
    """
    levels = asyncio.run(_report())
    click.echo(f"\nFaults: {levels['fault']}. Warnings: {levels['warning']}.")
    sys.exit(1 if levels["fault"] else 0)


async def _report() -> Counter[str]:
    levels: Counter[str] = Counter()
    async for level, finding, fix in examine(date.today()):
        levels[level] += 1
        click.echo(click.style(f"{level:9}", fg=_COLOURS[level]) + finding)
        if fix:
            click.echo(textwrap.indent(fix, " " * 9))
    return levels
