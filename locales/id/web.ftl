# Halaman web. Putusan, alasan, dan nomor bantuannya sama dengan yang di chat.

web-other-language = English
web-limits = Awas menilai isi tawaran, bukan orangnya, dan bisa keliru. Ini bukan layanan pemerintah dan bukan nasihat hukum.
web-operator = Dikelola oleh { $name }.
    .contact = Kontak: { $at }.
web-help = Tempat bertanya
    .already = Sudah telanjur berangkat atau bayar?
web-reach-phone = Telepon { $at }
web-reach-phone_from_abroad = Dari luar negeri { $at }

## Halaman depan

web-home = Dapat tawaran kerja? Cek dulu di sini.
    .lead = Kami cocokkan isinya dengan aturan dan peringatan resmi. Gratis, tanpa daftar.
web-form = Cek tawaran ini
    .text = Tempel pesan tawarannya
    .hint = Salin pesannya, lalu tekan lama di sini dan pilih Tempel.
    .picture = Atau pilih gambar atau PDF
    .choose-again = Gambarnya perlu dipilih lagi.
web-privacy = Nama dan nomor kami samarkan dulu, walau kadang ada nama yang terlewat. Hasilnya disimpan { $days } hari. Gambar tidak disimpan.
    .services = Teks yang sudah disamarkan juga dikirim ke { $hosts } untuk mencari bukti.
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
web-refusal-too_large = Kirimannya terlalu besar. Gambar atau PDF paling besar 20 MB, dan teks paling panjang 20.000 karakter.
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
    .family = Pesan untuk keluarga
    .share = Bagikan lewat WhatsApp
    .pending = Bukti tambahan masih dicari.
    .reload = Muat ulang
    .download = Unduh berkas bukti (JSON)
    .another = Cek tawaran lain

## Aturan

web-rules = Aturan yang dipakai Awas
    .link = Aturan
    .lead = Setiap tawaran dicocokkan dengan { $count } aturan ini. Buka judulnya untuk melihat contoh, pengecualian, dan semua sumbernya.
    .STOP = STOP: satu saja sudah cukup
    .CAUTION = CEK DULU: sebanyak apa pun, tidak menjadi STOP
web-rule = Kode aturan: { $id }. Ditinjau ulang paling lambat { $date }.
    .overseas = Aturan ini hanya berlaku untuk kerja di luar negeri.
    .examples = Contoh yang terkena
    .softened = Yang hanya perlu dicek dulu
    .near-misses = Mirip, tetapi tidak terkena
    .sources = Sumber

## Halaman lain

web-to-home = Ke halaman depan
web-no-case = Hasil ini tidak kami temukan
    .lead = Mungkin masa simpannya sudah habis, sudah dihapus, atau tautannya terpotong. Tawarannya bisa dicek lagi kapan saja.
web-no-rule = Aturan ini tidak kami temukan
    .lead = Mungkin sudah tidak dipakai, atau tautannya terpotong.
web-unavailable = Sedang ada gangguan
    .lead = Hasilnya belum bisa kami buka. Coba lagi sebentar lagi, ya.
web-api = API untuk layanan pengaduan
    .lead = Pemeriksaan yang sama, dalam JSON, paling banyak { $limit } kali per menit dari satu alamat. Rinciannya berbahasa Inggris, disusun dari
