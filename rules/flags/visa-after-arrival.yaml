catches: The visa is to be arranged after landing or in a transit country, and the entry document is not stated.
class: CAUTION
rank: 30
advice: depart
topic: papers
overseas_only: true

when:
  - name: visa-to-follow
    clause: visa | work_visa + to_follow
    unless_anywhere: prior_approval
    example: Lowongan gudang di Polandia, visanya nyusul
    near_miss: Lowongan gudang di Polandia, visa terbit sebelum berangkat
  - name: arranged-on-arrival
    sentence: visa | work_visa + arrange | convert + arrive | is_there
    unless: before
    unless_anywhere: prior_approval
    example: Lowongan gudang di Polandia, visa diurus setelah sampai
    near_miss: Lowongan di Singapura. Berangkat setelah IPA terbit, permit dibuat setelah tiba.
  - name: wait-in-transit
    phrase: arrange + visa | work_visa + at + place
    unless: at_home | embassy
    unless_anywhere: prior_approval
    example: Butuh 15 pria untuk pabrik di Serbia, tunggu visa di Turki
    near_miss: Butuh 15 pria untuk pabrik di Serbia, urus visa di kedutaan
  - name: arranged-in-the-country
    phrase: visa | work_visa + arrange + at + destination
    unless_anywhere: prior_approval
    example: Kerja kilang, permit diurus di Malaysia
    near_miss: Kerja kilang di Malaysia, permit diurus di Jakarta

sources: [uu18-p13, sg-ipa, kemlu-europe-transit]
review_by: 2027-06-30

examples:
  - Lowongan gudang di Polandia, gaji 900 euro, visa diurus setelah sampai
  - Butuh 15 pria untuk pabrik di Serbia, tunggu visa di Turki
near_misses:
  - Lowongan teknisi di Singapura, gaji SGD 3.300. Berangkat setelah IPA terbit, permit dibuat setelah tiba.
