"""Fetches the text of a public web page or PDF, within limits, for auditing."""

import asyncio
import socket
import warnings
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import NamedTuple

import httpx
import pypdfium2

from awas_core.evidence.wording import words

# It warns on import that SOCKS proxies are unavailable, and we use none.
with warnings.catch_warnings(action="ignore"):
    from trafilatura import html2txt

MOST_BYTES = 30_000_000
MOST_REDIRECTS = 5
SECONDS = 30
_AT_ONCE = 4
_FEWEST_WORDS_BESIDE_A_SCRIPT = 50
_HEADERS = {"User-Agent": "Mozilla/5.0 (compatible; awas)", "Accept-Encoding": "gzip"}
_NAT64 = ip_network("64:ff9b::/96")


class NotCheckable(Exception):
    """Says why a page could not be read. It tells nothing of what the page holds."""


class Fetched(NamedTuple):
    text: str
    may_be_a_shell: bool
    """It has scripts and next to no text, as a bot check or a script-only page does."""


def is_public(address: str) -> bool:
    ip = ip_address(address)
    if isinstance(ip, IPv6Address):
        tunnelled = IPv4Address(ip.packed[-4:]) if ip in _NAT64 else ip.ipv4_mapped or ip.sixtofour
        if ip.is_site_local:
            return False
        ip = tunnelled or ip
    return ip.is_global and not (ip.is_multicast or ip.is_reserved)


async def fetch_all(urls: Iterable[str]) -> dict[str, Fetched | NotCheckable]:
    """Each address is fetched once."""
    room = asyncio.Semaphore(_AT_ONCE)

    async def attempt(url: str) -> tuple[str, Fetched | NotCheckable]:
        async with room:
            try:
                return url, await fetch(url)
            except NotCheckable as reason:
                return url, reason

    return dict(await asyncio.gather(*map(attempt, dict.fromkeys(urls))))


async def fetch(url: str) -> Fetched:
    try:
        async with asyncio.timeout(SECONDS):
            body = await _download(httpx.URL(url))
    except TimeoutError:
        raise NotCheckable(f"no full answer within {SECONDS} s") from None
    except (httpx.InvalidURL, UnicodeError):
        raise NotCheckable("not a valid address") from None
    except (httpx.HTTPError, OSError) as error:
        raise NotCheckable(f"could not fetch ({str(error) or type(error).__name__})") from None
    text = _pdf_text(body) if b"%PDF-" in body[:1024] else html2txt(body)
    length = len(words(text))
    may_be_a_shell = b"<script" in body.lower() and length < _FEWEST_WORDS_BESIDE_A_SCRIPT
    if not (length or may_be_a_shell):
        raise NotCheckable("no text in it, as with a scan or a picture")
    return Fetched(text, may_be_a_shell)


async def _download(url: httpx.URL) -> bytes:
    for _ in range(MOST_REDIRECTS + 1):
        # We connect to the very address that we checked, so no proxy and no second lookup.
        address = await _public_address(url)
        async with (
            httpx.AsyncClient(trust_env=False, timeout=None, headers=_HEADERS) as client,
            client.stream(
                "GET",
                url.copy_with(host=address),
                headers={"Host": url.netloc.decode()},
                extensions={"sni_hostname": url.raw_host.decode()},
            ) as response,
        ):
            if not response.has_redirect_location:
                return await _body(response)
            url = url.join(response.headers["location"])
    raise NotCheckable(f"more than {MOST_REDIRECTS} redirects")


async def _public_address(url: httpx.URL) -> str:
    if url.scheme not in {"http", "https"} or not url.host or url.userinfo:
        raise NotCheckable("not a plain http(s) address")
    loop = asyncio.get_running_loop()
    found = await loop.getaddrinfo(url.raw_host.decode(), None, type=socket.SOCK_STREAM)
    addresses = [str(entry[4][0]) for entry in found]
    if not all(map(is_public, addresses)):
        raise NotCheckable("not a public address")
    return addresses[0]


async def _body(response: httpx.Response) -> bytes:
    if (status := response.status_code) != httpx.codes.OK:
        is_blocked = status in {401, 403, 429, 451}
        raise NotCheckable(f"{'blocked' if is_blocked else 'could not fetch'} (HTTP {status})")
    body = bytearray()
    async for piece in response.aiter_bytes():
        body += piece
        if len(body) > MOST_BYTES:
            raise NotCheckable(f"larger than {MOST_BYTES // 1_000_000} MB")
    return bytes(body)


def _pdf_text(body: bytes) -> str:
    try:
        with pypdfium2.PdfDocument(body) as document:
            return "\n".join(page.get_textpage().get_text_bounded() for page in document)
    except pypdfium2.PdfiumError:
        raise NotCheckable("a damaged or locked PDF") from None
