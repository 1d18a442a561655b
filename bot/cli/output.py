"""Where a command writes what families have sent."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from textwrap import shorten
from typing import IO

import click

from awas_core.files import replacing
from bot.settings import SettingsError

file_argument = click.argument(
    "file", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path), default="-"
)


def printable(text: str, most: int) -> str:
    """An ad must not be able to steer the operator's terminal."""
    return shorten("".join(c if c.isprintable() else " " for c in text), most)


@contextmanager
def private_output(file: Path) -> Iterator[IO[str]]:
    """FILE, replaced whole or not at all, or standard output. Only its owner can read it."""
    try:
        with _standard_output() if str(file) == "-" else replacing(file) as output:
            yield output
    except OSError as fault:
        raise SettingsError(f"Cannot write {file}: {fault.strerror}.") from None


@contextmanager
def _standard_output() -> Iterator[IO[str]]:
    output = click.open_file("-", "w", encoding="utf-8")
    with suppress(OSError):
        if stat.S_ISREG(os.fstat(output.fileno()).st_mode):  # The shell made it, with `>`.
            os.fchmod(output.fileno(), 0o600)
    yield output
    output.flush()
