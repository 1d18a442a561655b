# Kata-kata perintah, dipisah koma. Kata dari semua bahasa berlaku di semua obrolan.

command-check = cek, periksa
command-why = kenapa, mengapa, knp
command-contacts = bantuan
command-agency = pt
command-report = salah
command-mode = mode
    .all = semua
    .warnings = peringatan
    .asked = diminta, ditanya, tanya
command-language = bahasa
    .id = id, indonesia, indo
    .en = inggris
command-privacy = privasi
command-erase = hapus
command-help = mulai, menu, halo, hai

## Perkenalan dan cara pakai

chat-introduction =
    Halo semua, saya Awas. Kalau ada tawaran kerja di grup ini, saya cek tanda bahayanya menurut aturan resmi.

    Untuk itu saya membaca pesan dan gambar di sini. Obrolan keluarga tidak saya simpan. Yang saya simpan hanya tawaran kerja, selama { $days } hari, setelah nama dan nomornya dihapus (/privasi).

    Kalau saya diam, bukan berarti tawarannya sudah saya setujui: bisa saja terlewat. Kalau ragu, balas pesannya dengan /cek. Cara pakai: /help
chat-privacy-mode = ⚙️ Saat ini Telegram menyembunyikan pesan grup dari saya, jadi tawaran yang diteruskan tidak akan saya lihat. Tolong jadikan saya admin grup, ya; tanpa hak tambahan pun cukup. Atau pengelola bot bisa mematikan privacy mode di BotFather (/setprivacy), lalu memasukkan saya lagi.
chat-help =
    Halo, saya Awas. Dapat tawaran kerja? Teruskan ke saya teksnya, gambarnya, atau PDF-nya. Saya cek tanda bahayanya menurut aturan resmi. Saya bukan layanan pemerintah, dan hasil cek bukan jaminan.

    /cek – cek pesan yang Anda balas
    /kenapa – alasan dan sumbernya
    /bantuan – nomor bantuan resmi
    /pt NAMA – cek izin penyalur
    /salah – laporkan hasil yang keliru
    /mode – atur kapan saya menjawab di grup
    /privasi – data apa yang disimpan
    /hapus – hapus data obrolan ini
    /bahasa en – switch to English
chat-help-whatsapp = Perintahnya boleh diketik tanpa garis miring. Jawaban saya boleh diteruskan ke grup keluarga. Kalau iklan yang panjang tidak terjawab, kirim tangkapan layarnya.
chat-add-to-group = Masukkan saya ke grup keluarga:
chat-operator = Ingin bicara dengan orang? Hubungi pengelola: { $operator }

## Di sekitar hasil cek

chat-why-button = Kenapa?
chat-why-with-code = kenapa { $code }
chat-footer = Untuk bukti lengkap, kirim "{ $how }" ke Awas:
chat-repeat =
    { $verdict ->
        [STOP] 🛑 Tawaran ini sudah saya cek di atas. Hasilnya tetap sama: STOP.
        [VERIFY_FIRST] ⚠️ Tawaran ini sudah saya cek di atas. Hasilnya tetap sama: CEK DULU.
       *[NO_RED_FLAGS] ℹ️ Tawaran ini sudah saya cek di atas. Tidak ditemukan tanda bahaya, tetapi ini bukan jaminan.
    } Bukti lengkap: { $how }
chat-still-checking = Tawaran itu masih saya cek. Hasilnya segera saya kirim, ya.
chat-still-reading = Gambar atau berkas tadi masih saya cek. Coba tanyakan lagi sebentar lagi, ya.
chat-no-case = Belum ada tawaran yang saya cek di obrolan ini. Kirim dulu tawarannya, ya.
chat-case-gone = Hasil cek itu tidak saya temukan. Mungkin sudah dihapus atau lewat masa simpannya. Kirim lagi tawarannya, nanti saya cek ulang.
chat-check-how = Saya belum melihat tawaran kerja yang mau dicek. Ketik /cek lalu tempel teksnya di pesan yang sama, atau kirim gambarnya dengan keterangan /cek.

