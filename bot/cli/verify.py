"""`awas verify`: are a case's quoted sentences still on their pages?"""

import asyncio
import json
from collections import Counter
from collections.abc import Sequence
from typing import BinaryIO

import click
from pydantic import ValidationError

from awas_core.case import Case
from awas_core.evidence.audit import Audit, audit_lines

NOTHING_CHECKED = 3


@click.command("verify")
@click.argument("file", metavar="CASE.json", type=click.File("rb"))
def command(file: BinaryIO) -> None:
    """Fetch each page that a case quotes, and say whether the sentence is still there.

    CASE.json is what `awas check --json` prints, or a download from the evidence page.
    Exits 1 if a page has changed, and 3 if no page could be checked.
    """
    lines = _read_case(file).evidence.verified
    if not lines:
        click.echo("This case quotes no web page. `awas sources check` checks the rules' pages.")
        return
    audits = asyncio.run(audit_lines(lines))
    for line, audit in zip(lines, audits, strict=True):
        reason = [] if audit.status == "present" else [audit.detail]
        show(audit, line.url, f'"{line.sentence}"', *reason)
    counts = tally(audits)
    if counts["changed"] or not counts["present"]:
        raise SystemExit(1 if counts["changed"] else NOTHING_CHECKED)


def show(audit: Audit, *details: str) -> None:
    """Control characters are left out, as a page or a file could drive the terminal with them."""
    printable = ("".join(filter(str.isprintable, detail)) for detail in details)
    click.echo(f"{audit.status:<15}" + f"\n{'':<15}".join(printable))


def tally(audits: Sequence[Audit]) -> Counter[str]:
    counts = Counter[str](audit.status for audit in audits)
    click.echo("\n" + ", ".join(f"{count} {status}" for status, count in counts.items()))
    return counts


def _read_case(file: BinaryIO) -> Case:
    try:
        return Case.model_validate(json.load(file))
    except ValidationError as error:
        fault = error.errors()[0]
        if fault["loc"] == ("format",):
            cause = f"its format is {fault['input']!r}, which this version of Awas cannot read"
        else:
            cause = f"not a case ({'.'.join(map(str, fault['loc'])) or 'the file'}: {fault['msg']})"
    except (ValueError, RecursionError) as error:
        cause = f"not JSON ({error})"
    raise click.UsageError(f"CASE.json cannot be used: {cause}")
