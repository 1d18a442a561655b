# How a file was read, or why it could not be. Each continues a sentence.

cause-ocr = tulisannya dibaca oleh mesin, jadi bisa ada salah baca
cause-text_layer = tulisannya diambil oleh mesin dari berkasnya
cause-partly_read = hanya sebagian tulisannya yang terbaca
cause-no_text = tidak ada tulisan yang terbaca
cause-too_large = berkasnya lebih besar dari 20 MB
cause-too_many_pixels = gambarnya lebih besar dari 50 megapiksel
cause-too_many_pages = berkasnya lebih dari 10 halaman
cause-corrupt = berkasnya rusak atau tidak lengkap
cause-encrypted = PDF-nya dikunci dengan kata sandi
cause-unsupported = berkasnya bukan gambar (JPEG, PNG, WebP, HEIC), PDF, atau docx
cause-cannot_listen = pesan suara dan video tidak bisa saya dengarkan
cause-download_failed = berkasnya gagal diunduh
cause-too_slow = membacanya terlalu lama
cause-reader_failed = pembaca gambar kami sedang bermasalah

## Gambar yang tidak berisi tawaran

picture-no-offer = Berkasnya sudah saya baca, tetapi saya tidak menemukan tawaran kerja di dalamnya.
    .read = Yang terbaca: { $text }
    .next = Kalau tawarannya ada di gambar atau pesan lain, kirim yang itu, ya.
picture-no-text = Maaf, tidak ada tulisan yang terbaca di gambar ini.
    .next = Kalau ada tawaran kerja yang mau dicek, kirim poster atau teksnya, ya.

## Isi sebuah dokumen. .label menggantikan dokumen itu di dalam teks kasus.

paper-visa = Ini visa.
    .label = visa
    .for = Ini visa { $country }.
    .class = Jenisnya: { $name }.
paper-allows-work = Jenis ini termasuk visa kerja dan mengizinkan bekerja, tetapi Awas tidak bisa memastikan visanya asli. Tanyakan ke kedutaannya atau BP3MI.
paper-allows-no-work = Ini visa kunjungan atau sejenisnya: tidak boleh dipakai bekerja.
paper-allows-limited = Ini bukan visa kerja biasa: untuk bekerja tetap, masih perlu izin lain.
    .ask = Izin kerjanya apa, dan kapan terbit?
paper-allows-unclear = Dari yang terbaca, belum jelas apakah boleh dipakai bekerja.
    .ask = Apakah ini visa kerja, dan siapa pemberi kerja yang tercatat?
paper-ticket = Ini tiket, tetapi tujuannya tidak terbaca.
    .label = tiket
    .for = Ini tiket ke { $country }.
    .via = Transit di { $countries }.
    .one-way = Hanya sekali jalan.
    .return = Pulang pergi.
paper-contract = Ini surat perjanjian.
    .label = perjanjian
    .for = Ini perjanjian untuk kerja di { $country }.
    .warning = Awas tidak menilai semua pasalnya: bawa ke Disnaker atau BP3MI sebelum tanda tangan.
    .ask = Kalau saya mundur, apa yang harus dibayar? Apa saja potongan gajinya, dan siapa yang memegang paspor dan surat asli?
paper-letter = Ini surat penawaran kerja.
    .label = surat penawaran
    .for = Ini surat penawaran kerja di { $country }.
    .warning = Siapa pun bisa membuatnya, dan ini belum kontrak atau izin kerja.
    .ask = { paper-contract.ask }
paper-statement = Ini surat pernyataan.
    .label = surat pernyataan
    .for = Ini surat pernyataan untuk kerja di { $country }.
    .warning = Jangan tanda tangan sebelum jelas.
    .ask = { paper-contract.ask }
paper-terms = Isinya tampaknya memuat: { $terms }.
paper-term-penalty = denda kalau mundur
paper-term-land-title = sertifikat tanah atau harta lain sebagai jaminan
paper-term-deduction = biaya dipotong dari gaji
paper-term-originals = surat asli dipegang pihak lain
paper-term-passport = paspor dipegang pihak lain
paper-term-waiver = janji tidak akan menuntut
    .ask = Mengapa kami harus berjanji tidak menuntut, dan bisakah kalimat itu dihapus?
paper-biodata = Ini biodata.
    .label = biodata
    .for = Ini biodata untuk kerja di { $country }.
    .warning = Jangan disebarkan, ya: data pribadinya bisa disalahgunakan, dan tidak saya simpan.
paper-identity = Ini kartu identitas, seperti KTP, KK, atau paspor.
    .label = kartu identitas
    .warning = Jangan kirim atau sebarkan fotonya, ya: bisa disalahgunakan untuk pinjaman atau penipuan. Sebaiknya hapus dari chat. Isinya tidak saya simpan.

## Dokumen yang datang tanpa tawaran

paper-alone = Dokumennya sudah saya baca.
    .next = Apakah ini untuk bekerja? Kalau ya, kirim juga tawaran kerjanya supaya bisa saya cocokkan.
paper-alone-no-work = { paper-alone }
    .next = Apakah ini untuk bekerja? Kalau ya, jangan berangkat dengan visa ini, dan kirim tawaran kerjanya ke saya.
paper-alone-for-work = { paper-alone }
    .next = Dari dokumen ini saja, pekerjaannya belum bisa saya nilai. Kirim juga tawaran kerjanya, ya.
paper-alone-letter = { paper-alone }
    .next = Pastikan lewat nomor yang Anda cari sendiri, dan jangan bayar apa pun. Kirim ke saya kontraknya, juga visanya kalau kerjanya di luar negeri.
paper-alone-personal = { paper-alone }
    .next = Untuk mengecek tawaran kerja, cukup kirim iklannya.
paper-is-for-work = Ya, untuk kerja
paper-not-for-work = Baik, berarti tidak perlu saya cek, dan tidak saya simpan. Semoga lancar.
