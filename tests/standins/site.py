"""A web site whose pages a test writes."""

from fastapi import FastAPI, Request
from fastapi.responses import HTMLResponse


class Site:
    def __init__(self):
        self.app = FastAPI()
        self.app.get("/{path:path}")(self._serve)
        self.reset()

    def reset(self):
        self.requests = []
        self._pages = {}

    def put(self, path, page):
        """`page` is the HTML of a body, or a whole response. Gives its address."""
        if isinstance(page, str):
            page = HTMLResponse(f"<!doctype html><html><body>{page}</body></html>")
        self._pages[path] = page
        return f"{self.origin}/{path}"

    async def _serve(self, path: str, request: Request):
        self.requests.append(request)
        return self._pages.get(path) or HTMLResponse("Not found", 404)
