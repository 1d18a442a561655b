"""The caseworker's pages. They load on the first visit, since they bring SQLAlchemy with them."""

import asyncio

from starlette.applications import Starlette
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from bot.inbox.wakeups import WakeUps
from bot.services import Services


def mount(app: Starlette, services: Services, wake_ups: WakeUps) -> None:
    desk = _OnFirstVisit(services, wake_ups)
    app.router.routes += (Route("/desk", desk), Route("/desk/{rest:path}", desk))


class _OnFirstVisit:
    def __init__(self, services: Services, wake_ups: WakeUps) -> None:
        self._services, self._wake_ups = services, wake_ups
        self._pages: ASGIApp | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._pages = self._pages or await asyncio.to_thread(self._load)
        await self._pages(scope, receive, send)

    def _load(self) -> ASGIApp:
        from bot.desk.routes import router

        return router(self._services, self._wake_ups)
