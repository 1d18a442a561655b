# /privacy. Sebuah baris hanya tampil kalau sesuai dengan pengaturan yang berlaku.

notice = Pemberitahuan privasi
    .link = Privasi
    .limits = Halaman ini disusun dari pengaturan layanan saat ini, dan ikut berubah bersamanya. Isinya menjelaskan cara kerja perangkat lunaknya. Ini bukan nasihat hukum, dan bukan pernyataan bahwa layanan ini sudah memenuhi undang-undang.
notice-brief =
    .redacted = Nama, nomor, dan data pribadi kami samarkan sebelum tawaran disimpan. Prosesnya otomatis, jadi bisa ada yang terlewat.
    .kept = Tawaran dan hasil ceknya disimpan { $days } hari. Pengirimnya bisa menghapus lebih cepat.
    .unkept = Obrolan keluarga, gambar, dan isi permintaan tolong tidak disimpan.
    .handover = Satu-satunya pengecualian adalah percakapan yang Anda minta diteruskan ke pendamping.
    .link = Siapa pun yang memegang tautan atau kode sebuah hasil bisa membaca hasil itu.

notice-who = Siapa yang bertanggung jawab
    .named = Layanan ini dikelola oleh { $name }, yang bertanggung jawab atas data di dalamnya.
    .unnamed = Pengelola layanan ini bertanggung jawab atas data di dalamnya, dan belum mencantumkan namanya di sini.
    .contact = Untuk urusan data Anda, hubungi: { $at }
    .no-contact = Kontaknya belum dicantumkan. Tanyakan kepada yang memperkenalkan layanan ini kepada Anda.

notice-why = Untuk apa, dan atas dasar apa
    .purpose = Kiriman Anda dipakai untuk mengecek tawaran kerja, menjawab pertanyaan, memberi nomor bantuan, dan memperbaiki kekeliruan kami. Awas tidak memasang iklan dan tidak membuat profil tentang Anda.
    .basis = Dasarnya adalah permintaan dan persetujuan Anda saat mengirim. Anda tidak wajib mengirim apa pun, dan bisa menarik persetujuan dengan menghapusnya.
    .group = Di grup, bot dimasukkan oleh salah satu anggota. Bot membaca tiap pesan untuk tahu apakah itu tawaran atau permintaan tolong, dan membuang sisanya. Tiap anggota bisa menghapus kirimannya sendiri.
    .automatic = Pengecekan berjalan otomatis, sekejap sampai sekitar satu menit. Yang dinilai tawarannya, bukan orangnya.

notice-kept = Apa yang disimpan, dan berapa lama
    .case = Teks tawaran yang sudah disamarkan, hasilnya, dan laporan bahwa hasil itu keliru: { $days } hari. Ini diperlukan untuk menunjukkan bukti dan memperbaiki kekeliruan.
    .file = Gambar atau dokumen dibaca di server kami sendiri, dan berkasnya tidak disimpan.
    .special = Kami tidak meminta data kesehatan, keuangan, atau data anak. Tanggal lahir, alamat rumah, penyakit, agama, data keluarga, nomor rekening, dan nomor identitas disamarkan. Umur, kota, dan pekerjaan tetap ada, karena dibaca oleh aturan.
    .visitor = Di situs ini: alamat jaringan Anda dalam bentuk acak, sekitar satu menit, untuk membatasi jumlah pengecekan. Ada satu cookie untuk tiap hasil yang Anda buat, supaya Anda bisa menghapusnya, dan habis bersama hasil itu. Tidak ada pelacakan.
    .chat = Di chat: kode acak untuk obrolan dan pengirim, serta pilihan bahasa dan mode sampai bot dikeluarkan. Tanda bahwa sebuah pesan sudah masuk dicatat paling lama 8 hari, dan tanda bahwa Anda sudah menerima pemberitahuan privasi selama setahun.
    .waiting = Alamat obrolan disimpan terkunci sampai jawabannya terkirim. Pesan yang mungkin bagian dari sebuah tawaran menunggu paling lama satu jam, tersamar dan terkunci.
    .plea = Dari permintaan tolong di chat: jenis masalah dan negaranya, terkunci, selama sehari.
    .cache = Temuan layanan luar untuk sebuah tawaran: sehari, atau sampai tawarannya dihapus.
    .counts = Jumlah per hari, saluran, hasil, aturan, dan negara disimpan seterusnya. Tidak ada data orang di dalamnya.

