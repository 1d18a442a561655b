"""Whether answers arrive: the latest, the failures, and a wait for the operator's own message."""

import asyncio
from collections.abc import AsyncIterator
from time import time

from bot.channels.base import ChannelName
from bot.channels.failures import explain
from bot.cli.doctor.note import Note, fault, moment, ok, warning
from bot.inbox import deliveries
from bot.store import Store

_MOST_FAILURES = 5
_PAUSE = 0.25


async def check_answers(store: Store, name: ChannelName) -> AsyncIterator[Note]:
    answer = await deliveries.latest_answer(store, name)
    if answer and answer.delivery.state == "delivered":
        yield ok(f"{name.title()} last delivered an answer at {moment(answer.at)}.")
    for at, code in (await deliveries.latest_failures(store, name))[:_MOST_FAILURES]:
        meaning, fix = explain(name, code)
        yield warning(f"{name.title()} failed to deliver at {moment(at)} ({code}). {meaning}", fix)


async def await_answer(store: Store, name: ChannelName, seconds: float) -> Note:
    """Watches the channel's latest answer, whoever it is for."""
    since, delivery = time(), None
    while time() < since + seconds and (not delivery or delivery.state == "sent"):
        await asyncio.sleep(_PAUSE)
        latest = await deliveries.latest_answer(store, name)
        delivery = latest.delivery if latest and latest.at >= since else None
    if delivery and delivery.state == "delivered":
        return ok(f"{name.title()}: a message came, and its answer was delivered.")
    if delivery and delivery.state == "failed":
        meaning, fix = explain(name, delivery.code)
        return fault(f"{name.title()}: the answer failed ({delivery.code}). {meaning}", fix)
    if delivery:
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
