"""Reads a picture or a document outside its chat's lane, and reports back into it."""

import asyncio
from contextlib import suppress
from time import time

from awas_core.background import meanwhile
from awas_core.case import RedactedText
from awas_core.errors import UnusableInput
from awas_core.media import MAX_BYTES, Reading, refused
from awas_core.message import is_own_reply
from awas_core.message.replying import LONGEST_READING
from awas_core.preparing import prepare
from awas_core.triage import Context, Question, Talk, triage
from awas_core.uploads import paper_in
from bot.channels.base import TooLarge, Undeliverable
from bot.inbox.jobs import MediaRead, ReadMedia
from bot.services import Services
from bot.worker.typing_sign import show_typing

_ALBUM_SECONDS = 1


async def read_media(services: Services, job: ReadMedia) -> MediaRead:
    async with meanwhile(show_typing(services, job.origin, shown=job.origin.asked)):
        reading = await _read(services, job)
    # An album has no end marker, so its first picture waits for the rest to be announced.
    if job.batch != job.origin.message_id:
        await asyncio.sleep(job.origin.received_at + _ALBUM_SECONDS - time())
    return media_result(services, job, reading)


def media_result(services: Services, job: ReadMedia, reading: Reading) -> MediaRead:
    """A paper's words go no further, nor do those that say nothing about an offer."""
    book, text = services.book, reading.text
    result = MediaRead(origin=job.origin, batch=job.batch, place=job.place, step=reading.step)
    if not text:
        return result
    try:
        if found := paper_in(reading, book):
            return result.model_copy(update={"paper": found[0], "step": found[1]})
        triaged = triage(text, Context(job.origin.asked, has_case=True), book)
        if not (isinstance(triaged, Talk | Question) or is_own_reply(text, book)):
            return result.model_copy(update={"text": prepare(text, book)})
        if job.origin.asked:
            opening = RedactedText(" ".join(prepare(text, book).split())[: LONGEST_READING + 1])
            return result.model_copy(update={"opening": opening})
    except UnusableInput:
        return result.model_copy(update={"step": refused("partly_read").step})
    return result


async def _read(services: Services, job: ReadMedia) -> Reading:
    channel, is_asked = services.channels[job.origin.channel], job.origin.asked
    if small := job.media.small:
        with suppress(TooLarge, Undeliverable):
            copy = await channel.download(small, MAX_BYTES)
            if not await services.media.is_worth_reading(copy, is_asked=is_asked):
                return refused("no_text")
    try:
        data = await channel.download(job.media, MAX_BYTES)
    except TooLarge:
        return refused("too_large")
    except Undeliverable:
        return refused("download_failed")
    return await services.media.read(data, is_asked=is_asked)
