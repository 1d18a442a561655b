"""The platforms' way in. Plain Starlette routes, since every line of chatter passes here."""

import logging

from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from bot.channels.base import Forged, RetryLater, TooLarge, Webhook
from bot.channels.bodies import read_at_most
from bot.channels.channel import Channel
from bot.intake.door import Intake
from bot.services import Services
from bot.store import StoreUnavailable

log = logging.getLogger(__name__)


def webhook_routes(services: Services, intake: Intake) -> list[Route]:
    channels = services.channels.values()
    return [*(_receiver(channel, intake) for channel in channels), *map(_handshake, channels)]


def _receiver(channel: Channel, intake: Intake) -> Route:
    receipt, media_type = channel.receipt
    limit = channel.largest_webhook

    async def receive(request: Request) -> Response:
        try:
            body = await read_at_most(limit, request.headers, request.stream())
            query = request.scope["query_string"].decode("latin-1")
            await intake.accept(channel.receive(Webhook(body, request.headers, query)))
        except TooLarge:
            return PlainTextResponse(f"The body is over the limit of {limit // 10**6} MB.", 413)
        except Forged:
            return Response(status_code=403)
        except (StoreUnavailable, RetryLater, ClientDisconnect) as fault:
            log.warning("%s: answered 503 (%s)", channel.name, str(fault) or "disconnected")
            return Response(status_code=503, headers={"Retry-After": "5"})
        except Exception:
            # An error would have the platform send it again and again, and block its chat.
            log.exception("%s: dropped a request that could not be read", channel.name)
        return Response(receipt, media_type=media_type)

    return Route(f"/webhooks/{channel.name}", receive, methods=["POST"])


def _handshake(channel: Channel) -> Route:
    async def answer(request: Request) -> Response:
        try:
            return PlainTextResponse(channel.handshake(request.url.query))
        except Forged:
            return Response(status_code=403)

    return Route(f"/webhooks/{channel.name}", answer, methods=["GET"])
