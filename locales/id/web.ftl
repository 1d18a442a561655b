# Halaman web. Putusan, alasan, dan nomor bantuannya sama dengan yang di chat.

web-other-language = English
web-limits = Awas menilai isi tawaran, bukan orangnya, dan bisa keliru. Ini bukan layanan pemerintah dan bukan nasihat hukum.
web-operator = Dikelola oleh { $name }.
    .contact = Kontak: { $at }.
web-tab =
    .check = Cek
    .guide = Panduan
    .rules = Aturan
    .help = Bantuan
web-help = Nomor bantuan
    .already = Sudah telanjur berangkat atau bayar?
    .urgent = Ada yang dalam bahaya? Lihat nomor bantuan
    .all = Semua nomor bantuan
    .paid = Uang sudah telanjur dikirim
    .unkept = Pesan Anda tidak kami simpan dan tidak dibaca petugas, jadi tolong hubungi nomor di atas. Kalau HP ini bisa diperiksa orang lain, hapus riwayat perambannya.
web-reach-phone = Telepon { $at }
web-reach-phone_from_abroad = Dari luar negeri { $at }

## Halaman depan

web-home = Dapat tawaran kerja? Cek dulu di sini.
    .lead = Kami cocokkan isinya dengan aturan dan peringatan resmi. Gratis, tanpa daftar.
web-form = Cek tawaran ini
    .text = Tempel pesan tawarannya
    .hint = Tekan lama di sini, lalu pilih Tempel. Boleh juga menulis pertanyaan atau minta tolong.
    .picture = Atau pilih gambar atau dokumen
    .choose-again = Berkasnya perlu dipilih lagi.
    .working = Sedang dicek. Tunggu, ya.
web-unchecked = Belum ada tawaran yang dicek
web-no-answer = Maaf, yang itu belum bisa kami jawab. Awas bisa mengecek tawaran kerja, dan menjawab soal jalur resmi, biaya, gaji, dokumen, dan penyalur. Untuk bicara dengan petugas, hubungi { $ministry } atau Disnaker setempat.
web-which-offer = Kami belum melihat tawarannya, jadi belum bisa menilai. Tolong kirim teks lengkapnya, dan jangan bayar dulu, ya.
web-how-to-delete = Pesan ini tidak kami simpan. Untuk menghapus hasil cek sebelumnya, buka halamannya di peramban yang dipakai saat mengecek, lalu pilih “Hapus hasil ini”.
web-privacy = Nama dan nomor kami samarkan dulu, walau kadang ada nama yang terlewat. Hasilnya disimpan { $days } hari. Gambar tidak disimpan.
    .services = Teks yang sudah disamarkan juga dikirim ke { $hosts } untuk mencari bukti.
    .more = Selengkapnya soal privasi
web-bots = Bisa juga lewat chat
    .lead = Teruskan tawarannya ke Awas, jawabannya datang di chat yang sama.
    .telegram = Buka di Telegram
    .whatsapp = Buka di WhatsApp
web-answers = Ada tiga kemungkinan jawaban
    .STOP = Isinya bertentangan dengan aturan atau peringatan resmi.
    .VERIFY_FIRST = Ada yang perlu dipastikan sebelum bayar atau berangkat.
    .NO_RED_FLAGS = Tidak ada aturan kami yang cocok. Ini bukan jaminan.

web-samples = Coba dengan contoh
web-sample-1 =
    LOKER CS online di Kamboja
    Gaji Rp 15 juta/bulan, tanpa pengalaman.
    Berangkat pakai visa turis, tiket ditanggung.
    Minat? WA Kak Rina 0812-5550-0123
    .name = CS online di Kamboja
web-sample-2 = Kerja paruh waktu dari HP! Tugasnya cuma like video, komisi 300 ribu per hari. Deposit dulu Rp 150.000 untuk membuka tugas pertama.
    .name = Kerja dari HP, komisi harian
web-sample-3 = Dibutuhkan ART untuk majikan di Arab Saudi. Gaji 1.500 riyal, proses cepat, berangkat pakai visa ziarah.
    .name = ART di Arab Saudi
web-sample-4 = Lowongan pabrik makanan di Jepang, gaji 20 juta per bulan. Kuota terbatas, minat langsung chat WA 0813-5550-0456.
    .name = Pabrik di Jepang
web-sample-5 = PT Sumber Pangan Lestari membuka lowongan staf gudang di Bekasi. Gaji Rp 5,4 juta dan BPJS. Antar lamaran ke Jl. Industri Raya 12. Tidak dipungut biaya.
    .name = Staf gudang di Bekasi

web-refusal-empty = Kotaknya masih kosong. Tempel pesannya atau pilih gambarnya dulu, ya.
web-refusal-malformed = Kirimannya tidak sampai dengan utuh. Coba sekali lagi, ya.
web-refusal-off = Pengecekan lewat situs ini sedang tidak dibuka.
web-refusal-timeout = Pengirimannya terlalu lama. Coba lagi saat sinyal lebih baik, atau tempel teksnya saja.
web-refusal-too_long = Teksnya lebih dari 20.000 karakter. Tolong sisakan bagian tawarannya saja, ya.
web-refusal-too_large = Kirimannya terlalu besar. Gambar atau dokumen paling besar 20 MB, dan teks paling panjang 20.000 karakter.
web-refusal-too_many = Terlalu banyak pengecekan dari jaringan Anda. Tunggu satu menit, lalu coba lagi, ya.
web-refusal-busy = Antrean gambar sedang penuh. Coba lagi satu menit lagi, atau tempel teksnya saja.
web-refusal-unavailable = Ada gangguan di pihak kami, jadi tawarannya belum dicek. Coba lagi sebentar lagi, dan jangan bayar dulu, ya.

