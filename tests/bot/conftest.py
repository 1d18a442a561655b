from random import Random

import pytest

from tests.bot.harness import RedisServer
from tests.bot.postgres import PostgresServer


@pytest.fixture(autouse=True)
def same_codes_every_time(request, monkeypatch):
    """A case's code goes into messages that the classifier reads."""
    monkeypatch.setattr("bot.store.cases.secrets", Random(request.node.nodeid))


@pytest.fixture(scope="session")
def redis_server(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture(params=["sqlite", "redis"])
def storage(request, tmp_path):
    """The settings of an empty store of each kind."""
    if request.param == "sqlite":
        return {"data_dir": tmp_path / "data"}
    server = request.getfixturevalue("redis_server")
    server.client.flushall()
    return server.settings


@pytest.fixture(scope="session")
def postgres_server():
    with PostgresServer() as server:
        yield server
