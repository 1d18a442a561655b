# Jawaban atas sebuah tawaran. Seluruhnya harus muat dalam 900 karakter.

verdict-STOP = STOP
verdict-VERIFY_FIRST = CEK DULU
verdict-NO_RED_FLAGS = TIDAK DITEMUKAN TANDA BAHAYA

## Judul, bahayanya (.risk), lalu langkah berikutnya (.next, atau .abroad untuk kerja di luar negeri).

stop-depart = jangan berangkat, jangan bayar.
    .risk = Kalau berangkat begini, tidak ada yang melindungi saat gaji tidak dibayar atau tidak boleh pulang.
    .next = Tolong tahan dulu, ya: jangan kirim uang, paspor, atau KTP.
stop-pay = jangan bayar, jangan transfer.
    .risk = Uang yang sudah dikirim jarang kembali, dan kerjanya sering tidak ada.
    .next = Tolong tahan dulu, ya: jangan kirim uang, walau katanya nanti dikembalikan. Kalau ada nama perusahaannya, tanyakan langsung lewat situs resminya.
    .abroad = Tolong tahan dulu, ya: jangan kirim uang, walau katanya nanti dikembalikan.
stop-install = jangan buka filenya, jangan beri kode.
    .risk = Isi rekening bisa terkuras.
    .next = { caution-install.next }
stop-work = jangan ambil pekerjaan ini.
    .risk = Pekerjaan seperti ini bisa membahayakan diri dan menyeret ke masalah hukum.
    .next = Tolong tahan dulu, ya: jangan mendaftar, dan jangan kirim uang atau KTP.
    .abroad = { stop-depart.next }
stop-papers = jangan serahkan dokumen, jangan lanjutkan.
    .risk = Kalau dokumen dipegang orang atau tidak benar, sulit berhenti dan sulit pulang.
    .next = Tolong tahan dulu, ya: pegang sendiri paspor dan dokumen asli, dan jangan kirim uang.
stop-child = jangan biarkan anak ini pergi.
    .risk = Anak yang diajak menemani tamu bisa dipaksa melayani secara seksual dan tidak boleh pulang.
    .next = Tolong dampingi dia, jangan dimarahi, dan hubungi { $sapa }.
stop-task = jangan setor uang, berhenti sekarang.
    .risk = { caution-task.risk }
    .next = Tolong jangan transfer, walau katanya untuk mencairkan komisi. Simpan chatnya, lalu keluar dari grupnya, ya.
stop-verify = jangan lanjutkan tawaran ini.
    .risk = Uang dan data diri bisa hilang.
    .next = { stop-work.next }

caution-depart = jangan berangkat sebelum jelas.
    .risk = Kalau ternyata tidak resmi, bisa telantar dan sulit pulang.
    .next = Tolong jangan kirim uang atau paspor dulu, ya.
caution-pay = jangan bayar sebelum jelas.
    .risk = Uang yang sudah keluar sulit kembali, dan bisa jadi utang.
    .next = Tolong jangan transfer dulu, ya. Tanyakan langsung ke kantor perusahaannya, bukan ke nomor di iklan.
    .abroad = Tolong jangan bayar atau tanda tangan dulu, ya.
caution-install = jangan buka filenya, jangan beri kode.
    .risk = Isi rekening bisa terkuras.
    .next = Tolong jangan pasang file dari chat, dan jangan berikan OTP, PIN, atau kata sandi kepada siapa pun, ya. Kalau sudah telanjur, segera hubungi bank.
caution-work = jangan terima sebelum jelas.
    .risk = Pekerjaannya bisa lain dari yang dijanjikan.
    .next = Tolong pastikan dulu perusahaan dan pekerjaannya, ya. Jangan kirim uang atau KTP.
caution-papers = jangan serahkan dokumen atau data diri.
    .risk = Dokumen dan data diri bisa disalahgunakan.
    .next = Sebelum jelas, tolong jangan kirim data diri dan jangan titipkan dokumen asli, ya.
caution-data = jangan beri nomor, KTP, atau kode.
    .risk = Lowongan tiruan dipakai untuk mengambil data dan akun.
    .next = Tolong jangan isi formulir apa pun, dan jangan berikan nomor HP atau Telegram, KTP, atau kode OTP, ya.
stop-data = { caution-data }
    .risk = { caution-data.risk }
    .next = { caution-data.next }
caution-child = dia masih anak, jangan lepas dulu.
    .risk = Pekerjaannya bisa lain dari yang dijanjikan, dan anak sulit menolak atau pulang sendiri.
    .next = Tolong jangan biarkan dia pergi dengan perekrutnya, ya. Minta saran ke { $sapa }.
caution-task = jangan ikut, jangan setor uang.
    .risk = Dalam penipuan tugas online, komisi kecil pertama memang dibayar, sebagai umpan. Sesudah itu diminta setoran yang tidak kembali.
    .next = Tolong jangan gabung ke grupnya, dan jangan pernah deposit atau top up, ya.
