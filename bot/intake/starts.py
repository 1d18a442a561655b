"""Messages that are no offer by themselves but may be the start of one. Memory only."""

import asyncio

from bot.conversation.keys import PART_SECONDS

_MOST_SENDERS = 10_000
_MOST_MESSAGES = 8
_LONGEST = 600


class Starts:
    def __init__(self) -> None:
        self._waiting: dict[str, dict[str, str]] = {}

    def of(self, sender: str) -> list[str]:
        return list(self._waiting.get(sender, {}).values())

    def hold(self, sender: str, message_id: str, text: str) -> None:
        if len(text) > _LONGEST or len(self._waiting) >= _MOST_SENDERS:
            return
        held = self._waiting.setdefault(sender, {})
        if len(held) < _MOST_MESSAGES:
            held[message_id] = text
            asyncio.get_running_loop().call_later(PART_SECONDS, self._expire, sender, message_id)

    def forget(self, sender: str) -> None:
        self._waiting.pop(sender, None)

    def _expire(self, sender: str, message_id: str) -> None:
        held = self._waiting.get(sender, {})
        held.pop(message_id, None)
        if not held:
            self.forget(sender)
