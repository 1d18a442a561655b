# A visa's country and class. Entries are regular expressions, as in kinds.yaml.

# Who issued a visa. For any other country, the first that the paper names.
issuers:
  TW: taiwan|taipei|(?<!people's\s)(?<!peoples\s)republic of china|中華民國|^v.twn
  HK: hong kong|hksar
  SA: saudi|\bksa\b|السعودية|^v.sau
  AE: united arab emirates|\bu\.?a\.?e\b|\bgdrfa|الإمارات
  OM: sultanate of oman|royal oman
  SG: ministry of manpower|republic of singapore|checkpoints authority
  MY: imigresen|pas lawatan|\bplks\b
  KR: republic of korea|대한민국|^v.kor
  KH: kingdom of cambodia
  TH: kingdom of thailand|royal thai
  TR: t[uü]rkiye|turkey
  PL: polska|poland|cel wydania|\bwiza\b|^v.pol
  DE: deutschland
  JP: japanese government|government of japan|日本国|在留資格|^v.jpn
  JO: kingdom of jordan
  LA: lao (people|p\W?d\W?r)
  CN: chinese visa|people\W?s republic of china
  GB: \buk(vi| entry| visa)

# The label of the field that gives the class.
class_field: |-
  \b(visa|pass|permit|entry) (type|category|class)\b|\b(type|class|category|kind|description) of (visa|pass|permit|entry)\b
  |\bpurpose( of (visit|entry|stay|travel|journey))?\b|\bstatus of (stay|residence|sojourn)|\b(jenis|tipe|kategori) (visa|pas)\b|cel wydania
  |(^|/)\W*(type|category|class|status|remarks?|annotation|stream|tujuan|jenis|uwagi|anmerkungen|visa(?=\s?:))\b|註記|在留資格|체류자격
# These lines never give the class, though a sponsor may be called "Employment Services".
other_fields: ^\W*(ministry of hajj|occupation|profession|pekerjaan|sponsor|host|address|(sur|full |given )?names?\b|(employer|company)( name)?\s?:|employer name)
# From these words on, a line speaks of some other visa: "this is not a work permit".
small_print: |-
  \b(not|bukan|tidak|cannot|without(?! reference)|must|requires?|apply|obtain|needs?|such as|other than|convert\w*|including|if|wish\w*|wants?)\b.*
work_ban: |-
  \b(not|cannot|no)\b.{0,40}?\b(work|working|employment|employed)\b(?! (visa|permit|pass))
  |\b(employment|work|working)\b.{0,30}?\b(prohibited|forbidden|illegal|not (permitted|allowed|authori[sz]ed))|(prohibited|forbidden) (from|to).{0,30}(work|employment)
  |\b(dilarang|tidak|bukan)\b.{0,25}(bekerja|pekerjaan|penggajian)|erwerbstatigkeit nicht|bez prawa do pracy|غير مصرح.{0,6}بالعمل
ban_is_partial: other|\bexcept|\bunless|\buntil\b(?!\W*\d)|\bbefore\b(?!\W*\d)|\bwithout|\boutside|\bmore than|\blonger than|\bselain|\blain\b|\bkecuali|\bsebelum

# Within the field, the headings or the small print, the first class that matches counts: the traps, then work, then the rest.
# `printed` names the class anywhere, and `field` only in the class field.
# allows: work; no-work (STOP for a job); limited (a caution); unclear (a question).
# A work class beside a ban on all work allows what `with_ban` says, or else is unclear.
visa_classes:
  - {in: [SA], name: Work Visit, allows: limited, printed: 'work(ing)? visit|temporary work|زيارة عمل'}

  - {in: [MY], name: "Visitor's Pass (Temporary Employment), PLKS", allows: work, printed: 'temporary employment|kerja sementara|\bpl\W?ks\b'}
  - {in: [MY], name: Visa With Reference (VDR), allows: work, printed: 'with reference|dengan rujukan|\bvdr\b|calling visa'}
  - {in: [SG], name: In-Principle Approval (IPA), allows: work, printed: 'in.?principle approval|\bipa\b'}
  - {in: [SG], name: S Pass, allows: work, printed: '(?<![\w''’])s pass\b'}
  - {in: [AE], name: Mission, allows: work, printed: '\bmission\W*(visa|permit|entry|work|$)', field: '\bmission'}
  - {in: [TW], name: A, allows: work, field: '^(code\W*)?a\b(?![^\S\n][a-z]{2})'}
  - {in: [TW], name: Foreign Labor, allows: work, printed: '(foreign|migrant) (labou?r|worker)|外勞|移工'}
  - {in: [HK], name: Employment, allows: work, printed: 'domestic helper|employment\W+(permi\w+ to remain|with\b)|change of employer'}
  - {in: [JP], name: Specified Skilled Worker, allows: work, printed: 'specified skill|特定技能'}
  - {in: [JP], name: Technical Intern Training, allows: work, printed: 'technical intern|技能実習'}
  - {in: [JP], name: Designated Activities (EPA), allows: work, printed: '\bepa\b|economic partnership'}
  - {in: [JP], name: Nursing Care, allows: work, printed: nursing care}
  - {in: [JP], name: Skilled Labor, allows: work, printed: 'skilled labou?r'}
  - {in: [JP], name: Engineer, allows: work, printed: 'engineer\W+specialist|\bas engineer', field: engineer}
  - {in: [KR], name: E-9, allows: work, printed: '\be\W?9\b'}
  - {in: [KR], name: E, allows: work, printed: '\be\W?(10|[1-8])\b'}
  - {in: [KR], name: C-4, allows: work, printed: '\bc\W?4\b'}
  - {in: [KH], name: EB, allows: work, printed: '\beb\b'}
  - {in: [TH], name: Non-Immigrant B, allows: work, with_ban: limited, printed: 'non.?(imm\w*)?\W*(visa)?\W*b\b', field: '^b\b'}
  - {in: [PL], name: 05a/05b/06, allows: work, printed: 'wydania\W*(05\W?[ab]|06)\b', field: '^(05\W?[ab]|06)\b'}
  - {name: Work and Holiday, allows: work, printed: 'work(ing)? (and |& )?holiday'}
  - name: Employment
    allows: work
    printed: |-
      \b(work|working|employment) (visa|pass|permit|entry permit|residence)\b|visa kerja|[cç]al[iı][sş]ma vize|تأشيرة عمل|(^|/)\W*(work|employment)\W*$
    field: ^(\w+\W+){0,2}(?<!no\s)(work|working|worker|employment|labou?r|kerja|bekerja)\b(?!.{0,20}(prohibit|forbid))|\bعمل\b

  - {in: [MY], name: Social Visit Pass, allows: no-work, printed: 'social visit|lawatan\W*sosial', field: 'so[cs]ial'}
  - {in: [SG], name: Short Term Visit Pass, allows: no-work, printed: 'short.?term visit|\bstvp\b|visit pass'}
  - {in: [TW], name: P, allows: no-work, field: '^(code\W*)?p\b'}
  - {in: [TW], name: B, allows: no-work, field: '^(code\W*)?b\b'}
  - {name: Temporary Visitor, allows: no-work, printed: 'temporary visitor|短期滞在'}
  - {in: [JP], name: Trainee, allows: no-work, printed: '\btrainee\b'}
  - {in: [KR], name: C-3, allows: no-work, printed: '\bc\W?3\b'}
  - {in: [KR], name: B-1/B-2, allows: no-work, printed: '\bb\W?[12]\b'}
  - {in: [KH], name: T, allows: no-work, printed: 'visa\W+t\b', field: '^t\b'}
  - {in: [TH], name: Tourist, allows: no-work, printed: '\btr\b'}
  - {in: [TR], name: e-Visa, allows: no-work, printed: '\be.?vi(sa|ze)|electronic visa|elektronik vize'}
  - {in: [PL], name: 01/02, allows: no-work, printed: 'wydania\W*0[12]\b', field: '^0[12]\b'}
  - {in: [PL], name: "04", allows: no-work, printed: 'wydania\W*04\b', field: '^04\b'}
  - {in: [HK, AU, NZ, GB, CA], name: Visitor, allows: no-work, printed: '\bvisitor\b'}
  - {name: Personal Visit, allows: no-work, printed: personal visit}
  - {name: Family Visit, allows: no-work, printed: 'family visit|\bziy?arah?\b'}
  - {name: Umrah, allows: no-work, printed: '(?<!hajj\sand\s)\b[uo]mr[ao]h?\b'}
  - {name: Hajj, allows: no-work, printed: '\bhajj?\b'}
  - {name: Tourist, allows: no-work, printed: '\be?touris(t|m)|visa (turis|wisata|pelancong)', field: 'turis|wisata|pelancong|sightseeing|leisure'}
  - {name: Visa exemption, allows: no-work, printed: 'visa.?(exempt|free|waiver)|bebas visa'}
  - {name: Transit, allows: no-work, printed: 'transit visa|^transit$', field: transit}
  - {in: [SA, AE, TR], name: Business, allows: no-work, printed: '(business|commercial) (visit|visa)|^business$', field: 'business|commercial'}
  - in: [SA, AE, QA, KW, BH, OM, JO, BN, GB]
    name: Visit
    allows: no-work
    printed: visit (visa|pass)|visa kunjungan|تأشيرة زيارة|^visit\W*($|single|multi|\d)
    field: \bvisit\b|kunjungan|زيارة

  - {in: [JP], name: Designated Activities, allows: unclear, printed: 'designated activit|特定活動'}
  - {name: Student, allows: limited, printed: '\bstudent\b'}
  - {name: Dependent, allows: limited, printed: '\bdepend[ae]nt\b'}
  - {in: [TW], name: Visitor Visa, allows: unclear, printed: '\bvisitor\b'}
  - {in: [TW], name: Resident Visa, allows: unclear, printed: '\bresident\b'}
  - {in: [KH], name: E, allows: unclear, printed: 'visa\W+e\b|ordinary', field: '^e\b'}
