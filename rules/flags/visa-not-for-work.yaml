catches: >
  Going abroad to work on a tourist, visit or pilgrimage visa, or with none, even with a promise to convert it
  later. "Visit-visa holders may apply" is only a caution.
class: STOP
rank: 14
advice: depart
topic: papers
overseas_only: true

when:
  - name: tourist-visa
    clause: visitor_visa
    given: destination | depart
    unless: visa_holders | for_processing | perk | unlawful | clients | visiting_family | handling
    unless_anywhere: tour
    second_opinion: wordy_ad
    example: Kerja petik apel di Australia, berangkat pakai visa turis dulu
    near_miss: Kerja sawit di Malaysia, calling visa, bukan visa pelancong
  - name: permit-for-a-holiday
    phrase: permission | visa + using | so_that + tourist
    unless: perk | arrange
    second_opinion: true
    example: Kerja kebun di Korea, izinnya untuk liburan, nanti diurus bos
    near_miss: Kerja hotel di Qatar, bonus izin untuk liburan tiap tahun
  - name: short-stay-stamp
    phrase: using + short_stay
    second_opinion: wordy_ad
    example: Kerja restoran di Singapura pakai jatah 30 hari
    near_miss: Kerja restoran di Singapura, cuti 14 hari setahun
  - name: no-work-visa
    clause: no work_visa | no visa | visa_free
    unless: cost | perk | for_applying | oneself | waived
    unless_anywhere: lawful_entry
    second_opinion: true
    example: Kerja bangunan di Malaysia tanpa visa kerja, harian RM80
    near_miss: Kerja bangunan di Malaysia tanpa biaya visa kerja
  - name: enter-as-a-tourist
    phrase: entering + using + tourist
    unless: perk
    second_opinion: true
    example: Lowongan kedai di Johor, masuk sebagai pelancong
    near_miss: Lowongan kedai di Johor, banyak pelancong datang
  - name: travel-like-a-tourist
    phrase: depart | entering | visa + like + tourist
    unless: perk
    second_opinion: true
    example: Kerja pabrik di Taiwan, berangkat seperti wisatawan biasa
    near_miss: Kerja hotel di Taiwan, melayani wisatawan
  - name: holiday-first
    nearby: tourist + first
    given: convert | later + work_visa | visa
    unless: perk
    second_opinion: true
    example: Kerja di Jepang, liburan dulu, nanti diganti visa kerja
    near_miss: Kerja di Jepang dengan visa kerja, ada liburan musim panas
  - name: passport-is-enough
    next: enough + passport
    unless: for_applying
    unless_anywhere: work_visa | visa | other_lawful_visa | identified
    second_opinion: true
    example: Kerja di Malaysia cukup paspor, langsung berangkat
    near_miss: Kerja di Malaysia, untuk daftar cukup paspor dan KTP
  - name: just-use-a-passport
    phrase: enough + using + passport
    unless: for_applying
    unless_anywhere: work_visa | visa | other_lawful_visa | identified
    second_opinion: true
    example: Kerja di Brunei, tinggal pakai paspor, besok berangkat
    near_miss: Kerja di Brunei dengan visa kerja, tinggal pakai paspor lama
  - name: enter-first-on-a-passport
    phrase: entering + first + using + passport
    unless_anywhere: lawful_entry
    second_opinion: wordy_ad
    example: Kerja kilang di Johor, masuk dulu pakai paspor
    near_miss: Kerja kilang di Johor, calling visa terbit dulu baru masuk
  - name: leave-the-pilgrims
    nearby: pilgrim_group + slip_away | left_behind
    second_opinion: wordy_ad
    example: Kerja di Jeddah, ikut rombongan umrah lalu memisahkan diri
    near_miss: Kerja di Jeddah sebagai muthawif, mendampingi rombongan umrah
  - name: visa-run
    clause: visa_run
    second_opinion: true
    example: Kerja kedai di Johor, tiap bulan keluar cop paspor
    near_miss: Kerja kedai di Johor, tiap bulan libur dua hari
  - name: using-visa-free-entry
    next: using + visa_free
    unless: perk
    unless_anywhere: tour
    second_opinion: wordy_ad
    example: Visa kerja mahal, jadi kerja di Johor pakai bebas visa
    near_miss: Kerja di Johor pakai visa kerja, bebas biaya
  - name: tourist-visa-in-passing
    clause: visitor_visa
    unless: visa_holders | for_processing | perk | unlawful | clients | visiting_family | handling | formal_word | enrolment
    second_opinion: true
    example: "Loker admin di Dubai. Jobdesk: balas chat. Pakai visa kunjungan."
    near_miss: Hiring ticketing staff, familiar with tourist visa forms
softly_when:
  - name: visitors-may-apply
    clause: visitor_visa + visa_holders
    unless: not
    example: Hiring waiters in Dubai. Visit visa holders may apply.
    near_miss: Hiring waiters in Dubai. Work visa provided.

sources: [uu18-p13, polri-visa, kemenkumham-visa-free, au-visitor-no-work, my-vdr, kemnaker-umrah, kemlu-no-visa-no-contract]
review_by: 2027-06-30

examples:
  - Kerja petik apel di Australia, berangkat pakai visa turis dulu, gaji 28 dolar per jam
  - "Lowongan kebun di Korea, gaji 25 juta\nPakai visa kerja? Tidak"
  - Lowongan kedai di Johor, gaji RM1800, masuk sebagai pelancong
soft_examples:
  - Hiring waiters in Dubai, salary AED 2500. Visit visa holders may apply.
near_misses:
  - Lowongan sawit Malaysia, gaji RM1.700, calling visa, bukan visa pelancong
  - "Lowongan hotel di Qatar, gaji 2300 riyal, free visa\nVisa turis? TIDAK"
  - Lowongan staf travel di Malang, mengurus visa umroh dan visa turis jamaah, gaji 3,6 juta
  - Fruit pickers wanted in Australia, AUD 30 an hour, Working Holiday visa needed
