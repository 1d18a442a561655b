catches: Guaranteed visa approval, an insider at the embassy, or a support letter for sale.
class: CAUTION
rank: 32
advice: verify
overseas_only: true

when:
  - {clause: visa | work_visa | other_lawful_visa + guaranteed + approved}
  - {next: guaranteed + visa | other_lawful_visa}
  - {next: visa | other_lawful_visa + guaranteed, unless: lawful}
  - {sentence: visa | other_lawful_visa | embassy + insider | queue_jumping}
  - {sentence: cannot_fail + visa | work_visa | other_lawful_visa}
  - {clause: embassy + relative, given: visa | work_visa | other_lawful_visa}

sources: [au-no-guarantee, au-visitor-no-work, sduwhv-free, nz-check-offer]
review_by: 2027-06-30

examples:
  - Job petik buah Australia, gaji $30 per jam, visa dijamin tembus
near_misses:
  - Lowongan packing di Australia untuk pemegang WHV, gaji AUD 31 per jam. Kami tidak menjamin visa disetujui.
