"""E-mail addresses, handles, links and the senders of an exported chat."""

import pytest


@pytest.mark.parametrize(
    ("address", "placeholder"),
    [
        ("rina.ok@majujaya.co.id", "[email]"),
        ("hr+loker@mail.majujaya.careers", "[email]"),
        ("hrd @ majujaya . co . id", "[email]"),
        ("hrd[at]majujaya[dot]co[dot]id", "[email]"),
        ("hrd at majujaya dot com", "[email]"),
        ("Budi.S@Gmail.Com", "[email gratis]"),
        ("budi@ymail.example.com", "[email gratis]"),
        ("budi88 (at) gmail (dot) com", "[email gratis]"),
        ("rina titik ok at yahoo titik com", "[email gratis]"),
        ("budi_88 gmail.com", "[email gratis]"),
        ("budi@gmail", "[email gratis]"),
        ("ｂｕｄｉ＠ｇｍａｉｌ．ｃｏｍ", "[email gratis]"),
    ],
)
def test_an_email_goes_and_says_whether_it_was_free_mail(redacted, address, placeholder):
    assert redacted(f"CV ke {address}. Gaji besar") == f"CV ke {placeholder}. Gaji besar"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("DM @kerjaasik.bkk21.", "DM [akun]."),
        ("IG:@abc.def", "IG:[akun]"),
        ("ig: sitiaminah", "ig: [akun]"),
        ("line id ndy.cs168", "line id [akun]"),
        ("tele hrd_vivian ya", "tele [akun] ya"),
        ("tele@hrd_vivian", "tele[akun]"),
        ("wechat lin888", "wechat [akun]"),
        ("t.me/abc_d, ya", "[tautan chat], ya"),
        ("wa.me/+62 812 5550 1234, ya", "[tautan chat], ya"),
        ("t . me / abcd", "[tautan chat]"),
        ("wa(dot)me/6281255501234", "[tautan chat]"),
        ("https://chat.whatsapp.com/AbCd123", "[tautan chat]"),
        ("https://api.whatsapp.com/send?phone=6281255501234&text=hai.", "[tautan chat]."),
        ("wa.me/85596555014", "[tautan chat] [nomor +855]"),
        ("(https://www.instagram.com/budi.s)", "([akun])"),
        ("linkedin.com/in/budi-s", "[akun]"),
        ("https://a.example.com/ref/ab12?n=budi", "https://a.example.com/ref/[akun]"),
        ("https://a.example.com?hp=081255501234", "https://a.example.com"),
        ("https://budi:rahasia@a.example.com/x", "https://a.example.com/x"),
        ("a.example.com/081255501234/daftar", "a.example.com/[akun]/daftar"),
        ("https://a.example.com/60125550719", "https://a.example.com/[akun]"),
        ("[08.14] Hj. Maemunah: jadi?", "[08.14] [nama]: jadi?"),
        ("[25/12/26, 9.15.22 PM] Kucing:0812 5550 1234", "[25/12/26, 9.15.22 PM] [nama]:[nomor]"),
        ("http://a.top/undangan-siti.apk", "http://a.top/[akun].apk"),
        ("[25/12/26, 10.15] Mama Cantik 🌸: ada loker", "[25/12/26, 10.15] [nama]: ada loker"),
        ("[10:15 AM, 12/25/2026] Telolet: ok", "[10:15 AM, 12/25/2026] [nama]: ok"),
        ("25/12/26 10.16 - Kucing: iya", "25/12/26 10.16 - [nama]: iya"),
        ("25/12/26 10.16 - +855 96 555 0147: iya", "25/12/26 10.16 - [nomor +855]: iya"),
        ("Kucing Oren, [25.12.2026 10:15]\nhai", "[nama], [25.12.2026 10:15]\nhai"),
    ],
)
def test_handles_personal_links_and_senders_go(redacted, text, expected):
    assert redacted(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "apply at company.com",
        "daftar pakai akun gmail.com",
        "kerja @Poipet",
        "3 tugas @Rp50.000",
        "loker k@mboja",
        "telegram grup",
        "operator line produksi",
        "like tiktok 50rb",
        "bit.ly/loker-pertamina",
        "https://kp2mi.go.id/berita/1234567890123",
        "Rp.5jt/bulan",
        "Surat_Panggilan.apk",
        "[09/01 10.09] PT Maju Jaya: tidak bisa",
        "25/12/2026 - Lokasi: Kamboja",
        "08:00 - 17:00 setiap hari",
    ],
)
def test_what_only_looks_like_an_address_stays(redacted, text):
    assert redacted(text) == text
