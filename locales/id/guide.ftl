# Jawaban siap pakai. Susunan dan sumbernya ada di rules/guide/; tiap jawaban muat 900 karakter.

guide-sources = Sumber: { $sources }.
guide-lapsed = Ada angka yang sudah lewat masa berlakunya, jadi tidak saya sebut. Tanyakan yang terbaru ke { $ministry }.
guide-outside =
    Maaf, yang itu belum bisa saya jawab. Saya bisa mengecek tawaran kerja, dan menjawab soal jalur resmi, biaya, gaji, dokumen, penyalur, dan cara melapor.

    Untuk bicara dengan petugas, hubungi { $ministry } atau Disnaker setempat. Kalau darurat, ketik /bantuan.

## Angka: jumlahnya, satuannya, lalu masa berlakunya.

figure-money =
    { $currency ->
        [IDR] Rp{ $amount }
        [KRW] { $amount } won
        [JPY] { $amount } yen
        [TWD] NT${ $amount }
        [HKD] HK${ $amount }
        [MYR] RM{ $amount }
        [SGD] S${ $amount }
        [AUD] AU${ $amount }
        [USD] US${ $amount }
        [EUR] €{ $amount }
       *[other] { $currency } { $amount }
    }
figure-per =
    .month = { $sum } per bulan
    .hour = { $sum } per jam
figure-period =
    .until = sampai { $date }
    .undated = sumbernya tanpa tanggal
    .since = sejak { $date }
    .next = mulai { $date } menjadi { $sum }

## Judul tiap jawaban. .instead adalah ringkasannya, untuk jawaban STOP.

answer-find-lawful-job = Mencari kerja resmi di luar negeri
    .instead = Mau kerja di luar negeri lewat jalur resmi? Daftar di Disnaker, atau tanya { $ministry }.
answer-job-at-home = Mencari kerja di dalam negeri
    .instead = Masih butuh kerja? Cari gratis di Disnaker atau Karirhub Kemnaker.
answer-route-korea = Jalur resmi ke Korea
    .instead = Jalur resmi ke Korea: G to G, daftar sendiri tanpa calo. Tanya { $ministry }.
answer-route-japan = Jalur resmi ke Jepang
    .instead = Jalur resmi ke Jepang: SSW, magang berizin, atau G to G. Tanya { $ministry }.
answer-route-taiwan = Jalur resmi ke Taiwan
    .instead = Jalur resmi ke Taiwan: lewat P3MI berizin, dengan visa kerja. Tanya { $ministry }.
answer-route-hongkong = Jalur resmi ke Hong Kong
    .instead = Jalur resmi ke Hong Kong: lewat P3MI berizin, dengan visa kerja. Tanya { $ministry }.
answer-route-malaysia = Jalur resmi ke Malaysia
    .instead = Jalur resmi ke Malaysia: lewat P3MI berizin, dengan calling visa. Tanya { $ministry }.
answer-route-singapore = Jalur resmi ke Singapura
    .instead = Jalur resmi ke Singapura: lewat P3MI berizin, dengan surat IPA. Tanya { $ministry }.
answer-route-saudi = Kerja di Arab Saudi dan Timur Tengah
    .instead = Jalur resmi ke Timur Tengah: hanya kerja formal, lewat P3MI berizin. Tanya { $ministry }.
answer-route-germany = Jalur resmi ke Jerman
    .instead = Jalur resmi ke Jerman: G to G untuk perawat, atau visa Ausbildung. Tanya { $ministry }.
answer-route-australia = Jalur resmi ke Australia
    .instead = Jalur resmi ke Australia: visa Work and Holiday, diurus sendiri. Tanya { $ministry }.
answer-route-poland = Jalur resmi ke Polandia
    .instead = Jalur resmi ke Polandia: izin kerja dari pemberi kerja, lalu visanya. Tanya { $ministry }.
answer-route-crew = Kerja di kapal asing
answer-no-route = Kerja di Kamboja, Myanmar, atau Thailand
answer-risky-route = Kerja di Laos
answer-work-household = Jalur resmi untuk kerja rumah tangga
    .instead = Kerja rumah tangga yang resmi ada di Hong Kong, Taiwan, dan Singapura, lewat P3MI. Tanya { $ministry }.
answer-work-at-sea = Jalur resmi untuk awak kapal
    .instead = Jalur resmi awak kapal: daftar di Disnaker, dengan buku pelaut dan kontrak. Tanya { $ministry }.
answer-work-care = Jalur resmi untuk perawat dan perawat lansia
    .instead = Perawat punya jalur resmi G to G ke Jepang dan Jerman. Tanya { $ministry }.
