"""Reads a picture or a document outside its chat's lane, and reports back into it."""

import asyncio
from time import time

from awas_core.background import meanwhile
from awas_core.case import RedactedText
from awas_core.errors import UnusableInput
from awas_core.media import MAX_BYTES, Reading, refused
from awas_core.message import is_own_reply
from awas_core.pipeline import prepare
from awas_core.triage import Context, Question, Talk, triage
from bot.channels.base import TooLarge, Undeliverable
from bot.inbox.jobs import MediaRead, ReadMedia
from bot.services import Services
from bot.worker.typing_sign import show_typing

_ALBUM_SECONDS = 1


async def read_media(services: Services, job: ReadMedia) -> MediaRead:
    async with meanwhile(show_typing(services, job.origin, shown=job.origin.asked)):
        reading = await _read(services, job)
    # An album has no end marker, so its first picture waits for the rest to be announced.
    await asyncio.sleep(job.origin.received_at + _ALBUM_SECONDS - time())
    return media_result(services, job, reading)


def media_result(services: Services, job: ReadMedia, reading: Reading) -> MediaRead:
    """Words that say nothing about an offer, as on a family photo, go no further."""
    triaged = triage(reading.text, Context(job.origin.asked, has_case=True), services.book)
    text = RedactedText("")
    if not isinstance(triaged, Talk | Question) and not is_own_reply(reading.text, services.book):
        try:
            text = prepare(reading.text, services.book)
        except UnusableInput:
            reading = refused("partly_read")
    return MediaRead(
        origin=job.origin, batch=job.batch, place=job.place, text=text, step=reading.step
    )


async def _read(services: Services, job: ReadMedia) -> Reading:
    try:
        data = await services.channels[job.origin.channel].download(job.media, MAX_BYTES)
    except TooLarge:
        return refused("too_large")
    except Undeliverable:
        return refused("download_failed")
    return await services.media.read(data)
