"""`awas check`: one message, picture or PDF, or a file with a message on each line."""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import BinaryIO

import click
from tqdm import tqdm

from awas_core import media
from awas_core.blocks import plain
from awas_core.case import Case
from awas_core.errors import UnusableInput
from awas_core.message import reply, why
from awas_core.pipeline import check
from awas_core.result import Result, result
from awas_core.rulebook import Rulebook
from awas_core.trace import Trace, trace
from awas_core.uploads import check_file
from awas_core.words import LANGUAGES, Language
from bot.cli.tracing import trace_text
from bot.settings import Settings

Finish = Callable[[Case], Awaitable[Case]]


class Unusable(click.ClickException):
    exit_code = 2


class _TracedResult(Result):
    trace: Trace


@click.command("check")
@click.argument("file", type=click.File("rb"), default="-")
@click.option("--json", "as_json", is_flag=True, help="Print the whole result as JSON.")
@click.option("--jsonl", is_flag=True, help='FILE has an object with "id" and "text" on each line.')
@click.option("--why", "explain", is_flag=True, help="Print the evidence, as /why does.")
@click.option(
    "--trace",
    "traced",
    is_flag=True,
    help="Show the concepts found, the patterns that matched and the classifier's answer.",
)
@click.option(
    "--lang",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    default="id",
    show_default=True,
    help="The language of the reply.",
)
def command(
    file: BinaryIO, as_json: bool, jsonl: bool, explain: bool, traced: bool, lang: Language
) -> None:
    """Check a job offer and print the reply.

    FILE is UTF-8 text, a JPEG, PNG, WebP or HEIC picture, a PDF or a docx. Without it, or with -,
    the offer is read from standard input. Exits 0 whatever the verdict, and 2 on unusable input.
    """
    if explain and (as_json or jsonl):
        raise click.UsageError("--why prints text; the JSON already holds the evidence.")
    settings = Settings()
    book = settings.rulebook()
    if file.isatty():
        click.echo("Paste the offer, then press Ctrl-D on a new line.", err=True)
    if jsonl:
        asyncio.run(_check_lines(file, settings, book, lang, traced))
        return
    try:
        case = _case_from(file.read(media.MAX_BYTES + 1), book)
    except (Unusable, UnusableInput) as fault:
        raise Unusable(f"{getattr(file, 'name', '<stdin>')}: {fault}") from None
    case = asyncio.run(_with_evidence(case, settings, book))
    if as_json:
        _print(_result(case, book, lang, traced).model_dump_json(indent=2))
        return
    if traced:
        _print(trace_text(trace(case.redacted_text, book), case) + "\n")
    _print(plain(why(case, book, lang) if explain else reply(case, book, lang, footer=())))


def _result(
    case: Case, book: Rulebook, lang: Language, traced: bool, key: str | int | None = None
) -> Result:
    found = result(case, book, lang, key)
    return _TracedResult(**dict(found), trace=trace(case.redacted_text, book)) if traced else found


def _case_from(data: bytes, book: Rulebook) -> Case:
    if not media.is_media(data):
        if len(data) > media.MAX_BYTES:
            raise UnusableInput("too_long")
        return check(_decoded(data), book)
    text, step = reading = media.read_media(data)
    # A photo with no writing is usable, and is told so.
    if not text and step.cause != "no_text":
        raise Unusable(f"could not read this: {book.words('en')(f'cause-{step.cause}')}")
    return check_file(reading, book)


def _decoded(data: bytes) -> str:
    try:
        if b"\0" not in data:
            return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        pass
    raise Unusable(
        "not UTF-8 text, a picture (JPEG, PNG, WebP, HEIC), a PDF or a docx. Save text as UTF-8."
    )


async def _with_evidence(case: Case, settings: Settings, book: Rulebook) -> Case:
    async with _evidence(settings, book) as finish:
        return await finish(case)


@asynccontextmanager
async def _evidence(settings: Settings, book: Rulebook) -> AsyncIterator[Finish]:
    """The evidence steps. They are slow to import, so a check with no keys does without."""
    if settings.llm_api_key or settings.tavily_api_key:
        from bot.services.evidence import open_investigator

        async with open_investigator(settings) as investigator:
            assert investigator
            yield partial(investigator.investigate, book=book)
    else:
        yield _as_it_is


async def _as_it_is(case: Case) -> Case:
    return case


async def _check_lines(
    file: BinaryIO, settings: Settings, book: Rulebook, lang: Language, traced: bool
) -> None:
    checked = failed = 0
    async with _evidence(settings, book) as finish:
        for number, line in enumerate(tqdm(file, unit=" lines", disable=None, delay=1), 1):
            if not line.decode("utf-8-sig", "replace").strip():
                continue
            key = None
            try:
                key, text = _entry(line)
                if not isinstance(text, str):
                    raise Unusable('"text" is missing, or is not a string')
                case = await finish(check(text, book))
            except (Unusable, UnusableInput) as fault:
                failed += 1
                _print(json.dumps({"id": key, "line": number, "error": f"line {number}: {fault}"}))
            else:
                checked += 1
                _print(_result(case, book, lang, traced, key).model_dump_json())
    if not checked:
        raise Unusable(
            'no line is a JSON object with a "text" to check' if failed else "the file is empty"
        )
    if failed:
        click.echo(f'Lines not checked: {failed}. Their results have an "error".', err=True)


def _entry(line: bytes) -> tuple[str | int | None, object]:
    try:
        fields = json.loads(line.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise Unusable("not UTF-8 text") from None
    except (ValueError, RecursionError):
        raise Unusable("not JSON") from None
    if not isinstance(fields, dict):
        raise Unusable('not an object with "id" and "text"')
    key = fields.get("id")
    if type(key) not in (str, int, type(None)) or not str(key).isprintable():
        raise Unusable('"id" is neither printable text nor a whole number')
    return key, fields.get("text")


def _print(text: str) -> None:
    """As UTF-8 whatever the locale, and clear of the progress bar."""
    with tqdm.external_write_mode():
        click.echo(text.encode())
