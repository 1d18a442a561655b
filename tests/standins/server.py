"""Runs a stand-in on a real loopback port, so that tests go through real client libraries."""

import os
import socket
import threading
import time
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count

import httpx
import uvicorn

PATIENCE = 120
"""Seconds, for whatever is bound to happen. Only a test that fails waits that long."""

get = partial(httpx.get, timeout=PATIENCE, verify=False)
post = partial(httpx.post, timeout=PATIENCE, verify=False)

_PORTS = range(10_000, 32_000)
_ports_tried = count(os.getpid() * 500)


def free_port():
    """Below those that the system hands out, one of which could be taken before it is used."""
    while True:
        port = _PORTS[next(_ports_tried) % len(_PORTS)]
        with suppress(OSError), socket.socket() as probe:
            probe.bind(("127.0.0.1", port))
            return port


def wait_for(condition, what="the condition"):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {PATIENCE} s for {what}")
        time.sleep(0.01)
    return value


@contextmanager
def serving(app):
    """Serves an ASGI app from a thread, and gives its origin."""
    config = uvicorn.Config(
        app,
        host="127.0.0.1",
        port=0,
        log_config=None,
        access_log=False,
        lifespan="auto",
        timeout_keep_alive=120,
        timeout_graceful_shutdown=0.2,
    )
    server = uvicorn.Server(config)
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    wait_for(lambda: server.started or not thread.is_alive(), "the server to start")
    assert server.started, "the server failed to start"
    try:
        yield f"http://127.0.0.1:{server.servers[0].sockets[0].getsockname()[1]}"
    finally:
        server.should_exit = True
        thread.join(PATIENCE)
