catches: The worker is asked for placement or process costs. Some costs may lawfully fall on the worker.
class: CAUTION
rank: 41
advice: pay
topic: money
overseas_only: true

when:
  - name: placement-fee
    phrase: cost + placement
    unless: waived | personal_cost
    second_opinion: full_ad_at_home
    example: Job Taiwan, biaya penempatan dibahas di kantor
    near_miss: Job Taiwan, biaya penempatan ditanggung pemberi kerja
  - name: a-sum-to-pay
    clause: fee_sum
    unless: waived | personal_cost | deduct | penalty | course | given | advance
    unless_anywhere: government_scheme
    second_opinion: full_ad_at_home
    example: Job Selandia Baru, bayar 65 juta
    near_miss: Job Taiwan, biaya paspor 350rb
  - name: all-in
    phrase: all_in + sum
    unless: wage
    example: Job Polandia, all in 55 juta
    near_miss: Job Polandia, gaji total 18 juta

sources: [uu18-p30, permen17-2025, permen17-2025-p1, perban2-2020-p3, bp2mi-korea-visa-fee, perban9-2020, kp2mi-fee-limits, uk-seasonal-fees]
review_by: 2027-03-31

examples:
  - Job peternakan Selandia Baru, gaji 45 juta, biaya proses 65 juta
near_misses:
  - Lowongan perawat di Arab Saudi, gaji SAR 4.500. Biaya penempatan ditanggung pemberi kerja.
  - Lowongan pabrik Taiwan, gaji 14 juta, biaya paspor 350rb bayar sendiri
