"""Pays for each question once a day, however many chats and processes ask it, within a budget."""

import asyncio
from base64 import urlsafe_b64encode
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from hashlib import sha512
from typing import Generic, Literal, NamedTuple, TypeVar

from cryptography.fernet import Fernet
from pydantic import TypeAdapter

from awas_core import clock
from awas_core.evidence.failures import Failure, OverBudget
from awas_core.leases import leased
from awas_core.memo import Memo

T = TypeVar("T")

_DAY = 86_400
_LEASE = 6
_POLL = 0.1
_LONGEST_PAUSE = 2


class Budget(NamedTuple):
    tokens: int
    credits: int


@dataclass(frozen=True)
class Order(Generic[T]):
    question: str
    """All that the answer depends on."""
    unit: Literal["tokens", "credits"]
    most: int
    """Set aside beforehand, so that calls made at the same time cannot overspend together."""
    shape: TypeAdapter[T]
    place: Callable[[], Awaitable[tuple[T, int]]]
    """Makes the call, and gives the answer and its cost."""


@dataclass
class Bill:
    """What one step of one check has paid."""

    purse: str
    owner: str = ""
    """Whose erasure takes the answers that this step pays for."""
    tokens: int = 0
    credits: int = 0
    is_reused: bool = False
    """Some answer had been paid for by another check."""

    def charge(self, unit: str, cost: int) -> None:
        setattr(self, unit, getattr(self, unit) + cost)


class _Envelope:
    """Where an answer is kept, sealed with its own question.

    A page about a company would show what a family had asked. Sealed, it can
    be found and read only by someone who already has the question.
    """

    def __init__(self, question: str) -> None:
        digest = sha512(question.encode()).digest()
        self.key = f"answer:1:{digest[:16].hex()}"
        self.seal = Fernet(urlsafe_b64encode(digest[32:]))


class Ledger:
    def __init__(self, memo: Memo, budgets: Mapping[str, Budget], seconds: float) -> None:
        self._memo = memo
        self._budgets = budgets
        self._seconds = seconds
        self._under_way: dict[tuple[str, str], asyncio.Task[bytes]] = {}

    async def buy(self, order: Order[T], bill: Bill) -> T:
        """Raises `Failure` or `OverBudget`. Only the first to ask is charged."""
        envelope = _Envelope(order.question)
        slot = envelope.key, bill.purse

        def finished(task: asyncio.Task[bytes]) -> None:
            del self._under_way[slot]
            if not task.cancelled():
                task.exception()  # Everyone who asked may have stopped waiting.

        if slot in self._under_way:
            bill.is_reused = True
        else:
            self._under_way[slot] = asyncio.create_task(self._obtain(order, envelope, bill))
            self._under_way[slot].add_done_callback(finished)
        return order.shape.validate_json(await asyncio.shield(self._under_way[slot]))

    async def aclose(self) -> None:
        tasks = list(self._under_way.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _obtain(self, order: Order[T], envelope: _Envelope, bill: Bill) -> bytes:
        async with asyncio.timeout(self._seconds):
            while (kept := await self._memo.get(envelope.key)) is None:
                async with leased(self._memo, f"{envelope.key}:turn", _LEASE) as is_ours:
                    if is_ours and await self._memo.get(envelope.key) is None:
                        answer = order.shape.dump_json(await self._pay_twice_at_most(order, bill))
                        sealed = envelope.seal.encrypt(answer).decode()
                        await self._memo.put(envelope.key, sealed, _DAY, bill.owner)
                        return answer
                await asyncio.sleep(_POLL)
        bill.is_reused = True
        return envelope.seal.decrypt(kept)

    async def _pay_twice_at_most(self, order: Order[T], bill: Bill) -> T:
        try:
            return await self._pay(order, bill)
        except Failure as failure:
            if failure.retry_after is None or failure.retry_after > _LONGEST_PAUSE:
                raise
            await asyncio.sleep(failure.retry_after)
        return await self._pay(order, bill)

    async def _pay(self, order: Order[T], bill: Bill) -> T:
        counter = f"spent:1:{clock.now().date()}:{bill.purse}:{order.unit}"
        limit = getattr(self._budgets[bill.purse], order.unit)
        if await self._memo.add(counter, order.most, 2 * _DAY) > limit:
            await self._memo.add(counter, -order.most, 2 * _DAY)
            raise OverBudget
        cost = order.most  # A call that we abandon may be billed all the same.
        try:
            answer, cost = await order.place()
        except Failure as failure:
            cost = failure.cost
            raise
        finally:
            bill.charge(order.unit, cost)
            await self._memo.add(counter, cost - order.most, 2 * _DAY)
        return answer
