catches: The ad says that an overseas job has no contract, or that it is first signed after arrival.
class: STOP
rank: 22
advice: depart
topic: papers
overseas_only: true

when:
  - name: no-contract
    clause: no contract
    unless: duration
    second_opinion: wordy_ad
    example: Butuh 5 tukang cat di Brunei, gak pakai kontrak
    near_miss: Lowongan pabrik Taiwan, tanpa potongan, kontrak 3 tahun
  - name: on-trust-with-no-papers
    nearby: on_trust + no papers
    second_opinion: true
    example: Kerja di Johor. Saling percaya saja, tidak pakai surat.
    near_miss: Kerja di Johor. Suasana kekeluargaan, surat lengkap.
  - name: agreed-by-word
    sentence: on_trust + contract | agreement
    second_opinion: true
    example: Kerja di Brunei, perjanjiannya lisan saja
    near_miss: Kerja di Brunei, perjanjiannya tertulis
  - name: signed-on-arrival
    clause: contract + sign + arrive | is_there
    unless: before
    unless_nearby: again
    unless_anywhere: signed_at_home
    second_opinion: true
    example: Lowongan restoran di Malaysia, kontrak ditandatangani setelah sampai
    near_miss: Lowongan restoran di Malaysia, kontrak ditandatangani sebelum berangkat
  - name: signed-in-the-country
    phrase: contract + sign + at + destination
    unless_nearby: again
    unless_anywhere: signed_at_home
    second_opinion: true
    example: Lowongan pabrik, gaji 900 euro, kontrak diteken di Polandia
    near_miss: Lowongan pabrik Polandia, kontrak diteken di Jakarta
  - name: sign-once-there
    nearby: signed_there + contract
    unless_nearby: again | before
    unless_anywhere: signed_at_home
    second_opinion: true
    example: Kerja di Dubai. Soal kontrak? Tanda tangan setelah tiba.
    near_miss: Kerja di Dubai. Soal kontrak? Tanda tangan sebelum terbang.
  - name: later-over-there
    sentence: contract | signing + later + arrive | is_there
    unless: before | again
    unless_anywhere: signed_at_home
    second_opinion: true
    example: Kerja di Serbia, kontraknya nanti saja, di sana
    near_miss: Kerja di Serbia, kontraknya nanti diperpanjang di sana
  - name: to-follow
    clause: contract + to_follow
    unless_anywhere: signed_at_home | before
    second_opinion: true
    example: Kerja di Malaysia, berangkat dulu, kontrak menyusul
    near_miss: Kerja di Malaysia, kontrak diteken sebelum berangkat, seragam menyusul
  - name: nothing-in-writing
    clause: no contract | no written | nothing_signed
    unless: duration
    second_opinion: true
    example: Kerja di luar negeri, tidak ada surat-suratan
    near_miss: Kerja di luar negeri, semua tertulis

sources: [uu18-p13, kemlu-no-visa-no-contract]
review_by: 2027-06-30

examples:
  - Butuh 5 tukang cat di Brunei, harian 25 dolar, gak pakai kontrak
  - Lowongan restoran di Malaysia, gaji RM1800, kontrak ditandatangani setelah sampai
near_misses:
  - Butuh 3 tenaga kupas bawang di Solo, upah harian, tanpa kontrak
  - Lowongan pabrik Taiwan, gaji NT$ 29.000, tanpa potongan, kontrak 3 tahun
  - Lowongan pabrik Taiwan, gaji NT$ 29.000. Kami tidak memberangkatkan tanpa kontrak.
