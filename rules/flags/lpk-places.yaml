catches: A training centre promises work abroad and names no placement agency.
class: CAUTION
rank: 34
advice: verify
topic: recruiter
overseas_only: true

when:
  - name: placement-promised
    clause: placing + guaranteed | straight | training_centre
    given: training_centre
    unless_anywhere: register:active,similar | sending_licence | agency_licence
    example: LPK Sinar Fuji, dijamin penempatan kerja di Kroasia
    near_miss: LPK Sinar Fuji, kursus bahasa untuk kerja di Jepang
  - name: straight-to-work
    phrase: straight | guaranteed + depart | work
    given: training_centre
    unless_anywhere: register:active,similar | sending_licence | agency_licence
    example: LPK Sinar Fuji, belajar 2 bulan langsung berangkat ke Kroasia
    near_miss: LPK Asahi, izin SO Kemnaker, dijamin berangkat magang ke Jepang

sources: [uu18-p49, bp3mi-lpk]
review_by: 2027-06-30

examples:
  - LPK Sinar Fuji, belajar 2 bulan langsung berangkat kerja ke Kroasia, gaji 900 euro
near_misses:
  - Lowongan magang Jepang, LPK Asahi Bina Karya (izin SO Kemnaker), dijamin berangkat setelah lulus seleksi
