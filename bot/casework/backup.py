"""The desk's tables as rows of JSON, which either kind of database can take back."""

import json
from collections.abc import Callable, Iterable

from sqlalchemy import insert, select
from sqlalchemy.orm import Session

from bot.casework.tables import LogEntry, Login, Table, User

_TABLES = {t.name: t for t in Table.metadata.sorted_tables if t.name != Login.__tablename__}
_THERE_FROM_THE_START = (User.__tablename__, LogEntry.__tablename__)


def dump(session: Session, write: Callable[[str, str], None]) -> None:
    """Each row after those that it refers to, and all as they were at one moment."""
    if session.get_bind().dialect.name == "postgresql":
        session.connection(execution_options={"isolation_level": "REPEATABLE READ"})
    for name, table in _TABLES.items():
        for row in session.execute(select(table).execution_options(yield_per=20)).mappings():
            write(name, json.dumps(dict(row)))


def load(session: Session, rows: Iterable[tuple[str, str]]) -> bool:
    """False if the database is in use, where an old copy would bring back what was erased."""
    cases = (table for name, table in _TABLES.items() if name not in _THERE_FROM_THE_START)
    if any(session.execute(select(table).limit(1)).first() for table in cases):
        return False
    for name, stored in rows:
        table, row = _TABLES[name], json.loads(stored)
        [key] = table.primary_key
        if not session.scalar(select(key).where(key == row[key.name])):
            session.execute(insert(table), row)
    return True
