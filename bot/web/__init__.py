"""The public pages and the JSON API."""

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from bot.inbox.wakeups import WakeUps
from bot.services import Services
from bot.web import api, api_docs, case_page, front_page, guide_pages, privacy_page, rule_pages
from bot.web.checking import Checker
from bot.web.rendering import Renderer


def mount(app: FastAPI, services: Services, wake_ups: WakeUps) -> None:
    checker, render = Checker(services, wake_ups), Renderer(services)
    app.include_router(api.routes(services, checker))
    app.include_router(front_page.routes(services, checker, render), include_in_schema=False)
    for pages in (case_page, rule_pages, guide_pages, privacy_page, api_docs):
        app.include_router(pages.routes(services, render), include_in_schema=False)
    api_docs.describe_fields(app)
    app.add_exception_handler(404, render.wrong_address)
    app.add_exception_handler(405, render.wrong_address)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(ProxyHeadersMiddleware, trusted_hosts=services.settings.proxies)
