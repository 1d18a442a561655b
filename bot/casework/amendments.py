"""Rulings and hotlines, as the desk keeps them. Workers read a copy in the store."""

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from awas_core.rulebook.amendments import Amendments, HotlineChange
from awas_core.rulebook.known_fakes import KnownFake
from bot.casework.tables import Hotline, Ruling


def in_force(session: Session) -> Amendments:
    standing = select(Ruling.known_fake).filter_by(withdrawn_by=None).order_by(Ruling.at.desc())
    return Amendments(
        hotlines={
            hotline.contact_id: HotlineChange.model_validate_json(hotline.change)
            for hotline in session.scalars(select(Hotline).order_by(Hotline.contact_id))
        },
        fakes=tuple(map(KnownFake.model_validate_json, session.scalars(standing))),
    )


def rulings(session: Session) -> list[tuple[Ruling, KnownFake]]:
    """The latest first."""
    found = session.scalars(select(Ruling).order_by(Ruling.at.desc()))
    return [(ruling, KnownFake.model_validate_json(ruling.known_fake)) for ruling in found]


def rule(session: Session, fake: KnownFake, label: str, case_id: str, author: str) -> None:
    """It takes the place of an earlier ruling on the same case."""
    earlier = update(Ruling).filter_by(case_id=case_id, withdrawn_by=None)
    session.execute(earlier.values(withdrawn_by=author))
    stored = fake.model_dump_json()
    session.add(Ruling(id=fake.id, label=label, known_fake=stored, case_id=case_id, author=author))


def withdraw(session: Session, ruling_id: str, name: str) -> None:
    standing = update(Ruling).filter_by(id=ruling_id, withdrawn_by=None)
    session.execute(standing.values(withdrawn_by=name))


def change_hotline(session: Session, contact_id: str, change: HotlineChange | None) -> None:
    """None goes back to what the files say."""
    if change:
        session.merge(Hotline(contact_id=contact_id, change=change.model_dump_json()))
    elif stored := session.get(Hotline, contact_id):
        session.delete(stored)