caution-verify = ada yang perlu dipastikan.
    .risk = Kalau ternyata tidak benar, uang dan data diri bisa hilang.
    .next = Tolong pastikan dulu perusahaan dan alamatnya, ya, sebelum mengirim uang atau KTP.
    .abroad = { caution-depart.next }

incomplete = pemeriksaan kami belum lengkap.
    .next = Ada gangguan di pihak kami, jadi ini bukan penilaian atas tawarannya. Coba kirim lagi nanti, ya, dan jangan bayar dulu.
partial = sebagian tawaran ini tidak terbaca.
    .next = Bagian itu belum bisa kami periksa, jadi ini bukan penilaian atas tawarannya. Tolong kirim teksnya atau gambar yang lebih jelas, ya.
clear = ini bukan jaminan.
    .next = Kami hanya membaca isi pesannya. Tetap pastikan langsung ke perusahaannya, ya, dan jangan bayar supaya diterima.
    .abroad = Kami hanya membaca isi pesannya. Sebelum bayar atau berangkat, lihat dulu kontrak dan visa kerjanya, ya.
no-offer = Saya tidak menemukan tawaran kerja di pesan ini, jadi belum ada yang saya nilai.
    .next = Kalau ada tawaran yang mau dicek, kirim teks lengkap atau tangkapan layarnya, ya.
no-offer-link_only = Tautan tidak saya buka, jadi lowongannya belum saya cek.
    .next = Tolong kirim teks iklannya atau tangkapan layarnya, ya. Sementara itu, jangan isi data diri di sana.
no-offer-not_a_job = Ini bukan tawaran kerja, dan Awas hanya mengecek tawaran kerja.
    .next = Itu bukan tanda bahwa pesan ini asli. Jangan transfer uang atau memberi kode OTP untuk hadiah atau pinjaman, ya.
unreadable = Maaf, saya tidak bisa membaca ini.
    .next = Jadi isinya belum saya cek. Tolong kirim teksnya atau tangkapan layar yang jelas, ya.

about = Tentang tawaran kerja
    .opening = yang berbunyi { $words }
    .company = atas nama { $name }
    .country = di { $country }
route-check = Tanyakan jalur resminya ke { $ministry }.
own-site = Cek sendiri di situs resmi { $name }:
    .unknown = Cari sendiri situs resmi { $name }, bukan lewat tautan di iklan.
    .warning = Jangan berikan nomor HP atau kode apa pun.
verdict-after-help = Hasil cek untuk tawarannya sendiri: { $verdict }.

## Bahaya yang khas untuk sebuah aturan, pengganti .risk di atas.

risk-dest-cambodia = Lewat tawaran seperti ini, banyak WNI disekap dan dipaksa menipu orang.
risk-dest-myanmar = { risk-dest-cambodia }
risk-dest-compound-gateway = { risk-dest-cambodia }
risk-dest-thailand = Ada WNI yang dijanjikan kerja di sana, lalu dibawa ke perbatasan dan disekap.
risk-job-online-gambling = { stop-work.risk }
    .abroad = { risk-dest-cambodia }
risk-job-scammer = { stop-work.risk }
    .abroad = { risk-dest-cambodia }
risk-dest-conflict = Keselamatan di daerah konflik tidak terjamin.
risk-foreign-army = Nyawa jadi taruhannya, dan bisa tidak boleh pulang.
risk-visa-not-for-work = Bekerja tanpa visa kerja bisa berujung ditangkap, tidak digaji, atau dideportasi.
risk-task-deposit = Komisi pertama hanya umpan. Setorannya akan terus diminta, dan uangnya tidak bisa ditarik.
risk-debt-deduction = Gaji bisa habis untuk utang, dan jadi sulit berhenti.

## Tempat yang namanya tidak diambil dari Unicode CLDR.

place-HK = Hong Kong
place-MO = Makau
place-MM = Myanmar
place-EU = Eropa
place-MIDEAST = Timur Tengah

## Alasan

reasons = Alasannya:
    .main = Alasan utama kami:
by-model = dibaca AI, bisa keliru
rule-retired = aturan ini sudah tidak kami pakai.
source = { $name }, { $date }
    .press = berita: { $name }, { $date }
    .copy = { $name }, { $date } (salinan tidak resmi)
undated = tanpa tanggal
source-link = Sumber:
    .press = Sumber (berita):
    .copy = Sumber (salinan tidak resmi):
harm = Sebuah halaman web menulis tentang nama perusahaan ini: { $quote }
    .site = Sumber: { $site }
gap-unread = Sebagian lampirannya tidak terbaca.
gap-failed = Pemeriksaan tambahan kami sedang terganggu.
gap-budget = Kuota pemeriksaan tambahan hari ini habis, jadi sebagian tidak dijalankan.
checked = Dicek Awas, { $date }.
see-why = Bukti lengkap: /why

## Sesudah hasil cek

