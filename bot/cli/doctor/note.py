"""One line of the doctor's report."""

from datetime import datetime
from typing import Literal, NamedTuple


class Note(NamedTuple):
    level: Literal["ok", "warning", "fault"]
    """A fault keeps families from being answered; a warning does not."""
    finding: str
    fix: str = ""


def moment(timestamp: float) -> str:
    return f"{datetime.fromtimestamp(timestamp).astimezone():%Y-%m-%d %H:%M %Z}"


def ok(finding: str) -> Note:
    return Note("ok", finding)


def warning(finding: str, fix: str) -> Note:
    return Note("warning", finding, fix)


def fault(finding: str, fix: str) -> Note:
    return Note("fault", finding, fix)
