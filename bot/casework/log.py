"""Who read or changed what."""

from time import time

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from bot.casework.tables import LogEntry

OPERATOR = "awas"
"""Stands for whoever ran a command. No user can have the name."""
KEPT_DAYS = 365
PAGE = 100
_SAME_READING_SECONDS = 600


def note(session: Session, who: str, action: str, subject: str = "") -> None:
    """Looking again at a page that has only just been read makes no new entry."""
    same = select(LogEntry).filter_by(who=who, action=action, subject=subject)
    recent = same.where(LogEntry.at > time() - _SAME_READING_SECONDS)
    if not (action.startswith("read") and session.scalar(recent.limit(1))):
        session.add(LogEntry(who=who, action=action, subject=subject))


def page(session: Session, before: float) -> list[LogEntry]:
    earlier = select(LogEntry).where(LogEntry.at < before)
    return list(session.scalars(earlier.order_by(LogEntry.at.desc()).limit(PAGE)))


def forget_old(session: Session) -> None:
    session.execute(delete(LogEntry).where(LogEntry.at < time() - KEPT_DAYS * 86_400))
