catches: A go-between offers entry to the government's nurse schemes for Japan or Germany.
class: CAUTION
rank: 35
advice: verify

when:
  - {clause: insider | through_us | through_me | private_route | queue_jumping, given: nurse_scheme, unless_anywhere: "destination:KR"}
  - {clause: guaranteed + accepted | approved | depart, given: nurse_scheme, unless_anywhere: "destination:KR"}

sources: [bp2mi-japan-gtog, bp2mi-germany-gtog]
review_by: 2027-06-30

examples:
  - Lowongan perawat G to G Jerman, ada jalur khusus, tinggal titip nama
near_misses:
  - Lowongan perawat G to G Jepang dibuka, daftar sendiri di siskop2mi.bp2mi.go.id
