"""Who may erase what, on both stores."""

import pytest

from bot.store.cases import CODE
from tests.bot.harness import bot_in_thread
from tests.bot.messages import DOUBTFUL, LAWFUL, OTHER_SCAM, SCAM, STOP, VERIFY, WORSE
from tests.standins.meta import FakeMeta
from tests.standins.server import serving
from tests.standins.tavily import Tavily
from tests.standins.telegram import FakeTelegram
from tests.standins.twilio import FakeTwilio

MEMBER, OTHER = 2, 3


@pytest.fixture(scope="module")
def platforms():
    with (
        FakeTelegram.running(flood_limits=False) as telegram,
        FakeMeta.running(flood_limits=False) as meta,
        FakeTwilio.running(flood_limits=False) as twilio,
    ):
        yield {"telegram": telegram, "meta": meta, "twilio": twilio}


@pytest.fixture(scope="module", params=["sqlite", "redis"])
def bot(request, platforms, tmp_path_factory):
    storage = {"data_dir": tmp_path_factory.mktemp("data")}
    if request.param == "redis":
        server = request.getfixturevalue("redis_server")
        server.client.flushall()
        storage = server.settings
    tavily = Tavily()
    with (
        serving(tavily.app) as origin,
        bot_in_thread(
            *platforms.values(), send_limits=False, **storage, **tavily.settings(origin)
        ) as bot,
    ):
        yield bot


@pytest.fixture
def kept(bot):
    return lambda words: words in bot.readable()


def code_of(answer):
    return CODE.search(answer.text)[0]


def mistyped(code):
    return code[:7] + "A" + code[8:]


def test_a_member_erases_what_they_sent_and_an_admin_everything(telegram, ask, kept):
    family = telegram.group()
    ask(family, f"{SCAM}. Dekat mercusuar", by=MEMBER)
    ask(family, f"{OTHER_SCAM}. Dekat bendungan", by=OTHER)
    assert "Anda kirim" in ask(family, "/hapus", by=MEMBER).text
    assert not kept("mercusuar") and kept("bendungan")
    ask(family, "/hapus")
    assert not kept("bendungan")


def test_where_admins_are_unknown_nobody_is_one(platforms, ask, kept):
    family = platforms["meta"].group()
    ask(family, f"{SCAM}. Dekat stadion", by=MEMBER)
    ask(family, "/hapus", by=OTHER)
    assert kept("stadion")
    ask(family, "/hapus", by=MEMBER)
    assert not kept("stadion")


def test_a_member_takes_back_what_they_added_to_anothers_case(telegram, ask, read, kept):
    family = telegram.group()
    verdict = ask(family, f"{DOUBTFUL}. Dekat kebun teh", by=MEMBER)
    worse = ask(family, f"kata agennya {WORSE}, naik feri", by=OTHER, reply_to=verdict)
    assert worse.text.startswith(STOP)
    ask(family, "/salah kelewat galak", by=OTHER, reply_to=verdict)
    ask(family, "/hapus", by=OTHER)
    assert kept("kebun teh") and not kept("naik feri") and not kept("kelewat galak")
    assert read(family, "/why", by=MEMBER).startswith(VERIFY)


def test_a_code_erases_that_case_and_no_other(platforms, ask, bot, kept):
    chat = platforms["meta"].private()
    code = code_of(ask(chat, f"{SCAM}. Dekat dermaga"))
    ask(chat, f"{OTHER_SCAM}. Dekat menara")
    for wrong in (mistyped(code), code[:-1], "yang tadi"):
        assert "Sudah" not in ask(chat, f"/hapus {wrong}").text
    assert "bukan dari obrolan ini" in ask(platforms["meta"].private(), f"hapus {code}").text
    assert kept("dermaga")
    assert "Sudah" in ask(chat, f"hapus {code.lower()}").text
    assert bot.call(bot.services.cases.get(code)) is None and kept("menara")


