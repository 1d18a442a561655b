"""The library's requests over aiohttp. Its default, httpx, took a fifth of the time an ad costs."""

from functools import cached_property
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import httpx
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

# Ample for 30 sends a second. It also bounds the replies that a crash can repeat.
_CONNECTIONS = 24
_SECONDS = 20
_NEVER_LEFT = (
    aiohttp.ClientConnectorError,
    aiohttp.ConnectionTimeoutError,
    aiohttp.ClientHttpProxyError,
)


class Transport(BaseRequest):
    """Forms only: we upload no files. `TimedOut` means that the request may have arrived."""

    def __init__(self, origin: str) -> None:
        self._origin = urlsplit(origin)

    @cached_property
    def _session(self) -> aiohttp.ClientSession:
        scheme, host, *_ = self._origin
        connector = aiohttp.TCPConnector(limit=_CONNECTIONS, ssl=httpx.create_ssl_context())
        # aiohttp's own `trust_env` would look this up again for every request.
        proxy = None if proxy_bypass(host) else getproxies().get(scheme)
        return aiohttp.ClientSession(connector=connector, proxy=proxy)

    @property
    def read_timeout(self) -> float:
        return _SECONDS

    async def initialize(self) -> None:
        """The session opens on first use, inside the event loop."""

    async def shutdown(self) -> None:
        await self._session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        form = request_data.json_parameters if request_data else None
        seconds = read_timeout or _SECONDS
        timeout = aiohttp.ClientTimeout(seconds, connect=seconds / 2)
        try:
            async with self._session.request(method, url, data=form, timeout=timeout) as response:
                if response.status == HTTPStatus.GATEWAY_TIMEOUT:
                    raise TimedOut
                return response.status, await response.read()
        except _NEVER_LEFT:
            raise NetworkError("no connection") from None
        except (aiohttp.ClientError, TimeoutError):
            raise TimedOut from None
