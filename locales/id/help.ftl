# Nomor bantuan. Nomornya sendiri ada di rules/contacts.yaml.

help-now = BANTUAN
help-more = Semua nomor bantuan: /bantuan
need-held = Ini bukan salah Anda atau dia. Segera hubungi:
    .headline = minta pertolongan sekarang.
    .next = Siapkan nama, lokasi terakhir, dan bukti chatnya. Jangan kirim uang tebusan sebelum bicara dengan petugas.
need-travelling = Kalau masih bisa, minta dia menunda perjalanan, lalu hubungi:
    .headline = tunda dulu perjalanannya.
    .next = Minta dia memegang paspornya sendiri, membagikan lokasi, dan tidak ikut menyeberang perbatasan.
need-paid = Kalau uangnya sudah terkirim dan Anda ragu, segera telepon bank Anda, lalu lapor ke:
    .headline = jangan kirim uang lagi dulu.
    .next = Simpan bukti transfer dan chatnya. Makin cepat melapor, makin besar peluang rekeningnya diblokir.

help-title = Nomor dan situs bantuan
help-dated = Tercantum per { $date }.
    .confirmed = Sudah dicoba pengelola pada { $date }.
    .undated = Sumbernya tanpa tanggal.
help-caveat = Nomor bisa berubah. Kalau satu tidak tersambung, coba yang lain. Untuk negara lain, termasuk Laos, hubungi Kemlu.

reach-phone = { $at }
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
contact-ojk = tawaran keuangan ilegal
contact-cekrekening = cek atau laporkan rekening
contact-aduannomor = laporkan nomor telepon
contact-bp3mi = kantor KP2MI terdekat
contact-register = cek izin penyalur
contact-sanctions = penyalur yang kena sanksi
contact-vacancies = lowongan luar negeri yang terdaftar
contact-sbmi = serikat buruh migran
contact-migrant-care = LSM pendamping
