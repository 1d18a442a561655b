"""The paste page, the evidence page, the rulebook and the JSON API."""

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from bot.inbox.wakeups import WakeUps
from bot.services import Services
from bot.web import api, pages
from bot.web.checking import Checker
from bot.web.rendering import Renderer


def mount(app: FastAPI, services: Services, wake_ups: WakeUps) -> None:
    checker, render = Checker(services, wake_ups), Renderer(services)
    app.include_router(pages.routes(services, checker, render), include_in_schema=False)
    app.include_router(api.routes(services, checker, render))
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(ProxyHeadersMiddleware, trusted_hosts=services.settings.proxies)
