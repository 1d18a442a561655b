catches: >
  A ticket, a visa or a contract is for another country than the offer named. A paper that is sent in meets this rule
  by its country alone.
class: CAUTION
rank: 9
advice: depart
topic: destination

when:
  - name: said-to-lead-elsewhere
    clause: ticket | visa + another_country
    given: work_abroad
    unless: perk | handling | clients
    example: Lowongan kerja pabrik di Malaysia, tapi tiketnya ke negara lain
    near_miss: Lowongan kerja pabrik di Malaysia, tiket ditanggung majikan

sources: [kemlu-thailand-bait, uu18-p15, kemlu-europe-transit]
review_by: 2027-06-30

examples:
  - Lowongan kerja pabrik di Polandia, gaji 20 juta, tiketnya ke negara lain dulu
near_misses:
  - Lowongan kerja pabrik di Polandia, gaji 20 juta, tiket transit di Doha
