# How a fake vacancy borrows a name and draws the reader to a form or a chat. The names are in employers.csv.
words:
  # Is the name the one hiring?
  intake: >
    penerimaan, pengadaan, seleksi, pendaftaran, formasi, karir, karier, melamar, open crew, bergabung, gabung,
    magang, panitia seleksi, kepegawaian
  staff_of: karyawan, karyawati, pegawai, anggota, calon karyawan|pegawai, personalia, hrd, tempat tugas
  before_a_mention: >
    depan, belakang, samping, sebelah, seberang, dekat, patokan, arah, near, opposite, pengalaman, berpengalaman,
    pernah, eks, ex, mantan, pensiunan, alumni, experience, klien, client, clients, pelanggan, customer, customers,
    vendor, rekanan, supplier, pemasok, distributor, dealer, agen, subkon, subkontraktor, kontraktor, kerja sama,
    kerjasama, bermitra, partner, partners, seperti, misalnya, contoh, like, such as, including, termasuk, via,
    rekening, transfer, akun, aplikasi, marketplace, platform, produk, merek, brand, terdaftar, diawasi, berizin, izin,
    ijin, sertifikat, sertifikasi, regulasi, peraturan, laporan, pelaporan, standar, mengelola, mengurus, menguasai,
    memahami, paham, familiar, koordinasi, berkoordinasi, fasilitas, benefit, tunjangan, tersedia, didukung, backed,
    tender, rujukan, surat sehat|keterangan, kotak, obat, setara, selain, non, kirim paket, mitra, layanan, solar, bbm,
    bensin, dpn, blkg, stores, store, on
  after_a_mention: >
    ads, live, affiliate, seller, food, web services, aws, marketplace, mart, pay, checking, approved, certified, lt,
    lantai, terdekat
  everyday_name: >
    bpjs kesehatan|ketenagakerjaan, bpjamsostek, p3k, ojk, otoritas jasa keuangan, bank indonesia, polri, bnn, bps,
    kemnaker, kemenaker, kemenkumham, kemenkeu, kemenkes, kemendag, kominfo, komdigi, kp2mi, bp2mi, bp3mi, bea cukai,
    direktorat jenderal pajak, kantor pos, pembangunan perumahan, pendamping sosial, ramayana, toyota, daihatsu, honda,
    yamaha, aqua, byd, pld, rbb, kementerian, kementrian, dinas perhubungan, dishub
  # A franchise, a contractor or one kitchen may hire its neighbours by phone
  local_outlet: >
    franchise, waralaba, kemitraan, drop point, outsourcing, alih daya, mixue, dapur mbg, sppg, pertashop, spbu
  duties: >
    tanggung jawab, tanggungjawab, jobdesk, jobdesc, job desk|desc|description|descriptions|summary,
    deskripsi pekerjaan|kerja|tugas, uraian tugas|pekerjaan, tugas utama|pokok, responsibilities, responsibility,
    duties, about the role|job|position, about us, what you will do, what youll do, your role|tasks, responsible for,
    bertanggung jawab atas|terhadap|untuk|dalam, tugasnya meliputi, job responsibilities, key accountabilities,
    rincian tugas, gambaran pekerjaan, ruang lingkup, lingkup pekerjaan|kerja, the job involves,
    job summary|purpose|overview|scope, purpose of position, in this role, what we offer, who we are
  # Three of these make a `full_ad`, as a heading for duties does
  formal_word: >
    kualifikasi, keahlian, kemampuan, memahami, menguasai, mampu, diutamakan, ipk, jurusan, berpengalaman, analisa,
    analisis, komunikatif, teliti, menyusun, memastikan, mengelola, laporan, koordinasi, nilai tambah, qualifications,
    requirements, bachelor, bachelors, degree, ability, skills, proficient, proficiency, knowledge, familiar,
    familiarity, years of, you will, ensure, manage, develop, stakeholders, preferred, excellent, strong, understanding,
    fluent, a plus, experience, communication, candidate, candidates, minimum, relevant, role, career, environment,
    maintain, prepare, handle, coordinate, bidang, melakukan, mengoperasikan

  # Anyone will do, anywhere
  near_home: >
    sesuai|disesuaikan|menyesuaikan|sesuaikan|mengikuti|ikut|berdasarkan domisili|domisilinya,
    sesuai|disesuaikan|menyesuaikan dengan domisili, sesuai|ikut|mengikuti alamat ktp,
    sesuai|mengikuti daerah|wilayah|kota|ktp, sesuai|mengikuti tempat tinggal,
    domisili|daerah|kota|wilayah|kabupaten|kecamatan|provinsi|kampung|desa|daerahe masing|masing2|sendiri|kalian|dewe2,
    tempat tinggal masing|masing2, terdekat dari rumah|domisili, dekat rumah|domisili, your own city|town,
    terdekat dari rumah, your own district|area, in your area, in every city, in all provinces, di kota anda|kamu,
    kotamu, di daerah anda|kamu|kakak, in your town, semua|tiap|setiap kecamatan|kabupaten|provinsi|desa
  any_schooling: >
    semua|segala lulusan|jurusan|tamatan|umur, ijazah|lulusan|jurusan apa saja, ijazah|jurusan apapun, all majors,
    tidak ada batas|batasan umur, umur tidak dibatasi, any education, all nationalities, anyone aged,
    terbuka bagi|untuk siapa, tidak ada syarat, siapa saja boleh, masyarakat umum, tidak pakai syarat, any major,
    any nationality
  low_schooling: smp, sltp, mts, sd
  degree: d3, d4, s1, s2, sarjana
  fanfare: >
    resmi dibuka|membuka|buka, besar besaran, besar2an, gede2nan, gede gedean, penerimaan pegawai|karyawan baru,
    pengadaan pegawai|karyawan, sudah dibuka, akhirnya buka|dibuka, ribuan lowongan|formasi|posisi, kabar gembira|baik,
    kembali membuka|dibuka

  # The way in
  link_word: link, tautan, tombol, ikon, button, formulir online
  tap: klik, click, pencet, tap, cek, kunjungi, ketuk, geser, swipe, berikut, di bawah, dibawah, isi, fill
  press_to_apply: tekan link|tautan|tombol|daftar|ikon, tekan|klik|pencet kirim pesan
  profile_page: bio, profil, kolom komentar, komentar, komen, caption, postingan
  hand_in_details: >
    isi|mengisi|masukkan|masukan|masukin|cukup|lengkapi nama|biodata|nomor, isi|mengisi|lengkapi data,
    daftarkan ktp|diri, submit name, tulis|ketik kota|minat, komen minat|mau, comment yes|interested, komen nama,
    enter your details

  # The polite opener of a task scam
  may_i_explain: >
    boleh|bolehkah|bisakah|izinkan|izin|ijin saya|kami jelaskan|menjelaskan|terangkan|bagikan|berbagi|sampaikan|share,
    boleh|bolehkah|bisakah saya|kami kirim|minta|meminta detail|rincian|info|informasi|waktu, berkenan mendengar,
    ada|punya|minta waktu sebentar, minta waktunya, may|can|could i send|share|explain|tell, maaf mengganggu|ganggu,
    apakah anda|kakak|kamu tertarik|berminat|bersedia|berkenan, balas|ketik ya|iya|yes, balas pesan ini,
    are you interested, would you be interested, would you like to know|hear, reply yes,
    bisa saya|kami jelaskan|kirim|terangkan, boleh saya|kami kirim, berkenan saya|kami jelaskan,
    apakah anda|kakak|kamu terbuka, apakah anda|kakak|kamu sedang mencari, are you open, shall i send|explain, balas 1,
    sorry to bother, do you have free|time, punya waktu luang, profil anda direkomendasikan,
    your profile|resume|background was|caught, came across your, boleh saya jelasin, bolehkah saya,
    do you have a moment, can i explain, salam kenal, ketik minat
  online_job: >
    kerja|pekerjaan|job|tugas online, online job|work|task|tasks, remote role|job|work|position,
    tambahan penghasilan|pemasukan, penghasilan|pemasukan harian|tambahan, kerja|pekerjaan sampingan|sambilan,
    pekerja sambilan, pekerja lepas, posisi online|remote, tugas percobaan, trial task, optimization job,
    optimasi aplikasi, product tester|testers, waktu luang, flexible remote, mins|minutes a day, menit per hari,
    menit sehari, waktu senggang, pekerjaan|kerja paruh waktu, remote position
  paid_same_day: >
    paid daily, daily pay|payout, dibayar|cair harian|langsung, dibayar|cair hari itu, langsung cair,
    pemasukan|penghasilan|komisi|pendapatan harian, pembayaran harian, paid same day, cair tiap|setiap hari,
    paid right away
  phone_only: >
    modal|pakai|lewat|dari|cukup hp|hape|ponsel|smartphone|handphone|jempol, on|from|using your phone, menit sehari,
    menit per hari, minutes|hour a day
  home_work: >
    kerja|job|pekerjaan dirumah|rumahan|ngetik|ketik|mengetik, kerja di rumah, ngetik|ketik|mengetik ulang, typing job,
    ngelem, lem benang, kerajinan tangan

  # Stock phrases of small print, which may not talk the rules out of a STOP
  small_print: >
    syarat dan|& ketentuan berlaku, s & k, terms and|& conditions, kebijakan privasi, privacy policy|notice,
    data pribadi, personal data, kerahasiaan, disclaimer, hak cipta, copyright, all rights, equal opportunity,
    kesetaraan, kesempatan yang sama, diganggu gugat, bersifat final|mutlak|rahasia, dapat berubah, subject to change,
    sewaktu waktu, tanpa pemberitahuan, cuma kandidat|pelamar, only shortlisted|qualified, intended for|only|solely,
    mengatasnamakan, diskriminasi, discrimination, regardless of, without regard, kami berhak, perusahaan berhak,
    reserve|reserves the right, perundang undangan, catatan, nb
