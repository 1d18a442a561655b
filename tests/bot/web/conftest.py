from contextlib import AsyncExitStack

import httpx
import pytest
from fastapi import FastAPI

from bot import web
from bot.inbox.wakeups import WakeUps
from bot.services import open_services
from bot.settings import Settings

API = "/api/v1/check"


async def paste(site, text, path="/check", **request):
    return await site.post(path, data={"text": text}, follow_redirects=True, **request)


async def stored(site, prefix="case:"):
    return [record async for record in site.services.store.records(prefix)]


@pytest.fixture
async def open_site(book, monkeypatch):
    """Gives a client of a site with these settings. Its `services` are the site's own."""
    monkeypatch.setattr(Settings, "rulebook", lambda _: book)
    async with AsyncExitStack() as stack:

        async def opened(peer="203.0.113.9", **settings):
            services = await stack.enter_async_context(open_services(Settings(**settings)))
            app = FastAPI(docs_url=None)
            web.mount(app, services, WakeUps({}))
            transport = httpx.ASGITransport(app, client=(peer, 1))
            client = httpx.AsyncClient(transport=transport, base_url="http://awas.test")
            client.services = services
            return await stack.enter_async_context(client)

        yield opened


@pytest.fixture
async def site(open_site):
    return await open_site()
