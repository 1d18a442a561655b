catches: >
  Going abroad to work on a tourist, visit or pilgrimage visa, or with none, even with a promise to convert it
  later. "Visit-visa holders may apply" is only a caution.
class: STOP
rank: 14
advice: depart
overseas_only: true

when:
  # "pakai visa turis"
  - {clause: visitor_visa, unless: visa_holders | for_processing | perk | unlawful | clients | visiting_family | handling}
  - {phrase: permission | visa + using | so_that + tourist, unless: perk | arrange}
  - {phrase: using + short_stay}
  # "tanpa visa kerja", "bebas visa"
  - {clause: no work_visa | no visa | visa_free, unless: cost | perk | for_applying | oneself | waived, unless_anywhere: lawful_entry}
  # "masuk sebagai pelancong", "liburan dulu, visanya diganti nanti"
  - {phrase: entering + using + tourist, unless: perk}
  - {phrase: depart | entering | visa + like + tourist, unless: perk}
  - {nearby: tourist + first, given: convert | later + work_visa | visa, unless: perk}
  # "cukup paspor saja"
  - {next: enough + passport, unless: for_applying, unless_anywhere: work_visa | visa | other_lawful_visa | identified}
  - {phrase: enough + using + passport, unless: for_applying, unless_anywhere: work_visa | visa | other_lawful_visa | identified}
  - {phrase: entering + first + using + passport, unless_anywhere: lawful_entry}
  # "ikut rombongan umrah, lalu misah", "keluar masuk tiap bulan"
  - {nearby: pilgrim_group + slip_away | left_behind}
  - visa_run
softly_when:
  - {clause: visitor_visa + visa_holders, unless: not}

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
