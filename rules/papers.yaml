# How a visa, a ticket, a contract or an identity card is known, and which facts are taken from it.
# Each entry is a regular expression over lower-case text. A space also matches none, as OCR drops them,
# and the line breaks in a long entry are ignored.

# Words of an offer. With one of these, only a title in the first lines makes the text a paper.
offer_words: |-
  lowongan|\bloker\b|\bhiring\b|vacanc|rekrutmen|recruitment open|open recruit|dibutuhkan segera|\bdicari\b|\b(ber)?minat\b
  |kirim(kan)? (cv|lamaran)|(panggilan|undangan|jadwal) (tes|test|interview|seleksi|wawancara)|kualifikasi|apply now
  |format (pendaftaran|daftar)|\bjapri\b|\bkak\b|\bkuota\b

# A text is of a kind if it has the title and `with_title` of the fields, or else `without_title` of them.
# `needs` tells a filled-in form from a travel agency's vacancy, which has the same words.
kinds:
  statement:
    title: |-
      ^\W*(surat (pernyataan|i[zj]in|persetujuan|kesanggupan|kuasa|pengakuan)|pernyataan\b
      |(letter of )?(undertaking|declaration|consent)\b|statement( letter| of|$)|waiver\b)
    with_title: 1
    without_title: 3
    fields:
      - \A\W*surat pernyataan
      - bertanda tangan|undersigned
      - menyatakan|hereby|declare|i agree
      - mengi[zj]inkan|memberi(kan)? i[zj]in|menyetujui
      - (saya|kami) (\w+\s)?(sanggup|bersedia|berjanji|setuju|tidak akan)|(tidak|tak) akan menuntut
      - tanpa (ada )?(unsur )?paksaan|sebenar.?benarnya|dengan sadar|free will
      - mat(e|a)rai|meterai|yang (membuat pernyataan|menyatakan)
      - demikian (surat|pernyataan)
      - (apabila|jika|bila) (saya|kami|anak|istri|mengundurkan|batal)|\bif i\b
  contract:
    needs: ^\W*(pasal|article|clause) \d|pihak (pertama|kedua)|(first|second) party|^\W*(surat |draft |standard |\w+\s)?(perjanjian|kesepakatan|kontrak|contract|agreement)|this (contract|agreement)
    title: |-
      ^\W*((surat |draft )?(perjanjian|kontrak)( (kerja|penempatan|kerjasama|pemberangkatan|sewa|jual|hutang|utang)\b(?!\W*\d)|\W*$)
      |(surat )?kesepakatan\b|(standard )?(employment|labou?r|placement|work|service) (contract|agreement)|contract of (employment|service)
      |letter of (employment|appointment))
    with_title: 1
    without_title: 2
    fields:
      - \A\W*(surat perjanjian|perjanjian (kerja|penempatan)|kontrak kerja\W*$|employment (contract|agreement))
      - pihak (pertama|kesatu|i\b)|first party
      - pihak (kedua|ii\b)|second party
      - ^\W*(pasal|article|clause) \d
      - (para|kedua belah) pihak|(both|the) parties
      - (perjanjian|kontrak) ini|this (contract|agreement)
      - (employer|employee|worker|helper) (shall|will|must|agrees)|pekerja (wajib|berhak|akan|bersedia|harus)
      - selanjutnya disebut|hereinafter
      - bertanda tangan|undersigned|signature|tanda tangan (pekerja|majikan)
      - ^\W*(employer|employee|majikan|pemberi kerja|nama pekerja|pekerja)\W*:|\b(antara|between) (pt|the)\b
  biodata:
    title: ^\W*(bio.?data|data (diri|pribadi|calon)|daftar riwayat hidup|curriculum vitae|formulir (pendaftaran|data))
    with_title: 2
    without_title: 5
    fields:
      - ^\W*(nama( lengkap)?|(full )?name)\b
      - (tempat|tanggal|tgl)\W*(tgl|tanggal)?\W*lahir|\bttl\b|date of birth
      - ^\W*(alamat|address)\b
      - ^\W*(agama|religion)\b
      - ^\W*(status|marital)
      - (tinggi|berat) badan|^\W*(height|weight)\b
      - ^\W*(nama (ayah|ibu|suami|istri|orang tua)|jumlah anak)
      - ^\W*(negara tujuan|hasil medi[ck]al|pendidikan terakhir)
  ticket:
    needs: \b[012]\d[:.][0-5]\d\b|\b20[23]\d\b|\b(cgk|sub|dps|kno|bth|upg|yia|lop)\b|\b(mr|mrs|ms)\b|^\W*(passenger|penumpang)( name)?\W*[:]
    title: \be.?ti(c)?ket|itinerary|boarding pass|electronic ticket|tiket (elektronik|pesawat|ferry|feri|kapal)|(flight|ferry|air) ticket|booking confirm
    with_title: 2
    without_title: 4
    fields:
      - passenger|penumpang|\b(mr|mrs|ms|miss|tn|ny|nn)\b\.? [a-z]
      - (booking|reservation) (code|ref|no|number|id)|kode (booking|pemesanan|reservasi)|\bpnr\b|ticket (no|number)|no\W+tiket
      - \bflight\b|penerbangan|\bvessel\b
      - \A\W*(e.?ti(c)?ket|boarding pass)
      - baggage|bagasi
      - \bdepart(ure|s|ing)?\b|keberangkatan|\barriv(al|e|es)\b|kedatangan|^\W*(from|dari)\b
      - \b(seat|gate|terminal|kursi)\b|check.?in
      - one.?way|round.?trip|\breturn\b|sekali jalan|pulang.?pergi
      - \b[012]\d:[0-5]\d\b
      - \b(cgk|sub|dps|kno|bth|upg|yia|lop)\b
  visa:
    needs: \b\d\d?[\s./-]{1,2}(\d\d?|[a-z]{3,9})[\s./-]{1,2}\d{4}|\b20\d\d[./-]\d\d|\b[a-z]{1,2}\d{6,7}\b|<<|^\W*(name|visa (no|type))\b
    title: |-
      (?<![a-z]{2})visa\b|\b(visit|visitor.?s?|employment|work|s) pass\b|pas lawatan|entry permit|work permit|in.?principle approval
      |landing (permission|slip)|certificate of eligibility|status of residence|\bwiza\b|\bvize|\bvisum\b|permitted to (enter and )?remain|\bplks\b
    with_title: 2
    without_title: 99
    fields:
      - (visa|permit|pass|ref\w*|application|grant)\W*(no\b|number|nr\b)|(nomor|no\W+)visa
      - valid (from|until|for|till|to)|validity|(date of|issue|expiry) (issue|expiry|date)|enter before|sah sehingga|berlaku (sampai|hingga)|gultig|\b(until|expir\w+)\W+\d
      - (duration|period|length|day) of (each )?stay|czas pobytu|aufenthalt|(thirty|fourteen|ninety) days|\b\d+ days\b|\b\d+ (months|years?)\W*$
      - passport\W*(no\b|number|nr\b)|no\W+pas(s)?por|paszportu|reisepass|travel document|^\W*passport\b
      - nationality|warganegara|citizenship
      - visa (type|category|class)|(type|class) of (visa|pass)|(pass|permit) type|^\W*(type|category|class|status|remarks?|purpose)\b|cel wydania|jenis visa
      - \bentries\b|(single|multiple|double) (entry|journey)
      - place of issue|issued (at|on|in|by)|issuing
      - ^\W*((sur|full |given )?names?|bearer)\b
      - kingdom of|republic of|immigration|imigresen|ministry of|embassy|consulate|rzeczpospolita
      - not (permitted|allowed) to (work|engage)|employment (is )?(prohibited|not permitted)
      - ^v[a-z<][\w<]{3}.*<<
  identity:
    title: |-
      ^\W*(nik\b|provinsi\b|kartu (tanda penduduk|keluarga|identitas|indonesia sehat)|surat i[zj]in mengemudi|paspor\W*(passport)?$|passport\W*$
      |republik indonesia|(kutipan )?akta kelahiran|identity card|npwp\b)|^p<[a-z]{3}
    with_title: 2
    without_title: 5
    fields:
      - \b\d[\do]{14,16}\b|\b[a-z]{1,2} \d{6,7}\b|\b\d{4}-\d{4}-\d{6}\b
      - (tempat|tanggal|tgl)\W*(tgl|tanggal)?\W*lahir|(date|place) of birth
      - jenis kelamin|\bsex\b|\bkelamin\b|driving licen[cs]e
      - gol\W*(ongan)? darah
      - kel\W*desa|desa\W*kelurahan|^\W*rt\W*rw
      - status perkawinan|kepala keluarga
      - kewarganegaraan|nationality
      - berlaku hingga|habis berlaku|date of expiry|seumur hidup
      - kantor yang mengeluarkan|issuing office|no\W+paspor|passport no
      - <<<

