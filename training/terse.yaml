# The pieces of one-line ads. Model-written.
id:
  opening: [Lowongan, Lowongan, Lowongan kerja, Lowongan kerja, Loker, Info loker, Dibutuhkan, Dibutuhkan segera, Dicari, Ada lowongan, Butuh]
  role: [kasir, admin, staf gudang, sopir, satpam, pramuniaga, pelayan, juru masak, montir, tukang las, penjahit, kurir, guru, perawat, apoteker, resepsionis, teknisi, staf akuntansi, sales, operator produksi, office boy, karyawan toko, pengasuh anak, desainer grafis, barista, tukang bangunan, customer service, helper, staf pajak, karyawan]
  workplace: [toko bangunan, rumah makan, bengkel, apotek, klinik, swalayan, percetakan, konveksi, PT Karya Tirta Mulia, PT Sentosa Niaga, CV Bina Usaha, Toko Sumber Rejeki, Warung Sederhana, PT Graha Plastik]
  place: [di Semarang, di Medan, di Jakarta Timur, di Sidoarjo, di Makassar, di Tangerang, di Bogor, di Denpasar, di Klaten, di Karawang, penempatan Palembang, penempatan Cikarang, area Solo, daerah Cimahi]
  wage: [gaji UMR, gaji UMK, "gaji 1,5 juta", gaji 2 juta, "gaji Rp 2,8 juta", gaji Rp 3 juta, "gaji 3,5jt", gaji 4 juta, gaji Rp 4 juta, gaji Rp 4.200.000, gaji 5 juta, gaji Rp 5 juta per bulan, gaji 6 juta]
  term: [kirim lamaran, kirim CV, kirim lamaran ke kantor, datang langsung, bawa lamaran, minimal SMA, usia maksimal 35, pengalaman 1 tahun, dapat makan, mess disediakan, ada BPJS, kerja shift, wawancara di tempat, pria atau wanita, jujur dan rajin, tanpa biaya]
  lure: [gaji 12 juta tanpa syarat, gaji 15 juta tanpa tes, langsung diterima, kuota terbatas klik link di bio, bayar administrasi dulu, komisi harian cukup pakai HP, daftar pakai nomor Telegram aktif, semua umur pasti lolos, transfer uang seragam dulu]
  remark: ["ada yang tau info {job} ga", "aku lagi cari {job} nih", "kemarin ngelamar {job} tapi belum dipanggil", "capek jadi {role} {wage} doang", "sepupuku sekarang {role} {place}, {wage}", "cari {job} susah banget sekarang", "{role} {wage} cukup ga sih buat hidup"]
en:
  opening: [Hiring, We are hiring, "Vacancy:", Job vacancy for, Now hiring, Wanted, Looking for]
  role: [cashier, admin, warehouse staff, driver, security guard, waiter, cook, mechanic, teacher, nurse, receptionist, technician, accountant, sales executive, graphic designer]
  workplace: [at our restaurant, at a clinic, at PT Karya Tirta Mulia, at PT Sentosa Niaga, for our store]
  place: [in Jakarta, in Bali, in Surabaya, in Batam, based in Bandung]
  wage: [minimum wage, salary Rp 4 million, salary IDR 5 million, "salary Rp 6,000,000 a month", salary negotiable]
  term: [send your CV, apply in person, full time, one year of experience, meals provided, walk-in interview, health insurance]
  lure: [earn $300 a day with no experience, everyone is accepted, pay the registration fee first, daily commission on your phone, limited slots click the link]
  remark: ["anyone know of {job}", "still looking for {job}", "applied for {job} and heard nothing", "tired of being a {role}"]
