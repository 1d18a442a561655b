catches: Guaranteed visa approval, an insider at the embassy, or a support letter for sale.
class: CAUTION
rank: 32
advice: verify
topic: papers
overseas_only: true

when:
  - name: approval-guaranteed
    clause: visa | work_visa | other_lawful_visa + guaranteed + approved
    example: Job petik buah Australia, visa dijamin tembus
    near_miss: Job petik buah Australia. Kami tidak menjamin visa disetujui.
  - name: guaranteed-visa
    next: guaranteed + visa | other_lawful_visa
    example: Job Selandia Baru, garansi visa
    near_miss: Job Selandia Baru, dibantu urus visa
  - name: visa-for-certain
    next: visa | other_lawful_visa + guaranteed
    unless: lawful
    example: Job Australia, WHV dijamin
    near_miss: Job Australia, visa dijamin resmi
  - name: insider-at-the-embassy
    sentence: visa | other_lawful_visa | embassy + insider | queue_jumping
    example: Job Australia, ada orang dalam di kedutaan
    near_miss: Job Australia, wawancara di kedutaan
  - name: cannot-be-refused
    sentence: cannot_fail + visa | work_visa | other_lawful_visa
    example: Job Kanada, visa mustahil ditolak
    near_miss: Job Kanada, visa bisa ditolak
  - name: relative-at-the-embassy
    clause: embassy + relative
    given: visa | work_visa | other_lawful_visa
    second_opinion: true
    example: Job Australia, visa gampang, sepupu saya kerja di kedutaan
    near_miss: Job Australia, visa diajukan sendiri ke kedutaan

sources: [au-no-guarantee, au-visitor-no-work, sduwhv-free, nz-check-offer]
review_by: 2027-06-30

examples:
  - Job petik buah Australia, gaji $30 per jam, visa dijamin tembus
near_misses:
  - Lowongan packing di Australia untuk pemegang WHV, gaji AUD 31 per jam. Kami tidak menjamin visa disetujui.
