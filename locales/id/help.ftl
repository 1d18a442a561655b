# Pertolongan. Nomornya sendiri ada di rules/contacts.yaml.

help-now = BANTUAN
help-more = Nomor lain, termasuk KBRI di negara lain: /bantuan
help-no-mission = Nomor darurat KBRI untuk { $country } belum kami punya, jadi hubungi Kemlu.
help-old = nomor tahun { $year }
    .undated = nomor tanpa tanggal
    .caveat = Nomor lama bisa sudah berganti. Kalau tidak tersambung, hubungi Kemlu.
    .instead = Kalau tidak tersambung, hubungi { $kemlu }.
help-voice = Maaf, pesan suara belum bisa saya dengar.
    .ring = Kalau darurat, telepon { $police }; dari luar negeri, { $kemlu }.

## Tiap keadaan: kalimat sebelum nomor, judul, dan langkah berikutnya. .also dipakai kalau ada
## keadaan lain yang lebih gawat. Yang menulis bisa keluarganya, bisa juga orangnya sendiri.

need-despair = Ini pasti berat sekali, dan bukan salah Anda atau dia. Jangan sendirian: ajak keluarga atau teman menemani sekarang. Kalau nyawa terancam, pergilah ke IGD terdekat atau telepon:
    .headline = nyawa lebih berharga dari apa pun.
    .next = Jauhkan obat dan benda berbahaya, lalu ceritakan perasaan ini kepada orang yang dipercaya atau petugas puskesmas. Urusan uang dan pekerjaan bisa dibantu satu per satu. Saya bot, jadi tolong bicara juga dengan seseorang.
need-dead = Semoga keluarga diberi kekuatan. Untuk pemulangan jenazah dan hak-haknya, hubungi:
    .headline = kami turut berduka cita.
    .next = Kalau berangkat lewat P3MI, perusahaan itu wajib memulangkan jenazah atas biayanya. Tanyakan juga santunan BPJS dan gaji yang belum dibayar. Jangan tanda tangani pelepasan hak dulu.
need-ransom = Ini pemerasan, dan bukan salah Anda atau dia. Segera hubungi:
    .headline = bicara dengan petugas sebelum membayar.
    .next = Siapkan nama, lokasi terakhir, nomor dan rekening yang meminta tebusan, serta chatnya. Jangan bayar orang yang mengaku petugas KBRI.
need-escaped = Pergilah ke tempat umum yang ramai atau ke kantor KBRI, lalu segera hubungi:
    .headline = cari perlindungan sekarang.
    .next = Kirim nama dan lokasi ke petugas dan keluarga, lalu hemat baterai. Tanpa paspor pun tetap lapor: KBRI bisa membuatkan surat pengganti (SPLP).
need-held = Ini bukan salah Anda atau dia. Segera hubungi:
    .headline = minta pertolongan sekarang.
    .next = Siapkan nama, lokasi terakhir, dan bukti chatnya; kurang lengkap pun tetap lapor. Jangan kirim uang tebusan sebelum bicara dengan petugas.
need-ill = Kalau gawat, minta dibawa ke rumah sakit terdekat. Lalu segera hubungi:
    .headline = yang sakit perlu ditolong sekarang.
    .next = Siapkan nama, alamat, keadaannya, dan nama majikan atau penyalurnya. Kurang lengkap pun tetap lapor.
need-missing = Pasti berat menunggu tanpa kabar. Minta bantuan pencarian ke:
    .headline = laporkan sekarang, jangan menunggu lagi.
    .next = Siapkan nama, foto, salinan paspor, kabar dan lokasi terakhir, serta nama penyalur atau majikannya. Kurang lengkap pun tetap lapor.
need-unpaid = Gaji itu hak pekerja, dan ini bukan salah Anda atau dia. Adukan ke:
    .headline = minta bantuan untuk gaji dan kepulangan.
    .next = Siapkan kontrak, catatan bulan yang belum dibayar, serta nama majikan dan penyalurnya. Jangan tanda tangani tanda lunas sebelum uangnya diterima.
need-leaving = Minta dia menunda perjalanan, tanpa menyalahkannya. Lalu telepon sekarang:
    .headline = tunda dulu perjalanannya.
    .next = Sebutkan nama, bandara atau pelabuhan, dan jam berangkatnya. Kalau tetap pergi, foto paspor dan tiketnya, dan minta dia membagikan lokasi.
need-travelling = Kalau dia sudah berangkat, keluarga tetap bisa melapor. Hubungi:
    .headline = jaga kontak, dan kabari petugas sekarang.
    .next = Minta dia memegang paspornya sendiri, membagikan lokasi, dan tidak ikut menyeberang perbatasan. Simpan iklan, chat, dan foto paspornya.
need-threatened = Ini bukan salah Anda, dan Anda tidak sendirian. Segera hubungi:
    .headline = laporkan ancamannya.
    .next = Simpan tangkapan layar ancaman dan nomornya. Jangan kirim uang, foto, atau dokumen lagi, dan minta ditemani orang yang Anda percaya.
