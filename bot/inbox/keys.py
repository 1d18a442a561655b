"""The names that the door and the sender share with the conversation."""

from bot.store import Secret


def member_id(secret: Secret, chat: str, sender: str) -> str:
    """Tells a chat's members apart, and differs from one chat to the next."""
    return secret.hash(chat, sender)[:10]


def introduced_key(chat: str) -> str:
    return f"introduced:{chat}"


def message_key(secret: Secret, chat: str, message_id: str) -> str:
    """Gives the id of the case that a message is about, in this chat and no other."""
    return f"message:{secret.hash(chat, message_id)}"
