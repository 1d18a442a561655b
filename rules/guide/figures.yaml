# Every sum and rate that an answer gives. The format is in docs/answers.md.
# until:     the last day of the period that the source gives.
# review_by: for a figure with no stated end, the last day on which we trust it unread.
# work:      makes it a legal minimum wage, which ads are held against.

# Wages
- {id: kr-wage, amount: 2156880, currency: KRW, per: month, country: KR, work: any, from: 2026-01-01, until: 2026-12-31, source: kr-wage}
- {id: kr-wage, amount: 2236300, currency: KRW, per: month, country: KR, work: any, from: 2027-01-01, review_by: 2027-12-31, source: kr-wage}
- {id: kr-hourly, amount: 10320, currency: KRW, per: hour, country: KR, work: any, from: 2026-01-01, until: 2026-12-31, source: kr-wage}
- {id: kr-hourly, amount: 10700, currency: KRW, per: hour, country: KR, work: any, from: 2027-01-01, review_by: 2027-12-31, source: kr-wage}
- {id: jp-lowest, amount: 1085, currency: JPY, per: hour, country: JP, work: any, review_by: 2027-09-30, source: jp-wage}
- {id: jp-average, amount: 1177, currency: JPY, per: hour, review_by: 2027-09-30, source: jp-wage}
- {id: jp-allowance, amount: 120000, currency: JPY, review_by: 2027-06-30, source: jp-im-japan}
- {id: tw-wage, amount: 29500, currency: TWD, per: month, country: TW, work: formal, from: 2026-01-01, until: 2026-12-31, source: tw-wage}
- {id: tw-wage, amount: 30900, currency: TWD, per: month, country: TW, work: formal, from: 2027-01-01, review_by: 2027-12-31, source: tw-wage}
- {id: tw-household, amount: 20000, currency: TWD, per: month, country: TW, work: household, review_by: 2027-06-30, source: tw-average-pay}
- {id: tw-fishing, amount: 570, currency: USD, per: month, country: TW, work: fishing, review_by: 2027-06-30, source: tw-fishers}
- {id: hk-wage, amount: 5220, currency: HKD, per: month, country: HK, work: household, from: 2026-10-03, review_by: 2027-09-30, source: hk-wage-2026}
- {id: hk-food, amount: 1236, currency: HKD, per: month, review_by: 2027-09-30, source: hk-wage-2026}
- {id: my-wage, amount: 1700, currency: MYR, per: month, country: MY, work: formal, from: 2025-08-01, review_by: 2027-06-30, source: my-wage}
- {id: my-household, amount: 1500, currency: MYR, per: month, country: MY, work: household, review_by: 2027-06-30, source: my-domestic}
- {id: sg-household, amount: 550, currency: SGD, per: month, from: 2016-01-01, review_by: 2027-06-30, source: sg-embassy-wage}
- {id: de-wage, amount: 13.90, currency: EUR, per: hour, country: DE, work: any, from: 2026-01-01, until: 2026-12-31, source: de-wage}
- {id: de-wage, amount: 14.60, currency: EUR, per: hour, country: DE, work: any, from: 2027-01-01, review_by: 2027-12-31, source: de-wage}
- {id: de-trainee, amount: 724, currency: EUR, per: month, country: DE, work: trainee, from: 2026-01-01, until: 2026-12-31, source: de-trainee-pay}
- {id: au-wage, amount: 26.44, currency: AUD, per: hour, country: AU, work: any, from: 2026-07-01, review_by: 2027-06-30, source: au-wage}
- {id: pl-wage, amount: 4806, currency: PLN, per: month, country: PL, work: any, from: 2026-01-01, until: 2026-12-31, source: pl-wage}
- {id: tr-wage, amount: 33030, currency: TRY, per: month, country: TR, work: any, from: 2026-01-01, until: 2026-12-31, source: tr-wage}
- {id: bn-wage, amount: 500, currency: BND, per: month, review_by: 2027-06-30, source: bn-wage}
- {id: seafarer-wage, amount: 690, currency: USD, per: month, from: 2026-01-01, until: 2026-12-31, source: ilo-seafarer-wage}
- {id: seafarer-wage, amount: 704, currency: USD, per: month, from: 2027-01-01, until: 2027-12-31, source: ilo-seafarer-wage}

# What the worker pays
- {id: kr-exam, amount: 28, currency: USD, review_by: 2027-06-30, source: kr-exam-fee}
- {id: kr-visa, amount: 1104000, currency: IDR, review_by: 2027-06-30, source: kr-visa-medical}
- {id: kr-medical, amount: 850000, currency: IDR, review_by: 2027-06-30, source: kr-visa-medical}
- {id: kr-flight, amount: 7500000, currency: IDR, review_by: 2027-06-30, source: kr-flight}
- {id: tw-cap-household, amount: 19400000, currency: IDR, review_by: 2027-06-30, source: tw-cost-household}
- {id: tw-cap-formal, amount: 22000000, currency: IDR, review_by: 2027-06-30, source: tw-cost-formal}
- {id: tw-service, amount: 1800, currency: TWD, per: month, review_by: 2027-12-31, source: tw-service-fee}
- {id: tw-service-later, amount: 1500, currency: TWD, per: month, review_by: 2027-12-31, source: tw-service-fee}
- {id: tw-health, amount: 458, currency: TWD, per: month, from: 2026-01-01, until: 2026-12-31, source: tw-insurance}
- {id: tw-labour, amount: 679, currency: TWD, per: month, from: 2026-01-01, until: 2026-12-31, source: tw-insurance}
- {id: hk-commission, amount: 10, currency: "%", review_by: 2027-12-31, source: hk-commission}
- {id: hk-overcharge, amount: 28000000, currency: IDR, review_by: 2027-06-30, source: hk-overcharging}
- {id: de-living, amount: 903, currency: EUR, per: month, review_by: 2027-06-30, source: de-training-visa}
- {id: au-savings, amount: 5000, currency: AUD, review_by: 2027-06-30, source: sduwhv-free}

# Loans, refunds and benefits
- {id: kur-limit, amount: 100000000, currency: IDR, review_by: 2027-09-30, source: kur-pmi}
- {id: kur-interest, amount: 6, currency: "%", review_by: 2027-09-30, source: kur-pmi}
- {id: iasc-returned, amount: 2, currency: "%", review_by: 2027-06-30, source: iasc-recovered}
- {id: bpjs-death, amount: 85000000, currency: IDR, review_by: 2027-06-30, source: bpjs-death}
