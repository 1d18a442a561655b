"""One process: a worker and, for `awas serve`, the intake and the web pages."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from itertools import islice

from fastapi import FastAPI

from awas_core.background import meanwhile
from awas_core.blocks import plain
from awas_core.message import is_own_reply, reply
from awas_core.pipeline import check
from awas_core.rulebook import Rulebook
from bot import web
from bot.inbox.wakeups import open_wake_ups
from bot.intake.door import Intake
from bot.intake.polling import listen
from bot.intake.webhooks import webhook_routes
from bot.services import Services
from bot.web.health import health_routes
from bot.worker.lanes import Worker


@asynccontextmanager
async def running(services: Services, *, worker_only: bool = False) -> AsyncIterator[FastAPI]:
    """Gives the app to serve, and does the background work for as long as the block lasts."""
    if not worker_only:
        for channel in services.channels.values():
            await channel.check_route()
    _warm_up(services.book)
    app = FastAPI(title="Awas", version=version("awas"), docs_url=None, redoc_url=None)
    app.router.routes += health_routes(services)
    async with (
        open_wake_ups(services.settings, services.channels) as wake_ups,
        Worker(services, wake_ups).running(),
    ):
        if worker_only:
            yield app
            return
        intake = Intake(services, wake_ups)
        app.router.routes[:0] = webhook_routes(services, intake)
        web.mount(app, services, wake_ups)
        async with meanwhile(listen(services, intake)):
            yield app


def _warm_up(book: Rulebook) -> None:
    """Word lists load on first use, which should not be while a family waits."""
    for rule in islice(book.rules.values(), 1):
        is_own_reply(plain(reply(check(rule.examples[0], book), book, "id")), book)
