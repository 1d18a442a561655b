import pytest
from hypothesis import given
from hypothesis import strategies as st

from awas_core.media.layout import arrange
from awas_core.media.lines import Line, Page


def read(picture, width=60):
    """Arranges a page drawn in fixed-width type. Two spaces part the boxes that OCR would find."""
    lines = []
    for row, text in enumerate(picture.split("\n")):
        column = 0
        for piece in text.split("  "):
            if piece.strip():
                left = column + len(piece) - len(piece.lstrip())
                right = column + len(piece)
                lines.append(Line(piece.strip(), left, row * 2.6, right, row * 2.6 + 2))
            column += len(piece) + 2
    return arrange(Page(lines[::-1], width, by_ocr=True, is_whole=True)).split("\n")


def test_columns_are_read_one_after_the_other_between_headline_and_footer():
    assert read("""
           LOWONGAN KERJA KE JEPANG

Syarat pelamar             Fasilitas
Tanpa pengalaman           Visa kerja resmi
Usia 19-30                 Mess gratis
Sehat

     Daftar di kantor kami setiap hari Senin""") == [
        "LOWONGAN KERJA KE JEPANG",
        *("Syarat pelamar", "Tanpa pengalaman", "Usia 19-30", "Sehat"),
        *("Fasilitas", "Visa kerja resmi", "Mess gratis"),
        "Daftar di kantor kami setiap hari Senin",
    ]


def test_three_columns():
    assert read("""
Jepang Osaka     Korea Busan     Taiwan Taipei
Perawat lansia   Tukang las      Buruh pabrik""") == [
        *("Jepang Osaka", "Perawat lansia", "Korea Busan", "Tukang las"),
        *("Taiwan Taipei", "Buruh pabrik"),
    ]


def test_chat_bubbles_are_read_in_turn_without_their_clocks():
    assert read("""
Ada loker nih
        10.20

                         Di mana?
                         10.21 ✓✓

Poipet

                         Gajinya?""") == ["Ada loker nih", "Di mana?", "Poipet", "Gajinya?"]


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("Negara     : Kamboja\nVisa       : Turis", ["Negara : Kamboja", "Visa : Turis"]),
        ("Gaji:      Besar\nLokasi:    Bavet", ["Gaji: Besar", "Lokasi: Bavet"]),
        (
            "Biaya admin    Rp 500.000\nGaji pokok     Rp 9.000.000",
            ["Biaya admin Rp 500.000", "Gaji pokok Rp 9.000.000"],
        ),
        (
            "Posisi     Operator mesin\nLokasi     Kawasan Cikarang",
            ["Posisi", "Operator mesin", "Lokasi", "Kawasan Cikarang"],
        ),
        ("1.  Paspor\n2.  Ijazah", ["1. Paspor", "2. Ijazah"]),
    ],
)
def test_a_table_is_read_across(table, expected):
    assert read(table) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Seleksi ini sama sekali bebas\nbiaya administrasi",
        "TIDAK DIPUNGUT\nBIAYA",
        "Berangkat pakai visa\nTuris saja",
        "Penempatan negara Arab\nSaudi",
        "Hubungi kami 0812 3456\n7890",
        "KAMI MENCARI STAF UNTUK KANTOR BARU KAMI DI KOTA PHNOM\nPENH SEGERA",
    ],
)
def test_a_wrapped_line_is_joined(text):
    assert read(text) == [text.replace("\n", " ")]


@pytest.mark.parametrize(
    "text",
    [
        "Berangkat cepat tanpa biaya\nVisa turis\nPaspor ditahan",
        "- tanpa biaya apa pun juga\n- paspor ditahan",
        "tanpa biaya\npaspor ditahan oleh perusahaan",
        "TANPA PENGALAMAN KERJA\nVISA TURIS",
    ],
)
def test_the_items_of_a_list_stay_apart(text):
    assert read(text) == text.split("\n")


def test_a_number_split_at_its_hyphen_is_whole_again_so_that_it_can_be_redacted():
    assert read("Hubungi 0812-3456-\n7890") == ["Hubungi 0812-3456-7890"]


def test_ticks_and_crosses_read_as_letters_are_put_back():
    assert read("V Kontrak\nX Potong gaji\n× Calo") == ["✓ Kontrak", "❌ Potong gaji", "❌ Calo"]


@given(st.lists(st.tuples(*[st.integers(0, 40)] * 2, *[st.integers(0, 12)] * 2), max_size=25))
def test_any_scatter_of_boxes_keeps_each_line_once(boxes):
    lines = [Line(f"kata{n}", x, y, x + w, y + h) for n, (x, y, w, h) in enumerate(boxes)]
    words = arrange(Page(lines, 50, by_ocr=True, is_whole=True)).split()
    assert sorted(words) == sorted(line.text for line in lines)


def test_a_form_is_read_across_although_it_has_no_colons():
    assert read("""
Valid until          02/04/2027
Duration of stay     90 Days
Visa type            Work
Passport number      E7654321""")[4:6] == ["Visa type", "Work"]
