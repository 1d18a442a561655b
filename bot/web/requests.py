"""Reads a stranger's request: who sent it, and no more of its body than the limit."""

import asyncio
from collections.abc import AsyncGenerator, Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Annotated, NamedTuple
from urllib.parse import parse_qsl

from fastapi import Depends, Request
from starlette.formparsers import MultiPartException, MultiPartParser
from starlette.requests import ClientDisconnect

from awas_core.media import MAX_BYTES
from awas_core.words import Language
from bot.channels.base import TooLarge
from bot.channels.bodies import read_at_most
from bot.settings import Settings
from bot.web.refusals import Refusal

MAX_BODY = 1024 * 1024
_MAX_UPLOAD = MAX_BYTES + MAX_BODY
_SECONDS_TO_SEND = 180
_ENOUGH_FOR_THE_TEXT = 128 * 1024


class Form(NamedTuple):
    text: str = ""
    picture: bytes = b""
    token: str = ""
    """Different on each page that we serve, so that a double tap can be told from a new check."""
    had_picture: bool = False
    """A browser never fills in a file's field, so a form that comes back must ask for it again."""


class Room:
    """Turns a request away at once, where a semaphore would queue it with its megabytes."""

    def __init__(self, places: int) -> None:
        self._free = places

    @contextmanager
    def place(self) -> Iterator[None]:
        if not self._free:
            raise Refusal("busy")
        self._free -= 1
        try:
            yield
        finally:
            self._free += 1


class _InMemory(MultiPartParser):
    spool_max_size = _MAX_UPLOAD


def language_of(request: Request) -> Language:
    """Not by Accept-Language: many a phone in Indonesia was sold set to English."""
    # A link may have taken the full stop of its sentence along.
    return "en" if request.query_params.get("lang", "").lower().startswith("en") else "id"


Lang = Annotated[Language, Depends(language_of)]


def origin_of(request: Request, settings: Settings) -> str:
    return settings.public_url or str(request.base_url).rstrip("/")


def client_of(request: Request) -> str:
    """uvicorn has already looked past the proxies that the operator trusts."""
    host = request.client.host if request.client else ""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        # One subscriber has a whole /64.
        return str(address.ipv4_mapped or ip_network((address, 64), strict=False))
    return host


async def read_body(request: Request, limit: int = MAX_BODY) -> bytes:
    try:
        async with asyncio.timeout(_SECONDS_TO_SEND):
            return await read_at_most(limit, request.headers, request.stream())
    except TooLarge:
        raise Refusal("too_large") from None
    except (TimeoutError, ClientDisconnect):
        raise Refusal("timeout") from None


async def read_form(request: Request, uploads: Room) -> Form:
    if not request.headers.get("content-type", "").lower().startswith("multipart/form-data"):
        fields = dict(parse_qsl((await read_body(request)).decode(errors="replace")))
        return _form(fields, had_picture=bool(fields.get("picture")))
    declared = int(request.headers.get("content-length", 0))
    try:
        with nullcontext() if 0 < declared <= MAX_BODY else uploads.place():
            body = await read_body(request, _MAX_UPLOAD)
    except Refusal as refusal:
        is_unread = refusal.cause == "busy" or declared > _MAX_UPLOAD
        raise Refusal(refusal.cause, await _typed(request) if is_unread else "") from None
    return await _parse_multipart(request, body)


async def _typed(request: Request) -> str:
    """The text comes before the file, so it can be given back without taking in the rest."""
    start = bytearray()
    with suppress(Refusal, TimeoutError, ClientDisconnect):
        async with asyncio.timeout(_SECONDS_TO_SEND):
            async for chunk in request.stream():
                start += chunk
                if len(start) > _ENOUGH_FOR_THE_TEXT:
                    break
        return (await _parse_multipart(request, bytes(start))).text
    return ""


async def _parse_multipart(request: Request, body: bytes) -> Form:
    async def chunks() -> AsyncGenerator[bytes, None]:
        yield body

    try:
        fields = await _InMemory(request.headers, chunks(), max_files=1).parse()
    except MultiPartException as error:
        raise Refusal("too_large" if "maximum size" in error.message else "malformed") from None
    try:
        file = fields.get("picture", "")
        picture = b"" if isinstance(file, str) else await file.read()
        return _form(fields, picture, had_picture=bool(picture))
    finally:
        await fields.close()


def _form(fields: Mapping[str, object], picture: bytes = b"", *, had_picture: bool) -> Form:
    text, token = fields.get("text", ""), fields.get("token", "")
    if not (isinstance(text, str) and isinstance(token, str)):
        raise Refusal("malformed")
    return Form(text.replace("\r\n", "\n"), picture, token, had_picture)  # As typed and counted.
