catches: >
  An offer that the classifier takes for a fake, though no other rule names a fault in it. It is a doubt and never a
  STOP: it keeps such an offer from being cleared, and asks the family to confirm the employer.
class: CAUTION
rank: 90
advice: verify
advice_for: {with-a-form: data}
topic: recruiter

when:
  - name: with-a-form
    clause: like_a_fake
    given: link | link_word | told_to_tap | hand_in_details | telegram_number
    unless_anywhere: work_abroad
    example: Halo pencari kerja, ada lowongan di kotamu loh. Gaji 7 juta ga pake syarat. Klik link di bio.
    near_miss: Halo pencari kerja, ada lowongan di kotamu loh. Gaji 7 juta ga pake syarat. Mau?
  - name: by-the-classifier
    clause: like_a_fake
    example: Halo pencari kerja, ada lowongan di kotamu loh. Gaji 7 juta ga pake syarat. Mau?
    near_miss: Dibutuhkan kasir Toko Sumber Makmur, Jl. Pemuda 51 Klaten. Min SMA, lamaran diantar langsung.
never_with: only_its_own_channel

sources: [kemnaker-check-with-employer, kemnaker-fake-ad-signs]
review_by: 2027-06-30

examples:
  - Kesempatan langka! Dibuka lowongan untuk masyarakat umum, gaji 9 juta, siapa saja boleh, siapa cepat dia dapat
near_misses:
  - Lowongan staf akuntansi PT Sinar Plastik, Sidoarjo. S1 Akuntansi, pengalaman 2 tahun, menguasai pajak.
