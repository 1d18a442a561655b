"""Awas processes forked from a parent that has the code and the rules loaded.

Hundreds of cold starts would be most of a chaos run. Nothing else is shared: each child opens
its own store, sockets and event loop.
"""

import multiprocessing
import os
import signal
import sys
from contextlib import suppress

import bot.channels.telegram
import bot.cli.server
import bot.settings
from awas_core.rulebook import shipped
from bot.cli import main
from tests.benchmarks.rig import Process

_context = multiprocessing.get_context("forkserver")
_context.set_forkserver_preload([__name__])


def _run(arguments, folder, environment):
    os.setpgid(0, 0)
    del sys.modules["__main__"].__file__  # Or the picture reader would import the benchmark.
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    with (folder / "log").open("ab") as log:
        os.dup2(log.fileno(), 1)
        os.dup2(log.fileno(), 2)
    bot.settings.load_rulebook = lambda *_: shipped()
    main(arguments)


class Forked(Process):
    def start(self):
        arguments = (self.command, self.folder, self.environment)
        self.running = _context.Process(target=_run, args=arguments)
        self.running.start()

    def kill(self, number=signal.SIGKILL):
        """Signals its whole group, as systemd does."""
        with suppress(ProcessLookupError):
            os.killpg(self.running.pid, number)
        self.running.join()

    def is_alive(self):
        return self.running.is_alive()
