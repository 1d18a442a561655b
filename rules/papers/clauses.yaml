# What a contract, a letter or a statement binds the signer to.

# A sentence holds a term if the head `clause` gives it that `label`, and it has one of the senses that the term is `about`.
# Of two terms with one label, the first counts. With a sense of `no_stop_with` the sentence may be a fair one, and is a caution at most.
# A term without a rule has no source that we know of, so it gives a question and no finding.
terms:
  penalty: {label: penalty, about: [leaves, proceeds, early, fine], rule: debt-deduction}
  deduction: {label: deduction, about: [wage, docked], rule: debt-deduction}
  land-title: {label: property, about: [property], rule: originals-held}
  passport:
    {label: documents, about: [passport], rule: passport-held,
     no_stop_with: [not keeps, not hands_over, not security, banned, if, oneself, allows, copy, errand]}
  originals: {label: documents, about: [originals, document], rule: originals-held}
  waiver: {label: waiver, about: [claims, gives_up, liable]}

# The rules for ads that are also run over a paper's words. The others suit only an ad.
rules:
  [dest-cambodia, dest-myanmar, dest-thailand, dest-conflict, mideast-domestic, turkey-domestic, foreign-army, underage-abroad,
   wage-below-floor, agency-not-confirmed]
# So are these, but a fair contract names the same abuses in order to forbid them.
# In a sentence that the head reads as fair a STOP is only a caution, and nothing if there is a sense of `protects` too.
clause_rules:
  [cash-to-family, overseas-costs-charged, pay-to-be-hired, personal-account, travel-reimbursement, task-deposit, visa-not-for-work,
   lie-to-immigration]
protects: [not, without, banned, statutory, given_back, company]

