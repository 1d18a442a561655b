from datetime import date, timedelta

import pytest

from awas_core import check, clock, message
from awas_core.blocks import plain
from awas_core.case import Listing
from awas_core.errors import RulebookError
from awas_core.rulebook.register import Register, is_stale, load_register
from awas_core.rulebook.register_files import AgencyList, save_imported, shipped_list


@pytest.fixture(scope="module")
def register():
    return load_register()


def test_the_shipped_list_is_whole_and_dated():
    agencies = shipped_list()
    assert (len(agencies.active), len(agencies.suspended)) == (528, 6)
    assert agencies.date == date(2026, 10, 17)


@pytest.mark.parametrize(
    "restyle",
    [
        str.lower,
        lambda name: f"PT. {name.title()}",
        lambda name: f"p.t.  {name}, Tbk",
        lambda name: f"P3MI PT {name} cabang Cilacap",
        lambda name: f"*PT {name.replace(' ', chr(0xA0))}* Indonesia",
    ],
)
def test_every_listed_name_keeps_its_status_however_it_is_written(register, restyle):
    agencies = shipped_list()
    for names, outcome in (agencies.active, "active"), (agencies.suspended, "suspended"):
        assert [n for n in names if register.look_up(restyle(n)).outcome != outcome] == []


@pytest.mark.parametrize(
    ("name", "outcome", "listed_as"),
    [
        ("PT BUMIMAS CITRA MANDIRI", "active", "BUMI MAS CITRA MANDIRI"),
        ("PT Bumi Mas Katong Besari", "active", "BUMIMAS KATONG BESARI"),
        ("PTBumi Mas Antarnusa", "active", "BUMI MAS ANTARNUSA"),
        ("𝐏𝐓 𝐀𝐬𝐚 𝐉𝐚𝐲𝐚", "active", "ASA JAYA"),
        ("PT Sapta Rejeki", "active", "SAPTA REZEKI"),
        ("PT Anugrah Tujuh Samudera", "active", "PT ANUGERAH TUJUH SAMUDRA"),
        ("PT Abunimah Sejahtera Utama", "active", "PT. ABUNI`MAH SEJAHTERA UTAMA"),
        ("PT Agesa Asa Jaya", "active", "AGESA ASA JAYA"),
        ("PT Mardel Mitra Sejahtera", "active", "PT. MARDEL MITRA SEJAHTERA"),
        ("LPK BSI Indonesia", "active", "LPK BSI INDONESIA"),
        ("PT Pandu Abdi Pertiwi Bekasi", "suspended", "PANDU ABDI PERTIWI"),
        ("PT Pandu Abadi Pertiwi", "similar", "PANDU ABDI PERTIWI"),
        ("PT Mardel Anugrah International", "similar", "MARDEL ANUGERAH INTERNASIONAL"),
        ("PT Sari Warti Agung Makmur", "similar", "SARI WARTI AGUNG"),
        ("PT Sari Warti Agung Sejahtera", "similar", "SARI WARTI AGUNG"),
        ("PT Asa Jaya Plastik", "similar", "ASA JAYA"),
        ("PT Asa Jaya Indonesia Gemilang", "similar", "ASA JAYA"),
        ("PT Asa Jaya Wirandaka", "similar", "ASA JAYA"),
        ("PT Asa Jaya mengadakan", "active", "ASA JAYA"),
        ("PT Asa Jaya Makmur", "similar", "ASA JAYA"),
        ("PT Bumi Mas Citra", "similar", "BUMI MAS CITRA MANDIRI"),
        ("PT Binawan Inti Utma", "similar", "BINAWAN INTI UTAMA"),
        ("binawan", "similar", "BINAWAN INTI UTAMA"),
        ("PT Cahaya Asa Jaya", "not_listed", None),
        ("PT Angin Ribut Sentosa", "not_listed", None),
        ("PT Bumi", "not_listed", None),
        ("LPK Sakura Mandiri", "not_covered", None),
        ("Minori Co., Ltd.", "not_covered", None),
        ("PT.", "no_name", None),
        ("PT [nama]", "no_name", None),
        (" 🙏 ", "no_name", None),
    ],
)
def test_outcomes(register, name, outcome, listed_as):
    lookup = register.look_up(name)
    assert (lookup.outcome, lookup.listed_as) == (outcome, listed_as)
    assert lookup.list_date == register.date


def test_an_agency_listed_twice_is_suspended_if_either_row_says_so():
    agencies = AgencyList(date=clock.today(), active=("PT. ASA JAYA",), suspended=("ASA JAYA",))
    assert Register(agencies).look_up("Asa Jaya").outcome is Listing.SUSPENDED


def test_a_list_is_stale_after_thirty_days():
    assert not is_stale(date(2026, 1, 1), date(2026, 1, 31))
    assert is_stale(date(2026, 1, 1), date(2026, 2, 1))


