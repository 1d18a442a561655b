import pytest

from awas_core import RulebookError, check, load_rulebook
from awas_core.blocks import plain
from awas_core.message import reply
from awas_core.reading import read

HEADER = "name,aliases,kind,domains,careers_url\n"


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Lowongan PT Pertamina (Persero), lulusan SMA", "Pertamina"),
        ("Penerimaan pegawai BUMN PT PLN", "PLN"),
        ("Bank BRI membuka lowongan teller", "Bank Rakyat Indonesia"),
        ("Dicari petugas kebersihan di pukesmas Wanasari", "Puskesmas"),
        ("#lokerpertamina buruan daftar", "Pertamina"),
        ("Lowongan kasir, gaji 3 juta dan BPJS Kesehatan", None),
        ("Lowongan admin Shopee dan Tokopedia", None),
        ("Dicari penjaga warung, depan Indomaret", None),
        ("Dicari kasir, pernah kerja di Alfamart atau Indomaret", None),
        ("PT Sinar Kenanga, vendor Pertamina, mencari tukang las", None),
        ("Lowongan petugas K3, paham P3K", None),
        ("Lowongan terapis, bkn plus-plus, yg pgn daftar datang saja", None),
    ],
)
def test_a_big_name_counts_only_as_the_one_hiring(book, text, name):
    employer = read(text, book.lexicon, as_an_ad=True).employer
    assert (employer and employer.name) == name


@pytest.mark.parametrize(
    ("name", "link", "is_own"),
    [
        ("Pertamina", "https://recruitment.pertamina.com/job", True),
        ("Pertamina", "https://pertamina.com.karir.example.com", False),
        ("Pertamina", "https://karirpertamina.com", False),
        ("Pertamina", "https://pertamina.com@loker.example.com", False),
        ("Unilever", "https://www.unilever.co.id/careers", True),
        ("Puskesmas", "https://puskesmas.com", False),
        ("Shopee", "https://careers.shopee.co.id/jobs", True),
        ("Shopee", "https://shopee.co.id/toko-loker", False),
        ("Tokopedia", "https://www.tokopedia.com/careers/", True),
        ("Tokopedia", "https://www.tokopedia.com/tokoloker", False),
    ],
)
def test_only_the_end_of_a_host_makes_it_the_employers(book, name, link, is_own):
    marks = read(f"Lowongan {name}. Daftar di {link}", book.lexicon).marks
    assert ("employers_link" in marks) is is_own


@pytest.mark.parametrize(
    ("address", "verdict"),
    [
        ("hrd@rekrutmen-pertamina.com", "VERIFY_FIRST"),
        ("hrd@karirpertamina.net", "VERIFY_FIRST"),
        ("hrd@pertamina.example.com", "VERIFY_FIRST"),
        ("recruitment@pertamina.com", "NO_RED_FLAGS"),
        ("recruitment@mitra.pertamina.com", "NO_RED_FLAGS"),
    ],
)
def test_a_mail_domain_is_judged_though_none_of_it_is_kept(book, address, verdict):
    case = check(f"Lowongan PT Pertamina, teknisi, min D3. Kirim CV ke {address}", book)
    assert case.verdict == verdict
    assert [finding.pattern for finding in case.findings] in ([], ["look-alike-mail"])
    assert "pertamina" not in case.redacted_text


def test_the_reply_warns_of_numbers_and_codes_and_gives_the_real_site(book):
    case = check("Lowongan PT Pertamina, penempatan sesuai domisili, gaji 9 juta. Klik link di bio")
    said = plain(reply(case, book, "id"))
    assert (case.verdict, case.findings[0].rule) == ("VERIFY_FIRST", "borrowed-name")
    assert all(words in said for words in ("nomor", "kode", "https://recruitment.pertamina.com"))


@pytest.mark.parametrize("separator", [",", ";", ", "])
def test_an_operator_adds_a_name_from_a_spreadsheet(tmp_path, separator):
    row = "Kenanga Energi,KenangaGas,state-firm,kenanga.example,\n,,,,\n"
    table = (HEADER.title() + row).replace(",", separator)
    (tmp_path / "employers.csv").write_text(table, "utf-8-sig", newline="\r\n")
    ad = "Lowongan KenangaGas, operator, gaji 9 juta, penempatan sesuai domisili"
    assert check(ad, load_rulebook(tmp_path)).summary.employer.site == "https://kenanga.example"


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("nama,aliases,kind,domains,careers_url\n", "no column name"),
        (HEADER + "Kenanga,,,https://kenanga.example,\n", "Kenanga: write domains as"),
        (HEADER + "Kenanga,,,,kenanga.example\n", "must start with https://"),
        (HEADER + ",Kenanga,,,\n", "no name"),
    ],
)
def test_a_faulty_table_is_refused_with_its_cause(tmp_path, table, cause):
    (tmp_path / "employers.csv").write_text(table)
    with pytest.raises(RulebookError, match=rf"employers\.csv: .*{cause}"):
        load_rulebook(tmp_path)
