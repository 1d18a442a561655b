# The lines that each sort of printed page is put together from, as `frames.py` draws them. Every name and number is invented.
# A page has a title and some of its sort's `lines`. A contract or a statement also gets sentences from clauses/.
pieces:
  name: SITI AMINAH|Budi Santoso|Wayan Sudarma|NURHAYATI|Rahmat Hidayat|Maria Bere|Dewi Anggraini|AGUS SALIM|Karsiti|Yusuf Lubis
  firm: PT Contoh Karya Mandiri|LPK Contoh Sakura|Contoh Jaya Sdn Bhd|Example Manpower LLC|CV Contoh Amanah|Example Trading Co., Ltd|Koperasi Contoh
  date: 12 JAN 2027|05/01/2027|2027-02-14|3 Desember 2026|18-03-27|9 February 2027|2026.12.21|22DEC26
  time: 06:10|13.45|21:05|0835|09.00|23:55
  number: 6012345678|E1234567|201/2026/7/11820|X9081726|77120948|C 5512093
  home: Jakarta|Surabaya|Medan|Denpasar|Batam|Pontianak|Lombok|Jakarta (CGK)|Surabaya SUB|Nunukan|Dumai|Makassar
  away: Kuala Lumpur|Taipei|Doha|Phnom Penh|Hong Kong (HKG)|Riyadh RUH|Tokyo Narita|Singapore|Bangkok (DMK)|Dubai|Kuching|Istanbul|Johor Bahru|Seoul
  land: Taiwan|Malaysia|Hong Kong|Jepang|Korea|Arab Saudi|Polandia|Singapura
  state: KINGDOM OF SAUDI ARABIA|UNITED ARAB EMIRATES|MALAYSIA IMMIGRATION|REPUBLIC OF KOREA|JAPAN|KINGDOM OF CAMBODIA|KINGDOM OF THAILAND|State of Qatar|Sultanate of Oman|REPUBLIC OF CHINA (TAIWAN)|Hong Kong Immigration Department|Ministry of Manpower Singapore|RZECZPOSPOLITA POLSKA|TÜRKİYE CUMHURİYETİ|BUNDESREPUBLIK DEUTSCHLAND|Australian Government Department of Home Affairs|Lao PDR|ROMANIA|Immigration New Zealand|KERAJAAN MALAYSIA|Brunei Darussalam
  flight: GA 874|QZ202|SQ 951|EK357|CI 762|AK 309|JT 286|QR957|SV 817|CX780
  sum: Rp 125.000|Rp 2.500.000|Rp 48.000|Rp 15.000.000|Rp 750.000
  phone: 081200001111|0857-0000-2222
forms:
- label: visa
  title: <state> (VISA|e-Visa|ENTRY PERMIT|Electronic Visa|VISA GRANT NOTICE|WORK PERMIT|VISIT PASS|Visa Approval Letter|VIZE / VISA|WIZA|VISUM|RESIDENCE CARD|PAS LAWATAN|Certificate of Eligibility|VISA ON ARRIVAL|Resident Certificate|Notification Slip|In-Principle Approval|EMPLOYMENT PASS|Confirmation of Visa Issuance|)
  lines:
  - (Visa No.|Visa number|Permit no|Entry permit no|Application No.|No. Pas|Grant number|Ref|No) <number>
  - (Name|Full name|Surname|Nama|Holder|Adı soyadı|Name of applicant|) <name>
  - (Passport No.|Passport|No. Pasport|Travel document|Numer paszportu|Document no|) <number>
  - (Nationality|Warganegara|Citizenship) (INDONESIA|IDN|Indonesian)
  - (Valid until|Date of issue|Enter before|Expiry date|Sah sehingga|Valid from|Admitted until|Gültig bis|Last entry|) <date>
  - (Visa type|Type|Category|Purpose|Status|Class|Remarks|Jenis visa|cel wydania|Vize türü|) (Work|Tourist|Employment|Visit|Family Visit|Umrah|Social Visit|E-9|C-3|Temporary Visitor|Specified Skilled Worker|Business|Student|Transit|05a|Temporary Employment|D|Non-Immigrant B)
  - (Duration of stay|Period of sojourn|Length of stay|For stay of|İkamet süresi|) (30 days|90 Days|1 year|3Y|180|90 gün|14 days)
  - (Entries|Number of entries|Entry|Giriş|) (Single|Multiple|MULT|SINGLE ENTRY)
  - (Not permitted to work|Employment prohibited|Permitted to enter and remain for thirty days|Change of employer is not permitted|Dibenarkan masuk untuk lawatan sosial|The holder must not undertake paid work|Erwerbstätigkeit gestattet|Tidak dibenarkan bekerja|Your application has been approved|This visa does not guarantee entry)
  - (Place of issue|Issued at|Embassy|Consulate General) JAKARTA
  - (Sponsor|Employer|Majikan|Host|Inviter) <firm>
  - (Profession|Occupation|Sector|Jawatan) (Driver|NONE|Domestic worker|Welder|Construction|Nurse)
  - (Scan the QR code to verify|Please present a printed copy to the immigration officer|Date of birth <date>|Sex F|Fees paid)
