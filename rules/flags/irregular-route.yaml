catches: Avoiding border control or the required procedure.
class: STOP
rank: 16
advice: depart
topic: papers
overseas_only: true

when:
  - name: back-way
    clause: back_way
    unless: penalised | fighting_it
    second_opinion: wordy_ad
    example: Kerja sawit Malaysia, lewat jalur tikus
    near_miss: Kerja sawit Malaysia, resmi, bukan jalur tikus
  - name: back-way-in-a-full-ad
    clause: back_way
    given: full_ad
    unless: penalised | fighting_it
    second_opinion: true
    example: "Loker Malaysia. Jobdesk: panen sawit. Masuk lewat jalur samping."
    near_miss: "Loker Malaysia. Jobdesk: mencegah penempatan non prosedural."
  - name: go-with-no-papers
    next: depart | entering + undocumented
    second_opinion: true
    example: Kerja bangunan di Johor, berangkat kosongan
    near_miss: Kerja bangunan di Johor, berangkat dengan permit
  - name: no-passport
    clause: no passport
    unless: cost
    unless_nearby: for_applying | arrange | helped
    second_opinion: true
    example: Lowongan kebun di Sarawak, masuk tanpa paspor
    near_miss: Lowongan kebun di Sarawak. Belum punya paspor? Kami bantu urus.
  - name: no-papers-at-all
    clause: paperless
    given: destination | abroad + offered | hearsay | depart | entering | boat | go_between | work | hiring
    unless: cost | send | not_yet | penalised
    unless_nearby: arrange | helped | apply | enrolment | passport | fighting_it
    unless_anywhere: full_ad | lawful_entry | agency_licence | government_scheme | register:active
    second_opinion: true
    example: Diajak kerja di kebun sawit Malaysia, gaji 6 juta, ga usah pake surat2
    near_miss: Lowongan kilang di Malaysia. Tidak punya dokumen? Kami bantu urus.
  - name: no-stamp
    clause: no border_check
    given: boat | vessel | border | no passport | at_night | entering | officer
    unless: cost
    second_opinion: true
    example: Kerja di Johor, naik speedboat, tanpa cop imigrasi
    near_miss: Kerja di Johor, naik feri, cop imigrasi di Batam
  - name: round-the-checkpoint
    phrase: evade + border_check | officer
    second_opinion: true
    example: Kerja di Sarawak, nanti kita memutari pos jaga
    near_miss: Kerja di Sarawak, nanti kita antre di pos lintas
  - name: boat-at-night
    nearby: boat + at_night
    given: entering | depart | border | go_between | officer | evade
    unless_anywhere: vessel | work_visa
    second_opinion: true
    example: Kerja di Johor, berangkat naik pompong tengah malam
    near_miss: Kerja di Johor, berangkat naik feri pagi
  - name: through-the-bush
    nearby: bush + border | border_check | evade
    unless_nearby: penalised
    second_opinion: true
    example: Kerja di Sarawak, dari perbatasan jalan kaki lewat kebun
    near_miss: Kerja di Sarawak, dari mess jalan kaki ke kilang
  - name: banned-but-welcome
    clause: banned + welcome | entering
    unless_nearby: penalised
    second_opinion: true
    example: Kerja di Malaysia, yang blacklist bisa masuk
    near_miss: Kerja di Malaysia, yang blacklist tidak bisa daftar

sources: [uu6-p113, uu18-p13, uu18-p63, imigrasi-rat-ports]
review_by: 2027-06-30

examples:
  - Kerja sawit Malaysia, gaji RM2000, lewat jalur tikus
  - Lowongan kebun di Sarawak, gaji RM1600, masuk tanpa paspor
near_misses:
  - Lowongan kilang di Johor, gaji RM1700, berangkat lewat Batam dengan calling visa
  - Lowongan pabrik Taiwan, gaji 14 juta. Belum punya paspor? Kami bantu urus.
  - Dicari sopir truk Dumai-Pekanbaru, berangkat kosongan, upah 350rb
