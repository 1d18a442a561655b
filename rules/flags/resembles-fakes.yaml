catches: >
  An offer that the classifier takes for a fake, though no other rule names a fault in it. It is a doubt and never a
  STOP: it keeps such an offer from being cleared, and sends the family to the employer's own site.
class: CAUTION
rank: 90
advice: data
topic: recruiter

when:
  - name: by-the-classifier
    clause: like_a_fake
    example: Halo pencari kerja, ada lowongan di kotamu loh. Gaji 7 juta ga pake syarat. Mau?
    near_miss: Dibutuhkan kasir Toko Sumber Makmur, Jl. Pemuda 51 Klaten. Min SMA, lamaran diantar langsung.

sources: [kemnaker-check-with-employer, kemnaker-fake-ad-signs]
review_by: 2027-06-30

examples:
  - Kesempatan langka! Dibuka lowongan untuk masyarakat umum, gaji 9 juta, siapa saja boleh, siapa cepat dia dapat
near_misses:
  - Lowongan staf akuntansi PT Sinar Plastik, Sidoarjo. S1 Akuntansi, pengalaman 2 tahun, menguasai pajak.
