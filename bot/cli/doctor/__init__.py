"""`awas doctor`."""

import asyncio
import sys
import textwrap
from typing import get_args

import click

from awas_core import clock
from bot.channels import switched_on
from bot.channels.base import ChannelName
from bot.cli.doctor.answers import await_answer
from bot.cli.doctor.examination import examine
from bot.cli.doctor.note import Note
from bot.inbox.deliveries import latest_answer
from bot.settings import Settings
from bot.store import open_store

_COLOURS = {"ok": "green", "warning": "yellow", "fault": "red"}
_FIRST_MESSAGE = "Loker CS Kamboja, gaji 15 jt, visa turis OK"


@click.command()
@click.option(
    "--wait",
    type=click.FloatRange(min=0, min_open=True),
    is_flag=False,
    flag_value=300,
    metavar="[SECONDS]",
    help="Then wait for your message (300 s unless given), and confirm the reply's delivery.",
)
@click.option(
    "--channel",
    type=click.Choice([name for name in get_args(ChannelName) if name != "terminal"]),
    help="Wait on this channel only, instead of on each that is set up.",
)
def command(wait: float | None, channel: ChannelName | None) -> None:
    """Check the settings, store, rulebook and channels, and name the next thing to do.

    Exits with 1 on a fault, and with 0 if there are only warnings.
    """
    notes = asyncio.run(_report(wait, channel))
    faults = [note for note in notes if note.level == "fault"]
    warnings = sum(note.level == "warning" for note in notes)
    click.echo(f"\nFaults: {len(faults)}. Warnings: {warnings}.")
    if step := faults[0].fix if faults else asyncio.run(_next_step()):
        click.echo(f"Next: {step}")
    sys.exit(1 if faults else 0)


async def _report(wait: float | None, only: ChannelName | None) -> list[Note]:
    notes = [_shown(note) async for note in examine(clock.today())]
    if not wait or any(note.level == "fault" for note in notes):
        return notes
    settings = Settings()
    if not (names := [name for name in switched_on(settings) if only in (None, name)]):
        raise click.UsageError(f"Cannot wait: {only or 'a chat channel'} is not set up.")
    async with open_store(settings) as store:
        where = " and ".join(map(str.title, names))
        click.echo(f"\nSend the bot this through {where}, and I will wait:\n  {_FIRST_MESSAGE}\n")
        waits = asyncio.as_completed([await_answer(store, name, wait) for name in names])
        return notes + [_shown(await ended) for ended in waits]


async def _next_step() -> str | None:
    settings = Settings()
    if not (names := switched_on(settings)):
        return "Follow docs/setup.md or docs/whatsapp.md."
    async with open_store(settings) as store:
        for name in names:
            answer = await latest_answer(store, name)
            if not answer or answer.delivery.state != "delivered":
                choice = f" --channel {name}" if len(names) > 1 else ""
                return f"With Awas running, run `awas doctor --wait{choice}` and write to the bot."
    return None


def _shown(note: Note) -> Note:
    click.echo(click.style(f"{note.level:9}", fg=_COLOURS[note.level]) + note.finding)
    if note.fix:
        click.echo(textwrap.indent(note.fix, " " * 9))
    return note
