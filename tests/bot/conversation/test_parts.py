"""An offer in several messages, in any order, and the family's talk around it."""

import json

import pytest

from bot.conversation.belonging import Bars
from tests.bot.harness import bot_in_thread
from tests.bot.messages import (
    CLEAR,
    DOUBTFUL,
    HELD_PASSPORT,
    LAWFUL,
    LAWFUL_ABROAD,
    SCAM,
    SIGNS,
    STOP,
    VERIFY,
    WORSE,
)
from tests.standins.telegram import FakeTelegram

HOUR, DAY = 3600, 86_400


def signs(answers):
    return [sign for answer in answers for sign in SIGNS if answer.text.startswith(sign)]


@pytest.fixture(params=["private", "group"])
def chat(request, telegram):
    return getattr(telegram, request.param)()


def test_a_part_that_comes_before_its_ad_counts(chat, heard):
    chat.say(HELD_PASSPORT)
    chat.say(LAWFUL_ABROAD)
    last = heard(chat)[-1].text
    assert last.startswith(STOP) and "Malaysia" in last


def test_a_part_and_its_ad_may_reach_different_processes(redis_server):
    redis_server.client.flushall()
    with (
        FakeTelegram.running(flood_limits=False) as telegram,
        bot_in_thread(telegram, **redis_server.settings) as first,
        bot_in_thread(telegram, **redis_server.settings) as second,
    ):
        family = telegram.group()
        for process, text in ((first, HELD_PASSPORT), (second, LAWFUL_ABROAD)):
            telegram.bot_origin = process.origin
            family.say(text)
        second.settle()
        assert family.sent[-1].text.startswith(STOP) and "Malaysia" in family.sent[-1].text


def test_what_waits_for_its_ad_is_sealed(telegram, bot):
    before = bot.records("waiting:")
    telegram.group().say("nanti gajinya dipotong 9 bulan buat biaya proses", forwarded=True)
    bot.settle()
    assert len(bot.records("waiting:").keys() - before) == 1
    assert "biaya proses" not in bot.readable()


def test_a_part_that_overtakes_a_second_ad_does_not_blame_the_first(
    telegram, ask, heard, later, together
):
    family = telegram.group()
    ask(family, DOUBTFUL)
    later(HOUR)
    with together(telegram):
        family.say(HELD_PASSPORT, forwarded=True)
        family.say(LAWFUL_ABROAD, forwarded=True)
    answers = heard(family)
    assert signs(answers)[-1] == STOP and not any("Taiwan" in a.text for a in answers)


def test_an_edit_that_comes_before_its_original_is_not_undone(chat, heard, read):
    original = chat.compose(LAWFUL_ABROAD)
    chat.edit(original, f"{LAWFUL_ABROAD}. {HELD_PASSPORT}")
    chat.platform.deliver(original)
    assert signs(heard(chat)) == [STOP]
    assert read(chat, "/why").startswith(STOP)


def test_the_recruiters_message_joins_an_hour_later(chat, ask, later):
    ask(chat, DOUBTFUL)
    later(HOUR)
    verdict = ask(chat, f"kata agennya {WORSE}").text
    assert verdict.startswith(STOP) and "Taiwan" in verdict


@pytest.mark.parametrize(("days", "is_remembered"), [(6, True), (8, False)])
def test_a_chat_remembers_its_case_for_a_week(telegram, ask, later, days, is_remembered):
    chat = telegram.private()
    ask(chat, DOUBTFUL)
    later(days * DAY)
    assert ("Taiwan" in ask(chat, f"kata agennya {WORSE}").text) == is_remembered


def test_a_second_offer_starts_a_new_case_however_short(chat, ask, later):
    ask(chat, SCAM)
    later(HOUR)
    second = ask(chat, "Dicari kasir Toko Sinar, Jl. Pemuda 5 Klaten, gaji UMK").text
    assert second.startswith(CLEAR) and "Kamboja" not in second


@pytest.mark.parametrize(
    ("talk", "word"),
    [
        ("besok si bungsu ulang tahun ke 15, umurnya udah 15 aja", "bungsu"),
        ("liburan ke Angkor Wat Kamboja jadi kan, pakai visa turis aja", "Angkor"),
        ("tolong transfer 2 juta dulu buat cuci darah bapak", "cuci darah"),
    ],
)
def test_the_next_line_of_family_talk_joins_nothing(chat, ask, heard, bot, talk, word):
    ask(chat, LAWFUL_ABROAD)
    chat.say(talk)
    assert signs(heard(chat)) == [] and word not in bot.readable()


def test_a_listed_agencys_name_clears_its_caution_and_the_rest_is_said(private, ask, bot):
    assert ask(private, f"{DOUBTFUL}. Mess di tepi danau").text.startswith(VERIFY)
    cleared = ask(private, "PT Asa Jaya").text
    assert cleared.startswith(CLEAR) and "tercatat aktif" in cleared and "visa" in cleared
    cases = [json.loads(case) for case in bot.records("case:").values() if "tepi danau" in case]
    assert [part["source"] for part in cases[0]["parts"]] == ["ad", "relayed"]


