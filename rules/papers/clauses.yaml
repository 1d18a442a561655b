# What a contract, a letter or a statement binds the signer to.

# A sentence states a term in any of its `ways`, unless it has a concept of `unless`.
# In `says`, + means "and", | means "or", "not" asks for a concept that is denied, and "to" for a party that is handed something.
# The first concept is the act, and `by` is who must do it.
# A STOP must be `unbroken`: no unknown word may stand between its concepts. A looser way is `softened` to a caution.
# A term without a rule has no source that we know of, so it gives a question and no finding.
terms:
  penalty:
    rule: debt-deduction
    unless: in_lieu | misfortune
    ways:
      - {says: fine + withdraws | not proceeds, by: worker}
      - {says: fine + leaves + early, by: worker}
      - {says: pays | borne + money | sum | debt + withdraws | not proceeds, by: worker}
      - {says: pays | borne + money | sum | debt + leaves + early, by: worker}
      - {says: sum + withdraws | not proceeds, by: worker, unless: wage | given_back | borne}
      - {says: sum + leaves + early, by: worker, unless: wage | given_back | borne}
      - {says: forfeited | docked | not given_back + money | sum | wage + withdraws | not proceeds, unless: statutory}
      - {says: forfeited | docked | not given_back + money | sum | wage + leaves + early, unless: statutory}
      - {says: withdrawal_fee, by: worker}
  deduction:
    rule: debt-deduction
    unless: withdraws | unlawful
    ways:
      - {says: docked + wage + debt}
      - {says: docked + wage + money, unless: statutory}
      - {says: docked + wage + instalments | company, unless: statutory}
      - {says: withheld + wage + debt}
      - {says: docked + debt + company, unless: statutory}
      - {says: debt + wage + instalments, unless: not | none | without | borne}
  land-title:
    rule: originals-held
    unless: copy | unlawful
    ways:
      - {says: security | hands_over | withheld + land_title}
      - {says: security + land | certificate}
      - {says: land_title + company, unless: not | none | without}
  originals:
    rule: originals-held
    unless: copy | errand | free_access | complains | unlawful | if
    ways:
      - {says: keeps | kept + originals, by: company}
      - {says: withheld | security + originals}
      - {says: hands_over | given_back + originals + whole_term | term_ends}
      - {says: originals + company + whole_term | term_ends, unless: not | none | without | oneself | right | money}
  passport:
    rule: passport-held
    unless: copy | errand | free_access | complains | unlawful | officials
    softened_by: captain
    ways:
      - {says: keeps | kept + passport, by: company, unless: if, unbroken: true}
      - {says: withheld | security + passport, unless: if | money, unbroken: true}
      - {says: hands_over + passport + to company + whole_term | term_ends, unless: if, unbroken: true}
      - {says: kept + passport, by: company, softened: true}
      - {says: withheld + passport, unless: if, softened: true}
      - {says: keeps + passport + whole_term | term_ends, by: company, softened: true}
      - {says: hands_over + passport + to company | to captain | by, unless: given_back, softened: true}
      - {says: given_back + passport + term_ends, softened: true}
      - {says: passport + company + whole_term | term_ends, unless: not | none | without | oneself | right | money | keeps | kept, softened: true}
  waiver:
    unless: not hinders
    ways:
      - {says: not claims | not complains, by: worker}
      - {says: gives_up + claims | right | liable, by: worker}
      - {says: freed + claims | liable, by: company}
      - {says: no_claim}
      - {says: forfeited + claims}
      - {says: not sued, by: company}
      - {says: not liable + harm, by: company}
      - {says: oneself + harm + liable | borne | pays}

