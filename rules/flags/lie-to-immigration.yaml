catches: Coaching to hide the purpose of the journey at the passport office or the border.
class: STOP
rank: 17
advice: depart
topic: papers

when:
  - name: say-it-is-a-holiday
    sentence: claim + tourist
    given: officer | asked | passport
    unless: no claim | news_voice | honestly
    second_opinion: true
    example: Kerja di Dubai. Kalau ditanya imigrasi, bilang saja mau liburan.
    near_miss: Kerja di Taiwan. Di imigrasi jangan mengaku liburan.
  - name: if-the-officer-asks
    nearby: asked + officer + tourist
    unless_nearby: honestly | no tourist
    second_opinion: true
    example: Kerja di Johor. Ditanya petugas? Jalan-jalan.
    near_miss: Kerja di Johor. Ditanya petugas? Jawab jujur, bukan jalan-jalan.
  - name: do-not-mention-work
    phrase: conceal + work | hiring | work_abroad
    given: officer | asked | passport | work_abroad
    unless_nearby: honestly
    second_opinion: true
    example: Lowongan di Malaysia. Di bandara jangan bilang mau kerja.
    near_miss: Lowongan di Malaysia. Di bandara bilang saja mau kerja.
  - name: hide-the-job
    sentence: conceal + work | hiring | role | wage | employer
    given: officer | asked + tourist | claim
    unless: honestly
    second_opinion: true
    example: Kerja di Dubai. Kalau ditanya soal gaji atau majikan, rahasiakan. Bilang mau wisata.
    near_miss: Kerja di Dubai. Kalau ditanya soal gaji atau majikan, jawab jujur.
  - name: hide-it-from-the-officer
    clause: conceal + officer
    unless: tourist
    unless_nearby: honestly
    second_opinion: true
    example: Job Singapura, surat ini sembunyikan dari petugas
    near_miss: Job Singapura, surat ini tunjukkan ke petugas
  - name: do-not-let-it-slip
    clause: conceal
    given: officer + tourist
    unless: tourist
    second_opinion: true
    example: Job Dubai. Di imigrasi kalian turis. Soal yang lain, tutup mulut.
    near_miss: Job Dubai. Di imigrasi tunjukkan kontrak dan visa kerja.
  - name: cover-the-tracks
    clause: cover_tracks
    given: work_abroad
    second_opinion: true
    example: Kerja di Bangkok, hapus chat ini sebelum ke bandara
    near_miss: Kerja di Bangkok, simpan chat ini sebagai bukti

sources: [uu6-p126, uu18-p13, kemenkumham-visa-free, imigrasi-fake-holiday]
review_by: 2027-06-30

examples:
  - Kamu diterima kerja di Dubai. Kalau ditanya imigrasi, bilang saja mau liburan.
  - Lowongan di Malaysia, gaji RM2000. Di bandara jangan bilang mau kerja.
near_misses:
  - Lowongan pabrik Taiwan, gaji NT$ 29.000, ada latihan wawancara dan dijemput di bandara
  - Lowongan pabrik Taiwan, gaji NT$ 29.000. Di imigrasi jangan mengaku liburan.
