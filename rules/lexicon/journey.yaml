# Getting there.
words:
  # Visas
  visa: visa, permit, izin|ijin tinggal, iqamah, iqomah, iqama, vis, residence permit
  permission: izin, ijin, visa, izin masuk|tinggal, izinnya, ijinnya
  work_visa: >
    visa|permit|izin|ijin|pas kerja|pekerja|pekerjaan, work|working|employment visa|permit|pass, calling visa, vdr, coe,
    s pass, visa e 9|7, visa e9|e7, visa ssw, plks, visa amil, non b, c1 d, permit, surat ipa, ipa terbit|keluar|turun
  entry_approval: ipa, vdr, calling visa, coe, entry permit, in principle approval, surat ipa, ipa terbit|keluar|turun
  other_lawful_visa: >
    working holiday, work and|& holiday, whv, holiday visa, working holiday visa, work and|& holiday visa, spouse visa,
    visa pasangan, sduwhv
  student_visa: >
    visa pelajar|studi|student|mahasiswa|kuliah|belajar|sekolah|study, student|study visa|permit|pass, visa d 2|4,
    visa d2|d4, pas pelajar
  visitor_visa: >
    social visit pass, visa jalan jalan, visa jalan, voa, visa on arrival, visa waiver, evoa, visa 600, subclass 600,
    k eta, keta, visa c 3, visa syakhsiyah, cop|cap|stempel 30 hari, visa 30|14|15|90 hari, visa b1|b2,
    visa bisnis|business, business visa, standard visitor, izin masuk wisata|turis|kunjungan, short stay visa,
    schengen turis|wisata, tanki taizai, temporary visitor, esta, visa jalan2,
    visa|pas|pass|cop|paspor|izin|ijin|status turis|wisata|kunjungan|pelancong|pelancongan|ziarah|tourist|lawatan,
    visa|pas|pass|cop|paspor|izin|ijin|status melancong|wisatawan|liburan|dolan|plesir|turist|touris,
    visa kunjung|ziaroh|jiarah|umroh|umrah|haji|libur|holiday|visit|visitor|tour|travel|sosial|ziyarah|siyahah,
    visa piknik|pesiar|transit, pas|pass sosial|visit|visitor, visa b1 b2, b1 b2 visa,
    tourist|visitor|visit|tourism|travel|pilgrimage|umrah|social|vacation|visitors|tourists visa,
    tourist|visit|social pass|entry|stamp, pakai|jalur waiver, waiver 14|15
  short_stay: jatah|cap|cop|izin|ijin|bebas 14|15|30|90 hari
  visa_free: bebas visa, visa free, tanpa visa, visa exemption, visa exempt, non visa
  visa_run: >
    visa|border run, cop pusing, passing, pasing, keluar masuk tiap|setiap, tiap|setiap 30 hari keluar,
    tiap|setiap bulan keluar, overstay saja
  visa_holders: >
    pemegang, holders, holder, yang sudah di, already in|here, currently in, may|can apply, boleh melamar|daftar|apply
  visiting_family: >
    keluarga boleh|bisa|dapat berkunjung|datang|menjenguk|menyusul, kunjungan keluarga, family can|may visit
  convert: >
    ~ubah, dirubah, ~ganti, dikonversi, konversi, convert, converted, change, changed, switch, switched, ~tukar,
    dialihkan, alih, upgrade, diupgrade, diconvert, dijadikan
  arrange: >
    ~urus, diuruskan, uruskan, ~proses, dibuatkan, dibikinin, dibuat, dibikin, dibikinkan, dibuatin, arranged, arrange,
    sort out, sorted, processed, ~tunggu, wait, keluar, terbit, issued, apply, diajukan, digawekke, didamelkeun,
    ajukan, mengajukan
  embassy: kedutaan, kedubes, embassy, konsulat, consulate, vfs, teto

  # Leaving and arriving
  depart: >
    berangkat, keberangkatan, pemberangkatan, diberangkatkan, berangkatkan, memberangkatkan, terbang, diterbangkan,
    terbangkan, penerbangan, flight, fly, flying, depart, departure, leave, leaving, otw, cus, take off, mabur, hiber,
    ngapung, pergi, go, travel, kloter, nyebrang, menyeberang
  entering: masuk, masuknya, enter, entering, entry, datang, come, fly in, nyebrang, menyeberang, lolos masuk, tembus
  arrive: >
    sampai, tiba, setiba, setibanya, sesampai, sesampainya, mendarat, landing, land, arrive, arrival, arrived,
    arriving, di sana, on site, onsite, di negara tujuan, di tempat kerja, di lokasi, there, get here|there,
    di tempat, transit
  soon: >
    besok, lusa, minggu ini|depan, hari ini, malam ini, tomorrow, this|next week, tonight, within days, hitungan hari,
    seminggu, akhir minggu, weekend ini, sabtu|senin|jumat|kamis|rabu|selasa ini|depan|besok, 1 minggu, satu minggu,
    immediately, kilat, ekspres, express, instan, secepatnya
  straight: langsung, straight, directly, right away, segera
  days: hari, days, day, harian
  months: bulan, months, month, tahun, years, year, sebulan, setahun
  returning: cuti, re entry, reentry, perpanjang kontrak, dokumen lengkap, visa sudah terbit, rejoin

  # Cover stories
  tourist: >
    turis, wisatawan, pelancong, tourist, tourists, liburan, berlibur, wisata, berwisata, jalan jalan, jalan2, holiday,
    vacation, melancong, pelesir, plesir, piknik, dolan, traveling, travelling, ziarah, umroh, umrah, jamaah, kunjungan,
    berkunjung, visiting, sightseeing, healing, tour, backpacker, ulin, pelesiran, belanja, berobat, nonton konser,
    main ke, shopping, bercuti,
    mengunjungi|kunjungi|jenguk|nengok|tengok|ketemu|menjenguk|tilik|niliki|visit saudara|keluarga|teman|family|friends|sodara|kakak|dulur|sedulur|relatives|pacar,
    mengunjungi|kunjungi|jenguk|nengok|tengok|ketemu|menjenguk|tilik|niliki|visit|visiting bibi|tante|om|paman|nenek|bude|orang|anak|suami|istri|ibu|adik|aunt|uncle|cousin|sepupu,
    nengok, jenguk, menjenguk, silaturahmi, kondangan, nikahan, konser, cuci mata, wisatawan biasa, refreshing,
    bulan madu, nonton bola, main ke rumah, berubat, beli belah, visitor, visitors, holidaymaker, pilgrim, pilgrims,
    on holiday|vacation, visiting a friend|relative, see friends|family
  pilgrim_group: >
    rombongan jamaah|jemaah|umroh|umrah|tur|tour|wisata|turis, grup|paket tur|tour|wisata|umroh|umrah,
    ikut umroh|umrah|tur|tour, tour group, berangkat umroh|umrah, bareng|sama|dengan|nebeng jamaah|jemaah|rombongan
  slip_away: >
    misah, memisahkan diri, pisah, mencar, kabur, tidak ikut pulang, tidak usah pulang, jangan pulang, tinggal terus,
    menetap, overstay, slip away, stay behind, stay on, ditinggal, lanjut kerja, langsung kerja,
    tidak usah ikut pulang|kembali, tidak ikut balik, tetap tinggal, tinggal di sana, mulai kerja, kamu|anda tinggal
  going_home: rombongan pulang, jamaah pulang, rombongan balik, yang lain pulang
  officer: >
    imigrasi, imigresen, petugas, immigration, officer, officers, konter, counter, bandara, airport, pelabuhan,
    border control, kanim, bea cukai, customs, pegawai imigresen, pos lintas, wawancara paspor, loket, kaunter,
    pelabuhan feri, pegawai kastam, jeti
  asked: ditanya, tanya, nanya, asked, asks, ask, diinterogasi, diwawancara, takon, naros, questioned, diperiksa
  claim: >
    bilang, ngaku, mengaku, ngakunya, ngakuin, akui, jawab, katakan, say, tell, claim, alasan, alasannya, pura pura,
    pura2, berpura pura, pretend, sebut, sebutkan, nyebut, mention, cerita, ngangken, jawabnya, seolah, akting, nyamar,
    menyamar, berlagak, act like, ethok, etok, kasih tahu|tau, beritahu, bagitau, tulis, dandan, bergaya, waler, jawabe,
    singgung, believe, thinks, think, tahunya, taunya, kira, mengira, dikira, disangka, kesannya, seakan, telling,
    tell them, just say, say you
  conceal: >
    jangan|tidak bilang|ngaku|mengaku|sebut|nyebut|cerita|singgung|jujur|beritahu|bagitau,
    jangan sampai|pernah bilang|ngaku|mengaku|sebut|ketahuan|keceplosan, jangan kasih tahu|tau,
    tidak usah|boleh|perlu bilang|ngaku|mengaku|sebut|cerita, dont|never say|tell|mention, do not say|tell|mention,
    rahasiakan, sembunyikan, hide, do not show, jangan sampai tahu|tau, keceplosan, jangan sebut2, tutup mulut,
    jangan ngaku2, jangan sesekali|sekali sebut|cakap|bilang, jangan sekali kali sebut|bilang,
    jangan|tidak|dont tunjukkan|tunjukin|perlihatkan|show surat|kontrak|seragam|ijazah|offer,
    jangan bawa surat|kontrak|seragam|ijazah
  honestly: >
    jujur, honest, honestly, truth, apa adanya, terus terang, sak benere, sabenere, yang sebenarnya, sejujurnya,
    terang terangan
  cover_tracks: >
    hapus|dihapus|delete|bersihkan|hapusin|apus|busak|padam chat|percakapan|pesan|wa|obrolan|riwayat|messages|chats,
    hapus|delete semua|this|these|all|our chat|percakapan|pesan|messages|chats, chat ini hapus|dihapus,
    chat dihapus|hapus, tiket pulang|pp|return dummy|palsu|bodong|fiktif|bohongan, dummy tiket|ticket|booking,
    dummy|fake return, tiket|booking|hotel dummy, uang tunjuk, show money,
    setting|seting|setingan|settingan|handle|kondisikan imigrasi|bandara|konter|counter, counter setting

  # Back ways
  back_way: >
    jalur|jalan|pelabuhan|lorong|pintu|rute|dalan|jeti tikus|gelap|haram|ilegal|siluman,
    jalur|rute|dalan samping|hutan|bawah|sawit|belakang|kebun, pelabuhan tidak resmi, non prosedural|prosedur,
    nonprosedural, unprosedural, unprocedural, jalur tidak resmi, secara|masuk|berangkat|lewat ilegal|gelap, illegally,
    illegal route|crossing|entry, back door|route, backdoor, diselundupkan, selundupkan, smuggled, smuggle, menyelundup,
    nyelundup, lewat belakang|hutan, unofficial crossing|route, jungle route|path|trail, sembunyi sembunyi, sembunyi2,
    kucing kucingan, unofficial port|jetty|way|entry, back way, rat route|trail, lewat samping
  border_check: >
    imigrasi, imigresen, immigration, cop, cap, stempel, chop, pos, pos perbatasan|pemeriksaan|jaga|lintas|imigrasi,
    checkpoint, pemeriksaan, border check|control|checks, plbn, dicop, dicap, patroli, patrol, ngecop, cop paspor,
    prosedur, dokumen, documents, papers, surat surat, petugas, pos jaga, pelabuhan resmi, loket, surat apa pun,
    dokumen apa pun, bp2mi, kp2mi, pintu resmi, gerbang, custom, kastam, tentara perbatasan, checkpoints,
    border post|guards, immigration post
  evade: >
    ~hindar, menghindar, avoid, avoiding, bypass, ngindarin, lolos dari, kelabui, mengelabui, elak, mengelak, muter,
    memutar, memutari, mutari, muterin, menjauhi, melewati belakang, tanpa melewati|ketemu, go around, skip,
    ngumpet dari, sembunyi dari, nyingkahan, ngindari, tidak ketemu|bertemu|melewati, you around|past|round, around the,
    sneak, sneak past, slip past|across, dodge, skirt, lewatin, ngelewatin
  bush: >
    lewat kebun|hutan|sungai|bukit|semak|rawa|ladang|sawah, jalan setapak, jalan kaki, through the jungle|forest, denai,
    ikut hutan|denai, through the plantation|bush|hills|fields, on foot, footpath
  boat: >
    speedboat, speed boat, spit, boat, bot, perahu, pompong, tongkang, kapal kayu|kecil|nelayan|sayur|barang, sampan,
    pancung, tekong, prau, parahu, boatman, ferryman, skiff, dinghy
  at_night: >
    malam, tengah malam, dini hari, subuh, night, midnight, bengi, wengi, peuting, diam diam, diam2, gelap,
    jam 1|2|3 pagi|malam, pantai, bakau, hutan, berenang, after dark, at dusk, before dawn
  banned: >
    blacklist, black list, diblacklist, blacklisted, cekal, dicekal, deportasi, dideportasi, banned, senarai hitam,
    daftar hitam, overstay
  undocumented: kosongan, kosong, kaburan, swasta, polosan

  # Too young to go
  underage: >
    di bawah umur, dibawah umur, bawah umur, underage, under age, belum cukup umur, belum 18|17, belum genap 18|17,
    belum punya|ada ktp, masih smp|sekolah|sma|smk, anak smp|sma|sekolah, kelas 2|3|1 smp|sma|smk, kelas 8|9|10|11,
    baru lulus|tamat smp|sd|mts, minors, abg, umur belum cukup|18|17, umur kurang, kurang umur,
    tamat|lulus|lulusan smp kemarin, kelas tujuh|delapan|sembilan|sepuluh|sebelas, belum sweet, putus sekolah smp,
    masih bocah|kecil|anak, belum dewasa, belum akil, belum wajib ktp, kelas satu|dua|tiga smp|sma|smk, naik kelas,
    under 18|eighteen, schoolgirls, schoolboys, teenagers, still at|in school, anak sekolahan
  minors_birth: "[lahir belum 18]"
  minor_word: >
    [lahir belum 18],
    dua|tiga|empat|lima|enam|tujuh belas, nembelas, limolas, pitulas, patbelas, telulas, limalas,
    genep|opat|tujuh|lima belas, genepbelas, thirteen, fourteen, fifteen, sixteen, seventeen, enambelas, limabelas,
    tujuhbelas
  graduating: >
    setelah|sesudah genap|umur|berumur|18, genap 18, sudah 18, saat umur 18, tunggu 18, umur 18, minimal|min 18, at 18,
    turn 18, turning 18, after 18
  waiting: tunggu, nunggu, menunggu, sabar, wait, tahun depan, belum bisa|boleh
  guardian: wali, walinya, ditinggal, ditinggalkan, tanggungan, punya anak
  dependant_age: bayi, balita, asuhan
