"""Real processes on loopback, and a stand-in Telegram that notes when each message is answered."""

import asyncio
import itertools
import json
import os
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import ExitStack, asynccontextmanager, closing, nullcontext, suppress
from pathlib import Path

import aiohttp
import uvicorn
from redis import Redis
from starlette.applications import Starlette
from starlette.routing import Mount

from awas_core.pipeline import check
from tests.standins.server import free_port
from tests.standins.tavily import Tavily
from tests.standins.telegram import FakeTelegram

AWAS = (sys.executable, "-c", "from bot.cli import main; main()")
ECHO = (sys.executable, str(Path(__file__).with_name("echo.py")))

_CASES = [
    json.loads(line)
    for name in ("written", "reworded")
    for line in (Path(__file__).parents[1] / f"cases/{name}.jsonl").read_text("utf-8").splitlines()
]
_SCAMS = [c["text"] for c in _CASES if c.get("speaks") and check(c["text"]).verdict == "STOP"]
_JOB_TALK = [case["text"] for case in _CASES if case.get("speaks") is False]
_SMALL_TALK = [
    "Assalamualaikum, selamat pagi semua 🌹",
    "Bu, nanti sore jadi ke rumah Mbah? Aku bawa kue ya",
    "wkwkwk lucu banget si adek",
    "Selamat ulang tahun ya, semoga panjang umur, sehat selalu dan dimudahkan rezekinya. Aamiin",
    "Hujan deras di sini, jemuran tolong diangkat",
    "Arisan bulan ini hari Minggu jam 10 di rumah Bude, jangan lupa bawa piring masing-masing",
    "udah sampe mana?",
    "Harga cabai naik lagi, sekilo 80 ribu 😭",
    "Besok libur sekolah nggak sih? Di grup wali murid belum ada kabar",
]


def ads():
    """The project's cases that get a STOP, no two alike."""
    return (f"{text}\nKode {n}" for n, text in enumerate(itertools.cycle(_SCAMS)))


def chatter():
    """Family talk. One line in ten is about work, which is the dearest kind to drop."""
    small, jobs = itertools.cycle(_SMALL_TALK), itertools.cycle(_JOB_TALK)
    return (f"{next(small if n % 10 else jobs)} {n}" for n in itertools.count())


class TimedTelegram(FakeTelegram):
    def __init__(self):
        super().__init__(flood_limits=False)
        self.answers = defaultdict(list)
        """For each message, the time and text of every reply to it."""

    def record(self, sent):
        self.answers[sent.reply_to].append((time.perf_counter(), sent.text))


class Process:
    def __init__(self, command, folder, environment, port):
        self.port, self.origin = port, f"http://127.0.0.1:{port}"
        self.command = [*command, "--port", str(port)]
        self.folder, self.environment = folder, environment
        self.start()

    def start(self):
        with (self.folder / "log").open("ab") as log:
            self.running = subprocess.Popen(
                self.command, cwd=self.folder, env=self.environment, stdout=log, stderr=log
            )

    def kill(self, number=signal.SIGKILL):
        self.running.send_signal(number)
        self.running.wait()

    def is_alive(self):
        return self.running.poll() is None

    def megabytes(self):
        size = subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.running.pid)])
        return int(size) * 1024 / 1e6


class Rig:
    def __init__(self, telegram, search, http, folder, cleanup):
        self.telegram, self.http, self.folder, self._cleanup = telegram, http, folder, cleanup
        self.search = search
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith("AWAS_")}
        self.environment |= telegram.environment | {"AWAS_SEND_LIMITS": "false"}
        self.environment["PYTHONPATH"] = str(Path(__file__).parents[2])

    def spawn(self, *command, kind=Process):
        process = kind(command, self.folder, self.environment, free_port())
        self._cleanup.callback(process.kill)
        return process

    async def use_redis(self):
        """As durable as deploy/compose.yaml makes it."""
        options = "--bind 127.0.0.1 --appendonly yes --appendfsync always"
        redis = self.spawn("redis-server", *options.split(), "--save", "")
        self.environment["AWAS_REDIS_URL"] = f"redis://127.0.0.1:{redis.port}"
        self.environment["AWAS_SECRET_KEY"] = "a key for benchmarks only, long enough"
        await until(lambda: "Ready to accept" in self.log(), 30)
        return redis

    def use_search(self):
        """Slow enough that a kill finds evidence jobs under way."""
        self.search.delay = 0.3
        keys = self.search.settings(f"{self.telegram.origin}/tavily") | {"daily_credits": "1000000"}
        self.environment |= {f"AWAS_{name.upper()}": value for name, value in keys.items()}

    def stored_bytes(self):
        if url := self.environment.get("AWAS_REDIS_URL"):
            with Redis.from_url(url) as redis:
                return redis.info("memory")["used_memory"]
        with closing(sqlite3.connect(self.folder / "data/awas.db")) as db:
            size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            return db.execute(size).fetchone()[0]

    def log(self):
        return (self.folder / "log").read_text(errors="replace")

    def complaints(self):
        """The commonest warnings and errors in the log, to explain a failed run."""
        lines = (json.loads(line) for line in self.log().splitlines() if line.startswith("{"))
        faults = Counter(str(line | {"time": ""}) for line in lines if line["level"] != "info")
        return "\n".join(f"{count:6} {fault}" for fault, count in faults.most_common(8))

    async def ready(self, process):
        for _ in range(1200):
            if not process.is_alive():
                break
            with suppress(aiohttp.ClientError):
                async with self.http.get(f"{process.origin}/readyz") as response:
                    if response.status == 200:
                        return process
            await asyncio.sleep(0.05)
        raise RuntimeError(f"{process.command} did not start:\n{self.log()[-2000:]}")

    def messages(self, texts, count):
        """Each in a family group of its own, so that no chat's rate limit applies."""
        group = self.telegram.group
        return [
            group().compose(text, by=next(self.telegram.ids))
            for text in itertools.islice(texts, count)
        ]

    async def post(self, process, posted, route="telegram"):
        """The status, or the name of the error."""
        url, webhook = f"{process.origin}/webhooks/{route}", posted.webhook
        try:
            async with self.http.post(url, data=webhook.body, headers=webhook.headers) as response:
                await response.read()
                return response.status
        except (aiohttp.ClientError, TimeoutError) as error:
            return type(error).__name__

    async def answered(self, messages, seconds):
        """Waits, and gives the messages that still have no answer."""
        waiting = list(messages)

        def done():
            while waiting and waiting[-1].id in self.telegram.answers:
                waiting.pop()
            return not waiting

        await until(done, seconds)
        return [posted for posted in waiting if posted.id not in self.telegram.answers]


async def until(condition, seconds):
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:  # noqa: ASYNC110
        await asyncio.sleep(0.005)


@asynccontextmanager
async def rig():
    telegram, port = TimedTelegram(), free_port()
    telegram.origin = f"http://127.0.0.1:{port}"
    search = Tavily()
    app = Starlette(routes=[*telegram.routes(), Mount("/tavily", search.app)])
    server = uvicorn.Server(
        uvicorn.Config(app, port=port, log_level="critical", timeout_keep_alive=120)
    )
    # Being stopped must reach the clean-up below, or the processes would outlive us.
    server.capture_signals = nullcontext
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    serving = asyncio.create_task(server.serve())
    try:
        with tempfile.TemporaryDirectory() as folder, ExitStack() as cleanup:
            async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(60)) as http:
                yield Rig(telegram, search, http, Path(folder), cleanup)
    finally:
        server.should_exit = True
        await serving
