import asyncio
from collections import Counter, defaultdict

import click

from awas_core.case import Case, Severity
from bot.cli.output import printable
from bot.settings import Settings
from bot.store import open_store
from bot.store.cases import Cases

_SHOWN = 3
_LONGEST_TEXT = 600


@click.command()
def command() -> None:
    """Show three recent STOPs for each rule, to be read before trusting it."""
    settings = Settings()
    rules = settings.rulebook().rules
    totals, recent = asyncio.run(_recent_stops(settings))
    for rule, cases in sorted(recent.items()):
        about = rules[rule].catches if rule in rules else "No longer in the rulebook."
        click.secho(f"{rule}: {len(cases)} of {totals[rule]} shown", bold=True)
        click.echo(f"  {about}\n")
        for case in cases:
            excerpt = next(finding.excerpt for finding in case.findings if finding.rule == rule)
            click.echo(
                f'  {case.checked_at:%Y-%m-%d %H:%M} UTC, on "{printable(excerpt, _LONGEST_TEXT)}"'
            )
            click.echo(f"    {printable(case.redacted_text, _LONGEST_TEXT)}\n")
    quiet = [r.id for r in rules.values() if r.severity is Severity.STOP and r.id not in recent]
    if quiet:
        click.echo(f"No stored STOP from: {', '.join(quiet)}")


async def _recent_stops(settings: Settings) -> tuple[Counter[str], dict[str, list[Case]]]:
    totals: Counter[str] = Counter()
    recent: dict[str, list[Case]] = defaultdict(list)
    async with open_store(settings, "read") as store:
        async for _, case in Cases(store, settings.case_seconds).all():
            for rule in {f.rule for f in case.findings if f.severity is Severity.STOP}:
                totals[rule] += 1
                newest = sorted([*recent[rule], case], key=lambda c: c.checked_at, reverse=True)
                recent[rule] = newest[:_SHOWN]
    return totals, recent
