# How a person's birth date, home, health, religion and family are told. Lower case, parted by commas.
# Between the words of a phrase, any spaces, stops, slashes or "&" match.

# ---- Forms ----
# What follows one of these is that detail, if it stands among a person's data.
labels:
  birth: >
    ttl, t t l, tempat tanggal lahir, tempat tgl lahir, tempat dan tanggal lahir, tmpt tgl lahir, tmp tgl lahir, tanggal lahir,
    tgl lahir, tgl lhr, tanggal kelahiran, tahun lahir, thn lahir, tahun kelahiran, tarikh lahir, tempat lahir, date of birth, dob,
    tgl bln thn lahir, tanggal bulan tahun lahir, tempat tgl lhr, tmpt tgl lhr, tgl lahirnya, d o b, birth date, birthdate, birthday, place of birth, place date of birth, place and date of birth, year of birth,
    ultah, ulang tahun, lahir tgl, lahir tanggal, birth place, birth place date, birthplace
  address: >
    alamat, a l a m a t, almt, almat, alamat lengkap, address, addr, home, domisili, tempat tinggal, tinggal di, rumah, asal, rt rw, kel desa, desa, dusun, kelurahan, kecamatan,
    kabupaten, banjar, bertempat tinggal, present address, current address, hometown, kampung halaman
  health: >
    kesehatan, kondisi kesehatan, riwayat kesehatan, riwayat penyakit, riwayat sakit, riwayat medis, riwayat operasi, penyakit,
    penyakit bawaan, medical, medikal, mcu, hasil medical, hasil medikal, hasil medical check up, hasil mcu, hasil lab, hasil rontgen,
    diagnosa, diagnosis, alergi, gol darah, golongan darah, health, medical history, medical result, medical condition, allergies,
    blood type, terapi, keluhan, cacat fisik, disabilitas, illness, illnesses, disabilities, disability, surgeries, dietary restrictions,
    surgery, medication, obat rutin
  religion: agama, agm, kepercayaan, gereja, religion, faith
  family: >
    status, status perkawinan, status pernikahan, status kawin, status nikah, status keluarga, keluarga, anak, jumlah anak, jml anak,
    usia anak, umur anak, anak ke, jumlah saudara, tanggungan, jumlah tanggungan, suami, istri, ayah, ibu, orang tua, pekerjaan suami,
    pekerjaan istri, pekerjaan ayah, pekerjaan ibu, pekerjaan orang tua, marital status, children, number of children, spouse, dependants,
    kontak darurat, emergency contact, civil status, stts, jumlah anak kandung, anak kandung, ortu, tinggal dengan, kids, marital, saudara, ahli waris, siblings, husband, wife, father, mother, husband's occupation, father's occupation, mother's occupation,
    parents, family background, adik
  # These are never a company's, wherever they stand.
  home: >
    alamat rumah, alamat ktp, alamat sesuai ktp, alamat domisili, alamat tinggal, alamat asal, alamat saya, alamat aku, alamatku,
    alamat dia, alamat rumahnya, alamat rumah saya, alamat anak saya, home address, residential address, my address
  # With a value after it, one of these shows that a person's data has begun.
  person: nama, nm, nama kepala keluarga, nama lengkap, nama saya, nama calon, nama pelamar, nama umur, nama usia, name, full name, surname, nik, no ktp
  # These stay, but end the value before them.
  other: >
    umur, usia, age, jenis kelamin, gender, sex, tinggi, berat, tb, bb, pendidikan, pekerjaan, pengalaman, kewarganegaraan, hobi,
    nationality, berlaku hingga, keahlian, keterampilan, education, experience, skills,
    izin keluarga, izin suami, izin istri, izin orang tua, izin ortu
# These labels are known even with one letter misread: "Narna", "Tgl Lahlr".
scanned: nama, alamat, agama, tgl lahir, tanggal lahir, tempat tgl lahir, tempat tanggal lahir
# Any other answer in a person's form goes, unless its line has one of these or a word that a rule reads.
job_labels: >
  posisi, bagian, jabatan, tugas, minat, melamar, program, negara, lokasi, jam, fasilitas, benefit, bonus, jaminan, dokumen, proses,
  catatan, keterangan, note, nb, position, role, duties, country, location, hours, benefits
