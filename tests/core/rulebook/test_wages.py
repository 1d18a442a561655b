from datetime import date

import pytest

from awas_core import check, clock


def low_wage(text):
    return next((f for f in check(text).findings if f.rule == "wage-below-floor"), None)


@pytest.mark.parametrize(
    ("ad", "is_low"),
    [
        ("operator pabrik di Taiwan, gaji NT$12.000 per bulan", True),
        ("operator pabrik di Taiwan, gaji NT$ 20.000", True),
        ("operator pabrik di Taiwan, gaji 4 juta", True),
        ("operator pabrik di Taiwan, gaji NT$ 27.470", False),
        ("operator pabrik di Taiwan, gaji NT$ 20.000 - 30.000", False),
        ("operator pabrik di Taiwan, gaji bersih 10 juta", False),
        ("operator pabrik di Taiwan, gaji NT$ 29.500, uang makan NT$ 2.500", False),
        ("perawat lansia di Taiwan, gaji NT$ 20.000", False),
        ("ART Hong Kong, gaji HKD 3.000", True),
        ("petik buah di Australia, gaji AUD 12 per jam", True),
        ("petik buah di Australia, gaji AUD 30 per jam", False),
        ("gudang di Polandia, gaji 2.000 zloty", True),
        ("operator pabrik di Bekasi, gaji 1 juta", False),
    ],
)
def test_pay_well_under_the_minimum_is_a_caution(ad, is_low):
    assert bool(low_wage(f"Lowongan {ad}, kontrak 2 tahun")) is is_low


def test_it_cites_the_minimum_that_is_in_force(book):
    ad = "Lowongan operator pabrik di Taiwan, gaji NT$ 24.000 per bulan"
    assert not low_wage(ad)
    with clock.fixed_at(new_year := date(2027, 1, 1)):
        assert low_wage(ad).sources[0] == book.guide.figure("tw-wage", new_year).source


@pytest.mark.parametrize("day", [date(2027, 1, 1), date(2031, 6, 1)])
@pytest.mark.parametrize(
    ("ad", "is_low"),
    [
        ("gudang di Polandia, gaji 2.000 zloty", True),
        ("gudang di Polandia, gaji 4.806 zloty", False),
        ("operator pabrik di Taiwan, gaji NT$ 24.000", True),
        ("operator pabrik di Taiwan, gaji NT$ 29.500", False),
    ],
)
def test_pay_far_under_the_last_known_minimum_is_still_a_caution(day, ad, is_low):
    with clock.fixed_at(day):
        assert bool(low_wage(f"Lowongan {ad}")) is is_low
