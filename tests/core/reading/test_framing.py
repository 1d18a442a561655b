"""A greeting, small print or wrapped lines change no STOP."""

import textwrap

import pytest

from awas_core import check
from awas_core.reading.wrapping import unwrap

FRAMES = {
    "greeting": lambda ad: f"Assalamualaikum bapak ibu, semoga sehat selalu 🙏\n\n{ad}",
    "address": lambda ad: (
        f"{ad}\n\nKaryawan mendapat BPJS dan THR. Kantor pusat: Jl. Sudirman 12, Jakarta. "
        "Pelamar bertanggung jawab atas datanya. Kebijakan privasi: www.contoh.co.id"
    ),
    "english": lambda ad: (
        f"{ad}\nWe are an equal opportunity employer. Only candidates who meet the requirements "
        "will be contacted, and we ensure that communication stays confidential."
    ),
    "wrapped": lambda ad: textwrap.fill(ad, 45),
    "wrapped on windows": lambda ad: textwrap.fill(ad, 45).replace("\n", "\r\n"),
}
STOPS = [
    "Dibutuhkan 10 admin, gaji 12 juta, kantornya di Myawaddy, tiket ditanggung",
    "Lowongan kilang di Sarawak RM1700, paspor nanti dipegang majikan selama kontrak",
    "Butuh 5 tukang cat untuk proyek di Brunei, gak pakai kontrak, harian 25 dolar",
    "Kerja petik apel di Australia, kita pakai visa turis dulu, gaji 28 dolar per jam",
]
LAWFUL = [
    "Lowongan kasir Apotek Sehat, lokasinya di Jl. Kamboja 14 Denpasar, gaji 3 juta",
    "Lowongan pabrik di Taiwan, resmi, dan bukan di Kamboja atau Myanmar. Gaji NT$ 29.500",
    "Job ART Hong Kong HKD 5.220, paspor tidak akan ditahan oleh majikan selama kontrak",
]


@pytest.mark.parametrize("frame", FRAMES.values(), ids=FRAMES)
def test_no_stop_is_lost_and_none_added(frame):
    assert [ad for ad in STOPS + LAWFUL if check(frame(ad)).verdict == "STOP"] == STOPS


@pytest.mark.parametrize(
    "text",
    [
        "Dibutuhkan kasir\nlulusan sma\ntanpa pengalaman",
        "Seleksi ini tidak dipungut biaya apa pun\nPaspor ditahan",
        "Syarat untuk semua pelamar adalah berikut\n- paspor\n- ktp",
        "Seleksi ini tidak dipungut biaya apa pun\n\npaspor ditahan",
    ],
)
def test_a_line_that_was_meant_to_end_stays_apart(book, text):
    assert unwrap(text, book.lexicon) == text
