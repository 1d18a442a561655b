"""`awas chat`: the conversation that a family would have, in a terminal."""

import asyncio
import os
import re
import select
import sys
from collections.abc import AsyncIterator
from pathlib import Path

import click

from bot.channels.base import Address, Incoming
from bot.channels.terminal import ADMIN, Terminal
from bot.cli.local_bot import open_local_bot
from bot.settings import Settings

_PASTE_SECONDS = 0.05
_LINE = re.compile(
    r"""(?:(?P<sender>[a-z]):\s+)? (?P<replies>>\s*)? (?P<forwarded>fwd:\s*)?
        (?:file:\s*(?:"(?P<quoted>[^"]+)"|(?P<file>\S+))\s*)? (?P<text>.*)""",
    re.VERBOSE | re.DOTALL,
)


@click.command("chat")
@click.option("--group", is_flag=True, help="Be a family group, where Awas speaks only when due.")
def command(group: bool) -> None:
    """Talk to the bot in this terminal. Nothing is kept afterwards.

    Each line is a message; end a line with a backslash to go on in the next. Ctrl-D ends the chat.

    \b
    A line may start with these, in this order:
      b:          another member writes (any letter; a is the admin)
      >           it replies to the bot's latest message
      fwd:        it is forwarded
      file: PATH  it carries a picture or a document
    In a group, @awas mentions the bot.
    """
    asyncio.run(_chat(Settings(), Address("terminal", is_group=group)))


async def _chat(settings: Settings, address: Address) -> None:
    async with open_local_bot(settings, with_evidence=True) as bot:
        if sys.stdin.isatty():
            click.echo("Type or paste a message. Ctrl-D ends; --help has more.", err=True)
        async for line in _messages():
            await bot.hear(_event(bot.terminal, address, line))
            answers = bot.terminal.unread(address)
            for answer in answers:
                click.echo(f"{answer}\n")
            if not answers:
                click.secho("(silence)\n", dim=True, err=True)


def _event(terminal: Terminal, address: Address, line: str) -> Incoming:
    found = _LINE.fullmatch(line)
    assert found
    file = found["quoted"] or found["file"]
    return terminal.typed(
        address,
        found["text"],
        sender=found["sender"] if address.is_group and found["sender"] else ADMIN,
        replies=bool(found["replies"]),
        forwarded=bool(found["forwarded"]),
        file=Path(file).expanduser() if file else None,
    )


async def _messages() -> AsyncIterator[str]:
    message = ""
    while line := await (_typed() if sys.stdin.isatty() else asyncio.to_thread(_piped)):
        message += line.rstrip("\r\n")
        if message.endswith("\\"):
            message = message[:-1] + "\n"
            continue
        if message.strip():
            yield message.strip()
        message = ""
    if message.strip():
        yield message.strip()


def _piped() -> str:
    return sys.stdin.buffer.readline().decode("utf-8-sig", errors="replace")


async def _typed() -> str:
    """Lines that come at once were pasted, and make one message."""
    click.echo("you: ", nl=False, err=True)
    loop, keyboard, is_ready = asyncio.get_running_loop(), sys.stdin.fileno(), asyncio.Event()
    loop.add_reader(keyboard, is_ready.set)
    try:
        await is_ready.wait()
    finally:
        loop.remove_reader(keyboard)
    typed = b""
    while select.select([keyboard], [], [], _PASTE_SECONDS)[0] and (
        more := os.read(keyboard, 4096)
    ):
        typed += more
    return typed.decode(errors="replace")
