"""Deletes a provider's copy of a file, once the job that had it is committed."""

import logging

from bot.channels.base import Undeliverable
from bot.inbox.jobs import Job, Origin, Release, unseal
from bot.inbox.releases import media_in, releases
from bot.services import Services
from bot.store import Change, SealedJob

log = logging.getLogger(__name__)


def files_let_go(services: Services, job: Job, change: Change, then: Job | None) -> list[SealedJob]:
    """A release for each of a finished job's files that it has not handed on."""
    origin: Origin | None = getattr(job, "origin", None)
    channel = services.channels.get(origin.channel) if origin else None
    if not (origin and channel and channel.capabilities(origin.address).keeps_media):
        return []
    if not (had := list(media_in(job))):
        return []
    queued = [unseal(sealed.body, services.secret) for sealed in change.jobs]
    return releases(origin.channel, had, [*queued, then] if then else queued, services.secret)


async def release(services: Services, job: Release) -> Change:
    try:
        await services.channels[job.channel].release(job.media)
    except Undeliverable as refusal:
        log.warning("%s: a file could not be deleted (%s)", job.channel, refusal)
    return Change()