- label: ticket
  title: (E-TICKET|Itinerary Receipt|BOARDING PASS|Booking Confirmation|Tiket Elektronik|TIKET (FERI|BUS|KAPAL|)|Jadwal penerbangan|Your trip to <away>|Pesanan dikonfirmasi|Flight details|Rincian perjalanan|Contoh Tour & Travel|Contoh Express) (<home> (-|to|ke|) <away>|<flight> <home> <time> <away> <time>|(From|Dari|Berangkat) <home> (To|Tujuan|Tiba) <away>)
  lines:
  - (Passenger|Penumpang|Nama penumpang|Guest|Traveller|Nama|a.n.|) (MR|MS|MRS|Tn.|Ny.|) <name>
  - (Booking code|PNR|Kode booking|Booking reference|Confirmation|Ref|No. pesanan) (LM4T9S|XK29PL|7YH2KQ)
  - (Flight|Penerbangan|Trip|) <flight> <date>
  - (Depart|Departure|Berangkat|ETD|Tgl|dep|) <date> (jam|) <time>
  - (Arrive|Tiba|arr|Transit|via|Stopover) <away> <time>
  - (Seat|Gate|No kursi|Terminal|Kursi) (12A|7|3|41)
  - (Baggage 20 kg|Bagasi 30K|Economy|One way|Sekali jalan|Round trip|1 adult|Dewasa|Non refundable|Status Confirmed)
  - (Ticket no|No tiket|TKT) 126-2209183374
  - (Total|Fare|Tarif) <sum>
  - (Check-in closes 60 minutes before departure|Penumpang wajib membawa paspor|Fare rules apply|Tiba di bandara 3 jam sebelumnya|Operated by Contoh Air)
  - 2 <flight> Y 14JAN (SUBHKG|CGKDOH|KNOKUL) HK1 0820 1410
- label: contract
  title: ((SURAT|) (PERJANJIAN|KONTRAK|KESEPAKATAN|ADENDUM|SYARAT DAN KETENTUAN|TATA TERTIB|PERATURAN|IKATAN|AKAD) (KERJA|KERJA|KERJA MUSIMAN|PROGRAM MAGANG|PENEMPATAN PEKERJA MIGRAN|PENEMPATAN|PEMAGANGAN|PEMBIAYAAN|PEKERJAAN|PELATIHAN|KERJA LAUT|DINAS|PENAMPUNGAN|PERKHIDMATAN)|(EMPLOYMENT|SERVICE|PLACEMENT|LABOUR|DOMESTIC WORKER|SEAFARER|TRAINING|STAFF|WORKER|OFFER AND|INTERNSHIP) (CONTRACT|AGREEMENT|TERMS|CONDITIONS|BOND|RULES)|TERMS AND CONDITIONS OF (ENGAGEMENT|PLACEMENT)|MEMORANDUM OF AGREEMENT|Halaman 2|Page 3 of 5) (<firm>|<firm> (dan|and) <name>|)
  lines:
  - (Antara|Between|) <firm> (dan|dengan|and|/) <name>
  - (Pihak Pertama|Majikan|Employer|First Party|Pemberi kerja|Agency) <firm>
  - (Pihak Kedua|Pekerja|Employee|Second Party|Worker|Peserta|Trainee) <name>
  - (Pasal|Article|Clause|Fasal|Butir) (1|4|7)
  - (Nomor 12/PK/2026|Para pihak|paraf|Signature ______|Ditandatangani <date>|Initials)
  - (Gaji|Salary|Upah|Wage) (RM 1.700|USD 500|NT$ 29.500) (per bulan|a month|)
  - (Masa kontrak 2 tahun|Term 24 months|Negara penempatan <land>|Position operator)
