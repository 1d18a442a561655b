"""The day by which the age of a list is judged, and the moment of a check."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime, time, timedelta, timezone

JAKARTA = timezone(timedelta(hours=7), "WIB")

_fixed: list[tuple[date, timedelta]] = []


def today() -> date:
    return _fixed[-1][0] if _fixed else date.today()


def now() -> datetime:
    return datetime.now(UTC) + (_fixed[-1][1] if _fixed else timedelta())


@contextmanager
def fixed_at(day: date) -> Iterator[None]:
    """For the whole process, so that a test or a measurement gives the same result next year.

    `now` runs on from that day's morning in Jakarta, so that checks keep their order.
    """
    _fixed.append((day, datetime.combine(day, time(), UTC) - datetime.now(UTC)))
    try:
        yield
    finally:
        _fixed.pop()
