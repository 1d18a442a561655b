"""Reads a stranger's request: who sent it, and no more of its body than the limit."""

import asyncio
from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager, nullcontext
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import NamedTuple
from urllib.parse import parse_qsl

from fastapi import Request
from starlette.formparsers import MultiPartException, MultiPartParser
from starlette.requests import ClientDisconnect

from awas_core.media import MAX_BYTES
from awas_core.words import Language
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


def client_of(request: Request, trusted_proxies: str) -> str:
    """The nearest address that is not a proxy of ours. A client can forge any beyond that."""
    proxies = [proxy.strip() for proxy in trusted_proxies.split(",")]
    networks = [ip_network(proxy) for proxy in proxies if proxy != "*"]
    hops = ",".join(request.headers.getlist("x-forwarded-for")).split(",")
    client = _address(request.client.host if request.client else "")
    for distance, hop in enumerate(map(_address, reversed(hops))):
        # "*" vouches for whoever connects, not for what the client wrote in the header.
        is_ours = ("*" in proxies and distance == 0) or any(
            client in net for net in networks if client
        )
        if not (is_ours and hop):
            break
        client = hop
    # One subscriber has a whole /64.
    return str(
        ip_network((client, 64), strict=False) if isinstance(client, IPv6Address) else client
    )


def _address(written: str) -> IPv4Address | IPv6Address | None:
    written = written.strip()
    if written.count(":") == 1 or "]" in written:  # Some proxies add the port.
        written = written.rsplit("]" if "]" in written else ":", 1)[0].lstrip("[")
    try:
        address = ip_address(written)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


async def read_body(request: Request) -> bytes:
    return b"".join([chunk async for chunk in _chunks(request, MAX_BODY)])


async def read_form(request: Request, uploads: Room) -> Form:
    if request.headers.get("content-type", "").lower().startswith("multipart/form-data"):
        is_small = 0 < _declared_size(request) <= MAX_BODY
        with nullcontext() if is_small else uploads.place():
            text, picture = await _read_multipart(request)
    else:
        fields = dict(parse_qsl((await read_body(request)).decode(errors="replace")))
        text, picture = fields.get("text", ""), b""
    return Form(text.replace("\r\n", "\n"), picture)  # As typed, and as counted.


async def _read_multipart(request: Request) -> Form:
    try:
        fields = await _InMemory(
            request.headers, _chunks(request, _MAX_UPLOAD), max_files=1
        ).parse()
    except MultiPartException as error:
        raise Refusal("too_large" if "maximum size" in error.message else "malformed") from None
    try:
        text, picture = fields.get("text", ""), fields.get("picture", "")
        if not isinstance(text, str):
            raise Refusal("malformed")
        return Form(text, b"" if isinstance(picture, str) else await picture.read())
    finally:
        await fields.close()


def _declared_size(request: Request) -> int:
    return int(request.headers.get("content-length", 0))


async def _chunks(request: Request, limit: int) -> AsyncGenerator[bytes, None]:
    if _declared_size(request) > limit:
        raise Refusal("too_large")
    deadline, stream = asyncio.get_running_loop().time() + _SECONDS_TO_SEND, request.stream()
    try:
        while True:
            async with asyncio.timeout_at(deadline):
                chunk = await anext(stream, None)
            if chunk is None:
                return
            if (limit := limit - len(chunk)) < 0:
                raise Refusal("too_large")
            yield chunk
    except (TimeoutError, ClientDisconnect):
        raise Refusal("timeout") from None
