"""Attachments, from a platform's own hosts only, into memory, up to a limit."""

import asyncio
from collections.abc import Mapping

import httpx

from bot.channels.base import RetryLater, Undeliverable
from bot.channels.bodies import read_at_most

_SECONDS = 60
_HOPS = 4


class Downloader:
    def __init__(
        self, api_url: str, domains: tuple[str, ...] = (), shared_host: str | None = None
    ) -> None:
        """`domains` are where the platform keeps files, besides its API.

        Anyone can keep files on the `shared_host`, so only a redirect may lead there.
        """
        self._api = httpx.URL(api_url)
        self._domains = tuple(f".{domain}" for domain in domains)
        self._shared_host = shared_host
        self._http = httpx.AsyncClient(timeout=20, headers={"Accept-Encoding": "identity"})

    async def close(self) -> None:
        await self._http.aclose()

    async def fetch(
        self, url: str, max_bytes: int, credentials: Mapping[str, str] | None = None
    ) -> bytes:
        """The `credentials` headers go to the first address, and never follow a redirect."""
        try:
            async with asyncio.timeout(_SECONDS):
                return await self._follow(httpx.URL(url), max_bytes, credentials)
        except httpx.InvalidURL:
            raise Undeliverable("foreign_host") from None
        except (httpx.HTTPError, TimeoutError):
            raise RetryLater from None

    async def delete(self, url: str, credentials: Mapping[str, str]) -> None:
        try:
            if not self.may_fetch(httpx.URL(url), redirected=False):
                raise Undeliverable("foreign_host")
            response = await self._http.delete(url, headers=credentials)
        except httpx.InvalidURL:
            raise Undeliverable("foreign_host") from None
        except httpx.HTTPError:
            raise RetryLater from None
        if response.status_code == 401:
            raise RetryLater(cause="credentials")
        _require_success(response)

    async def _follow(
        self, url: httpx.URL, max_bytes: int, credentials: Mapping[str, str] | None
    ) -> bytes:
        for hop in range(_HOPS):
            if not self.may_fetch(url, redirected=hop > 0):
                raise Undeliverable("foreign_host")
            headers = None if hop else credentials
            async with self._http.stream("GET", url, headers=headers) as response:
                if response.next_request is None:
                    _require_success(response)
                    return await read_at_most(max_bytes, response.headers, response.aiter_bytes())
                url = response.next_request.url
        raise Undeliverable("redirect_loop")

    def may_fetch(self, url: httpx.URL, *, redirected: bool) -> bool:
        if (url.scheme, url.host) == (self._api.scheme, self._api.host):
            return redirected or url.port == self._api.port
        is_shared = redirected and url.host == self._shared_host
        return url.scheme == "https" and (is_shared or url.host.endswith(self._domains))


def _require_success(response: httpx.Response) -> None:
    if response.status_code == 429 or response.is_server_error:
        raise RetryLater
    if not response.is_success:
        raise Undeliverable("file_gone")
