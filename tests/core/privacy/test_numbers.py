import pytest


@pytest.mark.parametrize(
    "phone",
    [
        "081255501234",
        "0812-5550-1234",
        "0812.5550.1234",
        "081.255.501.234",
        "0812/5550/1234",
        "0812_5550_1234",
        "0812, 5550, 1234",
        "08-12-55-50-12-34",
        "0 8 1 2 5 5 5 0 1 2 3 4",
        "0812🔥5550🔥1234",
        "0812\u200b5550\u200b1234",
        "0812\n5550\n1234",
        "0812 sambung 5550 sambung 1234",
        "+62 812-5550-1234",
        "(+62) 812 5550 1234",
        "+62 (21) 5550 1873",
        "62 812 5550 1234",
        "+62.812.555.012.345",
        "0812......5550.....1234",
        "812 5550 1234",
        "(021) 555-0187",
        "011-5550 2846",
        "o812 555o 1234",
        "O8l2 SSSO l234",
        "０８１２５５５０１２３４",
        "𝟎𝟖𝟏𝟐𝟓𝟓𝟓𝟎𝟏𝟐𝟑𝟒",
        "0️⃣8️⃣1️⃣2️⃣5️⃣5️⃣5️⃣0️⃣1️⃣2️⃣3️⃣4️⃣",
        "kosong delapan satu dua lima lima lima nol satu dua tiga",
        "nol delapan, satu dua, lima lima, lima nol, satu dua",
        "zero eight one two triple five zero one two three",
        "0812 lima lima 50 1234",
        "0812 5550 12xx",
    ],
)
def test_a_phone_goes_however_it_is_written(redacted, phone):
    assert redacted(f"minat {phone} ya") == "minat [nomor] ya"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("+855 96 555 0147", "[nomor +855]"),
        ("+6012-555 0281", "[nomor +60]"),
        ("+1 202 555 0147", "[nomor +1]"),
        ("0085596555014", "[nomor +855]"),
        ("wa 855 96 555 0147", "wa [nomor +855]"),
        ("0812 5550 1234 / +66 81 555 0193", "[nomor] / [nomor +66]"),
        ("081255501234/081355501234", "[nomor]/[nomor]"),
        ("WA081255501234", "WA[nomor]"),
        ("call 9123 4567", "call [nomor]"),
        ("081255501234 15 juta", "[nomor] 15 juta"),
        ("0812 5550 1234 5.000.000", "[nomor] 5.000.000"),
        ("5.000.000 081255501234", "5.000.000 [nomor]"),
        ("081255501234 08.00-17.00", "[nomor] 08.00-17.00"),
        ("1. 081255501234", "1. [nomor]"),
        ("kerja kosong 0812 5550 1234 dua orang", "kerja kosong [nomor] dua orang"),
        ("BCA 5550183927", "BCA [rekening]"),
        ("BRI 5550-01-027364-53-1", "BRI [rekening]"),
        ("Mandiri 138.00.5550172.9", "Mandiri [rekening]"),
        ("rek 555.018.392", "rek [rekening]"),
        ("DANA 0856 5550 3914", "DANA [rekening]"),
        ("DE89370400440532013000", "[rekening]"),
        ("USDT TQn9Y2khEsLJW1ChVWFMSMeRDow5Kc5550", "USDT [rekening]"),
        ("3399015507010004", "[nik]"),
        ("NIK nya 3399 0212 0399 0007", "NIK nya [nik]"),
        ("C1234567", "[nik]"),
        ("no paspor: X 1234567", "no paspor: [nik]"),
        ("passport no. AB123456", "passport no. [nik]"),
        ("ada izin resmi 081255501234", "ada izin resmi [nomor]"),
        ("berizin, izin lengkap +855 96 555 0147", "berizin, izin lengkap [nomor +855]"),
    ],
)
def test_a_number_gets_its_placeholder_and_its_neighbours_stay(redacted, text, expected):
    assert redacted(text) == expected


@pytest.mark.parametrize(
    "fact",
    [
        "Rp 1.500.000",
        "Rp15000000",
        "15.000.000 - 20.000.000",
        "5000000-7000000",
        "IDR 5 000 000",
        "NTD 28590-29000",
        "1000-1500 USD",
        "RM1,352.00",
        "transfer BCA 1.500.000",
        "gaji+1.500.000",
        "satu juta lima ratus ribu",
        "jam 08.00-17.00",
        "08.00 - 12.00 13.00 - 17.00",
        "08/12/2026 09.00",
        "2026-12-25",
        "shift 07.00-15.00/15.00-23.00",
        "tahun 2025/2026",
        "tanggal 5, 12, 19, 26, 30",
        "ukuran 27 28 29 30 31",
        "NIB 9120001234567",
        "No. 118/HRD/XII/2026",
        "KP2MI 08001000 atau WA 0811-8080-141",
        "KBRI +855 12 813 282",
        "telp 1500630",
    ],
)
def test_sums_dates_licences_and_official_hotlines_stay(redacted, fact):
    assert redacted(fact) == fact
