"""Sends an answer one part at a time, within the platform's flood limits."""

import asyncio
from time import time

from awas_core.case import Verdict
from bot.channels.base import Outgoing, RetryLater, Undeliverable
from bot.inbox import deliveries, receipts
from bot.inbox.jobs import Origin, Part, Send, Urgency
from bot.inbox.keys import message_key
from bot.services import Services
from bot.store import Change, Record
from bot.worker import one_reply

_LONGEST_PAUSE = 2
_SPARED_IN_A_GROUP = {"help": 0, "stop": 2, "ordinary": 6}
"""How many of a group's messages a minute are left for what is more urgent."""
_DEFERS_SECONDS = {"help": 0, "stop": 0.05, "ordinary": 0.1}
"""Of those that wait for a chat's next turn, the most urgent wakes first and gets it."""


async def send(services: Services, job: Send) -> tuple[Change, Send | None]:
    """Sends the first part. Gives what to record about it, and what is left to send."""
    origin, (part, *rest) = job.origin, job.parts
    metrics, chat = services.metrics, origin.chat_key(services.secret)
    channel, given = services.channels[origin.channel], None
    capabilities = channel.capabilities(origin.address)
    if capabilities.one_reply:
        if (given := await one_reply.given_to(services, origin)) and job.is_placeholder:
            return Change(), None
        part, rest = one_reply.as_one_part(services, job, given), []
    if services.settings.send_limits:
        await _pace(services, origin, chat, job.urgency)
    if await _is_overtaken(services, origin, job.parts[0]):
        return Change(), job.model_copy(update={"parts": job.parts[1:]}) if job.parts[1:] else None
    try:
        replaces = given.id if given else None
        outgoing = Outgoing(
            origin.address, part.body, part.reply_to, part.buttons, part.as_template, replaces
        )
        message_id = await channel.send(outgoing)
    except RetryLater as failure:
        metrics.sends.labels(origin.channel, failure.cause).inc()
        raise
    except Undeliverable as refusal:
        metrics.sends.labels(origin.channel, "refused").inc()
        return failed(services, job, str(refusal)), None
    metrics.sends.labels(origin.channel, "sent").inc()
    change = Change(
        records=[deliveries.sent_record(services.secret, origin.channel, message_id, capabilities)]
    )
    if not capabilities.delivery_reports:
        metrics.deliveries.labels(origin.channel).inc()
    if capabilities.one_reply:
        change.records.append(one_reply.record(services, job, message_id, part.body))
    if part.receipt:
        name = deliveries.message_name(services.secret, origin.channel, message_id)
        change.records.append(
            receipts.sent(part.receipt, name if capabilities.delivery_reports else None)
        )
    if part.case_id:
        key = message_key(services.secret, chat, channel.quoted_as(outgoing, message_id))
        change.records.append(Record(key, part.case_id, services.cases.lifetime, chat))
    if rest:
        return change, job.model_copy(update={"parts": tuple(rest)})
    metrics.latency.labels(origin.channel).observe(time() - origin.received_at)
    return change, None


def failed(services: Services, job: Send, code: str) -> Change:
    deliveries.report_failure(services.metrics, job.origin.channel, code)
    refused = [receipts.refused(part.receipt, code) for part in job.parts if part.receipt]
    return Change(records=deliveries.refusal_records(job.origin.channel, code) + refused)


async def _is_overtaken(services: Services, origin: Origin, part: Part) -> bool:
    """A milder verdict that has waited its turn in a group must not follow that case's STOP."""
    has_waited = origin.address.is_group and time() - origin.received_at > _LONGEST_PAUSE
    if not has_waited or part.verdict in (None, Verdict.STOP):
        return False
    case = await services.cases.get(part.case_id) if part.case_id else None
    return bool(case and case.verdict is Verdict.STOP)


async def _pace(services: Services, origin: Origin, chat: str, urgency: Urgency) -> None:
    """Sits out a short wait. For a long one the chat gives up its place to the others."""
    limits = services.channels[origin.channel].send_limits
    per_group = limits.per_group if origin.address.is_group else None
    rates = (
        (per_group, chat, _SPARED_IN_A_GROUP[urgency]),
        (limits.per_chat, chat, 0),
        (limits.overall, origin.channel, 0),
    )
    for rate, key, spared in rates:
        while rate and (wait := await services.limiter.wait(rate, "send", key, spare=spared)):
            if wait > _LONGEST_PAUSE:
                raise RetryLater(wait, "flood")
            await asyncio.sleep(wait + _DEFERS_SECONDS[urgency])
