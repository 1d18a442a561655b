# Lawful routes abroad, and the short cuts sold around them.
words:
  # Licences
  agency_licence: p3mi, pjtki, pptkis, sip3mi, sip2mi, sippt, perusahaan penempatan, agensi berlesen
  licence_pending: >
    izin|ijin|sip3mi|izinnya menyusul|nyusul|diurus, izin|ijin masih|sedang|dalam|lagi proses|diurus|diproses,
    licence|license pending
  sending_licence: so, izin|ijin so, sending organization|organisation, lpk so, im japan
  government_scheme: >
    g to g, g2g, gtog, g 2 g, government to government, ijepa, ij epa, triple win, im japan, imm japan, eps topik,
    program pemerintah, siskop2mi, sisko p2mi, skema pemerintah
  nurse_scheme: g to g, g2g, gtog, g 2 g, ijepa, ij epa, triple win, program pemerintah, epa, antar pemerintah

  # Korea and Japan
  korea_scheme: e 9, e9, eps topik, visa e 9, visa e9, hrd korea, ujian|program|visa|jalur eps, eps test|exam
  korea_hint: hangul, program pemerintah, g to g, g2g, gtog, eps, slc, sending, roster, topik
  korea_queue: sending, slc, roster
  seasonal_korea: e 8, e8, visa e 8, visa e8, musiman, seasonal
  other_korea_visa: e 7, e7, visa e 7, visa e7, e 10, e10, d 2, d 4
  skilled_worker: >
    ssw, tokutei ginou|gino|ginō, tokutei, specified skilled worker, visa ssw, pekerja berketerampilan,
    berketerampilan khusus|spesifik, visa|job|program|jalur tg, tg kaigo|jepang|pertanian|food
  internship: magang, pemagangan, internship, ginou jisshu, jisshusei, kenshusei
  former_intern: eks|ex|mantan|alumni magang|jisshusei|kenshusei|pemagang, former intern|interns
  asylum_visa: nanmin, visa nanmin|suaka|pengungsi, suaka, asylum, protection visa, visa perlindungan, bridging visa

  # Exams and short cuts
  exam: >
    ujian, tes, test, exam, eps topik, topik, jft, jlpt, n4, n5, sertifikat, ubt, cbt, skill test, bahasa, bhs, seleksi,
    tes|ujian bahasa, language exam|test
  exam_score: nilai, skor, score, sertifikat, kelulusan, soal, kunci jawaban, bocoran
  exam_taken: ujian, uji, lulus, bnsp, setelah, diklat
  not_passed: belum|tidak lulus|lolos, gagal ujian|tes|eps|terus, nilai kurang|rendah|jelek
  stand_in: >
    joki, ada yang ngerjain|mengerjakan|kerjakan|gantiin|menggantikan, dikerjakan orang, dikerjain orang,
    digantikan orang, tinggal duduk, kunci jawaban, bocoran soal,
    digarapke|digarap|dikerjakan|dikerjain|diwakili|diwakilkan orang, diwakilkan, diwakili, tidak perlu hadir
  private_route: >
    jalur swasta|mandiri|privat|private|agen|pribadi|khusus|cepat|belakang|alternatif|lain|pintas,
    private route|agent|agency, jalan pintas, kami bantu|bisa loloskan|masukkan|lolosin, lewat kami|saya,
    punya jalur|akses|channel, ada jalur, jalur kami|saya|om, pintu lain
  queue_jumping: joki, tanpa war|antri|antre|antrian|antrean|nunggu, potong antrian|antrean, jasa war, skip the queue
  speed_up: >
    ~percepat, dipercepat, percepatan, speed up, fast track, prioritaskan, diprioritaskan, didahulukan,
    potong antrian|antrean
  course: >
    kursus, les, kelas, course, belajar, bimbel, siswa, lpk, lkp, angkatan, pembelajaran, bootcamp, eps topik, jft,
    jlpt, g to g, cbt, ubt
  lesson: kursus, les, kelas, belajar, bimbel, mengulang, ulang, tryout, try out, course, class

  # Study
  study: >
    kuliah, sekolah, studi, belajar, kampus, study, studies, classes, class, kelas, mahasiswa, college, universitas,
    university, beasiswa, kuliahnya, pelajar, student
  apprenticeship: >
    magang, pemagangan, ausbildung, internship, apprenticeship, kuliah, beasiswa, pkl, ginou jisshu, jisshusei,
    kenshusei, pertukaran pelajar
  a_front: >
    formalitas, kedok, status saja, cuma status|nama|absen, numpang nama, di atas kertas, on paper, formality, aslinya,
    sebenarnya, titip absen, syarat saja, cover, pajangan
  full_time: >
    full time, fulltime, full kerja, kerja full|penuh|terus, penuh waktu, 6|enam hari, 12|10 jam, senin sabtu,
    40|48|60 jam, tiap|setiap hari, six days
  part_time: part time, parttime, paruh waktu, 20|28 jam, ausbildung
  holiday_job: ferienjob, ferien job
  credit: magang, mbkm, sks, konversi, kampus merdeka, internship, credit, credits