answer-work-factory = Jalur resmi untuk kerja pabrik dan bangunan
    .instead = Kerja pabrik yang resmi ada di Korea (G to G), Jepang, dan Taiwan. Tanya { $ministry }.
answer-work-farm = Jalur resmi untuk kerja perkebunan
    .instead = Kerja kebun yang resmi ada di Malaysia, lewat P3MI berizin. Tanya { $ministry }.
answer-work-office = Jalur resmi untuk kerja kantor
    .instead = Mau kerja kantor lewat jalur resmi? Cari di Disnaker atau Karirhub, atau tanya { $ministry }.
answer-cost = Biaya kerja ke luar negeri
answer-cost-korea = Biaya kerja ke Korea
answer-cost-japan = Biaya kerja ke Jepang
answer-cost-taiwan = Biaya kerja ke Taiwan
answer-cost-hongkong = Biaya kerja ke Hong Kong
answer-cost-malaysia = Biaya kerja ke Malaysia
answer-cost-singapore = Biaya kerja ke Singapura
answer-cost-saudi = Biaya kerja ke Arab Saudi
answer-cost-germany = Biaya kerja ke Jerman
answer-cost-australia = Biaya kerja ke Australia
answer-wage = Upah minimum, sebelum potongan
answer-wage-korea = Gaji di Korea
answer-wage-japan = Gaji di Jepang
answer-wage-taiwan = Gaji di Taiwan
answer-wage-hongkong = Gaji di Hong Kong
answer-wage-malaysia = Gaji di Malaysia
answer-wage-singapore = Gaji di Singapura
answer-wage-germany = Gaji di Jerman
answer-wage-australia = Gaji di Australia
answer-wage-poland = Gaji di Polandia
answer-wage-turkey = Gaji di Turki
answer-wage-brunei = Gaji di Brunei
answer-wage-elsewhere = Gaji di negara lain
answer-salary-deduction = Potongan gaji
answer-deduction-taiwan = Potongan gaji di Taiwan
answer-deduction-hongkong = Potongan gaji di Hong Kong
answer-deduction-singapore = Potongan gaji di Singapura
answer-loan = Pinjaman untuk biaya berangkat
answer-check-agency = Mengecek penyalur dan lowongannya
answer-lpk-or-agency = Beda LPK, P3MI, dan sponsor
answer-documents-needed = Syarat dan dokumen kerja ke luar negeri
answer-visa = Visa yang boleh dipakai bekerja
answer-contract = Isi kontrak kerja
answer-passport-holding = Siapa yang boleh memegang paspor dan ijazah
answer-going-anyway = Kalau dia tetap mau berangkat
answer-cancel-and-fine = Batal berangkat dan denda
answer-money-back = Meminta uang kembali
answer-report-to-police = Melapor ke polisi
answer-report-ad = Melaporkan iklan lowongan
answer-home-leave = Pulang cuti lalu kembali bekerja
answer-death = Kalau pekerja meninggal di luar negeri
answer-agency-complaint = Keberatan atas hasil cek

## Nama pendek penerbit, menurut id sumber.

issuer-kr-wage = Komisi Upah Korea
issuer-jp-wage = Kemenaker Jepang
issuer-tw-wage = Kemenaker Taiwan
issuer-tw-average-pay = Kemenaker Taiwan
issuer-tw-service-fee = Kemenaker Taiwan
issuer-tw-age = Badan Tenaga Kerja Taiwan
issuer-tw-1955 = Badan Tenaga Kerja Taiwan
issuer-tw-fishers = Badan Perikanan Taiwan
issuer-hk-wage-2026 = Dinas Tenaga Kerja Hong Kong
issuer-hk-commission = Dinas Tenaga Kerja Hong Kong
issuer-my-wage = Kemenaker Malaysia
issuer-my-domestic = Kemenaker Malaysia
issuer-sg-mdw = Kemenaker Singapura
issuer-sg-fee-cap = Kemenaker Singapura
issuer-sg-passport = Kemenaker Singapura
issuer-sa-employer-pays = Kemenaker Arab Saudi
issuer-de-wage = Pemerintah Jerman
issuer-de-training-visa = Pemerintah Jerman
issuer-de-no-trainee-fee = Pemerintah Jerman
issuer-pl-permit = Pemerintah Polandia
issuer-pl-wage = Pemerintah Polandia
issuer-tr-wage = Kemenaker Turki
issuer-bn-wage = Dinas Tenaga Kerja Brunei
issuer-mlc-no-fees = ITF
issuer-ilo-seafarer-wage = ILO
issuer-scamwatch-family = Scamwatch Australia
