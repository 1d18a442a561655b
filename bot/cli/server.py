"""Runs a process until it is told to stop, then lets it drain."""

import asyncio
import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable

import uvicorn

from bot.app import running
from bot.ops.logs import start_logging
from bot.services import Services, open_services
from bot.settings import Settings, SettingsError

log = logging.getLogger(__name__)

_REQUEST_GRACE_SECONDS = 5
_KEEP_ALIVE_SECONDS = 130  # Longer than a proxy's, so that it is the proxy that hangs up.


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except OSError as fault:
        raise SettingsError(
            f"Cannot listen on {host}:{port}: {fault.strerror}. Choose another --host or --port."
        ) from None


def run(
    settings: Settings,
    listener: socket.socket | None,
    on_start: Callable[[Services], None] = lambda _: None,
    *,
    worker_only: bool = False,
) -> None:
    async def main() -> None:
        async with (
            open_services(settings) as services,
            running(services, worker_only=worker_only) as app,
        ):
            config = uvicorn.Config(
                app,
                log_config=None,
                access_log=False,  # A case's address is its key.
                proxy_headers=False,
                server_header=False,
                timeout_keep_alive=_KEEP_ALIVE_SECONDS,
                timeout_graceful_shutdown=_REQUEST_GRACE_SECONDS,
            )
            server = uvicorn.Server(config)
            # uvicorn raises the signal again when it has stopped, which would skip the drain.
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, server.handle_exit)
            log.info("Started; channels: %s", ", ".join(services.channels) or "none")
            on_start(services)
            # The rulebook is most of the heap, and the collector need not walk it again and again.
            gc.freeze()
            await server.serve([listener] if listener else [])
            log.info("Finishing the work in hand")
        log.info("Stopped")

    start_logging()
    if sys.platform == "win32":
        asyncio.run(main())
    else:
        import uvloop

        uvloop.run(main())
