catches: Costs are advanced and recovered from wages, or leaving carries a penalty.
class: CAUTION
rank: 43
advice: verify
topic: money

when:
  - name: wages-docked
    clause: deduct + wage | months
    unless: ordinary_deduction | handling | skill | experience
    unless_anywhere: ordinary_ad
    example: Job ART Singapura, potong gaji 8 bulan
    near_miss: Lowongan kasir di Solo, gaji dipotong BPJS
  - name: repaid-from-wages
    clause: deduct_from_wages
    unless: ordinary_deduction
    example: Job Taiwan, biayanya dicicil dari gaji
    near_miss: Job Taiwan, BPJS dibayar dari gaji
  - name: first-wages-go-on-costs
    phrase: wage + months + so_that + penalty | cost
    given: work_abroad
    unless: ordinary_cost | waived
    example: Ditawari kerja di Singapura, gaji 6 bulan pertama buat ganti biaya
    near_miss: Job Singapura, gaji 6 bulan pertama SGD 650
  - name: costs-advanced
    clause: advance
    given: work_abroad
    unless: handling
    unless_nearby: ordinary_deduction
    example: Job Hong Kong, semua ditalangi dulu
    near_miss: Job Hong Kong, bisa ajukan KUR tanpa talangan
  - name: fly-now-pay-later
    phrase: depart + first + pay + later
    example: Job Malaysia, berangkat dulu bayar belakangan
    near_miss: Job Malaysia, berangkat tanpa bayar
  - name: penalty-for-leaving
    sentence: penalty + quit
    unless: handling
    example: Lowongan pabrik Malaysia, kalau mundur kena denda
    near_miss: Lowongan pabrik Malaysia, kalau mundur tidak ada denda
  - name: repay-on-leaving
    clause: quit + refund + sum
    second_opinion: true
    example: Job Taiwan, kalau batal ganti 20 juta
    near_miss: Job Taiwan, kalau batal berkas dikembalikan

sources: [polri-debt, uu21-p1, perban9-2020-p4, ilo-forced-labour, bp2mi-kur]
review_by: 2027-06-30

examples:
  - Job ART Singapura, semua ditalangi dulu, potong gaji 8 bulan
  - Lowongan pabrik Malaysia, gaji RM1700, kalau mundur kena denda 20 juta
near_misses:
  - Job ART Hong Kong, gaji HKD 5.100, tanpa potongan gaji
  - Lowongan kasir di Solo, gaji 3 juta dipotong BPJS
