"""Tavily's /search, returning the pages that a test has published."""

import asyncio

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse

KEY = "tvly-test-key"


def error(status):
    return JSONResponse({"detail": {"error": "no"}}, status)


class Tavily:
    """`faults` maps a word of a query to the response that replaces the results."""

    def __init__(self):
        self.app = FastAPI()
        self.app.post("/search")(self._search)
        self.reset()

    def reset(self):
        self.requests = []
        self.delay = 0
        self.is_held = False
        """While it is, no search is answered."""
        self.faults = {}
        self._pages = []

    @staticmethod
    def settings(origin):
        return {"tavily_api_key": KEY, "tavily_api_url": origin}

    @property
    def queries(self):
        return [request["query"] for request in self.requests]

    def publish(self, url, *chunks, about="", title="Berita", whole=None):
        """A page for every query that has `about` in it."""
        page = {"title": title, "url": url, "content": " [...] ".join(chunks), "score": 0.8}
        self._pages.append((about.lower(), page | {"raw_content": whole}))

    async def _search(self, request: Request):
        if request.headers.get("authorization") != f"Bearer {KEY}":
            return error(401)
        body = await request.json()
        if len(body["query"]) > 400:
            return error(400)
        self.requests.append(body)
        await asyncio.sleep(self.delay)
        while self.is_held:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        query = body["query"].lower()
        for word, fault in self.faults.items():
            if word in query:
                return fault
        results = [page for about, page in self._pages if about in query]
        return {"query": body["query"], "results": results, "usage": {"credits": 1}}
