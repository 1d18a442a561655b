"""`awas eval`: how well the checks agree with labelled cases."""

import asyncio
import json
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import click
from tqdm.asyncio import tqdm

from awas_core.clock import fixed_at
from awas_core.evaluation import (
    Answer,
    CaseFileError,
    LabelledCase,
    answer,
    as_text,
    hear,
    is_judged,
    read_cases,
    score,
)
from awas_core.evaluation.judge import Judge, Judgement
from awas_core.evidence import load_vocabulary
from awas_core.passage import load_passages
from awas_core.pipeline import check
from awas_core.rulebook import Rulebook
from bot.cli.rehearsal import rehearse
from bot.services.evidence import Investigator, connect_model, open_investigator
from bot.settings import Settings
from bot.store import open_store

_AT_ONCE = 2


@click.command("eval")
@click.argument("files", nargs=-1, required=True, type=click.Path(dir_okay=False, path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
@click.option(
    "--compare",
    is_flag=True,
    help="Compare rules alone, rules with extraction, and the full pipeline. Uses your keys.",
)
@click.option("--judge", is_flag=True, help="Judge the replies instead of the verdicts.")
@click.option(
    "--sample",
    type=click.IntRange(0),
    default=30,
    show_default=True,
    help="How many replies the model judges.",
)
@click.option("--dry-run", is_flag=True, help="With --judge: call nothing, and fail everything.")
def command(
    files: tuple[Path, ...], as_json: bool, compare: bool, judge: bool, sample: int, dry_run: bool
) -> None:
    """Measure the checks on labelled cases, one criterion at a time."""
    if dry_run and (compare or not judge):
        raise click.UsageError("--dry-run goes with --judge, and without --compare.")
    cases = [case for path in dict.fromkeys(files) for case in _read(path, needs_labels=not judge)]
    conversations = [case for case in cases if case.turns]
    if conversations and (compare or judge):
        raise click.UsageError("--compare and --judge take single messages, not conversations.")
    cases = [case for case in cases if not case.turns]
    settings = Settings()
    book = settings.rulebook()
    progress = tqdm(cases, unit=" cases", disable=None, leave=False, delay=1)
    checking, hearing = partial(check, book=book), partial(hear, book=book)
    # As on the day of the agency list, so that the same files score the same next year.
    with fixed_at(book.register.date):
        answers = [answer(labelled, checking, hearing) for labelled in progress]
        answers += asyncio.run(rehearse(conversations, settings)) if conversations else ()
    runs = asyncio.run(_compare(answers, book, settings)) if compare else {"rules": answers}

    if judge:
        fullest = list(runs.values())[-1]
        judgement = asyncio.run(_judge(fullest, book, settings, sample, dry_run))
        click.echo(judgement.model_dump_json(indent=2) if as_json else judgement.as_text())
    elif compare:
        reports = {name: score(run) for name, run in runs.items()}
        if as_json:
            dumped = {name: report.model_dump(mode="json") for name, report in reports.items()}
            click.echo(json.dumps(dumped, indent=2))
        else:
            click.echo("\n\n".join(f"== {name} ==\n{as_text(r)}" for name, r in reports.items()))
    else:
        report = score(answers)
        click.echo(report.model_dump_json(indent=2) if as_json else as_text(report))


def _read(path: Path, *, needs_labels: bool) -> list[LabelledCase]:
    try:
        cases = read_cases(path)
    except CaseFileError as error:
        raise click.UsageError(str(error)) from None
    if needs_labels and not any(map(is_judged, cases)):
        raise click.UsageError(f"{path}: no case has a label to judge; see docs/evaluation.md")
    return cases


async def _compare(
    answers: Sequence[Answer], book: Rulebook, settings: Settings
) -> dict[str, Sequence[Answer]]:
    """The runs share a cache, so they differ only by the steps that each adds."""
    runs = {"rules": answers}
    async with open_investigator(settings) as full:
        if not full:
            raise click.UsageError("--compare needs AWAS_LLM_API_KEY or AWAS_TAVILY_API_KEY.")
        if full.extractor:
            runs["extraction"] = await _investigated(answers, book, replace(full, searcher=None))
        if full.searcher:
            runs["full"] = await _investigated(answers, book, full)
    return runs


async def _investigated(
    answers: Sequence[Answer], book: Rulebook, investigator: Investigator
) -> list[Answer]:
    room = asyncio.Semaphore(_AT_ONCE)

    async def finish(given: Answer) -> Answer:
        async with room:
            return replace(
                given, case=given.case and await investigator.investigate(given.case, book)
            )

    return list(await tqdm.gather(*map(finish, answers), unit=" cases", disable=None, leave=False))


async def _judge(
    answers: Sequence[Answer], book: Rulebook, settings: Settings, sample: int, dry_run: bool
) -> Judgement:
    vocabulary = load_vocabulary(settings.rules_dir)
    judge = Judge(book, vocabulary, settings.evidence_seconds, is_dry_run=dry_run)
    if dry_run:
        return await judge.judge(answers, sample)
    if not (model := connect_model(settings, settings.llm_extract_model)):
        click.echo("AWAS_LLM_API_KEY is not set, so the model's criteria are skipped.", err=True)
        return await judge.judge(answers, sample)
    async with open_store(settings) as store, model.client:
        passages = await load_passages(store, book.sources)
        return await replace(judge, model=model, passages=passages).judge(answers, sample)
