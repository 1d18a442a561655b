"""Messages that are no offer by themselves but may be the start of one. Memory only."""

import asyncio

from awas_core.errors import MAX_CHARACTERS
from awas_core.reading import Lexicon, glance, read
from bot.conversation.parts import LONGEST_PART, kinds
from bot.inbox.keys import PART_SECONDS

_MOST_SENDERS = 10_000
_MOST_MESSAGES = 8
_LONGEST = 600
_ROOM = MAX_CHARACTERS - _MOST_MESSAGES * (_LONGEST + 1)


class Starts:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._waiting: dict[str, dict[str, str]] = {}

    def complete(self, sender: str, text: str) -> str:
        """The text, after whichever of the sender's last messages say what it leaves out."""
        if not (held := self._waiting.get(sender)) or len(text) > _ROOM:
            return text
        if len(text) > LONGEST_PART and glance(text, self._lexicon).is_live:
            return text
        stated = self._says(text)
        return "\n".join([*(start for start in held.values() if self._says(start) - stated), text])

    def hold(self, sender: str, message_id: str, text: str) -> None:
        if len(text) > _LONGEST or len(self._waiting) >= _MOST_SENDERS:
            return
        held = self._waiting.setdefault(sender, {})
        if len(held) < _MOST_MESSAGES:
            held[message_id] = text
            asyncio.get_running_loop().call_later(PART_SECONDS, self._expire, sender, message_id)

    def forget(self, sender: str) -> None:
        self._waiting.pop(sender, None)

    def _says(self, text: str) -> set[str]:
        return kinds(read(text, self._lexicon).facts)

    def _expire(self, sender: str, message_id: str) -> None:
        held = self._waiting.get(sender, {})
        held.pop(message_id, None)
        if not held:
            self.forget(sender)
