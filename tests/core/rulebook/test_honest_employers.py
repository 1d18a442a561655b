"""Real trades write the words of the STOP rules, and a scam may be as dull as they are."""

from random import Random

import pytest

from awas_core import check
from training.posters import denials, honest_lines, poster

BOARD_AD = (
    "Staf Operasional\nTanggung jawab:\n- Membuat laporan harian\n- {}\n- Koordinasi dengan bagian "
    "terkait\nKualifikasi:\n- Pendidikan minimal SMA\n- Teliti dan disiplin"
)


@pytest.mark.parametrize("frame", [BOARD_AD.format, lambda line: poster(line, Random(line))])
def test_an_honest_line_is_next_to_never_stopped(book, frame):
    lines = [line.text for line in (*honest_lines(), *denials())]
    stopped = [line for line in lines if check(frame(line), book).verdict == "STOP"]
    assert len(stopped) <= len(lines) // 100, stopped


@pytest.mark.parametrize(
    "duty",
    ["Mempromosikan situs slot di media sosial", "Siap open BO", "Paspor ditahan selama kontrak"],
)
def test_dull_duties_never_clear_plain_words(book, duty):
    assert check(BOARD_AD.format(duty), book).verdict in {"STOP", "VERIFY_FIRST"}


@pytest.mark.parametrize(
    ("text", "is_stopped"),
    [
        ("Lowongan kasir, usia 17-25 tahun, bawa KTP atau paspor. WA 081255501234", False),
        ("Lowongan pabrik di Taiwan, usia 17-25 tahun. WA 081255501234", True),
        ("Loker cuci motor, langsung kerja tanpa tes, 2,5 jt + bonus", False),
        ("Loker pabrik, dijamin diterima, cukup 5 jt", True),
        ("Kerja di Malaysia gaji 6 juta, ga bawa surat apa2", True),
        ("Kerja di Malaysia gaji 6 juta, jangan lupa bawa surat2", False),
        ("adek ditawarin temennya kerja di kamboja jd cs, blm diiyain sih", True),
        ("Job ready: ART Taiwan, Qatar, Oman", True),
    ],
)
def test_the_same_words_with_and_without_the_danger(book, text, is_stopped):
    assert (check(text, book).verdict == "STOP") is is_stopped


def test_a_foreign_employers_own_ad_is_doubted_only_when_asked(book):
    case = check(
        "Piping Inspector, based in Qatar. Responsibilities: witness pressure tests, review weld "
        "records, prepare inspection reports and coordinate with the client's quality team. "
        "Requirements: diploma in mechanical engineering, five years of experience on gas plants, "
        "a welding inspection certificate and good written English.",
        book,
    )
    assert (case.verdict, case.speaks) == ("VERIFY_FIRST", False)
