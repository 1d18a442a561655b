catches: >
  A private party sells placement under Korea's E-9 scheme, a pass, or a way round the exam. Seasonal E-8 work
  is only a caution.
class: STOP
rank: 25
advice: pay
overseas_only: true

when:
  # "tanpa ujian", "ujiannya ada yang mengerjakan", "yang belum lulus bisa"
  - {clause: no exam | no korea_scheme, given: korea_scheme | korean_factory}
  - {clause: stand_in, given: korea_scheme}
  - {nearby: not_passed + welcome | put_in | placing, given: korea_scheme, unless_nearby: lesson}
  # "dijamin lolos", "jalur swasta"
  - {clause: guaranteed + approved | accepted | depart, given: korea_scheme}
  - {clause: private_route | insider | queue_jumping | bribe, given: korea_scheme}
  # "percepat SLC", "bayar sending", "bayar ke saya"
  - {clause: speed_up | made_for_you | falsify + korea_scheme | exam_score, given: korea_scheme}
  - pay | cost + korea_queue
  - {clause: asks_for_money + me | go_between, given: korea_scheme, unless: lesson}
never_with: other_korea_visa | established
softened_by: seasonal_korea
softly_when:
  - {clause: seasonal_korea, given: "destination:KR"}

sources: [kr-eps, uu18-p49, bp2mi-korea-lpk]
review_by: 2027-06-30

examples:
  - Kerja Korea E-9 jalur swasta tanpa ujian, gaji 30 juta
soft_examples:
  - Lowongan pertanian musiman Korea visa E-8, gaji 22 juta
near_misses:
  - Mau kerja ke Korea? Daftar kelas EPS-TOPIK, biaya 3,5 juta. Tidak ada jaminan lulus.
  - Lowongan welder Korea visa E-7, tanpa ujian EPS-TOPIK, gaji KRW 2.700.000
