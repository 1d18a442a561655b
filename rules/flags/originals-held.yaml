catches: An original diploma, identity card, family card or title deed is kept as security.
class: CAUTION
rank: 40
advice: papers
topic: papers

when:
  - name: kept
    clause: originals + keep | security
    unless: copy | for_processing | oneself | price | sale | handling | offered | lend | deposit
    second_opinion: full_ad_at_home
    example: Lowongan sales, ijazah asli ditahan
    near_miss: Lowongan marketing, menawarkan pinjaman dengan jaminan BPKB
  - name: handed-in-for-the-contract
    clause: originals + take | hold + during | safe | security
    unless: copy | for_processing | oneself | handling | experience
    second_opinion: full_ad_at_home
    example: Lowongan kasir, ijazah diserahkan selama kontrak
    near_miss: Lowongan kasir, fotokopi ijazah diserahkan selama seleksi
  - name: employer-holds-them
    clause: originals + hold + employer
    unless: copy | for_processing | oneself
    second_opinion: true
    example: Lowongan kasir, KTP dipegang bos, ijazah ada di kantor
    near_miss: Lowongan kasir, ijazah kamu pegang sendiri
  - name: original-papers-kept
    clause: papers + original + keep
    unless: for_processing | oneself | passport
    second_opinion: full_ad_at_home
    example: Lowongan sopir, sertifikat asli disimpan
    near_miss: Lowongan sopir, sertifikat asli cukup ditunjukkan

sources: [se-menaker-documents, polri-documents, bp2mi-japan-gtog, se-menaker-exception]
review_by: 2027-06-30

examples:
  - Lowongan sales di Purwokerto, gaji 2,1 juta, ijazah asli ditahan selama kontrak
near_misses:
  - Lowongan pramuniaga di Klaten, gaji UMK. Ijazah asli cukup ditunjukkan, tidak ditahan.