- label: statement
  title: ((SURAT|SURAT|FORMULIR|LEMBAR|BORANG|PAKTA|BERITA ACARA|) (PERNYATAAN|PERSETUJUAN|KESANGGUPAN|KOMITMEN|IZIN|KUASA|PENGAKUAN|AKUAN|PENGESAHAN|PERDAMAIAN|PENITIPAN|TANDA TERIMA|PELEPASAN|AKU JANJI) (ORANG TUA|CALON PMI|KELUARGA|PEKERJA|SUAMI|PESERTA|JAMINAN|DOKUMEN|)|(LETTER OF|WORKER'S|CANDIDATE|EMPLOYER'S|) (UNDERTAKING|DECLARATION|CONSENT|WAIVER|ACKNOWLEDGEMENT|COMMITMENT|CONFIRMATION|AUTHORISATION|RELEASE) (FORM|)) (<firm>|Saya <name>|Nama <name>|)
  lines:
  - (Yang bertanda tangan di bawah ini|Saya yang bertanda tangan|I, the undersigned,|Saya, <name>,|I, <name>,|Kami keluarga dari <name>)
  - (Nama|Name) <name>
  - (dengan ini menyatakan bahwa|menerangkan|hereby declare|mengaku bahawa|confirm that|menyatakan sanggup|undertake)
  - (mengizinkan|menyetujui|merestui) (anak|istri) saya bekerja (ke|di) <land> (melalui <firm>|)
  - (Demikian pernyataan ini saya buat tanpa paksaan|Dibuat dengan sadar|Signed of my own free will)
  - (Yang menyatakan|Materai 10000|Saksi|ttd|cap jempol|Signature|Witness|Mengetahui Kepala Desa|Yang menyerahkan|Tandatangan)
  - (Indramayu,|Cilacap,|Date|Tarikh) <date>
  - (Alamat Desa Sukamaju RT 02|Negara tujuan <land>|No. Paspor <number>)
- label: none
  title: (KWITANSI|NOTA|STRUK|BUKTI TRANSFER|INVOICE|Transaksi Berhasil|RESI PENGIRIMAN|TAGIHAN|SLIP GAJI|Payment Receipt|TOKO CONTOH|BUKTI PENGIRIMAN UANG)
  lines: [Telah terima dari <name>, (Total|Jumlah|Biaya|Denda|Potongan|Gaji pokok) <sum>, (Tanggal|Date|) <date> <time>, (No|Ref) <number>,
    (Pengirim|Penerima|Nama|Kasir) <name>, (Asal <away>|Tujuan <home>), (VISA **** 4418|QRIS|Tunai|LUNAS), Barang yang dibeli tidak dapat dikembalikan,
    Untuk pembayaran (sewa|arisan|SPP|listrik|pendaftaran), Simpan sebagai bukti yang sah, <firm>]
- label: none
  title: (UNDANGAN|PENGUMUMAN|PEMBERITAHUAN|JADWAL POSYANDU|SURAT EDARAN|Walimatul Ursy|BERITA DUKA|Surat izin tidak masuk sekolah|TATA TERTIB (RONDA|SISWA|MASJID|LOMBA)|RAPOR|SURAT KETERANGAN (SEHAT|DOMISILI)|SERTIFIKAT|SYARAT DAN KETENTUAN (UNDIAN|PROMO))
  lines: [Kepada Yth. (warga|orang tua siswa|Bapak/Ibu <name>), Hari Selasa <date> pukul <time>, Tempat (balai desa|aula sekolah|kediaman kami),
    Dengan ini kami (mengundang|memberitahukan), Harap membawa (KTP asli|ijazah|sertifikat tanah|buku KIA), Demikian atas perhatiannya terima kasih,
    (Hormat kami|Kepala Sekolah|Ketua RT|Panitia), (Peserta|Warga|Siswa) wajib (hadir tepat waktu|berseragam|mendaftar), Yang tidak hadir denda <sum>,
    Anak kami <name> sakit, Hadiah tidak dapat diuangkan, Nama <name>, Keputusan panitia tidak dapat diganggu gugat, Matematika 80]
