catches: The recruiter pays the recruit or the family before departure. Lawful agencies do this too.
class: CAUTION
rank: 44
advice: verify
topic: money
overseas_only: true

when:
  - name: cash-before-leaving
    clause: recruit_cash + family_at_home | fit | before
    example: Job ART Singapura, uang saku cair sebelum terbang
    near_miss: Lowongan magang Jepang, uang saku 130.000 yen per bulan
  - name: signing-cash
    clause: signing_cash
    unless: pay
    example: Job ART Singapura, uang fit 4 juta
    near_miss: Job ART Singapura, wajib fit medical
  - name: family-is-paid
    sentence: family_at_home + given + sum | cost
    unless: wage | send | each
    example: Job Hong Kong, keluarga dikasih 5 juta
    near_miss: Job Hong Kong, keluarga dapat kiriman gaji 5 juta
  - name: recruit-is-paid
    clause: given + recruit_cash + sum
    unless: each | months | wage
    example: Job Malaysia, dapat sangu 3 juta
    near_miss: Job Malaysia, dapat uang saku 3 juta per bulan
  - name: a-gift-for-the-family
    clause: family_at_home + gift_sum
    unless: each | wage
    example: Job PRT Singapura, gaji 7 juta, keluarga dapat uang 5 juta
    near_miss: Job PRT Singapura, keluarga dapat uang 5 juta tiap bulan

sources: [kemlu-cash-advance, uu21-p1]
review_by: 2027-06-30

examples:
  - Job ART Singapura, gaji 7 juta, uang fit 4 juta cair setelah medical
near_misses:
  - Lowongan magang Jepang, uang saku 130.000 yen per bulan
