"""The records that the intake and the outbox share with the conversation."""

from bot.store import Secret

PART_SECONDS = 60
"""For how long a sender's next message may be part of the same offer."""


def open_offer_key(sender: str) -> str:
    return f"open:{sender}"


def introduced_key(chat: str) -> str:
    return f"introduced:{chat}"


def message_key(secret: Secret, chat: str, message_id: str) -> str:
    """Gives the id of the case that a message is about, in this chat and no other."""
    return f"message:{secret.hash(chat, message_id)}"
