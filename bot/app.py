"""One process: a worker and, for `awas serve`, the intake and the web pages."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI

from awas_core.background import meanwhile
from bot import desk, web
from bot.inbox.wakeups import open_wake_ups
from bot.intake.door import Intake
from bot.intake.polling import listen
from bot.intake.webhooks import webhook_routes
from bot.services import Services
from bot.services.upkeep import warmed
from bot.web.health import health_routes
from bot.worker.desk_duty import make_rounds
from bot.worker.lanes import Worker
from bot.worker.notifying import check_alerts


@asynccontextmanager
async def running(services: Services, *, worker_only: bool = False) -> AsyncIterator[FastAPI]:
    """Gives the app to serve, and does the background work for as long as the block lasts."""
    if not worker_only:
        for channel in services.channels.values():
            await channel.check_route()
    check_alerts(services.settings)
    warmed(services.book)
    app = FastAPI(title="Awas", version=version("awas"), docs_url=None, redoc_url=None)
    app.router.routes += health_routes(services)
    async with (
        open_wake_ups(services.settings, services.channels) as wake_ups,
        Worker(services, wake_ups).running(),
        meanwhile(services.upkeep.follow()),
        meanwhile(make_rounds(services, wake_ups)),
    ):
        if worker_only:
            yield app
            return
        intake = Intake(services, wake_ups)
        app.router.routes[:0] = webhook_routes(services, intake)
        desk.mount(app, services, wake_ups)
        web.mount(app, services, wake_ups)
        async with meanwhile(listen(services, intake)):
            yield app
