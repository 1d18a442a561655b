catches: Departure within days, with no selection or training.
class: CAUTION
rank: 38
advice: depart
topic: papers
overseas_only: true

when:
  - name: leave-this-week
    clause: depart + soon
    unless: months | before
    unless_anywhere: returning | full_ad | visa_in_hand
    example: Pabrik di Malaysia butuh 7 orang, besok berangkat
    near_miss: Pabrik di Malaysia butuh 7 orang, berangkat 3 bulan lagi
  - name: leave-straight-away
    next: straight + depart
    unless: months | afterwards
    unless_anywhere: returning | register:active | full_ad
    example: Job Dubai, daftar langsung terbang
    near_miss: Job Dubai, setelah visa terbit langsung terbang
  - name: within-days
    clause: depart + few_days
    unless: before | afterwards
    unless_anywhere: full_ad
    example: Job Brunei, proses 5 hari berangkat
    near_miss: Job Brunei, pembekalan 5 hari sebelum berangkat
  - name: no-selection
    clause: no selection | no medical | no training
    unless: cost
    unless_nearby: former_intern
    unless_anywhere: returning
    example: Job Malaysia, tanpa medical
    near_miss: Job Malaysia, tanpa biaya medical

sources: [polri-instant, uu18-p13]
review_by: 2027-06-30

examples:
  - Pabrik di Malaysia butuh 7 orang, 3 hari langsung terbang, gaji RM1700
near_misses:
  - Lowongan pabrik Taiwan, proses cepat, berangkat 3 bulan lagi, gaji 14 juta
  - Lowongan sopir di Bekasi, besok langsung berangkat, gaji 4 juta
