# Hasil pencarian di daftar penyalur berizin. $name dari iklan, $listed dari daftar.

listing-active = { $listed } tercatat aktif di daftar penyalur KP2MI per { $date }.
listing-outdated = { $listed } ada di daftar penyalur KP2MI per { $date }, tetapi daftar itu sudah terlalu lama, jadi izinnya sekarang belum pasti.
    .more = Lihat dulu daftar terkini sebelum mendaftar.
listing-suspended = { $listed } tercatat kena sanksi penghentian sementara di daftar KP2MI per { $date }.
    .more = Sanksi seperti ini ada batas waktunya dan bisa dicabut.
listing-similar = Nama { $name } tidak persis ada di daftar penyalur KP2MI per { $date }; yang mirip: { $listed }.
    .suspended = Nama { $name } mirip sekali dengan { $listed }, yang tercatat kena sanksi penghentian sementara di daftar KP2MI per { $date }.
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

listing-fitting = Nama penyalur yang diawali { $name } di daftar KP2MI per { $date }:
    .one = • { $listed }
    .suspended = • { $listed } (kena sanksi penghentian sementara)
    .others = dan { $count } nama lain.
    .next = Yang mana? Kirim /pt dengan nama lengkapnya. Nama yang mirip bisa saja perusahaan lain.
    .no-chat = Yang mana? Tanyakan lagi dengan nama lengkapnya. Nama yang mirip bisa jadi perusahaan lain.
listing-for-family =
    .suspended = Jangan daftar lewat { $listed }: per { $date } penyalur ini kena sanksi KP2MI.
    .similar = Hati-hati, nama penyalurnya mirip { $listed }, yang per { $date } kena sanksi KP2MI.

listing-stale = Daftarnya mungkin sudah berubah.
listing-caveat = Nama bisa dicatut, dan pengirimnya tidak kami cek. Minta nomor kantornya ke KP2MI, jangan dari iklan.
    .brief = Nama penyalur di iklan ini bisa saja dicatut.
listing-ask = Kalau ragu soal penyalur, hubungi { $ministry }.
listing-link = Daftar terkini:
    .sanctions = Daftar sanksi terkini:

# Mengapa daftar baru ditolak, untuk orang yang mengunggahnya.

list-refused =
    .too_large = Ukuran file melebihi batas { $megabytes } MB, atau isinya sepuluh kali lipat dari itu.
    .too_many_rows = Jumlah barisnya melebihi batas { $rows }.
    .not_a_sheet = Ini bukan file CSV atau XLSX, atau filenya rusak atau bersandi. Simpan ulang sebagai CSV atau XLSX.
    .broken_row = File tidak terbaca setelah baris { $row }. Cari tanda kutip yang tidak ditutup.
    .no_header = Tidak ada baris judul dengan kolom 'nama' dan kolom 'status'. Simpan sebagai CSV atau XLSX dengan judul kolom itu.
    .two_statuses = Ada dua kolom status, '{ $first }' dan '{ $second }', jadi sanksi bisa terlewat. Sisakan satu, berisi 'Aktif' atau 'Sanksi' di tiap baris.
    .no_name = Baris { $row } berisi status tanpa nama.
    .unknown_status = Baris { $row }: status '{ $name }' tertulis '{ $status }'. Tulis 'Aktif' atau 'Sanksi', atau hapus barisnya kalau bukan penyalur berizin.
    .mixed_status = Baris { $row }: status '{ $name }' tertulis '{ $status }', yang bisa berarti dua hal. Tulis 'Aktif' atau 'Sanksi' saja.
    .sanction_elsewhere = Baris { $row }: status '{ $name }' aktif, tetapi kolom lain berisi '{ $remark }'. Tulis 'Sanksi' sebagai statusnya, atau kosongkan sel itu kalau sanksinya sudah selesai.
    .unread_sheet = Lembar '{ $sheet }' tampaknya berisi sanksi, tetapi tidak punya kolom nama dan status. Tambahkan kolom itu, atau pindahkan sanksinya ke daftar utama.
    .no_agencies = Tidak ada penyalur di bawah baris judul.
    .wrong_date = Daftar ini bertanggal { $date }, padahal tanggal salinnya harus antara { $earliest } (daftar bawaan) dan hari ini.
