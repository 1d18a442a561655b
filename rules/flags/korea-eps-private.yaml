catches: >
  A private party sells placement under Korea's E-9 scheme, a pass, or a way round the exam. Seasonal E-8 work
  is only a caution.
class: STOP
rank: 25
advice: pay
topic: recruiter
overseas_only: true

when:
  - name: no-exam
    clause: no exam | no korea_scheme
    given: korea_scheme | korean_factory
    second_opinion: wordy_ad
    example: Kerja Korea E-9 tanpa ujian, gaji 30 juta
    near_miss: Kerja Korea E-9, wajib lulus ujian
  - name: stand-in
    clause: stand_in
    given: korea_scheme
    second_opinion: wordy_ad
    example: Kerja Korea E-9, ujiannya ada yang mengerjakan
    near_miss: Kerja Korea E-9, ujiannya di Semarang
  - name: failed-but-welcome
    nearby: not_passed + welcome | put_in | placing
    given: korea_scheme
    unless_nearby: lesson
    second_opinion: true
    example: Kerja Korea E-9, yang belum lulus bisa ikut
    near_miss: Kerja Korea E-9, yang belum lulus bisa mengulang kelas
  - name: guaranteed-pass
    clause: guaranteed + approved | accepted | depart
    given: korea_scheme
    second_opinion: true
    example: Program Korea E-9, dijamin berangkat
    near_miss: Program Korea E-9, tidak ada jaminan berangkat
  - name: private-route
    clause: private_route | insider | queue_jumping | bribe
    given: korea_scheme
    second_opinion: true
    example: Kerja Korea E-9 jalur swasta
    near_miss: Kerja Korea E-9 hanya lewat KP2MI
  - name: speeded-up
    clause: speed_up | made_for_you | falsify + korea_scheme | exam_score
    given: korea_scheme
    second_opinion: true
    example: Sudah lulus EPS-TOPIK Korea? Kami bisa percepat SLC
    near_miss: Sudah lulus EPS-TOPIK Korea? Pantau SLC di situs resmi
  - name: pay-for-the-queue
    clause: pay | cost + korea_queue
    given: korea_scheme
    second_opinion: true
    example: Kerja Korea, biaya sending 10 juta
    near_miss: Kerja Korea, sending tidak dipungut biaya
  - name: pay-me
    clause: asks_for_money + me | go_between
    given: korea_scheme
    unless: lesson
    second_opinion: true
    example: Kerja Korea E-9, transfer 25 juta ke saya
    near_miss: Kerja Korea E-9, biaya ujian 28 dolar dibayar di BNI
never_with: other_korea_visa | established
softened_by: seasonal_korea
softly_when:
  - name: seasonal-work
    clause: seasonal_korea
    given: destination:KR
    example: Lowongan pertanian musiman Korea visa E-8
    near_miss: Lowongan pertanian musiman di Lembang

sources: [kr-eps, uu18-p49, bp2mi-korea-lpk]
review_by: 2027-06-30

examples:
  - Kerja Korea E-9 jalur swasta tanpa ujian, gaji 30 juta
soft_examples:
  - Lowongan pertanian musiman Korea visa E-8, gaji 22 juta
near_misses:
  - Mau kerja ke Korea? Daftar kelas EPS-TOPIK, biaya 3,5 juta. Tidak ada jaminan lulus.
  - Lowongan welder Korea visa E-7, tanpa ujian EPS-TOPIK, gaji KRW 2.700.000
