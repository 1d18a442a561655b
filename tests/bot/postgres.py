"""A real PostgreSQL of the tests' own, which they may stop and start again."""

import itertools
import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import psycopg

from tests.bot.harness import require
from tests.standins.server import free_port, wait_for

_FAST = ("fsync=off", "unix_socket_directories=", "listen_addresses=127.0.0.1")


class PostgresServer:
    def __init__(self):
        self.port, self._names = free_port(), itertools.count()
        # It refuses to run as root, and pytest's folders are closed to anyone else.
        self._user = "nobody" if os.geteuid() == 0 else None

    def __enter__(self):
        installed = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
        self._programs = Path(require("initdb", *map(str, installed))).resolve().parent
        self._folder = Path(tempfile.mkdtemp(prefix="awas-postgres-"))
        if self._user:
            shutil.chown(self._folder, self._user)
        made = self._run("initdb", "--username=awas", "--auth=trust", "--no-sync", "-E", "UTF8")
        assert made.wait() == 0
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        self._process = self._run("postgres", f"--port={self.port}", *(f"--{o}" for o in _FAST))
        wait_for(self._is_up, "PostgreSQL to start")

    def stop(self):
        self._process.send_signal(signal.SIGINT)
        self._process.wait()

    def new_database(self):
        """Gives its address."""
        name = f"desk{next(self._names)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://awas@127.0.0.1:{self.port}/{name}"

    def _run(self, program, *arguments):
        return subprocess.Popen(
            [self._programs / program, "-D", self._folder, *arguments],
            cwd=self._folder,
            user=self._user,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )

    def _is_up(self):
        with suppress(psycopg.OperationalError), psycopg.connect(self._url("postgres")):
            return True
