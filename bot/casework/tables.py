"""The desk's tables. Times are seconds since 1970. A change needs a file in `migrations/`."""

from secrets import token_hex
from time import time

from sqlalchemy import Double, ForeignKey, Text
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column, relationship

from awas_core.words import Language


def new_id() -> str:
    return token_hex(8)


class Table(DeclarativeBase):
    type_annotation_map = {str: Text, float: Double}  # noqa: RUF012


class User(Table):
    __tablename__ = "users"

    key: Mapped[str] = mapped_column(primary_key=True)
    """The name, whatever its case and spacing."""
    name: Mapped[str]
    password_hash: Mapped[str]
    added: Mapped[float] = mapped_column(default=time)


class Login(Table):
    __tablename__ = "logins"

    token_hash: Mapped[str] = mapped_column(primary_key=True)
    user_key: Mapped[str] = mapped_column(ForeignKey(User.key, ondelete="CASCADE"))
    expires: Mapped[float]


class Thread(Table):
    __tablename__ = "threads"

    id: Mapped[str] = mapped_column(primary_key=True)
    state: Mapped[str] = mapped_column(default="open", index=True)
    """open; closed by a caseworker; ended by the person; erased."""
    chat: Mapped[str | None] = mapped_column(index=True)
    channel: Mapped[str]
    sealed_origin: Mapped[str | None]
    """Where answers go. It is kept only while the thread is open."""
    language: Mapped[Language] = mapped_column(Text)
    needs: Mapped[str]
    countries: Mapped[str]
    consent: Mapped[str]
    """typed or button, at the time when it was opened."""
    opened: Mapped[float]
    expires: Mapped[float] = mapped_column(index=True)
    heard: Mapped[float]
    """When the person last wrote."""
    answered: Mapped[float | None]
    """When a caseworker last did."""
    finished: Mapped[float | None]
    taken_by: Mapped[str | None]
    is_reminded: Mapped[bool] = mapped_column(default=False)

    messages: Mapped[list["Message"]] = relationship(
        order_by="Message.at", lazy="raise", viewonly=True
    )

    @property
    def is_waiting(self) -> bool:
        return self.state == "open" and self.heard > (self.answered or 0)


class Message(Table):
    __tablename__ = "messages"

    id: Mapped[str] = mapped_column(primary_key=True)
    thread_id: Mapped[str] = mapped_column(ForeignKey(Thread.id, ondelete="CASCADE"), index=True)
    at: Mapped[float]
    author: Mapped[str | None]
    """A caseworker's name; None for the person's own."""
    sealed_text: Mapped[str]
    content: Mapped[str] = mapped_column(default="ordinary")
    """As in `KeepMessage`; for a caseworker's, `template` if it went in one."""
    delivery: Mapped[str | None] = mapped_column(index=True)
    """For a caseworker's: queued, sent, delivered or failed."""
    failure: Mapped[str] = mapped_column(default="")
    is_first_answer: Mapped[bool] = mapped_column(default=False)

    files: Mapped[list["File"]] = relationship(order_by="File.id", lazy="selectin")


class File(Table):
    __tablename__ = "files"

    id: Mapped[str] = mapped_column(primary_key=True)
    message_id: Mapped[str] = mapped_column(ForeignKey(Message.id, ondelete="CASCADE"), index=True)
    kind: Mapped[str]
    sealed_name: Mapped[str]
    state: Mapped[str]
    """waiting, kept, or why it is not: app, too_large, lost."""
    size: Mapped[int] = mapped_column(default=0)
    sealed_data: Mapped[str | None] = mapped_column(deferred=True)


class Complaint(Table):
    """Its words and its sender's address stay in the store, where /hapus reaches them at once."""

    __tablename__ = "complaints"

    key: Mapped[str] = mapped_column(primary_key=True)
    case_id: Mapped[str | None] = mapped_column(index=True)
    at: Mapped[float]
    expires: Mapped[float] = mapped_column(index=True)
    settled_by: Mapped[str | None]
    answer_id: Mapped[str | None]
    """Names the receipt of the answer, if one was sent."""


class Ruling(Table):
    __tablename__ = "rulings"

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    label: Mapped[str]
    known_fake: Mapped[str]
    """A `KnownFake` as JSON. It has none of the ad's text, and so may outlive the case."""
    case_id: Mapped[str]
    author: Mapped[str]
    at: Mapped[float] = mapped_column(default=time)
    withdrawn_by: Mapped[str | None]


class Hotline(Table):
    __tablename__ = "hotlines"

    contact_id: Mapped[str] = mapped_column(primary_key=True)
    change: Mapped[str]
    """A `HotlineChange` as JSON."""


class LogEntry(Table):
    __tablename__ = "log"

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    at: Mapped[float] = mapped_column(default=time, index=True)
    who: Mapped[str]
    action: Mapped[str]
    subject: Mapped[str]
    """An id, a hotline's numbers or a list's date: never a family's words."""
