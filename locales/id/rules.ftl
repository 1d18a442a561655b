# Satu pesan untuk tiap aturan di rules/flags/. Alasannya tampil sesudah kutipan iklan,
# .name adalah judul, .why untuk /why, dan .softened dipakai bila aturan STOP melunak.
# .ask, bila ada, adalah pertanyaan untuk perekrut.
# Gambarkan tawarannya, jangan orangnya, dan jangan melebihi isi sumbernya.

## Negara tujuan

rule-dest-cambodia = Kamboja bukan negara penempatan resmi pekerja migran.
    .name = Kerja di Kamboja
    .why = KP2MI menyatakan Indonesia tidak menempatkan pekerja di Kamboja. Banyak WNI yang berangkat untuk kerja kantoran di sana akhirnya disekap dan dipaksa melakukan penipuan online.
    .softened = Kamboja bukan negara penempatan resmi; pastikan ini benar penugasan dari kantor sendiri.
rule-dest-myanmar = Myanmar bukan negara penempatan resmi pekerja migran.
    .name = Kerja di Myanmar
    .why = KP2MI menyatakan Myanmar bukan tujuan resmi pekerja Indonesia. KBRI Yangon meminta WNI menjauhi Myawaddy dan Shwe Kokko, tempat kompleks penipuan online berada.
    .softened = Myanmar bukan negara penempatan resmi; pastikan penugasan ini langsung ke lembaganya.
rule-dest-compound-gateway = kawasan ini dikenal sebagai jalur ke kompleks penipuan online. Sangat berisiko.
    .name = Kawasan kompleks penipuan online
    .why = Menurut berita tentang keterangan KBRI, WNI yang ditawari kerja di Thailand pernah diseberangkan ke Golden Triangle di Laos, lalu paspornya ditahan. Mae Sot berseberangan dengan Myawaddy, yang diminta KBRI untuk dijauhi. Jangan mau dijemput atau diseberangkan di perbatasan.
rule-dest-thailand = Indonesia tidak punya kerja sama penempatan pekerja dengan Thailand.
    .name = Kerja di Thailand
    .why = KP2MI meminta masyarakat berhati-hati dengan tawaran kerja di Thailand. Ada WNI yang dijanjikan kerja kantoran di sana tetapi dibawa ke Kamboja. Kami tidak menemukan larangan tertulis, jadi pastikan perusahaan dan visa kerjanya.
    .ask = { ask-employer }
rule-dest-scam-region = di negara ini pernah ada WNI yang terjebak kerja penipuan online.
    .name = Negara dengan kasus kerja penipuan online
    .why = Kemlu mencatat korban WNI di Laos, Vietnam, dan Filipina, dan kasus serupa diberitakan di Malaysia dan Uni Emirat Arab. Kami tidak menemukan larangan bekerja di sana. Pastikan perusahaan, pekerjaan, dan visa kerjanya jelas.
    .ask = { ask-employer }
rule-mideast-domestic = penempatan pekerja rumah tangga ke majikan perorangan di Timur Tengah dihentikan sejak 2015.
    .name = Kerja rumah tangga di Timur Tengah
    .why = Kepmenaker 260/2015 menghentikan penempatan pada majikan perorangan di 19 negara. Menurut berita, moratorium ini masih berlaku pada Maret 2026. Pekerjaan di perusahaan, seperti perawat atau staf hotel, tidak termasuk.
    .softened = kerja rumah tangga di kawasan ini dibatasi moratorium; tanyakan ke KP2MI apakah jalur ini dibuka.
rule-turkey-domestic = KBRI Ankara pada 2021 meminta warga menolak tawaran jadi ART di Turki.
    .name = Kerja rumah tangga di Turki
    .why = Menurut berita tahun 2021, Duta Besar RI menyebut tawaran ART di Turki hampir pasti ilegal. Turki tidak termasuk moratorium Timur Tengah, tetapi visa kerja dan kontrak tetap wajib ada sebelum berangkat.
rule-dest-conflict = Kemlu pada Oktober 2024 mengimbau WNI menunda perjalanan ke negara ini.
    .name = Negara konflik
    .why = Menurut berita, imbauan itu mencakup Lebanon, Suriah, Iran, Palestina, dan Israel. Keadaan bisa berubah, jadi tanyakan imbauan terbaru ke Kemlu.

