"""A file that stops at the door must not stay with the provider either."""

from collections.abc import Iterable

from bot.channels.base import Incoming
from bot.inbox.jobs import Job
from bot.inbox.releases import releases
from bot.inbox.wakeups import WakeUps
from bot.services import Services
from bot.store import Change


async def release_dropped(
    services: Services, wake_ups: WakeUps, event: Incoming, admitted: Iterable[Job]
) -> None:
    if not (
        event.media and services.channels[event.channel].capabilities(event.address).keeps_media
    ):
        return
    if jobs := releases(event.channel, event.media, admitted, services.secret):
        await services.store.commit(Change(jobs=jobs))
    for job in jobs:
        await wake_ups.wake(job.lane)
