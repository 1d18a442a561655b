# The little words that decide how the rest is read. The code in awas_core/reading/ knows these
# concepts by name.
words:
  # Negation
  not: >
    tidak, bukan, jangan, dilarang, not, never, dont, doesnt, didnt, cannot, cant, wont, isnt, arent, nobody, neither,
    nope, pantang, haram, menolak, ditolak, prohibited, forbidden, tidaklah, bukanlah, none, mustahil, terlarang,
    melarang, ❌, 🚫, ⛔, ✖
  without: tanpa, no, non, bebas, anti, zero, without, sans, skip, free of|from
  cross: >
    ❌, 🚫, ⛔, ✖
  forbidden: dilarang, ditolak, prohibited, forbidden, terlarang, haram
  nil: >
    nihil, nil, 0, rp 0, 0 rupiah, n a, nol, nol rupiah, keliru, itu melanggar|ilegal|dilarang|hoaks|mitos,
    itu melanggar hukum, tidak ada yang begitu|seperti, tidak benar, tinggalkan, jangan dibuka
  # A negation passes over these on the way to its object: "tidak perlu pakai kontrak".
  bridge: >
    ada, adanya, perlu, usah, pakai, pernah, akan, bakal, boleh, bisa, harus, wajib, mesti, ikut, butuh, dibutuhkan,
    diperlukan, diperbolehkan, diterima, menerima, terima, berlaku, diizinkan, melayani, dilayani, lewat, need,
    needed, needs, required, require, requires, necessary, accepted, allowed, any, a, an, the, for, to, be, use,
    repot, ribet, pusing, urus, ngurus, mengurus, bikin, nunggu, menunggu, capek, susah, sistem, istilah, namanya,
    mensyaratkan, disyaratkan, menuntut, dibekali, disertai, diberi, dikasih, mengikuti, memerlukan, lulus,
    kami lakukan|minta|tawarkan|layani|terima|pungut|berlakukan|terapkan|proses, we do, lakukan, dilakukan,
    melakukan, dipakai, suka, lalu, apa, apa apa
  particle: >
    dong, lah, kok, kak, sih, ya, deh, loh, lho, bos ku, tentu, oh, jelas, pasti, sama sekali, at all, of course,
    absolutely, pun, apa pun, apapun, sepeserpun, sepeser pun, jawab, jawaban, answer, a, j, bu, pak, mas, mbak, gan,
    sis, bro, lur, bun, bunda, maaf, mohon maaf, atuh, mah, toh, hehe, wkwk, waduh, wah, tenang, teman2
  question: >
    apa, apakah, adakah, q, t, tanya, is, are, do, does, will, benarkah, kah, gimana, bagaimanakah, betulkah, kenapa
  # These end a negation: "bukan visa kerja tapi visa turis".
  turn: >
    tapi, melainkan, but, cukup, cuma, asal, asalkan, yang penting, just, only, tinggal, langsung, padahal, malah,
    instead, kecuali, pokoknya, sebab, karena, soalnya, because, nanti, justru, mending, lebih baik, fakta, faktanya,
    sebaiknya
  new_thought: >
    gaji, upah, lokasi, minat, berminat, hubungi, info, syarat, posisi, lowongan, dibutuhkan, dicari, buruan, segera,
    yuk, ayo, umur, fasilitas, bonus, kami, we, you, semua, tidak masalah, dijamin
  # After these a negation is spent: "ga perlu ijazah kerja di Poipet".
  complete: >
    pengalaman, experience, skill, keahlian, takut, khawatir, kuatir, ragu, lama, antri, antre, bohong, hoax, hoaks,
    tipu, ecek, kaleng, neko, macam, muluk, kerasa, terasa, nyangka, tahu, tau, main main
  # Longer entries that only look like a negation.
  plain: >
    tidak masalah, tidak apa, tidak apa apa, tidak jadi masalah, bukan masalah, no problem, no worries|worry,
    dont worry|miss|hesitate, jangan khawatir|kuatir|takut|ragu|lupa|bingung|risau|cemas,
    jangan sampai ketinggalan|kelewatan|kehabisan|terlewat, jangan lewatkan|sia, tidak cuma, bukan cuma, not only,
    tidak usah|perlu khawatir|takut|ragu|bingung|kuatir|risau|cemas, tidak kurang|lebih, no [nomor]|[rekening]|[nik],
    non stop, nonstop, mau tidak mau, tidak lain, tidak lama, bebas pilih|atur|memilih, kerjasama, kerja sama,
    tanggungjawab, tanggung jawab, bertanggung jawab, hari kerja, jam kerja, yang, untuk, dengan, sama, oleh, juga,
    lagi, itu, ini, nya, dari, pada, adalah, sedang, buat, bagi, in to, with, from, by, of, our, this, that, its, it,
    tersebut, para, si, mau, punya, lain, sebuah, salah satu, terdekat, ternama, besar, kecil, terkenal, terpercaya,
    bintang lima|empat|3|4|5, mewah, setempat, sini, sana, mereka, dia, beliau, besok, malam, pagi, siang, sore, senin,
    selasa, rabu, kamis, jumat, sabtu, membuka, buka, merupakan, selaku, bersama, cabang, pusat, pemegang, swasta,
    lokal, asing, makan, minum, sudah, belum, masih, saja, tahan banting|tekanan|lama, menahan diri, bertahan, ditanam,
    tahunan, tahanan, turun, tulis, terbangun, pelayaran, pelajaran, pelatihan, pelanggan, jaringan, sambil, secara,
    hingga, seperti, sesuai, tentang, menurut, antara, beberapa, banyak, setiap, tiap,
    setor|setorkan|transfer tangkapan|bukti|screenshot|ss|hasil|laporan|ilmu|data|hafalan,
    bukti transfer|pembayaran|setor, thai|thailand tea, thaitea, kades, mana, mana saja, manapun, abal abal, nakal,
    apa saja, terbaru, terlampir, lengkap, pdf, beserta, ybs, jadi tidak yang|ya|nih|sih,
    minat|mau|tertarik|berani tidak nih|ya|sih|kak|bro, tahu|tau tidak, ya tidak sih, pelicin pakaian|setrika|baju,
    pewangi dan|& pelicin, uang masuk dan|& keluar, uang masuk keluar, art teacher|director|class|gallery, teach art,
    digital|fine art, art and|& design, sampul|dompet|cover paspor, passport holder cover, pin lokasi, share pin,
    bagi pin, nomor peserta|nota|resi|antrean, kontrak dengan majikan|agensi|perusahaan|pihak lain|mana|lama,
    kontrak aktif|berjalan, contract lock in, held for less|more|over, amplop coklat|cokelat|lamaran|tertutup|putih,
    dalam|pada|sudut|pojok amplop, koneksi internet, rekayasa perangkat|sipil|industri|mesin, mata telanjang,
    of the art, the art of, art tools|style|assets, per potong, potong rambut|ayam|daging|kain|bahan|pola|rumput|kuku,
    tukang|mesin|bagian|operator potong, bukti potong, potong pajak|pph, visa sponsorship|support|assistance,
    sponsor visas, visa card|mastercard, kartu visa, permit to work, palang merah, utang|hutang piutang|usaha|dagang,
    utang|hutang dan|& piutang, piutang dan|& utang|hutang, cash flow, dana pensiun,
    alat|peralatan|perlengkapan|produk|perabot|kebutuhan|industri rumah tangga, ibu rumah tangga, check in dan|& check,
    lisan dan|maupun|& tulisan|tertulis, written and verbal|spoken, verbal and written,
    body repair|care|treatment|massage|spa, open minded and, ilmu pengetahuan alam, jurusan|sma ipa, ipa ips,
    ipa atau ips, top up game|pulsa, anti suap|penyuapan|bribery, luar tanggung jawab,
    tanggung jawab pelamar|pribadi|masing|sendiri, jujur tanggung jawab, days annual|paid|of leave, days leave,
    annual|sick|parental|maternity|paid leave, pos security, dalam dan|maupun|& luar negeri, kurasi, mengurasi,
    uang duduk|hadir|kehadiran|duka|lembur|transport|transportasi, ganti ongkos,
    building|other|environmental permit|permits, direct deposit, deposit box,
    travel and|cost|costs|expenses|allowance|reimbursement|time,
    no hp|wa|telepon|rekening|ktp|kk|induk|izin|ijin|urut|whatsapp|kontak|hubungi|telegram,
    kirim|isi|tulis|dan no paspor, matikan, play protect, non refundable,
    di|pada|ke|atas|depan|dimasukkan|masukkan|dimasukan|mesin|melipat|lipat|mengelem|cetak amplop,
    amplop besar|warna|map, punya|ada akses internet|kendaraan|laptop|wifi|transportasi, top up iklan|ads,
    top up saldo iklan, kode posisi|lamaran|lowongan|pos|etik|referral, nail|latte|concept|3d|2d|pixel|visual|wall art,
    contract position|role|roles|staff|basis, kept up,
    admin|operator|marketing slot iklan|jadwal|parkir|pengiriman|gudang|waktu, pelicin rantai|mesin|lantai|kain,
    jaminan kesehatan|sosial|pensiun|kecelakaan|mutu|kualitas, security clearance|check|background, pastor, pelican,
    stammer, scamper, jelang, emigrate, pay attention, pay close attention, uang masuk shift|malam|hari|harian,
    no contract minimum
  if: kalau, if, unless, andai, misal
  and: dan, and, serta, "&", plus
  or: atau, maupun, or, nor, ataupun, apalagi
  at: di, ke, in, at, to, into, menuju
  as: jadi, sebagai, sbg, as
  we: kami, we, our, us
  me: saya, me, i, my
  you: kamu, anda, you, your, kak, kakak, saudara, saudari, sdr, sdri, dek, kalian, youll
  now: sekarang, now, saat ini, nowadays
  first: >
    dulu, awal, awalnya, sementara, first, initially, di muka|awal|depan, upfront, up front, in advance, pendahuluan,
    terlebih dulu, lebih dulu
  later: >
    nanti, menyusul, nyusul, belakangan, kemudian, later, afterwards, afterward, sambil jalan, susulan, disusulkan,
    nusul, nyusuli, keri, pandeuri, kapan kapan
  afterwards: setelah, after, once, begitu, pas, saat, ketika, upon, when, waktu, sewaktu, sesampai, habis, lepas
  before: sebelum, before, prior to, pra
  during: >
    selama, throughout, during, for the duration|whole|full|entire,
    hingga|sampai|until|till selesai|habis|setelah|berakhir|lunas|finish|tamat|rampung|kelar, until, till,
    sampai kontrak|masa|utang|hutang
  so_that: supaya, untuk, buat, demi, for, to, sebagai, as
  must: >
    harus, wajib, must, diwajibkan, diharuskan, disuruh, diminta, minta, required, need to, have to, has to, perlu,
    mohon, harap, silakan, silahkan, tolong, please, dikenakan, dikenai, dipungut, dibebankan, kena, syarat, segera,
    mandatory, compulsory
  allowed: bisa, boleh, akan, diterima, allowed, can, may, accepted, diperbolehkan, dapat, sah, will
  welcome: >
    boleh, bisa, diterima, silakan, silahkan, welcome, ok, oke, okay, tidak masalah, no problem, gas, monggo, mangga,
    accepted, aman, dipersilakan, terima, menerima, ayo, merapat, hayu, may apply, can apply
  enough: cukup, cuma, saja, just, only, enough, modal, asal, yang penting, tinggal, bermodal, berbekal
  using: >
    pakai, dengan, using, use, on, with, via, lewat, masuk, modal, bermodal, berbekal, under, ikut, as, sebagai,
    status
  unlawful: ilegal, illegal, melanggar, dilarang, berbahaya, bahaya, pidana
  oneself: >
    sendiri, masing, masing masing, pribadi, yourself, yourselves, themselves, your own, their own, by you, with you,
    oleh|sama|pada|dengan|di pekerja|karyawan|pmi|tki|kamu|anda|kru|crew|peserta|pemilik,
    by|with the worker|employee|workers, di tangan kamu|anda|pekerja|pmi, you keep|hold|retain,
    workers|employees keep|hold|retain
  # The past
  formerly: >
    eks, ex, x, mantan, pernah, pengalaman, berpengalaman, alumni, purna, bekas, former, formerly, previously,
    pulang dari, experience, experienced, tilas, kantos, jebolan, grew up
  back_then: zaman dulu, jaman dulu, dulunya, biyen, mbiyen, baheula, kapungkur, years ago, back then
  # Warnings. `beware` covers the rest of its sentence, `is_fraud` what went before.
  beware: >
    waspada, waspadai, waspadalah, hati hati, hati2, hatihati, berhati hati, ati ati, ati2, awas, kade, beware,
    be careful|aware|wary, watch out,
    jangan percaya|tergiur|tertipu|terkecoh|tergoda|terjebak|mau|layani|tanggapi|ketipu|percoyo,
    jangan mudah|gampang|sampai percaya|tergiur|tertipu|percoyo|tergoda|ketipu|terjebak, abaikan, ignore, hindari,
    avoid, kenali, modus, ciri ciri, oknum, mengatasnamakan, mengaku ngaku, berwaspada,
    kalau ada yang|pihak|orang|oknum minta|menawarkan|memungut|mengaku|menjanjikan|menyuruh|ngaku|telepon|narik|mengajak|ngajak,
    kalau ada pihak|oknum|pungutan|permintaan|tawaran, kalau diminta|dipungut|menemukan, if anyone|someone|somebody,
    anyone asking|who, siapa pun yang, siapapun yang, pihak yang, tidak bertanggung jawab atas,
    beda|berbeda dengan|sama|dari, tidak seperti|kayak|kaya, unlike, agen|pt|tempat|sponsor lain, stop, tolak, laporkan,
    segala bentuk, mitos, myth, rather than, instead of, kalau ada yang menahan|nahan|mengambil,
    kalau paspor ditahan|diambil|disita, kalau paspor kamu|anda ditahan|diambil|disita,
    kalau majikan|agen|perekrut menahan|minta|mengambil, if your passport|employer, tong percanten, jangan percanten,
    ada yang nyuruh|menyuruh|ngaku|mengaku, daripada pakai|lewat|ikut|berangkat|nekat, kalau ada yang menelepon|hubungi,
    kalau anda|kamu|saudara menerima surat|panggilan|undangan|tawaran|permintaan,
    kalau menerima surat|panggilan|undangan|tawaran|permintaan, if you receive a|an letter|offer|invitation|request,
    if you are asked to pay, we are aware of, fraud notice|alert|warning
  is_fraud: >
    itu|adalah|berarti|dipastikan|pasti|merupakan|jelas|fix penipuan|penipu|palsu|hoaks|hoax|scam|modus|bohong|ilegal|calo,
    tersebut palsu|penipuan|hoaks,
    is|are a scam|fraud|fraudster, is|are fraudulent|fake|scams|illegal, bukan dari kami,
    bukan karyawan|staf|pihak kami, not from us, itu tidak ada|benar|dibenarkan|berlaku|pernah, itu dilarang|melanggar,
    melanggar hukum|aturan|undang, against the law, kami tidak buka|proses|layani karena|lagi,
    itu ciri calo|penipuan|penipu, tolong ditolak, tersebut palsu|penipuan|hoaks, is|are false
  # Amounts and ages
  up_to: sampai, hingga, sd, s d, to, up to, and, dan
  at_least: min, minimal, minimum, mulai, dari, from, at least, sekurangnya
  under: di bawah, dibawah, bawah, under, below, kurang dari
  only_just: baru, masih, still, only, just
  since: sejak, berdiri, beroperasi, selama, since, masa, lebih dari, terpercaya, berpengalaman
  age: umur, age, aged, ages
  years: tahun, years, year, yo, yrs, tahunan
  unit: >
    tahun, bulan, hari, minggu, jam, menit, years, months, days, weeks, hours, kg, wpm, %, persen, kali, x, slot,
    kursi, lembar, wib, wita, unit, pcs, gram, digit, januari, februari, maret, april, mei, juni, juli, agustus,
    september, oktober, november, desember, jan, feb, des
  but: tapi, but, padahal
  dealing: >
    hubungan, kaitan, kaitannya, hubungannya, afiliasi, terafiliasi, berhubungan, terkait, memproses, dengan, untuk,
    urusan, cabang, punya, program, negara, jalur, job, pengiriman, perekrutan, kerja sama, kerjasama
  like: kayak, kaya, seperti, kyk, sprt, layaknya, ala, like, kados, koyo, koyok, siga, jiga, macam, sebagai, jadi, as
  refusing: >
    ada, perlu, usah, boleh, bisa, diterima, berlaku, diperlukan, dibutuhkan, diperbolehkan, diizinkan, dilayani,
    pernah, accepted, needed, required, allowed, necessary, pakai, dipakai, disyaratkan
  maybe_back_then: dulu
  # Beside one of these, a listed agency or an established firm gets a caution and not a STOP.
  hedge: >
    tidak, bukan, jangan, not, never, dont, cannot, dilarang, ditolak, tolak, menolak, moratorium, ditutup, melanggar,
    ilegal, illegal, bahaya, berbahaya, nyawa, risiko, resiko, laporkan, lapor, korban, aduan, pengaduan, penipuan,
    oknum, calo, maaf, mohon maaf, keliru, salah, hoaks, ketahuan, nanya, banyak yang, emang banyak, marak, curiga,
    awas, waspada, stop, tinggalkan, spot, riset, research, mengenali, peran
  hurdle: >
    biaya, uang, bayar, dipungut, dikenakan, modal, pengalaman, skill, keahlian, ijazah, bahasa, tes, seleksi,
    potongan, fee, fees, experience, syarat
