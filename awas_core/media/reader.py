"""A file's bytes in, its text and a step out."""

import logging
import re
import signal
import threading
from collections.abc import Callable, Iterator
from time import perf_counter
from typing import NamedTuple, TypeVar

import anyio
import anyio.to_process

from awas_core.case import Outcome, Step
from awas_core.media.layout import arrange
from awas_core.media.limits import MAX_BYTES, MAX_SECONDS, MAX_TEXT, Unreadable
from awas_core.media.lines import Page
from awas_core.media.turns import Turns

log = logging.getLogger(__name__)

T = TypeVar("T")

_PICTURE = re.compile(
    rb"\xff\xd8\xff|\x89PNG\r\n\x1a\n|RIFF....WEBP|....ftyp(?:hei[cxms]|hev[cx]|m[is]f1)", re.DOTALL
)
_PDF = re.compile(rb"(?:\xef\xbb\xbf)?\s{0,1024}%PDF-")
# pdfium is not thread-safe, and two pictures at once would double the memory.
_one_at_a_time = threading.Lock()


class Reading(NamedTuple):
    text: str
    """Not yet redacted. A failed step may still come with the part that was legible."""
    step: Step


def is_media(data: bytes) -> bool:
    """Whether the file looks like a JPEG, PNG, WebP, HEIC, PDF or docx."""
    return bool(_PICTURE.match(data) or _PDF.match(data) or _is_docx(data))


def refused(cause: str) -> Reading:
    return Reading("", Step(name="media", outcome=Outcome.FAILED, cause=cause))


def read_media(data: bytes, is_asked: bool = True) -> Reading:
    """Blocks for a second or so. Never raises: the step says what went wrong.

    A picture that nobody asked about is read only if it shows more than a word or two.
    """
    if refusal := _refusal(data):
        return refusal
    try:
        with _one_at_a_time:
            return _read(data, is_asked)
    except Unreadable as error:
        return refused(error.cause)
    except Exception as error:
        log.error("Could not read a file: %s", type(error).__name__)
        return refused("reader_failed")


def is_worth_reading(small_copy: bytes, is_asked: bool) -> bool:
    """The cheap look by itself. If the copy is no good, the full file must tell."""
    from awas_core.media import glance, pictures

    try:
        with _one_at_a_time:
            return glance.may_hold_writing(pictures.decode(small_copy), is_asked=is_asked)
    except Unreadable:
        return True


class ReaderDied(Exception):
    """The child was killed or crashed. That says nothing of the file, so try it again."""


class MediaReader:
    """Reads files one at a time, in a child process that starts with the first one.

    The files come from strangers and the decoders are C. One that hangs or crashes them costs
    only the child, and the event loop never waits for the interpreter lock.
    """

    def __init__(self, seconds: float = MAX_SECONDS) -> None:
        self._seconds = seconds
        self._turns = Turns()

    async def read(self, data: bytes, *, is_asked: bool = True) -> Reading:
        """Raises `ReaderDied`."""
        if refusal := _refusal(data):
            return refusal
        try:
            reading = await self._in_turn(read_media, data, is_asked)
        except TimeoutError:
            return refused("too_slow")
        if reading.step.cause == "reader_failed":
            log.error("The picture reader failed. `awas check FILE` on a poster shows why.")
        return reading

    async def is_worth_reading(self, small_copy: bytes, *, is_asked: bool) -> bool:
        """Raises `ReaderDied`."""
        try:
            return await self._in_turn(is_worth_reading, small_copy, is_asked)
        except TimeoutError:
            return True

    async def _in_turn(self, work: Callable[[bytes, bool], T], data: bytes, is_asked: bool) -> T:
        try:
            async with self._turns.take(is_asked=is_asked):
                with anyio.fail_after(self._seconds):
                    return await anyio.to_process.run_sync(
                        _in_child, work, data, is_asked, cancellable=True
                    )
        # Ctrl-C in a child that is still starting comes back as its result.
        except (anyio.BrokenWorkerProcess, KeyboardInterrupt):
            raise ReaderDied from None


def _in_child(work: Callable[[bytes, bool], T], data: bytes, is_asked: bool) -> T:
    # Ctrl-C and systemd signal the whole process group. The parent decides when this one stops.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    return work(data, is_asked)


def _is_docx(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04") and b"word/document.xml" in data


def _refusal(data: bytes) -> Reading | None:
    if len(data) > MAX_BYTES:
        return refused("too_large")
    return None if is_media(data) else refused("unsupported")


def _read(data: bytes, is_asked: bool) -> Reading:
    started = perf_counter()
    text, is_whole, cause = "", True, "text_layer"
    for page in _pages(data, is_asked):
        text = f"{text}\n\n{page if isinstance(page, str) else arrange(page)}".strip()
        if isinstance(page, Page):
            is_whole &= page.is_whole
            cause = "ocr" if page.by_ocr else cause
        if len(text) > MAX_TEXT:
            is_whole = False
            break
    if not text:
        cause = "no_text"
    elif not is_whole:
        cause = "partly_read"
    step = Step(
        name="media",
        outcome=Outcome.DONE if text and is_whole else Outcome.FAILED,
        cause=cause,
        milliseconds=round((perf_counter() - started) * 1000),
    )
    return Reading(text[:MAX_TEXT], step)


def _pages(data: bytes, is_asked: bool) -> Iterator[Page | str]:
    """A string is text that is in reading order already."""
    from awas_core.media import docx, glance, ocr, pdf, pictures

    if _PDF.match(data):
        yield from pdf.read_pages(data)
        return
    files = [data]
    if not _PICTURE.match(data):
        typed, files = docx.unpack(data)
        yield typed
        is_asked &= not typed  # Beside typed text, a picture with a word or two is a logo.
    for picture in map(pictures.decode, files):
        if glance.may_hold_writing(picture, is_asked=is_asked):
            yield ocr.read_picture(picture)
