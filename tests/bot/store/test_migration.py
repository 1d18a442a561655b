"""A store and an export that format 1 wrote open whole, and their waiting jobs get answered."""

import asyncio
import json
import shutil
import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
import time_machine
from click.testing import CliRunner

from bot.cli import main
from bot.inbox.jobs import unseal
from bot.services import open_services
from bot.settings import Settings
from bot.store import Change, Record, SealedJob, open_store
from bot.store.cases import Cases
from bot.store.redis import RedisStore
from bot.store.sqlite import SqliteStore
from tests.bot.harness import bot_in_thread, environment
from tests.bot.messages import CLEAR, STOP
from tests.core.test_migration import FROZEN, holds
from tests.standins.meta import FakeMeta, MetaChat
from tests.standins.platform import File, Sent
from tests.standins.server import get
from tests.standins.telegram import FakeTelegram
from tests.standins.telegram_chat import TelegramChat
from tests.standins.twilio import FakeTwilio, TwilioChat

CONTENTS = json.loads((FROZEN / "contents.json").read_text())
ENTRIES = [json.loads(line) for line in (FROZEN / "export.jsonl").read_text().splitlines()]
OLD_CASES = {
    entry["key"].removeprefix("case:"): json.loads(entry["value"])
    for entry in ENTRIES
    if entry.get("key", "").startswith("case:")
}
POSTER = File((Path(__file__).parents[2] / "core/media/posters/plain.jpg").read_bytes())
LAST_WORD = {
    "heard": STOP,
    "heard on twilio": STOP,
    "heard plea": "Phnom Penh",
    "heard command": "ASA JAYA",
    "heard parts": STOP,
    "heard picture": STOP,
    "read_media": STOP,
    "media_read": STOP,
    "investigate": CLEAR,
    "investigated": CLEAR,
    "send": STOP,
    "send on meta": STOP,
}


@pytest.fixture(autouse=True)
def soon_after():
    with time_machine.travel(CONTENTS["made_at"] + 600):
        yield


def awas(*arguments, **settings):
    result = CliRunner().invoke(main, map(str, arguments), env=environment(settings))
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.fixture
def keyed(storage):
    return storage | {"secret_key": CONTENTS["key"]}


@pytest.fixture
def old_store(keyed):
    """As format 1 left it. On Redis its keys were laid out as they are now."""

    async def fill(store):
        records = [e for e in ENTRIES if "key" in e]
        left = [e["expires"] and e["expires"] - CONTENTS["made_at"] for e in records]
        change = Change(
            records=[
                Record(e["key"], e["value"], life, e["owner"])
                for e, life in zip(records, left, strict=True)
            ],
            jobs=[SealedJob(**e) for e in ENTRIES if "lane" in e],
        )
        await store.commit(change)
        await store.aclose()

    if "data_dir" in keyed:
        keyed["data_dir"].mkdir()
        shutil.copy(FROZEN / "awas.db", keyed["data_dir"])
    else:
        asyncio.run(fill(RedisStore(keyed["redis_url"])))
    return keyed


@pytest.fixture(params=["opened", "imported"])
def upgraded(request, keyed):
    if request.param == "opened":
        return request.getfixturevalue("old_store")
    awas("store", "import", FROZEN / "export.jsonl", **keyed)
    return keyed


@pytest.fixture
def platforms():
    with ExitStack() as stack:
        running = {
            fake.name: stack.enter_context(fake.running(flood_limits=False))
            for fake in (FakeTelegram, FakeTwilio, FakeMeta)
        }
        for platform in running.values():
            platform.ids = iter(range(5000, 10**6))  # Past the events that the store has seen.
        running["meta"].is_test_number = False  # Format 1 kept only a user id to write to.
        yield running


def chat_of(platforms, channel, chat, is_group, file=None, **_):
    platform = platforms[channel]
    if file:
        platform.files[file] = POSTER
    if channel == "telegram":
        return TelegramChat(platform, chat, "supergroup" if is_group else "private")
    return {"twilio": TwilioChat, "meta": MetaChat}[channel](platform, chat)


def test_the_bot_carries_on_where_format_1_stopped(upgraded, platforms):
    waiting = {name: chat_of(platforms, **about) for name, about in CONTENTS["waiting"].items()}
    answered = CONTENTS["answered"]
    group, twilio, meta = (chat_of(platforms, **about) for about in answered.values())
    with bot_in_thread(*platforms.values(), send_limits=False, **upgraded) as bot:
        bot.settle()
        for name, chat in waiting.items():
            assert chat.sent and LAST_WORD[name] in chat.sent[-1].text, name
        assert bot.metric("set_aside_total") == 0

        verdict = Sent(answered["english group"]["verdict_id"], group.id, STOP, STOP)
        group.say("/why", reply_to=verdict)
        group.say("/mode")
        twilio.say("kenapa")
        meta.say(f"kenapa {answered['twilio']['case']}")
        bot.settle()
        *why, mode = (sent.text for sent in group.sent)
        assert "Cambodia" in why[0] and "Polisi menangkap" in "".join(why) and "warn" in mode
        assert "Taiwan" in twilio.sent[0].text and "Taiwan" in meta.sent[0].text
        assert "Myanmar" in get(f"{bot.origin}/case/{CONTENTS['web_case']}").text

        assert "agennya resmi" in awas("feedback", "export", **upgraded)
        group.say("/hapus")
        bot.settle()
        assert "Karya Fiktif" not in bot.readable()


