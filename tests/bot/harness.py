"""The whole bot behind a real port: in a thread for speed, or as the installed command."""

import asyncio
import os
import re
import shutil
import signal
import subprocess
import sys
import threading
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest
import redis
import uvicorn

from bot.app import running
from bot.cli.server import listen
from bot.services import open_services
from bot.settings import Settings
from tests.standins.server import PATIENCE, free_port, get, wait_for

AWAS = str(Path(sys.executable).with_name("awas"))
_OPAQUE = re.compile(r"\b[0-9a-f]{32}\b|(?<=')[\w+/=-]{36,}(?=')")


class Bot:
    def __init__(self, services, loop, origin):
        self.services, self.origin, self._loop = services, origin, loop

    def call(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE)

    def settle(self):
        """Waits until the inbox is empty, so that silence can be told from slowness."""
        wait_for(lambda: not self.call(self.services.store.lanes()), "an empty inbox")

    def records(self, prefix=""):
        """All but the rulebook's sources, which name every country whatever people have sent."""

        async def collect():
            found = self.services.store.records(prefix)
            return {r.key: r.value async for r in found if prefix or r.key[:7] != "source:"}

        return self.call(collect())

    def readable(self, prefix=""):
        """The records as one text, less hashes and what is sealed, which may spell anything."""
        return _OPAQUE.sub("", str(self.records(prefix)))

    @contextmanager
    def paused(self):
        """Messages are let in, and no lane is taken until the block ends."""
        store, may_go = self.services.store, asyncio.Event()
        real = store.take

        async def take(*arguments):
            await may_go.wait()
            return await real(*arguments)

        store.take = take
        try:
            yield
        finally:
            del store.take
            self._loop.call_soon_threadsafe(may_go.set)

    def metric(self, name, **labels):
        return self.services.metrics.registry.get_sample_value(f"awas_{name}", labels) or 0


@contextmanager
def bot_in_thread(*platforms, **changes):
    given = {name: value for platform in platforms for name, value in platform.settings.items()}
    settings = Settings(_env_file=None, **given | changes)
    started, listener = Future(), listen("127.0.0.1", 0)
    origin = f"http://127.0.0.1:{listener.getsockname()[1]}"

    async def main():
        try:
            async with open_services(settings) as services, running(services) as app:
                server = uvicorn.Server(uvicorn.Config(app, log_config=None, access_log=False))
                started.set_result((Bot(services, asyncio.get_running_loop(), origin), server))
                await server.serve([listener])
        except Exception as fault:
            started.set_exception(fault)

    thread = threading.Thread(target=lambda: asyncio.run(main()), daemon=True)
    thread.start()
    with listener:
        bot, server = started.result(PATIENCE)
        for platform in platforms:
            platform.bot_origin = origin
        try:
            yield bot
        finally:
            server.should_exit = True
            thread.join(PATIENCE)
    assert not thread.is_alive()


class Process:
    """`awas serve` or `awas worker`, which a test may kill and start again."""

    def __init__(self, command, folder, environment):
        self.port = free_port()
        self.origin = f"http://127.0.0.1:{self.port}"
        self.log = folder / f"{command}-{self.port}.log"
        self._arguments = [AWAS, command, "--port", str(self.port)]
        self._folder, self._environment = folder, os.environ | environment
        self._process = None

    def __enter__(self):
        with self.log.open("a") as log:
            self._process = subprocess.Popen(
                self._arguments,
                cwd=self._folder,
                env=self._environment,
                stdout=log,
                stderr=log,
                process_group=0,
            )
        wait_for(self._is_up, "the process to start")
        return self

    def __exit__(self, *_):
        self.kill()

    def kill(self):
        self._process.kill()
        self._process.wait()

    def terminate(self):
        self._process.send_signal(signal.SIGTERM)
        return self.wait()

    def wait(self):
        return self._process.wait(PATIENCE)

    @property
    def pid(self):
        """It leads a process group of its own, as under systemd."""
        return self._process.pid

    def _is_up(self):
        assert self._process.poll() is None, self.log.read_text()
        with suppress(httpx.TransportError):
            return get(f"{self.origin}/healthz").is_success


def require(*programs):
    """The path of the first that is installed. CI has them all, so there a lack is a failure."""
    if not (found := next(filter(None, map(shutil.which, programs)), None)):
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(f"no {programs[0]} on PATH")
    return found


class RedisServer:
    def __init__(self, folder):
        self.port, self._folder = free_port(), folder
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.client = redis.Redis(port=self.port, host="127.0.0.1", retry=None)

    def __enter__(self):
        require("redis-server")
        options = f"--port {self.port} --bind 127.0.0.1 --appendonly yes --appendfsync always"
        self._process = subprocess.Popen(
            ["redis-server", *options.split()], cwd=self._folder, stdout=subprocess.DEVNULL
        )
        wait_for(self._is_up, "Redis to start")
        return self

    def __exit__(self, *_):
        self.kill()

    def kill(self):
        self._process.kill()
        self._process.wait()

    @property
    def settings(self):
        return {"redis_url": self.url, "secret_key": "a key for the tests"}

    def _is_up(self):
        with suppress(redis.RedisError):
            return self.client.ping()


def environment(*sources):
    return {f"AWAS_{name.upper()}": str(v) for source in sources for name, v in source.items()}


def stored_bytes(folder):
    """Looks again if a file goes meanwhile, as when Redis or SQLite replaces its log.

    SQLite moves pages from its log to its file, so the log is read first.
    """
    while True:
        with suppress(FileNotFoundError):
            paths = sorted(folder.rglob("*"), reverse=True)
            return b"".join(path.read_bytes() for path in paths if path.is_file())
