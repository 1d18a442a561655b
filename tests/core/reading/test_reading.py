import pytest

from awas_core.reading import read, scan


@pytest.fixture
def states(book):
    return lambda text: read(text, book.lexicon).marks


@pytest.mark.parametrize(
    "written",
    [
        "K4mb0ja",
        "K A M B O J A",
        "k.a.m.b.o.j.a",
        "Kmbj",
        "Kambojaaa",
        "Kamb*ja",
        "Kambojja",
        "*Kamboja*",
        "🇰🇭",
        "Kemboja",
        "Cambodia",
        "Sihanoukvile",
        "Poi Pet",
    ],
)
def test_ways_to_write_cambodia(states, written):
    assert "destination:KH" in states(f"loker di {written}")


@pytest.mark.parametrize("text", ["loker dikamboja", "#lokerkamboja", "L O K E R K A M B O J A"])
def test_words_run_together(states, text):
    assert {"hiring", "destination:KH"} <= states(text).keys()


@pytest.mark.parametrize(
    "text",
    [
        "kasir di Jl. Kamboja 14",
        "merawat bunga kamboja",
        "penerjemah bahasa Kamboja",
        "buyer dari Vietnam, Thailand dan Kamboja",
        "ekspor ke Kamboja",
        "bukan di Myanmar atau Kamboja",
        "eks Kamboja boleh daftar",
        "Kamboja? Tidak.",
        "Apakah bisa ke Kamboja? Tidak bisa.",
        "Kami tidak melayani Myanmar, Kamboja maupun Laos",
        "❌ penempatan Kamboja",
        "Kami tidak pernah:\n- menahan paspor\n- menyalurkan ke Kamboja",
    ],
)
def test_a_place_that_is_not_the_workplace(states, text):
    assert "destination:KH" not in states(text)


@pytest.mark.parametrize(
    "text",
    [
        "tanpa biaya penempatan Kamboja",
        "ga perlu ijazah kerja di Kamboja",
        "kerja di Kamboja aman ga",
        "Mau kerja di Kamboja? Tidak perlu pengalaman!",
        "Kerja di Kamboja perlu ijazah? Tidak.",
        "Apakah kerja di Kamboja berbahaya? Tidak!",
        "Kerja di Kamboja? Gak ribet!",
        "bukan di Thailand tapi di Kamboja",
        "Lokasi:\n• Kamboja\n• Laos",
        "Awas agen palsu, kami berangkatkan ke Kamboja",
    ],
)
def test_a_nearby_negation_or_warning_does_not_hide_the_workplace(states, text):
    assert "destination:KH" in states(text)


@pytest.mark.parametrize(
    ("text", "is_absent"),
    [
        ("tanpa kontrak", True),
        ("ora nganggo kontrak", True),
        ("Kontrak: tidak ada", True),
        ("Pakai kontrak? Gak", True),
        ("tidak melanggar kontrak", False),
        ("tanpa potongan kontrak 2 tahun", False),
        ("kami tidak memberangkatkan tanpa kontrak", False),
        ("tanpa kontrak tidak bisa berangkat", False),
    ],
)
def test_only_the_object_of_a_negation_is_absent(states, text, is_absent):
    assert ("no contract" in states(text)) is is_absent


def test_a_negation_covers_a_list(states):
    assert "secret_code" not in states("Kami tidak pernah meminta uang, OTP, atau PIN.")


@pytest.mark.parametrize(
    ("written", "rupiah"),
    [
        ("7jt-15jt", 15_000_000),
        ("7-13jt/bulan", 13_000_000),
        ("Rp. 7.500.000,-", 7_500_000),
        ("Rp 1,3 juta", 1_300_000),
        ("70rb", 70_000),
        ("2000000 Rupiah", 2_000_000),
        ("700USD", 700 * 16_000),
        ("NT$ 27.470", 27_470 * 500),
        ("RM1,352.00", 1352 * 3700),
        ("AS$1,100", 1100 * 16_000),
        ("$2-3K", 3000 * 16_000),
        ("4.500.000", 4_500_000),
    ],
)
def test_sums(book, written, rupiah):
    assert [(s.rupiah, s.role) for s in scan(f"gaji {written}", book.lexicon).sums] == [
        (rupiah, "wage")
    ]


def test_a_sum_takes_the_role_of_the_nearest_word_before_it(book):
    sums = scan("gaji 5 juta, biaya proses 2 juta", book.lexicon).sums
    assert [found.role for found in sums] == ["wage", "fee"]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("PT. Zafira Lintang Kencana membuka lowongan", "PT. Zafira Lintang Kencana"),
        ("lewat pt zafira lintang di bekasi", "pt zafira lintang"),
        ("PT nya Prima Duta Sejati.", "PT nya Prima Duta Sejati"),
        ("Direct hire: Harbourlight Pte Ltd cari teknisi", "Harbourlight Pte Ltd"),
        ("kirim CV Anda ke kantor", None),
        ("lewat PT resmi", None),
    ],
)
def test_company_names(book, text, name):
    assert read(text, book.lexicon).summary().companies == ((name,) if name else ())


@pytest.mark.parametrize(
    ("text", "concept"),
    [
        ("bisa bekerja dalam tim di kantor", "place"),
        ("sopir, punya SIM B1/B2", "visitor_visa"),
        ("kurir untuk pengantaran", "enrolment"),
        ("drafter, mahir CAD", "foreign_money"),
        ("dicari Relationship Manager (RM)", "destination"),
        ("plant director, minimum 15 years of experience", "minor"),
    ],
)
def test_an_honest_ads_words_keep_their_everyday_meaning(states, text, concept):
    assert concept not in states(text)


@pytest.mark.parametrize(
    ("text", "concept"),
    [
        ("visa kerjanya menyusul", "work_visa"),
        ("tanya kakaknya", "relative"),
        ("no passport needed", "no passport"),
        ("INFO KERJA\nKE\nLUAR\nNEGERI", "work_abroad"),
    ],
)
def test_an_ending_or_a_layout_hides_no_meaning(states, text, concept):
    assert concept in states(text)


def test_the_label_of_a_passport_number_denies_nothing(states):
    assert "no passport" not in states("Isi data. No. Paspor dan alamat. No paspor: isi sendiri")
