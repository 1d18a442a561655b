"""A provider's copy of a file is deleted as soon as no job of ours names it any more."""

from collections.abc import Iterable, Iterator

from pydantic import BaseModel

from bot.channels.base import ChannelName, Media
from bot.inbox.jobs import Job, Release
from bot.inbox.lanes import seal_for_lane
from bot.store import SealedJob, Secret


def releases(
    channel: ChannelName, had: Iterable[Media], handed_on: Iterable[Job], secret: Secret
) -> list[SealedJob]:
    needed = {media.reference for job in handed_on for media in media_in(job)}
    unneeded = {media.reference for media in had} - needed
    jobs = (Release(channel=channel, media=Media("other", reference)) for reference in unneeded)
    return [seal_for_lane(job, secret) for job in jobs]


def media_in(value: object) -> Iterator[Media]:
    """At any depth, so that no kind of job can be forgotten."""
    match value:
        case Media():
            yield value
        case BaseModel():
            yield from media_in(tuple(vars(value).values()))
        case tuple() | list():
            for item in value:
                yield from media_in(item)
