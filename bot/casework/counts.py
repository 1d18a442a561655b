"""What is counted for `awas report`. A count is part of the commit that does the thing counted.

Each total is named by its day, its channel, what is measured and which one, with spaces between.
"""

from collections.abc import Iterable
from datetime import datetime

from awas_core.case import Case, Verdict
from awas_core.clock import JAKARTA
from bot.store import Change, Record

RECENT_STOPS = "stop"


def verdict(change: Change, channel: str, case: Case, *, of: Record) -> None:
    """`of` is the case's record. A STOP also joins those that the desk offers for review."""
    _add(change, channel, "verdict", [str(case.verdict)])
    _add(change, channel, "rule", {finding.rule for finding in case.findings})
    _add(change, channel, "country", case.summary.countries)
    if case.verdict is Verdict.STOP:
        change.latest.append(of._replace(key=RECENT_STOPS, value=of.key.partition(":")[2]))


def help_request(change: Change, channel: str, countries: Iterable[str]) -> None:
    _add(change, channel, "help", ["all"])
    _add(change, channel, "help_country", countries)


def handover(change: Change, channel: str) -> None:
    _add(change, channel, "handover", ["all"])


def first_answer(change: Change, channel: str, seconds: float) -> None:
    """To two figures, which is enough for a median and keeps the totals few."""
    _add(change, channel, "first_answer", [f"{float(f'{max(seconds, 0):.2g}'):.0f}"])


def _add(change: Change, channel: str, measure: str, names: Iterable[str]) -> None:
    day = datetime.now(JAKARTA).date()
    change.counts.update(f"{day} {channel} {measure} {name}" for name in names)
