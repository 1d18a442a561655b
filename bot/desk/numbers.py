"""The numbers for a funder, with plots that need no script."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from itertools import accumulate, islice
from typing import NamedTuple

from starlette.responses import Response

from awas_core.message import country_name
from awas_core.message.labels import month
from bot.casework.numbers import Numbers, add_up, as_csv
from bot.desk.visits import Refused, Visit

_TOP = 8


class _Bar(NamedTuple):
    label: str
    total: float
    pieces: list[tuple[str, float, float]]
    """Each with its class, and its start and width in per cent."""


async def show(visit: Visit) -> Response:
    numbers, words = await _numbers(visit), visit.words
    months = {month(date.fromisoformat(f"{m}-01"), words): it for m, it in numbers.months.items()}

    def rule(name: str) -> str:
        return words(key) if (key := f"rule-{name}.name") in words else name

    def top(counted: Mapping[str, int], name: Callable[[str], str]) -> list[_Bar]:
        return _bars((name(key), {"": n}) for key, n in islice(counted.items(), _TOP))

    def country(code: str) -> str:
        return country_name(code, words) or code

    waits = ((name, it.first_answer.median_seconds) for name, it in months.items())
    plots = {
        "verdicts": _bars(
            (name, {str(v): n for v, n in it.verdicts.items()}) for name, it in months.items()
        ),
        "help": _bars((name, {"": it.help_requests}) for name, it in months.items()),
        "handovers": _bars((name, {"": it.handovers}) for name, it in months.items()),
        "first-answer": _bars((name, {"": wait}) for name, wait in waits if wait is not None),
        "rules": top(numbers.rules, rule),
        "countries": top(numbers.countries, country),
        "help-countries": top(numbers.help_countries, country),
    }
    return visit.page("numbers", numbers=numbers, months=months, plots=plots)


async def download(visit: Visit) -> Response:
    return visit.download(as_csv(await _numbers(visit)), "awas-numbers.csv", "text/csv")


async def _numbers(visit: Visit) -> Numbers:
    asked = visit.request.query_params.get("since")
    try:
        since = date.fromisoformat(asked) if asked else None
    except ValueError:
        raise Refused("bad-date", 400) from None
    return await asyncio.to_thread(add_up, await visit.services.store.counts(), since)


def _bars(rows: Iterable[tuple[str, Mapping[str, float]]]) -> list[_Bar]:
    listed = list(rows)
    scale = 100 / (max((sum(parts.values()) for _, parts in listed), default=0) or 1)
    return [
        _Bar(
            label,
            sum(parts.values()),
            [
                (name, round(start * scale, 2), round(amount * scale, 2))
                for (name, amount), start in zip(
                    parts.items(), accumulate(parts.values(), initial=0), strict=False
                )
            ],
        )
        for label, parts in listed
    ]