## Pesan yang tidak menghasilkan penilaian

chat-what-else = Butuh pertolongan? Ketik /bantuan. Cara pakai: /help
chat-thanks = Sama-sama. Semoga sekeluarga sehat selalu.
chat-link-only = Tautan tidak saya buka, jadi isinya belum saya cek. Tolong kirim teks tawarannya atau tangkapan layarnya, ya.
chat-app-file = Berkas .apk adalah aplikasi, bukan dokumen, dan tidak saya buka. Tolong jangan dipasang, ya: aplikasi kiriman chat bisa mencuri kode OTP dan isi rekening.
chat-own-reply = Ini jawaban saya sendiri, jadi tidak saya cek lagi. Kirim tawaran aslinya kalau mau dicek ulang, ya.
chat-too-long = Maaf, pesan ini lebih dari 20.000 karakter, jadi belum saya cek. Tolong kirim bagian tawarannya saja, ya.
chat-slow-down = Maaf, pesannya terlalu banyak sekaligus, jadi yang berikutnya belum saya cek. Tolong kirim lagi { $minutes } menit lagi, ya. Kalau darurat, /bantuan selalu saya jawab.
chat-set-aside = Maaf, ada gangguan di pihak saya, jadi pesan ini belum bisa saya periksa. Tolong coba lagi nanti, dan jangan bayar atau berangkat dulu, ya. Nomor bantuan: /bantuan

## Perintah lain

chat-agency-how = Tulis nama penyalurnya sesudah perintahnya, begini: /pt Nama Perusahaan
chat-agency-redacted = Perusahaan itu
chat-reported = Terima kasih, laporannya sudah saya catat untuk pengelola. Hasil ceknya belum berubah, jadi tetap berhati-hati, ya.
chat-report-what = Hasil cek mana yang keliru? Balas hasil itu dengan /salah, boleh ditambah penjelasan singkat.
chat-mode =
    { $mode ->
        [warnings] Di grup ini saya hanya bersuara kalau ada peringatan.
        [asked] Di grup ini saya hanya menjawab kalau diminta dengan /cek.
       *[all] Di grup ini saya menjawab semua tawaran kerja.
    } Kalau saya diam, bukan berarti tawarannya sudah saya setujui.
chat-mode-how =
    Admin bisa menggantinya:
    /mode semua – jawab semua tawaran
    /mode peringatan – hanya peringatan
    /mode diminta – hanya kalau diminta
chat-mode-admins = Maaf, hanya admin grup yang bisa mengganti pengaturan ini.
chat-mode-private = Di obrolan pribadi saya selalu menjawab. Pengaturan ini hanya untuk grup.
chat-language-set = Baik, mulai sekarang saya menjawab dalam bahasa Indonesia.
chat-language-how =
    /bahasa id – Bahasa Indonesia
    /bahasa en – English
chat-privacy =
    Yang saya simpan, selama { $days } hari: teks tawaran kerja, hasil ceknya, dan laporan /salah. Nama, nomor, dan kontak dihapus lebih dulu. Penghapusannya otomatis, jadi sesekali ada nama yang lolos.

    Obrolan keluarga, gambar, dan berkas tidak saya simpan. Obrolan ini saya kenali lewat kode acak saja; alamatnya saya simpan terkunci, hanya sampai jawaban terkirim. Pilihan bahasa dan mode tetap saya ingat.

    Siapa pun yang memegang kode atau tautan sebuah hasil cek bisa melihat hasil itu.
chat-privacy-services = Teks tawaran yang sudah dihapus nama dan nomornya juga dikirim ke layanan luar ini untuk mencari bukti: { $services }.
chat-privacy-no-services = Selain aplikasi chat ini, tidak ada layanan luar yang menerima tawaran Anda.
chat-privacy-erase = Ketik /hapus untuk menghapus semua hasil cek dan laporan obrolan ini. Mengeluarkan saya dari grup Telegram juga menghapusnya.
chat-erased = Sudah. Semua hasil cek dan laporan dari obrolan ini sudah saya hapus.
