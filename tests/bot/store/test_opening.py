"""An operator's slip is refused before it can lose or leak anything."""

import os
import subprocess

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.settings import Settings, SettingsError
from bot.store import Change, Record, StoreUnavailable, open_store
from bot.store.sqlite import SqliteStore
from tests.bot.harness import AWAS, RedisServer, environment, stored_bytes
from tests.standins.server import wait_for


async def opened(purpose="serve", **settings):
    async with open_store(Settings(**settings), purpose) as store:
        await store.put("case:A", "{}", 60)


@pytest.fixture
def own_redis(tmp_path):
    with RedisServer(tmp_path) as server:
        yield server


@pytest.fixture
def lax_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


@pytest.mark.parametrize(
    "config",
    [
        {"appendonly": "no"},
        {"appendfsync": "everysec"},
        {"maxmemory-policy": "allkeys-lru", "maxmemory": "100mb"},
    ],
)
async def test_a_redis_that_could_lose_a_message_is_refused_but_can_be_exported(own_redis, config):
    for name, value in config.items():
        own_redis.client.config_set(name, value)
    with pytest.raises(SettingsError, match=next(iter(config))):
        await opened(**own_redis.settings)
    await opened("read", **own_redis.settings)


async def test_a_redis_that_hides_its_configuration_works(own_redis):
    own_redis.client.execute_command("ACL SETUSER default -config -bgrewriteaof")
    async with open_store(Settings(**own_redis.settings), "serve") as store:
        await store.tidy()
        assert await store.risks() is None


@pytest.mark.parametrize(("last_took", "is_soon"), [(0, True), (1, True), (30, False)])
async def test_redis_files_keep_nothing_that_was_erased(own_redis, tmp_path, last_took, is_soon):
    def is_rewritten():
        return not own_redis.client.info("persistence")["aof_rewrite_in_progress"]

    async def tidy():
        await store.tidy()
        wait_for(is_rewritten)

    def info(*arguments, **options):
        """How long a rewrite takes depends on the machine's load, so that one figure is set."""
        return parse_info(*arguments, **options) | {"aof_last_rewrite_time_sec": last_took}

    async with open_store(Settings(**own_redis.settings)) as store:
        parse_info = store._redis.response_callbacks["INFO"]
        store._redis.set_response_callback("INFO", info)
        await tidy()
        await store.commit(Change(records=[Record("case:A", "gaji besar", 60, "chat/A")]))
        await store.commit(Change(erase=["chat"]))
        assert b"gaji besar" in stored_bytes(tmp_path)
        if not is_soon:
            await tidy()
            assert b"gaji besar" in stored_bytes(tmp_path)
            own_redis.client.delete("awas:rewritten")  # As when its hour is over.
        await tidy()
        wait_for(lambda: b"gaji besar" not in stored_bytes(tmp_path))


@pytest.mark.parametrize("key", ["x", "secret", "0" * 64, "  "])
async def test_a_new_store_refuses_a_weak_key(storage, key):
    with pytest.raises(SettingsError, match="too short"):
        await opened(**storage | {"secret_key": key})
    await opened(**storage)


async def test_an_empty_key_file_is_refused(tmp_path):
    (tmp_path / "secret.key").touch()
    with pytest.raises(SettingsError, match="too short"):
        await opened(data_dir=tmp_path)


async def test_a_lost_key_is_not_replaced_by_a_wrong_one(tmp_path):
    await opened(data_dir=tmp_path)
    (tmp_path / "secret.key").unlink()
    with pytest.raises(SettingsError, match="key is missing"):
        await opened(data_dir=tmp_path)
    assert not (tmp_path / "secret.key").exists()


async def test_the_store_and_its_exports_are_private(tmp_path, lax_umask):
    data = tmp_path / "data"
    data.mkdir()
    (data / "awas.db").touch()
    async with open_store(Settings(data_dir=data)):
        subprocess.run(  # noqa: ASYNC221
            f"{AWAS} store export a && {AWAS} store export > b", shell=True, check=True
        )
        files = [data, *data.iterdir(), tmp_path / "a", tmp_path / "b"]
        assert [path.name for path in files if path.stat().st_mode & 0o077] == []


async def test_a_folder_that_holds_other_things_is_left_open(tmp_path):
    (tmp_path / "index.html").touch()
    tmp_path.chmod(0o755)
    await opened(data_dir=tmp_path)
    assert tmp_path.stat().st_mode & 0o777 == 0o755


@pytest.mark.parametrize("what", ["store", "feedback"])
def test_an_export_that_fails_leaves_the_last_one(what, tmp_path, monkeypatch):
    def awas(*arguments):
        return CliRunner().invoke(main, arguments, env=environment({"data_dir": "data"}))

    async def records(*_):
        yield Record("seen:1", "1")
        raise StoreUnavailable("SQLite: disk I/O error")

    awas("doctor")
    (tmp_path / "backup").write_text("the last backup")
    monkeypatch.setattr(SqliteStore, "records", records)
    assert awas(what, "export", "backup").exit_code
    assert (tmp_path / "backup").read_text() == "the last backup"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["backup", "data"]