# A person's data begins at one of these too.
headings: data saya, data keluarga, data diri saya, biodata saya, data anak saya, data adik saya, biodata calon, data calon, my details
# A person's data ends where an ad's own lines begin.
ad_headings: >
  lowongan, loker, dibutuhkan, dicari, syarat, persyaratan, kualifikasi, kriteria, hiring, vacancy, requirements, qualifications
# A name or an address beside one of these is the employer's.
employers: >
  pt, cv, ud, lpk, toko, kantor, kantornya, perusahaan, pabrik, ruko, gedung, agen, agensi, penyalur, hrd, hubungi, cp, kontak,
  interview, wawancara, lamaran, office, company, contact, usaha, hotel, resto, klinik, ltd, info, informasi,
  warung, kedai, kafe, cafe, restoran, rumah makan, bengkel, salon, apotek, laundry, yayasan, majikan, penempatan
# Unless it is only a landmark, after one of these.
beside: depan, belakang, blkg, samping, sebelah, dekat, dkt, seberang, near, behind, opposite
# A value ends before one of these, so that no word of the offer goes with it.
offer_words: >
  gaji, visa, paspor, kerja, bekerja, ditawari, ditawarin, diajak, berangkat, biaya, bayar, transfer, tujuan, kontrak, potong, potongan,
  lowongan, loker, job, daftar, agen, agennya, sponsor, calo, tapi, tetapi, kata, katanya, bisa, boleh, mau, tolong, apakah, hp, wa,
  telp, tlp, email, nik, salary, passport, offered, work, fee, but, phone, dikirim, diberangkatkan, ditahan, disekap, admin, cs,
  judol, judi, kamboja, cambodia, myanmar, laos, thailand

# A bare "Status:" is about the family only with one of these, or a term below.
marital: menikah, nikah, kawin, single, sendiri, anak, pisah, bersuami, beristri
# And these make it a person's, since no ad asks for them alone.
never_asked: janda, duda, cerai, anak, widow, widowed, divorced

# ---- Sentences ----
born: lahir, lhr, lair, lahirnya, kelahiran, dilahirkan, born, ultah saya, ultah sy, ultahku
lives: >
  tinggal di, kami tinggal di, tinggalnya di, rumahnya di, rumah di, rumah saya di, rumah sy di, rumah aku di, rumah kami di, rumahku di, beralamat di, berdomisili di, alamatnya di, alamatnya,
  alamat di, alamat, tgl di, asal, asal dari, rumah tante di, rumah ibu di, rumahnya, rumahku, omahku, omahe, ngekos di, ngontrak di, live at, lives at, live in, lives in, live on, lives on
# These need no person before them.
own_homes: rumah kami, kami tinggal, tinggalnya
# A sentence with one of these is about somebody.
persons: >
  saya, sy, aku, gue, gw, kulo, dia, beliau, anakku, adikku, kakakku, suamiku, istriku, ibuku, bapakku, keponakanku, ponakanku,
  sepupuku, temanku, ponakan, keponakan, sepupu, adiknya, anaknya, kakaknya, bapaknya, ayahnya, ibunya, suaminya, istrinya, kami keluarga, keluarga kami, agamanya, tante, bude, omahku, rumahku, i, my, he, she, his, her
# Unless it goes on with one of these: then it tells whom an ad seeks, or whom the job looks after.
seeking: >
  cari, mencari, nyari, dicari, butuh, membutuhkan, dibutuhkan, terima, menerima, syarat, syaratnya, diutamakan, jaga, menjaga, rawat,
  merawat, perawat, pasien, lansia, majikan, majikannya, menangani, penanganan, need, needs, seeking, looking for, prefer,
  care, caring, patient, patients
# Or one of these stands in the same clause.
requirements: >
  tidak, tdk, tak, gak, ga, nggak, bukan, bebas, tanpa, non, wajib, harus, khusus, boleh, tes, test, cek, skrining, vaksin, obat,
  edukasi, cuti, bersedia, atau, no, not, free, must, or
# A birth date after one of these is a limit, or one that a recruiter offers to forge.
limits: >
  min, minimal, maks, maksimal, max, batas, antara, setelah, sebelum, sesudah, sampai, hingga, mulai, atas, bawah, paling, contoh,
  after, before, between, from, since, example, diubah, dirubah, diganti, dituakan, dimundurkan, dibuat, jadi, menjadi, changed
