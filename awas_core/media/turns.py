"""Who gets the reader next."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

_MOST_ASKED_IN_A_ROW = 4


class Turns:
    """A lock that whoever asked gets first. Every fifth turn goes to the others, if any wait."""

    def __init__(self) -> None:
        self._asked: deque[asyncio.Event] = deque()
        self._unasked: deque[asyncio.Event] = deque()
        self._holder: asyncio.Event | None = None
        self._passed_over = 0

    @asynccontextmanager
    async def take(self, *, is_asked: bool) -> AsyncIterator[None]:
        queue, turn = self._asked if is_asked else self._unasked, asyncio.Event()
        queue.append(turn)
        if not self._holder:
            self._hand_on()
        try:
            await turn.wait()
            yield
        finally:
            if self._holder is turn:
                self._hand_on()
            else:
                queue.remove(turn)

    def _hand_on(self) -> None:
        is_overdue = self._unasked and self._passed_over >= _MOST_ASKED_IN_A_ROW
        queue = self._asked if self._asked and not is_overdue else self._unasked
        self._passed_over = self._passed_over + 1 if self._unasked and queue is self._asked else 0
        self._holder = queue.popleft() if queue else None
        if self._holder:
            self._holder.set()
