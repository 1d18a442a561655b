catches: Work in Laos, Vietnam or the Philippines, or vague online work in the UAE or Malaysia.
class: CAUTION
rank: 21
advice: verify

when:
  - destination:LA,VN,PH
  - {clause: "destination:AE,MY", given: desk_job, unless_anywhere: "register:active | own_link | job_board_link | organisation:foreign_company"}

sources: [kemlu-six-countries, kemlu-uae-signs, interpol-orange-notice]
review_by: 2027-03-31

examples:
  - Dicari 8 orang telemarketing di Manila, gaji 13 juta
  - Loker marketing crypto Dubai, gaji 1500 USD
near_misses:
  - Butuh 3 tenaga giling jahe, kunyit, laos di Pasar Legi Solo. Upah 85rb sehari
  - Lowongan pemanen sawit Malaysia, gaji RM1.700
  - Lowongan room attendant hotel di Dubai, gaji AED 2.200
