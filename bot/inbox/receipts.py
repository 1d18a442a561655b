"""What became of one message from the desk, which may have gone in several parts."""

from bot.channels.base import Delivery
from bot.inbox.deliveries import KEPT_DAYS, plain_code, status_of
from bot.store import Record, Store

LIFETIME = KEPT_DAYS * 86_400


def queued(receipt: str, parts: int) -> Record:
    return Record(f"receipt:{receipt}", str(parts), LIFETIME)


def of_parts(receipt: str, parts: int) -> list[str]:
    return [f"receipt:{receipt}:{number}" for number in range(parts)]


def sent(part: str, awaited_as: str | None) -> Record:
    """`awaited_as` names the message in the reports that follow. With none to come, it arrived."""
    return Record(part, f"sent {awaited_as}" if awaited_as else "delivered", LIFETIME)


def refused(part: str, code: str) -> Record:
    return Record(part, f"failed {plain_code(code)}", LIFETIME)


async def is_queued(store: Store, receipt: str) -> bool:
    return bool(await store.get(f"receipt:{receipt}"))


async def outcome(store: Store, receipt: str) -> Delivery | None:
    """That of its least lucky part. None while one is still in the inbox."""
    parts = int(await store.get(f"receipt:{receipt}") or 1)
    outcomes = [await _of_part(store, said) for said in await store.read(*of_parts(receipt, parts))]
    order = ("failed", None, "sent", "delivered")
    return min(outcomes, key=lambda delivery: order.index(delivery and delivery.state))


async def _of_part(store: Store, said: str | None) -> Delivery | None:
    match (said or "").split():
        case ["sent", name]:
            return await status_of(store, name) or Delivery("sent")
        case ["delivered"]:
            return Delivery("delivered")
        case ["failed", code]:
            return Delivery("failed", code)
    return None
