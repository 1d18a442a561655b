"""The counts, added up by month and channel: for a page, as JSON, or for a spreadsheet."""

import csv
import io
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from datetime import date
from statistics import median

from awas_core.case import Frozen, Verdict

_FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r")
_Totals = defaultdict[str, Counter[str]]


class FirstAnswer(Frozen):
    threads: int
    median_seconds: float | None
    longest_seconds: float | None


class Figures(Frozen):
    verdicts: dict[Verdict, int]
    help_requests: int
    handovers: int
    first_answer: FirstAnswer
    rules: dict[str, int]
    """The commonest first, as are the countries."""
    countries: dict[str, int]
    help_countries: dict[str, int]


class Month(Figures):
    channels: dict[str, Figures]


class Numbers(Month):
    since: date | None
    months: dict[str, Month]


def add_up(counts: Mapping[str, int], since: date | None = None) -> Numbers:
    """In the keys of `totals`, "" stands for every month or every channel."""
    totals: defaultdict[tuple[str, str], _Totals] = defaultdict(lambda: defaultdict(Counter))
    for name, total in counts.items():
        match name.split(" ", 3):
            case [day, channel, measure, which] if day >= str(since or ""):
                for key in ((day[:7], channel), (day[:7], ""), ("", channel), ("", "")):
                    totals[key][measure][which] += total

    def month(name: str) -> Month:
        channels = sorted(channel for its, channel in totals if its == name and channel)
        by_channel = {channel: _figures(totals[name, channel]) for channel in channels}
        return Month(**dict(_figures(totals[name, ""])), channels=by_channel)

    months = {name: month(name) for name in sorted({name for name, _ in totals if name})}
    return Numbers(**dict(month("")), since=since, months=months)


def as_csv(numbers: Numbers) -> str:
    """One row for each figure of a month and a channel, so that a pivot table adds up."""
    text = io.StringIO()
    sheet = csv.writer(text)
    sheet.writerow(("month", "channel", "measure", "name", "value"))
    for name, month in numbers.months.items():
        for channel, figures in month.channels.items():
            for *labels, value in _rows(figures):
                sheet.writerow((*map(_as_text, (name, channel, *map(str, labels))), value))
    return text.getvalue()


def _figures(totals: _Totals) -> Figures:
    waits = [int(seconds) for seconds in totals["first_answer"].elements()]
    return Figures(
        verdicts={verdict: totals["verdict"][verdict] for verdict in Verdict},
        help_requests=totals["help"].total(),
        handovers=totals["handover"].total(),
        first_answer=FirstAnswer(
            threads=len(waits),
            median_seconds=median(waits) if waits else None,
            longest_seconds=max(waits, default=None),
        ),
        rules=_ranked(totals["rule"]),
        countries=_ranked(totals["country"]),
        help_countries=_ranked(totals["help_country"]),
    )


def _ranked(counted: Counter[str]) -> dict[str, int]:
    return dict(sorted(counted.items(), key=lambda item: (-item[1], item[0])))


def _rows(figures: Figures) -> Iterator[tuple[str, str, float]]:
    for measure, value in figures.model_dump(mode="json").items():
        named = value if isinstance(value, dict) else {"all": value}
        yield from ((measure, name, n) for name, n in named.items() if n is not None)


def _as_text(cell: str) -> str:
    """An operator names their own rules, and a spreadsheet would run one that looks like a sum."""
    return f"'{cell}" if cell.lstrip().startswith(_FORMULA_SIGNS) else cell
