watched: >
  kerja, gaji, admin, judi, slot, lowongan, dibutuhkan, penempatan, berangkat, pekerjaan, karyawan, pembantu, marketing, customer, operator, scammer, pelicin, interview,
  rekrutmen, deposit, subscribe, telemarketing, pendaftaran, administrasi, majikan, pengalaman, keberangkatan, transfer
words:
  work: >
    kerja, pekerjaan, job, jobs, work, working, karir, karier, berkarir, berkarier, career, employment, merantau,
    nguli, magang, pemagangan, internship, freelance, freelancer, part time, full time, parttime, fulltime,
    paruh|penuh waktu, sampingan, sambilan, wfh, dipekerjakan, cari uang|nafkah|rezeki|cuan, mengais rezeki,
    kerja di|ke luar, job luar, employed, mitra, nafkah, cari nafkah
  hiring: >
    lowongan kerja|pekerjaan, lowongan luar, hiring, vacancy, vacancies, rekrutmen, rekruitmen, recruitment,
    recruiting, perekrutan, merekrut, rekrut, oprec, open recruitment|posisi|job|rekrut|slot|member, jawatan kosong,
    kerja kosong, kekosongan, kesempatan|peluang kerja|karir|karier|berkarir|berkarier|emas,
    job opening|openings|offer|opportunity|vacancy|fair|order|ready|baru|turun, info job, ready job,
    penerimaan karyawan|pegawai|tenaga|calon|staf|anggota, join our|the team, walk in interview, wanted,
    career opportunity, pengambilan pekerja, buka proses|pendaftaran, dibuka proses|pendaftaran, now recruiting,
    buka lowongan, lowongan
  seeking: >
    dibutuhkan, dicari, butuh, cari, membutuhkan, diperlukan, memerlukan, perlu, need, needs, needed, looking for,
    seeking, kurang, kekurangan, nambah, tambah, open, mengambil, menerima, terima, buka, dibuka, membuka, short of,
    ready, tersedia, mbetahaken, is looking for, lagi buka, lagi cari, ngebutuhin, milari
  people: >
    orang, karyawan, karyawati, pegawai, pekerja, tenaga, tenaga kerja, staf, staff, pria, wanita, laki, perempuan, kandidat, pelamar, workers, worker, people, candidates, men, women, male, female, kru, crew, personil, personel,
    anak muda|baru, gadis, janda, ikhwan, akhwat, pasutri, tim, team, ladies, girls, pemuda, lulusan, peserta, anggota, relawan, buruh, speakers, employees, talent, pax, kursi, ibu ibu, remaja
  offered: >
    ditawari, menawarkan, tawaran, penawaran, diajak, ngajak, mengajak, ajakan, ngajakin, dijanjikan, dijanjiin, menjanjikan, janjiin, diiming imingi, diimingi, iming iming, mengiming imingi, direkrut,
    offered, offer, offers, offering, promised, promising, promises, recruited, hired, lured, tergiur, dibujuk, dirayu, dipancing, disalurkan, dicarikan, dicariin, dimasukin, masukin, dapat panggilan|info|pekerjaan|job|kerja, pelawaan, advertised, iklan, ad, ads, advert
  apply: >
    minat, berminat, tertarik, interested, daftar, pendaftaran, lamar, melamar, apply, kirim cv|lamaran|berkas|data,
    send cv|resume, hubungi, contact, cp, info lengkap|lanjut|selengkapnya, japri, dm, inbox, pm, merapat, gabung,
    bergabung, join, buruan, yuk, ayo, hayu, gas, yang mau|serius|siap, siapa mau, ada yang mau, kuota, terbatas,
    balas ya, klik, taroskeun, lamaran, register, sign up, wapri, monggo, mangga, siapa cepat, ndang, sisa, kabarin,
    kabari, tanya tanya, tanya2, berkas ke, daftarin, text
  terms: >
    syarat, kualifikasi, requirements, requirement, qualifications, benefit, benefits, fasilitas, jobdesk, jobdesc,
    job desk|description, posisi, position, mess, mes, asrama, akomodasi, accommodation, tempat tinggal, shift,
    lembur, overtime, ot, thr, bpjs, pendidikan, fresh graduate|graduates, sma, smk, smp, d3, s1, diutamakan, cuti,
    kriteria, ketentuan, duties, responsibilities, uraian, tugasnya, kerjanya, penginapan, jam kerja, borongan,
    candidates, what we look for, fresh graduates may apply
  selection: >
    interview, wawancara, interviu, temuduga, temu duga, seleksi, tes, test, psikotes, psikotest, panggilan,
    surat panggilan|undangan|penerimaan|pengangkatan|keputusan|tawaran, offer|offering|appointment letter, sk, ujian,
    exam, selection, screening, assessment, tahap akhir,
    dipanggil|diundang|undangan|panggilan wawancara|interview|tes|seleksi|psikotes, final assessment|interview,
    interviews
  accepted: >
    diterima, keterima, ketrima, ketompo, ketampa, ditampi, katampi, ditarima, katarima, lolos, lulus, masuk, acc,
    di acc, terpilih, diangkat, pengangkatan, accepted, hired, selected, shortlisted, passed, diloloskan, diluluskan,
    goal, tembus, lolosin, dimasukkan, ditompo, dipilih, kepilih, ketarima, masuk kerja, mulai kerja, diprioritaskan,
    didahulukan, dipanggil, chosen, katut
  position: posisi, kursi, slot, kuota, seat, tempat, jatah, formasi, position, spot, place, bangku, nama, job
  reserve: ~kunci, amankan, mengamankan, ngamanin, amanin, booking, book, secure, reserve, keep, lock, ~beli, confirm, guarantee, memastikan, ngunci, tebus, menebus
  guaranteed: dijamin, jamin, menjamin, garansi, bergaransi, pasti, guaranteed, guarantee, 100 %, auto, dipastikan, jaminan, tentu, dijamin pasti
  bribe: >
    pelicin, pelancar, sogok, sogokan, nyogok, menyogok, suap, menyuap, bribe,
    uang masuk|kursi|bangku|titipan|titip|lolos|kelulusan|jalur|koordinasi|pengertian|lobi|amplop|semir|pelumas,
    uang terima kasih, uang tanda terima kasih, amplop, salam tempel, panyogok,
    biaya masuk|lolos|kelulusan|titip|titipan|jalur, mahar masuk|jabatan|kursi, pelicinnya, uang tanda jasa,
    uang|biaya pengaman|pengawalan|kawal, dana pengawalan|lobi, uang syukuran, uang bensin buat|untuk,
    setoran ke panitia|hrd|atas
  insider: >
    orang dalam|dalem|njero|jero|lebet, ordal, insider,
    jalur khusus|belakang|titipan|cepat|vip|prioritas|ordal|dalam, titip nama, titipan, koneksi, kenalan di|orang,
    connections, bekingan, beking, nitip, ada kenalan, punya kenalan|orang|link|channel|akses, kenalan saya,
    orang saya|kami di
  small_charge: >
    admin, administrasi, adm, seragam, uniform, pendaftaran, registrasi, registration, formulir, id card, kartu anggota|pegawai|karyawan|member, atribut, materai, meterai, training, pelatihan,
    aktivasi, activation, perlengkapan, berkas, pemberkasan, member, keanggotaan, starter kit, bahan, processing, komitmen, jaminan, security
  placement: >
    proses, penempatan, job, berangkat, keberangkatan, pemberangkatan, agen, agensi, agency, jasa, placement, processing, recruitment, service, all in, total, sponsor, pengurusan, charge, kontrak, visa, permit, terbang, program, keseluruhan
  personal_cost: >
    paspor, medical, medikal, mcu, skck, bpjs, kursus, les, pelatihan, training, ujian, tes bahasa, exam, belajar, kelas, asrama, hidup, makan, course, pendidikan, sekolah, kuliah, jft, jlpt, eps topik, topik, spp, saku, lembur, transport, jalan, cuti, tuition, sertifikasi
  course: kursus, les, kelas, course, belajar, bimbel, siswa, lpk, lkp, angkatan, pembelajaran, bootcamp, eps topik, jft, jlpt, g to g, cbt, ubt
  experience: pengalaman, berpengalaman, experience, experienced
  skill: >
    skill, skills, keahlian, keterampilan, ketrampilan, kemampuan, kemahiran, ijazah, pendidikan, qualification, qualifications, degree, diploma, kualifikasi, kelayakan, syarat, bahasa, bhs, english, schooling, education, sertifikat
  easy: >
    santai, mudah, gampang, ringan, enteng, simpel, simple, easy, rebahan,
    modal hp|hape|kuota|jempol|smartphone|ponsel, lewat|pakai|dari hp|hape|ponsel, duduk, duduk manis, ruangan ac,
    ruang ac, ber ac, siapa saja|pun, anyone can, semua lulusan|umur, lulusan apa, fleksibel, flexible,
    sambil tiduran, dari rumah, di rumah, dirumah, from home, waktu luang, waktunya bebas, diajarin, diajari,
    uang tambahan, kerja online
  training: pelatihan, training, dilatih, blk, diklat, uji kompetensi, karantina, penampungan, pembekalan, opp
  depart: >
    berangkat, keberangkatan, pemberangkatan, diberangkatkan, berangkatkan, memberangkatkan, terbang, diterbangkan, terbangkan, penerbangan, flight, fly, flying, depart, departure, leave, leaving, otw, cus, take off, mabur, hiber, ngapung, pergi, go, travel, kloter, nyebrang, menyeberang
  arrive: >
    sampai, tiba, setiba, setibanya, sesampai, sesampainya, mendarat, landing, land, arrive, arrival, arrived, arriving, di sana, on site, onsite, di negara tujuan, di tempat kerja, di lokasi, there, get here|there, di tempat, di sini, transit
  soon: >
    besok, lusa, minggu ini|depan, hari ini, malam ini, tomorrow, this|next week, tonight, within days, hitungan hari, seminggu, akhir minggu, weekend ini, sabtu|senin|jumat|kamis|rabu|selasa ini|depan|besok, 1 minggu, satu minggu, immediately, kilat, ekspres, express, instan, secepatnya
  straight: langsung, straight, directly, right away, segera
  days: hari, days, day, harian
  months: bulan, months, month, tahun, years, year, sebulan, setahun
  employer: >
    majikan, bos, boss, perusahaan, company, employer, kantor, office, agen, agensi, agency, agent, ejen, mandor, tauke, toke, tokeh, hrd, hr, leader, manajemen, management, manager, manajer, supervisor, pihak,
    sponsor, pt, kami, we, us, pabrik, kilang, pengurus, kafil, atasan, pemilik, owner, koordinator, pengawas, penyalur, perekrut, recruiter, admin, yayasan, user, madam, mami, saya, tekong, calo, ketua, pimpinan, hotel, resort, pemberi kerja
  captain: kapten, nakhoda, nahkoda, captain, master, perwira kapal, purser
  go_between: sponsor, calo, tekong, agen perorangan|pribadi|lepas, perorangan, perantara, makelar, broker, pl, petugas lapangan, taikong, middleman
  through_me: >
    lewat|via|ikut|sama|bareng saya,
    saya yang berangkatkan|urus|bawa|antar|proses|ngurus|terbangkan|kirim|atur|memberangkatkan, saya sendiri yang,
    saya berangkatkan|terbangkan|bawa|salurkan|uruskan, through me, i can|will send|place|arrange|take,
    proses|jalur|berangkat pribadi|perorangan, saya bisa berangkatkan|bawa|masukin|carikan|kirim|salurkan,
    berkas ke saya, saya yang masukkan|masukin
  through_us: lewat|via|melalui|ikut|bareng kami|saya|agen|lpk|sponsor|calo, through us|me, jalur swasta|mandiri|privat|private|agen|pribadi|khusus|cepat, private route|agent|agency, kami bantu|bisa loloskan|masukkan|lolosin
  placing: >
    penempatan, penyaluran, disalurkan, salurkan, menyalurkan, ditempatkan, tempatkan, menempatkan, berangkatkan, diberangkatkan, memberangkatkan, terbangkan, diterbangkan, placement, job matching
  secret: dirahasiakan, rahasia, confidential, undisclosed, diinfo, diinfokan, diberitahu, dikasih tahu|tau, menyusul, dijelaskan, dijelasin, disclosed
  company_name: nama perusahaan|pt|kantor, company name, alamat kantor, produk, perusahaannya
  # Trades, for recognising an offer. The ones that rules single out follow below.
  role: >
    admin, cs, customer service|support|care|relation|relations, operator, marketing, telemarketing, telesales,
    sales, spg, spb, kasir, pramuniaga, pramusaji, pelayan, waiter, waitress, barista, koki, chef, cook, juru masak,
    tukang, kuli, helper, sopir, supir, driver, kurir, satpam, security, cleaning service, cleaner, ob, office boy,
    resepsionis, receptionist, teknisi, technician, mekanik, montir, welder, las, perawat, nurse, bidan, caregiver,
    caretaker, kaigo, guru, teacher, pengajar, penerjemah, translator, analyst, analis, engineer, programmer,
    developer, desainer, designer, akuntan, accounting, supervisor, packing, packer, gudang, produksi, pabrik,
    kilang, konstruksi, bangunan, proyek, perkebunan, kebun, sawit, ladang, pemanen, petik, pemetik, picker, pickers,
    picking, pertanian, peternakan, farm, factory, warehouse, construction, abk, pelaut, steward, housekeeping,
    room attendant, terapis, therapist, therapists, penjahit, jahit, ngaput, art, prt, plrt, pembantu, pengasuh,
    baby sitter, babysitter, nanny, maid, housemaid, host, streamer, moderator, agent, data entry, input data,
    typing, pengetik, dealer, manufaktur, laundry, katering, catering, kitchen, dapur, pencuci piring, cuci piring,
    penjaga, tentara, lc, scammer, seo, it, pns, cpns, asn, pppk, honorer, bintara, tamtama, pramugari, masinis,
    kondektur, teller, staf, staff, asisten, assistant, officer, specialist, pramuwisma, csr, promotor, editor,
    apoteker, kernet, buruh, pengemudi, labourer, laborer, deckhand, plantation, restoran, pemandu lagu, drafter, qa,
    attendant, attendants, petugas kebersihan, juru parkir, penjaga toko|konter|malam, bongkar muat, tutor,
    ground staff
  desk_job: >
    cs, customer service|support|care|relation|relations, csr, admin, operator komputer|online|chat|web|website|game|situs, marketing, telemarketing, telesales, telemarketer, live chat, livechat, chat support|agent|operator|admin,
    balas|bales|membalas|mbales|jawab|ngebales|balesin|ngabales chat|pesan|chatting|wa, chatting, chatingan, ngechat, ketik, ngetik, mengetik, menaip, typing, typist, pengetik, wpm, input data, data entry, entri data, call center|centre,
    khidmat pelanggan, layanan pelanggan, komputer, laptop, computer, it, seo, crypto, kripto, forex, trading, investasi, olshop, toko online, e commerce, ecommerce, digital marketing, medsos, sosmed, media sosial, social media,
    sales online, online sales, online, pemasaran, kantoran, office job|work, back office, pinjol, dalam talian
  cleaning: cleaning service, cleaning servis, cs cleaning
  household: >
    art, prt, plrt, pembantu, asisten|pekerja|penata|pembantu|pengurus rumah tangga, asisten|pengurus rumah,
    rumah tangga, khadimah, khodimah, khadamah, kadama, shaghala, rumahan, pramuwisma, babu, rewang, batur,
    bibi asuh, amah, maid, housemaid, house maid|helper|keeper|driver|boy, domestic helper|worker|workers|work|help,
    nanny, baby sitter, babysitter, pengasuh, housekeeper, informal, domestik, sektor rumah,
    sopir|supir|driver|koki pribadi|keluarga|rumah, private|family driver|cook, live in, ikut keluarga|majikan,
    ikut satu keluarga
  chores: >
    beres beres, beres2, beberes, beresin, bersih bersih, bersih2, bebersih, nyuci, mencuci, cuci, nyetrika, setrika,
    menyetrika, gosok, masak, memasak, ngepel, nyapu, resik resik, resik2, umbah umbah, nyeuseuh, cooking, cleaning,
    ironing, chores, housework, urus|ngurus|mengurus|bantu rumah, pekerjaan rumah, kemas rumah, tukang kebun,
    bantu bantu, bantu2, ngurus|urus dapur, dapur
  care: jaga, ~rawat, ~asuh, momong, ngemong, mengasuh, ngurus, urus, mengurus, temani, nemenin, menemani, care for, look|looking after, take|taking care, pendamping, mendampingi, siswa, murid, antar jemput, ngopeni, ngarumat, mengajar
  dependant: >
    anak, bayi, balita, lansia, jompo, nenek, kakek, orang tua, orangtua, akong, mbah, simbah, manula, children,
    kids, child, baby, elderly, sepuh, orok, nini, aki, ibunya, grandmother, mother
  private_home: >
    rumah majikan|keluarga|orang|pribadi|bos|warga|tuan|madam, di rumah, dirumah, serumah, keluarga arab|saudi|kaya|majikan|lokal, satu keluarga, sebuah keluarga, ikut keluarga, majikan, madam, baba, private home|house|household|family|villa, live in,
    a family, family home|house|villa, household, di bumi, rumahnya, vila keluarga
  institution: >
    hotel, rumah sakit, rs, hospital, klinik, clinic, panti, nursing home, restoran, restaurant, resort, mall, bandara, kantor, sekolah, school, formal, cafe, kafe, katering, catering, pabrik, daycare, perusahaan cleaning, gedung, masjid, perawat, nurse
  one_channel: spsk, syarikah, satu kanal, musaned
  gambling: >
    judol, judi online, judi slot|bola, togel, gacor, maxwin, sportsbook, pogo, igaming, i gaming,
    slot online|gacor|88|777,
    situs|web|website|link|game|admin|cs|operator|marketing|agen|bandar|promosi|streamer|endorse slot|slots|judi|taruhan|bet|betting|toto|poker,
    online casino|gambling|betting|slot|slots|poker|lottery,
    casino|kasino|poker|taruhan|bola|domino|toto|betting online, live casino|kasino, sports betting, taruhan bola,
    parlay, mix parlay, scatter, rtp, sabung ayam online, offshore gaming, bandar online|darat|bola, slot88, zeus,
    mahjong ways, pragmatic, judi, gambling, betting, perjudian, 🎰, 4d, bandarq, judi dalam talian, kakek zeus,
    tebak angka|skor, pasang angka|nomor|taruhan, pasang|masang|memasang taruhan|totohan|togel|bola,
    bandar nomor|togel|judi|angka|taruhan,
    remi|gaple|kartu|dadu|koprok|qq|qiuqiu|capsa|baccarat|rolet|roulette|lotre|lotere online, totohan, mesin slot,
    main slot, slot gampang, tebak tebakan skor, adu nasib online, sicbo, lotre, toto, loteri, nombor ekor, lottery,
    wagering, pertaruhan, web|situs bola|angka|kartu
  casino: casino, kasino, croupier, dealer kartu|casino|kasino, baccarat, roulette, blackjack
  wager: >
    taruhan, bet, bets, bettor, bettors, jackpot, rungkad, turnover, rollingan, odds, wagers, menang kalah, freebet,
    pasaran, jekpot, winnings, stakes, x500
  withdraw: >
    wd, withdraw, withdrawal, withdrawals, penarikan, tarik dana|saldo, ditarik, dicairkan, pencairan, mencairkan,
    cairkan, menarik saldo|dana|komisi, cairin, nyairin, tarik, narik, payout, payouts, cash out, cashout
  player: member, members, player, players, pemain, vip
  gaming_site: situs, web, website, game online, online game|games|gaming, gaming, permainan online, platform game|permainan|hiburan, entertainment platform, gaming site|platform, hiburan online
  video_game: >
    video game|games, mobile legends, esports, e sports, in game, game developer|studio, voucher game, diamond,
    pulsa, sekuritas, saham, koperasi, fintech, bank, exchange, gim, puzzle, studio game|gim,
    game puzzle|edukasi|anak|mobile, bug, bugs, gameplay, skin, item
  fighting_it: >
    ~deteksi, ~blokir, ~berantas, ~cegah, ~lapor, ~pantau, ~tindak, moderasi, memoderasi, moderator, moderation,
    moderate, detect, detecting, detection, prevent, prevention, remove, removing, takedown, take down, menghapus,
    menyaring, saring, fraud analyst|analis|investigator|detection, analis fraud, kepatuhan, compliance, investigasi,
    menyelidiki, edukasi, mengedukasi, penyuluh, penyuluhan, kampanye, konselor, rehabilitasi, kecanduan, pecandu,
    korban, menandai, flag, flagging, meninjau, melawan, memerangi, terlibat, bermain, riset, peneliti, investigate,
    investigating, investigator, risk analyst, protect, melindungi, trust and|& safety, identify, mengidentifikasi,
    monitor, anti fraud, keamanan siber, cyber security, peliputan, liputan, jurnalis
  scamming: >
    scammer, skemer, skamer, sekemer, scamer, scamming, scaming, nyekem, ngescam, nyecam, love scam|scamming, romance scam, pig butchering, sha zhu pan, potong babi, penipu online, tukang tipu, sobis, passobis, tim|team|divisi|bagian|kerja|job|lowongan|admin|operator|cs|perusahaan|kantor scam|tipu|nipu|penipuan|phishing
  deceive: >
    menipu, nipu, nipuin, ngapusi, ngibul, ngibulin, mengelabui, ngelabuin, bohongin, membohongi, ngabobodo, ngabohong, deceive, trick, con, scam, ~kuras, porotin, morotin, memeras, ngakalin, defraud, swindle, nipuan
  fake_persona: >
    
    akun|profil|identitas|foto|nama|karakter palsu|fake|bodong|samaran|fiktif|cewek|perempuan|wanita|model|kloningan|tuyul,
    fake akun|account|accounts|profile|profiles|identity|persona|name, pura pura jadi, pura2 jadi,
    berpura pura jadi|sebagai, nyamar|menyamar|berperan|ngaku|mengaku|akting jadi|sebagai|dari|petugas|polisi,
    pretend|pretending to be, pose|posing as, impersonate, foto orang lain, ethok ethok jadi, api api jadi,
    foto model|cewek|perempuan|wanita|bule|cantik|tentara|pilot|dokter|curian,
    ngaku|mengaku|nyamar|menyamar petugas|pegawai|polisi|jaksa|dokter|tentara|kurir|cs,
    jadi cewek|perempuan|wanita cantik, identitas|profil|akun|karakter buatan|karangan|siap, pakai foto orang,
    made up profile|identity, stolen photos|photo, seolah olah, seakan akan,
    ngaku|mengaku dari bank|kepolisian|pajak|bea, ngaku|mengaku aparat|kepolisian|saudara|anaknya
  woo: >
    ~rayu, ~bujuk, ~goda, pdkt, baper, baperin, dibaperin, pacari, pacarin, dipacari, jatuh cinta, deketin, dekati,
    mendekati, ~pancing, ~giring, flirt, romance, seduce, lure, persuade, convince, build trust, fall in love,
    bikin nyaman|percaya|sayang, yakinkan, meyakinkan, asmara, dating, kencan, tinder,
    bikin mereka|dia|korban|target panik|takut|percaya|nyaman|sayang|baper, nakut nakutin, takut takuti, takuti,
    menakuti, nakutin, ajak, ngajak, arahkan, arahin, diarahkan, suruh, befriend, get them, iming imingi
  prey: target, bule, korban, klien, client, clients, calon korban, victims, targets, nasabah, duda, janda kaya, om om, foreigners, pensiunan, lansia, mereka, them, customer, orang asing|luar
  invest: >
    investasi, invest, investing, investment, crypto, kripto, trading, deposit, depo, top up, transfer, kirim uang,
    send money, tanam modal, setor, otp, pin, saldo, uangnya,
    naruh|taruh|masukin|tanam|mindahin|pindahkan|memindahkan uang|tabungan|dana|modal, tabungan, savings
  sham: >
    palsu, bodong, fiktif, fake, abal abal, bohongan, tidak bisa ditarik|wd|withdraw, bikinan|buatan kami,
    barang|produk tidak ada|dikirim, tidak pernah dikirim|ada, never ship|shipped|arrives, cant|cannot withdraw,
    rigged, settingan, diatur kami, bilang dapat|menang hadiah|undian
  sex_work: >
    open bo, pijat|spa|massage|layanan|servis|service|terapis plus, st lt, short|long time, shortime, shorttime, psk,
    pelacur, prostitusi, jual diri, layanan|jasa|pekerja seks|seksual|sex|ranjang|dewasa|intim,
    sex work|worker|service|services, sexual services, happy ending, esek esek, vcs,
    wanita|perempuan panggilan|penghibur, call girl|girls, booking out, bookingan, dibooking, bispak, bisyar,
    live bugil|telanjang|show, bugil, telanjang, hubungan badan|intim, berhubungan badan|intim,
    tidur dengan|sama|bareng tamu|klien|pelanggan|om|customer, temani|nemenin|menemani|ngancani tidur|bobo|turu,
    nemenin|temani|menemani tamu tidur|bobo|nginep|menginap|bermalam, sugar baby|daddy, ani ani, ngamar, ngelonte,
    lonte, mantap mantap, wikwik, urut batin, khidmat seks, temani|nemenin|menemani tamu sampai pagi,
    temani|nemenin|menemani tamu di kamar|hotel, tidur sama|dengan|bareng dia|mereka|pria|laki|bos, sleep with,
    layaknya|seperti|kayak|kaya suami istri, urusan ranjang|kasur|syahwat, di ranjang, jual|menjual tubuh|badan,
    jasa esek, layanan|servis|service ekstra|tambahan|khusus|lebih|plus di kamar, extra services|service,
    intimate services|service, buka baju|pakaian, tanpa busana|baju|pakaian, lepas baju|pakaian, striptis,
    striptease, nude, konten dewasa, sekali crot|keluar|naik, dipakai tamu|om, bisa dipakai, bobo bareng|cantik,
    begituan, kelon, ngeloni, dikeloni, memuaskan tamu|pelanggan|klien|hasrat|pria, puaskan tamu|pelanggan|klien,
    birahi, pijat|spa|massage|layanan|servis|service|terapis|salon|refleksi plus2,
    pijat|spa|massage|layanan|servis|service|terapis|salon|refleksi plus plus, siap|bisa|terima|mau bo,
    berhubungan seks|seksual, hubungan seks|seksual, have sex, melayani hasrat|nafsu
  serve_guests: ~layan, ~teman, nemenin, serve, servis, service, entertain, ~puas, ~hibur, ngeladeni, ngladeni, dibawa, diajak, accompany
  guest: tamu, pelanggan, klien, customer, om, om om, pria, laki, guests, clients, men, bos, pengusaha, tamune
  bedroom: >
    di kamar, kamar hotel, ke kamar|hotel, ranjang, check in, cek in, semalaman, luar dalam, bermalam, nginep,
    menginap, overnight, sampai pagi|puas, in bed, full service|servis, all night, per kencan|tamu,
    sekali main|kencan, dibawa keluar, ikut ke hotel|kamar|apartemen|vila, naik ke kamar|atas, ngamar, kasur, bobo
  looks: good looking, cantik, seksi, sexy, montok, bohay, open minded, berani, mulus, body, bodi, semok, geulis, ayu, perawan, pakaian minim
  hostess: lc, pemandu lagu|karaoke, ladies companion, lady companion|escort, escort, hostess, gro, temani|nemenin|menemani minum, temani|nemenin|menemani tamu, ktv, karaoke, hiburan malam, klub|club|kelab malam, night club, nightclub, purel, dancer, penari
  army: >
    tentara, militer, military, army, prajurit, serdadu, pasukan, legiun, legion, angkatan bersenjata|darat,
    armed forces, soldier, soldiers, batalion, batalyon, battalion, infanteri, infantry, wagner, mercenary,
    mercenaries, kombatan, milisi, brigade, resimen, kementerian pertahanan, askar, enlist, enlistment, infantryman,
    infantrymen, rifleman, troops, dinas militer, wajib militer, ketentaraan
  combat: >
    perang, tempur, bertempur, berperang, garis depan, front line, frontline, medan perang|tempur,
    angkat|pegang senjata, senapan, combat, parit, war, senjata, latihan menembak|tembak|senjata, drone tempur,
    seragam loreng, loreng, ditembak musuh, musuh, gugur, bedil, amunisi, tank, artileri, zona konflik|perang,
    operasi militer|khusus, latihan militer|dasar, santunan gugur
  foreign_force: tentara bayaran|asing, legiun asing, foreign legion, relawan perang, mercenary, mercenaries, wagner
  own_forces: >
    tni, polri, bintara, tamtama, akmil, akpol, komcad, sipil bukan, purnawirawan, kontingen garuda, pbb, kopassus
  civilian: satpam, security, katering, catering, kantin, pabrik, konstruksi, perawat, koki, cook, welder, jauh dari, pertanian
  marry: >
    nikah, menikah, dinikahi, dinikahkan, kawin, dikawin, rabi, marry, marriage, jadi istri, calon istri, cari istri,
    pengantin, bride, brides, dijodohkan, perjodohan, diperistri, dipersunting, dilamar, kahwin, berjodoh
  foreigner: >
    wna, orang asing|luar, pria|laki asing|luar, foreigner, bule, warga asing, foreign man|men|husband,
    laki|pria|lelaki dari
  bride_price: >
    mahar, mas kawin, maskawin, seserahan, uang susu|lamaran|hantaran, dowry, mak comblang, comblang,
    biro|agen jodoh, matchmaker, pengantin pesanan, kawin|nikah kontrak, uang mahar
  study: kuliah, sekolah, studi, belajar, kampus, study, studies, classes, class, kelas, mahasiswa, college, universitas, university, beasiswa, kuliahnya, pelajar, student
  a_front: formalitas, kedok, status saja, cuma status|nama|absen, numpang nama, di atas kertas, on paper, formality, aslinya, sebenarnya, titip absen, syarat saja, cover, pajangan
  full_time: full time, fulltime, full kerja, kerja full|penuh|terus, penuh waktu, 6|enam hari, 12|10 jam, senin sabtu, 40|48|60 jam, tiap|setiap hari, six days
  holiday_job: ferienjob, ferien job
  credit: magang, mbkm, sks, konversi, kampus merdeka, internship, credit, credits
  apprenticeship: magang, pemagangan, ausbildung, internship, apprenticeship, kuliah, beasiswa, pkl, ginou jisshu, jisshusei, kenshusei, pertukaran pelajar
  graduating: setelah|sesudah genap|umur|berumur|18, genap 18, sudah 18, saat umur 18, tunggu 18, umur 18, minimal|min 18, at 18, turn 18, turning 18, after 18
  underage: >
    di bawah umur, dibawah umur, bawah umur, underage, under age, belum cukup umur, belum 18|17, belum genap 18|17,
    belum punya|ada ktp, masih smp|sekolah|sma|smk, anak smp|sma|sekolah, kelas 2|3|1 smp|sma|smk, kelas 8|9|10|11,
    baru lulus|tamat smp|sd|mts, minors, abg, umur belum cukup|18|17, umur kurang, kurang umur,
    tamat|lulus|lulusan smp kemarin, kelas tujuh|delapan|sembilan|sepuluh|sebelas, belum sweet, putus sekolah smp,
    masih bocah|kecil|anak, belum dewasa, belum akil, belum wajib ktp
  korea_scheme: e 9, e9, eps, eps topik, visa e 9, visa e9, slc, sending, roster, topik, hrd korea
  seasonal_korea: e 8, e8, visa e 8, visa e8, musiman, seasonal
  other_korea_visa: e 7, e7, visa e 7, visa e7, e 10, e10, d 2, d 4
  government_scheme: g to g, g2g, gtog, g 2 g, government to government, ijepa, ij epa, triple win, im japan, imm japan, eps topik, program pemerintah, siskop2mi, sisko p2mi, skema pemerintah
  nurse_scheme: g to g, g2g, gtog, g 2 g, ijepa, ij epa, triple win, program pemerintah, epa, antar pemerintah
  exam: ujian, tes, test, exam, eps topik, topik, jft, jlpt, n4, n5, sertifikat, ubt, cbt, skill test, bahasa, bhs, seleksi
  speed_up: ~percepat, dipercepat, percepatan, speed up, fast track, prioritaskan, diprioritaskan, didahulukan, potong antrian|antrean
  skilled_worker: ssw, tg, tokutei ginou|gino|ginō, tokutei, specified skilled worker, visa ssw
  asylum_visa: nanmin, visa nanmin|suaka|pengungsi, suaka, asylum, protection visa, visa perlindungan, bridging visa
  former_intern: eks|ex|mantan|alumni magang|jisshusei|kenshusei|pemagang, former intern|interns
  sending_licence: so, izin|ijin so, sending organization|organisation, lpk so, im japan
  vessel: >
    abk, kapal, pelaut, longline, long line, purse seine, trawl, trawler, vessel, fishing boat, deckhand, seaman,
    cruise, kapal pesiar|ikan|cumi|tuna|kargo|tanker|asing|luar, berlayar, melaut, awak kapal, anak buah kapal,
    prau|perahu iwak|ikan
  seafarer_papers: >
    buku pelaut, bst, pkl, seaman book, seamans book, sijil, sertifikat pelaut, perjanjian kerja laut, stcw,
    basic safety training, surat pelaut
  crew_licence: siukak, siuppak
  agency_licence: p3mi, pjtki, pptkis, sip3mi, sip2mi, sippt, perusahaan penempatan, agensi berlesen
  licence_pending: izin|ijin|sip3mi|izinnya menyusul|nyusul|diurus, izin|ijin masih|sedang|dalam|lagi proses|diurus|diproses, licence|license pending
  own_staff: >
    penugasan, ditugaskan, mutasi, dimutasi, secondment, seconded, ekspatriat, expatriate, expat, dinas, karyawan tetap, pegawai tetap, staf lokal, local staff, kbri, kedutaan, embassy, pbb, united nations, undp, unicef, unhcr, iom, who office, wfp, icrc, asean secretariat, anak perusahaan|usaha
  task: >
    tugas, misi, tugasan, task, tasks, mission, missions, orderan, pesanan, order, orders, putaran, level, sesi
  clicking: >
    ngelike, subscribe, subs, subscriber, rating, ulasan, mengulas, bintang 5|lima, beri|kasih bintang, ngeklik,
    clicking, nonton|tonton|menonton|watch video|iklan|videos|youtube|trailer, checkout, check out, wishlist,
    optimasi|optimisasi|optimalisasi|boost|boosting|optimize produk|toko|aplikasi|data|products|apps|merchant,
    naikkan|menaikkan|naikin|meningkatkan|dongkrak rating|penjualan|peringkat|traffic, menyukai, sukai,
    pesanan|order|orderan fiktif|virtual, liking,
    kasih|beri|ngasih|memberi|memberikan jempol|bintang|rating|ulasan|review|like|nilai|penilaian|love|hati,
    naikin|naikkan|ramaikan|meramaikan|ramein penjualan|toko|rating|transaksi,
    tekan|pencet|klik tombol|hati|suka|love, ke keranjang,
    rebut|ambil|selesaikan|menyelesaikan|grab pesanan|order|orderan|orders, belanja fiktif|bohongan|pura, five star,
    5 star, pencet|klik jempol, checkout barang|produk
  per_task: >
    
    per|tiap|setiap|each|every|satu|sekali|1 tugas|misi|like|ulasan|review|klik|task|video|screenshot|tugasan|rating|subscribe|follow|click|ss|akun|link,
    per video|like|tugas|misi|ulasan|review|klik|task|rating|akun|follow|subscribe
  real_trade: >
    driver, ojek, ojol, kurir, reseller, dropship, dropshipper, affiliate, afiliasi, konten, content, host, penjualan produk, stok, agen pulsa, ppob, pengemudi, social media specialist|officer, copywriter, video game, in game, kasir, teller, konter
  ticket: >
    tiket, tiket pesawat, akomodasi, hotel, penginapan, transportasi, transport, reservasi, ticket, tickets, flight,
    flights, accommodation, perjalanan, pemesanan, airfare, pesawat, terbangnya, kamar, kereta, tiket pp,
    travel arrangements, booking, penerbangan
  travel_agent: >
    travel, agen travel|perjalanan|tiket, biro perjalanan|travel|jasa, travel agent|agency|partner|desk, tour travel,
    tour and|& travel, ticketing, vendor, rekanan, mitra travel|perjalanan|transportasi,
    bagian reservasi|akomodasi|transportasi|tiket, koordinator transportasi|akomodasi|perjalanan|tiket|keberangkatan,
    tour, tours, panitia, agen, biro, partner desk, holidays, wisata, biro rekanan, loket, penyedia, pihak ketiga,
    tour dan travel, bendahara, agency, agent, logistics partner, our partner, voyages, rekanan kami, mitra kami
  appointed: ditunjuk, tunjuk, ditentukan, tentukan, rekanan, mitra, appointed, designated, partner, resmi, bekerjasama, kerja sama, kerjasama, cuma, wajib, harus, must, kami, our
  apk_file: .apk, file|berkas|format|bentuk apk
  install: instal, install, diinstal, diinstall, pasang, download, unduh, didownload, diunduh
  app_from_chat: aplikasi|apk yang saya|kami kirim, aplikasi|apk terlampir, sumber tidak dikenal, unknown sources, di luar play|playstore, bukan dari play|playstore
  secret_code: >
    otp, kode otp|verifikasi|sms|rahasia|login|aktivasi|masuk|keamanan|konfirmasi|telegram|wa, pin, password,
    kata sandi, sandi, 6|enam|5|lima|4|empat digit|angka, verification|login|security|sms code,
    one time password|code, cvv, tac, kode yang masuk|dikirim|muncul, angka yang masuk|dikirim, sms masuk, kode sms,
    angka di sms, user m banking
  send: >
    kirim, dikirim, ~sebut, ~baca, ~beri, kasih, kasih tahu|tau, ~info, teruskan, forward, share, bagikan, send,
    give, tell, provide, screenshot, balas, minta, diminta, serahkan, fotokan, fotoin, bawa, membawa, lampirkan,
    melampirkan, submit, upload, unggah, email, drop, siapkan, read, lengkapi, bacakan, bacain
  selfie: selfie, selfi, swafoto, foto diri|wajah|muka, foto sambil|sedang pegang|memegang, foto pegang|memegang, video wajah, photo of yourself, photo holding
  id_card: ktp, e ktp, kartu identitas, id card, id, ic, mykad
  in_app: di aplikasi, dalam aplikasi, lewat aplikasi, in app, in the app, play store, playstore, app store, portal, sscasn
  lend: ~sewa, ~pinjam, pinjem, pinjemin, ~jual, ~beli, rent, lend, sell, borrow, ~tampung, penampung, numpang, menumpang
  open_account: >
    buka|bukakan|membuka|bikin|buat|pembukaan|open rekening|akun|account|tabungan, open a bank account,
    open a new bank account, bikin|buat|buka tabungan|rekening baru
  hand_over: >
    ~serah, dipegang, diambil, hand over, handed, dikirim, kirim, kasih, dikasih, ~titip, dipakai, disimpan,
    dipaketin, dipaketkan
  pass_money: terima|menerima transferan|transfer|dana|uang|kiriman, receive payments|money|funds|transfers
  pass_on: teruskan, meneruskan, diteruskan, forward, kirim lagi|ulang, transfer lagi|ulang
  payroll: gaji, penggajian, payroll, gajian, upah
  recruit_cash: >
    uang fee|fit|panjar|panjer|tinggalan|tinggal|sirih|pinang|belanja|pamit|kaget|keluarga|dapur|pesangon|okomama|ninggal|bekal, fee, uang saku, sangu, cash advance, uang muka, dana tunai, uang tunai|cash, pesangon, bekel, uang pegangan
  given: dikasih, diberi, diberikan, dapat, cair, kasih, dikei, diwenehi, dipasihan, dibere, terima, menerima, given, receive, receives, get, gets, diparingi, ditinggali, ditinggalin, beri
  family_at_home: keluarga, ortu, orang tua, orangtua, suami, yang di rumah, yang dirumah, orang rumah, family, parents, kulawarga, anak di rumah, yang ditinggal|ditinggalkan
  fit: fit, medical, medikal, mcu
  teaching: guru, teacher, pengajar, mengajar, relawan, volunteer, pengungsi, refugee, ngo, lsm
  streaming: live, streaming, siaran, kamera, studio, online
  performing: aktor, aktris, actor, syuting, film, teater, mystery shopper, badut, cosplay, figuran
  romance: >
    baper, baperin, dibaperin, pacari, pacarin, dipacari, jatuh cinta, flirt, romance, seduce, fall in love,
    bikin sayang|nyaman, asmara, dating, kencan, tinder, pdkt, ~rayu, ~goda, mesra, pacaran, gombalin, kesepian,
    lonely, sampai dia|mereka sayang|cinta|nyaman|percaya|luluh, sayang, luluh, kenalan
  manual_work: >
    pabrik, kilang, konstruksi, bangunan, perkebunan, kebun, sawit, ladang, pemanen, petik, pertanian, peternakan, farm, factory, construction, abk, welder, las, tukang, perawat, nurse, caregiver, kaigo, art, prt, pembantu,
    cleaning service, cleaner, housekeeping, koki, chef, cook, barista, waiter, terapis, sopir, produksi, gudang, warehouse, manufaktur, lansia, panti, pelayan, steward
  hospitality: room service|attendant|boy, housekeeping, front office, bellboy, butler, resepsionis, receptionist, waiter, pramusaji, sarapan, makanan, pasien, f b, concierge
  trade_finance: ekspor, impor, invoice, letter of credit, bank
  frontline: >
    garis depan, front line, frontline, medan perang|tempur, parit, senapan, senjata, seragam, pangkat, barak, bedil,
    loreng, amunisi, musuh, tank, artileri, komandan, rifle, trenches, uniform, ak 47
  citizenship: kewarganegaraan, citizenship, warga negara, naturalisasi, paspor rusia
  perk: bonus, hadiah, reward, perk, benefit
  entering: masuk, masuknya, enter, entering, entry, datang, come, fly in, nyebrang, menyeberang, lolos masuk, tembus
  enrolment: daftar, pendaftaran, registrasi, register, registration, formulir, form, isi data, lamar, melamar, apply
  for_applying: daftar, pendaftaran, melamar, lamar, apply, application, syarat, interview, wawancara, seleksi, ktp, kk, ijazah, cv, berkas, scan, tidak masalah
  helped: ~bantu, dibuatkan, dibikinin, bikinin, buatkan, help, assist, ditanggung, gratis
  to_follow: menyusul, nyusul, belakangan, sambil jalan, susulan, disusulkan, nusul, nyusuli, keri, pandeuri, kemudian, later, afterwards
  embassy: kedutaan, kedubes, embassy, konsulat, consulate, vfs, teto
  part_time: part time, parttime, paruh waktu, 20|28 jam, ausbildung
  approved: tembus, approve, approved, approval, acc, lolos, lulus, granted, grant, disetujui, goal, turun, keluar, terbit, pass
  lawful: resmi, legal, official, sah
  queue_jumping: joki, tanpa war|antri|antre|antrian|antrean|nunggu, potong antrian|antrean, jasa war, skip the queue
  agreement: deal, kesepakatan, sepakat, perjanjiannya, agreed
  finished: >
    selesai, habis, finish, finished, berakhir, lunas, tamat, rampung, kelar, complete, completed, ends, end, pulang,
    beres, seep, entek, genap, completion, masa kerja habis
  not_to_flee: tidak kabur|lari|minggat|pindah, jangan kabur|lari, supaya tidak kabur|lari, run away, running away, anti kabur
  age_changed: dituakan, dituain, tuakan, tuain, dimudakan, dimudain, mudakan, mudain, dituakke, dienomke, dikolotkeun, dingorakeun, dituwakno, dituwekke
  lawful_correction: dukcapil, disdukcapil, pengadilan, penetapan, salah ketik|tulis, ketentuan, kebijakan, aturan, peraturan
  exam_taken: ujian, uji, lulus, bnsp, setelah, diklat
  fixable: ~atur, ~akal, diakalin, dibantu lolos, dikondisikan, aman, dibereskan, beres
  penalised: >
    gugur, digugurkan, didiskualifikasi, diskualifikasi, ditolak, dilaporkan, diproses hukum, sanksi, pidana,
    disqualified, rejected, dibatalkan, dicoret, risiko, resiko, berisiko, bahaya, berbahaya, dilarang, dipecat, phk,
    diberhentikan, dikeluarkan, dismissed, terminated, berakibat
  or_lose_it: >
    gugur, hangus, dicoret, coret, dibatalkan, batal, mengundurkan diri, dialihkan,
    diberikan|dikasih ke orang|kandidat|peserta, forfeit, forfeited, cancelled, digantikan, goes to the next,
    next candidate, kandidat lain, peserta lain, ke orang|yang lain
  dependant_age: bayi, balita, asuhan
  agent: agen, agensi, agency, penyalur
  private_route: >
    jalur swasta|mandiri|privat|private|agen|pribadi|khusus|cepat|belakang|alternatif|lain|pintas,
    private route|agent|agency, jalan pintas, kami bantu|bisa loloskan|masukkan|lolosin, lewat kami|saya,
    punya jalur|akses|channel, ada jalur, jalur kami|saya|om, pintu lain
  exam_score: nilai, skor, score, sertifikat, kelulusan, soal, kunci jawaban, bocoran
  korea_queue: sending, slc, roster
  internship: magang, pemagangan, internship, ginou jisshu, jisshusei, kenshusei
  crew: abk, pelaut, deckhand, seaman, awak kapal, anak buah kapal, kru, crew, berlayar, melaut
  side_job: >
    sampingan, sambilan, freelance, freelancer, part time, parttime, paruh waktu, wfh, dari rumah, di rumah, dirumah,
    from home, penghasilan tambahan, side job|income|hustle, uang tambahan, uang jajan, extra income|cash,
    kerja online, kerja di rumah
  returning: cuti, re entry, reentry, perpanjang kontrak, dokumen lengkap, visa sudah terbit, rejoin
  hiring_step: >
    interview, wawancara, interviu, temuduga, temu duga, seleksi, psikotes, psikotest, tes, panggilan, surat panggilan|undangan|penerimaan|pengangkatan|keputusan|tawaran, offer|offering|appointment letter, sk, selection, screening, assessment,
    kelulusan, penerimaan, pengangkatan, jadwal interview|wawancara|tes, nomor tes|peserta|urut, kartu tes|ujian|peserta, tanda tangan kontrak
  job_letter: >
    surat panggilan|penerimaan|pengangkatan|keputusan|tawaran|tugas, offer|offering|appointment letter, sk, nip,
    appointment|employment|confirmation letter
  all_in: all in, allin, terima beres, total
  signing_cash: uang fee|fit|panjar|panjer|tinggalan|tinggal|sirih|pinang|pamit|kaget|okomama|ninggal
  deduct_from_wages: diambil|ambil|dicicil|cicil|diangsur|angsur|nyicil|dilunasi|dibayar|diganti|bayar dari|lewat|pakai|dengan gaji, ditolak dari gaji, tolak gaji, pg
  own_choice: mana saja|pun, pilihan sendiri|anda, pesan|dipesan|beli|memesan sendiri, bebas pilih|memilih, your own, of your choice, any
  international_body: kbri, kedutaan, embassy, pbb, united nations, undp, unicef, unhcr, iom, wfp, icrc
  formal_sector: hotel, rumah sakit, hospital, resort, formal, panti, nursing home, daycare
  firm_household: >
    art, prt, plrt, pembantu, asisten|pekerja|penata|pembantu|pengurus rumah tangga, khadimah, khodimah, khadamah, housemaid, house maid|driver, domestic helper|worker|workers,
    sopir|supir|driver pribadi|keluarga
  driving: sopir, supir, driver, nyopir, nyetir, menyetir, antar jemput, tukang kebun, gardener
  entry_approval: ipa, vdr, calling visa, coe, entry permit, in principle approval
  welding: welder, las, galangan
  not_yet: belum
  maybe_clicking: >
    like, likes, follow, review, reviews, klik, click, screenshot, ss, vote, rate, tap, survei, keranjang, jempol,
    love, share, komen, pencet, nonton, tonton, menonton, nilai, menilai, penilaian
  online_content: >
    video, videos, postingan, posting, youtube, yt, tiktok, instagram, ig, produk, products, toko online, maps,
    gmaps, google maps, shopee, lazada, tokopedia, marketplace, akun, channel, iklan, film, hotel, hotels, merchant,
    aplikasi, apps, posts
  employee_benefit: bpjs, thr, umk, umr, s1, d3, cuti tahunan, fresh graduate
  selection_call: >
    dipanggil|diundang|undangan|panggilan wawancara|interview|tes|seleksi|psikotes, shortlisted,
    final assessment|interview
  not_own_booking: >
    tidak boleh|bisa|diperkenankan beli|pesan|memesan|dipesan|membeli sendiri, jangan beli|pesan|memesan sendiri,
    cannot book, do not book, own bookings|booking
  decider: >
    personalia, hrd, panitia, kepala, pejabat, penguji, pewawancara, direktur, kadis, atasan, mandor, manajer,
    manager, interviewer, orang dalam|njero|lebet|kantor|pusat, bupati, anggota dewan, pihak dalam
  cut_off: blokir, diblokir, block, blok, kabur, menghilang, ngilang, ghosting, ditinggal
  buyer: pembeli, buyer, buyers, peminjam, pemesan
  korea_hint: hangul, program pemerintah, g to g, g2g, gtog
  stand_in: >
    joki, ada yang ngerjain|mengerjakan|kerjakan|gantiin|menggantikan, dikerjakan orang, dikerjain orang,
    digantikan orang, tinggal duduk, kunci jawaban, bocoran soal,
    digarapke|digarap|dikerjakan|dikerjain|diwakili|diwakilkan orang, diwakilkan, diwakili, tidak perlu hadir
  maybe_wager: >
    koin, kredit, menang, kemenangan, putaran, gulungan, dadu, kartu, skor, pasang, masang, bandar, wins, hoki,
    petir, kalah, pola, chip, chips, spin, jp, angka, tebak, tebakan, meja
  harassment: pelecehan, kekerasan, harassment, abuse, kesehatan, health, pendidikan, edukasi, dilarang
  script: naskah, skrip, script, skenario
  boss: >
    majikan, bos, boss, mandor, tauke, toke, tokeh, leader, employer, manajemen, management, kafil, atasan, pemilik,
    owner, supervisor, pengawas, manager, manajer, madam, mami, pemberi kerja
  handling: >
    memproses, melayani, mencatat, mengurus, menangani, mengelola, merekap, handle, handling, process, processing,
    manage, menagih, memesankan, mengatur
  maybe_sex_work: plus plus, plus2, seks, seksual, hasrat, kondom, gituan, bo, st, lt
  discreet: >
    privasi, rahasia, discreet, keluarga tidak tahu|tau, bagi hasil, mami, germo, om om, tips besar, harus mau,
    diajak
  patient: pasien, lansia, bayi, balita, patient, jompo, akong
  place:UA: kyiv, kiev, ukrainian
  pupil: siswa, murid, students, pupils
  not_passed: belum|tidak lulus|lolos, gagal ujian|tes|eps|terus, nilai kurang|rendah|jelek
  lesson: kursus, les, kelas, belajar, bimbel, mengulang, ulang, tryout, try out, course, class
