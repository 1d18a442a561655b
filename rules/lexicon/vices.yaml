# Work that is unlawful in itself, and the honest work that sounds like it.
words:
  # Gambling. A `maybe_` word counts only beside others
  gambling: >
    judol, judi online, judi slot|bola, togel, maxwin, sportsbook, igaming, i gaming, slot online|gacor|88|777,
    online casino|gambling|betting|slot|slots|poker|lottery,
    casino|kasino|poker|taruhan|bola|domino|toto|betting online, live casino|kasino, sports betting, taruhan bola,
    parlay, mix parlay, sabung ayam online, offshore gaming, bandar online|darat|bola, slot88, mahjong ways, judi,
    gambling, betting, perjudian, 🎰, bandarq, judi dalam talian, kakek zeus, tebak angka|skor,
    pasang angka|nomor|taruhan, pasang|masang|memasang taruhan|totohan|togel|bola,
    bandar nomor|togel|judi|angka|taruhan,
    remi|gaple|kartu|dadu|koprok|qq|qiuqiu|capsa|baccarat|rolet|roulette|lotre|lotere online, totohan, main slot,
    slot gampang, tebak tebakan skor, adu nasib online, sicbo, lotre, loteri, nombor ekor, lottery, wagering,
    pertaruhan, web|situs bola|angka|kartu, putar|muter|spin|putaran slot, pasangan angka, setor ke bandar, pogo,
    mainin|maen|mainkan|memainkan|live|streaming|host|ngeslot slot, ngeslot, slots site|game|games,
    slot machine|machines, online lottery|bookmaker, bookmaker, bookie, sportsbetting, agen bola, situs 4d, nyepin,
    situs|web|link|pola|game gacor,
    situs|web|website|link|game|admin|cs|operator|marketing|agen|bandar|promosi|streamer|endorse judi|taruhan|bet|betting|poker,
    situs|web|website|link|game|agen|bandar|promosi|endorse slot|slots, situs|web|link|bandar toto
  gambling_job: >
    admin|cs|operator|marketing|streamer judi|taruhan|poker|togel|judol, pemain|member slot|togel|judi,
    mempromosikan|memasarkan|mengelola situs|web|website judi|slot|togel
  # A slot is also a vacancy, or a part of a machine
  slot_job: admin|cs|operator|marketing|streamer slot
  # An employer lists gambling among the habits that it does not want
  bad_habit: >
    narkoba, narkotika, pinjol, pinjaman online, miras, minuman keras, alkohol, merokok, perokok, bertato, bi checking,
    slik, kriminal, skip, drugs
  casino: casino, kasino, croupier, dealer kartu|casino|kasino, baccarat, roulette, blackjack
  wager: >
    taruhan, bet, bets, bettor, bettors, jackpot, rungkad, rollingan, wagers, menang kalah, freebet, jekpot, winnings,
    x500, gacor, zeus, scatter, pragmatic play, pasang|pasangan|angka 2d|3d, toto macau|sgp|hk, mesin slot,
    pasaran sgp|hk|sdy|togel, rtp slot|live|tinggi, pasang|angka|nomor 4d, betting odds
  maybe_wager: >
    koin, kredit, menang, kemenangan, putaran, gulungan, dadu, kartu, skor, pasang, masang, bandar, wins, hoki, petir,
    kalah, pola, chip, chips, spin, jp, angka, tebak, tebakan, meja, turnover, toto
  real_stakes: uang beneran|asli|sungguhan|betulan, real money
  playing: main, bermain, permainan, game, games, play
  losing: kalah, rungkad, boncos, lose, losing, losses
  withdraw: >
    wd, withdraw, withdrawal, withdrawals, penarikan, tarik dana|saldo, ditarik, dicairkan, pencairan, mencairkan,
    cairkan, menarik saldo|dana|komisi, cairin, nyairin, tarik, narik, payout, payouts, cash out, cashout, keluarkan,
    dikeluarkan, bisa diambil, cair
  player: member, members, player, players, pemain, vip
  gaming_site: >
    situs, web, website, game online, online game|games|gaming, gaming, permainan online,
    platform game|permainan|hiburan, entertainment platform, gaming site|platform, hiburan online
  streaming: live, streaming, siaran, kamera, studio, online
  video_game: >
    video game|games, mobile legends, esports, e sports, in game, game developer|studio, voucher game, diamond, pulsa,
    sekuritas, saham, koperasi, fintech, bank, exchange, gim, puzzle, studio game|gim, game puzzle|edukasi|anak|mobile,
    bug, bugs, gameplay, skin, item

  # Deceiving people
  scamming: >
    scammer, skemer, skamer, sekemer, scamer, scamming, scaming, nyekem, ngescam, nyecam, love scam|scamming,
    romance scam, sha zhu pan, penipu online, tukang tipu, sobis, passobis,
    link|tautan|situs|undangan|paket|apk palsu untuk|buat,
    kuras|menguras|bobol|membobol|nguras|ambil isi rekening|m|saldo|tabungan,
    bobol|membobol|kuras|menguras|nguras rekening|saldo|tabungan, pig butchering scam|team|operation|script,
    link undangan|paket|kurir palsu, sebar link palsu|phishing,
    tim|divisi|bagian|kerja|lowongan|admin|operator|cs|perusahaan|kantor scam|tipu|nipu|penipuan|phishing|phising|carding,
    trick|con|scam people|them|men|women|foreigners|clients|customers|targets|pensioners,
    kuras|menguras|nguras|memeras uang|harta|korban|target|mereka
  deceive: >
    menipu, nipu, nipuin, ngapusi, ngibul, ngibulin, mengelabui, ngelabuin, bohongin, membohongi, ngabobodo, ngabohong,
    deceive, porotin, morotin, ngakalin, defraud, swindle, nipuan
  fake_persona: >
    fake akun|account|accounts|profile|profiles|identity|persona|name, pura pura jadi, pura2 jadi,
    berpura pura jadi|sebagai, pretend|pretending to be, pose|posing as, impersonate, foto orang lain, ethok ethok jadi,
    api api jadi, ngaku|mengaku|nyamar|menyamar petugas|pegawai|polisi|jaksa|dokter|tentara|kurir|cs,
    jadi cewek|perempuan|wanita cantik, identitas|profil|akun|karakter buatan|karangan|siap, pakai foto orang,
    made up profile|identity, stolen photos|photo, ngaku|mengaku dari bank|kepolisian|pajak|bea,
    ngaku|mengaku aparat|kepolisian|saudara|anaknya, ngakunya|ngaku|mengaku dari kepolisian|polisi|bank|pajak,
    ngakunya petugas|polisi|pegawai, berperan jadi|sebagai cewek|perempuan|wanita|polisi|bule|tentara|pacar,
    claim|claiming to be, say youre from, say you are from, catfish, catfishing, false identity|name|profile|profiles,
    akun bajakan|bodong, pura pura dari, pura2 dari, seolah dari,
    akun|profil|identitas|foto|nama palsu|fake|bodong|samaran|fiktif|kloningan|tuyul|curian,
    akun|identitas cewek|perempuan|wanita, nyamar|menyamar|ngaku|mengaku jadi|sebagai|dari|petugas|polisi,
    dating profile|profiles
  # Also a photographer's or an actor's work
  maybe_persona: >
    foto|profil|karakter model|cewek|perempuan|wanita|bule|cantik|tentara|pilot|dokter, seolah olah, seakan akan,
    akting jadi|sebagai, karakter fiktif|palsu
  script: naskah, skrip, script, skenario
  woo: >
    ~rayu, ~bujuk, ~goda, pdkt, baper, baperin, dibaperin, pacari, pacarin, dipacari, jatuh cinta, deketin, dekati,
    mendekati, ~pancing, ~giring, flirt, romance, seduce, lure, persuade, convince, build trust, fall in love,
    bikin nyaman|percaya|sayang, yakinkan, meyakinkan, asmara, dating, kencan, tinder,
    bikin mereka|dia|korban|target panik|takut|percaya|nyaman|sayang|baper, nakut nakutin, takut takuti, takuti,
    menakuti, nakutin, ajak, ngajak, arahkan, arahin, diarahkan, befriend, get them, iming imingi, build feelings
  romance: >
    baper, baperin, dibaperin, pacari, pacarin, dipacari, jatuh cinta, flirt, romance, seduce, fall in love,
    bikin sayang|nyaman, asmara, dating, kencan, tinder, pdkt, ~rayu, ~goda, mesra, pacaran, gombalin, kesepian, lonely,
    sampai dia|mereka sayang|cinta|nyaman|percaya|luluh, luluh, pig butchering, potong babi, ajak|ngajak kenalan,
    sudah sayang
  prey: >
    target, bule, korban, klien, client, clients, calon korban, victims, targets, nasabah, duda, janda kaya, om om,
    foreigners, pensiunan, lansia, mereka, them, customer, orang asing|luar, pensioners, elderly, seniors, men, women,
    om2
  buyer: pembeli, buyer, buyers, peminjam, pemesan
  invest: >
    investasi, invest, investing, investment, crypto, kripto, trading, deposit, depo, top up, transfer, kirim uang,
    send money, tanam modal, setor, otp, pin, saldo, uangnya,
    naruh|taruh|masukin|tanam|mindahin|pindahkan|memindahkan uang|tabungan|dana|modal, tabungan, savings
  sham: >
    palsu, bodong, fiktif, fake, abal abal, bohongan, tidak bisa ditarik|wd|withdraw, bikinan|buatan kami,
    barang|produk tidak ada|dikirim, never ship|shipped|arrives, cant|cannot withdraw, rigged, settingan,
    diatur kami, bilang dapat|menang hadiah|undian, tidak pernah dikirim
  cut_off: blokir, diblokir, block, blok, kabur, menghilang, ngilang, ghosting, ditinggal
  performing: >
    aktor, aktris, actor, syuting, teater, mystery shopper, badut, cosplay, figuran, audisi, casting, sanggar,
    iklan layanan
  fighting_it: >
    ~deteksi, ~blokir, ~berantas, ~cegah, ~lapor, ~pantau, ~tindak, moderasi, memoderasi, moderator, moderation,
    moderate, detect, detecting, detection, prevent, prevention, remove, removing, takedown, take down, menghapus,
    menyaring, saring, fraud analyst|analis|investigator|detection, analis fraud, kepatuhan, compliance, investigasi,
    menyelidiki, edukasi, mengedukasi, penyuluh, penyuluhan, kampanye, konselor, rehabilitasi, kecanduan, pecandu,
    korban, menandai, flag, flagging, meninjau, melawan, memerangi, terlibat, bermain, riset, peneliti, investigate,
    investigating, investigator, risk analyst, protect, melindungi, trust and|& safety, identify, mengidentifikasi,
    monitor, anti fraud, keamanan siber, cyber security, peliputan, liputan, jurnalis, menemukan, menurunkan, turunkan,
    melanggar, pelanggaran, membasmi, razia, mengawasi, memfilter, filter, spam, terlarang, pemulihan, pendampingan,
    advokasi, mengenali, ngajarin, spot, verification, kyc, fasilitator, aduan, pengaduan, larangan, menegakkan

  # Sex work
  sex_work: >
    open bo, shortime, shorttime, psk, pelacur, prostitusi, jual diri,
    layanan|jasa|pekerja seks|seksual|sex|ranjang|dewasa|intim, sex work|worker|service|services, sexual services,
    happy ending, esek esek, wanita|perempuan panggilan|penghibur, call girl|girls, booking out, bispak, bisyar, bugil,
    hubungan badan|intim, berhubungan badan|intim, tidur dengan|sama|bareng tamu|klien|pelanggan|om|customer,
    nemenin|temani|menemani tamu tidur|bobo|nginep|menginap|bermalam, sugar baby|daddy, ani ani, ngamar, ngelonte,
    lonte, mantap mantap, wikwik, urut batin, khidmat seks, temani|nemenin|menemani tamu sampai pagi,
    temani|nemenin|menemani tamu di kamar|hotel, tidur sama|dengan|bareng dia|mereka|pria|laki|bos, sleep with,
    layaknya|seperti|kayak|kaya suami istri, urusan ranjang|kasur|syahwat, jual|menjual tubuh|badan, jasa esek,
    layanan|servis|service ekstra|tambahan|khusus|lebih|plus di kamar, intimate services|service,
    tanpa busana|baju|pakaian, striptis, striptease, konten dewasa, sekali crot|keluar|naik, dipakai tamu|om,
    bobo bareng|cantik, kelon, ngeloni, dikeloni, birahi,
    pijat|spa|massage|layanan|servis|service|terapis|salon|refleksi plus2,
    pijat|spa|massage|layanan|servis|service|terapis|salon|refleksi plus plus, siap|bisa|terima|mau bo,
    berhubungan seks|seksual, hubungan seks|seksual, have sex, melayani hasrat|nafsu, diajak tidur|ngamar,
    memuaskan hasrat|pria|nafsu, live bugil|telanjang, open|talent|jasa|layanan|melayani|siap vcs, sexual service,
    st lt, gfe, girlfriend experience, sex with, paid sex, intimacy with, layanan plus2, main sama|dengan tamu,
    melayani tamu luar dalam, melayani di ranjang, layanan lebih ke|buat|untuk, offer|give|do extras,
    live khusus dewasa, buka2an, buka bukaan, live|foto|video telanjang|nude, overnight with customers|clients|guests,
    extra services expected|required, adult show|shows
  # The words of that list that no honest ad uses of its own work
  prostitution: >
    open bo, jual diri, pijat|spa|massage|terapis|salon plus2, pijat|spa|massage|terapis|salon plus plus,
    layanan|jasa seks|seksual, sexual services, wanita|perempuan panggilan, call girl|girls, bispak, ngelonte,
    live bugil|telanjang, open vcs, tidur dengan|sama|bareng tamu|klien|pelanggan|om|customer, sexual service, st lt,
    full service sex
  maybe_sex_work: >
    plus plus, plus2, seks, seksual, hasrat, kondom, gituan, st lt, short|long time, vcs, dibooking,
    extra services|service, memuaskan|puaskan tamu|pelanggan|klien, live show, begituan, di ranjang,
    buka|lepas baju|pakaian, nude, telanjang, incall, outcall, pijat|spa|massage|layanan|terapis plus,
    temani|nemenin|menemani|ngancani tidur|bobo|turu
  serve_guests: >
    ~layan, ~teman, nemenin, serve, servis, service, entertain, ~puas, ~hibur, ngeladeni, ngladeni, dibawa, diajak,
    accompany
  guest: tamu, pelanggan, klien, customer, om, om om, pria, laki, guests, clients, men, bos, pengusaha, tamune
  bedroom: >
    di kamar, kamar hotel, ke kamar|hotel, ranjang, semalaman, luar dalam, bermalam, nginep, menginap, overnight,
    sampai pagi|puas, in bed, full service|servis, all night, per kencan|tamu, sekali main|kencan, dibawa keluar,
    ikut ke hotel|kamar|apartemen|vila, naik ke kamar|atas, ngamar, kasur, bobo, tidur di hotel,
    diajak|ikut|mau check|cek in
  per_encounter: sekali main|kencan|ketemu|temani|layani, per kencan|tamu|main|ronde, semalam
  looks: >
    good looking, cantik, seksi, sexy, montok, bohay, open minded, mulus, bodi, semok, geulis, ayu, perawan,
    pakaian minim, berani tampil|buka|terbuka, body bagus|oke|goals|proporsional
  discreet: >
    privasi, rahasia, discreet, keluarga tidak tahu|tau, bagi hasil, mami, germo, om om, tips besar, harus mau, diajak
  hostess: >
    lc, pemandu lagu|karaoke, ladies companion, lady companion|escort, escort, hostess, gro,
    temani|nemenin|menemani minum, temani|nemenin|menemani tamu, ktv, karaoke, hiburan malam, klub|club|kelab malam,
    night club, nightclub, purel, dancer, penari, escorts, companion, companions, teman kencan|tidur, bar girl|girls,
    ngancani|ngancanin|maturan|marengan|nemani|temenin tamu|minum
  # The words of that list that name the work itself, and not a place or an art
  escorting: >
    lc, pemandu lagu|karaoke, ladies companion, lady companion|escort, purel, teman kencan|tidur, bar girl|girls
  # A guide or a waiter does this too
  keeping_company: temani|nemenin|menemani|ngancani|ngancanin|maturan|marengan|nemani|temenin tamu|minum
  nightspot: >
    kafe, cafe, karaoke, ktv, bar, pub, diskotik, diskotek, hiburan malam, klub|club|kelab malam, night club, nightclub,
    spa, pijat, warung remang, biliar
  drinking: minum, mabuk, nyanyi, karaoke, dugem, drink, drinking
  harassment: pelecehan, kekerasan, harassment, abuse, kesehatan, health, pendidikan, edukasi, dilarang

  # Foreign armies
  army: >
    tentara, militer, military, army, prajurit, serdadu, pasukan, legiun, legion, angkatan bersenjata|darat,
    armed forces, soldier, soldiers, batalion, batalyon, battalion, infanteri, infantry, wagner, mercenary, mercenaries,
    kombatan, milisi, brigade, resimen, kementerian pertahanan, askar, enlist, enlistment, infantryman, infantrymen,
    rifleman, troops, dinas militer, wajib militer, ketentaraan, relawan perang, legiun asing, relawan tempur,
    combat volunteer|volunteers
  foreign_force: tentara bayaran|asing, foreign legion, mercenary, mercenaries, wagner, relawan tempur
  combat: >
    perang, tempur, bertempur, berperang, garis depan, front line, frontline, medan perang|tempur,
    angkat|pegang senjata, senapan, combat, parit, war, senjata, latihan menembak|tembak|senjata, drone tempur,
    seragam loreng, loreng, ditembak musuh, musuh, gugur, bedil, amunisi, tank, artileri, zona konflik|perang,
    operasi militer|khusus, latihan militer|dasar, santunan gugur
  frontline: >
    garis depan, front line, frontline, medan perang|tempur, parit, senapan, senjata, seragam, pangkat, barak, bedil,
    loreng, amunisi, musuh, tank, artileri, komandan, rifle, trenches, uniform, ak 47
  citizenship: kewarganegaraan, citizenship, warga negara, naturalisasi, paspor rusia
  own_forces: tni, polri, bintara, tamtama, akmil, akpol, komcad, purnawirawan, kontingen garuda, pbb, kopassus
  civilian: >
    satpam, security, katering, catering, kantin, pabrik, konstruksi, perawat, koki, cook, welder, jauh dari,
    pertanian
  history: sejarah, museum, history, pemandu, film, pameran, veteran kemerdekaan, riset, research, kajian

  # Brokered marriage
  marry: >
    nikah, menikah, dinikahi, dinikahkan, kawin, dikawin, rabi, marry, marriage, jadi istri, calon istri, cari istri,
    pengantin, bride, brides, dijodohkan, perjodohan, diperistri, dipersunting, dilamar, kahwin, berjodoh,
    jadi istrinya, cari pendamping, pendamping hidup
  foreigner: >
    wna, orang asing|luar, pria|laki asing|luar, foreigner, bule, warga asing, foreign man|men|husband,
    laki|pria|lelaki dari
  bride_price: >
    mahar, mas kawin, maskawin, seserahan, uang susu|lamaran|hantaran, dowry, mak comblang, comblang, biro|agen jodoh,
    matchmaker, pengantin pesanan, kawin|nikah kontrak, uang mahar
  suspicion: curiga, marak, emang banyak, memang banyak
