import re
from datetime import date

import pytest

from awas_core import check, clock

AD = "Lowongan ART di Singapura, gaji SGD 600. PT Asa Jaya\nAlamat: Jl. Raya Condet 12, Jakarta\n"
KINDS = {"l": "lahir", "a": "alamat", "k": "kesehatan", "g": "agama", "f": "keluarga", "n": "nama"}
KINDS["i"] = "isian"

# Each detail stands between angle brackets, after a letter for its kind.
TOLD = [
    "TTL: <l Indramayu, 14 Maret 2004> / Alamat: <a Jl. Kenanga No. 17> / <k hepatitis B>",
    "TTL: <l Indramayu, 14 Maret 2004>\nAlamat: <a Jl. Kenanga No. 17>\n<k hepatitis B>",
    "BIODATA CALON TKW\nNegara tujuan : Arab Saudi\nPekerjaan : ART, gaji 1500 riyal\n"
    "Nama : <n TARSINIH>\nTempat/Tgl Lahir : <l Indramayu, 17-03-2004>\n"
    "Alamat : <a Blok Karanganyar RT 004 RW 002 Desa Dadap\nKec. Juntinyuat>\nAgama : <g Islam>\n"
    "Status : <f janda anak 1>\nHasil medical : <k hepatitis B positif>",
    "*Nama*: <n Warsem>\n*Umur*: 24\n*Alamat*: <a Dusun Krajan RT 02 / RW 01, Kab. Blitar>\n"
    "*Jumlah anak*: <f 2>\n*Riwayat penyakit*: <k sesak napas kalau dingin>",
    "ttl <l blitar 3/7/99>, alamat <a dusun krajan rt 2 rw 1>, agama <g kristen>, <f janda anak 2>",
    "Nama: <n Warsem> TTL: <l Tegal 01.02.1998> Alamat: <a Gg. Mawar 3> Agama: <g Katolik>",
    "Tempat lahir: <l Kupang>\nTanggal lahir:\n<l 2001-09-30>\nStatus perkawinan: <f kawin>",
    "Name: <n Tarkim>\nDate of birth: <l March 14th, 2004>\nAddress: <a 12 Orchid Road>\n"
    "Religion: <g Muslim>\nMarital status: <f divorced, two children>",
    "Alamat rumah: <a Perum Griya Asri Blok C2 No. 9>",
    "Hasil MCU: <k HBsAg reaktif>",
    "Name: <n Tarkim>\nHometown: <a Ende>\nParents: <f both farmers>\nMedication: <k inhaler>",
    "kami tinggal di <a Dusun Sawah RT 1 RW 4>. Agen minta uang muka",
    "Status: <f janda anak 1>, berangkat pakai visa turis",
    "Anak saya lahir di <l Cilacap 5 Mei 2003>, tinggal di <a Jl. Duku No. 4 Kroya>. Aman?",
    "saya kelahiran <l 1999>, <f sudah menikah>, punya <f 2 anak>",
    "Adikku punya riwayat <k TBC> tapi kata agen hasil medical bisa diatur",
    "Anak saya mau daftar. Pernah kena <k hepatitis B>, boleh?",
    "dia <g kristen> dan lagi <k hamil 3 bulan>",
    "rumah saya di <a Desa Dadap RT 4 RW 2>, ditawari kerja di Kamboja",
    "Ini data adikku:\n<n Siti>, lahir <l 14 Maret 2004>\n<a Jl. Kenanga 17 RT 2>\n<g Islam>",
    "<n Siti Aminah>, <l Tegal 14-03-2004>, <a Jl. Kenanga 17>",
    "Alamat saya <a Jl. Kenanga No. 17>. Agamanya <g Hindu>. Saya <f janda> dengan <f 2 anak>.",
    "Riwayat penyakit: <k sering pingsan>",
    "Ini punya adik:\nRiwayat penyakit:\n<k sering pingsan>",
    "Nama: <n Warsem>\nAgama:\nRiwayat penyakit:\n<k sering pingsan>",
    "Alamat: <a Desa Dadap RT 4>\nUmur: 22\nAgama: <g Islam>\nStatus: <f janda>",
    "Nama: <n Siti>\nStatus: dikirim ke Kamboja\nAlamat: <a Jl. Mawar 2> visa turis",
    "My sister was born on <l 2 June 2002> and has <k epilepsy>. She is <f divorced>.",
    "Nama;<n Tono>\nTtl;<l Brebes 2 Feb 2000>\nAlamat;<a Ds Kluwut rt 3 rw 4>\nAgama;<g Islam>",
    "Lahir - <l Atambua, 9 Sept '99>\nAlamat - <a Haliwen RT 010 RW 003>\nAgama - <g Katolik>",
    "_TTL_ : <l Solo, 3 Nov 1999>\n_Alamat_ : <a Mojosongo 5/11, Jebres>",
    "Tmp/Tgl.Lhr...: <l Bone, 5-5-1995>\nAlamat......: <a Jl. Sungai Walanae Lr. 3>",
    "<n Siti Aminah>#<l 03-03-2002>#<a Jl. Pilang Raya 45>#SMA",
    "TTL: <l Sampang, 1-1-2003>\nAlamat (sesuai KTP): <a Lenteng, belakang kantor desa>\n"
    "Penyakit yang pernah diderita : <k sering kejang>",
    "Calon: <n Siti>, 23 th, <g Islam>, <f janda 1 anak>, <a Kp. Rawa Bebek RT 4/12>",
    "saya lahir di <l ngawi tgl 6 bulan 7 tahun 1993>, <f menikah>, asal <a dusun krajan rt 5>",
    "TTL: <l Tegal 1 Mei 2000>\nPengalaman:\n- kasir\n- SPG\n- gudang\n- jaga toko\n"
    "Alamat: <a Jl. Kamboja No. 4>",
    "Alamat: <a Jl. Kenanga 17> / TTL: <l Tegal, 14 Maret 2004> / <f cerai, 2 anak>",
    "👤 <n Rizky Pratama>\n📅 <l Binjai, 19 Juli 2003>\n📍 <a Jl. Kenanga Km 18>",
    "TTL ➡️ <l Jember 8 Mei 1999>\nAlamat ➡️ <a Dusun Krajan RT 1>\nAgama ➡️ <g Islam>",
    "Name: <n Ratna>\nAge: 31 (<l 21 Oct 1995>)\nMedical: <k Hep B carrier>",
    "Nama <n Sumiati>\nUmur 40\nAsal <a dusun Kalibeber rt 4>\n<f Janda anak 3>\n<g Muslim>",
    "si <n Wati> itu <f janda>, pernah <k operasi ginjal>. Dia mengidap <k skleroderma>.",
    "TTL: <l Tegal 1 Mei 2000>\nSuku: <i Sasak>\nAgama: <g Islam>\nTato: <i lengan>",
    "NAMA <n SUMIATI>\nTGL LAHIR <l 04-11-1987>\nAGAMA <g ISLAM>\nPEKERJAAN SUAMI <f BURUH TANI>\n"
    "ALERGI <k UDANG>\nALAMAT <a PETARUKAN>",
    "Narna : <n Yanti>\nTgl Lahlr : <l 23-05-1991>\nAlarnat : <a Ds. Sukorejo>\nAgarna : <g Islam>",
    "Nama | <n Hendra>\nTanggal Lahir | <l 15/01/1989>\nAgama | <g Islam>",
    "Nama ayah : <f Sukardi>\nPekerjaan ayah : <f nelayan>",
    "Calon: <n Sri>, 34 th, <g Islam>, asal <a Grobogan>, ex Singapore",
    "keponakan sy kelahiran <l 2003 bulan agustus>. Tinggalnya di <a Perum Griya Asri blok F2>",
]
ASKED = [
    "Lowongan kasir\nAlamat: Jl. Kenanga No. 17\nAgama: Islam\nStatus: belum menikah",
    "Syarat: muslim, lajang, tidak sedang hamil, bebas hepatitis dan TBC, tidak buta warna",
    "Kelahiran 1995-2005. Lahir setelah 1 Januari 1990. Tahun lahir: 1998 - 2006",
    "Format lamaran\nNama:\nTTL: ........\nAlamat:\nAgama:\nAlamat: Jl. Kenanga 17",
    "Kirim lamaran ke\nNama: PT Sinar Kenanga\nAlamat: Jl. Kenanga No. 17",
    "Job Taiwan jaga nenek stroke dan diabetes, jaga anak 2. Janda boleh daftar",
    "Saya cari ART muslim, janda boleh. Saya butuh perawat untuk pasien stroke",
    "Punya riwayat hepatitis tidak bisa daftar",
    "Tidak punya riwayat:\n- Hepatitis\n- TBC",
    "PT Sinar Kenanga lahir pada 12 Mei 2005. We were born in 2010.",
    "umur kurang? tahun lahir diubah jadi 2004",
    "saya sudah ke kantornya, alamatnya di Jl. Kenanga 17",
    "Status: lajang/janda\nRiwayat penyakit: tidak ada\nTanggal lahir: maksimal 1 Januari 2005",
    "Cuti hamil 3 bulan. He/she must be married or single.",
    "Nama: Warung Makan Sederhana\nAlamat: Jl. Kaliurang KM 5\nDicari pelayan, muslim",
    "Job Taiwan\nJaga akong 82 th, sakit jantung\nKeluarga: 4 orang\nAlamat: Taichung",
    "Syarat: kelahiran 1 Januari 2000 s/d 31 Desember 2008, sehat, tidak asma",
    "Format lamaran\nNama :\nTTL :\nRiwayat penyakit :\nKirim ke admin sebelum Jumat",
    "Alamat rumah wajib sama dengan KTP, berkas dibawa ke Jl. Kenanga 17",
    "Daftar ketik NAMA#TTL#ALAMAT, bawa ijazah asli ke Jl. Kenanga 17",
]


