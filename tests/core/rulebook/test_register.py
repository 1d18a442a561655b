from datetime import date

import pytest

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
    agencies = AgencyList(date=date.today(), active=("PT. ASA JAYA",), suspended=("ASA JAYA",))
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