## Jenis pekerjaan

rule-job-online-gambling = judi online dilarang hukum Indonesia, begitu juga menempatkan pekerja di sana.
    .name = Kerja di judi online
    .why = KUHP melarang usaha judi tanpa izin, dan UU 18/2017 melarang menempatkan pekerja migran pada pekerjaan yang melanggar hukum. Usaha judi bisa saja berizin di negara lain, tetapi izin itu bukan izin merekrut pekerja dari Indonesia.
    .softened = kasino bisa berizin di negaranya, tetapi pastikan ini bukan judi online.
    .ask = { ask-job }
rule-job-scammer = pekerjaannya adalah mengelabui orang lain, dan itu melanggar hukum.
    .name = Pekerjaan mengelabui orang
    .why = Memakai nama palsu atau kebohongan agar orang menyerahkan uang adalah tindak pidana. Menempatkan pekerja pada pekerjaan seperti itu juga dilarang. Menurut berita, Kemlu melihat sebagian iklan kini menawarkannya terang-terangan.
rule-job-compound-profile = kerja CS, admin, atau marketing di luar negeri tanpa produk yang jelas sering jadi kedok.
    .name = Kerja online di luar negeri yang tidak jelas
    .why = KP2MI memperingatkan bahwa tawaran kerja IT atau marketing digital lewat media sosial bisa berujung dipaksa menipu. Polri juga menyebut kerja admin dan layanan pelanggan bergaji tinggi. Tanyakan nama perusahaan dan apa yang dijualnya.
    .ask = { ask-job }
rule-job-sexual-services = merekrut orang untuk layanan seksual dilarang hukum.
    .name = Layanan seksual
    .why = KUHP melarang menjadi perantara layanan seksual. Menurut berita, Polri menemukan orang yang ditawari kerja biasa di luar negeri lalu dipaksa menjadi pekerja seks dan dijerat utang.
    .softened = kerja menemani tamu di luar negeri berisiko berujung eksploitasi seksual.
    .ask = { ask-job }
rule-foreign-army = masuk tentara asing tanpa izin Presiden menghilangkan status WNI.
    .name = Tentara asing
    .why = Menurut UU 12/2006, WNI yang masuk dinas tentara asing tanpa izin Presiden kehilangan kewarganegaraannya. KUHP juga melarang mengajak WNI menjadi tentara asing tanpa izin.
rule-bride-broker = imbalan uang untuk menikah dengan orang asing bisa berujung eksploitasi.
    .name = Pengantin pesanan
    .why = Menurut berita, KBRI Beijing memperingatkan perjodohan yang menjanjikan uang dan suami mapan. Janjinya ternyata tidak benar dan paspor diambil. Kenali sendiri calon dan keluarganya sebelum memutuskan.

## Visa, dokumen, dan jalur

rule-visa-not-for-work = visa turis, umrah, ziarah, atau bebas visa bukan izin kerja.
    .name = Berangkat tanpa visa kerja
    .why = UU 18/2017 mewajibkan visa kerja sebelum berangkat. Janji bahwa visanya diganti setelah tiba tidak mengubah hal itu. Polri menyebut bekerja dengan visa turis atau kunjungan sebagai tanda bahaya.
    .softened = visa kunjungan bukan izin kerja; pastikan visa kerja terbit sebelum mulai.
    .ask = { ask-visa }
rule-visa-after-arrival = visa kerja harus sudah ada sebelum berangkat.
    .name = Visa diurus belakangan
    .why = UU 18/2017 mewajibkan visa kerja sebelum penempatan. Di beberapa negara kartu izin memang terbit setelah tiba, tetapi persetujuan kerjanya sudah keluar lebih dulu. Minta lihat surat persetujuan itu.
    .ask = { ask-visa }
rule-study-as-cover = program kuliah atau magang kampus bukan jalur untuk kerja penuh waktu.
    .name = Kerja berkedok kuliah
    .why = Bekerja di luar negeri butuh visa kerja. Menurut berita, ada peserta kuliah sambil kerja di Taiwan yang ternyata dipekerjakan di pabrik enam hari seminggu. Ferienjob di Jerman adalah kerja liburan, bukan magang ber-SKS.
    .ask = { ask-visa }