def unmarked(marked):
    return re.sub(r"(?s)<. (.*?)>", r"\1", marked)


def expected(marked):
    return re.sub(r"(?s)<(.) .*?>", lambda detail: f"[{KINDS[detail[1]]}]", marked)


@pytest.mark.parametrize("marked", TOLD)
def test_a_persons_details_go_and_the_ad_beside_them_stays(redacted, marked):
    for layout in "{}", AD + "{}", AD + "\n{}", "{}\n\n" + AD:
        once = redacted(layout.format(unmarked(marked)))
        assert once == layout.format(expected(marked))
        assert redacted(once) == once


@pytest.mark.parametrize(
    "line",
    [
        "Tempat: Poipet",
        "Ke: Taiwan",
        "Tugas: balas chat",
        "Ijazah: ditahan",
        "Uang muka: 5 jt",
        "Rute: lewat jalur tikus",
        "Suami saya tidak setuju",
        "ibu tolong",
        "mau asal resmi",
    ],
)
def test_the_offer_and_the_senders_words_stay_inside_a_form(redacted, line):
    form = "TTL: Tegal 1 Mei 2000\nAgama: Islam\n{0}\nStatus: janda\n{0}"
    assert redacted(form.format(line)).count(line) == 2


@pytest.mark.parametrize("text", ASKED)
def test_an_employers_address_and_requirements_stay(redacted, text):
    assert redacted(text) == text


