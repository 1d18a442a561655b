"""Papers as OCR gives them. Every person and number is invented."""

HOLDER = "Name SUTINI WARSITO\nPassport No. E7654321\nNationality INDONESIA\nValid until 02/04/2027"
PRIVATE = ("SUTINI", "WARSITO", "7654321", "Karanganyar", "hepatitis", "bertanda", "3212015703")


def visa(heading, *lines):
    return "\n".join((heading, "Visa No. 6089990001", HOLDER, *lines))


def ticket(*legs):
    return "\n".join(
        ("E-TICKET ITINERARY", "Passenger: MRS SUTINI WARSITO", *legs, "Baggage 20 kg")
    )


def statement(*clauses):
    opening = "SURAT PERNYATAAN\nSaya yang bertanda tangan di bawah ini, SUTINI WARSITO,"
    return "\n".join((f"{opening} mengizinkan anak saya bekerja ke Taiwan.", *clauses))


def contract(*clauses):
    parties = "Pihak Pertama: majikan di Taiwan\nPihak Kedua: SUTINI WARSITO, Blok Karanganyar"
    return "\n".join(("PERJANJIAN KERJA", parties, "Pasal 1", *clauses))


VISIT = visa("KINGDOM OF SAUDI ARABIA", "Visa Type Personal Visit", "Not permitted to work")
SOCIAL_PASS = visa("JABATAN IMIGRESEN MALAYSIA", "SOCIAL VISIT PASS", "Employment prohibited")
WORK_PASS = visa(
    "IMMIGRATION DEPARTMENT OF MALAYSIA",
    "VISITOR'S PASS (TEMPORARY EMPLOYMENT)",
    "Any other employment is prohibited",
)
TO_CAMBODIA = ticket(
    "06:10 Jakarta CGK - Kuala Lumpur KUL", "13:20 Kuala Lumpur KUL - Phnom Penh KTI", "One way"
)
HOLIDAY = ticket("06:10 Jakarta CGK - Tokyo NRT", "11:00 Tokyo NRT - Jakarta CGK")
PENALTY = "Apabila mengundurkan diri saya sanggup membayar ganti rugi Rp. 25.000.000."
LAND = "Saya menyerahkan sertifikat tanah sebagai jaminan."
WAIVER = "Keluarga tidak akan menuntut apabila terjadi sesuatu."
KTP = """PROVINSI JAWA BARAT
KABUPATEN INDRAMAYU
NIK : 3212015703040009
Nama : SUTINI WARSITO
Tempat/Tgl Lahir : INDRAMAYU, 17-03-2004
Jenis kelamin : PEREMPUAN Gol. Darah : O
Alamat : Blok Karanganyar
Agama : ISLAM
Status Perkawinan : KAWIN
Pekerjaan : MENGURUS RUMAH TANGGA
Berlaku Hingga : SEUMUR HIDUP"""
PASSPORT = """REPUBLIK INDONESIA
PASPOR PASSPORT
JENIS / TYPE P
NO. PASPOR / PASSPORT NO. E7654321
NAMA LENGKAP / FULL NAME SUTINI WARSITO
KEWARGANEGARAAN / NATIONALITY INDONESIA
TGL. LAHIR / DATE OF BIRTH 17 MAR 2004
TGL. HABIS BERLAKU / DATE OF EXPIRY 01 FEB 2036
P<IDNWARSITO<<SUTINI<<<<<<<<<<<<<<<<<<<<<<<<"""
FAMILY_CARD = """KARTU KELUARGA
No. 3212015703040001
Nama Kepala Keluarga : WARSITO
Alamat : Blok Karanganyar
Nama Lengkap NIK Jenis Kelamin Tempat Lahir"""
BIODATA = """BIODATA CALON TKW
Negara tujuan : Arab Saudi
Pekerjaan : ART, gaji 1500 riyal
Nama : SUTINI WARSITO
Tempat/Tgl Lahir : Indramayu, 17-03-2004
Alamat : Blok Karanganyar RT 004 RW 002
Agama : Islam
Hasil medical : hepatitis B positif"""


def lawful_ad(country):
    return (
        f"PT Sukma Karya Sejati membuka lowongan operator pabrik di {country}. "
        "Visa kerja resmi, kontrak 3 tahun. Daftar di kantor kami, Jl. Merdeka 5 Bekasi."
    )