rule-visa-guaranteed = tidak ada yang bisa menjamin visa disetujui.
    .name = Visa dijamin
    .why = Kedutaan Australia meminta masyarakat tidak memercayai jaminan visa atau koneksi khusus. Menurut berita, surat dukungan Work and Holiday (SDUWHV) tidak dipungut biaya.
    .ask = { ask-visa }
rule-no-contract = kontrak kerja wajib ada sebelum berangkat.
    .name = Tanpa kontrak sebelum berangkat
    .why = UU 18/2017 mewajibkan perjanjian kerja sebelum penempatan. Tanpa itu, gaji dan jenis pekerjaan yang dijanjikan sulit dituntut setelah tiba.
rule-passport-held = pekerja berhak memegang paspornya sendiri.
    .name = Paspor ditahan
    .why = UU 18/2017 memberi pekerja hak memegang dokumen perjalanannya selama bekerja. Tanpa paspor, orang sulit pergi atau pulang. Menyerahkannya sebentar untuk mengurus visa adalah hal lain.
    .softened = pekerja berhak memegang paspornya; tanyakan untuk apa diminta dan kapan dikembalikan.
    .ask = Untuk apa paspor diminta, dan kapan dikembalikan?
rule-originals-held = ijazah atau dokumen asli tidak semestinya jadi jaminan kerja.
    .name = Dokumen asli ditahan
    .why = Menurut berita, surat edaran Menaker Mei 2025 melarang pemberi kerja menahan ijazah dan dokumen pribadi sebagai jaminan. Pengecualiannya adalah ijazah atau sertifikat yang dibiayai perusahaan dengan perjanjian tertulis. Menunjukkan yang asli untuk dicocokkan itu wajar.
    .ask = Apakah cukup fotokopi, tanpa menitipkan yang asli?
rule-false-documents = memalsukan umur, identitas, atau dokumen dilarang hukum.
    .name = Dokumen dipalsukan
    .why = UU 18/2017 melarang data yang tidak benar dalam dokumen penempatan. Memakai paspor palsu atau berbohong untuk mendapat paspor juga tindak pidana, dan pekerjanya sendiri bisa ikut terkena.
rule-underage-abroad = pekerja migran harus berusia minimal 18 tahun.
    .name = Di bawah 18 tahun
    .why = UU 18/2017 menetapkan usia minimal 18 tahun dan melarang menempatkan orang yang lebih muda. Pelajar dan peserta pelatihan di luar negeri diatur terpisah.
    .softened = kerja di luar negeri minimal 18 tahun; pastikan ini benar program belajar atau magang berizin.
rule-lie-to-immigration = penempatan resmi tidak perlu menyembunyikan tujuan kerja dari imigrasi.
    .name = Disuruh berbohong ke imigrasi
    .why = Memberi keterangan tidak benar untuk mendapat paspor adalah tindak pidana. Pekerja yang berangkat resmi membawa visa kerja dan kontrak, jadi tidak perlu mengaku berlibur.
rule-irregular-route = berangkat kerja di luar prosedur resmi melanggar hukum.
    .name = Jalur tidak resmi
    .why = Keluar dari Indonesia tanpa melewati pemeriksaan imigrasi adalah tindak pidana, dan pekerja wajib berdokumen lengkap. Berangkat mandiri boleh, asalkan pemberi kerjanya berbadan hukum dan pekerja melapor ke instansi terkait.

## Siapa yang merekrut

rule-individual-recruiter = perorangan tidak boleh menempatkan pekerja ke luar negeri.
    .name = Diberangkatkan perorangan
    .why = Menurut UU 18/2017, yang boleh menempatkan pekerja hanya pemerintah, perusahaan penempatan berizin (P3MI), dan perusahaan yang menugaskan karyawannya sendiri. Bisa saja orang ini petugas P3MI. Tanyakan nama perusahaannya, lalu cek.
    .ask = { ask-agency }
rule-lpk-places = LPK hanya boleh melatih; penempatan kerja harus lewat penyalur berizin (P3MI).
    .name = LPK menjanjikan penempatan
    .why = Izin pelatihan bukan izin menempatkan pekerja. Tanyakan P3MI mana yang menjadi mitranya. Untuk program magang, LPK harus punya izin sebagai lembaga pengirim (SO).
    .ask = { ask-agency }
