"""Whether answers arrive: the latest, the failures, and a wait for the operator's own message."""

import asyncio
from collections.abc import AsyncIterator
from time import time

from bot.channels.base import ChannelName, Delivery
from bot.channels.failures import explain
from bot.cli.doctor.note import Note, fault, moment, ok, warning
from bot.inbox import deliveries
from bot.store import Store

_MOST_FAILURES = 5
_PAUSE = 0.25


async def check_answers(store: Store, name: ChannelName) -> AsyncIterator[Note]:
    answer = await deliveries.latest_answer(store, name)
    if answer and await deliveries.status_of(store, answer.message) == Delivery("delivered"):
        yield ok(f"{name.title()} last delivered an answer at {moment(answer.at)}.")
    for at, code in (await deliveries.latest_failures(store, name))[:_MOST_FAILURES]:
        meaning, fix = explain(name, code)
        yield warning(f"{name.title()} failed to deliver at {moment(at)} ({code}). {meaning}", fix)


async def await_answer(store: Store, name: ChannelName, seconds: float) -> Note:
    """Follows the first answer that goes out from now on, whoever it is for."""
    since, sent, delivery = time(), None, None
    while not delivery and time() < since + seconds:
        await asyncio.sleep(_PAUSE)
        latest = await deliveries.latest_answer(store, name)
        sent = sent or (latest if latest and latest.at >= since else None)
        delivery = await deliveries.status_of(store, sent.message) if sent else None
    if delivery and delivery.state == "delivered":
        return ok(f"{name.title()}: a message came, and its answer was delivered.")
    if delivery:
        meaning, fix = explain(name, delivery.code)
        return fault(f"{name.title()}: the answer failed ({delivery.code}). {meaning}", fix)
    if sent:
        return fault(
            f"{name.title()} accepted the answer, but has not reported its delivery.",
            "Check that the phone is online, and that the platform's status webhooks reach Awas.",
        )
    if any(lane.name.startswith(f"{name}:") for lane in await store.lanes()):
        return fault(
            f"{name.title()}: a message came, but is not answered yet.",
            "Read the log of `awas serve`, which says what it waits for.",
        )
    return fault(
        f"{name.title()}: no message came in {seconds:g} seconds.",
        "Check that `awas serve` runs in this folder, and was restarted after .env changed. "
        'Then see "When it does not answer" in the channel\'s guide.',
    )
