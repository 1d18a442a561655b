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
    .all = semua, semuanya, semua data, data, obrolan ini
    .mine = data saya, data aku, dataku, punya saya, pesan saya
command-help = mulai, menu
command-call = awas tolong cek, awas tlg cek, awas cek, awas cekin, awas tolong cekin, awas tolong periksa
language-marks = saya sy aku dia yang yg dan di ke dari ini itu tidak ga gak sudah udah mau apa bisa ada tolong anak kerja gimana ya kalau
what-about-words = kalau kalo klo kl nek lamun upami di ke yang yg untuk buat terus trs dan gimana gmn bagaimana berapa brp ya sih dong min kak
# What may stand between "PT" and the name. The first word must be there.
agency-lead-words = nya namanya nama itu adalah pt
offer-words =
    .first = yang pertama, yg pertama, tawaran pertama, loker pertama
    .previous = yang sebelumnya, yg sebelumnya, yg sblmnya, tawaran sebelumnya, yang satunya, yg satunya
command-more = lanjut, lanjutkan, selengkapnya
command-questions = pertanyaan
command-route = jalur
command-yes = ya, iya, betul
command-no = bukan, tidak

## Tombol, paling banyak 20 huruf.

button-why = Kenapa?
button-contacts = Butuh bantuan
button-more = Selengkapnya
button-questions = Daftar pertanyaan
button-route = Jalur kerja resmi
button-yes = Ya, dari perekrut
button-no = Bukan

## Perkenalan dan cara pakai

chat-hello =
    Salam, saya Awas, program otomatis yang mengecek tawaran kerja. Gratis, dan bukan layanan pemerintah.

    Teruskan ke saya teks, gambar, atau PDF tawarannya. Boleh juga bertanya soal jalur resmi kerja ke luar negeri.

    Ada yang dalam bahaya? Ceritakan saja, atau ketik /bantuan.
chat-notice = Privasi: tawaran disimpan { $days } hari tanpa nama dan nomor. Ketik "privasi" atau "hapus".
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
chat-help-plain = Perintahnya boleh diketik tanpa garis miring. Jawaban saya boleh diteruskan ke grup keluarga. Kalau iklan yang panjang tidak terjawab, kirim tangkapan layarnya.
chat-add-to-group = Masukkan saya ke grup keluarga:
chat-operator = Ingin bicara dengan orang? Hubungi pengelola: { $operator }

## Di sekitar hasil cek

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
chat-code-not-found = Kode itu tidak saya temukan. Mungkin ada huruf yang salah, atau hasilnya sudah dihapus atau lewat masa simpannya. Salin kodenya persis, atau kirim lagi tawarannya.
chat-about-the-case = Soal tawaran tadi: /kenapa untuk alasannya, /jalur untuk jalur resminya.
chat-no-more-on-it = Soal itu, saya tidak punya keterangan selain jawaban di atas. Tanyakan ke Disnaker atau LTSA di kabupaten/kota Anda, atau ke KP2MI, ya. Nomornya ada di /bantuan.
chat-no-more = Tidak ada lanjutannya. Kirim tawaran kerja atau pertanyaan, ya.
chat-send-the-rest = Ini tampaknya baru sebagian dari sebuah tawaran kerja, jadi belum bisa saya nilai. Kirim juga sisanya, ya: kerjanya apa, di mana, dan lewat siapa. Jangan bayar atau berangkat dulu.
chat-is-it-a-part = Apakah ini kata-kata perekrut tentang tawaran yang tadi? Kalau ya, saya cek bersama tawaran itu. Kalau bukan, tidak saya simpan. Kalau ada yang dalam bahaya, ketik /bantuan.
chat-misplaced = Maaf, pesannya tiba tidak berurutan, jadi ada yang tadi saya hitung untuk tawaran yang salah. Hasil tawaran itu saya ralat.
chat-not-a-part = Baik, pesan itu tidak saya simpan.
chat-reply-in-group = Ada kabar baru dari perekrutnya, atau mau bertanya? Balas pesan ini. Kalau ada yang sudah berangkat atau membayar, ketik /bantuan.
chat-check-how = Saya belum melihat tawaran kerja yang mau dicek. Ketik /cek lalu tempel teksnya di pesan yang sama, atau kirim gambarnya dengan keterangan /cek.

## Pesan yang tidak menghasilkan penilaian

chat-what-else = Butuh pertolongan? Ketik /bantuan. Cara pakai: /help
chat-thanks = Sama-sama. Semoga sekeluarga sehat selalu.
chat-not-understood = Maaf, saya belum paham. Saya tidak menemukan tawaran kerja di pesan ini. Kirim tawarannya, atau tanyakan soal kerja lewat jalur resmi.
chat-not-understood-since =
    Maaf, saya belum paham. Hasil cek tawaran tadi belum berubah. Kalau perekrutnya bilang sesuatu lagi, teruskan ke saya, ya.

    Sudah ada yang membayar, menyerahkan dokumen, atau berangkat? Ketik /bantuan.
