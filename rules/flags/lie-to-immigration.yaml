catches: Coaching to hide the purpose of the journey at the passport office or the border.
class: STOP
rank: 17
advice: depart

when:
  # "kalau ditanya, bilang mau liburan"
  - {sentence: claim + tourist, given: officer | asked | passport, unless: no claim | news_voice | honestly}
  - {nearby: asked + officer + tourist, unless_nearby: honestly | no tourist}
  # "jangan bilang mau kerja"
  - {phrase: conceal + work | hiring | work_abroad, given: officer | asked | passport | work_abroad, unless_nearby: honestly}
  - {sentence: conceal + work | hiring | role | wage | employer, given: officer | asked + tourist | claim, unless: honestly}
  - {clause: conceal + officer, unless: tourist, unless_nearby: honestly}
  - {clause: conceal, given: officer + tourist, unless: tourist}
  # "hapus chat ini", "tiket pulang dummy"
  - {clause: cover_tracks, given: work_abroad}

sources: [uu6-p126, uu18-p13, kemenkumham-visa-free, imigrasi-fake-holiday]
review_by: 2027-06-30

examples:
  - Kamu diterima kerja di Dubai. Kalau ditanya imigrasi, bilang saja mau liburan.
  - Lowongan di Malaysia, gaji RM2000. Di bandara jangan bilang mau kerja.
near_misses:
  - Lowongan pabrik Taiwan, gaji NT$ 29.000, ada latihan wawancara dan dijemput di bandara
  - Lowongan pabrik Taiwan, gaji NT$ 29.000. Di imigrasi jangan mengaku liburan.
