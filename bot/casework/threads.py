"""Conversations that people have asked us to pass to a caseworker. Their words arrive sealed."""

from collections.abc import Sequence
from time import time

from sqlalchemy import ColumnElement, delete, func, select, update
from sqlalchemy.orm import Session, selectinload, undefer

from bot.casework.database import Database
from bot.casework.tables import File, Message, Thread

_MOST_FINISHED_SHOWN = 50
_MOST_BYTES_IN_A_THREAD = 200_000_000
_UNSETTLED = ("queued", "sent")


def _unexpired() -> ColumnElement[bool]:
    return Thread.expires > time()


def _locked(session: Session, thread_id: str) -> Thread | None:
    mine = select(Thread).where(Thread.id == thread_id, _unexpired())
    return session.scalar(mine.with_for_update())


# What the person does


def open_new(session: Session, thread: Thread) -> None:
    if not session.get(Thread, thread.id):
        session.add(thread)


def keep(session: Session, message: Message, heard: float) -> bool:
    """False if the thread is gone. One that has only just been closed still takes it."""
    thread = _locked(session, message.thread_id)
    if not thread or thread.state == "erased":
        return False
    if not session.get(Message, message.id):
        session.add(message)
        thread.heard = max(thread.heard, heard)
    return True


def room_for(session: Session, file_id: str) -> int | None:
    """How many more bytes its thread may hold. None if the file is no longer waited for."""
    waiting = (
        select(Message.thread_id).join(File).where(File.id == file_id, File.state == "waiting")
    )
    if not (thread_id := session.scalar(waiting)):
        return None
    held = select(func.sum(File.size)).join(Message).where(Message.thread_id == thread_id)
    return _MOST_BYTES_IN_A_THREAD - int(session.scalar(held) or 0)


def settle_file(
    session: Session, file_id: str, state: str, sealed: str | None = None, size: int = 0
) -> None:
    session.execute(
        update(File).filter_by(id=file_id).values(state=state, sealed_data=sealed, size=size)
    )


def finish(session: Session, thread_id: str, state: str) -> None:
    if (thread := _locked(session, thread_id)) and thread.state == "open":
        thread.state, thread.finished, thread.sealed_origin = state, time(), None


async def erase_and_wipe(database: Database, which: ColumnElement[bool]) -> None:
    """Leaves only that there was a thread, so that its caseworker learns what became of it."""
    if await database.run(_erase, which):
        await database.wipe()
        # Last, so that a try that is cut short finds the thread again, and wipes.
        unlinked = update(Thread).where(which, Thread.state == "erased").values(chat=None)
        await database.run(lambda session: session.execute(unlinked))


def _erase(session: Session, which: ColumnElement[bool]) -> bool:
    found = session.scalars(select(Thread).where(which).with_for_update()).all()
    for thread in found:
        session.execute(delete(Message).filter_by(thread_id=thread.id))
        thread.state, thread.finished, thread.sealed_origin = "erased", time(), None
        thread.needs = thread.countries = ""
    return bool(found)


# What a caseworker does


def listed(session: Session) -> tuple[list[Thread], list[Thread]]:
    """The open ones, with whoever has waited longest first, and the latest of the others."""
    live = select(Thread).where(_unexpired())
    opened = session.scalars(live.filter_by(state="open").order_by(Thread.heard))
    finished = live.where(Thread.state != "open").order_by(Thread.finished.desc())
    return (
        sorted(opened, key=lambda thread: (not thread.is_waiting, thread.answered is not None)),
        list(session.scalars(finished.limit(_MOST_FINISHED_SHOWN))),
    )


def one(session: Session, thread_id: str) -> Thread | None:
    return session.scalar(select(Thread).where(Thread.id == thread_id, _unexpired()))


def with_messages(session: Session, thread_id: str) -> Thread | None:
    mine = select(Thread).where(Thread.id == thread_id, _unexpired())
    return session.scalar(mine.options(selectinload(Thread.messages)))


def file(session: Session, thread_id: str, file_id: str) -> File | None:
    mine = select(File).join(Message).join(Thread).options(undefer(File.sealed_data))
    return session.scalar(mine.where(File.id == file_id, Thread.id == thread_id, _unexpired()))


def take(session: Session, thread_id: str, name: str) -> None:
    if (thread := _locked(session, thread_id)) and thread.state == "open":
        thread.taken_by = name


def answer(session: Session, message: Message) -> Message | None:
    """None unless the thread is open, and is hers or nobody's. A second tap adds nothing."""
    thread = _locked(session, message.thread_id)
    if not (thread and thread.state == "open" and thread.taken_by in (None, message.author)):
        return None
    if earlier := session.get(Message, message.id):
        return earlier
    message.delivery, message.is_first_answer = "queued", thread.answered is None
    thread.taken_by, thread.answered = message.author, message.at
    session.add(message)
    return message


# What time does


def unanswered_since(session: Session, opened_before: float) -> Sequence[Thread]:
    waiting = select(Thread).filter_by(state="open", answered=None, is_reminded=False)
    return session.scalars(waiting.where(Thread.opened < opened_before, _unexpired())).all()


def note_reminded(session: Session, thread_id: str) -> None:
    session.execute(update(Thread).filter_by(id=thread_id).values(is_reminded=True))


def undelivered(session: Session, since: float) -> list[tuple[Thread, Message]]:
    on_the_way = Message.delivery.in_(_UNSETTLED) & (Message.at > since)
    rows = session.execute(
        select(Thread, Message).join(Message).where(on_the_way).order_by(Message.at)
    )
    return [(thread, message) for thread, message in rows]


def note_delivery(session: Session, message_id: str, state: str, code: str) -> None:
    session.execute(update(Message).filter_by(id=message_id).values(delivery=state, failure=code))


def forget_expired(session: Session) -> bool:
    gone = delete(Thread).where(Thread.expires <= time()).returning(Thread.id)
    return bool(session.scalars(gone).all())