chat-only-a-program = Saya hanya program otomatis.
chat-no-person = Pengelola bot ini belum mencantumkan kontaknya. Untuk bicara dengan petugas, ketik /bantuan. Hasil cek yang keliru bisa dilaporkan dengan /salah.
chat-quieter = Maaf mengganggu. Saya bisa lebih jarang bersuara.
chat-will-send = Silakan, teruskan ke sini teks, gambar, atau PDF-nya. Nanti saya cek.
chat-bait = Bayaran kecil di awal sering hanya umpan, supaya orang percaya lalu mau menyetor lebih besar. Hasil ceknya tidak berubah: jangan setor uang, ya. Kalau sudah telanjur, ketik /bantuan.
chat-thanks-in-trouble = Sama-sama. Semoga pertolongan segera datang. Kalau satu nomor tidak menjawab, coba yang lain: /bantuan
chat-safe-now = Syukurlah. Kalau sudah sempat melapor, kabari juga petugasnya. Kalau ternyata masih butuh pertolongan, ketik /bantuan.
chat-no-answer =
    🆘 Jangan menyerah. Coba lagi, kirim juga pesan tertulis, dan minta didampingi:
    { $others }
chat-rescuer = Hati-hati: tawaran memulangkan orang atau mengembalikan uang dengan bayaran bisa jadi penipuan kedua. Jangan bayar sebelum bicara dengan petugas.
chat-no-money = Jangan tunda karena biaya. Pakai nomor WhatsApp lewat wifi, atau pinjam HP orang lain. Kalau ada yang meminta bayaran untuk menerima laporan, tanyakan dulu ke nomor resmi.
chat-afraid = Wajar kalau takut. Sampaikan kekhawatiran itu kepada petugas sejak awal, dan jangan beri tahu perekrut atau majikannya bahwa Anda melapor.
chat-details = Saya tidak bisa membuatkan laporan, dan data itu tidak saya simpan. Sampaikan kepada petugas apa pun yang Anda tahu. Belum lengkap pun, tetap lapor.
chat-distress = Pasti berat sekali. Hasilnya tidak bisa saya janjikan, tetapi melapor sekarang adalah langkah terbaik. Minta keluarga atau tetangga menemani, ya.
chat-ring-first = Singkatnya: hubungi nomor pertama di bawah ini, lalu ceritakan kejadiannya.
chat-in-short = Singkatnya: kirim tawaran kerjanya ke sini, nanti saya cek tanda bahayanya.
chat-mistake = Tidak apa-apa.
chat-refused =
    Kalau perekrut menolak atau mengelak, itu tanda buruk. Perekrut yang jujur mau menunjukkan nama perusahaan, izin, dan kontraknya.

    Selama belum dijawab, jangan bayar, jangan serahkan dokumen, dan jangan berangkat, ya. Kalau nama PT-nya tahu, cek sendiri dengan /pt NAMA. Sudah telanjur? Ketik /bantuan.
chat-called-off = Syukurlah kalau tidak jadi. Simpan iklan dan chatnya, dan jangan layani bujukan lagi, ya. Kalau ternyata sudah ada yang membayar atau tetap berangkat, ketik /bantuan.
chat-lawful-journey =
    Di tawaran tadi saya tidak menemukan tanda bahaya, tetapi itu bukan jaminan. Pastikan dia memegang sendiri paspor, visa kerja, dan kontraknya. Simpan salinannya di rumah, catat alamat majikannya, dan sepakati kapan dia memberi kabar.

    Ada yang tidak sesuai janji, atau ini soal tawaran lain? Ceritakan ke saya, atau ketik /bantuan.