def test_a_sentence_with_a_code_is_about_that_case(platforms, ask, kept):
    chat, other = platforms["meta"].private(), platforms["meta"].private()
    code = code_of(ask(chat, f"{SCAM}. Dekat waduk"))
    ask(chat, f"{OTHER_SCAM}. Dekat kincir")
    ask(other, LAWFUL)
    assert ask(other, f"ini maksudnya apa ya {code}").text.startswith(STOP)
    ask(other, f"/salah {mistyped(code)} terlalu galak")
    assert not kept("terlalu galak")
    assert "Sudah" not in ask(chat, f"tolong hapus {mistyped(code)}").text
    ask(chat, f"tolong hapus {code}")
    assert not kept("waduk") and kept("kincir")


def test_twilio_is_asked_whether_a_late_ad_was_sent_before_the_erasure(platforms, ask, heard, kept):
    chat = platforms["twilio"].private()
    late = chat.compose(f"{SCAM}. Dekat air terjun")
    platforms["twilio"].created[late.id] -= 5
    ask(chat, "hapus")
    platforms["twilio"].deliver(late)
    assert heard(chat) == [] and not kept("air terjun")
    assert ask(chat, SCAM).text.startswith(STOP)


def test_the_notice_says_where_erasure_does_not_reach(platforms, read):
    assert "Twilio" in read(platforms["twilio"].private(), "privasi")
    assert "Twilio" not in read(platforms["meta"].private(), "privasi")


def test_in_a_group_only_its_sender_or_an_admin_erases_a_case(telegram, ask, kept):
    family = telegram.group()
    verdict = ask(family, f"{SCAM}. Dekat tambak", by=MEMBER)
    assert "hanya pengirim" in ask(family, "/hapus", by=OTHER, reply_to=verdict).text
    assert kept("tambak")
    ask(family, "/hapus", reply_to=verdict)
    assert not kept("tambak")


def test_a_code_with_a_letter_wrong_shows_no_other_case(platforms, ask):
    code = code_of(ask(platforms["meta"].private(), SCAM))
    for chat in (platforms["meta"].private(), platforms["telegram"].private()):
        ask(chat, LAWFUL)
        slips = f"kenapa {mistyped(code)}", f"/why {code[1:]}", f"Kenapa {code.lower()}x"
        for text in (*slips, f"kenapa {code[:7].lower()}", "/why ABC123", f"lihat {code[1:]}"):
            assert ask(chat, text).text.startswith("Kode itu tidak saya temukan")


@pytest.mark.parametrize("erasure", ["by its sender", "by an admin", "removal"])
def test_an_ad_sent_before_an_erasure_and_delivered_after_it_is_not_kept(
    telegram, ask, heard, kept, erasure
):
    family = telegram.group()
    late = family.compose(f"{SCAM}. Dekat jembatan gantung", by=MEMBER)
    if erasure == "removal":
        family.remove_bot()
    else:
        family.say("/hapus", by=MEMBER if erasure == "by its sender" else 1)
    heard(family)
    telegram.deliver(late)
    assert heard(family) == [] and not kept("jembatan gantung")
    family.closed = False
    assert ask(family, SCAM, by=MEMBER).text.startswith(STOP)


def test_erasure_reaches_the_evidence_cache_and_the_chats_memory(telegram, ask, bot):
    before = bot.records().keys()
    chat = telegram.private()
    ask(chat, f"PT Contoh Karya Fiktif. {DOUBTFUL}")
    ask(chat, f"kata agennya {WORSE}")
    ask(chat, "/why")
    ask(chat, "tolong, dia disekap dan paspornya ditahan")

    def kinds():
        return {key.partition(":")[0] for key in bot.records().keys() - before}

    assert {"answer", "case", "latest", "trouble", "waiting"} <= kinds()
    ask(chat, "/hapus")
    assert kinds() <= {"seen", "tally", "erased", "spent", "delivery"}
