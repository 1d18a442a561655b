"""A file's bytes in, its text and a step out."""

import logging
import re
import signal
import threading
from collections.abc import Iterator
from time import perf_counter
from typing import NamedTuple

import anyio
import anyio.to_process

from awas_core.case import Outcome, Step
from awas_core.media.layout import arrange
from awas_core.media.limits import MAX_BYTES, MAX_SECONDS, MAX_TEXT, Unreadable
from awas_core.media.lines import Page

log = logging.getLogger(__name__)

_PICTURE = re.compile(rb"\xff\xd8\xff|\x89PNG\r\n\x1a\n|RIFF....WEBP", re.DOTALL)
_PDF = re.compile(rb"(?:\xef\xbb\xbf)?\s{0,1024}%PDF-")
# pdfium is not thread-safe, and two pictures at once would double the memory.
_one_at_a_time = threading.Lock()


class Reading(NamedTuple):
    text: str
    """Not yet redacted. A failed step may still come with the part that was legible."""
    step: Step


def is_media(data: bytes) -> bool:
    """Whether the file starts like a JPEG, PNG, WebP or PDF."""
    return bool(_PICTURE.match(data) or _PDF.match(data))


def refused(cause: str) -> Reading:
    return Reading("", Step(name="media", outcome=Outcome.FAILED, cause=cause))


def read_media(data: bytes) -> Reading:
    """Blocks for a second or so. Never raises: the step says what went wrong."""
    if refusal := _refusal(data):
        return refusal
    try:
        with _one_at_a_time:
            return _read(data)
    except Unreadable as error:
        return refused(error.cause)
    except Exception as error:
        log.error("Could not read a file: %s", type(error).__name__)
        return refused("reader_failed")


class ReaderDied(Exception):
    """The child was killed or crashed. That says nothing of the file, so try it again."""


class MediaReader:
    """Reads files in turn, in a child process that starts with the first one.

    The files come from strangers and the decoders are C. One that hangs or crashes them costs
    only the child, and the event loop never waits for the interpreter lock.
    """

    def __init__(self, seconds: float = MAX_SECONDS) -> None:
        self._seconds = seconds
        self._turn = anyio.Lock()

    async def read(self, data: bytes) -> Reading:
        """Raises `ReaderDied`."""
        if refusal := _refusal(data):
            return refusal
        try:
            async with self._turn:
                with anyio.fail_after(self._seconds):
                    reading = await anyio.to_process.run_sync(_in_child, data, cancellable=True)
        except TimeoutError:
            return refused("too_slow")
        except anyio.BrokenWorkerProcess:
            raise ReaderDied from None
        if reading.step.cause == "reader_failed":
            log.error("The picture reader failed. `awas check FILE` on a poster shows why.")
        return reading


def _in_child(data: bytes) -> Reading:
    # Ctrl-C and systemd signal the whole process group. The parent decides when this one stops.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    return read_media(data)


def _refusal(data: bytes) -> Reading | None:
    if len(data) > MAX_BYTES:
        return refused("too_large")
    return None if is_media(data) else refused("unsupported")


def _read(data: bytes) -> Reading:
    started = perf_counter()
    text, is_whole, cause = "", True, "text_layer"
    for page in _pages(data):
        text = f"{text}\n\n{arrange(page)}".strip()
        is_whole &= page.is_whole and len(text) <= MAX_TEXT
        cause = "ocr" if page.by_ocr else cause
        if len(text) > MAX_TEXT:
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


def _pages(data: bytes) -> Iterator[Page]:
    from awas_core.media import ocr, pdf, pictures

    if _PDF.match(data):
        yield from pdf.read_pages(data)
    else:
        yield ocr.read_picture(pictures.decode(data))
