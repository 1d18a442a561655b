"""The day by which the age of a list is judged."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta, timezone

JAKARTA = timezone(timedelta(hours=7), "WIB")

_fixed: list[date] = []


def today() -> date:
    return _fixed[-1] if _fixed else date.today()


@contextmanager
def fixed_at(day: date) -> Iterator[None]:
    """For the whole process, so that a test or a measurement gives the same result next year."""
    _fixed.append(day)
    try:
        yield
    finally:
        _fixed.pop()
