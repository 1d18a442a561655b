"""Rulings on known fakes, and a caseworker's changes to hotlines."""

from dataclasses import replace
from datetime import date

import pytest

from awas_core.blocks import plain
from awas_core.case import Verdict
from awas_core.message import LIMIT, reply
from awas_core.pipeline import check
from awas_core.rulebook.amendments import Amendments, HotlineChange, amended, ways_of
from awas_core.rulebook.known_fakes import KNOWN_FAKE, Fingerprint, KnownFake

DAY = date(2026, 12, 29)
AD = """Lowongan staf gudang PT Sumber Makmur Sentosa, Jl. Merdeka 10 Bandung
Pria atau wanita, minimal SMA, usia 18-35 tahun
Gaji UMR, dapat BPJS dan uang makan, tanpa biaya
Lamaran ditutup Jumat 12 Januari 2027
Kirim CV ke hrd@sumbermakmur.co.id atau WA 081234567890"""
LINK = f"https://www.berita.example/{'hoaks-' * 37}"


@pytest.fixture(scope="module")
def ruled(book):
    fingerprint = Fingerprint.of(check(AD, book).redacted_text)
    fake = KnownFake(id="a", fingerprint=fingerprint, url=LINK, ruled_on=DAY)
    return amended(book, Amendments(fakes=(fake,)))


@pytest.mark.parametrize(
    "copy",
    [
        AD,
        AD.replace("Jumat 12 Januari", "Senin 3 Mei").replace("081234567890", "085700001111"),
        AD.replace("staf", "karyawan").replace("Bandung", "Bogor").replace("dapat", "ada"),
        "\n".join(f"✅ *{line.upper()}*" for line in reversed(AD.splitlines())),
        f"Assalamualaikum, ada info dari teman, semoga bermanfaat.\n\n{AD}\n\nTolong disebarkan ya",
    ],
    ids=["same", "date", "words", "layout", "padding"],
)
def test_a_copy_gets_a_caution_with_the_link(ruled, copy):
    case = check(copy, ruled)
    assert case.verdict is Verdict.VERIFY_FIRST and case.findings[0].rule == KNOWN_FAKE
    for language, says in (("id", "sedang beredar"), ("en", "is circulating")):
        answer = plain(reply(case, ruled, language))
        assert LINK in answer and says in answer and len(answer) <= LIMIT


def test_another_ad_of_the_same_company_is_no_copy(ruled):
    other = (
        "Lowongan sopir PT Sumber Makmur Sentosa, Jl. Merdeka 10 Bandung. Punya SIM B1, hafal rute"
        " Jawa Barat. Gaji UMR, tanpa biaya. Kirim CV ke hrd@sumbermakmur.co.id"
    )
    assert check(other, ruled).verdict is Verdict.NO_RED_FLAGS


def test_a_ruling_lowers_no_stop(ruled):
    case = check(f"{AD}\nPenempatan di Kamboja, berangkat pakai visa turis", ruled)
    assert case.verdict is Verdict.STOP and case.findings[0].rule != KNOWN_FAKE


def test_a_later_change_in_the_files_wins_and_voids_the_confirmation(book):
    filed, *others = book.filed_contacts
    ways = ways_of(filed) | {"whatsapp": "0811 000 111"}
    change = HotlineChange(on_file=ways_of(filed), ways=ways, changed_on=DAY, is_confirmed=True)
    amendments = Amendments(hotlines={filed.id: change})
    changed = amended(book, amendments)
    assert (changed.contacts[0].whatsapp, changed.contacts[0].confirmed) == ("0811 000 111", DAY)
    assert amended(changed, Amendments()).contacts == book.contacts

    upgraded = replace(book, filed_contacts=(filed.model_copy(update={"phone": "123"}), *others))
    contact = amended(upgraded, amendments).contacts[0]
    assert (contact.phone, contact.whatsapp, contact.confirmed) == ("123", "0811 000 111", None)
