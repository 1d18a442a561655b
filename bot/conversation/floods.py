"""Limits on what one sender or chat can make the bot do, set above what a busy family sends."""

from bot.conversation.turn import Turn
from bot.inbox.jobs import Heard

_MINUTES = 10
_PER_SENDER = f"60/{_MINUTES} minutes"
_PER_CHAT = f"150/{_MINUTES} minutes"
_PHOTOS = f"200/{_MINUTES} minutes"


async def admits(turn: Turn, heard: Heard) -> bool:
    """Never refuses a call for help, or a wish to be forgotten."""
    if heard.needs_help or heard.intent in ("contacts", "erase"):
        return True
    allows = turn.services.limiter.allows
    if not (turn.origin.asked or heard.is_live):
        # Wedding photos must neither use up the family's checks nor earn it a notice.
        return not heard.media or await allows(_PHOTOS, "photos", turn.chat)
    if await allows(_PER_SENDER, turn.sender_key) and (
        not turn.origin.address.is_group or await allows(_PER_CHAT, "chat", turn.chat)
    ):
        return True
    noticed = f"noticed:{turn.chat}"
    if turn.may_speak and not await turn.recall(noticed):
        turn.keep(noticed, "1", _MINUTES * 60)
        turn.tell("slow-down", minutes=_MINUTES)
    return False
