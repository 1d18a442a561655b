catches: >
  High pay for light online or office work that needs no qualification. The reported figures apply only at
  home, in Southeast Asia and in the UAE; ordinary wages elsewhere far exceed them.
class: CAUTION
rank: 27
advice: verify
topic: money

when:
  - name: light-desk-work
    clause: high_wage | big_pay
    given: no skill | no experience | easy | only_basics + desk_job | side_job
    unless_anywhere: rich_country | own_link | job_board_link | own_mail | address | register:active
    second_opinion: true
    example: Lowongan admin chat di Dubai, tanpa ijazah, gaji USD 1.500
    near_miss: Lowongan admin di Bandung, tanpa pengalaman, gaji 3 juta
  - name: easy-for-anyone
    clause: high_wage | big_pay
    given: no skill | only_basics + easy | no experience
    unless_anywhere: rich_country | identified | address
    second_opinion: true
    example: Kerja santai, tanpa skill, gaji 12 juta
    near_miss: Kerja pabrik di Jepang, tanpa skill, tanpa pengalaman, gaji 20 juta
  - name: easy-side-job
    clause: easy_side_job
    unless_anywhere: own_link | job_board_link | own_mail | address | real_trade
    second_opinion: true
    example: Dibutuhkan 50 orang freelance, kerjanya gampang
    near_miss: Dibutuhkan reseller freelance, kerjanya gampang

sources: [kemlu-no-skill, polri-pay, polri-cambodia-pay, kemlu-thailand-bait, kemlu-uae-signs, kp2mi-thailand-admin, bp2mi-japan-pay]
review_by: 2027-06-30

examples:
  - Lowongan admin chat di Dubai, tanpa ijazah, gaji USD 1.500
  - Dibutuhkan 50 orang kerja ketik di rumah, modal HP, gaji 3jt/minggu
near_misses:
  - Lowongan pabrik di Jepang, tanpa pengalaman, gaji 20 juta
  - Lowongan admin di Bandung, tanpa pengalaman, ada training, gaji 3 juta
