catches: Work in Laos, Vietnam or the Philippines, or vague online work in the UAE or Malaysia.
class: CAUTION
rank: 21
advice: verify
topic: destination

when:
  - name: named-as-workplace
    clause: destination:LA,VN,PH
    given: plainly_abroad
    second_opinion: full_ad_at_home
    example: Dicari telemarketing, penempatan Manila
    near_miss: Butuh tenaga giling jahe, kunyit, laos di Solo
  - name: only-place-in-sight
    clause: destination:LA,VN,PH
    unless_anywhere: plainly_abroad
    second_opinion: true
    example: Vietnam. Butuh 8 orang, minat japri
    near_miss: Dicari barista, paham kopi Vietnam drip, di Depok
  - name: online-work-in-the-gulf-or-malaysia
    clause: destination:AE,MY
    given: desk_job
    unless_anywhere: register:active | own_link | job_board_link | organisation:foreign_company
    second_opinion: full_ad_at_home
    example: Loker marketing crypto Dubai, gaji 1500 USD
    near_miss: Lowongan room attendant hotel di Dubai

sources: [kemlu-six-countries, kemlu-uae-signs, interpol-orange-notice]
review_by: 2027-03-31

examples:
  - Dicari 8 orang telemarketing di Manila, gaji 13 juta
  - Loker marketing crypto Dubai, gaji 1500 USD
near_misses:
  - Butuh 3 tenaga giling jahe, kunyit, laos di Pasar Legi Solo. Upah 85rb sehari
  - Lowongan pemanen sawit Malaysia, gaji RM1.700
  - Lowongan room attendant hotel di Dubai, gaji AED 2.200
