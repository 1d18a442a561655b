"""One process: a worker and, for `awas serve`, the intake and the web pages."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from itertools import islice

from fastapi import FastAPI

from awas_core.blocks import plain
from awas_core.message import is_own_reply, reply
from awas_core.pipeline import check
from awas_core.rulebook import Rulebook
from bot import web
from bot.background import meanwhile
from bot.health import health_routes
from bot.intake import Intake
from bot.polling import listen_to_telegram
from bot.queues import open_queues
from bot.services import Services
from bot.webhooks import webhook_routes
from bot.worker import Worker


@asynccontextmanager
async def running(services: Services, *, worker_only: bool = False) -> AsyncIterator[FastAPI]:
    """Gives the app to serve, and does the background work for as long as the block lasts."""
    _warm_up(services.book)
    app = FastAPI(title="Awas", version=version("awas"), docs_url=None, redoc_url=None)
    app.router.routes += health_routes(services)
    async with open_queues(services) as queues, Worker(services, queues).running():
        if worker_only:
            yield app
            return
        intake = Intake(services, queues)
        app.router.routes[:0] = webhook_routes(services, intake)
        web.mount(app, services)
        async with meanwhile(listen_to_telegram(services, intake)):
            yield app


def _warm_up(book: Rulebook) -> None:
    """Word lists load on first use, which should not be while a family waits."""
    for rule in islice(book.rules.values(), 1):
        is_own_reply(plain(reply(check(rule.examples[0], book), book, "id")), book)