again-STOP = Tawaran ini berbahaya. Tolong jangan dilanjutkan, ya.
again-VERIFY_FIRST = Tawaran ini belum terbukti benar, dan belum tentu penipuan. Tolong tahan dulu sampai jelas, ya.
again-NO_RED_FLAGS = Di pesan itu saya tidak menemukan tanda bahaya, tetapi saya tidak bisa menjaminnya. Iklan bisa saja tidak menyebut semuanya.
after-stop = Ajak dia bicara baik-baik, tanpa menyalahkan, dan tunjukkan alasannya. Simpan iklan dan chatnya. Kalau sudah telanjur bayar atau berangkat, ceritakan ke saya atau ketik /bantuan.
progress = Jawabannya sudah saya cek, dan hasilnya belum berubah.
    .stop = Jawabannya sudah saya cek. Kata perekrut tidak menghapus tanda bahayanya, jadi tolong tetap jangan dilanjutkan, ya. Kalau sudah telanjur bayar atau berangkat, ketik /bantuan.
    .stated = Yang sekarang sudah disebut: { $topics }.
    .cleared = Peringatan yang sudah terjawab: { $names }.
    .new = Ada peringatan yang baru muncul:
    .standing = Peringatan yang masih berlaku: { $names }.
    .open = Yang masih perlu ditanyakan:
unstated = Yang belum disebut dan perlu ditanyakan: { $topics }.

objection = Wajar kalau berharap tawaran ini benar. Tetapi kata perekrut, surat yang tampak resmi, atau cerita orang lain belum jadi bukti.
    .no-finding = Kami tidak bilang tawaran ini salah, hanya belum bisa memastikannya.
    .abroad = Supaya yakin, bicaralah dengan petugas { $ministry }.
    .local = Supaya yakin, tanyakan ke Dinas Tenaga Kerja setempat atau langsung ke kantor perusahaannya.

## Pertanyaan untuk perekrut, siap disalin.

ask = Tanyakan ini ke perekrut, lalu kirim jawabannya ke Awas:
    .greeting = Permisi, sebelum lanjut saya mau bertanya dulu:
    .thanks = Mohon dijawab tertulis, ya. Terima kasih.
ask-agency = Apa nama PT penyalurnya (P3MI) dan nomor izinnya?
    .topic = nama penyalur
ask-employer = Apa nama lengkap perusahaan tempat kerjanya?
    .topic = pemberi kerja
ask-visa = Pakai visa apa, dan apakah terbit sebelum berangkat?
    .topic = visa
ask-contract = Boleh saya baca kontrak kerjanya dulu?
    .topic = kontrak
ask-fees = Boleh minta rincian tertulis semua biaya dan potongannya?
    .topic = biaya
ask-job = Apa persisnya pekerjaan saya sehari-hari?
    .topic = pekerjaannya
ask-pay = Berapa gaji bersihnya, dan apakah tertulis di kontrak?
    .topic = gaji
ask-address = Di mana alamat kantornya, dan boleh saya datang?
    .topic = alamat kantor

## Penerbit yang namanya di rules/sources.yaml berbahasa Inggris, menurut id sumber.

issuer-au-no-guarantee = Kedutaan Australia di Indonesia
issuer-au-visitor-no-work = Kedutaan Australia di Tiongkok
issuer-crew-two-licences = APAKINDO tentang putusan MK
issuer-ilo-forced-labour = ILO
issuer-jp-ssw = Imigrasi Jepang
issuer-kai-no-fees = PT KAI
issuer-kemnaker-umrah = Kemnaker dan Kemenag
issuer-kp2mi-fee-limits = KP2MI dan Kementerian Hukum
issuer-bp2mi-korea-visa-fee = BNP2TKI (kini KP2MI)
issuer-kepmen260-kemlu = KBRI Tripoli tentang Kepmenaker 260/2015
issuer-kr-eps = Pemerintah Korea
issuer-moratorium-formal-open = BP2MI Mataram
issuer-my-vdr = Imigrasi Malaysia
issuer-nz-check-offer = Imigrasi Selandia Baru
issuer-ph-eo74 = Presiden Filipina
issuer-ph-pogo-deadline = Presiden Filipina
issuer-police-jogja-accounts = situs atas nama Polres Jogja
issuer-satgas-task-scam = Satgas PASTI OJK
issuer-sduwhv-free = ABC News
issuer-sg-ipa = Kementerian Tenaga Kerja Singapura
issuer-uk-seasonal-fees = Pemerintah Inggris
issuer-hk-labour-hotline = Departemen Tenaga Kerja Hong Kong
issuer-complaint-who = BNP2TKI (kini KP2MI)
issuer-sbmi = Serikat Buruh Migran Indonesia
issuer-migrant-care = Migrant CARE
issuer-jabar-telegram-form = Jabar Saber Hoaks
issuer-police-telegram-takeover = situs atas nama Polres Pangandaran
issuer-bumn-rbb-portal = FHCI (Rekrutmen Bersama BUMN)
issuer-pln-no-travel-agent = PLN Bali
