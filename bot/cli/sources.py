"""`awas sources check`: do the rulebook's pages still say what the rules cite them for?"""

import asyncio
from collections.abc import Sequence

import click

from awas_core import clock
from awas_core.evidence.audit import Audit, audit_sources
from awas_core.passage import Passage, forget_passage, save_passage
from awas_core.privacy import redact
from awas_core.rulebook import CitedSource, Rulebook
from bot.cli.verify import NOTHING_CHECKED, show, tally
from bot.settings import Settings
from bot.store import open_store


@click.group("sources")
def command() -> None:
    """The official pages that the rules cite."""


@command.command()
@click.argument("ids", nargs=-1)
def check(ids: tuple[str, ...]) -> None:
    """Fetch each source, or only those named, and find its passage by its key terms.

    Passages that are found are kept for /why. Also lists the rules that are due for review.
    Exits 1 if a page has changed or a rule is overdue, and 3 if no page could be checked.
    """
    settings = Settings()
    book = settings.rulebook()
    if unknown := [name for name in ids if name not in book.sources]:
        raise click.UsageError(f"sources.yaml has no source {', '.join(unknown)}")
    sources = [book.sources[name] for name in ids or book.sources]
    click.echo(f"Fetching {len({source.url for source in sources})} page(s)…", err=True)
    audits = asyncio.run(_audit_and_keep(sources, book, settings))
    for source, audit in zip(sources, audits, strict=True):
        show(audit, f"{source.id}  {source.url}", audit.detail)
    counts = tally(audits)
    overdue = [rule for rule in book.rules.values() if rule.review_by < clock.today()]
    click.echo("\nRules past their review date:" if overdue else "No rule is past its review date.")
    for rule in overdue:
        click.echo(f"  {rule.id}  review_by {rule.review_by}")
    if counts["changed"] or overdue:
        raise SystemExit(1)
    if not counts["present"]:
        raise SystemExit(NOTHING_CHECKED)


async def _audit_and_keep(
    sources: Sequence[CitedSource], book: Rulebook, settings: Settings
) -> list[Audit]:
    """A page that could not be read keeps its earlier passage, with the earlier date."""
    async with open_store(settings) as store:
        audits = await audit_sources(sources)
        for source, audit in zip(sources, audits, strict=True):
            if audit.status == "present":
                passage = Passage(redact(audit.detail, book.lexicon), clock.today())
                await save_passage(store, source.id, passage)
            elif audit.status == "changed":
                await forget_passage(store, source.id)
    return audits