def test_an_unlisted_name_is_looked_up_and_clears_nothing(private, ask):
    ask(private, DOUBTFUL)
    answer = ask(private, "katanya lewat PT Angin Ribut Semesta").text
    assert not answer.startswith(SIGNS) and "tidak kami temukan" in answer


def test_nothing_that_a_recruiter_says_lowers_a_stop(private, ask, read):
    ask(private, f"{DOUBTFUL}. {WORSE}")
    answer = ask(private, "katanya lewat PT Asa Jaya, pakai visa kerja, ada kontrak").text
    assert not answer.startswith((VERIFY, CLEAR)) and read(private, "/why").startswith(STOP)


@pytest.mark.parametrize(("word", "joins"), [("Ya", True), ("bukan", False)])
def test_in_doubt_it_asks_in_private(private, ask, bot, monkeypatch, word, joins):
    monkeypatch.setattr("bot.conversation.belonging.PRIVATE", Bars(2, 2, to_ask=0))
    ask(private, LAWFUL_ABROAD)
    mark = f"kode {private.platform.name} {'merpati' if joins else 'camar'}"
    assert "kata-kata perekrut" in ask(private, f"{HELD_PASSPORT}, {mark}").text
    assert mark not in bot.readable()
    assert ask(private, word).text.startswith(STOP) == joins
    assert (mark in bot.readable()) == joins
    assert not ask(private, "ya").text.startswith(SIGNS)


def test_the_questions_come_ready_to_forward(private, ask):
    ask(private, DOUBTFUL)
    asked = ask(private, "pertanyaan").text
    assert "Apa nama PT" in asked and not asked.startswith(SIGNS) and "Awas" not in asked


def test_a_reply_to_an_erased_verdict_joins_no_other_case(telegram, ask, heard, read):
    family = telegram.group()
    erased = ask(family, DOUBTFUL)
    ask(family, "/hapus")
    ask(family, LAWFUL)
    family.say("nanti ijazah asli ditahan dan bayar seragam dulu katanya", reply_to=erased)
    assert not any("Sumber Makmur" in answer.text for answer in heard(family))


@pytest.mark.parametrize(
    "second",
    [
        "Halo kak, ada kerja sampingan kasih bintang ke restoran, dibayar harian. Mau dijelaskan?",
        "PLN buka rekrutmen 5.000 orang tanpa tes, lulusan SMP bisa. Daftar di pln-karir.example",
    ],
)
def test_a_second_offer_that_names_no_job_is_not_swallowed_by_a_stop(chat, ask, second):
    ask(chat, SCAM)
    answer = ask(chat, second).text
    assert answer.startswith((VERIFY, STOP)) and "Kamboja" not in answer


def test_a_yes_to_something_else_confirms_no_part(telegram, ask, bot, monkeypatch):
    monkeypatch.setattr("bot.conversation.belonging.PRIVATE", Bars(2, 2, to_ask=0))
    chat = telegram.private()
    for text in (LAWFUL_ABROAD, f"{HELD_PASSPORT}, kode elang", "makasih"):
        ask(chat, text)
    assert not ask(chat, "ya").text.startswith(STOP) and "kode elang" not in bot.readable()


@pytest.mark.parametrize(
    "reassurance",
    [
        "PT Asa Jaya",
        "lewat PT Asa Jaya Jakarta, resmi",
        "kata agennya kerjanya CS beneran di PT Asa Jaya, gaji 9 juta, visa kerja diurus, gratis",
    ],
)
def test_reassurance_is_not_cleared_as_an_offer_of_its_own(chat, ask, heard, reassurance):
    ask(chat, SCAM)
    chat.say(reassurance)
    assert set(signs(heard(chat))) <= {STOP}


def test_a_question_about_a_danger_does_not_put_it_in_the_case(telegram, ask, read):
    chat = telegram.private()
    ask(chat, LAWFUL_ABROAD)
    assert not ask(chat, "kalau paspor ditahan majikan itu boleh ga sih?").text.startswith(SIGNS)
    assert read(chat, "/why").startswith(CLEAR)


def test_answers_written_between_our_questions_join_without_them(chat, ask, bot):
    verdict = ask(chat, f"{DOUBTFUL}. Dekat pemandian")
    greeting, first, *rest = ask(chat, "/pertanyaan", reply_to=verdict).text.splitlines()
    answered = [greeting, f"{first} ga pake PT bu, berangkat pakai visa turis dulu", *rest]
    worse = ask(chat, "\n".join(answered), by=2, forwarded=True).text
    assert worse.startswith(STOP) and "Taiwan" in worse
    assert "nomor izinnya" not in bot.readable()
