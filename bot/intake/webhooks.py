"""The platforms' way in. Plain Starlette routes, since every line of chatter passes here."""

import logging
from typing import TYPE_CHECKING, cast

from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from bot.channels.base import Channel, Forged, RetryLater, TooLarge, Webhook
from bot.channels.bodies import read_at_most
from bot.intake.door import Intake
from bot.services import Services
from bot.store import StoreUnavailable

if TYPE_CHECKING:
    from bot.channels.meta import Meta

log = logging.getLogger(__name__)

MAX_BODY = 1_000_000


def webhook_routes(services: Services, intake: Intake) -> list[Route]:
    routes = [_receiver(channel, intake) for channel in services.channels.values()]
    if meta := services.channels.get("meta"):
        routes.append(_handshake(cast("Meta", meta)))
    return routes


def _receiver(channel: Channel, intake: Intake) -> Route:
    # Twilio reads the response as instructions.
    accepted = ("<Response/>", "text/xml") if channel.name == "twilio" else ("", None)

    async def receive(request: Request) -> Response:
        try:
            body = await read_at_most(MAX_BODY, request.headers, request.stream())
            query = request.scope["query_string"].decode("latin-1")
            await intake.accept(channel.receive(Webhook(body, request.headers, query)))
        except TooLarge:
            return PlainTextResponse("The body is over the limit of 1 MB.", 413)
        except Forged:
            return Response(status_code=403)
        except (StoreUnavailable, RetryLater, ClientDisconnect) as fault:
            log.warning("%s: answered 503 (%s)", channel.name, str(fault) or "disconnected")
            return Response(status_code=503, headers={"Retry-After": "5"})
        except Exception:
            # An error would have the platform send it again and again, and block its chat.
            log.exception("%s: dropped a request that could not be read", channel.name)
        return Response(accepted[0], media_type=accepted[1])

    return Route(f"/webhooks/{channel.name}", receive, methods=["POST"])


def _handshake(meta: "Meta") -> Route:
    async def answer(request: Request) -> Response:
        try:
            return PlainTextResponse(meta.handshake(request.url.query))
        except Forged:
            return Response(status_code=403)

    return Route("/webhooks/meta", answer, methods=["GET"])