need-paid = Telepon bank Anda sekarang dan minta rekening penerima diblokir. Lalu lapor ke:
    .headline = hubungi bank dulu, jangan kirim uang lagi.
    .next = Simpan bukti transfer atau kuitansi, dan chatnya. Makin cepat makin baik, walau uangnya belum tentu kembali. Jangan bayar orang yang berjanji mengembalikannya.
    .also = Kalau uang sudah terkirim, segera telepon bank Anda dan minta rekening penerima diblokir.
need-hacked = Matikan data dan Wi-Fi di HP itu. Dari HP lain, telepon bank dan minta rekening Anda diblokir. Lalu lapor ke:
    .headline = hubungi bank sekarang.
    .next = Hapus aplikasinya, lalu ganti PIN dan kata sandi dari HP lain. Kalau ragu, setel ulang HP-nya. Jangan berikan kode apa pun lagi.
    .also = Kalau aplikasi sudah dipasang atau kode sudah diberikan, matikan data HP itu dan telepon bank.
need-documents = Ini bukan salah Anda. Kalau ATM, PIN, atau rekening ikut diserahkan, telepon bank dulu. Lalu lapor ke:
    .headline = jangan kirim data atau dokumen lagi.
    .next = Simpan chatnya, dan catat apa saja yang diserahkan. KTP bisa dipakai untuk pinjaman: cek di idebku.ojk.go.id, lalu ulangi beberapa minggu lagi.
need-cry = Kalau Anda atau keluarga dalam bahaya, telepon sekarang:
    .headline = Anda tidak sendirian.
    .next = Saya bot dan tidak bisa menelepon. Kalau sempat, tulis apa yang terjadi dan di negara mana, supaya saya beri nomor yang tepat.

help-title = Nomor bantuan utama
    .abroad = Nomor bantuan di luar negeri
    .at-home = Semua nomor dan situs di Indonesia
help-dated = Tercantum per { $date }.
    .confirmed = Sudah dicoba pengelola pada { $date }.
    .undated = Sumbernya tanpa tanggal.
help-caveat = Kalau uang sudah terkirim, telepon bank Anda dulu. Kalau satu nomor tidak tersambung, coba yang lain. Kemlu melayani WNI di semua negara.

hotline = { $name } di { $phone }
hotline-kp2mi = KP2MI
hotline-kemlu = Kemlu
hotline-sapa = layanan anak SAPA
hotline-police = polisi

reach-phone = { $at }
reach-second_phone = { $at }
reach-whatsapp = WhatsApp { $at }
reach-phone_from_abroad = dari luar negeri { $at }
reach-email = { $at }

## Kegunaan tiap kontak, menurut id-nya.

contact-kp2mi = urusan kerja di luar negeri
contact-kemlu = WNI di luar negeri
contact-police = polisi
contact-iasc = uang telanjur terkirim
contact-sapa = perempuan dan anak
contact-kbri-phnom-penh = Kamboja
contact-kbri-phnom-penh-consular = Kamboja, konsuler
contact-kbri-yangon = Myanmar
contact-kbri-bangkok = Thailand
contact-kbri-kuala-lumpur = Malaysia
contact-kjri-johor-bahru = Malaysia selatan
contact-kbri-riyadh = Arab Saudi
contact-kjri-jeddah = Arab Saudi
contact-kbri-abu-dhabi = Uni Emirat Arab
contact-kjri-dubai = Uni Emirat Arab
contact-kdei-taipei = Taiwan
contact-kjri-hong-kong = Hong Kong dan Makau
contact-kbri-singapore = kedutaan
contact-kbri-tokyo = Jepang
contact-kjri-osaka = Jepang
contact-kbri-seoul = Korea Selatan
contact-kbri-kuwait = Kuwait
contact-kbri-doha = Qatar
contact-kbri-muscat = Oman
contact-kbri-manama = Bahrain
contact-kbri-amman = Yordania
contact-kbri-damascus = Suriah
contact-kbri-tripoli = Libya
contact-kbri-ankara = Turki
contact-kjri-istanbul = Turki
contact-kbri-warsaw = Polandia
contact-tw-labour = dari Taiwan saja; gratis, 24 jam, berbahasa Indonesia
contact-hk-labour = nomor lokal, untuk pekerja rumah tangga
contact-jp-otit = dari Jepang saja, untuk pemagang; Selasa dan Kamis
contact-ojk = penipuan keuangan dan pinjaman
contact-cekrekening = cek atau laporkan rekening
contact-aduannomor = laporkan nomor telepon
contact-bp3mi = kantor KP2MI terdekat
contact-register = cek izin penyalur
contact-sanctions = penyalur yang kena sanksi
contact-vacancies = lowongan luar negeri yang terdaftar
contact-sbmi = serikat buruh migran
contact-migrant-care = LSM pendamping