@pytest.mark.parametrize(("year", "outcome"), [(2025, "not_listed"), (2027, "active")])
def test_the_newer_list_wins(tmp_path, year, outcome):
    path = tmp_path / "register.json"
    save_imported(AgencyList(date=date(year, 1, 1), active=("ANGIN RIBUT",), suspended=()), path)
    assert load_register(path).look_up("PT Angin Ribut").outcome == outcome


def test_an_unknown_format_is_refused(tmp_path):
    path = tmp_path / "register.json"
    path.write_text('{"format": 2, "date": "2027-01-01", "active": [], "suspended": []}')
    with pytest.raises(RulebookError, match=r"register\.json.*format 1"):
        load_register(path)


ABROAD = "{} membuka lowongan perawat lansia di Taiwan. Gaji NT$ 20.000, visa kerja resmi."
NO_COUNTRY = "Lowongan caregiver dari {}, P3MI resmi. Gaji 9 juta. Kantor di Jl. Raya Condet 12."
LOCAL = "Lowongan kasir {} di Bekasi, gaji 4 juta, datang langsung ke kantor."


def answer(ad, book):
    case = check(ad)
    return case, plain(message.reply(case, book, "id"))


def slips(name):
    for at in range(1, len(name), 2):
        if name[at] != " ":
            yield name[:at] + name[at + 1 :]
            yield f"{name[:at]}x{name[at + 1 :]}"


@pytest.mark.parametrize("ad", [ABROAD, NO_COUNTRY])
@pytest.mark.parametrize("name", shipped_list().suspended)
def test_a_suspension_is_told_to_the_family_with_a_letter_off_or_no_country(book, ad, name):
    for written in name.title(), *slips(name.title()):
        case, reply = answer(ad.format(f"PT {written}"), book)
        assert case.verdict == "VERIFY_FIRST", written
        assert name in reply.split("\n\n")[1], written
        assert "per 17 Okt 2026" in message.next_steps(case, book, "id")
        assert "sanksi" in message.next_steps(case, book, "id")


def test_a_stop_still_says_the_suspension(book):
    ad = "PT Jafa Indo Corpora cari CS di Kamboja, pakai visa turis, paspor ditahan. Gaji 15 juta"
    case, reply = answer(ad, book)
    assert case.verdict == "STOP"
    assert "kena sanksi" in reply


@pytest.mark.parametrize("restyle", [str, str.lower, str.upper])
@pytest.mark.parametrize("name", ["PT Sari Warti Agung Sejahtera", "PT Asa Jaya Makmur"])
def test_a_longer_name_in_an_ad_is_only_similar(book, name, restyle):
    case, reply = answer(restyle(ABROAD.format(name)), book)
    assert (case.verdict, case.lookups[0].outcome) == ("VERIFY_FIRST", "similar")
    assert "sanksi" not in reply
    assert "tercatat aktif" not in reply


@pytest.mark.parametrize("rest", ["Cilacap", "cabang Kroya", "kembali", "Indonesia", "terpercaya"])
def test_a_town_or_the_sentence_does_not_lengthen_a_name(rest):
    assert check(ABROAD.format(f"PT Asa Jaya {rest}")).lookups[0].outcome == "active"


@pytest.mark.parametrize("name", ["PT Berkah Guna", "PT Sari Warti Agung Plastik"])
def test_a_local_firm_is_not_taken_for_a_suspended_agency(name):
    assert check(LOCAL.format(name)).verdict == "NO_RED_FLAGS"


def test_a_first_word_offers_the_names_that_fit(book):
    said = plain(message.agency(book.register.look_up("bumi"), book, "id"))
    for part in "PT BUMI MAS CITRA MANDIRI", "PT BUMIMAS KATONG BESARI", "per 17 Okt", "/pt":
        assert part in said
    said = plain(message.agency(book.register.look_up("PT Mardel"), book, "en"))
    assert "PT MARDEL ANUGERAH INTERNASIONAL (suspended)" in said
    assert "PT MARDEL MITRA SEJAHTERA\n" in said


@pytest.mark.parametrize(
    ("days", "verdict", "outcome"),
    [(180, "NO_RED_FLAGS", "active"), (181, "VERIFY_FIRST", "outdated")],
)
def test_after_180_days_the_list_vouches_for_nobody(book, days, verdict, outcome):
    with clock.fixed_at(book.register.date + timedelta(days)):
        case, reply = answer(ABROAD.format("PT Asa Jaya"), book)
        assert book.register.look_up("Pandu Abdi Pertiwi").outcome == "suspended"
    assert (case.verdict, case.lookups[0].outcome) == (verdict, outcome)
    assert ("tercatat aktif" in reply) == (outcome == "active")
    assert "per 17 Okt 2026" in reply
    assert "list_lembaga/p3mi" in reply
