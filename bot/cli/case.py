"""`awas case`: any stored case, with or without the desk."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import click

from awas_core.case import Case
from awas_core.result import result
from bot.casework import cases as finding
from bot.cli.database import note_in_the_log
from bot.cli.output import file_argument, printable, private_output
from bot.settings import Settings, SettingsError
from bot.store import open_store
from bot.store.cases import CODE, Cases

_LONGEST_SHOWN = 100


@click.group()
def command() -> None:
    """Find, export or delete any stored case."""


@command.command()
@click.argument("words", nargs=-1)
def find(words: tuple[str, ...]) -> None:
    """List the cases that have all of WORDS, or the one with that code or link; or else all."""

    async def search() -> list[tuple[str, Case]]:
        async with _opened("read-search") as cases:
            return await finding.find(cases, " ".join(words))

    for case_id, case in (found := asyncio.run(search())):
        text = printable(case.redacted_text, _LONGEST_SHOWN)
        click.echo(f"{case_id}  {case.checked_at:%Y-%m-%d}  {case.verdict or '-':12}  {text}")
    click.echo(f"Cases found: {len(found)}. Names and numbers are not stored.", err=True)


@command.command()
@click.argument("code")
@file_argument
@click.option("--test-case", is_flag=True, help="Write it as one line for `awas eval`.")
def export(code: str, file: Path, test_case: bool) -> None:
    """Write the case with this CODE, or link, as JSON to FILE or to standard output."""
    case_id = _id_in(code)

    async def read() -> Case:
        async with _opened("exported", case_id) as cases:
            if not (case := await cases.get(case_id)):
                raise _not_found(case_id)
            return case

    case = asyncio.run(read())
    if test_case:
        text = finding.as_test_case(case.redacted_text, case.verdict, case)
    else:
        text = result(case, Settings().rulebook(), "id", case_id).model_dump_json(indent=2) + "\n"
    with private_output(file) as output:
        output.write(text)


@command.command()
@click.argument("code")
def delete(code: str) -> None:
    """Erase the case with this CODE, or link, with its page, reports and evidence."""
    case_id = _id_in(code)

    async def erase() -> None:
        async with _opened("took-down", case_id) as cases:
            if not await cases.erase(case_id):
                raise _not_found(case_id)

    asyncio.run(erase())
    click.echo(f"Deleted {case_id}.")


@asynccontextmanager
async def _opened(action: str, subject: str = "") -> AsyncIterator[Cases]:
    settings = Settings()
    async with open_store(settings, "read") as store:
        yield Cases(store, settings.case_seconds)
    await note_in_the_log(settings, action, subject)


def _id_in(given: str) -> str:
    if not (code := CODE.search(given)):
        raise SettingsError("That is no case's code, which has 20 letters. Try `awas case find`.")
    return code[0].upper()


def _not_found(case_id: str) -> SettingsError:
    return SettingsError(f"There is no case {case_id}. It may have been erased or have expired.")
