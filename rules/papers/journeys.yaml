# Where a ticket leads, and what follows from a paper's country.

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
  MV: MLE
  EG: CAI
  RS: BEG
  HR: ZAG SPU
  HU: BUD
  RO: OTP
  BG: SOF
  CZ: PRG
  SK: BTS
  IT: FCO MXP
  PG: POM
# Airports and ports that the lexicon may not know, each under a name that it does and that has no other meaning.
towns:
  japan: nagoya|chubu|narita|haneda|kansai|fukuoka|sapporo|hiroshima|okinawa
  korea: incheon|gimpo|gimhae
  taiwan: taoyuan|kaohsiung|taichung
  malaysia: \bklia|stulang laut|pasir gudang|puteri harbour|port dickson|senai|tawau
  singapore: changi|harbour ?front
  thailand: suvarnabhumi|don mueang
  cambodia: techo international|siem reap
  saudi arabia: dammam|madinah|medina
  poland: warsaw|warszawa|krakow|katowice|gdansk|wroclaw|poznan
  serbia: belgrade|beograd
  croatia: zagreb
  romania: bucharest|otopeni
  vientiane: \blaos\b|wattay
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

# The rule that a visa or a ticket for a job meets by its country alone.
destinations: {KH: dest-cambodia, MM: dest-myanmar, TH: dest-thailand}
