"""The queue of objections and reports: which there are, and which have been dealt with."""

from collections.abc import Collection, Iterable
from time import time

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from bot.casework.tables import Complaint

_MOST_SHOWN = 200


def add(session: Session, complaints: Iterable[Complaint]) -> None:
    session.add_all([new for new in complaints if not session.get(Complaint, new.key)])


def unsettled(session: Session) -> list[Complaint]:
    """The oldest first."""
    waiting = select(Complaint).filter_by(settled_by=None).order_by(Complaint.at)
    return list(session.scalars(waiting.limit(_MOST_SHOWN)))


def about(session: Session, subject: str) -> list[Complaint]:
    """Those about a case, by its id; or the one that has no case, by the id in its key."""
    own = Complaint.key.in_((f"report:{subject}", f"objection:{subject}"))
    found = select(Complaint).where((Complaint.case_id == subject) | own)
    return list(session.scalars(found.order_by(Complaint.at)))


def settle(session: Session, key: str, name: str, answer_id: str | None) -> None:
    session.execute(
        update(Complaint).filter_by(key=key).values(settled_by=name, answer_id=answer_id)
    )


def forget(session: Session, keys: Collection[str] = ()) -> None:
    """These, and any that have expired."""
    session.execute(delete(Complaint).where(Complaint.key.in_(keys) | (Complaint.expires < time())))