# A birth date soon after one of these is no applicant's.
minded: jaga anak, menjaga anak, rawat anak, merawat anak, asuh anak, mengasuh anak, anak majikan, anak asuh
months: >
  jan januari january, feb februari february pebruari, mar maret march mac, apr april, mei may, jun juni june, jul juli july julai,
  agu ags agt agus agust agustus aug august ogos, sep sept september, okt oktober oct october, nov november nop nopember,
  des desember dec december disember
address_words: >
  jl, jln, jalan, gg, gang, rt, rw, blok, desa, ds, dusun, dsn, dukuh, dkh, lrg, lorong, lingkungan, banjar, kampung, kp, kel, kelurahan, kec, kecamatan, kab, kabupaten,
  kota, prov, provinsi, perum, perumahan, komplek, kompleks, kode pos, street, road, lane, avenue, jawa, sumatera, sulawesi, kalimantan
# These show an address finer than a town.
houses: jl, jln, jalan, gg, gang, rt, blok, perum, perumahan, komplek, btn, dusun, dsn, dukuh, dkh, lingk, desa, ds, kampung, kp, street, road
# A new statement begins at one of these.
turns: tapi, tetapi, padahal, karena, soalnya, but, because
# An illness beside one of these is somebody's, unless one of the next shows that an ad rules on it.
results: positif, reaktif, positive
rulings: tidak, tdk, gak, tetap, dilarang, boleh, bisa, cannot, welcome
# Whoever has an illness.
suffers: punya riwayat, ada riwayat, punya penyakit, punya, kena, mengidap, menderita, pernah sakit, sakit, didiagnosa, divonis, diagnosed with
# Whatever follows one of these is an illness, known to us or not.
diagnosed: mengidap, punya riwayat, menderita, pengidap, didiagnosa, didiagnosis, terdiagnosa, punya penyakit, ada penyakit, kena penyakit, diagnosed with
# Any of these with any of the next is an illness too: "radang paru", "operasi ginjal".
ailments: sakit, penyakit, operasi, radang, infeksi, kanker, tumor, flek, flek di, bercak di, gangguan, kelainan, pengobatan
organs: >
  paru, paru2, paru paru, jantung, ginjal, liver, lambung, usus, empedu, otak, saraf, syaraf, mata, telinga, kulit, tulang, sendi,
  payudara, rahim, serviks, kandungan, kelamin, prostat, darah, gula, kuning, mental, jiwa, tb, tipes
terms:
  health: >
    hepatitis, hepatitis a, hepatitis b, hepatitis c, hbsag, hiv, hiv aids, aids, tbc, tb paru, tuberkulosis, tuberculosis, flek paru,
    paru paru basah, sifilis, syphilis, asma, asthma, diabetes, kencing manis, gula darah tinggi, darah tinggi, darah rendah,
    hipertensi, hypertension, epilepsi, epilepsy, ayan, kanker, cancer, tumor, kista, miom, stroke, gagal ginjal, batu ginjal,
    sakit ginjal, cuci darah, dialysis, sakit jantung, penyakit jantung, lemah jantung, jantung bocor, heart disease, sakit liver,
    anemia, talasemia, thalasemia, lupus, hernia, ambeien, wasir, maag, asam lambung, asam urat, vertigo, buta warna, depresi,
    depression, bipolar, skizofrenia, gangguan jiwa, autis, kusta, tuli, hamil, pregnant, keguguran, operasi caesar, operasi sesar,
    usus buntu, operasi usus buntu, patah tulang, cacat, rematik, bronkitis, pneumonia, leukemia, herpes, katarak, tiroid,
    diabetic, asthmatic, epileptic, colour blind, color blind, unfit, vdrl, tifus, tipes, malaria, kolesterol, sinusitis, skoliosis, mata minus, lumpuh, odha, odgj
  religion: >
    islam, muslim, muslimah, kristen, protestan, kristen protestan, katolik, katholik, nasrani, hindu, buddha, budha, konghucu, mualaf,
    moslem, christian, protestant, catholic, buddhist
  family: >
    janda, duda, lajang, cerai, cerai hidup, cerai mati, bercerai, sudah menikah, sudah nikah, belum menikah, belum nikah, sudah kawin,
    belum kawin, yatim, yatim piatu, anak tunggal, only child, anak yatim, single parent, single mother, single mom, widow, widowed, widower, divorced, married, unmarried,
    sudah beristri, sudah bersuami, sudah berkeluarga, belum berkeluarga, pisah ranjang, status menikah, status nikah, status kawin, status single
