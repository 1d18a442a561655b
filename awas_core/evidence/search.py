"""Asks Tavily for pages, and names each way in which that can fail."""

import asyncio
import re
from typing import Any
from urllib.parse import urlsplit

import httpx
from pydantic import BaseModel, Field, ValidationError
from tavily import AsyncTavilyClient
from tavily import errors as tavily_errors

from awas_core.evidence.failures import Failure
from awas_core.evidence.pages import Page, page_of

_MOST_PAGES = 5
_WEB_ADDRESS = re.compile(r"https?://[\w.-]+(?::\d+)?(?:[/?#][^\s<>\"]{0,600})?", re.IGNORECASE)


class _Result(BaseModel):
    url: str | None = None
    title: str | None = None
    content: str | None = None
    raw_content: str | None = None


class _Usage(BaseModel):
    credits: int = Field(1, ge=0)


class _Response(BaseModel):
    results: list[_Result]
    usage: _Usage | None = None
    # The library fills in missing results, which would pass an error off as "nothing found".
    error: None = None
    detail: None = None


class Searcher:
    def __init__(self, url: str, key: str) -> None:
        self.host = urlsplit(url).hostname or url
        self._http = httpx.AsyncClient(base_url=url, event_hooks={"response": [_check_status]})
        self._client = AsyncTavilyClient(key, api_base_url=url, client=self._http)

    async def aclose(self) -> None:
        await self._http.aclose()

    async def search(self, query: str) -> tuple[list[Page], int]:
        """The pages and the credits that they took. A phrase in double quotes must be in them."""
        try:
            body: Any = await self._client.search(
                query,
                search_depth="basic",
                max_results=_MOST_PAGES,
                chunks_per_source=3,
                exact_match='"' in query or None,
                include_raw_content="text",
                include_usage=True,
            )
            response = _Response.model_validate(body)
        except tavily_errors.TimeoutError:
            raise Failure("timeout", cost=1) from None
        except httpx.HTTPError:
            raise Failure("unreachable") from None
        except (ValidationError, ValueError, TypeError, AttributeError):
            # The last two are how the library meets JSON that is no object.
            raise Failure("malformed") from None
        pages = await asyncio.to_thread(_pages, response.results)
        return pages, (response.usage or _Usage()).credits


async def _check_status(response: httpx.Response) -> None:
    """The library's own exceptions lose the status and `Retry-After`."""
    if response.status_code != httpx.codes.OK:
        raise Failure.of_status(response.status_code, response.headers.get("retry-after", ""))


def _pages(results: list[_Result]) -> list[Page]:
    return [
        page_of(result.url, result.title or "", result.content or "", result.raw_content or "")
        for result in results[: 4 * _MOST_PAGES]
        if result.url and result.url.isprintable() and _WEB_ADDRESS.fullmatch(result.url)
    ]