rule-korea-eps-private = kerja ke Korea dengan visa E-9 hanya lewat jalur pemerintah (G to G).
    .name = Jalur swasta ke Korea
    .why = Dalam sistem EPS, pekerja diseleksi dan dikirim oleh lembaga pemerintah kedua negara. Pihak swasta tidak bisa menjamin lulus atau mempercepat keberangkatan. Kursus bahasa Korea sendiri boleh.
    .softened = kerja musiman Korea (E-8) punya jalur sendiri; tanyakan dulu ke KP2MI.
rule-gtog-middleman = program G to G didaftar sendiri ke KP2MI, tanpa perantara.
    .name = Perantara program G to G
    .why = Program perawat ke Jepang dan Jerman dijalankan pemerintah dan diumumkan per angkatan. Pada program Jepang, pelamar mendaftar di SISKOP2MI dan harus datang sendiri membawa dokumennya.
rule-japan-shortcut = ke Jepang perlu jalur resmi: magang lewat pengirim berizin, SSW umumnya dengan ujian.
    .name = Jalan pintas ke Jepang
    .why = Magang di luar negeri butuh izin kementerian, jadi tanyakan izin lembaga pengirimnya (SO). Jalur SSW umumnya mensyaratkan ujian bahasa dan keterampilan, kecuali bagi mantan pemagang. Syarat ujian ini belum kami temukan halaman resminya.
    .ask = Siapa lembaga pengirimnya, dan berapa nomor izinnya?
rule-crew-no-licence = kerja di kapal asing perlu agen berizin dan dokumen pelaut.
    .name = Awak kapal tanpa izin atau dokumen
    .why = Awak kapal niaga dan kapal ikan termasuk pekerja migran. Minta agen menunjukkan izinnya (SIP3MI, SIUPPAK, atau SIUKAK) dan perjanjian kerja lautnya. Izin mana yang berlaku masih diperdebatkan.
    .ask = Boleh saya lihat izin agen dan perjanjian kerja lautnya?
rule-agency-not-confirmed = izin aktif penyalur ini belum bisa kami pastikan.
    .name = Izin penyalur belum pasti
    .why = Perusahaan penempatan wajib punya izin (SIP3MI). Kami mencocokkan namanya dengan salinan daftar KP2MI. Izin baru bisa terbit dan sanksi bisa dicabut, jadi lihat juga daftar terkini.
    .ask = Boleh saya lihat surat izin penyalurnya (SIP3MI) yang masih berlaku?
rule-journey-elsewhere = negara tujuannya tidak sama dengan yang disebut di tawaran.
    .name = Negara tujuan berbeda
    .why = Menurut Kemlu, ada WNI yang dijanjikan kerja di satu negara lalu dibawa ke negara lain. UU 18/2017 mewajibkan penempatan sesuai perjanjian kerja. Transit biasa tidak masalah, asal tiketnya berakhir di negara tempat kerja.
    .ask = Mengapa negaranya berbeda, dan di mana persisnya saya bekerja?
rule-workplace-unknown = tempat kerjanya tidak jelas, dan ada tanda bahwa ini di luar negeri.
    .name = Tempat kerja tidak jelas
    .why = Kami tidak menemukan kota atau negara tempat kerjanya, padahal ada bendera asing, tiket pesawat, atau mess dan makan untuk kerja kantoran. Perjanjian kerja di luar negeri wajib menyebut alamat pemberi kerja.
    .ask = Di kota dan negara mana persisnya saya bekerja?
rule-overseas-unidentified = belum jelas siapa penyalur berizin atau pemberi kerjanya.
    .name = Penyalur tidak jelas
    .why = Kami tidak menemukan nama penyalur terdaftar, program pemerintah, atau pemberi kerja yang jelas. Yang boleh menempatkan pekerja ke luar negeri hanya pemerintah, P3MI berizin, dan perusahaan yang menugaskan karyawannya sendiri.
    .ask = { ask-agency }
rule-no-company-chat-only = perusahaannya tidak jelas dan kontaknya hanya lewat pesan.
    .name = Perusahaan tidak jelas
    .why = Polri menyebut nama dan alamat perusahaan yang tidak jelas, dengan kontak hanya lewat media sosial atau WhatsApp, sebagai tanda bahaya. Usaha kecil juga sering beriklan begini, jadi tanyakan nama dan alamatnya.
    .ask = { ask-address }
