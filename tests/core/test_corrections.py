from datetime import date

import pytest

from awas_core.blocks import plain
from awas_core.case import Verdict
from awas_core.corrections import CORRECTED_TO, overturned, reinstated
from awas_core.message import reply, why
from awas_core.parts import Piece, extend
from awas_core.pipeline import check

AD = "Lowongan CS Kamboja, gaji Rp 15 jt"


def corrected(book, verdict=Verdict.NO_RED_FLAGS):
    return overturned(check(AD, book), verdict, "Kamboja di sini nama jalan.", date(2026, 12, 29))


@pytest.mark.parametrize("verdict", CORRECTED_TO)
def test_the_reason_takes_the_place_of_the_findings(book, verdict):
    case = corrected(book, verdict)
    assert case.verdict is verdict
    for message in (reply, why):
        said = plain(message(case, book, "en"))
        assert "nama jalan" in said and "rules matched" not in said and "1." not in said
    assert reinstated(case).findings == check(AD, book).findings


@pytest.mark.parametrize(
    ("later", "verdict"),
    [
        ("kontrak 2 tahun, dapat BPJS", Verdict.NO_RED_FLAGS),
        ("paspor ditahan perusahaan selama kontrak", Verdict.STOP),
        ("penempatan kerja di Poipet, Kamboja", Verdict.STOP),
    ],
)
def test_a_later_part_revives_nothing_but_what_it_says_itself(book, later, verdict):
    assert extend(corrected(book), Piece(source="recruiter", text=later), book).verdict is verdict
