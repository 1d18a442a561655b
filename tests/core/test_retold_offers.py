"""Offers as families retell them, from the words to the reply."""

import re

import pytest

from awas_core.blocks import plain
from awas_core.message import progress, reply, source_label, subject, verdict_again
from awas_core.parts import Piece, extend
from awas_core.pipeline import check
from awas_core.preparing import prepare
from awas_core.words import LANGUAGES
from tests.core.message import cases

FACTORY = (
    "Dibutuhkan operator pabrik di Taiwan, gaji NT$29.500/bulan, kontrak 3 tahun, "
    "proses 3-4 bulan. Minat hubungi Bu Sari 081298765432"
)
SHOPEE = (
    "Halo kak, saya Dina dari Shopee. Ada kerja sampingan cukup like dan follow, "
    "komisi 20rb per tugas. Gabung telegram ya"
)


def said(text, book):
    return plain(reply(check(text, book), book, "id"))


def rules(case):
    return [finding.rule for finding in case.findings]


def told(case, text, book):
    return extend(case, Piece(source="relayed", text=prepare(text, book)), book)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(
    "text", ["CS Kamboja, gaji 15 juta", FACTORY, "Dibutuhkan kasir Toko Makmur, Jl. Pemuda 5 Solo"]
)
def test_a_repeated_verdict_says_neither_yes_nor_no(book, text, lang):
    answer = plain(verdict_again(check(text, book), book, lang)).split("\n\n")[1]
    assert not re.match(r"(Ya|Tidak|Bukan|Belum|Yes|No|I cannot)\b", answer)


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("anak saya umur 16 diajak kerja di kafe Batam, katanya nemenin tamu, gaji 8jt", "STOP"),
        ("anakku umur 15 dijak kerjo nang karaoke, jarene mung ngancani tamu", "STOP"),
        ("Dicari pemandu lagu usia 16-22 tahun, gaji 10 juta, mess gratis", "STOP"),
        ("adik saya umur 15 ditawari kerja di kafe di Papua, gaji 7jt", "VERIFY_FIRST"),
    ],
)
def test_a_recruited_child_gets_the_line_for_children_and_no_other_job(book, text, verdict):
    case = check(text, book)
    assert (case.verdict, rules(case)[0]) == (verdict, "child-as-hostess")
    assert "129" in said(text, book)
    assert "karirhub" not in said(text, book).lower()


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("diajak ke malaysia di kebun sawit gaji 6jt ga usah pake surat2", "irregular-route"),
        ("ada yg ngajak kerja di Malaysia, gaji 5jt, ga perlu dokumen apa2", "irregular-route"),
        (f"{FACTORY}\n\ndia minta dp 5jt ke rekening pribadi", "pay-to-be-hired"),
    ],
)
def test_a_crossing_without_papers_and_a_deposit_to_a_person_are_stopped(book, text, rule):
    case = check(text, book)
    assert (case.verdict, rules(case)[0]) == ("STOP", rule)


@pytest.mark.parametrize(
    "text",
    [
        "Dibutuhkan pemandu wisata di Bali, usia min 17 tahun, menemani tamu keliling, gaji 3jt",
        "Dicari waiters kafe, usia 17-23, ramah menemani tamu memilih menu, gaji 2jt",
        "Job ART Hong Kong gaji HKD 5.220. Tidak ada dokumen yang ditahan.",
        "Job Taiwan, berangkat Maret. Tidak ada dokumen yang ditahan.",
        "Job Taiwan, berangkat Maret, tanpa dokumen palsu",
        "Job Taiwan, berangkat Maret, tanpa ribet dokumen",
        "Job Taiwan, berangkat Maret, tanpa jaminan dokumen",
        "Job Taiwan, berangkat Maret, tidak ada dokumen yang dipersulit",
        "Lowongan pabrik Taiwan gaji NT$29.500. Daftar dulu tanpa dokumen, berkas menyusul",
        "Job Taiwan, biaya medical 500rb. DP ke rekening pribadi di luar tanggung jawab kami",
        "Job Taiwan gaji NT$29.500. DP 5 juta hanya ke rekening PT, bukan rekening pribadi",
    ],
)
def test_honest_ads_with_the_same_words_are_not_stopped(book, text):
    assert check(text, book).verdict != "STOP"


