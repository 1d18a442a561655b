catches: Payment to a person's bank account or e-wallet. No source makes this unlawful in itself.
class: CAUTION
rank: 42
advice: pay
topic: money

when:
  - name: a-persons-account
    clause: personal_account
    given: pay | cost | deposit
    unless: payroll | waived | staff_account
    example: Lowongan operator. Biaya seragam transfer ke rekening pribadi bendahara.
    near_miss: Lowongan kasir, gaji ditransfer ke rekening pribadi karyawan
  - name: account-or-wallet-given
    nearby: account_number | wallet + pay | deposit | fee_sum
    unless: company_account | wage_paid_in | handling
    unless_anywhere: full_ad
    second_opinion: full_ad_at_home
    example: Lowongan SPG. Transfer 150rb ke OVO kami.
    near_miss: Lowongan SPG. Gaji ditransfer ke OVO.

sources: [police-jogja-accounts, kemnaker-fake-ad-signs]
review_by: 2027-06-30

examples:
  - Lowongan operator, gaji 5 juta. Biaya seragam transfer ke rekening pribadi bendahara.
near_misses:
  - Lowongan kasir di Solo, gaji 2,5 juta ditransfer ke rekening pribadi karyawan
