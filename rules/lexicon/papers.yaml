watched: >
  visa, turis, paspor, kontrak, imigrasi, pelancong, kunjungan, ijazah, ditahan, dipegang, disimpan, jaminan, tourist, sertifikat, perjanjian
words:
  passport: >
    paspor, e paspor, epaspor, buku paspor|hijau, dokumen perjalanan, travel document|documents, pp asli,
    buku ijo|hejo|kecil|perjalanan|imigrasi, buku biru, surat perjalanan, dokumen imigrasi|keimigrasian,
    travel papers, buku jalan, pasportnya
  originals: >
    ijazah, ktp, kk, kartu keluarga, akta, akte, bpkb, sertifikat tanah|rumah, surat tanah|rumah|motor|nikah,
    buku nikah, diploma, dokumen asli, berkas asli, surat asli, original certificate|certificates|documents|document,
    id card, ic, shm, sttb, surat surat, sijil, buku kepemilikan, surat tanda tamat, surat kendaraan, raport,
    transkrip, surat tamat, surat lulus|kelulusan
  papers: >
    dokumen, berkas, data, surat, identitas, documents, document, papers, cv, fotokopi, fotocopy, fc, scan, copy, salinan, foto, lamaran, sertifikat, certificate, skck, resume, portofolio
  copy: fotokopi, fotocopy, foto copy, fc, scan, copy, copies, salinan, foto, photocopy, softcopy, legalisir
  original: asli, original, aslinya
  # Three strengths. `keep` is enough by itself...
  keep: >
    ~tahan, ~sita, disimpan, dipegang, dititipkan, dititip, dititipin, dititipke, dititipkeun, diamankan, diamanke, dikuasai, dikunci,
    dijaminkan, jaminkan, digadai, dirampas, disandera, ditinggal, ditinggalkan, ditilar, disimpankan, ditawan, dikandangin, nginep,
    ngendon, ngendap, masuk brankas|lemari|laci, dalam penguasaan|pengawasan, kept, retained, withheld, withhold, confiscated,
    confiscate, held, locked, safekeeping, custody, in the custody, lodged, deposited, stored
  # ...`hold` needs a holder...
  hold: >
    ~pegang, ~simpan, ~titip, ~amankan, nyekel, cekel, nyepeng, berada, ada di, di tangan, dijaga, keep, keeps, keeping, hold, holds,
    holding, retain, retains, stay, stays, stay with, remain, remains
  # ...and `take` may be for a visa, so it needs a boss or a length of time.
  take: >
    ambil, diambil, mengambil, ~kumpul, ~serah, diserahin, dibawa, ditarik, diminta, disetor, ~taruh, ditaro, dipasrahke, masuk, take,
    takes, taken, collect, collected, collects, surrender, surrendered, hand over|in, handed
  safe: brankas, brangkas, loker kantor, lemari, safe, safe box, safety box, peti besi, laci
  security: jaminan, agunan, guarantee, security, collateral, cagaran, borg, penjamin, jaminane, pegangan, pengikat
  given_back: >
    dikembalikan, kembalikan, returned, dibalikin, dibalikkan, dibalekno, dibalekke, diambil kembali|lagi,
    get it back, dipulangkeun, dipulangkan, dikasih lagi, kembali, given back, diberikan kembali, released, release,
    dikasihkan, diserahkan kembali, dilepas, bisa diambil, boleh diambil, ditebus
  for_processing: >
    
    untuk|buat|guna|selama|for|during|saat proses|pengurusan|urus|ngurus|pembuatan|pengajuan|apply|verifikasi|dicocokkan|stamping|processing|endorse|perpanjangan|dicek|pengecekan|verification|cap|stempel|mengurus,
    for visa, untuk|buat visa, proses visa, visa processing|stamping|application, ditunjukkan, diperlihatkan,
    dicocokkan, verifikasi, pengurusan visa, kedutaan, embassy
  possess: must|should|who|to|already|applicants|candidates hold, holder, holders, pemegang, valid, berlaku, aktif
  visa: visa, permit, pas, izin|ijin tinggal, iqamah, iqomah, iqama, pass, vis, residence permit
  work_visa: >
    visa|permit|izin|ijin|pas kerja|pekerja|pekerjaan, work|working|employment visa|permit|pass, calling visa, vdr, coe, ipa, s pass, visa e 9|7, visa e9|e7, visa ssw, plks, visa amil, non b, c1 d, permit
  other_lawful_visa: working holiday, work and|& holiday, whv, holiday visa, working holiday visa, work and|& holiday visa, spouse visa, visa pasangan, sduwhv
  visitor_visa: >
    
    visa|pas|paspor|izin|ijin|pass|cop|status turis|wisata|kunjungan|kunjung|pelancong|pelancongan|ziarah|ziaroh|jiarah|umroh|umrah|haji|liburan|libur|holiday|tourist|visit|visitor|lawatan|melancong|wisatawan|tour|travel|sosial|ziyarah|siyahah|dolan|piknik|pesiar|transit|plesir|turist|touris,
    tourist|visitor|visit|tourism|travel|pilgrimage|umrah|social|vacation|visitors|tourists visa|pass|entry|stamp,
    social visit pass, visa jalan jalan, visa jalan, voa, visa on arrival, visa waiver, waiver, evoa, visa 600,
    subclass 600, k eta, keta, visa c 3, visa syakhsiyah, cop|cap|stempel 30 hari, visa 30|14|15|90 hari, visa b1|b2,
    visa bisnis|business, business visa, standard visitor, izin masuk wisata|turis|kunjungan, short stay visa,
    schengen turis|wisata, tanki taizai, temporary visitor
  visa_free: bebas visa, visa free, tanpa visa, visa exemption, visa exempt, non visa
  tourist: >
    turis, wisatawan, pelancong, tourist, tourists, liburan, berlibur, wisata, berwisata, jalan jalan, jalan2,
    holiday, vacation, melancong, pelesir, plesir, piknik, dolan, traveling, travelling, ziarah, umroh, umrah,
    jamaah, kunjungan, berkunjung, visiting, sightseeing, healing, tour, backpacker, ulin, pelesiran, belanja,
    berobat, nonton konser, main ke, shopping, bercuti,
    mengunjungi|kunjungi|jenguk|nengok|tengok|ketemu|menjenguk|tilik|niliki|visit saudara|keluarga|teman|family|friends|sodara|kakak|dulur|sedulur|relatives|pacar,
    mengunjungi|kunjungi|jenguk|nengok|tengok|ketemu|menjenguk|tilik|niliki|visit|visiting bibi|tante|om|paman|nenek|bude|orang|anak|suami|istri|ibu|adik|aunt|uncle|cousin|sepupu,
    nengok, jenguk, menjenguk, silaturahmi, kondangan, nikahan, konser, cuci mata, wisatawan biasa, refreshing,
    bulan madu, nonton bola, main ke rumah
  convert: >
    ~ubah, dirubah, ~ganti, dikonversi, konversi, convert, converted, change, changed, switch, switched, ~tukar, dialihkan, alih, upgrade, diupgrade, diconvert, dijadikan
  arrange: >
    ~urus, diuruskan, uruskan, ~proses, dibuatkan, dibikinin, dibuat, dibikin, dibikinkan, dibuatin, arranged,
    arrange, sort out, sorted, processed, ~tunggu, wait, keluar, terbit, issued, apply, diajukan, digawekke,
    didamelkeun, ajukan, mengajukan
  student_visa: visa pelajar|studi|student|mahasiswa|kuliah|belajar|sekolah|study, student|study visa|permit|pass, visa d 2|4, visa d2|d4, pas pelajar
  visa_holders: pemegang, holders, holder, yang sudah di, already in|here, currently in, may|can apply, boleh melamar|daftar|apply
  contract: >
    kontrak, perjanjian, perjanjian kerja, kontrak kerja, contract, contracts, agreement, surat perjanjian|kontrak,
    hitam di atas putih, hitam putih, hitam diatas putih, kontrakan kerja, pkl, spk, kertas perjanjian, surat kerja,
    written agreement
  sign: tanda tangan, sign, signed, signing, tekan kontrak, menyusul, nyusul, dibuat, dibikin, dikasih, diberikan, dibahas, diurus, dibicarakan
  again: ulang, lagi, again, kembali, perpanjang, perpanjangan, diperpanjang, renew, renewal, salinan, tambahan
  on_trust: saling percaya, modal|asas|sistem|dasar percaya|kepercayaan, lisan, omongan saja, salaman, kekeluargaan, verbal, verbally, handshake, percaya saja
  written: >
    tertulis, written, paperwork, surat suratan, kertas kertas, tanda tangan apa, teken teken, perjanjian tertulis
  falsify: >
    ~palsu, dipalsu, aspal, ~akal, diakalin, ~rekayasa, ~manipulasi, ~sulap, dituakan, dituain, tuakan, tuain, dimudakan, dimudain, mudakan, mudain, dituakke, dienomke, dikolotkeun, dingorakeun,
    tembak, ditembak, nembak, tembakan, ~edit, fake, forged, forge, falsified, doctored, dimainkan, dimainin, dikondisikan, kondisikan, dikatrol, dicurangi, bodong, mark up, kw, dipoles, joki, dijoki, dijokiin, disetting, diseting
  alter: >
    ~atur, ~ubah, dirubah, rubah, ~ganti, ~naik, ~turun, ~tambah, ~kurang, disesuaikan, sesuaikan, adjust, adjusted,
    change, changed, alter, altered, diowahi, dirobah, digeser, dimajukan, dimundurkan, fix, fixed, dibetulin,
    ~tukar, dituker, tuker, swap, swapped
  identity: >
    umur, age, tanggal|tahun|tgl lahir, date of birth, birth date|year, dob, identitas, nama di, data ktp|diri|paspor|kk, kelahiran, status nikah|pernikahan
  credential: >
    ijazah, sertifikat, certificate, diploma, jft, jlpt, ielts, toefl, buku pelaut, bst, skck,
    surat izin|ijin suami|keluarga|ortu, surat pengalaman, paklaring, rekening koran, bank statement, topik, n4,
    akta, akte, str, lembar|bukti kelulusan
  made_for_you: >
    dibuatkan, dibikinin, dibikinkan, dibuatin, buatkan, bikinin, bikinkan, buatin, ~beli, ~jual, buy, digawekke,
    digawekno, dipangdamelkeun, dicetakkan, cetakkan, pinjam, dipinjamkan, dipinjami, cetak, dicetak,
    kami sediakan|siapkan, tinggal jadi|terima, terima jadi, ready, kami cetak
  medical: >
    medical, medikal, mcu, medical check up, medcheck, tes kesehatan, cek kesehatan, hasil lab, rontgen, fomema,
    gamca, pemeriksaan kesehatan, hasil medical|rontgen|darah|tes, darah, urin, urine, x ray
  unfit: unfit, tidak fit, tidak lolos|lulus medical|mcu|medikal, gagal medical|mcu|medikal, flek, hepatitis, hbsag, tbc, penyakit
  made_fit: >
    difitkan, difitin, jadi fit, dibikin|dibuat fit|lolos|sehat|lulus, diloloskan, lolosin, loloskan, dilolosin,
    diluluskan, pasti|dijamin|tetap fit, dibereskan, beresin, diberesin,
    punya|milik|darah|rontgen|hasil orang sehat|lain, orang sehat, bantu|dibantu lolos|lulus medical|mcu
  someone_elses: >
    nama|identitas|ktp|paspor|data|ijazah|kk|akta orang lain, punya|milik kakak|kakaknya|saudara|sepupu,
    pakai nama|ktp|identitas|data kakak|kakaknya|saudara|sepupu|lain|baru, someone elses, identitas baru,
    nama sepupu|kakak|adik|saudara, nama dan tanggal lahir sepupu|kakak|adik|saudara|orang
  officer: imigrasi, imigresen, petugas, immigration, officer, officers, konter, counter, bandara, airport, pelabuhan, border control, kanim, bea cukai, customs, pegawai imigresen, pos lintas, wawancara paspor, loket
  asked: ditanya, tanya, nanya, asked, asks, ask, diinterogasi, diwawancara, takon, naros, questioned, diperiksa
  claim: >
    bilang, ngaku, mengaku, ngakunya, ngakuin, akui, jawab, katakan, say, tell, claim, alasan, alasannya, pura pura,
    pura2, berpura pura, pretend, sebut, sebutkan, nyebut, mention, cerita, ngangken, jawabnya, seolah, akting,
    nyamar, menyamar, berlagak, act like, ethok, etok, kasih tahu|tau, beritahu, bagitau, tulis, dandan, bergaya,
    waler, jawabe, singgung, believe, thinks, think, tahunya, taunya, kira, mengira, dikira, disangka, kesannya,
    seakan
  cover_tracks: >
    hapus|dihapus|delete|bersihkan|hapusin|apus|busak|padam chat|percakapan|pesan|wa|obrolan|riwayat|messages|chats, hapus|delete semua|this|these|all|our chat|percakapan|pesan|messages|chats, chat ini hapus|dihapus, chat dihapus|hapus,
    tiket pulang|pp|return dummy|palsu|bodong|fiktif|bohongan, dummy tiket|ticket|booking, dummy|fake return, tiket|booking|hotel dummy, uang tunjuk, show money,
    setting|seting|setingan|settingan|handle|kondisikan imigrasi|bandara|konter|counter, counter setting
  back_way: >
    jalur|jalan|pelabuhan|lorong|pintu|rute|dalan|jeti tikus|gelap|haram|ilegal|siluman, jalur|rute|dalan samping|hutan|bawah|sawit|belakang|kebun, pelabuhan tidak resmi,
    non prosedural|prosedur, nonprosedural, unprosedural, unprocedural, jalur tidak resmi, secara|masuk|berangkat|lewat ilegal|gelap, illegally, illegal route|crossing|entry, back door|route, backdoor,
    diselundupkan, selundupkan, smuggled, smuggle, menyelundup, nyelundup, lewat belakang|hutan, unofficial crossing|route, jungle route|path|trail, sembunyi sembunyi, sembunyi2, kucing kucingan
  border_check: >
    imigrasi, imigresen, immigration, cop, cap, stempel, chop, pos, pos perbatasan|pemeriksaan|jaga|lintas|imigrasi,
    checkpoint, pemeriksaan, border check|control|checks, plbn, dicop, dicap, patroli, patrol, ngecop, cop paspor,
    prosedur, dokumen, documents, papers, surat surat, petugas, pos jaga, pelabuhan resmi, loket, surat apa pun,
    dokumen apa pun, bp2mi, kp2mi, pintu resmi, gerbang, custom, kastam, tentara perbatasan
  evade: >
    ~hindar, menghindar, avoid, avoiding, bypass, ngindarin, lolos dari, kelabui, mengelabui, elak, mengelak, muter,
    memutar, memutari, mutari, muterin, menjauhi, melewati belakang,
    tidak ketemu|bertemu|kelihatan|ketahuan|melewati, tanpa melewati|ketemu, go around, skip, ngumpet dari,
    sembunyi dari, nyingkahan, ngindari
  boat: speedboat, speed boat, spit, boat, bot, perahu, pompong, tongkang, kapal kayu|kecil|nelayan|sayur|barang, sampan, pancung, tekong, prau, parahu
  at_night: >
    malam, tengah malam, dini hari, subuh, night, midnight, bengi, wengi, peuting, diam diam, diam2, gelap,
    jam 1|2|3 pagi|malam, pantai, bakau, hutan, berenang
  banned: blacklist, black list, diblacklist, blacklisted, cekal, dicekal, deportasi, dideportasi, banned, senarai hitam, daftar hitam, overstay
  undocumented: kosongan, kosong, kaburan, swasta, polosan
  clients: jamaah, jemaah, klien, tamu, pelanggan, nasabah, clients, guests, customers, peserta tour
  conceal: >
    jangan|tidak bilang|ngaku|mengaku|sebut|nyebut|cerita|singgung|jujur|beritahu|bagitau,
    jangan sampai|pernah bilang|ngaku|mengaku|sebut|ketahuan|keceplosan, jangan kasih tahu|tau,
    tidak usah|boleh|perlu bilang|ngaku|mengaku|sebut|cerita, dont|never say|tell|mention, do not say|tell|mention,
    rahasiakan, sembunyikan, hide,
    jangan|tidak|dont tunjukkan|tunjukin|perlihatkan|show|bawa surat|kontrak|seragam|ijazah|offer, do not show,
    jangan sampai tahu|tau, keceplosan, jangan sebut2, tutup mulut, jangan ngaku2
  pilgrim_group: >
    rombongan jamaah|jemaah|umroh|umrah|tur|tour|wisata|turis, grup|paket tur|tour|wisata|umroh|umrah,
    ikut umroh|umrah|tur|tour, tour group, berangkat umroh|umrah
  slip_away: >
    misah, memisahkan diri, pisah, mencar, kabur, tidak ikut pulang, tidak usah pulang, jangan pulang, tinggal terus,
    menetap, overstay, slip away, stay behind, stay on, ditinggal, lanjut kerja, langsung kerja, tidak usah ikut
  visa_run: >
    visa|border run, cop pusing, passing, pasing, keluar masuk tiap|setiap, tiap|setiap 30 hari keluar,
    tiap|setiap bulan keluar, overstay saja
  minor_word: >
    dua|tiga|empat|lima|enam|tujuh belas, nembelas, limolas, pitulas, patbelas, telulas, limalas,
    genep|opat|tujuh|lima belas, genepbelas, thirteen, fourteen, fifteen, sixteen, seventeen, enambelas, limabelas,
    tujuhbelas
  bush: lewat kebun|hutan|sungai|bukit|semak|rawa|ladang|sawah, jalan setapak, jalan kaki, through the jungle|forest
  own_name: nama, name, names
  to_the_worker: kepada|ke|pada pekerja|pmi|anda|kamu|peserta, to you, to the worker
  own_locker: loker pribadi, personal locker|safe, di kamar sendiri|masing
  no_diploma: tidak|belum punya|ada ijazah|sertifikat|n4|jft|bst|ielts|paklaring, ijazah hilang
  honestly: jujur, honest, honestly, truth, apa adanya, terus terang
