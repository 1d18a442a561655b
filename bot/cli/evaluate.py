"""`awas eval`: how well the checks agree with labelled cases."""

from functools import partial
from pathlib import Path

import click
from tqdm import tqdm

from awas_core.evaluation import CaseFileError, as_text, evaluate, read_cases
from awas_core.pipeline import check
from bot.settings import Settings


@click.command("eval")
@click.argument("files", nargs=-1, required=True, type=click.Path(dir_okay=False, path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
def command(files: tuple[Path, ...], as_json: bool) -> None:
    """Measure the checks on labelled cases, one criterion at a time."""
    try:
        cases = [case for path in dict.fromkeys(files) for case in read_cases(path)]
    except CaseFileError as error:
        raise click.UsageError(str(error)) from None
    book = Settings().rulebook()
    progress = tqdm(cases, unit=" cases", disable=None, leave=False, delay=1)
    report = evaluate(progress, partial(check, book=book))
    click.echo(report.model_dump_json(indent=2) if as_json else as_text(report))
