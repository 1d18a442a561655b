"""What a match comes to, and which words are quoted for it."""

import pytest

from awas_core import check
from awas_core.case import Opinion
from awas_core.reading import read
from awas_core.rulebook.matching import find_flags

ENTRY_MONEY = "Lowongan operator, gaji 5 juta, uang masuk 4 juta"
FIRM = "PT Sinar Kenanga, Jl. Raya Bekasi 12. "


@pytest.fixture
def judged(book):
    def judged(rule, text, opinion):
        offer = read(text, book.lexicon, as_an_ad=True)
        found = find_flags(offer, [book.rules[rule]], lambda _: opinion)
        return [(finding.severity, finding.unconfirmed) for finding in found]

    return judged


@pytest.mark.parametrize(
    ("text", "opinion", "expected"),
    [
        (ENTRY_MONEY, Opinion.FRAUD, [("STOP", False)]),
        (ENTRY_MONEY, Opinion.UNSURE, [("CAUTION", True)]),
        (ENTRY_MONEY, Opinion.LAWFUL, [("CAUTION", True)]),
        (FIRM + ENTRY_MONEY, Opinion.FRAUD, [("STOP", False)]),
        (FIRM + ENTRY_MONEY, Opinion.UNSURE, [("CAUTION", True)]),
        (FIRM + ENTRY_MONEY, Opinion.LAWFUL, []),
    ],
)
def test_an_everyday_word_is_a_stop_only_if_the_classifier_agrees(judged, text, opinion, expected):
    assert judged("pay-to-be-hired", text, opinion) == expected


def test_a_plain_pattern_asks_for_no_opinion(judged):
    assert judged("dest-cambodia", "Loker CS, penempatan Kamboja", Opinion.LAWFUL) == [
        ("STOP", False)
    ]


def test_a_caution_that_needs_agreement_is_nothing_without_it(judged):
    text = "Lowongan pabrik terbaru. Daftar klik link di bio."
    assert judged("sign-up-lure", text, Opinion.FRAUD) == [("CAUTION", False)]
    assert judged("sign-up-lure", text, Opinion.UNSURE) == []


def finding(rule, text):
    return next(found for found in check(text).findings if found.rule == rule)


@pytest.mark.parametrize(
    ("rule", "line"),
    [
        ("no-contract", "Ada kontrak kerja? Tidak"),
        ("no-contract", "Kontrak kerja: tidak ada"),
        ("no-contract", "Kontrak kerja ❌"),
        ("visa-not-for-work", "Pakai visa kerja? Tidak"),
        ("passport-held", "Disimpan majikan:\n- paspor"),
    ],
)
def test_an_excerpt_keeps_its_denial_or_heading(rule, line):
    assert line in finding(rule, f"Lowongan kilang di Malaysia, gaji RM1.700.\n{line}").excerpt


def test_the_country_is_quoted_with_the_work_however_far_apart():
    terms = "Makan dan kamar ditanggung, umur 21-40, sehat, mau belajar.\n" * 5
    found = finding("mideast-domestic", f"Dibuka proses ART\n{terms}Negara tujuan: Arab Saudi")
    assert found.quotes == ("Dibuka proses ART", "Negara tujuan: Arab Saudi")


@pytest.mark.parametrize("gift", ["olih duit pit", "dapat uang", "dikasih duit", "entuk duit"])
def test_money_that_the_family_receives_is_no_fee(gift):
    case = check(f"Lowongan PRT di Singapura, gaji 7 juta, keluarga {gift} 5 juta")
    rules = {found.rule for found in case.findings}
    assert "cash-to-family" in rules
    assert rules.isdisjoint({"overseas-costs-charged", "pay-to-be-hired"})


def test_no_opinion_clears_a_polished_ad_for_cambodia(judged):
    ad = "Responsibilities: answer customers. Our office in Phnom Penh offers a strong career."
    assert judged("dest-cambodia", ad, Opinion.LAWFUL) == [("CAUTION", True)]


def test_plain_words_need_agreement_only_among_an_employers_duties(judged):
    held = "paspor ditahan majikan"
    assert judged("passport-held", f"Kerja di Sabah, {held}", Opinion.LAWFUL) == [("STOP", False)]
    duties = f"Dicari fasilitator. Tanggung jawab: mendata warga yang {held}"
    assert judged("passport-held", duties, Opinion.LAWFUL) == [("CAUTION", True)]
    assert judged("passport-held", f"Yayasan Lentera Desa. {duties}", Opinion.LAWFUL) == []
    assert judged("passport-held", duties, Opinion.FRAUD) == [("STOP", False)]
