"""The paste page, the evidence page, the rulebook and the JSON API."""

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware

from bot.services import Services
from bot.web import api, pages
from bot.web.checking import Checker
from bot.web.rendering import Renderer


def mount(app: FastAPI, services: Services) -> None:
    checker, render = Checker(services), Renderer(services)
    app.include_router(pages.routes(services, checker, render), include_in_schema=False)
    app.include_router(api.routes(services, checker, render))
    app.add_middleware(GZipMiddleware, compresslevel=6)
