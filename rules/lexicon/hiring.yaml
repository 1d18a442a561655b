# What makes a text a job offer.
words:
  # The call
  work: >
    kerja, pekerjaan, job, jobs, work, working, karir, karier, berkarir, berkarier, career, employment, merantau,
    nguli, magang, pemagangan, internship, freelance, freelancer, part time, full time, parttime, fulltime,
    paruh|penuh waktu, sampingan, sambilan, wfh, dipekerjakan, cari uang|nafkah|rezeki|cuan, mengais rezeki,
    kerja di|ke luar, job luar, employed, mitra, nafkah, cari nafkah
  side_job: >
    sampingan, sambilan, freelance, freelancer, part time, parttime, paruh waktu, wfh, dari rumah, from home,
    penghasilan tambahan, side job|income|hustle, uang tambahan, uang jajan, extra income|cash, kerja online,
    kerja di rumah, kerja|ketik|mengetik|ngetik di rumah, kerja|ketik|mengetik|ngetik dirumah
  hiring: >
    lowongan kerja|pekerjaan, lowongan luar, hiring, vacancy, vacancies, rekrutmen, rekruitmen, recruitment,
    recruiting, perekrutan, merekrut, rekrut, oprec, open recruitment|posisi|job|rekrut|slot|member, jawatan kosong,
    kerja kosong, kekosongan, kesempatan|peluang kerja|karir|karier|berkarir|berkarier|emas,
    job opening|openings|offer|opportunity|vacancy|fair|order|ready|baru|turun, info job, ready job,
    penerimaan karyawan|pegawai|tenaga|calon|staf|anggota, join our|the team, walk in interview, wanted,
    career opportunity, pengambilan pekerja, buka proses|pendaftaran, dibuka proses|pendaftaran, now recruiting,
    buka lowongan, lowongan, bukaan, ada bukaan
  seeking: >
    dibutuhkan, dicari, butuh, cari, membutuhkan, diperlukan, memerlukan, perlu, need, needs, needed, looking for,
    seeking, kurang, kekurangan, nambah, tambah, open, mengambil, menerima, terima, buka, dibuka, membuka, short of,
    ready, tersedia, mbetahaken, is looking for, lagi buka, lagi cari, ngebutuhin, milari
  people: >
    orang, karyawan, karyawati, pegawai, pekerja, tenaga, tenaga kerja, staf, staff, pria, wanita, laki, perempuan,
    kandidat, pelamar, workers, worker, people, candidates, men, women, male, female, kru, crew, personil, personel,
    anak muda|baru, gadis, janda, ikhwan, akhwat, pasutri, tim, team, ladies, girls, pemuda, lulusan, peserta, anggota,
    relawan, buruh, speakers, employees, talent, pax, kursi, ibu ibu, remaja
  offered: >
    ditawari, menawarkan, tawaran, penawaran, diajak, ngajak, mengajak, ajakan, ngajakin, dijanjikan, dijanjiin,
    menjanjikan, janjiin, diiming imingi, diimingi, iming iming, mengiming imingi, direkrut, offered, offer, offers,
    offering, promised, promising, promises, recruited, hired, lured, tergiur, dibujuk, dirayu, dipancing, disalurkan,
    dicarikan, dicariin, dimasukin, masukin, dapat panggilan|info|pekerjaan|job|kerja, pelawaan, advertised, iklan, ad,
    ads, advert
  apply: >
    minat, berminat, tertarik, interested, daftar, pendaftaran, lamar, melamar, apply, kirim cv|lamaran|berkas|data,
    send cv|resume, hubungi, contact, cp, info lengkap|lanjut|selengkapnya, japri, dm, inbox, pm, merapat, gabung,
    bergabung, join, buruan, yuk, ayo, hayu, gas, yang mau|serius|siap, siapa mau, ada yang mau, kuota, terbatas,
    balas ya, klik, taroskeun, lamaran, register, sign up, wapri, monggo, mangga, siapa cepat, ndang, sisa, kabarin,
    kabari, tanya tanya, tanya2, berkas ke, daftarin, text
  enrolment: daftar, pendaftaran, registrasi, register, registration, formulir, form, isi data, lamar, melamar, apply
  terms: >
    syarat, kualifikasi, requirements, requirement, qualifications, benefit, benefits, fasilitas, jobdesk, jobdesc,
    job desk|description, posisi, position, mess, mes, asrama, akomodasi, accommodation, tempat tinggal, shift, lembur,
    overtime, ot, thr, bpjs, pendidikan, fresh graduate|graduates, sma, smk, smp, d3, s1, diutamakan, cuti, kriteria,
    ketentuan, duties, responsibilities, uraian, tugasnya, kerjanya, penginapan, jam kerja, borongan, candidates,
    what we look for, fresh graduates may apply
  employee_benefit: bpjs, thr, umk, umr, s1, d3, cuti tahunan, fresh graduate
  perk: bonus, hadiah, reward, perk, benefit, dibayarin kantor
  handling: >
    memproses, melayani, mencatat, mengurus, menangani, mengelola, merekap, handle, handling, process, processing,
    manage, menagih, memesankan, mengatur, jasa urus|pengurusan|pembuatan, jelaskan, menjelaskan, kerjanya urus, rekap,
    mencocokkan, memeriksa, mengecek, memverifikasi, memantau, memonitor, monitoring, menghitung, menginput, input,
    pencatatan, pengelolaan, rekonsiliasi, penagihan, mengontrol, menyusun, menganalisa, menganalisis, laporan,
    pembukuan, managing, reconcile, track, tracking, oversee, monitor, mengajukan, mengarsipkan, mengetes, menguji,
    follow up, ensure, maintain, memahami, menguasai, knowledge of, familiar with

  # Selection
  selection: >
    interview, wawancara, interviu, temuduga, temu duga, seleksi, tes, test, psikotes, psikotest, panggilan,
    surat panggilan|undangan|penerimaan|pengangkatan|keputusan|tawaran, offer|offering|appointment letter, sk, ujian,
    exam, selection, screening, assessment, tahap akhir,
    dipanggil|diundang|undangan|panggilan wawancara|interview|tes|seleksi|psikotes, final assessment|interview,
    interviews
  selection_call: >
    dipanggil|diundang|undangan|panggilan wawancara|interview|tes|seleksi|psikotes, shortlisted,
    final assessment|interview
  accepted: >
    diterima, keterima, ketrima, ketompo, ketampa, ditampi, katampi, ditarima, katarima, lolos, lulus, masuk, acc,
    di acc, terpilih, diangkat, pengangkatan, accepted, hired, selected, shortlisted, passed, diloloskan, diluluskan,
    goal, tembus, lolosin, dimasukkan, ditompo, dipilih, kepilih, ketarima, masuk kerja, mulai kerja, diprioritaskan,
    didahulukan, dipanggil, chosen, katut, namanya keluar, nama keluar, pasti keluar, dilantik, pelantikan, ngantor,
    lolos tes|seleksi, lulus tes|seleksi, get the job, be chosen|picked, appointed, shortlist
  guaranteed: >
    dijamin, jamin, menjamin, garansi, bergaransi, pasti, guaranteed, guarantee, 100 %, auto, dipastikan, jaminan,
    tentu, dijamin pasti
  is_yours: is yours, will be yours, jadi milik kamu|anda, milikmu, buat kamu asal
  approved: >
    tembus, approve, approved, approval, acc, lolos, lulus, granted, grant, disetujui, goal, turun, keluar, terbit,
    pass
  position: >
    posisi, kursi, slot, kuota, seat, tempat, jatah, formasi, position, spot, place, bangku, nama, job, formasinya,
    slots, seats, post, role, vacancy
  for_applying: >
    daftar, pendaftaran, melamar, lamar, apply, application, syarat, interview, wawancara, seleksi, ktp, kk, ijazah,
    cv, berkas, scan, tidak masalah
  experience: pengalaman, berpengalaman, experience, experienced
  skill: >
    skill, skills, keahlian, keterampilan, ketrampilan, kemampuan, kemahiran, ijazah, pendidikan, qualification,
    qualifications, degree, diploma, kualifikasi, kelayakan, syarat, bahasa, bhs, english, schooling, education,
    sertifikat
  easy: >
    santai, mudah, gampang, ringan, enteng, simpel, simple, easy, rebahan,
    modal hp|hape|kuota|jempol|smartphone|ponsel, lewat|pakai|dari hp|hape|ponsel, duduk, duduk manis, ruangan ac,
    ruang ac, ber ac, siapa saja|pun, anyone can, semua lulusan|umur, lulusan apa, fleksibel, flexible,
    sambil tiduran, dari rumah, from home, waktu luang, waktunya bebas, diajarin, diajari, uang tambahan,
    kerja online, duduk klik, ruangan adem, tidak perlu bisa apa, kerja|ketik|mengetik|ngetik di rumah,
    kerja|ketik|mengetik|ngetik dirumah
  training: pelatihan, training, dilatih, blk, diklat, uji kompetensi, karantina, penampungan, pembekalan, opp
  penalised: >
    gugur, digugurkan, didiskualifikasi, diskualifikasi, ditolak, dilaporkan, diproses hukum, sanksi, pidana,
    disqualified, rejected, dibatalkan, dicoret, risiko, resiko, berisiko, bahaya, berbahaya, dilarang, dipecat, phk,
    diberhentikan, dikeluarkan, dismissed, terminated, berakibat

  # Who is behind it
  employer: >
    majikan, bos, boss, perusahaan, company, employer, kantor, office, agen, agensi, agency, agent, ejen, mandor, tauke,
    toke, tokeh, hrd, hr, leader, manajemen, management, manager, manajer, supervisor, pihak, sponsor, pt, kami, we, us,
    pabrik, kilang, pengurus, kafil, atasan, pemilik, owner, koordinator, pengawas, penyalur, perekrut, recruiter,
    admin, yayasan, user, madam, mami, saya, tekong, calo, ketua, pimpinan, hotel, resort, pemberi kerja, farm, foreman,
    landlord
  boss: >
    majikan, bos, boss, mandor, tauke, toke, tokeh, leader, employer, manajemen, management, kafil, atasan, pemilik,
    owner, supervisor, pengawas, manager, manajer, madam, mami, pemberi kerja
  captain: kapten, nakhoda, nahkoda, captain, master, perwira kapal, purser
  agent: agen, agensi, agency, penyalur, kantor kantoran, kantor2an, pt ptan
  go_between: >
    sponsor, calo, tekong, agen perorangan|pribadi|lepas, perorangan, perantara, makelar, broker, pl, petugas lapangan,
    taikong, middleman
  through_me: >
    lewat|via|ikut|sama|bareng saya,
    saya yang berangkatkan|urus|bawa|antar|proses|ngurus|terbangkan|kirim|atur|memberangkatkan, saya sendiri yang,
    saya berangkatkan|terbangkan|bawa|salurkan|uruskan, through me, i can|will send|place|arrange|take,
    proses|jalur|berangkat pribadi|perorangan, saya bisa berangkatkan|bawa|masukin|carikan|kirim|salurkan,
    berkas ke saya, saya yang masukkan|masukin, saya urus|antar sendiri
  through_us: >
    lewat|via|melalui|ikut|bareng kami|saya|agen|lpk|sponsor|calo, through us|me,
    jalur swasta|mandiri|privat|private|agen|pribadi|khusus|cepat, private route|agent|agency,
    kami bantu|bisa loloskan|masukkan|lolosin
  placing: >
    penempatan, penyaluran, disalurkan, salurkan, menyalurkan, ditempatkan, tempatkan, menempatkan, berangkatkan,
    diberangkatkan, memberangkatkan, terbangkan, diterbangkan, placement, job matching
  helped: >
    ~bantu, dibuatkan, dibikinin, bikinin, buatkan, help, assist, ditanggung, gratis
  secret: >
    dirahasiakan, rahasia, confidential, undisclosed, diinfo, diinfokan, diberitahu, dikasih tahu|tau, menyusul,
    dijelaskan, dijelasin, disclosed
  company_name: nama perusahaan|pt|kantor, company name, alamat kantor, produk, perusahaannya
  lawful: resmi, legal, official, sah
  own_staff: >
    penugasan, ditugaskan, mutasi, dimutasi, secondment, seconded, ekspatriat, expatriate, expat, dinas,
    karyawan tetap, pegawai tetap, staf lokal, local staff, kbri, kedutaan, embassy, pbb, united nations, undp, unicef,
    unhcr, iom, who office, wfp, icrc, asean secretariat, anak perusahaan|usaha
  international_body: kbri, kedutaan, embassy, pbb, united nations, undp, unicef, unhcr, iom, wfp, icrc
  cannot_fail: >
    mustahil ditolak|gagal, tidak mungkin|bakal|akan ditolak|gagal, anti tolak|gagal|reject,
    cannot be refused|rejected, never refused|rejected, no rejection|rejections