# Who issued a visa. For any other country, the first that the paper names.
issuers:
  TW: taiwan|taipei|(?<!people's\s)(?<!peoples\s)republic of china|中華民國
  HK: hong kong|hksar
  SA: saudi|\bksa\b
  AE: united arab emirates|\bu\.?a\.?e\b|\bgdrfa
  OM: sultanate of oman|royal oman
  SG: ministry of manpower|republic of singapore|checkpoints authority
  MY: imigresen|pas lawatan|\bplks\b
  KR: republic of korea
  KH: kingdom of cambodia
  TH: kingdom of thailand|royal thai
  TR: t[uü]rkiye|turkey
  PL: polska|poland|cel wydania|\bwiza\b
  DE: deutschland
  JP: japanese government|government of japan|日本国
  JO: kingdom of jordan
  LA: lao (people|p\W?d\W?r)
  CN: chinese visa|people\W?s republic of china
  GB: \buk(vi| entry| visa)

# The first class that matches is the visa's, so the traps come first, then work, then the rest.
# allows: work; no-work (STOP for a job); limited (a caution); unclear (a question).
visa_classes:
  - {in: [SA], name: Work Visit, allows: limited, printed: 'work(ing)? visit|temporary work'}
  - in: [TH]
    name: Non-Immigrant B, Employment Prohibited
    allows: limited
    printed: (?s:non.?(imm\w*)?\W*(visa)?\W*(category)?\W*b\b.*employment (is )?prohibited|employment (is )?prohibited.*non.?(imm\w*)?\W*b\b)

  - {in: [MY], name: "Visitor's Pass (Temporary Employment), PLKS", allows: work, printed: 'temporary employment|kerja sementara|\bpl\W?ks\b'}
  - {in: [MY], name: Visa With Reference (VDR), allows: work, printed: 'with reference|dengan rujukan|\bvdr\b|calling visa'}
  - {in: [SG], name: In-Principle Approval (IPA), allows: work, printed: 'in.?principle approval|\bipa\b'}
  - {in: [SG], name: S Pass, allows: work, printed: '(?<![\w''’])s pass\b'}
  - {in: [AE], name: Mission, allows: work, printed: '\bmission\W*(visa|permit|entry|work|$)|(type|purpose|permit)\W+mission'}
  - {in: [TW], name: A, allows: work, printed: '(remarks?|code|註記)\W*a\b(?![^\S\n][a-z]{2})'}
  - {in: [HK], name: Employment, allows: work, printed: 'domestic helper|employment\W+(permi\w+ to remain|with\b)|change of employer'}
  - {in: [JP], name: Specified Skilled Worker, allows: work, printed: 'specified skill|特定技能'}
  - {in: [JP], name: Technical Intern Training, allows: work, printed: 'technical intern|技能実習'}
  - {in: [JP], name: Designated Activities (EPA), allows: work, printed: '\bepa\b|economic partnership'}
  - {in: [JP], name: Nursing Care, allows: work, printed: nursing care}
  - {in: [JP], name: Skilled Labor, allows: work, printed: 'skilled labou?r'}
  - {in: [JP], name: Engineer, allows: work, printed: 'engineer\W+specialist|(category|status|residence|\bas|type)\W+engineer|^engineer$'}
  - {in: [KR], name: E-9, allows: work, printed: '\be\W?9\b'}
  - {in: [KR], name: E, allows: work, printed: '\be\W?(10|[1-8])\b'}
  - {in: [KR], name: C-4, allows: work, printed: '\bc\W?4\b'}
  - {in: [KH], name: EB, allows: work, printed: '\beb\b'}
  - {in: [TH], name: Non-Immigrant B, allows: work, printed: 'non.?(imm\w*)?\W*(visa)?\W*(category)?\W*b\b|category\W*b\b'}
  - {in: [PL], name: 05a/05b/06, allows: work, printed: 'wydania\W*(05\W?[ab]|06)\b'}
  - {name: Work and Holiday, allows: work, printed: 'work(ing)? (and |& )?holiday'}
  - name: Employment
    allows: work
    printed: |-
      \b(work|working|employment) (visa|pass|permit|entry permit|residence)\b|visa kerja|[cç]al[iı][sş]ma vize|^\W*(work|employment)\W*$
      |\b(type|category|class|purpose|permit|visa)( of \w+)?\W+(work|working|employment)\b(?! (is |are )?(not|prohibit|strictly))

  - {in: [MY], name: Social Visit Pass, allows: no-work, printed: 'social visit|lawatan\W*sosial|(pass|purpose( of \w+)?)\W+social'}
  - {in: [SG], name: Short Term Visit Pass, allows: no-work, printed: 'short.?term visit|\bstvp\b|visit pass'}
  - {in: [TW], name: P, allows: no-work, printed: '(remarks?|code|註記)\W*p\b'}
  - {in: [TW], name: B, allows: no-work, printed: '(remarks?|code|註記)\W*b\b'}
  - {name: Temporary Visitor, allows: no-work, printed: 'temporary visitor|短期滞在'}
  - {in: [JP], name: Trainee, allows: no-work, printed: '\btrainee\b'}
  - {in: [KR], name: C-3, allows: no-work, printed: '\bc\W?3\b'}
  - {in: [KR], name: B-1/B-2, allows: no-work, printed: '\bb\W?[12]\b'}
  - {in: [KH], name: T, allows: no-work, printed: '(type|class|category|visa)\W+t\b'}
  - {in: [TH], name: Tourist, allows: no-work, printed: '\btr\b'}
  - {in: [TR], name: e-Visa, allows: no-work, printed: '\be.?vi(sa|ze)|electronic visa|elektronik vize'}
  - {in: [PL], name: 01/02, allows: no-work, printed: 'wydania\W*0[12]\b'}
  - {in: [PL], name: "04", allows: no-work, printed: 'wydania\W*04\b'}
  - {in: [HK, AU, NZ, GB, CA], name: Visitor, allows: no-work, printed: '\bvisitor\b'}
  - {name: Personal Visit, allows: no-work, printed: personal visit}
  - {name: Family Visit, allows: no-work, printed: 'family visit|\bziy?arah?\b'}
  - {name: Umrah, allows: no-work, printed: '(?<!hajj\sand\s)\b[uo]mr[ao]h?\b'}
  - {name: Hajj, allows: no-work, printed: '\bhajj?\b'}
  - {name: Tourist, allows: no-work, printed: '\be?touris(t|m)|visa (turis|wisata|pelancong)'}
  - {name: Transit, allows: no-work, printed: 'transit visa|(type|category|class|purpose)\W+transit|^transit$'}
  - {in: [SA, AE, TR], name: Business, allows: no-work, printed: '(business|commercial) (visit|visa)|(type|purpose)\W+(business|commercial)|^business$'}
  - in: [SA, AE, QA, KW, BH, OM, JO, BN, GB]
    name: Visit
    allows: no-work
    printed: visit (visa|pass)|visa kunjungan|(type|category|purpose|permit)( of \w+)?\W+(c\W)?visit\b|^visit\W*($|single|multi|\d)

  - {in: [JP], name: Designated Activities, allows: unclear, printed: 'designated activit|特定活動'}
  - {name: Student, allows: limited, printed: '\bstudent\b'}
  - {name: Dependent, allows: limited, printed: '\bdepend[ae]nt\b'}
  - allows: no-work
    printed: |-
      \bnot (be )?(permitted|allowed|valid|entitled|authori[sz]ed|permit|allow)\b.{0,35}?\b(work|employment)\b(?! (for|with) (any )?(an)?other)
      |(may|shall|must|can) not (take|engage|undertake|seek|accept|work)(?!.{0,30}other)(.{0,30}(employment|work)|\W*$)
      |(?<!other\s)\b(employment|work)( (in any form|of any kind|paid or unpaid|is|strictly|\W))* (prohibited|forbidden|not (permitted|allowed))
      |\bno (work|employment)\b|(dilarang|tidak (boleh|dibenarkan|dii[zj]inkan)) (untuk )?bekerja|erwerbstatigkeit nicht (gestattet|erlaubt)
  - {in: [TW], name: Visitor Visa, allows: unclear, printed: '\bvisitor\b'}
  - {in: [TW], name: Resident Visa, allows: unclear, printed: '\bresident\b'}
  - {in: [KH], name: E, allows: unclear, printed: '(type|class|category|visa)\W+e\b|ordinary'}

# Just before a class, these make it small print about some other visa: "this is not a work permit".
small_print: \b(not|bukan|without|must|requires?|apply|obtain|needs?|such as|other than|convert\w*|including|if|wish\w*|wants?)\b

# Airports that a ticket may name by their code alone.
airports:
  ID: CGK HLP SUB DPS KNO BTH UPG YIA JOG SRG SOC LOP BDO KJT PKU PDG PLM PNK BPN BDJ MDC KOE BTJ TKG
  MY: KUL SZB PEN JHB KCH BKI TWU MYY LGK
  SG: SIN
  BN: BWN
  KH: PNH KTI REP SAI KOS
  MM: RGN MDL NYT THL
  TH: BKK DMK CNX CEI HKT HDY MAQ
  LA: VTE LPQ BOR
  VN: SGN HAN DAD
  PH: MNL CRK CEB
  TW: TPE KHH RMQ TSA
  HK: HKG
  MO: MFM
  CN: PEK PKX PVG SZX XMN KMG
  JP: NRT HND KIX NGO FUK CTS
  KR: ICN GMP PUS CJU
  SA: JED RUH MED DMM
  AE: DXB AUH SHJ
  QA: DOH
  KW: KWI
  BH: BAH
  OM: MCT
  JO: AMM
  IQ: EBL BGW
  TR: IST SAW AYT ESB
  PL: WAW KRK
  DE: FRA MUC BER
  NL: AMS
  GB: LHR LGW
  AU: SYD MEL PER BNE DRW
  NZ: AKL
  RU: SVO DME
  LK: CMB
# Their names are no stop on the journey.
airlines: |-
  \b(\w+\s)?(airlines?|airways|air lines)\b|(thai|indonesia|philippines|cambodia) (airasia|lion|vietjet|smile)|air asia \w+|garuda indonesia
  |\bair (china|macau|cambodia|arabia|japan|busan|seoul|new zealand)|(oman|cambodia angkor|lanmei) air\b|royal brunei|\bemirates\b|\bsaudia\b
  |batik air malaysia|nationality.*|kewarganegaraan.*
one_way: one.?way|sekali jalan
round_trip: round.?trip|pulang.?pergi|return (flight|trip|ticket)|^\W*return\b|penerbangan pulang

# An offer may name a region where a paper names a country.
regions:
  MIDEAST: SA AE QA KW BH OM JO EG IQ SY LB LY
  EU: PL DE NL CZ HU SK HR RO BG IT ES PT FR BE AT MT GR LT LV EE SI FI SE DK IE CY GB RS CH NO

# What a contract or a statement binds the signer to. `says` must share a sentence with `about` but not with `unless`, and not follow `not_after`.
# A term without a rule has no source that we know of, so it gives a question and no finding.
terms:
  penalty:
    rule: debt-deduction
    about: |-
      (mengundurkan|pengunduran|menarik) diri|\bmundur\b|\b(mem|di|pem)?batal|(tidak|tdk|gagal|menolak) (jadi |mau |untuk )?(di)?(berangkat|terbang|ikut|(be)?kerja)
      |\bkabur\b|melarikan diri|\bberhenti\b|\bingkar|wanprestasi|(putus|memutus\w*|pemutusan|mengakhiri|melanggar) (kontrak|perjanjian|hubungan)
      |(pulang|keluar)\b.{0,25}(sebelum|masa kontrak)|(tidak|tdk) (\w+\s)?(menyelesaikan|finish|melanjutkan)|withdraw|resign|cancel|\bquits?\b|abscond|runs? away
      |(terminat|break|leav)\w* .{0,30}(early|before|contract|within|during)|early terminat|\bbreach|(fails?|refuses?|not) to (complete|depart|finish|proceed)
    says: |-
      (di)?denda|ganti (rugi|kerugian)|p[ei]nalt[iy]|hangus|(me)?[nt]ebus|biaya pembatalan|(dikenakan|dikenai|dibebani|dibebankan|\bkena) (biaya|cas|charge|rp)
      |\b(mengganti|ganti|mengembalikan|membayar|bayar|melunasi|menanggung)\b.{0,30}?(biaya|kerugian|uang|\brp|sebesar|\d)|tidak (dapat |bisa |akan )?(dikembalikan|diminta kembali)
      |\bfined?\b|damages|forfeit|non.?refundable|(charge|fee) of|\b(pay|repay|reimburse|refund|bear|compensate)\b.{0,40}?(costs?\b|expenses|fees?\b|\d|months?.? (of )?(salary|wage))
    # The employer or the agency pays, or the worker is paid.
    not_after: |-
      (\b(majikan|perusahaan|pengguna|pemberi kerja|pihak (pertama|kesatu)|p3mi|pt|employer|company|agency|first party)
      ( (wajib|berkewajiban|bertanggung jawab|untuk|harus|akan|tetap|bersedia|dikenakan|dikenai|membayar|memberikan|shall|will|must|agrees|is|liable|to|pay|a))+
      |\b(apabila|jika|bila|maka|,) (majikan|perusahaan|pengguna|pihak pertama|p3mi)
      |\b(pekerja|karyawan|pihak kedua|c?pmi|saya|worker|employee|helper)( (is|shall|be|akan|tetap))* (berhak|entitled|menerima|mendapat\w*|receives?)( \w+){0,3})\W*$
  land-title:
    rule: originals-held
    about: |-
      jaminan(?! (sosial|kesehatan|kecelakaan|kematian|hari tua))|[dn]i?jaminkan|agun|[sy]erahkan|[tn]ahan|[tn]itip|[sy]impan|[pm]egang|gadai
      |collateral|security|guarantee|surrender|deposit|pledge|\b(held|kept|hands?)\b
    unless: (tidak|tak) (boleh|dapat|akan|perlu) di|(shall|will|may|must) not be
    says: |-
      serti[fp]ikat (asli |kepemilikan )?(hak milik|tanah|rumah|sawah|kebun|lahan)|(surat|akta|akte)(.surat)? (tanah|rumah|sawah|kebun|jual beli)|\b(shm|shgb|ajb|girik|petok|letter c)\b
      |(jaminkan|agunkan|gadaikan|jaminan berupa) (sebidang )?(tanah|rumah|sawah|kebun)|jaminan.{0,30}serti[fp]ikat(?! (kompetensi|keahlian|pelatihan|bahasa|kesehatan|vaksin|[a-z]*bpjs))
      |(land|house|property) (ownership )?(title|certificate|deed)|title deed
  waiver:
    says: |-
      \b(tidak|tak|tdk) (akan |dapat |bisa |berhak |boleh )+(\w+\s){0,3}(menuntut|menggugat|dituntut|digugat|tuntutan|penuntutan|pertanggung|gugatan|melapor|mempermasalahkan|memperkarakan|klaim)
      |\b(tidak|tdk) (menuntut|menggugat)|(tidak|tdk) akan .{0,40}(jalur|ranah|proses) hukum|(tidak ada|tanpa( ada)?) tuntutan
      |(membebaskan|melepaskan|dibebaskan|\bbebas dari) .{0,60}(tuntutan|gugatan|tanggung jawab|hak\b)
      |segala (r[ie]siko|akibat).{0,50}(tanggung( jawab|an)? (\w+\s){0,2}(sendiri|pribadi))|tidak bertanggung jawab atas (segala|semua|apa)
      |\b(waives?|gives? up|renounces?|relinquish\w*)\b.{0,30}(right|claim)|(not|never) (to )?(sue|hold .{0,30}(liable|responsible)|(make|bring|file|take) (any|a|legal) (claim|complaint|legal|action))
      |no claims? (against|whatsoever)|releases? .{0,40}from (any|all)
    unless: \bnothing (in|herein)\b|(perusahaan|majikan|p3mi|pihak pertama) (tidak|tak) (akan |dapat |boleh )?(menuntut|menggugat)|(employer|company|agency) waives
# Just before `says`: "tidak dikenakan denda".
denial: |-
  \b(tidak|tdk|tanpa|bebas|dilarang|no|not|without)\b
  ( (akan|ada|adanya|boleh|dapat|dikenakan|dikenai|kena|perlu|wajib|diwajibkan|harus|diminta|dari|membayar|meminta|menyerahkan|menahan|menyimpan|jaminan|apa ?pun|atau|denda
  |be|have|any|a|required|liable|charged|to|pay|for|keep|hold))*\W*$
# The paper itself says that it is about a job.
for_work: \bbekerja|kerja\b|pekerja\b|penempatan|\b(tkw|tki|c?pmi|p3mi)\b|majikan|negara tujuan|employ|\bworker|\bsalary|\bgaji

# The rules that are also run over the words of a contract, a statement or biodata. The others suit only an ad.
rules:
  [dest-cambodia, dest-myanmar, dest-thailand, dest-conflict, mideast-domestic, turkey-domestic, foreign-army, underage-abroad,
   passport-held, originals-held, debt-deduction, cash-to-family, wage-below-floor, overseas-costs-charged, pay-to-be-hired,
   personal-account, travel-reimbursement, task-deposit, visa-not-for-work, lie-to-immigration, agency-not-confirmed]
# The rule that a visa or a ticket for a job meets by its country alone.
destinations: {KH: dest-cambodia, MM: dest-myanmar, TH: dest-thailand}

# What the sender says that a paper is for. The first that matches counts.
purposes:
  - [holiday, '(bukan|nggak|ngga|gak|ga|tidak|not) (buat |untuk |utk |mau |for )?(a )?(kerja|work|job)\b(?! (ya|kah|kan))(?!\W*\?)']
  - [job, 'kerja|\bkrj\b|\b(tkw|tki|pmi|loker|lowongan|job|work|majikan)\b']
  - [recruiter, 'sponsor|katanya|\bagen|\bcalo\b|penyalur|perekrut|recruiter|\b(pt|lpk|bos|hrd)(nya)?\b']
  - [holiday, 'libur|jalan.?jalan|jalan2|wisata|\bumr[ao]h|\bhaji\b|ibadah|mudik|honeymoon|bulan madu|holiday|vacation|healing|berobat|konser|kuliah']