## Halaman bukti

web-case = Hasil pemeriksaan
    .ad = Tawaran yang dicek
    .redacted = Nama dan nomor sudah disamarkan.
    .reasons = Alasannya
    .reason = Alasan { $number }
    .more = Penjelasan lengkap
    .questions = Tanyakan ke perekrutnya
    .share = Bagikan lewat WhatsApp
    .pending = Bukti tambahan masih dicari.
    .reload = Muat ulang
    .download = Unduh berkas bukti (JSON)
    .another = Cek tawaran lain
    .papers = Isi dokumennya
    .preview = Lihat isi pesannya
    .ask = Tempat bertanya
    .undecided = MASIH DIPERIKSA
    .wait = Hasilnya muncul sendiri di halaman ini. Jangan bayar dulu, ya.
web-listing = Sekarang: { $status }
    .more = Selengkapnya, dan daftar terkini
    .then = Saat tawaran ini dicek:
    .active = Penyalur tercatat aktif
    .outdated = Izin penyalur belum pasti: daftarnya sudah lama
    .suspended = Penyalur sedang kena sanksi
    .like_suspended = Nama mirip penyalur yang kena sanksi
    .similar = Nama penyalur hanya mirip
    .not_listed = Penyalur tidak ditemukan di daftar
    .not_covered = Di luar cakupan daftar penyalur
    .no_name = Nama penyalur tidak terbaca
web-delete = Hapus hasil ini
    .warning = Teks tawaran dan halaman ini dihapus untuk selamanya. Tautan yang sudah dibagikan tidak bisa dibuka lagi.
    .confirm = Ya, hapus sekarang

## Aturan

web-rules = Aturan yang dipakai Awas
    .lead = Setiap tawaran dicocokkan dengan { $count } aturan ini. Buka satu aturan untuk melihat contoh, pengecualian, dan semua sumbernya.
    .STOP = Satu saja sudah cukup untuk STOP.
    .CAUTION = Hasilnya CEK DULU. Sebanyak apa pun, tidak menjadi STOP.
web-topic =
    .destination = Negara tujuan
    .job = Jenis pekerjaan
    .papers = Visa, paspor, dan kontrak
    .recruiter = Siapa yang merekrut
    .money = Biaya, gaji, dan utang
    .online = Tautan, aplikasi, dan data pribadi
    .other = Lain-lain
web-search = Cari aturan
    .hint = Misalnya: gaji dipotong
    .go = Cari
    .found = { $count } aturan untuk “{ $words }”
    .none = Tidak ada aturan yang memuat “{ $words }”. Itu bukan berarti tawarannya beres. Coba kata lain, atau pilih topiknya.
    .all = Semua aturan menurut topik
web-rule = Kode aturan: { $id }. Ditinjau ulang paling lambat { $date }.
    .overseas = Aturan ini hanya berlaku untuk kerja di luar negeri.
    .examples = Contoh yang terkena
    .softened = Yang hanya perlu dicek dulu
    .near-misses = Mirip, tetapi tidak terkena
    .gloss = Artinya: { $meaning }
    .sources = Sumber
web-source-about = Judul aslinya tidak kami lihat. Isinya tentang: { $description }

## Panduan

web-guide = Panduan kerja lewat jalur resmi
    .lead = Jalur, biaya, gaji, dan hak pekerja, dengan sumber dan tanggalnya.
    .invite = Cari jalur resmi, biaya, atau gaji?
    .more = Negara dan topik lainnya
    .countries = Pilih negaranya
    .country = Panduan: { $country }
    .before = Sebelum melamar
    .afterwards = Kalau sudah telanjur
    .missions = Bantuan di sana

## Halaman lain

web-to-home = Ke halaman depan
web-problem-no_page = Halaman ini tidak ada
    .lead = Mungkin alamatnya salah ketik atau tautannya terpotong.
web-problem-no_case = Hasil ini tidak kami temukan
    .lead = Mungkin masa simpannya sudah habis, sudah dihapus, atau tautannya terpotong. Tawarannya bisa dicek lagi kapan saja.
web-problem-no_rule = Aturan ini tidak kami temukan
    .lead = Mungkin sudah tidak dipakai, atau tautannya terpotong.
web-problem-unavailable = Sedang ada gangguan
    .lead = Hasilnya belum bisa kami buka atau hapus. Coba lagi sebentar lagi, ya.
web-problem-not_yours = Hasil ini tidak kami hapus
    .lead = Hasil cek hanya bisa dihapus dari peramban atau obrolan yang membuatnya. Kalau itu tidak bisa, kirim tautannya ke pengelola.
web-problem-deleted = Hasilnya sudah dihapus
    .lead = Teks tawaran dan halamannya sudah tidak ada di Awas. Pesan yang telanjur Anda bagikan tetap ada di HP penerimanya.
web-api = API untuk layanan pengaduan
    .lead = Pemeriksaan yang sama, dalam JSON, paling banyak { $limit } kali per menit dari satu alamat. Rinciannya berbahasa Inggris, disusun dari