rule-borrowed-name = nama besar sering dicatut, dan iklan ini tidak mengarah ke situs resminya.
    .name = Nama besar, jalur tidak resmi
    .why = Lowongan palsu sering memakai nama instansi atau perusahaan besar, lalu mengarahkan pelamar ke formulir atau chat. Nomor dan kode yang diberikan di sana bisa dipakai untuk mengambil alih akun. Kami tidak tahu pasti iklan ini palsu. Menurut berita, Kemnaker meminta pelamar mengeceknya di situs resmi pemberi kerja.
    .ask = Apakah lowongan ini ada di situs resminya?
rule-sign-up-lure = lowongan seperti ini sering dipakai untuk mengumpulkan data pribadi.
    .name = Umpan untuk mengisi data
    .why = Formulir lowongan yang meminta nama, alamat, dan nomor Telegram aktif bisa dipakai untuk mencuri data. Siapa pun yang mendapat kode masuknya bisa mengambil alih akun itu dan meminta uang kepada kontaknya.
    .ask = Apakah lowongan ini ada di situs resminya?
rule-resembles-fakes = kata-katanya mirip dengan lowongan palsu.
    .name = Mirip lowongan palsu
    .why = Tidak ada aturan lain yang terkena, tetapi pembaca otomatis Awas menilai kata-katanya lebih mirip lowongan palsu daripada lowongan asli. Penilaian ini bisa keliru. Menurut berita, Kemnaker menyarankan mengecek lowongan di situs resmi perusahaan atau bertanya langsung ke perusahaannya.
    .ask = Apakah lowongan ini ada di situs resminya?
rule-task-opener = tawaran kerja online ringan dari orang asing sering berlanjut ke permintaan deposit.
    .name = Pembuka penipuan tugas online
    .why = Menurut berita tentang Satgas PASTI, penipuan ini dibuka dengan sapaan sopan dan tugas kecil yang benar dibayar. Setelah itu korban diminta deposit yang makin besar dan tidak kembali.
rule-wage-below-floor = gajinya jauh di bawah upah minimum negara itu.
    .name = Gaji di bawah upah minimum
    .why = UU 18/2017 mewajibkan besar upah ditulis di kontrak. Gaji tertinggi di iklan ini jauh di bawah upah minimum yang berlaku di sana. Bisa jadi angkanya sudah dikurangi potongan, jadi minta rinciannya secara tertulis.
    .ask = Berapa gaji pokok di kontrak, dan apa saja potongannya?
rule-high-pay-no-skill = gaji tinggi untuk kerja ringan tanpa keahlian sering dipakai sebagai umpan.
    .name = Gaji tinggi tanpa keahlian
    .why = Kemlu dan Polri memperingatkan tawaran bergaji tinggi yang tidak meminta keahlian. WNI yang dipulangkan dari kerja penipuan online di Kamboja dulu dijanjikan Rp6-8 juta sebulan.
    .ask = { ask-job }
rule-instant-departure = berangkat kilat tanpa seleksi atau pelatihan adalah tanda bahaya.
    .name = Berangkat kilat
    .why = Polri menyebut keberangkatan cepat tanpa seleksi resmi atau pelatihan sebagai tanda bahaya. Visa kerja, kontrak, dan pemeriksaan kesehatan wajib selesai lebih dulu, dan itu butuh waktu.
    .ask = { ask-contract }

## Uang

rule-pay-to-be-hired = jangan pernah membayar supaya diterima kerja.
    .name = Bayar supaya diterima
    .why = Kemnaker meminta pencari kerja tidak memberikan apa pun sebagai imbalan pekerjaan. Ini mencakup uang pelicin, uang jaminan diterima, dan biaya wawancara. Biaya kursus atau ujian adalah hal lain.
    .softened = pungutan saat melamar kerja perlu diwaspadai, sekecil apa pun.
    .ask = Bisakah saya melamar tanpa membayar apa pun?
