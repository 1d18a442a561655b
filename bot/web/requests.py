"""Reads a stranger's request: who sent it, and no more of its body than the limit."""

import asyncio
from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager, nullcontext
from ipaddress import IPv6Address, ip_address, ip_network
from typing import NamedTuple
from urllib.parse import parse_qsl

from fastapi import Request
from starlette.formparsers import MultiPartException, MultiPartParser
from starlette.requests import ClientDisconnect

from awas_core.media import MAX_BYTES
from awas_core.words import Language
from bot.channels.base import TooLarge
from bot.channels.bodies import read_at_most
from bot.web.refusals import Refusal

MAX_BODY = 1024 * 1024
_MAX_UPLOAD = MAX_BYTES + MAX_BODY
_SECONDS_TO_SEND = 180


class Form(NamedTuple):
    text: str = ""
    picture: bytes = b""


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
    return "en" if request.query_params.get("lang") == "en" else "id"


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
    if request.headers.get("content-type", "").lower().startswith("multipart/form-data"):
        is_small = 0 < int(request.headers.get("content-length", 0)) <= MAX_BODY
        with nullcontext() if is_small else uploads.place():
            text, picture = await _read_multipart(request)
    else:
        fields = dict(parse_qsl((await read_body(request)).decode(errors="replace")))
        text, picture = fields.get("text", ""), b""
    return Form(text.replace("\r\n", "\n"), picture)  # As typed, and as counted.


async def _read_multipart(request: Request) -> Form:
    async def body() -> AsyncGenerator[bytes, None]:
        yield await read_body(request, _MAX_UPLOAD)

    try:
        fields = await _InMemory(request.headers, body(), max_files=1).parse()
    except MultiPartException as error:
        raise Refusal("too_large" if "maximum size" in error.message else "malformed") from None
    try:
        text, picture = fields.get("text", ""), fields.get("picture", "")
        if not isinstance(text, str):
            raise Refusal("malformed")
        return Form(text, b"" if isinstance(picture, str) else await picture.read())
    finally:
        await fields.close()