# Words of like meaning, so that what the head learns of one holds for the rest. No sense decides anything by itself.
# A * stands for any further letters. Where two overlap, the one that starts first counts, and then the one listed first.
senses:
  # These only keep a word inside them from being taken in a sense below.
  other: >
    atas nama, jaminan sosial, jaminan ke*an, jaminan hari tua, jaminan pensiun, tanah air, rumah tangga, rumah sakit, tanda tangan, bertanda tangan,
    tanpa paksaan, tanpa tekanan, tanpa kecuali, tidak keberatan, tidak berkeberatan, tidak terbatas, tidak kurang, tidak lebih, not limited,
    not less, not more, not later, no later, no., nomor paspor, no paspor, paspor no*, pemegang, passport no, passport number, holder,
    annual leave, sick leave, paid leave, in advance, pertahan*
  not: tidak, tak, tdk, ga, tiada, bukan, belum, jangan, nihil, not, never, cannot, no, nothing, none, nil, neither, nor, nobody
  without: tanpa, bebas biaya, gratis, cuma cuma, percuma, without, free of
  banned: >
    dilarang, larangan, melarang, pelanggaran, tindak pidana, melanggar hukum, batal demi hukum, kesalahan, ilegal, prohibit*, forbid*,
    unlawful, illegal, offence, void, barred
  if: apabila, jika*, bila*, kalau, seandainya, sekiranya, dalam hal, if, should, in case, in the event, where, when
  but: maka, tetapi, namun, sedangkan, melainkan, kecuali, then, but, however, except, unless
  worker: >
    saya, sy, kami, anda, pekerja, karyawan, tenaga kerja, calon, peserta, siswa, kandidat, pelamar, pemagang, pmi, cpmi, tki, tkw, abk,
    awak kapal, pelaut, pihak kedua, pihak ii, keluarga*, orang tua, waris, wali, penjamin, i, you, worker*, employee*, helper, candidate*,
    applicant, trainee, seafarer, crew, second party, family, guarantor
  company: >
    pt, p3mi, lpk, blk, perusahaan, majikan, pengguna, pemberi kerja, pihak pertama, pihak kesatu, pihak i, sponsor, agen*, ejen, penyalur,
    perekrut, kantor, pejabat, yayasan, lembaga, koperasi, manajemen, mandor, hrd, personalia, mitra, syarikat, pengurus, pengelola, kapten, nakhoda,
    employer*, company*, recruiter, first party, management, manager, office, hr, human resources, owner, supervisor, master, captain
  to: kepada, kpd, terhadap, dari, daripada, to, against, from
  receives: menerima, diterima, mendapat*, memperoleh, berhak atas, receiv*
  allows: menyediakan, disediakan, membenarkan, mengizinkan, memastikan, sukarela, provid*, allow, allows, ensure*, voluntar*
  oneself: sendiri, own, himself, herself
  leaves: >
    *undur*, menarik diri, penarikan, *batal*, *henti*, kabur, melarikan, lari, ingkar, wanprestasi, *putus*, memutus*, *akhiri, pengakhiran,
    pindah, berubah pikiran, *urung*, pulang, keluar, meninggalkan, menolak, enggan, gagal, meletak jawatan, *namat*, *cabut lari, kegagalan, menghilang, withdraw*, resign*,
    cancel*, quit*, abscond*, run* away, terminat*, breach*, break*, abandon*, cease*, discontinu*, default*, separat*, declin*, refus*, fail*,
    leave*, leaving, exit, sign* off
  proceeds: jadi, *berangkat, diberangkatkan, terbang, menyelesaikan, melanjutkan, meneruskan, menuntaskan, *jalani, betah, bertahan, memenuhi, *habiskan, ditempatkan, complete, proceed, serve
  early: sebelum*, lebih awal, dini, kurang dari, di tengah, sepihak, before, early, prior, premature*
  fine: >
    *denda*, penalti, pinalti, *rugi*, pengganti*, *tebus*, menebus, sanksi, kompensasi, konsekuensi, pampasan, penalt*, fine, fines, fined,
    damages, compensat*, indemn*, bond*, buy out, hangus, kehilangan, lost, *sita, *rampas, lucut*, forfeit*
  pays: >
    *bayar*, mengganti*, ganti, *lunas*, menanggung, ditanggung, tanggungan, *setor*, menyetor*, *tagih*, *beban*, dikena*, mengenakan, *kewajiban, berutang, berhutang, billed, jatuh tempo,
    menutup*, *jelaskan, pay, pays, paid, payable, payment, repa*, reimburs*, bear*, borne, owe*, charge*, settle*, due
  money: >
    biaya*, uang, wang, dana, ongkos, kos, yuran, deposit, pengeluaran, rp*, juta, jt, rupiah, sebesar, senilai, sejumlah, sebanyak, cost*,
    expense*, fee*, amount, sum, sums, money, outlay*, usd, sgd, rm, hkd, nt, sar, aed, qar, idr, eur, pln, jpy, yen
  wage: >
    *gaji*, upah*, penghasilan*, pendapatan*, imbalan, saraan, elaun, honor*, tunjangan, salar*, wage*, earning*, remuneration, income,
    allowance, payroll, payslip, paycheck, pocket money, monthly pay
  docked: >
    *potong*, *motong*, dikurang*, ditolak, diperhitungkan, *alihkan, *sisih*, *nyisih*, berkurang, *debet*, *debit*, pemindahbukuan, diambil dari,
    deduct*, offset, set off, netted, amorti*, recoup*, recover*, assign*, subtract*, divert*, out of
  instalments: "*cicil*, *angsur*, ansuran, bertahap, bulan pertama, per bulan, setiap bulan, tiap bulan, bulanan, instal*ment*, monthly, a month"
  debt: >
    *utang*, pinjaman, *talang*, kasbon, pembiayaan, didahulukan, pendahuluan, saldo, baki, penempatan, keberangkatan, pemberangkatan,
    perekrutan, rekrutmen, pengambilan, komis*, levi, loan*, *debt*, advance*, balance, placement, recruitment, commission, mobili*ation
  statutory: >
    pajak, cukai, bpjs, asuransi, santunan, iuran, caruman, premi, pensiun, perkeso, kwsp, makan, asrama, sewa, peraturan, tax*, insurance, pension,
    statutory, law, socso, epf, rent, housing, meal*
  property: >
    tanah, sawah, kebun, ladang, lahan, pekarangan, rumah, bangunan, harta, aset, kendaraan, motor, mobil, hak milik, kepemilikan, shm, shgb,
    hgb, ajb, akta jual beli, girik, petok, letter c, sppt, bpkb, geran, land, farmland, field, plot, house, property, vehicle, title, deed*,
    freehold, ownership
  originals: >
    ijazah*, ktp, kartu keluarga, kk, akta, akte, buku nikah, surat nikah, buku pelaut, kartu identitas, kartu izin, buku tabungan, kad pengenalan, sijil, diploma*,
    degree, birth certificate, identity, seaman* book
  passport: paspor*, pasport*, passport*, dokumen perjalanan, dokumen keimigrasian, travel document*, travel papers
  document: dokumen*, berkas*, surat surat, serti*ikat*, asli*, asal, document*, papers, certificate*, original*
  security: >
    jaminan*, *jaminkan, *agun*, *gadai*, *cagar*, borg, diikat, pegangan, sandaran, collateral, securit*, secure*, guarantee*, assurance,
    pledg*, mortgag*, lien
  hands_over: "*serah*, *nyerah*, *titip*, *nitip*, *kumpul*, didepositkan, surrender*, hand, hands, handed, deposited, lodge*, entrust*, collect*"
  keeps: >
    *tahan*, menahan, penahanan, *simpan*, *nyimpan*, *pegang, memegang, *amankan, pengamanan, dikuasai, *nguasa*, pengawasan, berada, *jaga*, dirawat,
    *kelola*, *arsip*, brankas, peti besi, *keep*, kept, *hold*, *held, retain*, retention, remain*, stay*, custod*, possession, store*, safe,
    confiscat*, care, look* after, control
  given_back: dikembalikan, mengembalikan*, pengembalian*, dipulangkan, kembali, semula, diambil, return*, refund*, back, released
  asks: meminta*, minta, diminta, *pungut, memungut, *syaratkan, diwajibkan, ask*, requir*
  until: selama, selagi, sepanjang, sampai, hingga, sehingga, during, duration, throughout, until, till
  term_ends: selesai, usai, berakhir, habis, tamat, finish*, genap, tuntas, end, ends, completion, completed, expiry, final
  copy: "*fotokopi*, fotocopy, salinan*, data, catatan, cop*, photocop*, details, record"
  only: hanya, baru, terbatas, terhad, only, solely, limited
  after: setelah, sesudah, selepas, after, once, upon
  must: wajib, harus, hendaklah, bersedia, sanggup, setuju, bersetuju, rela, siap, must, agree*, undertake*, consent*
  errand: >
    pengurusan, perpanjangan, verifikasi, sementara, segera, dipinjam, *tunjuk*, *lihatkan, sewaktu waktu,
    kapan saja, kapan pun, setiap saat, loker, penempelan, pembaharuan, stamping, renew*, verif*, any time, on request, immediately, locker*
  claims: >
    *tuntut*, *nuntut*, *gugat*, *klaim, *persoal*, *permasalah*, *perkara*, menyalahkan, menyaman, hukum, tindakan undang undang, perdata,
    pengadilan, mahkamah, *lapor*, mengadu*, *aduan, polis*, kbri, kedutaan, *sengketa, jalur,
    embassy, keluhan, komplain, claim*, sue*, lawsuit*, legal, proceedings, recourse, remedy, action,
    court, tribunal, complain*, grievance*, dispute*
  gives_up: >
    *lepas*, *bebaskan, *sampingkan, *ngesampingkan, *ikhlas*, mencabut, *gugur*, *hapus*, mengetepikan, waive*, give* up, renounc*,
    relinquish*, forgo*, release*, discharge*, absolve*, harmless, extinguish*
  liable: "*tanggung jawab*, *tanggungjawab*, risiko*, resiko*, akibat*, liab*, responsib*, risk*"
  entitled: berhak, hak, haknya, boleh, bebas, entitle*, right, rights, free to
  whatever: apa pun, apa jua, mana pun, siapa pun, segala, sebarang, sesuatu, any, whatever, whatsoever
