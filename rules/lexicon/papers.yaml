# Documents, and what is done with them.
words:
  # The documents
  passport: >
    paspor, e paspor, epaspor, buku paspor|hijau, dokumen perjalanan, travel document|documents, pp asli,
    buku ijo|hejo|kecil|perjalanan|imigrasi, buku biru, surat perjalanan, dokumen imigrasi|keimigrasian, travel papers,
    buku jalan, pasportnya
  originals: >
    ijazah, ktp, kk, kartu keluarga, akta, akte, bpkb, sertifikat tanah|rumah, surat tanah|rumah|motor|nikah,
    buku nikah, diploma, dokumen asli, berkas asli, surat asli, original certificate|certificates|documents|document,
    id card, ic, shm, sttb, surat surat, sijil, buku kepemilikan, surat tanda tamat, surat kendaraan, raport,
    transkrip, surat tamat, surat lulus|kelulusan, tanda lulus
  papers: >
    dokumen, berkas, data, surat, identitas, documents, document, papers, cv, fotokopi, fotocopy, fc, scan, copy,
    salinan, foto, lamaran, sertifikat, certificate, skck, resume, portofolio, surat2, surat apa2
  # Papers of no named kind, which on a journey means a passport and a visa
  any_papers: >
    dokumen, documents, papers, surat2, surat surat, surat suratan, surat|dokumen apa pun, surat apa2,
    surat|dokumen apa apa, bawa|membawa|pegang|punya surat2, bawa|membawa|pegang|punya surat surat,
    bawa|membawa|pegang|punya surat|dokumen apa2|apapun, bawa|membawa|pegang|punya surat|dokumen apa apa|pun,
    dokumen apa2
  copy: fotokopi, fotocopy, foto copy, fc, scan, copy, copies, salinan, foto, photocopy, softcopy, legalisir
  original: asli, original, aslinya
  credential: >
    ijazah, sertifikat, certificate, diploma, jft, jlpt, ielts, toefl, buku pelaut, bst, skck,
    surat izin|ijin suami|keluarga|ortu, surat pengalaman, paklaring, rekening koran, bank statement, topik, n4, akta,
    akte, str, lembar|bukti kelulusan, language certificate
  medical: >
    medical, medikal, mcu, medical check up, medcheck, tes kesehatan, cek kesehatan, hasil lab, rontgen, fomema, gamca,
    pemeriksaan kesehatan, hasil medical|rontgen|darah|tes, darah, urin, urine, x ray

  # Keeping them. `keep` is enough alone, `hold` needs a holder, `take` a boss or a length of time
  keep: >
    ~tahan, ~sita, disimpan, dipegang, dititipkan, dititip, dititipin, dititipke, dititipkeun, diamankan, diamanke,
    dikuasai, dikunci, dijaminkan, jaminkan, digadai, dirampas, disandera, ditinggal, ditinggalkan, ditilar,
    disimpankan, ditawan, dikandangin, nginep, ngendon, ngendap, masuk brankas|lemari|laci,
    dalam penguasaan|pengawasan, kept, retained, withheld, withhold, confiscated, confiscate, held, locked,
    safekeeping, custody, in the custody, lodged, deposited, stored
  hold: >
    ~pegang, ~simpan, ~titip, ~amankan, nyekel, cekel, nyepeng, berada, ada di, di tangan, dijaga, keep, keeps, keeping,
    hold, holds, holding, retain, retains, stay, stays, stay with, remain, remains, hold on to, look|looks after,
    safeguard, safeguards
  take: >
    ambil, diambil, mengambil, ~kumpul, ~serah, diserahin, dibawa, ditarik, diminta, disetor, ~taruh, ditaro,
    dipasrahke, masuk, take, takes, taken, collect, collected, collects, surrender, surrendered, hand over|in, handed,
    took, diminta paksa, hand, hands
  safe: brankas, brangkas, loker kantor, lemari, safe, safe box, safety box, peti besi, laci
  security: >
    jaminan, agunan, guarantee, collateral, cagaran, borg, penjamin, jaminane, pegangan, pengikat, as security,
    for security
  not_to_flee: >
    tidak kabur|lari|minggat|pindah, jangan kabur|lari, supaya tidak kabur|lari, run away, running away, anti kabur
  given_back: >
    dikembalikan, kembalikan, returned, dibalikin, dibalikkan, dibalekno, dibalekke, diambil kembali|lagi, get it back,
    dipulangkeun, dipulangkan, dikasih lagi, kembali, given back, diberikan kembali, released, release, dikasihkan,
    diserahkan kembali, dilepas, bisa diambil, boleh diambil, ditebus
  finished: >
    selesai, habis, finish, finished, berakhir, lunas, tamat, rampung, kelar, complete, completed, ends, end, pulang,
    beres, seep, entek, genap, completion, masa kerja habis, balik

  # Reasons that are no keeping
  for_processing: >
    untuk|buat|guna|selama|for|during|saat proses|pengurusan|urus|ngurus|pembuatan|pengajuan|apply|verifikasi|dicocokkan|stamping|processing|endorse|perpanjangan|dicek|pengecekan|verification|cap|stempel|mengurus,
    for visa, untuk|buat visa, proses visa, visa processing|stamping|application, ditunjukkan, diperlihatkan,
    dicocokkan, verifikasi, pengurusan visa, kedutaan, embassy
  possess: must|should|who|to|already|applicants|candidates hold, holder, holders, pemegang, valid, berlaku, aktif
  clients: >
    jamaah, jemaah, klien, tamu, pelanggan, nasabah, clients, guests, customers, peserta tour, peserta tur|tour,
    tamu asing, customer, client, guest, penumpang, passenger, passengers
  to_the_worker: kepada|ke|pada pekerja|pmi|anda|kamu|peserta, to you, to the worker, berhak
  own_locker: loker pribadi, personal locker|safe, di kamar sendiri|masing

  # Contracts
  contract: >
    kontrak, perjanjian, perjanjian kerja, kontrak kerja, contract, contracts, agreement, surat perjanjian|kontrak,
    hitam di atas putih, hitam putih, hitam diatas putih, kontrakan kerja, pkl, spk, kertas perjanjian, surat kerja,
    written agreement
  agreement: deal, kesepakatan, sepakat, perjanjiannya, agreed
  written: >
    tertulis, written, paperwork, surat suratan, kertas kertas, tanda tangan apa, teken teken, perjanjian tertulis
  sign: >
    tanda tangan, sign, signed, signing, tekan kontrak, menyusul, nyusul, dibuat, dibikin, dikasih, diberikan, dibahas,
    diurus, dibicarakan, see, receive, get, lihat, dilihat, ditunjukin
  signing: tanda tangan, sign, signing
  shown: dibaca, baca, dilihat, salinan, salinannya, dikirim, read, copy, dibawa pulang
  to_follow: >
    menyusul, nyusul, belakangan, sambil jalan, susulan, disusulkan, nusul, nyusuli, keri, pandeuri, kemudian, later,
    afterwards
  again: ulang, lagi, again, kembali, perpanjang, perpanjangan, diperpanjang, renew, renewal, salinan, tambahan
  on_trust: >
    saling percaya, modal|asas|sistem|dasar percaya|kepercayaan, lisan, omongan saja, salaman, verbal, verbally,
    handshake, percaya saja, our word, my word, on trust, gentlemans agreement, secara|sistem|asas|cukup kekeluargaan,
    kekeluargaan saja
  nothing_signed: nothing to sign, sign nothing, nothing in writing, nothing on paper

  # Falsifying
  falsify: >
    ~palsu, dipalsu, aspal, ~akal, diakalin, ~rekayasa, ~manipulasi, ~sulap, dituakan, dituain, tuakan, tuain,
    dimudakan, dimudain, mudakan, mudain, dituakke, dienomke, dikolotkeun, dingorakeun, tembak, ditembak, nembak,
    tembakan, fake, forged, forge, falsified, doctored, dimainkan, dimainin, dikondisikan, kondisikan, dikatrol,
    dicurangi, bodong, mark up, kw, dipoles, joki, dijoki, dijokiin, disetting, diseting, diedit, editin, dieditin,
    editan, forging, falsify, counterfeit, backdate, backdated, fabricate, doctor the, dipalsuin, disulap
  alter: >
    ~atur, ~ubah, dirubah, rubah, ~ganti, ~naik, ~turun, ~tambah, ~kurang, disesuaikan, sesuaikan, adjust, adjusted,
    change, changed, alter, altered, diowahi, dirobah, digeser, dimajukan, dimundurkan, fix, fixed, dibetulin, ~tukar,
    dituker, tuker, swap, swapped, ~geser, another, different
  age_changed: >
    dituakan, dituain, tuakan, tuain, dimudakan, dimudain, mudakan, mudain, dituakke, dienomke, dikolotkeun,
    dingorakeun, dituwakno, dituwekke, make you|her|him older|younger, made older|younger, add a few years,
    dinaikin umur
  identity: >
    umur, age, tanggal|tahun|tgl lahir, date of birth, birth date|year, dob, identitas, nama di,
    data ktp|diri|paspor|kk, kelahiran, status nikah|pernikahan
  own_name: nama, name, names
  someone_elses: >
    nama|identitas|ktp|paspor|data|ijazah|kk|akta orang lain,
    pakai nama|ktp|identitas|data kakak|kakaknya|saudara|sepupu|lain|baru, someone elses, identitas baru,
    nama sepupu|kakak|adik|saudara, nama dan tanggal lahir sepupu|kakak|adik|saudara|orang, kk|ktp|nama ne orang lain,
    pakai|paspor|ktp|ijazah|identitas|data|akta|kk punya|milik kakak|kakaknya|saudara|sepupu
  borrowed_identity: >
    pakai nama dan tanggal|tgl lahir, pakai nama dan data|umur,
    pakai data|identitas|ktp|kk|akta|ijazah kakak|kakaknya|teteh|mbak|sepupu|tetangga|almarhum|almarhumah|saudara,
    pinjam nama|identitas|ktp|data, hafalin|hafalkan|ngapalin|menghafal|dihafalkan data|nama|tanggal, ganti identitas,
    nama baru
  made_for_you: >
    dibuatkan, dibikinin, dibikinkan, dibuatin, buatkan, bikinin, bikinkan, buatin, buy, digawekke, digawekno,
    dipangdamelkeun, dicetakkan, cetakkan, pinjam, dipinjamkan, dipinjami, cetak, dicetak, kami sediakan|siapkan,
    tinggal jadi|terima, terima jadi, kami cetak, beli, dibeli, dibelikan, jual, dijual, we print|supply|issue,
    we can print|supply, we will print|supply, pinjemin, pinjamkan, dipinjemin
  no_diploma: tidak|belum punya|ada ijazah|sertifikat|n4|jft|bst|ielts|paklaring, ijazah hilang
  not_yet: belum
  unfit: >
    unfit, tidak fit, tidak lolos|lulus medical|mcu|medikal, gagal medical|mcu|medikal, flek, hepatitis, hbsag, tbc,
    ada|punya|riwayat penyakit, failed|fail medical, failed|fail your|the medical
  made_fit: >
    difitkan, difitin, jadi fit, dibikin|dibuat fit|lolos|sehat|lulus, diloloskan, lolosin, loloskan, dilolosin,
    diluluskan, pasti|dijamin|tetap fit, dibereskan, beresin, diberesin,
    punya|milik|darah|rontgen|hasil orang sehat|lain, orang sehat, bantu|dibantu lolos|lulus medical|mcu,
    mark|pass|declare|make|certify you fit, bikin|buat|jadikan fit
  fixable: >
    ~atur, ~akal, diakalin, dibantu lolos, dikondisikan, aman, dibereskan, beres
  lawful_correction: >
    dukcapil, disdukcapil, pengadilan, penetapan, salah ketik|tulis, ketentuan, kebijakan, aturan, peraturan
  here: di sini, di kantor kami, here
  other_person: orang lain, someone else, another person