async def everything(settings):
    async with open_store(Settings(**settings)) as store:
        cases = {name: case async for name, case in Cases(store, 1).all()}
        return cases, len([job async for job in store.jobs()])


def assert_whole(cases, jobs):
    assert cases.keys() == OLD_CASES.keys() and jobs >= len(CONTENTS["waiting"])
    for name, case in cases.items():
        assert holds(case.model_dump(mode="json"), OLD_CASES[name] | {"format": 2})
        assert len(case.parts) == 1


def test_every_case_is_whole(upgraded):
    assert_whole(*asyncio.run(everything(upgraded)))


async def test_a_waiting_answer_says_which_verdict_it_gives(old_store):
    async with open_services(Settings(**old_store)) as services:
        jobs = [unseal(job.body, services.secret) async for job in services.store.jobs()]
    assert [job.parts[0].verdict for job in jobs if job.kind == "send"] == ["STOP", "STOP"]


AD = "Lowongan CS Kamboja, gaji Rp 15 jt"


@pytest.mark.parametrize(
    ("told", "shown"),
    [
        (
            "TTL: [nama], 14 Maret 2004 / Alamat: Jl. Kenanga No. 17 / hepatitis B / visa turis",
            "TTL: [lahir] / Alamat: [alamat] / [kesehatan] / visa turis",
        ),
        (
            "Anak saya skrg dikurung di sana, tolong, rencananya lari Jumat malam, dulu visa turis",
            "[tidak disimpan]",
        ),
    ],
)
def test_biodata_and_pleas_are_masked_and_the_findings_stand(keyed, tmp_path, told, shown):
    text, (name, old) = f"{AD}\n{told}", next(iter(OLD_CASES.items()))
    spans = [0, len(AD)], [len(AD) + 1, len(text)], [len(text) - len("visa turis"), len(text)]
    findings = [old["findings"][0] | {"span": s, "excerpt": text[slice(*s)]} for s in spans]
    report = next(e for e in ENTRIES if e.get("key", "").startswith("report:"))
    values = {
        f"case:{name}": old | {"redacted_text": text, "findings": findings},
        report["key"]: json.loads(report["value"]) | {"text": text},
    }
    entries = (
        e | {"value": json.dumps(values[e["key"]])} if e.get("key") in values else e
        for e in ENTRIES
    )
    (export := tmp_path / "old.jsonl").write_text("\n".join(map(json.dumps, entries)))
    awas("store", "import", export, **keyed)

    case = asyncio.run(everything(keyed))[0][name]
    assert (case.redacted_text, case.verdict) == (f"{AD}\n{shown}", old["verdict"])
    last = "visa turis" if "visa" in shown else shown
    assert [found.excerpt for found in case.findings] == [AD, shown, last]
    assert all(case.redacted_text[slice(*f.span)] == f.excerpt for f in case.findings)
    kept = awas("store", "export", **keyed)
    assert not [word for word in ("Kenanga", "hepatitis", "Jumat") if word in kept]


def test_an_old_export_with_a_damaged_case_is_refused(tmp_path):
    entries = (e | {"value": "{"} if e.get("key", "").startswith("case:") else e for e in ENTRIES)
    (export := tmp_path / "old.jsonl").write_text("\n".join(map(json.dumps, entries)))
    settings = environment({"secret_key": CONTENTS["key"], "data_dir": tmp_path / "data"})
    result = CliRunner().invoke(main, ["store", "import", str(export)], env=settings)
    assert result.exit_code == 2 and "damaged" in result.output


def test_processes_that_start_together_convert_it_once(old_store):
    async def together():
        return await asyncio.gather(*(everything(old_store) for _ in range(3)))

    first, *others = asyncio.run(together())
    assert_whole(*first)
    assert others == [first, first]


@pytest.mark.parametrize("way", ["open", "import"])
def test_a_conversion_that_is_killed_after_any_commit_is_finished_later(
    way, keyed, request, monkeypatch
):
    class Killed(BaseException):
        pass

    def convert():
        if way == "import":
            awas("store", "import", FROZEN / "export.jsonl", **keyed)
        return asyncio.run(everything(keyed))

    async def commit(store, *arguments, **options):
        nonlocal allowed
        if (allowed := allowed - 1) < 0:
            raise Killed
        return await real(store, *arguments, **options)

    if way == "open":
        request.getfixturevalue("old_store")
    backend = SqliteStore if "data_dir" in keyed else RedisStore
    real, kills = backend.commit, 0
    monkeypatch.setattr(backend, "commit", commit)
    monkeypatch.setattr("bot.store.migration._BATCH", 5)
    monkeypatch.setattr("bot.store.backup._BATCH", 25)
    while True:
        allowed = kills
        try:
            assert_whole(*convert())
            break
        except Killed:
            kills += 1
    assert kills >= 3


def test_the_frozen_database_is_of_format_1(tmp_path):
    with closing(sqlite3.connect(shutil.copy(FROZEN / "awas.db", tmp_path))) as database:
        [(stamp,)] = database.execute("SELECT value FROM records WHERE key = 'stamp'")
    assert json.loads(stamp)["format"] == ENTRIES[0]["format"] == 1
