from types import SimpleNamespace

import pytest

from awas_core import check
from awas_core.classifier import Opinion
from awas_core.preparing import prepare
from awas_core.privacy import private_words, redact

AD = "Lowongan ART di Singapura, gaji SGD 600. PT Asa Jaya\nAlamat: Jl. Raya Condet 12, Jakarta"


@pytest.mark.parametrize(
    ("note", "details"),
    [
        ("adikku sering pingsan dan kejang, gimana ya", ["pingsan", "kejang"]),
        ("ini buat saya, suami udah lama ninggalin, anak masih kecil dua", ["ninggalin", "kecil"]),
        ("kakak saya ginjalnya tinggal satu, tapi pengen ikut", ["ginjal"]),
        ("ponakanku jemaat gereja Bethel, ditawari ini sama temannya", ["Bethel", "gereja"]),
        ("My sister is on medication for her thyroid. Is this real?", ["medication", "thyroid"]),
        ("rumahku belakang pasar Kroya RT 2 RW 7, katanya dijemput", ["pasar", "RT 2"]),
    ],
)
def test_biodata_in_free_words_goes_and_the_ad_beside_it_stays(book, note, details):
    for text in f"{AD}\n\n{note}", f"{AD}\n{note}", f"{note}\n{AD}":
        prepared = prepare(text, book)
        assert [detail for detail in details if detail in prepared] == []
        assert AD in prepared
        assert prepare(prepared, book) == prepared


@pytest.mark.parametrize(
    "text",
    [
        "Job Taiwan, jaga nenek habis operasi lutut, pakai kursi roda. Majikan punya anak dua",
        "Syarat: tidak punya riwayat kejang, belum punya anak, sehat jasmani dan rohani",
        "saya sudah ke kantornya di belakang pasar, katanya paspor dibuatkan",
        "kata agennya keluarga dikasih uang 5 juta, nanti dipotong gaji",
    ],
)
def test_the_same_words_stay_in_an_offer(book, text):
    assert prepare(text, book) == text


@pytest.fixture
def overeager(book, monkeypatch):
    """A classifier that takes every word for an illness."""
    for name, label in ("personal", "yes"), ("private", "health"):
        opinion = Opinion({label: 1, private_words.NOT_PRIVATE: 0})
        head = SimpleNamespace(classify=lambda _, opinion=opinion: opinion)
        monkeypatch.setitem(book.lexicon.classifier, name, head)


@pytest.mark.parametrize(
    "text",
    [
        "Lowongan pabrik di Malaysia, gaji RM 1.700, berangkat pakai visa turis, hari ini cerah",
        "Dicari admin judi online, gaji 12 jt, paspor ditahan perusahaan, hari ini cerah",
    ],
)
def test_a_wrong_guess_hides_no_finding(book, text, request):
    found = {(finding.rule, finding.severity) for finding in check(text).findings}
    request.getfixturevalue("overeager")
    case = check(text)
    assert case.verdict == "STOP" and "cerah" not in case.redacted_text
    assert {(finding.rule, finding.severity) for finding in case.findings} >= found


def test_nor_a_call_for_help(overeager):
    case = check("tolong, anak saya disekap di Kamboja dan dipukuli tiap hari")
    assert case.summary.needs[0] == "held"


def test_nor_a_country_or_a_sum(book, overeager):
    text = redact("kakakku dulu di Taiwan dapat Rp 9 juta sebulan", book.lexicon)
    assert all(kept in prepare(text, book) for kept in ("[kesehatan]", "Taiwan", "Rp 9 juta"))
