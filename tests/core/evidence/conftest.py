import socket
from contextlib import asynccontextmanager

import pytest

from awas_core.evidence import load_vocabulary
from awas_core.pipeline import check
from bot.services.evidence import open_investigator
from bot.settings import Settings
from tests.standins.llm import Llm
from tests.standins.server import serving
from tests.standins.site import Site
from tests.standins.tavily import Tavily


def _served(standin):
    with serving(standin.app) as standin.origin:
        yield standin


@pytest.fixture(scope="package")
def running_llm():
    yield from _served(Llm())


@pytest.fixture(scope="package")
def running_tavily():
    yield from _served(Tavily())


@pytest.fixture(scope="package")
def running_site():
    yield from _served(Site())


@pytest.fixture
def llm(running_llm):
    running_llm.reset()
    return running_llm


@pytest.fixture
def tavily(running_tavily):
    running_tavily.reset()
    return running_tavily


@pytest.fixture
def private_site(running_site):
    running_site.reset()
    return running_site


@pytest.fixture
def site(private_site, monkeypatch):
    """Our own server, and nothing else, counts as public."""
    monkeypatch.setattr("awas_core.evidence.fetch.is_public", "127.0.0.1".__eq__)
    return private_site


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    """No mistake in a test or in the code can look up an outside host."""
    resolve = socket.getaddrinfo

    def guarded(host, *arguments, **options):
        name = host.decode() if isinstance(host, bytes) else host
        if name == "pages.test":
            name = "127.0.0.1"
        assert name in {"127.0.0.1", "localhost"}, f"a test tried to reach {name}"
        return resolve(name, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", guarded)


@pytest.fixture(scope="session")
def vocabulary():
    return load_vocabulary()


@pytest.fixture
def opened(llm, tavily, book):
    """Opens an investigator on the stand-ins, and gives a function from an ad to its case."""

    @asynccontextmanager
    async def opened(*, model=True, search=True, memo=None, **settings):
        keys = (llm.settings(llm.origin) if model else {}) | (
            tavily.settings(tavily.origin) if search else {}
        )
        async with open_investigator(Settings(**keys | settings), memo) as investigator:
            yield lambda ad, purse="chat": investigator.investigate(check(ad, book), book, purse)

    return opened


@pytest.fixture
def investigate(opened):
    async def investigate(ad, **options):
        async with opened(**options) as ask:
            return await ask(ad)

    return investigate
