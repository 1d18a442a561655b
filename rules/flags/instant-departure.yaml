catches: Departure within days, with no selection or training.
class: CAUTION
rank: 38
advice: depart
overseas_only: true

when:
  - {clause: depart + soon, unless: months | before, unless_anywhere: returning}
  - {next: straight + depart, unless: months | afterwards, unless_anywhere: "returning | register:active"}
  - {clause: depart + few_days, unless: before | afterwards}
  - {clause: no selection | no medical | no training, unless: cost, unless_nearby: former_intern, unless_anywhere: returning}

sources: [polri-instant, uu18-p13]
review_by: 2027-06-30

examples:
  - Pabrik di Malaysia butuh 7 orang, 3 hari langsung terbang, gaji RM1700
near_misses:
  - Lowongan pabrik Taiwan, proses cepat, berangkat 3 bulan lagi, gaji 14 juta
  - Lowongan sopir di Bekasi, besok langsung berangkat, gaji 4 juta
