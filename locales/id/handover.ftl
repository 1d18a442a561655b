# Passing a conversation to a caseworker, and answering an objection.

## Words separated by commas. Every language's words work in every chat.

handover-words =
    .yes = ya, iya, y, iy, yah, iyah, iye, nggih, njih, inggih, muhun, setuju, mau
    .filler = tolong, mohon, saya, aku, sy, kami, boleh, bu, ibu, pak, bapak, kak, ka, mbak, mas, min, dong, deh, sambungkan, hubungkan, teruskan, ke, dengan, sama, bicara, ngomong
    .thanks = terima, kasih, makasih, trims, sudah, udah
    .person = petugas, pendamping
    .end = selesai

handover-who = petugas { $operator }
    .unnamed = petugas kami
handover-hours = Petugas biasanya ada { $hours }.
    .unset = Petugas biasanya ada pada jam kerja (WIB), tidak 24 jam.
handover-shared = Petugas akan melihat jenis masalah, negara, dan semua yang Anda kirim setelahnya, tanpa disensor. Disimpan { $days } hari.
handover-offer = Mau bicara dengan { $who }? Balas YA. { handover-shared } { $hours } Kalau darurat, telepon nomor bantuan dulu.
handover-offer-in-group = Mau bicara dengan { $who }? Jangan di grup ini: buka chat pribadi dengan saya, lalu kirim YA di sana. { handover-shared } { $hours } Kalau darurat, telepon nomor bantuan dulu.
handover-not-here = Isi grup tidak saya teruskan. Untuk bicara dengan petugas, buka chat pribadi dengan saya, lalu kirim YA di sana.
handover-link = Chat pribadi:
handover-button = Ya, ke petugas
    .command = ya petugas
handover-agreed =
    Sudah saya sampaikan ke { $who }. Tolong ceritakan di sini apa yang terjadi, karena pesan Anda sebelumnya tidak saya simpan. Foto, pesan suara, dan lokasi juga bisa.

    { $hours } Kalau ada yang dalam bahaya, jangan menunggu: nomornya ada di /bantuan.

    Mulai sekarang saya diam. Ketik /selesai untuk mengakhiri percakapan ini, atau /hapus untuk menghapusnya. Setelah { $days } hari percakapan terhapus sendiri.
handover-already = Chat ini sudah diteruskan ke { $who }. Yang Anda tulis di sini sampai ke petugas. { $hours } Nomor darurat: /bantuan
handover-unpassed = Hasil edit atau pesan jenis ini tidak bisa saya teruskan. Tolong ketik sebagai pesan baru, atau kirim tangkapan layarnya.
handover-ended = Percakapan dengan petugas sudah diakhiri, dan saya akan menjawab lagi. Ketik /hapus untuk menghapusnya. Nomor bantuan: /bantuan
handover-closed = Petugas sudah menutup percakapan ini, dan saya, program Awas, akan menjawab lagi. Kalau perlu petugas lagi, ketik "petugas". Ketik /hapus untuk menghapus percakapannya. Nomor bantuan: /bantuan
handover-from = 👤 { $name }, { $who } (manusia, bukan bot):

objection-offer = Mau dijawab petugas di sini? Balas YA. Untuk itu alamat chat ini saya simpan terenkripsi sampai jawabannya terkirim, paling lama { $days } hari.
objection-button = Ya, mohon dijawab
objection-will-answer = Baik. Petugas akan menjawab di sini setelah meninjaunya. Ini bisa makan waktu beberapa hari.
objection-upheld = Keberatan Anda sudah kami tinjau. Hasilnya sekarang { $verdict }. { $correction }
objection-taken-down = Keberatan Anda sudah kami tinjau. Hasil itu dan halamannya sudah kami hapus.
chat-privacy-handover = Satu pengecualian: kalau Anda menjawab YA untuk bicara dengan petugas, yang Anda kirim setelahnya disimpan utuh dan terenkripsi, bersama alamat chat ini, paling lama { $days } hari.
chat-result-changed = Petugas sudah meninjau ulang tawaran ini, jadi hasil ini menggantikan hasil sebelumnya.

## To the caseworkers

alert = Awas: ada yang minta bicara dengan petugas
    .reminder = Awas: permintaan bicara dengan petugas belum dijawab
    .facts = Masalah: { $trouble }. Negara: { $country }.
    .no-country = tidak disebut

trouble-despair = ingin mengakhiri hidup
trouble-dead = meninggal dunia
trouble-ransom = diminta tebusan
trouble-escaped = sudah kabur
trouble-held = ditahan atau dianiaya
trouble-ill = sakit atau terluka
trouble-missing = hilang kontak
trouble-unpaid = tidak digaji atau telantar
trouble-leaving = akan berangkat
trouble-travelling = sudah berangkat
trouble-threatened = diancam
trouble-paid = sudah mengirim uang
trouble-hacked = HP atau akun dibobol
trouble-documents = dokumen sudah diserahkan
trouble-cry = minta tolong
