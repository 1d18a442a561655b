"""The two slow jobs. Each runs outside its chat's lane, and reports back into it."""

import asyncio
from time import time

from awas_core.case import EVIDENCE_STEPS, RedactedText
from awas_core.errors import UnusableInput
from awas_core.media import MAX_BYTES, Reading, refused
from awas_core.message import is_own_reply
from awas_core.pipeline import prepare
from awas_core.reading import glance
from bot.background import meanwhile
from bot.channels.base import RetryLater, TooLarge, Undeliverable
from bot.jobs import Investigate, Investigated, MediaRead, Origin, ReadMedia
from bot.services import Services

_TYPING_SECONDS = 4.5
_ALBUM_SECONDS = 1
_DOWNLOAD_PATIENCE = 120


async def read_media(services: Services, task: ReadMedia) -> MediaRead:
    async with meanwhile(_type(services, task.origin, shown=task.origin.asked)):
        reading = await _read(services, task)
    # An album has no end marker, so its first picture waits for the rest to be announced.
    await asyncio.sleep(task.origin.received_at + _ALBUM_SECONDS - time())
    return media_result(services, task, reading)


def media_result(services: Services, task: ReadMedia, reading: Reading) -> MediaRead:
    """Words that say nothing about an offer, as on a family photo, go no further."""
    seen = glance(reading.text, services.book.lexicon)
    text = RedactedText("")
    if (seen.about_offer or seen.needs) and not is_own_reply(reading.text, services.book):
        try:
            text = prepare(reading.text, services.book)
        except UnusableInput:
            reading = refused("partly_read")
    return MediaRead(
        origin=task.origin, batch=task.batch, place=task.place, text=text, step=reading.step
    )


async def investigate(services: Services, task: Investigate) -> Investigated:
    case = await services.cases.get(task.case_id)
    if case and services.investigator:
        async with meanwhile(_type(services, task.origin, shown=task.shows_typing)):
            case = await services.investigator.investigate(case, services.book)
        services.metrics.count_steps(case, *EVIDENCE_STEPS)
    return Investigated(origin=task.origin, case_id=task.case_id, case=case)


async def _read(services: Services, task: ReadMedia) -> Reading:
    try:
        data = await services.channels[task.origin.channel].download(task.media, MAX_BYTES)
    except TooLarge:
        return refused("too_large")
    except Undeliverable:
        return refused("download_failed")
    except RetryLater:
        if time() - task.origin.received_at < _DOWNLOAD_PATIENCE:
            raise
        return refused("download_failed")
    return await services.media.read(data)


async def _type(services: Services, origin: Origin, *, shown: bool) -> None:
    while shown:
        await services.channels[origin.channel].show_typing(origin.address, origin.message_id)
        await asyncio.sleep(_TYPING_SECONDS)
