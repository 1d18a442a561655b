# Hasil pencarian di daftar penyalur berizin. $name dari iklan, $listed dari daftar.

listing-active = { $listed } tercatat aktif di daftar penyalur KP2MI per { $date }.
listing-suspended = { $listed } tercatat kena sanksi penghentian sementara di daftar KP2MI per { $date }.
    .more = Sanksi seperti ini ada batas waktunya dan bisa dicabut.
listing-similar = Nama { $name } tidak persis ada di daftar penyalur KP2MI per { $date }; yang mirip: { $listed }.
    .more = Bisa salah ketik, bisa juga perusahaan lain, jadi tanyakan nama lengkapnya.
listing-not_listed = { $name } tidak kami temukan di daftar penyalur berizin KP2MI per { $date }.
    .more = Ini belum tentu berarti tak berizin: izinnya bisa baru, atau namanya ditulis lain.
listing-not_covered =
    { $kind ->
        [foreign_employer] Daftar penyalur KP2MI per { $date } tidak mencakup perusahaan asing seperti { $name }.
        [training_centre] Daftar penyalur KP2MI per { $date } tidak mencakup lembaga pelatihan atau pengirim magang seperti { $name }.
        [crewing] Daftar penyalur KP2MI per { $date } tidak mencakup agen awak kapal berizin Kemenhub, jadi izin { $name } belum kami cek.
       *[domestic_job] Daftar penyalur KP2MI per { $date } hanya untuk kerja di luar negeri, jadi tidak berlaku untuk lowongan { $name } ini.
    }
listing-no_name = Tidak ada nama penyalur yang terbaca untuk dicari di daftar KP2MI per { $date }.

listing-stale = Daftarnya mungkin sudah berubah.
listing-caveat = Nama bisa dicatut, dan pengirimnya tidak kami cek. Minta nomor kantornya ke KP2MI, jangan dari iklan.
    .brief = Nama penyalur di iklan ini bisa saja dicatut.
listing-ask = Kalau ragu soal penyalur, hubungi { $ministry }.
listing-link = Daftar terkini:
    .sanctions = Daftar sanksi terkini:
