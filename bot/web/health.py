"""The routes that an operator's tools ask."""

import hmac
from contextlib import suppress

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from bot.services import Services
from bot.settings import Settings
from bot.store import StoreUnavailable

_AS_BIG_AS_AN_AD = "." * 8000


def health_routes(services: Services) -> list[Route]:
    async def alive(request: Request) -> Response:
        return PlainTextResponse("ok")

    async def ready(request: Request) -> Response:
        try:
            await services.store.put("ready", _AS_BIG_AS_AN_AD, 1)
        except StoreUnavailable:
            return PlainTextResponse("the store cannot be written", 503)
        return PlainTextResponse("ok")

    async def measures(request: Request) -> Response:
        if not _may_measure(request, services.settings):
            return PlainTextResponse("Set AWAS_METRICS_TOKEN, and send it as a bearer token.", 403)
        with suppress(StoreUnavailable):
            lanes = await services.store.lanes()
            services.metrics.queue_lanes.set(len(lanes))
            services.metrics.queue_age.set(lanes[0].waited if lanes else 0)
        return Response(generate_latest(services.metrics.registry), media_type=CONTENT_TYPE_LATEST)

    return [Route("/healthz", alive), Route("/readyz", ready), Route("/metrics", measures)]


def _may_measure(request: Request, settings: Settings) -> bool:
    """Being on this machine proves nothing: so is a proxy, and it may add no header."""
    if not settings.metrics_token:
        return False
    expected = f"Bearer {settings.metrics_token.get_secret_value()}"
    return hmac.compare_digest(request.headers.get("authorization", "").encode(), expected.encode())
