catches: The recruiter pays the recruit or the family before departure. Lawful agencies do this too.
class: CAUTION
rank: 44
advice: verify
overseas_only: true

when:
  - {clause: recruit_cash + family_at_home | fit | before}
  - {clause: signing_cash, unless: pay}
  - {sentence: family_at_home + given + sum | cost, unless: wage | send | each}
  - {clause: given + recruit_cash + sum, unless: each | months | wage}

sources: [kemlu-cash-advance, uu21-p1]
review_by: 2027-06-30

examples:
  - Job ART Singapura, gaji 7 juta, uang fit 4 juta cair setelah medical
near_misses:
  - Lowongan magang Jepang, uang saku 130.000 yen per bulan