# Plain words, with * for any further letters. Where two overlap, the earlier and then the longer counts.
concepts:
  # The parties, and the words that tell who does what to whom.
  worker: >
    saya, kami, aku, anda, saudara, saudari, pekerja, karyawan*, pegawai, tenaga kerja, calon, peserta, siswa, kandidat, pelamar, pmi, cpmi,
    tki, ctki, tkw, abk, awak kapal, pelaut, pihak kedua, pihak ii, pihak ke 2, keluarga*, orang tua, ahli waris, wali, penjamin, suami,
    istri, yang bersangkutan, i, you, worker*, employee*, helper, candidate, applicant, trainee, intern, seafarer, seaman, crew,
    second party, family, guarantor, undersigned, party b, pemagang, maid
  company: >
    pt, p3mi, pjtki, lpk, perusahaan, majikan, pengguna, pemberi kerja, pengusaha, pihak pertama, pihak kesatu, pihak i, pihak ke 1,
    sponsor, agen, agensi, penyalur, perekrut, kantor, yayasan, lembaga, manajemen, mandor, bos, hrd, syarikat, employer*, company, agency,
    agent, recruiter, first party, management, office, hr, owner, supervisor, pengurusan syarikat, pihak pengurusan, pengguna jasa,
    manning agent, party a, pengurus, pengelola, penanggung, insurer
  either: either party, each party, any party, the party, both parties, salah satu pihak, pihak yang, para pihak, kedua belah pihak
  to: >
    kepada, kpd, ke, terhadap, dari, dengan, bagi pihak, milik, atas nama, memberhentikan, memulangkan, memberangkatkan,
    to, from, against, of, for, dismiss*
  by: oleh, by
  and: dan, serta, beserta, and
  # Before a payment, these turn the one who acts into the one who is paid.
  receives: >
    berhak, menerima, mendapat*, memperoleh, diberi*, menagih, memotong, mengenakan, membebankan, memungut,
    entitled, receive*, recover, deduct, impose, may charge, will charge, shall charge
  not: >
    tidak, tak, tdk, tiada, bukan, dilarang, larangan, gagal, menolak, enggan, bebas biaya,
    not, never, cannot, won't, prohibit*, forbidden, fail*, refus*, unable
  none: tidak ada, tdk ada, tidak akan ada, tidak satu pun, no, nothing, neither, nor
  without: tanpa, without, free of
  must: >
    wajib, diwajibkan, berkewajiban, harus, bersedia, sanggup, siap, setuju, berjanji, tidak keberatan, akan, dikenakan, dikenai, kena,
    dibebani, shall, will, must, agree*, undertake*, required, obliged, subject to, liable to, liable for
  if: apabila, jika, jikalau, bila, bilamana, kalau, seandainya, sekiranya, dalam hal, if, should, in case, in the event
  then: maka, tetapi, namun, sedangkan, melainkan, kecuali, sehingga, karena, then, but, however, otherwise, except, unless, because
  # These may stand between two words that belong together.
  filler: >
    the, a, an, be, is, are, been, being, any, ever, at, in, with, may, can, also, hereby, solely, fully, all, original, his, her, their,
    my, your, arsip, brankas, tangan, hands of, asli, semua, seluruh, para, pihak, di, pada, untuk, boleh, dapat, bisa, perlu, pernah, lagi,
    juga, sepenuhnya, seluruhnya, tetap, langsung

  # Leaving, and what it costs.
  withdraws: >
    *undurkan diri, *unduran diri, undur diri, mundur, menarik diri, *batal*, berhenti, kabur, melarikan diri, lari, minggat, mangkir,
    ingkar, mengingkari, wanprestasi, putus kontrak, memutus*, pemutusan, mengakhiri, pengakhiran, melanggar kontrak, melanggar perjanjian,
    pindah majikan, pindah kerja, berubah pikiran, mengurungkan, minta pulang, meminta pulang, minta dipulangkan, withdraw*, resign*,
    cancel*, quit*, abscond*, run* away, terminat*, breach*, break*, back* out, abandon*, desert*, drop* out, atas kehendak,
    kehendak sendiri, urung, meletak jawatan, menamatkan, penamatan, hengkang, cease*, discontinu*, own instance, default*, atas inisiatif,
    inisiatif sendiri, atas kemauan, own accord, own initiative, separates, declin*
  proceeds: >
    jadi, berangkat, diberangkatkan, terbang, ikut, menyelesaikan, melanjutkan, meneruskan, menghabiskan, finish*, betah, complet*, depart,
    proceed, continue, serve, fulfil*, join, terlaksana, kembali, menuntaskan, menjalani, memenuhi, mengikuti, hadir, menamatkan kontrak,
    remain in, bertahan, take up, report for, stay, travel
  leaves: >
    pulang, dipulangkan, keluar, meninggalkan, leave*, leaving, return* home, go* home, sign* off, ends, berakhir, diakhiri, departure,
    separation, departs
  early: >
    sebelum, lebih awal, masa kontrak, kurang dari, belum, di tengah, sepihak, kemauan sendiri, permintaan sendiri,
    before, early, prior, within, first year, premature*
  fine: >
    denda*, didenda, penalti, pinalti, ganti rugi, ganti kerugian, mengganti kerugian, uang pengganti, tebusan, *nebus, ditebus,
    sanksi uang, penalty, penalties, fine, fined, damages, indemnify, kompensasi, pampasan, ganti biaya, liquidated, indemnity
  withdrawal_fee: >
    biaya pembatalan, biaya pengunduran diri, uang mundur, cancellation fee, withdrawal fee, termination fee, exit fee, release fee,
    training bond, buyout, buy out, uang tebus*, biaya pelepasan
  pays: >
    membayar*, bayar, mengganti*, ganti, penggantian, mengembalikan, melunasi, menanggung, menyetor*, ditagih*, dikenakan biaya,
    dikenai biaya, kena biaya, kena cas, pay, pays, repay*, reimburs*, refund, refunds, bear, compensate, owe*, charge, charged, kewajiban,
    jatuh tempo, terutang, due, settle, menutup, menutupi, menyelesaikan pembayaran, menyelesaikan sisa, menyelesaikan kewajiban, make good
  borne: >
    ditanggung, dibayar*, diganti, dilunasi, dibebankan kepada, dibebankan, dikenakan kepada, tanggungan, beban, menjadi hutang, menjadi utang,
    borne, paid, repaid, payable, charged to, recovered from
  money: >
    biaya*, uang, wang, dana, ongkos, kos, yuran, kerugian, deposit, dp, tabungan, simpanan, cost*, expense*, fee*, amount, money, bond,
    savings, pengeluaran, perbelanjaan, levi, levy, airfare
  sum: >
    rp*, juta, jt, sebesar, senilai, sejumlah, sebanyak, bulan gaji, kali gaji, x gaji, sum of, usd*, sgd*, rm, myr*, hkd*, ntd*, nt, sar,
    aed*, qar, idr*, eur, euro*, pln, jpy, krw, thb, yen, dollar*, ringgit, riyal*, month salary, months* salary, month'* salary,
    months* wage*, month'* wage*, month* of salary
  wage: >
    gaji*, upah*, penghasilan*, pendapatan*, saraan, imbalan, salary, salaries, wage*, earnings, remuneration, monthly pay, entitlement*,
    payroll
  forfeited: hangus, disita, gugur, lucut*, menjadi milik, menjadi hak, forfeit*, non refundable
  given_back: >
    dikembalikan, dipulangkan kembali, diminta kembali, ditarik kembali, diambil kembali, dapat diambil, refunded, refundable, returned
  docked: >
    *potong*, *motong*, dikurangi, dikurangkan, ditolak daripada, diperhitungkan, diselaraskan, dialihkan, disisihkan, dicicil, diangsur,
    diambil dari, deduct*, offset, set off, amorti*, recoup*, withheld from, recovered from, applied against, applied toward*,
    recovered through, dialokasikan, diteruskan kepada
  debt: >
    *hutang*, utang*, pinjaman, *talang*, kasbon, pembiayaan, pelunasan, didahulukan, pendahuluan, biaya penempatan, biaya proses,
    biaya keberangkatan, biaya pemberangkatan, biaya perekrutan, biaya pelatihan, biaya agen*, jasa agen*, yuran agen*, loan, debt, advance,
    advanced, advances, outlay*, placement fee*, placement cost*, recruitment fee*, recruitment cost*, recruitment expense*, agency fee*,
    processing fee*, service fee*, pengganti ongkos, pengganti biaya
  instalments: >
    cicilan, angsuran, ansuran, bulan pertama, bulan kesatu, bulan ke, kali potong*, instalment*, installment*, first month*, months of service
  statutory: >
    pajak, cukai, pph, bpjs, asuransi, santunan, iuran, pensiun, perkeso, kwsp, makan, asrama, tempat tinggal, absen*, tidak masuk, undang undang,
    tax*, insurance, pension, premium*, statutory, law, housing, accommodation, meal*, utilities, damage
  misfortune: sakit, meninggal dunia, keadaan kahar, illness, sickness, force majeure
  in_lieu: in lieu, pengganti pemberitahuan

  # What is held.
  land_title: >
    sertifikat tanah, sertipikat*, sertifikat hak*, sertifikat rumah, sertifikat sawah, sertifikat kebun, sertifikat lahan, surat tanah,
    surat rumah, surat sawah, surat kebun, akta tanah, akte tanah, akta jual beli, kepemilikan tanah, kepemilikan rumah, shm, shgb, ajb,
    girik, petok, letter c, land title*, land certificate*, land ownership, house certificate, house title, property title, deed, deeds,
    bpkb, geran*, sertifikat asli tanah, bukti kepemilikan, sppt, freehold, certificate of title, title to, vehicle title,
    kepemilikan kebun, kepemilikan sawah, kepemilikan lahan, hak milik atas
  land: >
    sebidang tanah, tanah, sawah, kebun milik, lahan, pekarangan, rumah milik, rumah orang tua, rumah kami, rumah saya, land, family house,
    rumah tinggal, rice field*, paddy, plot, house, farmland
  certificate: sertifikat, sertifikat*
  originals: >
    ijazah*, ktp, kartu keluarga, kk, akta lahir, akta kelahiran, akte*, buku nikah, surat nikah, buku pelaut, dokumen asli, berkas asli,
    surat asli, dokumen pribadi, diploma*, birth certificate, identity card, identity document*, original document*, original certificates,
    seaman* book, educational certificate*, school certificate*, sijil
  passport: paspor*, pasport, passport*, dokumen perjalanan, travel document*
  security: >
    jaminan*, *jaminkan, *agun*, *gadai*, borg, collateral, as security, as a security, as guarantee, as a guarantee, pledg*, mortgag*,
    cagaran, *cagarkan, diikat, pengikat, tanggungan atas, lien, sebagai pegangan, menjadi tanggungan, menjamin kewajiban, secured by,
    secured against
  hands_over: >
    *serahkan, *nyerahkan, penyerahan, *titip*, *nitipkan, dikumpulkan, surrender*, hand* over, hand* in, deposited, lodge*, entrust*,
    diserahterimakan, deposit with, collected
  keeps: menahan, menyimpan, memegang, keep*, hold*, retain, retains, withhold*
  kept: >
    disimpan, dipegang, diamankan, dikuasai, berada, kept, held, retained, remain*, custody, custody of, possession of, safekeeping of,
    care of, penguasaan, jagaan, simpanan pihak, dikelola, penyimpanan, diarsipkan, safekeeping, safe keeping, stored, possession,
    tersimpan, tinggal di
  withheld: ditahan, withheld, confiscated
  whole_term: >
    selama kontrak, selama masa, selama bekerja, sampai kontrak, hingga kontrak, duration, throughout, during the contract, until the end,
    sepanjang tempoh, sepanjang masa, selama tempoh, sampai masa, hingga masa, sampai kontrak berakhir, for the term, period of employment,
    until completion
  term_ends: >
    kontrak selesai, kontrak berakhir, kontrak habis, selesai kontrak, habis kontrak, finish kontrak, lunas, end of the contract,
    end of contract, completion of the contract, completion of contract, contract ends, tamat kontrak, kontrak tamat, akhir kontrak,
    masa kerja berakhir, masa kerja selesai, expiry of the contract, final exit
  copy: fotokopi, fotocopy, foto copy, salinan, scan, copy, copies, photocop*
  errand: >
    pengurusan, mengurus, proses visa, pembuatan, perpanjangan, memperpanjang, sementara, processing, renew*, endorsement, stamping, temporar*,
    application
  free_access: >
    sewaktu waktu, kapan saja, setiap saat, atas permintaan, persetujuan tertulis, loker, any time, all times, on request, upon request, on demand,
    consent, request*, access, locker*
  officials: imigrasi, polisi, kepolisian, berwajib, kbri, kjri, immigration, police, authorities, embassy
  unlawful: melanggar hukum, pelanggaran, pidana, ilegal, illegal, unlawful, offence, offense, violation, kesalahan, jenayah
  captain: kapten, nakhoda, nahkoda, captain, master

  # Giving up a claim.
  claims: >
    *nuntut*, tuntut*, *nggugat, gugat*, meminta pertanggung*, minta pertanggung*, meminta ganti rugi, minta ganti rugi, mempermasalahkan,
    mempersoalkan, memperkarakan, menyalahkan, *klaim, jalur hukum, ranah hukum, proses hukum, upaya hukum, langkah hukum, tindakan hukum,
    claim*, sue, lawsuit*, legal action, legal proceeding*, recourse, cause* of action, keberatan, perdata, menempuh jalur, hak tagih,
    tribunal
  complains: melapor*, lapor, laporan polisi, mengadu*, pengaduan, komplain, complain*
  sued: dituntut, digugat, dimintai pertanggung*, disalahkan, sued
  gives_up: >
    melepas*, membebaskan, mengesampingkan, waive*, give* up, renounce*, relinquish*, forgo*, release, releases, discharges, absolve*,
    discharge, mengikhlaskan, merelakan, mencabut, menggugurkan, mengetepikan, forsake*
  freed: dibebaskan, bebas dari, terbebas, lepas dari, released, absolved, dilepaskan, discharged, exempt*
  no_claim: full and final settlement, harmless, quitclaim, tanpa tuntutan
  right: hak, haknya, right, rights
  liable: bertanggung jawab, tanggung jawab, pertanggung*, liable, liability, liabilities, responsible, responsibility
  harm: >
    risiko*, resiko*, akibat*, segala sesuatu, terjadi sesuatu, apa pun yang, hal hal yang, kecelakaan, kematian, meninggal, risk*, injur*,
    death, accident*, whatsoever, anything, apa pun, any loss
  oneself: sendiri, pribadi, own
  hinders: >
    menghapus*, mengurangi, menghilangkan, membatasi, menghalangi, melarang, kehilangan, prevent*, limit*, affect*, restrict*, prejudice*, lose

  # These only keep a word inside them from being taken for a concept above.
  other: >
    jaminan sosial, jaminan kesehatan, jaminan kecelakaan, jaminan kematian, jaminan hari tua, jaminan pensiun, jaminan keselamatan,
    jaminan perlindungan, sertifikat kompetensi, sertifikat keahlian, sertifikat pelatihan, sertifikat bahasa, sertifikat kesehatan,
    sertifikat vaksin*, sertifikat bpjs, tanah air, biaya pemulangan, biaya kepulangan, biaya pulang, biaya tiket pulang, tiket pulang,
    cost* of repatriation, repatriation cost*, annual leave, sick leave, paid leave, home leave, breakfast, rest break*, meal break*,
    tanpa paksaan, tanpa ada paksaan, tanpa syarat, tanpa kecuali, tidak ada paksaan, tidak terbatas, ganggu gugat, diganggu gugat,
    not limited, not less, not more, not later, no later, no less, no more, tidak kurang, tidak lebih, nomor paspor, no., no paspor,
    paspor no, paspor nomor, pemegang paspor, passport no, passport number, passport holder, holder*, valid passport, in advance,
    advance notice, due to, due date, salary advance*, in house, house rules

# The rules for ads that are also run over a paper's words. The others suit only an ad.
rules:
  [dest-cambodia, dest-myanmar, dest-thailand, dest-conflict, mideast-domestic, turkey-domestic, foreign-army, underage-abroad,
   wage-below-floor, agency-not-confirmed]
# So are these, but a fair contract names the same abuses in order to forbid them.
# They do not count in a sentence with a concept of `protects`, nor in one where the company pays.
clause_rules:
  [originals-held, debt-deduction, cash-to-family, overseas-costs-charged, pay-to-be-hired, personal-account, travel-reimbursement,
   task-deposit, visa-not-for-work, lie-to-immigration]
protects: not | none | unlawful | statutory | given_back
