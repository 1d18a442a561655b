"""`awas rules test`: do the rules catch their examples, and leave honest words alone?"""

import click

from awas_core.auditing import try_examples, unguarded_terms
from bot.settings import Settings


@click.group("rules")
def command() -> None:
    """The rules, with your changes in AWAS_RULES_DIR."""


@command.command()
def test() -> None:
    """Run every example and near-miss, and hold the STOP terms against ordinary words.

    Lists each term that honest employers use and that is a STOP with neither a context nor a
    second opinion. Exits 1 if there is one, or if an example or a near-miss fails.
    """
    book = Settings().rulebook()
    trials, terms = try_examples(book), unguarded_terms(book)
    for trial in trials:
        if remark := trial.fault or trial.note:
            label = "FAIL" if trial.fault else "NOTE"
            _print(f"{label}  {trial.subject}, {trial.key}: {remark}\n      {trial.text!r}")
    for term in terms:
        _print(
            f'TERM  {term.rule}/{term.pattern}: "{term.term}" alone is a STOP, and is in the ads '
            f"of {term.employers} honest employers. Give it a context or second_opinion: true."
        )
    failed = sum(trial.fault is not None for trial in trials)
    patterns = [pattern for rule in book.rules.values() for pattern in rule.patterns]
    bare = sum(not (pattern.example and pattern.near_miss) for pattern in patterns)
    _print(
        f"Rulebook {book.version}: {len(book.rules)} rules, {len(patterns)} patterns"
        f"{f' ({bare} without an example or a near-miss)' if bare else ''}.\n"
        f"Examples and near-misses: {len(trials) - failed} passed, {failed} failed.\n"
        f"Ordinary words that are a STOP by themselves: {len(terms)}."
    )
    if failed or terms:
        raise SystemExit(1)


def _print(text: str) -> None:
    """As UTF-8 whatever the locale."""
    click.echo(text.encode())
