"""`python -m training [HEAD…]` refits the heads; `--score` scores them out of fold instead."""

from collections import Counter

import click

from awas_core import paths
from training.fitting import Table
from training.heads import recipes


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(sorted(recipes())))
@click.option("--score", is_flag=True, help="Write nothing, and show how each label is classed.")
@click.option("--misses", is_flag=True, help="With --score, list the examples classed wrongly.")
def main(names: tuple[str, ...], score: bool, misses: bool) -> None:
    for name in names or recipes():
        table = Table(recipes()[name])
        click.echo(f"{name}: {len(table.examples)} examples")
        if score:
            _show_scores(table, misses)
        else:
            table.fit().save(paths.RULES / "classifier" / f"{name}.npz")


def _show_scores(table: Table, with_misses: bool) -> None:
    classed: dict[str, Counter[str]] = {}
    for example, label in table.out_of_fold():
        classed.setdefault(example.label, Counter())[label] += 1
        if with_misses and label != example.label:
            click.echo(f"  {example.source}: {example.label} as {label}: {example.text[:160]!r}")
    for label, counts in sorted(classed.items()):
        others = ", ".join(f"{n} as {other}" for other, n in counts.most_common() if other != label)
        click.echo(f"  {label}: {counts[label]} of {counts.total()} right; {others or 'no misses'}")


main()