notice-people = Siapa yang bisa membacanya
    .desk = Pengelola dan pendampingnya bisa membaca tawaran dan laporan yang sudah disamarkan, untuk memperbaiki hasil yang keliru. Pendamping harus masuk dengan akun, dan apa yang dibaca atau diubahnya dicatat selama setahun.
    .operator = Pengelola bisa membaca tawaran dan laporan yang sudah disamarkan, untuk memperbaiki hasil yang keliru.
    .objection = Kalau Anda keberatan dengan sebuah hasil dan minta dijawab, alamat obrolan Anda disimpan sampai jawabannya terkirim, dan tidak lebih lama daripada hasil itu.
    .handover = Di chat, permintaan tolong hanya diteruskan ke pendamping kalau Anda menjawab YA, dan persetujuan itu kami catat. Sejak itu tulisan, gambar, pesan suara, dan lokasi kiriman Anda sampai kepadanya tanpa disamarkan, dan disimpan terkunci selama { $thread } hari. Isinya bisa memuat data kesehatan atau data anak.
    .no-handover = Tidak ada petugas yang membaca permintaan tolong. Tolong hubungi nomor yang kami berikan.

notice-others = Siapa lagi yang menerimanya
    .model = Teks tawaran yang sudah disamarkan dikirim ke layanan AI di { $host }, untuk mencari bukti.
    .search = Kata-kata dari tawaran, misalnya nama perusahaan, dikirim ke layanan pencarian di { $host }.
    .none = Tidak ada layanan AI atau layanan pencarian yang menerima tawaran Anda.
    .alert-chat = Saat Anda minta pendamping, timnya dikabari lewat Telegram: jenis masalah dan negaranya saja, tanpa tulisan Anda.
    .alert-urls = Saat Anda minta pendamping, timnya dikabari lewat e-mail atau layanan pemberitahuan lain: jenis masalah dan negaranya saja, tanpa tulisan Anda.
    .abroad = Layanan-layanan itu bisa mengolah data di luar Indonesia, menurut ketentuannya sendiri. Menghapus di sini tidak menghapus salinan mereka.
notice-channel =
    .telegram = Telegram mengantar pesan dari dan ke bot, tanpa disamarkan.
    .twilio = WhatsApp (Meta) dan Twilio mengantar pesan dari dan ke bot, tanpa disamarkan. Setiap berkas kami hapus dari Twilio. Teks pesan dan nomor Anda, termasuk permintaan tolong, tetap ada di catatan Twilio sendiri, dan /hapus tidak menjangkaunya: mintalah kepada pengelola.
    .meta = WhatsApp (Meta) mengantar pesan dari dan ke bot, tanpa disamarkan.

notice-where = Di mana disimpan
    .embedded = Dalam satu berkas basis data di server pengelola. Yang Anda hapus langsung ditimpa.
    .redis = Dalam basis data Redis pilihan pengelola. Yang Anda hapus langsung tidak terpakai, dan hilang dari disknya dalam sekitar satu jam, kecuali kalau itu diatur oleh penyedia hosting.
    .database = Catatan pendamping ada di basis data SQL tersendiri.
    .backups = Cadangan yang sudah dibuat pengelola tetap memuat isinya saat itu.

notice-rights = Hak Anda
    .web = Untuk menghapus hasil yang dibuat di situs ini, buka di peramban yang sama, lalu pilih “Hapus hasil ini”.
    .chat = Di chat, /hapus menghapus kiriman Anda, dan /hapus KODE satu hasil saja. /kenapa menampilkan sebuah hasil, dan /salah melaporkan kekeliruannya.
    .law = Menurut UU 27/2022 tentang Pelindungan Data Pribadi, Anda boleh melihat data Anda dan riwayat pemakaiannya, meminta perbaikan, membatasi pemakaiannya, atau menarik persetujuan. Undang-undang memberi waktu 3×24 jam untuk masing-masing. Anda juga boleh meminta data itu dihapus.
    .ask = Untuk semua itu, atau kalau sebuah hasil memuat data Anda, kirim tautan atau kodenya ke pengelola. Kami tidak bisa mencari hasil dengan nama Anda.
    .child = Data anak memerlukan persetujuan orang tua atau wali. Kalau Anda belum 18 tahun, minta izin dulu sebelum mengirim data diri. Kalau dalam bahaya, langsung minta tolong saja.
    .breach = Kalau data bocor, undang-undang mewajibkan pengelola memberi tahu Anda dan lembaga pengawas secara tertulis dalam 3×24 jam. Perubahan pemakaian data juga wajib diberitahukan lebih dulu.