def test_a_task_ad_is_told_of_the_bait_and_gets_no_questions_to_ask(book):
    text = said(SHOPEE, book)
    assert "CEK DULU" in text
    assert "umpan" in text
    assert "Tanyakan ini" not in text


@pytest.mark.parametrize("pattern", ["by-the-classifier", "with-a-form"])
def test_the_last_resort_speaks_of_forms_only_where_there_is_one(book, pattern):
    doubt = cases.finding("resembles-fakes").model_copy(update={"pattern": pattern})
    text = plain(reply(cases.case(doubt), book, "id"))
    assert bool(re.search("OTP|formulir|situs resmi", text)) is (pattern == "with-a-form")


@pytest.mark.parametrize(
    ("job", "wage", "warns"),
    [
        *((job, "20.000", False) for job in ("caregiver", "perawat", "sopir", "juru masak")),
        ("caregiver", "12.000", True),
        ("operator pabrik", "20.000", True),
    ],
)
def test_work_that_may_be_in_a_home_is_held_against_the_household_floor(book, job, wage, warns):
    case = check(f"Lowongan {job} di Taiwan, gaji NT${wage} per bulan", book)
    assert ("wage-below-floor" in rules(case)) is warns


def test_a_listed_agency_and_good_answers_finish_a_verify_first(book):
    case = check(FACTORY, book)
    assert case.verdict == "VERIFY_FIRST"
    for answer in (
        "udh sy tanya, katanya PT nya PT Sukma Karya Sejati",
        "katanya pakai visa kerja",
        "kontraknya bisa dibaca sebelum berangkat",
        "katanya tidak ada biaya",
    ):
        case = told(case, answer, book)
        assert rules(case) == []


def test_an_unlisted_agency_answers_nothing_and_is_not_asked_for_again(book):
    before = check(FACTORY, book)
    after = told(before, "PT nya namanya PT Zafira Lintang Kencana", book)
    text = plain(progress(before, after, book, "id"))
    assert "SIP3MI" in text
    assert not re.search("terjawab|sudah disebut|Apa nama PT", text)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (FACTORY, '"operator pabrik" di Taiwan'),
        ("diajak kerja di kebun sawit di Malaysia, gaji 6jt", '"kebun sawit" di Malaysia'),
        ("Dealer motor di Solo butuh mekanik, gaji 3 juta", '"mekanik"'),
        ("ponakan ditawari kerja di Jepang pake visa turis", "di Jepang"),
        (SHOPEE, 'atas nama "Shopee"'),
        (
            "Halo kak, nama saya Dina Lestari. Ada kerja sampingan like video.",
            'yang berbunyi "Ada kerja sampingan like video."',
        ),
    ],
)
def test_the_offer_is_named_by_its_work_and_never_by_a_greeting(book, text, name):
    assert subject(check(text, book), book.words("id")) == f"Tentang tawaran kerja {name}."


def test_no_source_is_named_in_english_to_an_indonesian_reader(book):
    english = r"(?i)\b(of|the|and|now|ministry|embassy|department|government|police|union|unit)\b"
    labels = (source_label(source, book.words("id")) for source in book.sources.values())
    assert [label for label in labels if re.search(english, label)] == []


@pytest.mark.parametrize(
    ("text", "speaks"),
    [
        ("dia kerja di kamboja", False),
        ("adik iparku art di arab saudi", False),
        ("katanya si Dedi kerja di Laos", False),
        ("Sepupu mau kerja di Kamboja, gaji 15 juta, daftar lewat agen", True),
    ],
)
def test_a_remark_that_someone_works_abroad_gets_no_word_unasked(text, speaks):
    assert check(text).speaks is speaks
