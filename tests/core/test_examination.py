"""Which texts get a verdict, and which of those are answered unasked. None is among the cases."""

import pytest

from awas_core import Verdict, check

DULL = (
    "Staf Keuangan PT Sinar Kemas Abadi, Sidoarjo\nTanggung jawab:\n- Mencatat uang masuk dan "
    "keluar\n- Membuat laporan bulanan dan rekonsiliasi bank\nKualifikasi:\n- D3 Akuntansi, "
    "pengalaman dua tahun\n- Teliti, menguasai Excel dan mampu bekerja dalam tim"
)


@pytest.mark.parametrize(
    ("text", "no_offer"),
    [
        ("Info lowongan kerja https://contoh.example/a1", "link_only"),
        ("Info lowongan kerja terbaru, cek di sini ya https://bit.ly/3abcde", "link_only"),
        ("https://contoh.example/a1", "link_only"),
        (
            "Selamat! No Anda menang undian Rp50jt dari PT Kenari, PIN 7712, klik s.id/x",
            "not_a_job",
        ),
        ("Pinjaman tanpa jaminan 5-200jt, bunga ringan, cair sehari. WA 081255501234", "not_a_job"),
        ("ada loker", None),
        ("Gaji segitu mah habis buat kos doang, mending kerja di kampung", None),
    ],
)
def test_only_a_job_offer_is_cleared(book, text, no_offer):
    case = check(text, book)
    assert (case.verdict, case.speaks, case.summary.no_offer) == (None, False, no_offer)


def test_a_link_does_not_hide_a_red_flag_beside_it(book):
    assert check("Loker CS Kamboja 15 jt https://bit.ly/3abcde", book).verdict is Verdict.STOP


def test_a_dull_ad_is_cleared_though_it_has_a_recruiters_words(book):
    case = check(DULL, book)
    assert (case.verdict, case.speaks) == (Verdict.NO_RED_FLAGS, True)


@pytest.mark.parametrize(
    "line",
    [
        "Diperlukan uang jaminan Rp2.000.000 agar dapat diterima.",
        "Penempatan di Sihanoukville, Kamboja.",
    ],
)
def test_one_red_flag_in_a_dull_ad_is_still_a_stop(book, line):
    assert check(f"{DULL}\n{line}", book).verdict is Verdict.STOP


def test_a_small_charge_in_a_dull_ad_is_never_cleared(book):
    case = check(f"{DULL}\nBiaya pendaftaran Rp150.000 ditransfer ke rekening panitia.", book)
    assert "pay-to-be-hired" in [finding.rule for finding in case.findings]


def test_what_the_classifier_takes_for_a_fake_is_not_cleared(book):
    case = check(
        "Artis terkenal lagi cari sopir pribadi, gaji 25 juta, siapa cepat dia dapat", book
    )
    assert case.verdict is Verdict.VERIFY_FIRST
    assert "resembles-fakes" in [finding.rule for finding in case.findings]


def test_that_doubt_gives_way_to_a_named_fault(book):
    case = check("Loker CS Kamboja, gaji 15 juta, visa turis OK. Minat japri", book)
    assert "resembles-fakes" not in [finding.rule for finding in case.findings]


def test_a_retold_offer_gets_a_verdict_only_when_asked(book):
    text = "Kepada polisi, korban mengaku ditawari kerja di Kamboja dengan gaji Rp 11 juta sebulan."
    case = check(text, book)
    assert (case.verdict, case.speaks) == (Verdict.STOP, False)


@pytest.mark.parametrize(
    ("title", "is_flagged"),
    [
        ("Staf Keuangan (Kamboja)", True),
        ("Customer Service - Myanmar", True),
        ("Staf Keuangan (Kamboja), penempatan Sidoarjo", False),
    ],
)
def test_a_compound_country_in_a_dull_ads_title_is_its_workplace(title, is_flagged):
    duties = DULL.partition("\n")[2]
    rules = {finding.rule for finding in check(f"{title}\n{duties}").findings}
    assert bool(rules & {"dest-cambodia", "dest-myanmar"}) is is_flagged
