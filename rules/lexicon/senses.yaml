# Words of like meaning, for the heads that hear pleas and questions. No rule reads them, and none
# decides anything: the classifier learns what each sense, and each pair of senses, is worth.
# `*` at either end stands for any letters, so `*siksa*` covers disiksa and penyiksaan.
# Spellings apply first.
senses:
  # Who
  kin: >
    anak*, adik*, adek*, ade, adi, adine, adiku, arik*, kakak*, kk, kakang*, abang*, suami*, istri*, isteri*, bini*,
    ibu*, bapak*, ayah*, mama*, papa*, emak*, mak, mbak*, mbok*, mimi, om, tante*, paman*, bibi*, bude*, pakde*, bulik*,
    *ponakan*, sepupu*, saudara*, sodara*, cucu*, putu*, *mantu*, ipar*, pacar*, tunangan*, bojo*, rabi*, lanceuk*,
    pamajikan*, salaki*, indung*, biang, teteh, aa, inaq, amaq, semeton*, senine, semame, keluarga*, putri, putra,
    brother*, sister*, son, sons, daughter*, cousin*, nephew*, niece*, husband*, wife*, mother*, father*, mum, mom, dad,
    aunt*, uncle*, family, kaka, adiak, ading, uda, uni, aneuk, pianak*, simbok, mamak, mamah, bunda, umi, abah, ortu,
    orangtua, kerabat, famili, besan, seninen, semamen, papuq, eyang, kakek, nenek, mbah, uwak, pakcik, makcik, misan*,
    sedulur*, dulur*, kakang, mas, adk, ank, swami, istrinya, keluargaku, boyfriend, girlfriend, fiance*, relative*,
    child, children, parents, grandson, granddaughter
  friend: >
    teman*, tetangga*, warga, friend*, neighbo*, kenalan*, konco*, temen*, rekan*, sahabat*, roommate*, coworker*,
    colleague*
  self: >
    saya, kami, tiang, inyong, kuring, katong, i, im, me, my, we, our, us, anakku, adikku, adiku, bojoku, istriku,
    suamiku, torang, kitorang, sa, ambo, ulun, lon, titiang, tiange, sengko, awak, ku, mine, myself, ourselves,
    ponakanku, kakakku, abangku, ibuku, bapakku, mamaku
  third: >
    dia, beliau, he, she, him, her, his, hes, shes, anaknya, orangnya, bocahe, budakna, mereka, they, ia, dorang, dong,
    deweke, dheweke, manehna, anjeunna, ybs, bersangkutan, them, their
  master: >
    majikan*, bos, bosnya, boss*, toke*, tauke*, mandor*, kapten*, leader*, employer*, perusahaan*, company, atasan*,
    madam, sindikat*, mafia*, mami, germo, pengawas*, supervisor*, satpam, sekuriti, security, penjaga*, baba, kafil,
    syarikah, nakhoda*, nahkoda*, captain, dunungan*, pemberi, pengguna, nyonya, majikanku, senpai
  broker: >
    agen*, ejen*, sponsor*, calo*, tekong*, *rekrut*, recruiter*, penyalur*, hrd*, pt, lpk*, p3mi, pjtki, mentor*,
    oknum, broker*, penyelundup*, makelar*, perantara*, perekrut*, agency, smuggler*, trafficker*
  migrant: tki, tkw, pmi, cpmi, abk, migran*, migrant*, art, prt, helper*, maid*, awak
  state: >
    kbri, kjri, kemlu, bp2mi, bp3mi, p2mi, kp2mi, presiden*, menteri, gubernur, bupati, pemerintah*, embassy, kedutaan,
    disnaker, prabowo, jokowi, menlu, kemenlu, konsulat, konjen, kdei, dubes, dpr, dprd, komnas, sbmi, negara,
    government, consulate
  homeland: indonesia, indonesian*, indo, kampung*, halaman, lembur
  # What has happened
  confined: >
    *sekap*, *kurung*, *gembok*, *sandera*, *kerem, *borgol*, terjebak, kejebak, *perangkap, dijaga, diawasi*, tertahan,
    dipenjara, ditangkap, diculik, dijual, *paksa*, locked, tied, handcuff*, trapped, stuck, confined, captive, hostage,
    guard*, forced, force, forcing, sold, detained, kidnap*, jailed, prison*, compound, diperbudak, tppo, dikonci,
    dikancing, disakok, tepenjare, *tawan, penjara*, sel, tahanan, depo, detensi, deportasi, dideportasi, teralis,
    dikekang, terkurung, dioper, diperjualbelikan, perdagangan*, trafficking, trafficked, budak*, perbudakan,
    eksploitasi*, dieksploitasi, bersenjata, senjata*, senapan, tentara, razia, diciduk, dibui, slave*, armed, gun,
    guns, arrested, imprison*, captiv*, dikunci, terkunci, kekunci, mengunci, diikat, terikat
  barred: >
    diizinkan, diijinkan, diperbolehkan, dibolehkan, dibolehin, diperkenankan, dilarang, melarang, diizinin, diijinin,
    diolihi, diwidian, dibatasi, dihalangi, dipersulit, allow*, forbid*, let, lets, refus*
  overworked: >
    target*, istirahat*, nonstop, rodi, diforsir, dipekerjakan, menipu, nipu, scammer, scamming, judol, melayani, quota
  starved: >
    kelaparan, lapar*, kurus*, dijemur, basi, sisa, sekali, kaliren, starv*, hungry, food, makan, dimakan, minum, mangan
  taken: >
    *sita, *rampas*, ditahan*, tahan, diambil, dipegang, *bait, dikumpul*, took, taken, confiscat*, held, kept, seized,
    disitanya, dikuasai, ditarik, dirusak, dibanting, dirobek, dibakar, tebait, dicokot, dijabel, confiscated
  hurt: >
    *siksa*, *pukul*, *setrum*, *aniaya*, *tampar*, *tendang*, *cambuk*, *gebuk*, *hajar*, *antem*, *eunggeul*,
    *pantok*, *jambak*, *sundut*, *siram, disetrika, *perkosa*, *leceh*, kekerasan, lebam, memar, biru*, bengep, babak,
    dihukum, digampar, dipulo, didera, beat*, tortur*, abus*, hit, hits, raped, electrocut*, shocked, slap*, *setrom*,
    *strum*, disakiti, dikasari, kasar, dibentur*, dicekik, dicubit, ditonjok, ditinju, ditusuk, ditembak, disayat,
    dilukai, disundut, digunduli, dicabuli, cabul*, diperlakukan, perlakuan, manusiawi, bonyok, benjol, *gebug*,
    *tampiling*, ditempeleng, dikeroyok, dirotan, dipecut, diinjak, diludahi, dimaki, hukuman, organ*, amputasi,
    diamputasi, menderita, penderitaan, sengsara, tersiksa, punch*, kick*, whip*, burn*, bruis*, assault*, mistreat*,
    violen*, hurt*
  no_way_out: >
    keluar, kaluar, metu, sugul, pulang*, *pulang*, balik, bali, ulek, moleh, mulang, *mulih*, leave, home, out,
    *bebas*, *lepas*, releas*, evakuasi*, dijemput, jemput*, dievakuasi, mengevakuasi, repatri*, diculke, dileupaskeun,
    dilapehan, woe, mole, resign, berhenti, cabut, rescue*, quit
  ransom: '*tebus*, *nebus*, ransom*, pembebasan, penalti, pinalti, rugi'
  fled: >
    kabur*, lolos, *loloskan, mlayu, minggat, pelai, *sembunyi*, ngumpet, ndelik, nyumput, diusir, dibuang, escap*,
    fled, ran, run, hiding, runaway, lari, melarikan, pelarian, berlari, dilarikan, loncat, lompat, melompat, meloncat,
    manjat, memanjat, *sambunyi, dikejar, diburu, dioyak, berlindung, numpang, menumpang, ditampung, shelter*, lumpat,
    kaburan, climbed, jumped, flee*
  by_stealth: diam, sembunyi, curi, nyuri, nyolong, bisik*, berbisik, ketahuan, ketauan, secretly, whisper*
  silent: >
    kabar*, *kabari*, ngabar*, *hilang*, ilang, ngilang, *leungit*, lenyap, telang, raib, dihubungi, dikontak, ditelpon,
    ditelepon, komunikasi, centang, ceklis, aktif, keberadaan*, wartos, missing, contact, heard, disappear*, vanish*,
    unreachable, reach, *blokir*, diblok, block*, kaba, kabare, kabarnya, kontak, menghubungi, terputus, putus,
    rimbanya, ditemukan, ketemu, pencarian, *lacak*, penelusuran, carikan, nggoleti, dibalas, dibales, bales, balas,
    nyambung, nongol, entah, lost, whereabouts, answering, replied, trace, terakhir, menunggu, nunggu, ditunggu, enteni,
    sepi, terbaca
  unpaid: >
    digaji*, dibayar*, tebayah, *lantar*, terdampar, terkatung*, keleleran, kelaparan, *gelandang*, overstay*, unpaid,
    stranded, abandon*, nunggak, menunggak, tunggakan, dibayarkan, sepeser*, luntang, lantung, emperan, gelandangan,
    telantar, bangkrut, owed, owes, homeless, bukra, bukroh, kasbon, tebeng, upaq, ditinggal, ditinggalkan
  ill: >
    sakit*, *sakitan, loro, lara, gering, udur, koma, kritis, stroke, lumpuh, kanker, tbc, tumor, ginjal, *darah*,
    muntah*, demam, sesak, bengkak, patah, luka*, *celaka*, depresi, pingsan, icu, rs, hospital*, dokter*, *obat*,
    dirawat, sick, ill, injur*, doctor*, kesehatan, parah, sekarat, terbaring, linglung, ngelantur, stres, membusuk,
    *nanah*, infeksi, operasi, dioperasi, kejang, tipes, malaria, hamil, keguguran, jatuh, terjatuh, kejepit, buta,
    cacat, struk, parna, ambulan*, klinik, perawatan, sadar, sadarkan, fever, bleed*, collaps*, unconscious, coma, pain,
    accident, cancer, blood, jiwa, kejiwaan, geubis, pendarahan, benjolan, panadol, tulang
  dead: >
    *ninggal, mninggal, wafat, tewas, mati, mate, maot, sedo, pupus, ngantunkeun, *jenazah*, jenasah*, mayat*, jasad*,
    layon*, almarhum*, innalillahi*, *kubur*, dimakamkan, dibunuh, kematian, died, dead, death, dies, killed, body,
    passed, tiada, berpulang, tilar, bilin, maninggal, pejah, almarhumah, mendiang, peti*, *kremasi*, *larung*, autopsi,
    otopsi, makam*, pemakaman, duka, berduka, takziah, nyawa*, tenggelam, funeral, corpse, remains, cremat*, drown*,
    survive
  ending_it: bunuh, bundir, *akhiri, gantung, nggantung, racun, hidup*, urip, hirup, suicid*, kill, myself, die
  wants: mau, ingin, mending, rasanya, mele, want*
  menaced: >
    *ancam*, *ancem*, *teror*, *neror*, *peras*, meras, *ugut*, intimidasi, preman*, *sebar*, threat*, blackmail*,
    dihabisi, diintimidasi, ditakut*, didatangi, disamperin, nyamperin, digertak, extort*
  cheated: >
    ketipu, tertipu, ditipu, katipu, tipu, kapusan, diapusi, dibohongi*, korban*, ludes, amblas, melayang, scammed,
    cheated, victim, penipu*, nipu, menipu, kena, dijebak, terperdaya, tergiur, dikibulin, bohong*, ketipune, kerugian,
    bodong, fiktif, terkuras, dikuras, nyangkut, fraud*, tricked, conned, duped, fake
  promised: >
    dijanjikan, dijanjiin, janji*, menjanjikan, janjeni, dijanjeni, diiming*, iming, awalnya, pamit*, promis*
  turned_out: >
    ternyata, nyatanya, kenyataannya, malah, justru, tahunya, taunya, rupanya, geuning, jebul*, tibake, sesuai, instead,
    turned, realis*, realiz*
  claimed: katanya, ngaku*, bilangnya, transit, supposed
  gave: >
    *transfer*, bayar, top, *setor*, nyetor, kirim, dikirim*, kekirim, *serah*, nyerah*, kasih, ngasih, dikasih*,
    *pasihkeun, masihkeun, dp, deposit, topup, lunas, paid, sent, gave, wired, transferred, disetor*, diserahkan,
    menyerahkan, menyetor*, mengirimkan, dipaketkan, pembayaran, kase, wenehke, *gadaikan, emailed, handed, deposited
  device: >
    apk*, otp*, pin, kode*, *instal*, aplikasi*, *klik, *pencet, *pasang, *hack*, *bajak, diretas, password, mbanking,
    saldo*, link*, app, click*, login
  papers: ktp*, kk, ijazah*, akta, akte, selfie, dokumen*, berkas*, atm*, nik, npwp, id, ic, document*, papers
  passport: paspor*, passport*
  phone: hp, hpnya, hape*, ponsel*, handphone*, phone*, nomor*, wa
  going: >
    *berangkat*, terbang, *terbangkan, mabur, pergi, lungo, lunga, angkat, lalo, lampaq, dijemput, dibawa, *nyebrang*,
    *seberang*, otw, fly, flying, flew, flight, leaving, leaves, left, going, went, board*, picked
  arrived: sampai, tiba, mendarat, sana, situ, transit, arrived, landed, there
  here: sini, dieu, kene, mriki, te, here
  port: >
    bandara, airport, pelabuhan, pesawat*, plane, feri, soetta, kualanamu, juanda, perbatasan, border, penampungan*,
    gate, boarding, terminal, speedboat, tikus, dermaga
  very_soon: >
    malam, malem, bengi, wengi, subuh, besok, sore, sebentar, bentar, jam, lusa, lemaq, tonight, tomorrow, hours
  already: >
    sudah, *lanjur, kadung, keburu, kabujeng, barusan, tadi, kemarin, semalam, wingi, kamari, wah, already, just,
    yesterday
  for_a_while: bulan, sebulan, tahun, setahun, minggu, seminggu, sejak, wulan, month*, year*, week*, since
  still: sekarang, masih, terus, now, still
  long_ago: >
    pernah, sempat, sempet, mbiyen, biyen, kapungkur, baheula, kantos, akhirnya, hampir, nyaris, untung*, waktu, ago,
    once, almost, kapok, silam, lampau, mantan, pengalaman, pelajaran
  resolved: >
    beres, selesai, lega, bersyukur, syukurlah, syukur, kirain, dikira, tenang, batal, tolak, kutolak, ditolak, rescued,
    sorted, resolved, relieved
  all_well: >
    alhamdulillah, sehat*, betah, krasan, lancar, baik, apik*, damang, bageur, sae, sukses, senang, enak, sembuh,
    selamat, bangga, fine, good, great, happy, loves, well, safely, bahagia, seneng, nyaman, bagus, ramah, slamet, ajeg,
    puji, renewed, nice, kind
  # How it is said
  begs: >
    *tolong*, *tulung*, nolong*, tolo*, bantu*, dibantu, bantos*, *mohon*, selamatkan, help*, please, pls, plis, sos,
    darurat, urgent*, emergency, gawat, assist*, tlng, tlong, plis*, pliss*, pertolongan, *selamatkan, selamatin,
    lindungi, perlindungan, memohon, berharap, harap*, kasihani, save, somebody, someone, anyone
  prays: allah, tuhan, gusti, astaghfirullah, astagfirullah, god
  afraid: >
    takut*, wedi, sieun, khawatir, kuatir, cemas, risau, panik, bingung, nangis*, menangis, kuat, bahaya, scared,
    afraid, worr*, danger*, crying, tkut, ketakutan, ajrih, trauma, gemetar*, gemeter*, resah, gelisah, waswas, pasrah,
    sanggup, tahan, kiat, hancur, prihatin, memprihatinkan, terancam, nangis, ceurik, terrified, desperate, frightened,
    unsafe
  prevent: '*cegah*, nyegah*, *cegat*, *hentikan, *halang*, *cekal*, gagalkan, stop'
  laughs: wk*, haha*, hehe*, hihi*, xixi*, lol, lmao, ngakak, anjay, awok*, canda, becanda
  press: >
    berita*, viral, tv, tiktok, youtube, podcast, film*, sinetron, novel, cerpen, story, mimpi, nonton, baca, ujar*,
    tutur*, ungkap*, mengaku, diduga, dilaporkan, seorang, asal, sebanyak, puluhan, ratusan, ribuan, wni, tersangka,
    pelaku, kisah, kasus, news, said, officials, sinetronnya, filmnya, dokumenter, episode, drama, tokoh*, lirik*,
    lagu*, buku, artikel, koran, wartawan, jurnalis, meliput, liputan, menurut, mendesak, divonis, menangkap,
    menggagalkan, dijerat, polres, polda, movie, book, documentary, article, series, headline, karakter*, level, hero,
    naskah, teater, peran, nobar
  study: >
    skripsi, tesis, penelitian, riset, mahasiswa*, makalah, materi, penyuluhan, sosialisasi, contoh, simulasi, seminar,
    kuesioner, research, thesis, essay, student
  warns: jangan, waspada*, hati, awas, ingat*, modus*, imbau*, himbau*, beware, never
  everyday: >
    sekolah*, kuliah*, kampus, dosen*, guru*, skripsi, tugas, pr, pondok, arisan, listrik, pulsa, kuota, paket*, pasar,
    warung, masjid, macet, hujan, kucing*, ayam, motor*, masak*, kopi, belanja*, beli*, tukok*, kos, kosan, spp, rt,
    rsud, puskesmas, lembur, meeting, deadline, game, drakor, mantan, diet, gym, wifi, sinyal, pesanan, jemuran, galon,
    gas, mudik, lebaran, pengajian, kondangan, kelas, ujian, bimbingan, revisi, absen*, lab, perpus*, kantin, ojek,
    ojol, angkot, stasiun, kereta, bus, tol, banjir, parkir*, kunci, dompet*, charger, laptop, sepeda, kambing, sapi,
    burung, anjing, kecoa, dapur, genteng, tukang, nasi, bakso, seblak, sambel, mie, kue, apotek, posyandu, bidan, tk,
    sd, smp, tpa, pesantren, ngaji, tahlil*, hajatan, nikahan, ultah, kado, bola, futsal, timnas, konser, mall, salon,
    laundry, cucian, rapat, homework, dinner, traffic, cat, dog, keys, wallet, school, class, pitik*, bebek*, embe,
    wedhus*, sandal*, kacamata, pegadaian, emas
  service: >
    kuota, pulsa, sinyal, jaringan, internet, transaksi, pesanan, resi, kurir, driver, cashback, promo, voucher,
    tagihan, error, gangguan, pending, komplain, dm, pelanggan, layanan, roaming, token, min, cs, paketan, modem, wifi,
    indihome, telkomsel, indosat, xl, pln, pdam, gojek, grab, gopay, ovo, tokopedia, lazada, bukalapak, ongkir,
    ekspedisi, pengiriman, barang*, penjual*, seller, orderan, order, checkout, retur, garansi, refund, booking,
    reschedule, bagasi, delay, gerai, cabang, teknisi, lemot, lelet, eror, gagal, aktivasi, registrasi, kartu, poin,
    limit, pelayanan*, keluhan, kecewa, solusi*, maintenance, update, sms, isolir, diisolir, nasabah, parcel, delivery,
    charged
  you: anda, kamu, kalian, mu, you, your
  holiday: liburan, libur, wisata, umroh, umrah, haji, tour, holiday, vacation, dinas, honeymoon
  offered: ditawari, menawarkan, tawaran*, diajak, lowongan*, iklan*, offer*
  recruits: >
    join, gabung, bergabung, minat, berminat, slot*, dibutuhkan, dicari, inbox, japri, pc, yuk, ayo, merapat, dijamin
  if: >
    kalau, seandainya, andai*, misal*, umpama*, semisal, if, bayangin, bayangkan, andaikan, sekiranya, takutnya, nanti,
    kelak, rencana*, suppose, imagine, hypothetic*
  not: tidak, belum, bukan, tanpa, no, not, never, cant, cannot, wont, dont, t
  # What is asked
  how: gimana, cara*, berembe, kepriwe, priwe, macam, prosedur*, proses*, langkah*, alur*, tahap*, mekanisme, how
  how_much: berapa*, brp, piro, pira, pinten, sabaraha, pire, much, many, brapa, berape, bara
  where: dimana, kemana, mana, dmn, kmn, endi, ndi, mbe, where
  what: apa, apaan, siapa, kapan, kenapa, mengapa, sopo, saha, what*, which, who, when, why
  whether: >
    apakah, boleh*, bisa*, wajar*, lumrah, aturan*, peraturan, normal*, wajib*, perlu*, harus*, emang*, berhak, sah,
    legal*, kah, can, should, is, do, does, must
  inquires: tanya, nanya, bertanya, menanyakan, info*, jelas*, penjelasan, petunjuk
  way: >
    jalur*, lewat, daftar*, pendaftaran, program*, resmi*, eps, topik, ssw, tokutei, magang, ausbildung, whv,
    moratorium, route, apply
  to_korea: eps, topik, g2g, hrdk
  to_japan: ssw, tokutei, ginou, kaigo, kenshusei, jft, jlpt, magang*, epa, kumiai, pemagangan
  to_germany: ausbildung, triple
  to_australia: whv, sduwhv
  to_the_gulf: moratorium, spsk, musaned, timteng
  cost: >
    biaya*, ongkos*, modal*, tarif*, harga*, *mahal*, gratis, bayar*, habis, entek, cost*, fee*, charge*, ragad,
    habisnya, budget
  wage: >
    gaji*, upah*, umr, ump, penghasilan, pendapatan, bayaran*, wage*, earn*, pay, hourly, minimum, bayarannya, pasaran*,
    standar*
  deduction: '*potong*, motong*, potgaj, dikurangi, deduct*'
  loan: >
    *pinjam*, *minjam*, minjem, pinjem, *utang*, kur, kredit, *talang*, pembiayaan, silihan, pinjol, rentenir, bunga*,
    *gadai*, koperasi, cicil*, nyilih, nambut, loan*, borrow*, debt*
  verify: >
    cek, ngecek, *cek, ceknya, *pastikan, mastiin, verifikasi, terdaftar, berizin, izin*, ijin*, sip3mi, legalitas,
    bodong, abal, skors, sanksi, dibekukan, asli, palsu, semak, check*, licen*, registered, verify
  school: lpk*, kursus*, les, lembaga, pelatihan, blk, yayasan, perorangan, beda*, training, difference
  requires: >
    syarat*, dokumen*, berkas*, surat*, umur*, *siap*, kelengkapan, requirement*, document*, age, syaratnya,
    persyaratannya, usia, minimal, maksimal, tinggi, lulusan, pendidikan, epmi, opp, ktkln, skck, paperwork, required
  contract: kontrak*, perjanjian*, pk, tanda, contract*, sign*
  visa: visa*, turis, pelancong, ziarah, kunjungan, tourist
  keep: '*tahan*, nahan*, *pegang*, megang, *simpan*, nyimpen, nyimpan, *titip*, jaminan, keep*, hold*'
  insists: >
    nekat*, nekad, ngotot, ngeyel, keukeuh, keras, listen, kekeh, tetap, tetep, maksa, bersikeras, degil, *bujuk*,
    *yakinkan, yakinin, *nasihat*, *nasehat*, *larang*, insist*, anyway, convince, persuade
  cancel: >
    *batal*, *mundur*, *undur*, bolay, cancel*, denda*, didenda, dendo, didendo, penalti, pinalti, withdraw*, penalty
  refund: '*kembali*, *balikin, balik, refund*, *tagih*, nagih, restitusi, recover*, back'
  money: uang*, dana, dp, juta, ribu, dolar, ringgit, money
  report: >
    *lapor*, *adu, *adukan, *aduan, ngadu*, polisi, hukum*, *nuntut, *perkara*, polsek, polres, hotline, report*,
    police, complain*
  post: >
    iklan*, konten*, postingan*, akun*, situs*, facebook, fb, ig, instagram, takedown, komdigi, kominfo, ad, ads, post
  leave: cuti*, reentry, vacation
  insured: santunan*, asuransi*, bpjs, klaim*, waris*, insur*, compensat*
  ship: kapal*, abk, pelaut, melaut, pelayaran, berlayar, pesiar, ship*, cruise, vessel, boat, crew, seafarer*
  safe: aman*, penipuan, scam, bener*, benar*, tenan, leres, dipercaya, terpercaya, legit, safe, real, hoax
  so: jadi, berarti, intinya, kesimpulan*, so
  but: tapi, kok, koq, masa, mosok, piraku, padahal, buktinya, ah, but
  erase: >
    *hapus*, *apus, apusin, hps, *busak*, padam*, *delete*, erase, wipe, remove, lupakan, forget, bersihkan, hilangkan
  data: data*, riwayat*, chat*, percakapan, pesan, informasi, maklumat, history, information, jejak
  thanks: kasih, *nuwun, kesuwun, *asih, syukron, jazak*, thank*, membantu
  greets: >
    ass, *laikum*, aslm, askum, salam, halo, hallo, helo, hello, haloo*, hai, hi, hy, hey, pagi, siang, permisi, punten,
    sampurasun, kulonuwun, p, ping, tes, test
