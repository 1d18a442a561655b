"""A platform's late word on a message of ours: counted, logged, and kept for whoever asks."""

from bot.channels.base import Delivery, Incoming
from bot.inbox import deliveries
from bot.services import Services
from bot.store import Change


async def take_status(services: Services, event: Incoming, delivery: Delivery) -> None:
    if delivery.state == "sent":
        return
    has_failed = delivery.state == "failed"
    message = deliveries.message_name(services.secret, event.channel, event.message_id)
    change = Change(records=[deliveries.failure_record(event.channel, delivery.code)] * has_failed)
    if not await services.store.commit(change, once=deliveries.outcome_record(message, delivery)):
        return
    if has_failed:
        deliveries.report_failure(services.metrics, event.channel, delivery.code)
    else:
        services.metrics.deliveries.labels(event.channel).inc()
