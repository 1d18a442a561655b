catches: An original diploma, identity card, family card or title deed is kept as security.
class: CAUTION
rank: 40
advice: papers

when:
  - {clause: originals + keep | security, unless: copy | for_processing | oneself}
  - {clause: originals + take | hold + during | safe | security, unless: copy | for_processing | oneself}
  - {clause: originals + hold + employer, unless: copy | for_processing | oneself}
  - {clause: papers + original + keep, unless: for_processing | oneself | passport}

sources: [se-menaker-documents, polri-documents, bp2mi-japan-gtog, se-menaker-exception]
review_by: 2027-06-30

examples:
  - Lowongan sales di Purwokerto, gaji 2,1 juta, ijazah asli ditahan selama kontrak
near_misses:
  - Lowongan pramuniaga di Klaten, gaji UMK. Ijazah asli cukup ditunjukkan, tidak ditahan.
