"""What became of our messages. Nothing here says to whom one went, or what it said."""

import logging
import re
from time import time
from typing import NamedTuple

from bot.channels.base import Capabilities, ChannelName, Delivery, DeliveryState
from bot.channels.failures import explain
from bot.ops.metrics import Metrics
from bot.store import Record, Secret, Store

log = logging.getLogger(__name__)

KEPT_DAYS = 8
"""Longer than any platform repeats a status."""
_LIFETIME = KEPT_DAYS * 86_400


class Failure(NamedTuple):
    at: float
    code: str


class Answer(NamedTuple):
    at: float
    delivery: Delivery


def message_name(secret: Secret, channel: ChannelName, message_id: str) -> str:
    return secret.hash("delivery", channel, message_id)


def outcome_record(message: str, delivery: Delivery) -> Record:
    """Failure and arrival have a record each, since statuses come in any order."""
    if delivery.state == "failed":
        return Record(f"undelivered:{message}", plain_code(delivery.code), _LIFETIME)
    return Record(f"delivered:{message}", "1", _LIFETIME)


async def status_of(store: Store, message: str) -> Delivery | None:
    """Delivered or failed. None while nothing is reported, and after `KEPT_DAYS`."""
    arrived, code = await store.read(f"delivered:{message}", f"undelivered:{message}")
    if arrived:
        return Delivery("delivered")
    return Delivery("failed", code) if code else None


def failure_record(channel: ChannelName, code: str) -> Record:
    return Record(f"failure:{channel}:{plain_code(code)}", f"{time():.3f}", _LIFETIME)


def report_failure(metrics: Metrics, channel: ChannelName, code: str) -> None:
    metrics.failed_deliveries.labels(channel).inc()
    metrics.failure_codes.labels(channel, code := plain_code(code)).inc()
    log.warning("%s: a reply was not delivered (%s). %s %s", channel, code, *explain(channel, code))


async def latest_failures(store: Store, channel: ChannelName) -> list[Failure]:
    """The latest with each code, newest first."""
    prefix = f"failure:{channel}:"
    failures = [
        Failure(float(record.value or 0), record.key.removeprefix(prefix))
        async for record in store.records(prefix)
    ]
    return sorted(failures, reverse=True)


def sent_record(
    secret: Secret, channel: ChannelName, message_id: str, capabilities: Capabilities
) -> Record:
    """Notes the channel's latest answer. Where no report will follow, it has arrived."""
    if capabilities.delivery_reports:
        return _latest(channel, "sent", message_name(secret, channel, message_id))
    return _latest(channel, "delivered")


def refusal_records(channel: ChannelName, code: str) -> list[Record]:
    return [_latest(channel, "failed", plain_code(code)), failure_record(channel, code)]


async def latest_answer(store: Store, channel: ChannelName) -> Answer | None:
    match (await store.get(f"answered:{channel}") or "").split():
        case [at, "sent", message]:
            return Answer(float(at), await status_of(store, message) or Delivery("sent"))
        case [at, "delivered"]:
            return Answer(float(at), Delivery("delivered"))
        case [at, "failed", code]:
            return Answer(float(at), Delivery("failed", code))
    return None


def _latest(channel: ChannelName, state: DeliveryState, detail: str = "") -> Record:
    return Record(f"answered:{channel}", f"{time():.3f} {state} {detail}", _LIFETIME)


def plain_code(code: str) -> str:
    """A code becomes a key, a label and a word of the log."""
    return re.sub(r"\W", "", code, flags=re.ASCII)[:40].rstrip("_") or "unknown"
