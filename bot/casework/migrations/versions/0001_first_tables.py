"""The desk's first tables."""

from typing import Any

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text

revision = "0001"
down_revision = None


def _key(name: str) -> Column[str]:
    return Column(name, Text, primary_key=True)


def _part_of(name: str, parent: str, *, index: bool = True) -> Column[str]:
    return Column(name, Text, ForeignKey(parent, ondelete="CASCADE"), nullable=False, index=index)


def _required(kind: Any, *names: str, index: bool = False) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False, index=index) for name in names]


def _optional(kind: Any, *names: str, index: bool = False) -> list[Column[Any]]:
    return [Column(name, kind, index=index) for name in names]


def upgrade() -> None:
    op.create_table(
        "users", _key("key"), *_required(Text, "name", "password_hash"), *_required(Double, "added")
    )
    op.create_table(
        "logins",
        _key("token_hash"),
        _part_of("user_key", "users.key", index=False),
        *_required(Double, "expires"),
    )
    op.create_table(
        "threads",
        _key("id"),
        *_required(Text, "state", index=True),
        *_optional(Text, "chat", index=True),
        *_required(Text, "channel", "language", "needs", "countries", "consent"),
        *_optional(Text, "sealed_origin", "taken_by"),
        *_required(Double, "opened", "heard"),
        *_required(Double, "expires", index=True),
        *_optional(Double, "answered", "finished"),
        *_required(Boolean, "is_reminded"),
    )
    op.create_table(
        "messages",
        _key("id"),
        _part_of("thread_id", "threads.id"),
        *_required(Double, "at"),
        *_optional(Text, "author"),
        *_required(Text, "content", "failure", "sealed_text"),
        *_optional(Text, "delivery", index=True),
        *_required(Boolean, "is_first_answer"),
    )
    op.create_table(
        "files",
        _key("id"),
        _part_of("message_id", "messages.id"),
        *_required(Text, "kind", "sealed_name", "state"),
        *_required(Integer, "size"),
        *_optional(Text, "sealed_data"),
    )
    op.create_table(
        "complaints",
        _key("key"),
        *_optional(Text, "case_id", index=True),
        *_required(Double, "at"),
        *_required(Double, "expires", index=True),
        *_optional(Text, "settled_by", "answer_id"),
    )
    op.create_table(
        "rulings",
        _key("id"),
        *_required(Text, "label", "known_fake", "case_id", "author"),
        *_required(Double, "at"),
        *_optional(Text, "withdrawn_by"),
    )
    op.create_table("hotlines", _key("contact_id"), *_required(Text, "change"))
    op.create_table(
        "log",
        _key("id"),
        *_required(Double, "at", index=True),
        *_required(Text, "who", "action", "subject"),
    )
