# Jawaban atas sebuah tawaran. Seluruhnya harus muat dalam 900 karakter.

verdict-STOP = STOP
verdict-VERIFY_FIRST = CEK DULU
verdict-NO_RED_FLAGS = TIDAK DITEMUKAN TANDA BAHAYA

## Judul, lalu langkah berikutnya (.next), yang untuk kerja di luar negeri bisa berbeda (.abroad).

stop-depart = jangan berangkat, jangan bayar.
    .next = Tolong tahan dulu, ya: jangan kirim uang, paspor, atau KTP.
stop-pay = jangan bayar, jangan transfer.
    .next = Tolong tahan dulu, ya: jangan kirim uang, walau katanya nanti dikembalikan. Kalau ada nama perusahaannya, tanyakan langsung lewat situs resminya.
    .abroad = Tolong tahan dulu, ya: jangan kirim uang, walau katanya nanti dikembalikan.
stop-install = jangan buka filenya, jangan beri kode.
    .next = { caution-install.next }
stop-work = jangan ambil pekerjaan ini.
    .next = Tolong tahan dulu, ya: jangan mendaftar, dan jangan kirim uang atau KTP.
    .abroad = { stop-depart.next }
stop-papers = jangan serahkan dokumen, jangan lanjutkan.
    .next = Tolong tahan dulu, ya: pegang sendiri paspor dan dokumen asli, dan jangan kirim uang.
stop-verify = jangan lanjutkan tawaran ini.
    .next = { stop-work.next }

caution-depart = jangan berangkat sebelum jelas.
    .next = Tolong jangan kirim uang atau paspor dulu, ya.
caution-pay = jangan bayar sebelum jelas.
    .next = Tolong jangan transfer dulu, ya. Tanyakan langsung ke kantor perusahaannya, bukan ke nomor di iklan.
    .abroad = Tolong jangan bayar atau tanda tangan dulu, ya.
caution-install = jangan buka filenya, jangan beri kode.
    .next = Tolong jangan pasang file dari chat, dan jangan berikan OTP, PIN, atau kata sandi kepada siapa pun, ya. Kalau sudah telanjur, segera hubungi bank.
caution-work = jangan terima sebelum jelas.
    .next = Tolong pastikan dulu perusahaan dan pekerjaannya, ya. Jangan kirim uang atau KTP.
caution-papers = jangan serahkan dokumen atau data diri.
    .next = Sebelum jelas, tolong jangan kirim data diri dan jangan titipkan dokumen asli, ya.
caution-verify = ada yang perlu dipastikan.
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
unreadable = Maaf, saya tidak bisa membaca ini.
    .next = Jadi isinya belum saya cek. Tolong kirim teksnya atau tangkapan layar yang jelas, ya.

thanks-for-sharing = Terima kasih sudah berbagi.
route =
    .instead = Mau kerja di luar negeri lewat jalur resmi? Tanyakan ke { $ministry }.
    .check = Tanyakan jalur resminya ke { $ministry }.
ministry-at = KP2MI di { $phone }

## Alasan

reasons = Alasannya:
by-model = dibaca AI, bisa keliru
rule-retired = aturan ini sudah tidak kami pakai.
source = { $name }, { $date }
    .press = berita: { $name }, { $date }
undated = tanpa tanggal
source-link = Sumber:
    .press = Sumber (berita):
harm = Sebuah halaman web menulis tentang nama perusahaan ini: { $quote }
    .site = Sumber: { $site }
gap-unread = Sebagian lampirannya tidak terbaca.
gap-failed = Pemeriksaan tambahan kami sedang terganggu.
gap-budget = Kuota pemeriksaan tambahan hari ini habis, jadi sebagian tidak dijalankan.
checked = Dicek Awas, { $date }.
see-why = Bukti lengkap: /why

objection = Wajar kalau berharap tawaran ini benar, tetapi kata "resmi" dari perekrut belum jadi bukti. Alasan utama kami:
    .no-finding = Kami tidak bilang tawaran ini salah, hanya belum bisa memastikannya.
    .abroad = Supaya yakin, bicaralah dengan petugas { $ministry }.
    .local = Supaya yakin, tanyakan ke Dinas Tenaga Kerja setempat atau langsung ke kantor perusahaannya.

## Pertanyaan untuk perekrut, siap disalin.

ask = Coba tanyakan ke perekrutnya:
ask-agency = Apa nama PT penyalurnya (P3MI) dan nomor izinnya?
ask-employer = Apa nama lengkap perusahaan tempat kerjanya?
ask-visa = Pakai visa apa, dan apakah terbit sebelum berangkat?
ask-contract = Boleh saya baca kontrak kerjanya dulu?
ask-fees = Boleh minta rincian tertulis semua biaya dan potongannya?
ask-job = Apa persisnya pekerjaan saya sehari-hari?
ask-pay = Berapa gaji bersihnya, dan apakah tertulis di kontrak?
ask-address = Di mana alamat kantornya, dan boleh saya datang?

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
