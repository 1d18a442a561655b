# Who is speaking, and why.
words:
  relative: >
    adik, adek, kakak, abang, anak, anakku, ponakan, keponakan, sepupu, suami, istri, ibu, ibuk, bapak, ayah, mama,
    papa, om, tante, paman, bibi, bi, bude, pakde, bulik, paklik, saudara, sodara, teman, tetangga, cucu, menantu,
    mantu, ipar, pacar, adi, adine, bojo, bojoku, alo, incu, lanceuk, pun anak|adi|lanceuk, dulur, sedulur, brother,
    sister, son, daughter, cousin, nephew, niece, husband, wife, friend, dia, beliau, keluarga, putu, salaki,
    pamajikan, ponakanku, he, she
  intends: mau, pengen, ingin, akan, bakal, rencana, rencananya, niat, tertarik, arep, bade, wants, plans
  hearsay: >
    katanya, bilang, kabarnya, infonya, ngakunya, they say|said, he|she says|said, told me|him|her, menurutnya,
    disuruh, diminta
  worry: >
    gimana, aman tidak|ga|kah, beneran, benar tidak, bener, betul tidak, amankah, tolong cek|dicek,
    minta saran|pendapat, menurut kalian|kamu|om|tante|bapak|ibu, mau tanya|nanya, numpang tanya, takut, khawatir,
    kuatir, curiga, ragu, bingung, was was, is this|it|that safe|legit|real|normal|ok, should i|he|she|we, wajar,
    normal tidak, biasa kah, ambil tidak, diambil tidak, dijupuk, leres, bener tidak, tenan, asli tidak, resmi tidak,
    tolong, help, harus apa, sebaiknya, legit, penipuan bukan, cek dong, kira kira, kira2, thoughts, gimana dong,
    apa ini, apakah ini, panik, panicking, menurutmu, dibilangin, sarannya, tidak tenang, cemas, resah, boleh tidak ya,
    boleh tidak, masuk akal, mencurigakan, aneh, janggal, apa benar, emang bisa, is that normal, normal kah, risau
  news_voice: >
    korban, polisi, polres, polda, polsek, bareskrim, kepolisian, tersangka, terdakwa, pelaku, ditangkap, menangkap,
    tangkap, diringkus, dibekuk, digerebek, menggerebek, divonis, vonis, sindikat, dipulangkan, pemulangan,
    memulangkan, dievakuasi, diselamatkan, menggagalkan, digagalkan, gagalkan, tppo, perdagangan orang|manusia, kasus,
    penyidik, penyelidikan, jaksa, pengadilan, hakim, menteri, kapolres, dirjen, juru bicara, wartawan, mangsa,
    siasatan, suspek, dipintas, polis, serbuan, police, victim, victims, arrested, rescued, repatriated, raided, raid,
    trafficking, trafficked, syndicate, authorities, court, sentenced, suspects, officials, minister, berita,
    dilaporkan, terungkap, mengungkap, terjebak, diduga, detained, sindiket, direman, menyelamatkan, diperdaya,
    diamankan, mengamankan, ditetapkan, pasal, ancaman hukuman, penjara, tewas, jenazah, evakuasi, aparat, satgas,
    dubes, duta besar, compound, gerebek, penggerebekan, markas, diciduk, ciduk, razia, dirazia, terbongkar,
    membongkar, baca berita, koran
  attribution: >
    ujar, ujarnya, tutur, tuturnya, ungkap, ungkapnya, kata, jelasnya, imbuhnya, tambahnya, tegasnya, menuturkan,
    mengatakan, menjelaskan, menyebut, menyebutkan, mengungkapkan, menegaskan, menilai, ucapnya, pungkasnya,
    menyatakan, berkata, said, told, according to, reported, dikutip, dilansir, sebanyak, seramai, mengaku,
    menceritakan, bercerita, kisah, kenangnya, ia, wni
  warning_voice: >
    waspada, waspadai, waspadalah, hati hati, hati2, hatihati, berhati hati, ati ati, ati2, awas, kade, beware,
    modus, ciri ciri, kenali, imbauan, himbauan, mengimbau, menghimbau, diimbau, peringatan, warning, hoaks, hoax,
    faktanya, penipuan, penipu, scam, scams, palsu, beredar, beredarnya, marak, sosialisasi, sebarkan, viralkan,
    tips, jangan percaya|tergiur|tertipu|terkecoh|tergoda|terjebak|mau|ketipu|percoyo,
    jangan mudah|gampang|sampai percaya|tergiur|tertipu|percoyo|tergoda|ketipu|terjebak,
    kalau ada yang|pihak|orang|oknum minta|menawarkan|memungut|mengaku|menjanjikan|menyuruh|ngaku|telepon|narik|mengajak|ngajak,
    kalau ada tawaran, masyarakat, phishing, edukasi, webinar, seminar, penyuluhan, klarifikasi, berwaspada,
    menyesatkan, narasumber, mengenali, jerat, pelajaran, cek fakta, fact check, membantah, bantah, ditelusuri,
    tidak benar, tidak bener, selebaran, unggahan, viral post, jalur hukum, konten tiruan|palsu, kajian, berdosa,
    haram, risywah, kami ingatkan, mengingatkan, melapor, warga
  hindsight: >
    ternyata, jebule, jebul, tahunya, taunya, rupanya, semula, awalnya, akhirnya, dipaksa, malah, nyatanya,
    kenyataannya, turned out, forced, instead, tahun lalu, bulan|minggu yang lalu, waktu itu, kapok, untung, untungnya,
    tertipu, ketipu, ditipu, kena tipu, tergiur, had been, singhoreng, baru tahu|tau|sadar, tahun yang lalu,
    dua|tiga|2|3 tahun lalu, years ago, last year, pengalaman saya|pribadi, mengalami, menyesal, nyesel, trauma,
    pelajaran, hilang uang, rugi
  job_seeker: >
    cari kerja|lowongan|pekerjaan|job, butuh kerja|pekerjaan|lowongan|job, ada info lowongan|kerja|job|pekerjaan,
    info lowongan dong, minta info, ada yang tahu|tau|punya, kerja apa saja, looking for work, looking for a job,
    open to work, siap kerja apa, mohon info|infonya, bagi info, pencari kerja, adakah lowongan, barangkali,
    mohon diingat, belum dapat kerja, sejak lulus, masih nganggur, titip cv|lamaran, kalau ada info|lowongan,
    info lowongan sekitar, saya lulusan
  own_news: >
    alhamdulillah, puji tuhan, syukur, doanya, doakan, doain, gajian, pulang kerja, tempat kerja, teman kerja,
    kerja bakti|kelompok|rodi, lagi kerja, masuk kerja lagi, traktir, arisan, oleh oleh, oleh2, kangen, selamat ya,
    resign, pensiun, wkwk, wkwkwk, haha, hahaha, huhu, capek banget, kerjaku, gajiku, bosku, kantorku
  tour: >
    open trip, paket tour|wisata|umroh|umrah|liburan|tur|haji, private trip, itinerary, tour leader|guide, guide,
    city tour, harga paket, per pax, seat, jamaah, jemaah, manasik, trip, honeymoon, sightseeing, promo, diskon,
    booking, include, exclude, termasuk, 3d2n, 4d3n, 5d4n, 7h6m, sunrise, sunset, tuktuk, tuk tuk, guesthouse,
    hostel, backpacking, candi, temple, night market, pasar malam, oleh oleh, hari ke, bercuti, one way, round trip,
    flights to, tiket murah|promo, sekali jalan
  sale: >
    dijual, jual, harga, ready stock, cod, ongkir, promo, diskon, cicilan, pinjaman, agunan, kredit, pulsa,
    kuota internet, paket data|internet, hadiah, pemenang, undian, cashback, voucher, disewakan, dikontrakkan,
    bunga rendah, pelanggan yth, sms, gb, berlangganan, bansos, donasi, nego, sale, discount, book by|now
  scholarship: beasiswa, scholarship, uang kuliah, tuition, jenjang, semester
  congratulation: >
    selamat, congratulations, congrats, dinyatakan, diundang, mengundang, kepada yth, yth, dear, we are pleased,
    dengan hormat, memenuhi syarat|kualifikasi
  application: >
    lamaran, berkas, cv, application, resume, profil, pelamar, kandidat, rekrutmen, hrd, personalia,
    calon karyawan|pegawai, hr
  # Someone already in trouble
  already: >
    sudah, terlanjur, telanjur, kadung, kadong, already, barusan, baru saja, tadi, kemarin, kmrn, have, has, keburu,
    kalanjur
  too_late: terlanjur, telanjur, kadung, kadong, keburu, kalanjur
  has_paid: paid, transferred, sent money, kena tipu, ketipu, tertipu, ditipu, kapusan, katipu, scammed
  vanished: >
    diblokir, diblok, menghilang, hilang, ngilang, kabur, tidak aktif, tidak bisa dihubungi|ditarik|dicairkan,
    tidak ada kabar, tidak dibalas, blocked, disappeared, tidak jadi berangkat, belum berangkat, minta lagi, raib
  captive: >
    disekap, sekap, penyekapan, dikurung, disiksa, dipukul, dipukuli, dipukulin, disetrum, dianiaya, diancam,
    disandera, dijual ke, tidak bisa|boleh pulang|keluar, belum bisa pulang, minta|diminta tebusan, tebusan,
    dipaksa kerja|nipu|menipu, terjebak, dijaga ketat, hp disita|diambil|dirampas|ditahan,
    minta dipulangkan|pulang|dijemput, mau pulang, mau kabur, hilang|putus kontak|hubungi, tidak digaji,
    gaji tidak dibayar, locked up|in, trapped, beaten, tortured, cant|cannot leave, held captive|hostage, ransom,
    not allowed to leave, digebuki, dikerem, lost contact
  on_the_way: >
    di bandara|pesawat|pelabuhan|penampungan|perjalanan|kapal, dalam perjalanan, otw, boarding, lagi transit,
    sedang transit, on the way, on his|her way, at the airport, sudah berangkat|terbang|dijemput|jalan|pergi,
    terlanjur|keburu|kadung berangkat|terbang, already left, has left, baru berangkat, tadi berangkat,
    berangkat tadi|kemarin|semalam, sudah di bandara|pesawat|pelabuhan|penampungan|jalan|kapal
  is_there: >
    sudah di|sampai|ada, sekarang di|ada, masih di, lagi di, berada di, posisi di, already in, now in, is in,
    sudah di sana, di sana
  thanks: terima kasih, thank you, syukron, jazakallah, matur terima kasih, hatur terima kasih
  objection: >
    resmi kok|lho|loh|koq|ko, katanya resmi|aman|legal|asli|terpercaya|beneran, aman kok|lho|loh|saja, legal kok,
    asli kok, beneran kok, masa sih|iya, ah masa, tidak mungkin, tidak percaya, bukan penipuan|scam|tipu,
    salah kali|ini|tuh, bot salah|ngaco|ngawur, ngaco, ngawur, sok tahu|tau, lebay,
    sudah banyak yang berangkat|berhasil|sukses, teman|saudara|tetangga sendiri, orangnya baik, sudah kenal,
    terpercaya kok, yakin, kok stop, its legit|official|safe|real, it is legit|official|safe|real, not a scam,
    you are wrong, youre wrong, buktinya, baik baik saja, ada izinnya, punya izin
  unreachable: >
    tidak bisa dihubungi|dikontak|ditelepon, tidak ada kabar, hilang kabar, tidak aktif, unreachable, not answering
  bills: >
    listrik, pulsa, arisan, spp, sekolah, kos, kontrakan, cicilan, pajak, bpjs, tagihan, iuran, wifi, air, belanja,
    zakat, kas
  disowning: >
    tidak membuka|buka|mengadakan lowongan|rekrutmen|penerimaan|seleksi,
    tidak sedang|pernah membuka|mengadakan lowongan|rekrutmen|penerimaan|seleksi|pendaftaran, is not hiring,
    not recruiting, beredar, beredarnya, klarifikasi, hoaks, hoax, cek fakta, membantah
