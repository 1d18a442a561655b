catches: >
  The offer names no workplace, and shows a sign of being abroad: a foreign flag, a paid flight, or board and lodging
  for a desk job. A company's name does not answer it.
class: CAUTION
rank: 59
advice: depart
topic: destination
never_with: destination | home_place | address

when:
  - name: foreign-flag
    clause: foreign_flag
    example: "LOKER CS 🏳\nGaji 8 juta"
    near_miss: "LOKER CS 🏳\nGaji 4 juta, penempatan Bandung"
  - name: flight-provided
    clause: air_fare
    unless: handling | clients | perk | sale
    unless_anywhere: tour | full_ad
    example: Dibutuhkan 10 operator, gaji 9 juta, tiket pesawat ditanggung
    near_miss: Dibutuhkan operator tambang di Morowali, tiket pesawat ditanggung
  - name: desk-job-with-lodging
    clause: board_and_lodging
    given: desk_job
    unless_anywhere: full_ad | manual_work
    example: Loker CS, gaji 8 juta, mess dan makan ditanggung
    near_miss: Loker CS di Bekasi, gaji 4 juta, mess dan makan ditanggung

sources: [uu18-p15, kp2mi-cover-jobs]
review_by: 2027-06-30

examples:
  - PT Golden Abadi membuka lowongan customer service, gaji 8 juta, mess dan makan ditanggung
near_misses:
  - PT Golden Abadi membuka lowongan customer service di Surabaya, gaji 4 juta, mess dan makan ditanggung
