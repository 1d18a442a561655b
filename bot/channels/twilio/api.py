"""Twilio's client, with a deadline and with our own exceptions."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import ContextVar
from typing import Any

from aiohttp import ClientError, TraceConfig
from twilio.base.exceptions import TwilioException
from twilio.http.async_http_client import AsyncTwilioHttpClient
from twilio.rest import Client

from bot.channels.base import RetryLater, Unconfirmed, Undeliverable

_went_out = ContextVar("went_out", default=False)


class _Http(AsyncTwilioHttpClient):  # type: ignore[misc]
    async def request(self, method: str, url: str, **parts: Any) -> Any:
        """The library's async client would send a form under the name of JSON."""
        if parts["headers"].get("Content-Type") == "application/json" and parts["data"]:
            parts["data"] = json.dumps(parts["data"])
        return await super().request(method, url, **parts)


def open_client(login: tuple[str, str], origin: str) -> Client:
    """Call it inside the event loop."""

    async def note_departure(*_: object) -> None:
        _went_out.set(True)

    trace = TraceConfig()
    trace.on_request_headers_sent.append(note_departure)
    client = Client(*login, http_client=_Http(trace_configs=[trace]))
    client.api.base_url = origin
    if not origin.endswith(".twilio.com"):  # A proxy or a stand-in takes every call.
        client.content.base_url = client.messaging.base_url = origin
    return client


@asynccontextmanager
async def calling(seconds: float = 15, *, sends: bool = False) -> AsyncIterator[None]:
    """The library's errors can hold a phone number, so none is chained."""
    _went_out.set(False)
    try:
        async with asyncio.timeout(seconds):
            yield
    except TwilioException as refusal:
        status, code = getattr(refusal, "status", 500), getattr(refusal, "code", None)
        raise _failure(status, code, sends=sends) from None
    except (ClientError, TimeoutError, ValueError):
        raise (Unconfirmed if sends and _went_out.get() else RetryLater) from None


def _failure(status: int, code: int | None = None, *, sends: bool = False) -> Exception:
    if status == 429:
        return RetryLater(cause="flood")
    if status == 401:
        return RetryLater(cause="credentials")
    if status >= 500:
        return Unconfirmed() if sends and status == 504 else RetryLater()
    return Undeliverable(str(code or status))