@pytest.mark.parametrize(
    ("born", "placeholder"),
    [
        ("Tegal, 30 Desember 2008", "[lahir belum 18]"),
        ("Tegal, 29 Desember 2008", "[lahir]"),
        ("12/30/2008", "[lahir belum 18]"),
        ("30-12-08", "[lahir belum 18]"),
        ("30122008", "[lahir belum 18]"),
        ("2008", "[lahir]"),
        ("2010", "[lahir belum 18]"),
        ("1 Mei 2023", "[lahir]"),
        ("45-45-2010", "[lahir]"),
    ],
)
def test_the_placeholder_says_only_whether_an_applicant_is_under_18(redacted, born, placeholder):
    with clock.fixed_at(date(2026, 12, 29)):
        assert redacted(f"TTL: {born}") == f"TTL: {placeholder}"


@pytest.mark.parametrize(("year", "is_stopped"), [(2010, True), (2004, False)])
def test_a_child_sent_abroad_is_still_seen(year, is_stopped):
    case = check(f"{AD}\nNama: Warsem\nTTL: Indramayu, 14 Maret {year}")
    assert ("underage-abroad" in [finding.rule for finding in case.findings]) == is_stopped
    assert (case.verdict == "STOP") == is_stopped
    assert str(year) not in case.model_dump_json()


@pytest.mark.parametrize("child", ["Jaga anak, lahir", "Anak majikan\nTanggal lahir:"])
def test_a_child_to_be_minded_is_no_applicant(child):
    case = check(f"{AD}{child} 5 Mei 2014")
    assert "[lahir]" in case.redacted_text and case.verdict != "STOP"
