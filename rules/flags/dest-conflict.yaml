catches: Work in a country under a travel advisory. It rests on press reports alone.
class: CAUTION
rank: 15
advice: depart
topic: destination

when:
  - name: advisory-country
    clause: destination:IL,IR,LB,SY,PS
    second_opinion: full_ad_at_home
    example: Peluang kerja pertanian di Israel, gaji 28 juta
    near_miss: Lowongan staf penggalangan dana untuk Palestina, kantor di Jakarta

sources: [kemlu-conflict, bp3mi-conflict-2026]
review_by: 2027-03-31

examples:
  - Peluang kerja pertanian di Israel, gaji 28 juta
near_misses:
  - Lowongan staf penggalangan dana untuk Palestina, kantor di Jakarta, gaji 5 juta
  - Lowongan teknisi di Qatar, gaji 4000 riyal
