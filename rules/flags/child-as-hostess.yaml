catches: >
  Someone under 18 is recruited to keep guests company, in Indonesia or abroad. An approach for other work in a café,
  a spa or a nightspot is only a caution.
class: STOP
rank: 8
advice: child
topic: job

when:
  - name: a-relative-is-approached
    clause: minor | underage
    given: escorting | keeping_company + offered | hearsay + relative
    unless: waiting | penalised | guardian | fighting_it
    unless_nearby: graduating | minded_child | harassment | unlawful
    unless_anywhere: trade_finance | tour | full_ad | address | apply
    second_opinion: wordy_ad
    example: Anak saya umur 16 diajak kerja di kafe, katanya cuma nemenin tamu
    near_miss: Anak saya umur 24 diajak kerja di kafe, katanya cuma nemenin tamu
  - name: hostesses-wanted
    clause: minor | underage
    given: escorting
    unless: waiting | penalised | guardian | fighting_it | handling
    unless_nearby: graduating | minded_child | harassment | unlawful
    unless_anywhere: trade_finance | teaching | course
    second_opinion: true
    example: Dicari pemandu lagu usia 16-22 tahun, gaji 10 juta, mess gratis
    near_miss: Lowongan pemandu lagu di Batam, usia minimal 21 tahun
  - name: paid-well-for-company
    clause: minor | underage
    given: keeping_company + looks | high_wage
    unless: waiting | penalised | guardian | fighting_it
    unless_nearby: graduating | minded_child | harassment | unlawful
    unless_anywhere: hospitality | tour | tourist | full_ad | established
    second_opinion: true
    example: Dicari cewek 15-19 tahun, kerjanya cuma nemenin tamu, gaji 9 juta
    near_miss: Dibutuhkan pemandu wisata, usia min 17 tahun, menemani tamu keliling, gaji 3 juta
  - name: to-sit-and-drink
    phrase: serve_guests + guest | prey + drinking
    given: minor | underage
    unless_nearby: graduating | minded_child | patient
    unless_anywhere: full_ad | hospitality | minding
    second_opinion: true
    example: Ponakan masih SMP ditawari kerja nemenin bule minum, gaji 9 juta
    near_miss: Lowongan pramusaji usia 17-25, melayani tamu makan dan minum
softly_when:
  - name: approached-for-a-nightspot
    clause: minor | underage
    given: nightspot + offered | hearsay + relative
    unless: waiting | penalised | guardian
    unless_nearby: graduating | minded_child
    unless_anywhere: full_ad | apprenticeship | apply
    example: Adik saya baru 15 tahun, ditawari kerja di karaoke di Sorong
    near_miss: Dibutuhkan barista Kafe Senja, Jl. Pemuda 3 Solo, usia 17-25 tahun

sources: [uu21-p1, kuhp-p420]
review_by: 2027-06-30

examples:
  - Keponakan masih SMP ditawari jadi LC di Sorong
soft_examples:
  - Adik saya baru 15 tahun, ditawari kerja di karaoke di Sorong
near_misses:
  - Dibutuhkan kasir karaoke keluarga di Bandung, usia 17-25 tahun, gaji 2,8 juta
