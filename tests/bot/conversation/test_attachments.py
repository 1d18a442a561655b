"""The reader is replaced by one that takes a file's bytes as its text, but for one real poster."""

import asyncio
import threading
from pathlib import Path

import pytest

from awas_core.case import Outcome, Step
from awas_core.media import MAX_BYTES, Reading, refused
from tests.bot.messages import (
    CHATTER,
    CLEAR,
    CRY,
    DOUBTFUL,
    LAWFUL,
    NAME,
    OTHER_SCAM,
    SCAM,
    STOP,
    WORSE,
)
from tests.standins.platform import File
from tests.standins.server import PATIENCE

POSTER = Path(__file__).parents[2] / "core/media/posters/plain.jpg"


def picture(text=""):
    return File(f"text:{text}".encode())


@pytest.fixture(autouse=True)
def reader(bot, monkeypatch):
    """Clear it to keep every file waiting."""
    may_finish, real = threading.Event(), bot.services.media.read
    may_finish.set()

    async def read(data, is_asked):
        await asyncio.to_thread(may_finish.wait, PATIENCE)
        if not data.startswith(b"text:"):
            return await real(data, is_asked=is_asked)
        step = Step(name="media", outcome=Outcome.DONE, cause="ocr")
        return Reading(data[5:].decode(), step) if data[5:] else refused("no_text")

    monkeypatch.setattr(bot.services.media, "read", read)
    monkeypatch.setattr("bot.worker.media._ALBUM_SECONDS", 0)
    yield may_finish
    may_finish.set()


def test_a_real_poster_is_read_and_why_says_a_machine_did(telegram, ask, read):
    chat = telegram.private()
    assert ask(chat, file=File(POSTER.read_bytes())).text.startswith(STOP)
    assert "mesin" in read(chat, "/why")


def test_a_caption_and_its_picture_make_one_case(private, ask, bot):
    verdict = ask(private, WORSE, file=picture(f"{DOUBTFUL} Pak {NAME}"))
    assert verdict.text.startswith(STOP) and "visa turis" in verdict.text
    assert "Bambang" not in bot.readable()


def test_an_album_makes_one_case(private, heard, reader):
    album = {"media_group_id": "a1"} if private.platform.name == "telegram" else {}
    reader.clear()
    for text in (DOUBTFUL, "", WORSE):
        private.say(file=picture(text), **album)
    private.say("/why")
    assert "masih saya cek" in private.replies(1)[0].text
    reader.set()
    [verdict] = heard(private)
    assert verdict.text.startswith(STOP) and "tidak terbaca" not in verdict.text


def test_different_posters_get_an_answer_each(private, heard, reader):
    reader.clear()
    for text in (SCAM, LAWFUL):
        private.say(file=picture(text))
    reader.set()
    assert {answer.text[0] for answer in heard(private)} == {STOP, CLEAR[0]}


def test_posters_hold_up_no_text_even_in_their_own_chat(group, heard, reader):
    reader.clear()
    for _ in range(20):
        group.say(file=picture(CHATTER))
    group.say(OTHER_SCAM)
    group.say("/why")
    assert all(answer.text.startswith(STOP) for answer in group.replies(2)[:2])
    reader.set()
    assert not any(answer.text.startswith(STOP) for answer in heard(group))


def test_a_call_for_help_does_not_wait_for_its_picture(private, heard, reader):
    reader.clear()
    private.say(CRY, file=picture(SCAM))
    assert private.replies(1)[0].text.startswith("🆘")
    reader.set()
    assert heard(private)[0].text.startswith(STOP)


def test_a_greeting_as_the_caption_is_no_command(private, ask):
    assert ask(private, "Halo", file=picture(SCAM)).text.startswith(STOP)


def test_text_after_a_poster_joins_it(group, ask):
    ask(group, file=picture(DOUBTFUL))
    assert ask(group, WORSE).text.startswith(STOP)


def test_family_photos_get_silence_and_leave_only_a_hash(group, heard, bot):
    before = bot.records()
    group.say("cucu pertama", file=picture())
    group.say(file=picture("Selamat ulang tahun"))
    group.say(file=File(b"...", "audio/ogg"))
    assert heard(group) == []
    assert {key.partition(":")[0] for key in bot.records() if key not in before} == {
        "seen",
        "tally",
    }


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (picture(), "tidak ada tulisan"),
        (File(b"not a picture"), "bukan gambar"),
        (File(bytes(MAX_BYTES + 1)), "20 MB"),
        (File(b"...", "video/mp4"), "tidak bisa saya dengarkan"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(private, ask, file, cause):
    answer = ask(private, file=file).text
    assert answer.startswith("Maaf") and cause in answer


def test_an_unreadable_file_keeps_its_caption_from_a_clean_result(private, ask):
    assert "tidak terbaca" in ask(private, LAWFUL, file=File(b"not a picture")).text


@pytest.mark.parametrize("caption", ["", "Lowongan admin gaji 5 juta, isi formulirnya di sini"])
def test_an_app_is_judged_by_its_name_and_never_downloaded(private, ask, caption):
    downloads = len(private.platform.downloads)
    app = File(b"PK", "application/vnd.android.package-archive", "Undangan Interview.apk")
    assert "jangan" in ask(private, caption, file=app).text.lower()
    assert len(private.platform.downloads) == downloads


def test_when_only_asked_nothing_is_downloaded_until_someone_asks(telegram, ask, heard):
    family, downloads = telegram.group(), len(telegram.downloads)
    ask(family, "/mode diminta")
    poster = family.say(file=picture(SCAM))
    assert heard(family) == [] and len(telegram.downloads) == downloads
    assert ask(family, "/cek", reply_to=poster).text.startswith(STOP)


def test_hapus_also_stops_a_picture_that_is_being_read(private, heard, reader, bot):
    reader.clear()
    private.say(file=picture(f"{SCAM}. Dekat terminal bayangan"))
    private.say("/hapus")
    private.replies(1)
    reader.set()
    assert heard(private) == [] and "terminal bayangan" not in bot.readable()
