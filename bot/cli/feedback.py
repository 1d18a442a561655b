import asyncio
import json
from pathlib import Path

import click

from awas_core.case import Verdict
from bot.cli.output import file_argument, private_output
from bot.settings import Settings
from bot.store import open_store
from bot.store.reports import REPORT_PREFIX, Report


@click.group()
def command() -> None:
    """What families have reported with /salah."""


@command.command("export")
@file_argument
def export(file: Path) -> None:
    """Write the reports to FILE, or to standard output, as cases for `awas eval`."""
    reports = asyncio.run(_reports(Settings()))
    with private_output(file) as output:
        for name, report in sorted(reports.items(), key=lambda item: item[1].reported_at):
            print(json.dumps(_as_case(name, report), ensure_ascii=False), file=output)
    click.echo(f"Reports: {len(reports)}. A report can be mistaken: read each first.", err=True)


async def _reports(settings: Settings) -> dict[str, Report]:
    async with open_store(settings, "read") as store:
        return {
            record.key: Report.model_validate_json(record.value or "")
            async for record in store.records(REPORT_PREFIX)
        }


def _as_case(name: str, report: Report) -> dict[str, object]:
    """All that a report tells us is that what the bot did was wrong."""
    others = [verdict for verdict in (*Verdict, None) if verdict != report.verdict]
    return {
        "id": name,
        "tag": "feedback",
        "text": report.text,
        "expect": others,
        "speaks": None if report.verdict else True,
        "reported": report.model_dump(mode="json", exclude={"text"}),
    }
