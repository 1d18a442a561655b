catches: The visa is to be arranged after landing or in a transit country, and the entry document is not stated.
class: CAUTION
rank: 30
advice: depart
overseas_only: true

when:
  - {clause: visa | work_visa + to_follow, unless_anywhere: prior_approval}
  - {sentence: visa | work_visa + arrange | convert + arrive | is_there, unless: before, unless_anywhere: prior_approval}
  - {phrase: arrange + visa | work_visa + at + place, unless: at_home | embassy, unless_anywhere: prior_approval}
  - {phrase: visa | work_visa + arrange + at + destination, unless_anywhere: prior_approval}

sources: [uu18-p13, sg-ipa, kemlu-europe-transit]
review_by: 2027-06-30

examples:
  - Lowongan gudang di Polandia, gaji 900 euro, visa diurus setelah sampai
  - Butuh 15 pria untuk pabrik di Serbia, tunggu visa di Turki
near_misses:
  - Lowongan teknisi di Singapura, gaji SGD 3.300. Berangkat setelah IPA terbit, permit dibuat setelah tiba.
