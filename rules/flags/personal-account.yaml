catches: Payment to a person's bank account or e-wallet. No source makes this unlawful in itself.
class: CAUTION
rank: 42
advice: pay

when:
  - {clause: personal_account, given: pay | cost | deposit, unless: payroll | waived | staff_account}
  - {nearby: account_number | wallet + pay | deposit | fee_sum, unless: company_account | wage_paid_in}

sources: [police-jogja-accounts, kemnaker-fake-ad-signs]
review_by: 2027-06-30

examples:
  - Lowongan operator, gaji 5 juta. Biaya seragam transfer ke rekening pribadi bendahara.
near_misses:
  - Lowongan kasir di Solo, gaji 2,5 juta ditransfer ke rekening pribadi karyawan
