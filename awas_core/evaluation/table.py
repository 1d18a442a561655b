"""A report as plain text for a terminal."""

from collections.abc import Iterator, Mapping

from awas_core.evaluation.report import Miss, Report, Tally


def as_text(report: Report) -> str:
    return "\n".join(_lines(report))


def rows(tallies: Mapping[str, Tally]) -> Iterator[str]:
    for criterion, tally in tallies.items():
        low, high = tally.interval
        counts = f"{tally.passed}/{tally.applicable}"
        rate = tally.passed / tally.applicable
        yield f"  {criterion:<20} {counts:>11} {rate:>7.1%}  ({low:.1%} to {high:.1%})"


def _lines(report: Report) -> Iterator[str]:
    yield f"Cases: {report.cases}. Passed/applicable, with Wilson's 95% interval."
    sections = dict(report.by_file)
    if len(sections) > 1:
        sections["All files"] = report.criteria
    for title, tallies in sections.items():
        yield f"\n{title}"
        yield from rows(tallies) if tallies else ["  no labels to judge"]
    if report.by_tag:
        yield "\nBy tag"
    for tag, tallies in report.by_tag.items():
        counts = (f"{name} {tally.passed}/{tally.applicable}" for name, tally in tallies.items())
        yield f"  {tag}: {', '.join(counts)}"
    yield f"\nMisses: {len(report.misses)}"
    yield from map(_miss_line, report.misses)
    yield f"\nInfrastructure faults, left out of the counts above: {len(report.faults)}"
    yield from (f"  {fault.id} {fault.step}: {fault.cause}" for fault in report.faults)


def _miss_line(miss: Miss) -> str:
    label = f" {miss.label!r}" if miss.label else ""
    fired = f" ({', '.join(miss.fired)})" if miss.fired else ""
    outcome = miss.heard_as or miss.verdict or "no offer"
    got = f"no answer: {miss.error}" if miss.error else f"{outcome}{fired}"
    return f"  {miss.id} {miss.criterion}{label}: {got}"
