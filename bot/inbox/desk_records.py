"""What the door, the conversation and the desk tell each other through the store."""

from awas_core.case import Frozen, Need
from awas_core.words import Language
from bot.channels.base import ChannelName
from bot.store import Secret

STAFFED = "desk:staffed"
"""Exists while the desk has a user."""
CAUGHT_UP = "desk:caught-up"
"""Exists once the reports and STOPs from before there was a desk are in its queue."""
CHATS_TO_TELL = "desk:chats-to-tell"
"""The chats that may have `Notices`, so that the door need not ask about each line of talk."""


class Invitation(Frozen):
    """The offer of a caseworker, which a yes turns into a thread."""

    thread: str
    needs: tuple[Need, ...]
    countries: tuple[str, ...]
    language: Language
    is_current: bool = True
    """The talk has not moved on, so a bare yes can only be meant for it."""


class Notices(Frozen):
    """What a chat is told when it next writes."""

    corrected: tuple[str, ...] = ()
    """Ids of cases."""
    answers: tuple[tuple[str, str], ...] = ()
    """A caseworker's name, and what she has answered to an objection."""


def invitation_key(secret: Secret, channel: ChannelName, sender: str) -> str:
    """A person's and not a chat's, since one made in a group is taken up in private."""
    return f"invitation:{secret.hash(channel, 'person', sender)}"


def thread_key(chat: str) -> str:
    """Gives the id of the chat's open thread."""
    return f"thread:{chat}"


def notices_key(chat: str) -> str:
    return f"notices:{chat}"


def objector_key(complaint: str) -> str:
    """Gives the sealed origin of someone who has asked for an answer."""
    return f"objector:{complaint}"


def hint_of(chat: str) -> str:
    """Too little of a chat's key to tell which it is."""
    return chat[:5]