- label: none
  title: (PROMO (UMROH|TIKET|TOUR)|JASA (VISA|PASPOR)|TIKET MURAH|PAKET WISATA <land>|OPEN TRIP|TRAVEL <home> - <away>|Kursus bahasa <land>)
  lines: [(Mulai|Hanya|Harga) <sum>, Sudah termasuk tiket PP dan hotel, (Visa turis|Visa umroh|Visa kerja) (single entry|multiple|30 days|resmi),
    Proses (cepat|7 hari), (Hubungi|WA|Info) <phone>, (Pesan|Daftar) sekarang, Seat terbatas, Bagasi 20 kg, Keberangkatan <date>, Syarat paspor dan foto,
    <home> - <away>, Melayani semua negara, Setiap hari jam <time>]
- label: none
  title: (E-TICKET (KONSER|FESTIVAL|BIOSKOP|PERTANDINGAN)|TIKET MASUK (WISATA|PARKIR)|BOARDING PASS (TO OUR WEDDING|ULANG TAHUN)|Hotel voucher|KARTU PESERTA UJIAN|Nomor antrean)
  lines: [(Gate|Seat|Studio|Tribun|Ruang) (3|12A), <date> <time>, (Booking code|Kode) XK29PL, (Stadion|Gedung|Graha) Contoh, <name>, <sum>,
    (Save the date|Mohon doa restu|Akad dan resepsi), (Deluxe room 2 nights|Tunjukkan saat masuk)]
- label: none
  title: (AWAS|WASPADA|TIPS|KENALI|TAHUKAH KAMU|INFO PENTING|Berita|Know your rights) (PENIPUAN KERJA|VISAMU|SEBELUM TANDA TANGAN KONTRAK|HAK PEKERJA MIGRAN|CALO|)
  lines: [Jangan (serahkan|berikan) (paspor|sertifikat tanah|ijazah) kepada (calo|majikan), Baca perjanjian kerja sebelum tanda tangan, Visa turis bukan untuk bekerja,
    Pastikan perusahaan punya izin, Pegang paspormu sendiri, Laporkan ke <phone>, Minta salinan kontrakmu, Korban mengaku paspornya ditahan dan gajinya dipotong,
    Polisi menangkap perekrut di <home>, Never hand over your passport, Kamu berhak atas gaji penuh, Bagikan ke keluargamu, kata Kepala BP3MI kepada wartawan]
- label: none
  title: (<name>|Mama|Agen <land>|Grup Keluarga) (online|terakhir dilihat <time>|<time>)
  lines: [(saya|aku) sudah sampai di <away>, paspor (saya|) (ditahan|dipegang) (majikan|agen|bos) <time>, tolong saya mau pulang, gaji (saya|) (belum dibayar|dipotong terus),
    kalau mundur (kamu|) (kena denda|ganti) <sum> ya, kontraknya (sudah|belum) ditandatangani, visanya sudah jadi (bu|mbak), tiketnya tanggal <date> jam <time>,
    iya pak <time>, Ketik pesan, sertifikat tanah dibawa ya buat jaminan, saya tidak boleh keluar, nanti saya kabari, saya disuruh tanda tangan surat pernyataan]
- label: none
  title: (PROVINSI JAWA BARAT|KARTU KELUARGA|REPUBLIK INDONESIA PASPOR|BIODATA|CURRICULUM VITAE|IJAZAH|SURAT LAMARAN KERJA|KARTU BPJS)
  lines: [NIK 3212015703040009, (Nama|Full name) <name>, (Tempat/Tgl Lahir|Date of birth) <date>, Alamat Desa Sukamaju, (Agama ISLAM|Status KAWIN),
    (Kewarganegaraan WNI|Nationality INDONESIA), (Berlaku hingga|Date of expiry) <date>, Passport No <number>, Issuing office <home>, Pengalaman kerja 2 tahun]