rule-overseas-costs-charged = biaya penempatan pada dasarnya ditanggung pemberi kerja; minta rincian tertulis.
    .name = Biaya penempatan dibebankan ke pekerja
    .why = UU 18/2017 melarang membebankan biaya penempatan kepada pekerja, tetapi ada pengecualian dan biaya pribadi tidak termasuk. Minta rinciannya dalam perjanjian penempatan, lalu tanyakan ke KP2MI. Lebih waspadalah untuk kerja rumah tangga, pengasuh, petugas kebersihan, perkebunan, dan kapal ikan, yang dibebaskan dari biaya pada 2020, serta kerja musiman di Inggris.
    .ask = { ask-fees }
rule-personal-account = uang diminta lewat rekening atau dompet digital pribadi.
    .name = Bayar ke rekening pribadi
    .why = Polisi menyarankan menolak pembayaran ke rekening pribadi bila pesan mengatasnamakan instansi. Kami tidak menemukan aturan yang melarangnya, tetapi uang yang terkirim sulit kembali. Pastikan dulu ke kantor perusahaannya.
    .ask = { ask-fees }
rule-debt-deduction = talangan, potong gaji, atau denda bisa menjadi jerat utang.
    .name = Talangan dan potong gaji
    .why = Polri memperingatkan bahwa biaya yang ditalangi bisa berubah menjadi utang besar yang dipotong dari gaji. Minta jumlah, lama potongan, dan dendanya secara tertulis. Pinjaman bank resmi seperti KUR PMI adalah hal lain.
    .ask = { ask-fees }
rule-cash-to-family = uang dari perekrut sebelum berangkat bisa menjadi utang yang mengikat.
    .name = Diberi uang sebelum berangkat
    .why = Menurut berita, Kemlu meminta masyarakat tidak menerima uang panjar dari calo. Penyalur resmi pun ada yang memberi uang saku. Tanyakan secara tertulis apakah uang itu harus dikembalikan bila batal.
    .ask = Kalau saya batal, apakah uang itu harus dikembalikan?

## Di dalam negeri dan online

rule-task-deposit = jangan pernah menyetor uang demi pekerjaan, termasuk deposit untuk tugas online.
    .name = Tugas online dengan deposit
    .why = Kemnaker meminta pencari kerja tidak memberikan apa pun demi pekerjaan. Menurut berita tentang Satgas PASTI, komisi kecil dibayar dulu sebagai umpan, lalu deposit yang diminta makin besar dan tidak kembali.
    .softened = tugas like atau ulasan berbayar sering berlanjut ke permintaan deposit.
rule-travel-reimbursement = jangan bayar tiket ke travel yang ditunjuk, walau dijanjikan diganti.
    .name = Panggilan tes dengan biaya travel
    .why = Kemnaker meminta pencari kerja tidak memberikan apa pun demi pekerjaan. Menurut berita, Komdigi memperingatkan surat panggilan palsu yang meminta uang tiket dengan janji diganti. Hubungi perusahaannya lewat situs resminya.
    .softened = panggilan tes yang menunjuk agen travel sering berujung permintaan uang tiket.
rule-apk-or-otp = file APK dan kode OTP atau PIN bisa dipakai untuk menguras rekening.
    .name = File APK atau kode OTP
    .why = Menurut berita, OJK meminta masyarakat tidak pernah membuka file APK dari orang tak dikenal dan tidak memberikan kode OTP kepada siapa pun. Kalau sudah telanjur, segera hubungi bank dari ponsel lain.
    .softened = data ini dipakai bank untuk mengenali nasabah; jangan diberikan saat melamar.
rule-fake-government-link = pendaftaran resmi pemerintah ada di situs berakhiran .go.id; waspadai tautan lain.
    .name = Tautan bukan situs pemerintah
    .why = Menurut berita, situs tiruan BP2MI dan Kemnaker pernah beredar, antara lain untuk mengambil data pribadi. Kantor resmi kadang memakai tautan pendek atau formulir, dan yang seperti itu tidak bisa kami pastikan. Ketik sendiri alamat resminya.
rule-identity-or-account = swafoto dengan KTP atau rekening atas nama sendiri bisa disalahgunakan.
    .name = Swafoto KTP atau pinjam rekening
    .why = Menurut berita, OJK memperingatkan bahwa foto diri dan KTP dipakai untuk membuka akun atas nama korban. Pemilik rekening tetap bertanggung jawab atas transaksinya, walau rekening itu dipakai orang lain.
