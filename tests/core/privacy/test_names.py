import re

import pytest

# Each name stands between angle brackets.
NAMED = [
    # On the list, or shaped like a name
    "tolong bilang ke <siti aminah> ya",
    "<Karsiningsih> belum pulang",
    "chat <R1na> aja",
    # Titles, in any letter case
    "suamiku diajak pak <waskito> kerja",
    "HUBUNGI PAK <WASKITO> ATAU IBU <DARSINAH> GAJI BESAR",
    "Lowongan Pabrik Garmen Hubungi Bu <Tarsinah> Sekarang Juga",
    "japri aku utowo mas <bagus>",
    "Bpk. <I Wayan Sudarsa> menunggu",
    "Puan <Noraini binti Hamzah>, terima kasih",
    "ask for Ms. <Tracey Brown> today",
    "ketemu Pak <Kumis> di sana",
    # Introductions and signatures
    "a.n. <Tarkim>",
    "Nama: <Bagus>",
    "Hormat kami,\n<Tarkim>, S.Pd",
    "nanti saya kabari. - <Tarkim>",
    # What goes before, and what comes after
    "adikku <warsem> ditawari kerja",
    "CP <Wahyu> sensei",
    "korban <Tarkim> (27) pulang",
    "korban berinisial <YT> pulang",
    "1. <Tutik>\n2. <Warsem>\n3. <Bagus>",
    "pak <tarkim> datang. besok <tarkim> pergi",
    "warung bu <siti> cari kasir",
    # News
    "Gubernur Bank Indonesia <Perkin Warjiyo> menahan suku bunga.",
    "Wali Kota Surabaya <Tri Darsinah> meninjau lokasi.",
    "Direktur PT Maju Jaya <Budi Santoso> membantah.",
    "Ia bertemu <Zlatko Vukovar> dan <Kim Jong-su> kemarin.",
    # Words that the lexicon reads
    "tanya Pak <Oman Suherman> soal kerja di Oman",
    "transfer a.n. <Dana>",
    "Kepala Desa,\n<Oman Sutisna>",
    "halo bu, ini <Ayu> anaknya. <Putri> juga ikut",
    "Masih muat 3 orang. <Tarkim>",
    "hub mbak <ayu> besok",
]


@pytest.mark.parametrize("marked", NAMED)
def test_the_whole_name_goes_and_nothing_else(redacted, marked):
    assert redacted(re.sub("[<>]", "", marked)) == re.sub("<.*?>", "[nama]", marked)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("minat wa 081255501234 tarkim", "minat wa [nomor] [nama]"),
        ("081255501234 (Bagus)", "[nomor] ([nama])"),
        ("INFO TARKIM 081255501234", "INFO [nama] [nomor]"),
        ("lokasi di Tebedo 081255501234", "lokasi di Tebedo [nomor]"),
    ],
)
def test_an_unknown_word_beside_a_number_is_a_name_unless_it_is_a_place(redacted, text, expected):
    assert redacted(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "kak dana talangan ada?",
        "tenang kak aman",
        "posisi Analis Laboratorium PT Tirta Bening Lestari",
        "kantor di Jl Lebe Kader 12 Tebedo",
        "Bu Gajina sabaraha?",
        "Dana sudah ditransfer",
        "kak gmna caranya",
        "gajinya bagus, tempatnya indah",
        "ibu rumah tangga boleh daftar",
        "sudah lapor Pak Lurah",
        "kerja di Oman atau Sri Lanka",
        "kantor di Jawa Barat dan Nusa Tenggara Timur",
        "naik pompong dari Tebedo lalu dijemput",
        "Jl. Ahmad Yani No. 5",
        "Jl. H. Juanda",
        "Bandara Soekarno Hatta",
        "RS Siti Khadijah butuh perawat",
        "pesan lewat Dewi Sri Tour saja",
        "Toko Roti Mbah Karto cari kasir",
        "PT Budi Agung Sentosa membutuhkan staf",
        "loker pt budi agung sentosa",
        "gabung mitra AntarYuk sekarang",
        "Pemberi Kerja wajib melapor kepada Pejabat Imigrasi.",
        "Pengisian kuota ditutup besok.",
    ],
)
def test_words_places_and_companies_stay(redacted, text):
    assert redacted(text) == text


@pytest.mark.parametrize("style", [str.lower, str.upper, str.title])
def test_every_listed_agency_keeps_its_name(redacted, book, style):
    ads = [style(f"loker PT {name} resmi") for name in book.register.names]
    assert [ad for ad in ads if redacted(ad) != ad] == []


AD = "Lowongan admin gudang, gaji 5 juta\n{}\nLamaran ditunggu sampai akhir bulan"


@pytest.mark.parametrize(
    "marked",
    [
        "👤 *<Putri Ayu>*",
        "Rekruter: *<Fajar Ramadhan>*",
        "*<Rahmat>* (HRD)",
        "*<Tarsinah Warsem>*",
        "Minat? _<Wasroni>_ siap membantu",
        "<Indah Permata Sari>",
        "<Tarsinah Warsem>\nHR Manager",
        "<Wasroni>\n[nomor]",
        "Minat hubungi *<April>* [nomor]",
        "Temui juragan <Tarkim> di pelabuhan",
        "Balas ke <Wulan> bagian personalia",
        "Contact <Mette Vestergaard>, Finance Director",
        "Bu ini buat <Tarkim>, aman ga?",
        "BRI A/N: <ROHIMAH>*NO.REKENING [rekening]",
        "Loker-<SitiNurhaliza>-Kamboja.apk",
        "CV_<Putri_Ayu>.pdf dan cv<sitiaminah>.docx dan KTP <Tarsinah>.jpg",
    ],
)
def test_an_ad_loses_the_people_in_it(redacted, marked):
    text = AD.format(marked)
    assert redacted(re.sub("[<>]", "", text)) == re.sub("<.*?>", "[nama]", text)


@pytest.mark.parametrize(
    "wording",
    [
        "1.Mencatat stok\n2.Membangun hubungan dengan pemasok\n3.Freshgraduate boleh melamar",
        "Menguasai Ms. Excel, MS Visio, Enscape dan Zorblax Navigo",
        "Keahlian :SIM C, SQLKualifikasi :S1 Geodesi, paham PPh 21",
        "- Jujur, Sabar dan Amanah\n- Sehat Jasmani dan Rohani\n- Zorblax",
        "You will join an Agile team that uses Snowflake, Quarkus and Zorblax.",
        "Kirim ke [email]\nSubjek: Nama_Domisili",
        "*Berkah Jaya*\n[nomor]",
        "Kantor di Gatot Subroto, dekat JI. Yos Sudarso 12",
        "Nama: PT Sinar Kenanga",
        "CV_Nama_Posisi.pdf, Undangan_Interview.apk, Loker-Kamboja.pdf",
        "Paham ISO 9001:2015, ISO/IEC 17025:2017, ISO 9001/14001/45001, SNI 01-3553-2006",
        "Job ID 202612345678, target +250 000 000 setahun",
    ],
)
def test_an_ad_keeps_its_trades_tools_and_standards(redacted, wording):
    assert redacted(AD.format(wording)) == AD.format(wording)
