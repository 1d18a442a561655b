catches: A go-between offers entry to the government's nurse schemes for Japan or Germany.
class: CAUTION
rank: 35
advice: verify
topic: recruiter

when:
  - name: go-between
    clause: insider | through_us | through_me | private_route | queue_jumping
    given: nurse_scheme
    unless_anywhere: destination:KR
    example: Lowongan perawat G to G Jerman, ada jalur khusus
    near_miss: Lowongan perawat G to G Jerman, daftar sendiri
  - name: guaranteed-place
    clause: guaranteed + accepted | approved | depart
    given: nurse_scheme
    unless_anywhere: destination:KR
    example: Perawat G to G Jepang, dijamin lolos
    near_miss: Perawat G to G Jepang, tidak ada jaminan lolos

sources: [bp2mi-japan-gtog, bp2mi-germany-gtog]
review_by: 2027-06-30

examples:
  - Lowongan perawat G to G Jerman, ada jalur khusus, tinggal titip nama
near_misses:
  - Lowongan perawat G to G Jepang dibuka, daftar sendiri di siskop2mi.bp2mi.go.id