chat-nod = Baik.
chat-ring-them = Saya hanya program, dan tidak bisa menelepon atau datang. Sampaikan ini juga kepada petugas, ya.
chat-sticker = Stikernya sudah sampai. Kalau ada tawaran kerja, kirim teks atau gambarnya, ya.
chat-location = Lokasi ini tidak saya simpan, dan saya tidak bisa mengirim orang ke sana. Kalau ada yang dalam bahaya, kirim lokasinya juga ke keluarga dan petugas.
chat-hidden-edit = Pesan yang diedit tidak terlihat oleh saya. Kalau perubahannya perlu dicek, kirim sebagai pesan baru, ya.
chat-unsupported = Pesan jenis ini tidak bisa saya buka. Tolong kirim sebagai teks atau gambar biasa, ya.
chat-app = Berkas .apk adalah aplikasi, bukan dokumen, dan tidak saya buka. Tolong jangan dipasang, ya: aplikasi kiriman chat bisa mencuri kode OTP dan isi rekening.
chat-own-reply = Ini jawaban saya sendiri, jadi tidak saya cek lagi. Kirim tawaran aslinya kalau mau dicek ulang, ya.
chat-too-long = Maaf, pesan ini lebih dari 20.000 karakter, jadi belum saya cek. Tolong kirim bagian tawarannya saja, ya.
chat-slow-down = Maaf, pesannya terlalu banyak sekaligus, jadi yang berikutnya belum saya cek. Tolong kirim lagi { $minutes } menit lagi, ya. Kalau darurat, /bantuan selalu saya jawab.
chat-set-aside = Maaf, ada gangguan di pihak saya, jadi pesan ini belum bisa saya periksa. Tolong coba lagi nanti, dan jangan bayar atau berangkat dulu, ya. Nomor bantuan: /bantuan

## Perintah lain

chat-agency-how = Tulis nama penyalurnya sesudah perintahnya, begini: /pt Nama Perusahaan
chat-agency-redacted = Perusahaan itu
chat-reported = Terima kasih, laporannya sudah saya catat untuk pengelola. Hasil ceknya belum berubah, jadi tetap berhati-hati, ya.
chat-objection-noted = Keberatan Anda sudah saya catat untuk pengelola.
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
chat-mode-guest = Saya bukan anggota grup ini, jadi hanya melihat dan menjawab pesan yang menyebut saya.
chat-mode-private = Di obrolan pribadi saya selalu menjawab. Pengaturan ini hanya untuk grup.
chat-language-set = Baik, mulai sekarang saya menjawab dalam bahasa Indonesia.
chat-language-how =
    /bahasa id – Bahasa Indonesia
    /bahasa en – English
chat-privacy =
    Yang saya simpan, selama { $days } hari: teks tawaran kerja, hasil ceknya, dan laporan /salah. Nama, nomor, dan kontak dihapus lebih dulu. Penghapusannya otomatis, jadi sesekali ada nama yang lolos.

    Obrolan keluarga, gambar, berkas, dan isi permintaan tolong tidak saya simpan. Dari permintaan tolong, saya hanya mengingat jenis masalah dan negaranya selama sehari. Obrolan ini saya kenali lewat kode acak saja; alamatnya saya simpan terkunci, hanya sampai jawaban terkirim. Pilihan bahasa dan mode tetap saya ingat.

    Siapa pun yang memegang kode atau tautan sebuah hasil cek bisa melihat hasil itu.
chat-privacy-services = Teks tawaran yang sudah dihapus nama dan nomornya juga dikirim ke layanan luar ini untuk mencari bukti: { $services }.
chat-privacy-no-services = Tidak ada layanan AI atau layanan pencarian yang menerima tawaran Anda.
chat-privacy-erase = Ketik /hapus untuk menghapus hasil cek dan laporan Anda, atau /hapus KODE untuk satu hasil saja. Di grup, anggota menghapus kirimannya sendiri dan admin menghapus semuanya. Mengeluarkan saya dari grup Telegram juga menghapus semuanya.
chat-privacy-log = { $provider } mengantar pesan kita, dan menyimpan teks aslinya beserta nomor Anda di catatannya sendiri. /hapus tidak menjangkau catatan itu: mintalah kepada pengelola bot ini.
chat-privacy-page = Pemberitahuan privasi lengkap:
chat-erased = Sudah. Semua hasil cek dan laporan dari obrolan ini sudah saya hapus, dan tidak ada lagi yang saya ingat tentang isinya.
chat-erased-thread = Kalau Anda pernah bicara dengan petugas di sini, percakapan itu juga dihapus.
chat-erased-own = Sudah. Semua yang Anda kirim di grup ini sudah saya hapus. Kiriman anggota lain tetap ada: itu bisa dihapus oleh pengirimnya.
chat-erased-case = Sudah. Hasil cek itu saya hapus, termasuk halamannya. Yang lain tetap ada.
chat-erase-how = Belum ada yang saya hapus. Ketik /hapus saja untuk menghapus data Anda, atau /hapus KODE untuk satu hasil cek.
chat-erase-not-found = Kode itu tidak saya temukan, jadi tidak ada yang saya hapus. Mungkin ada huruf yang salah, atau hasilnya sudah terhapus.
chat-erase-elsewhere = Hasil cek itu tidak saya hapus, karena bukan dari obrolan ini. Hapus dari obrolan atau halaman web tempat tawarannya dikirim, atau minta kepada pengelola.
chat-erase-not-yours = Hasil cek itu tidak saya hapus. Yang bisa menghapusnya hanya pengirim tawarannya atau admin grup.
