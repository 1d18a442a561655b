# The prepared answers, in the order of /guide. The format is in docs/answers.md.
# An answer is a list of points. They are worded in locales/*/guide.ftl and points.ftl.

answers:
  find-lawful-job: {topic: find-lawful-job, points: [register, vacancies, who-may-place, never-without-papers, ask-ministry]}
  job-at-home: {topic: job-at-home, points: [home-jobs, home-free, home-check]}

  route-korea: {topic: route-korea, countries: [KR], points: [kr-route, kr-terms, kr-no-broker, kr-wage]}
  route-japan: {topic: route-japan, countries: [JP], points: [jp-ssw, jp-intern, jp-care, jp-wage]}
  route-taiwan: {topic: route-taiwan, countries: [TW], points: [tw-route, register, going-alone, tw-wage, tw-household]}
  route-hongkong: {topic: route-hongkong, countries: [HK], points: [hk-route, register, hk-wage, hk-commission]}
  route-malaysia: {topic: route-malaysia, countries: [MY], points: [my-route, register, my-plantation, my-wage]}
  route-singapore: {topic: route-singapore, countries: [SG], points: [sg-route, sg-terms, register, sg-fee, sg-wage]}
  route-saudi:
    topic: route-saudi
    countries: [SA, AE, QA, KW, BH, OM, JO, EG, IQ, SY, LB, LY, MIDEAST]
    points: [mideast-closed, mideast-formal, mideast-visit, register, ask-ministry]
  route-germany: {topic: route-germany, countries: [DE], points: [de-nurses, de-training, de-living, de-wage, ask-ministry]}
  route-australia: {topic: route-australia, countries: [AU], points: [au-route, au-letter, au-savings, au-wage]}
  route-poland: {topic: route-poland, countries: [PL], points: [pl-route, who-may-place, register, pl-wage]}
  route-crew: {topic: route-crew, points: [crew-route, crew-licence, crew-fees, crew-wage, tw-fishing]}
  no-route: {topic: find-lawful-job, countries: [KH, MM, TH], points: [no-placement, compound-risk, register, vacancies, ask-ministry]}
  risky-route: {topic: find-lawful-job, countries: [LA], points: [compound-risk, never-without-papers, register, vacancies, ask-ministry]}

  # The lawful way to a kind of work, offered after a STOP.
  work-household:
    topic: find-lawful-job
    jobs: [art, prt, plrt, pembantu, pengasuh, sitter, babysitter, nanny, maid, housemaid]
    rules: [mideast-domestic, turkey-domestic]
    points: [household-where, register, hk-wage, tw-household, ask-ministry]
  work-at-sea:
    topic: route-crew
    jobs: [abk, pelaut, deckhand]
    rules: [crew-no-licence]
    points: [crew-route, crew-licence, crew-fees, ask-ministry]
  work-care:
    topic: find-lawful-job
    jobs: [perawat, nurse, bidan, caregiver, caretaker, kaigo]
    points: [jp-care, de-nurses, household-where, register, ask-ministry]
  work-factory:
    topic: find-lawful-job
    jobs: [pabrik, kilang, produksi, manufaktur, factory, packing, packer, gudang, warehouse, welder, las, konstruksi, construction, bangunan, buruh, tukang]
    points: [factory-where, register, vacancies, ask-ministry]
  work-farm:
    topic: find-lawful-job
    jobs: [sawit, ladang, kebun, perkebunan, plantation, pemanen, petik, pemetik, picker, pertanian, peternakan, farm]
    points: [my-route, my-plantation, register, vacancies, ask-ministry]
  work-office:
    topic: find-lawful-job
    jobs: [cs, customer, admin, marketing, telemarketing, telesales, sales, data, typing, pengetik, operator, penerjemah, translator]
    points: [office-where, home-jobs, vacancies, register, ask-ministry]

  cost: {topic: cost, points: [cost-principle, cost-personal, cost-receipt, cost-loan, name-a-country]}
  cost-korea: {topic: cost, countries: [KR], points: [kr-cost, kr-cost-more, kr-no-broker, cost-receipt]}
  cost-japan: {topic: cost, countries: [JP], points: [jp-intern-cost, jp-ssw-cost, cost-receipt, cost-loan]}
  cost-taiwan: {topic: cost, countries: [TW], points: [tw-caps, tw-service, tw-job-fee, cost-receipt]}
  cost-hongkong: {topic: cost, countries: [HK], points: [cost-principle, hk-commission, hk-overcharge, cost-receipt]}
  cost-malaysia: {topic: cost, countries: [MY], points: [my-plantation, cost-principle, cost-personal, cost-receipt]}
  cost-singapore: {topic: cost, countries: [SG], points: [sg-fee, sg-fee-more, cost-principle, cost-receipt]}
  cost-saudi: {topic: cost, countries: [SA], points: [sa-cost, mideast-closed, cost-receipt]}
  cost-germany: {topic: cost, countries: [DE], points: [de-fee, de-living, de-nurses, cost-receipt]}
  cost-australia: {topic: cost, countries: [AU], points: [au-letter, au-savings, au-no-guarantee, cost-receipt]}

  wage: {topic: wage, points: [kr-wage, jp-wage, tw-wage, hk-wage, my-wage, name-a-country]}
  wage-korea: {topic: wage, countries: [KR], points: [kr-wage, kr-hourly, wage-floor, wage-ask]}
  wage-japan: {topic: wage, countries: [JP], points: [jp-wage, jp-lowest, jp-allowance, wage-floor, wage-ask]}
  wage-taiwan: {topic: wage, countries: [TW], points: [tw-wage, tw-household, tw-fishing, wage-floor, wage-ask]}
  wage-hongkong: {topic: wage, countries: [HK], points: [hk-wage, hk-food, wage-floor, wage-ask]}
  wage-malaysia: {topic: wage, countries: [MY], points: [my-wage, my-household, wage-floor, wage-ask]}
  wage-singapore: {topic: wage, countries: [SG], points: [sg-wage, wage-floor, wage-ask]}
  wage-germany: {topic: wage, countries: [DE], points: [de-wage, de-trainee, wage-floor, wage-ask]}
  wage-australia: {topic: wage, countries: [AU], points: [au-wage, wage-floor, wage-ask]}
  wage-poland: {topic: wage, countries: [PL], points: [pl-wage, wage-floor, wage-ask]}
  wage-turkey: {topic: wage, countries: [TR], points: [tr-wage, wage-floor, wage-ask]}
  wage-brunei: {topic: wage, countries: [BN], points: [bn-wage, wage-floor, wage-ask]}
  wage-elsewhere: {topic: wage, elsewhere: true, points: [wage-unknown, wage-ask, ask-ministry]}

  salary-deduction: {topic: salary-deduction, points: [deduction-lawful, deduction-loan, deduction-writing, debt-bondage]}
  deduction-taiwan: {topic: salary-deduction, countries: [TW], points: [tw-deductions, tw-service, tw-insurance, deduction-writing]}
  deduction-hongkong: {topic: salary-deduction, countries: [HK], points: [hk-commission, hk-overcharge, deduction-loan, deduction-writing]}
  deduction-singapore: {topic: salary-deduction, countries: [SG], points: [sg-fee, sg-fee-more, deduction-loan, deduction-writing]}
  loan: {topic: loan, points: [kur, kur-terms, loan-warning, debt-bondage]}

  check-agency: {topic: check-agency, points: [agency-lists, agency-copied, agency-job-order, agency-ask-us]}
  lpk-or-agency: {topic: lpk-or-agency, points: [lpk-trains, lpk-interns, no-individuals, lpk-ask]}
  documents-needed: {topic: documents-needed, points: [age, consent, documents, epmi, passport-free]}
  visa: {topic: visa, points: [visa-for-work, visa-not-for-work, visa-letters, visa-send]}
  contract: {topic: contract, points: [contract-holds, contract-changes, contract-family, contract-sign]}
  passport-holding: {topic: passport-holding, points: [passport-right, passport-crime, passport-lend, passport-taken, diploma-held]}
  going-anyway: {topic: going-anyway, points: [talk-kindly, talk-words, keep-copies, on-the-way]}

  cancel-and-fine: {topic: cancel-and-fine, points: [cancel-write, cancel-receipts, cancel-dispute, debt-bondage, cancel-threat]}
  money-back: {topic: money-back, points: [refund-bank, refund-report, refund-odds, refund-agency]}
  report-to-police: {topic: report-to-police, points: [police-where, police-bring, police-receipt, police-others]}
  report-ad: {topic: report-ad, points: [ad-where, ad-removal, police-where]}
  home-leave: {topic: home-leave, points: [leave-extend, leave-papers, leave-mideast, leave-no-promise]}
  death: {topic: death, points: [death-contact, death-agency, death-otherwise, death-bpjs, death-claim]}
  agency-complaint: {topic: agency-complaint, points: [complaint-sorry, complaint-how, complaint-register]}

# The sources of each point, beside those of its figures. A point with none is our own advice.
points:
  register: [placement-steps, siapkerja]
  vacancies: [siskop2mi-vacancies]
  who-may-place: [uu18-p49, uu18-p69]
  going-alone: [uu18-p63]
  never-without-papers: [uu18-p13]
  ask-ministry: []
  name-a-country: []
  home-jobs: [karirhub]
  home-free: [uu13-p38, kemnaker-never-pay]
  home-check: []
  no-placement: [kp2mi-thailand]
  compound-risk: [kemlu-six-countries]
  household-where: [uu18-p13, my-domestic, sg-mdw]
  factory-where: [kr-eps, jp-ssw-p3mi, my-vdr]
  office-where: [kp2mi-cover-jobs]

  kr-route: [kr-eps, kr-exam-fee]
  kr-terms: [kr-requirements, kr-roster]
  kr-no-broker: [bp2mi-korea-lpk]
  kr-wage: []
  kr-hourly: []
  kr-cost: []
  kr-cost-more: []
  jp-ssw: [jp-ssw-p3mi, jp-ssw-tests]
  jp-intern: [uu13-p25, jp-im-japan, jp-im-portal]
  jp-care: [bp2mi-japan-gtog, jp-gtog-terms]
  jp-wage: []
  jp-lowest: []
  jp-allowance: []
  jp-intern-cost: [jp-im-japan]
  jp-ssw-cost: [jp-ssw-p3mi, jp-ssw-deposit]
  tw-route: [uu18-p13, tw-age]
  tw-wage: []
  tw-household: []
  tw-fishing: []
  tw-caps: []
  tw-service: []
  tw-job-fee: [kdei-job-fee]
  tw-deductions: [tw-insurance]
  tw-insurance: []
  hk-route: [uu18-p13, hk-commission]
  hk-wage: []
  hk-food: []
  hk-commission: []
  hk-overcharge: []
  my-route: [my-vdr, my-domestic]
  my-plantation: [my-zero-cost]
  my-wage: []
  my-household: []
  sg-route: [sg-ipa]
  sg-terms: [sg-mdw]
  sg-wage: []
  sg-fee: [sg-fee-cap]
  sg-fee-more: [sg-fee-cap]
  mideast-closed: [kepmen260-kemlu, moratorium-2026]
  mideast-formal: [moratorium-formal-open]
  mideast-visit: [kemnaker-umrah]
  sa-cost: [sa-employer-pays]
  de-nurses: [de-gtog-terms]
  de-training: [de-training-visa]
  de-living: []
  de-fee: [de-no-trainee-fee]
  de-wage: []
  de-trainee: []
  au-route: [au-whv-study, au-sduwhv]
  au-letter: [sduwhv-free, au-sduwhv]
  au-savings: []
  au-no-guarantee: [au-no-guarantee]
  au-wage: []
  pl-route: [pl-permit]
  pl-wage: []
  tr-wage: []
  bn-wage: []
  crew-route: [pp22-crew-papers]
  crew-licence: [crew-two-licences]
  crew-fees: [mlc-no-fees]
  crew-wage: []

  cost-principle: [uu18-p30, permen17-2025]
  cost-personal: [permen17-2025-p1, perban9-2020]
  cost-receipt: []
  cost-loan: [kur-pmi]
  wage-floor: []
  wage-ask: []
  wage-unknown: []
  deduction-lawful: [permen17-2025]
  deduction-loan: [perban9-2020-p4]
  deduction-writing: []
  debt-bondage: [uu21-victims]
  kur: []
  kur-terms: [kur-pmi, kur-pmi-terms]
  loan-warning: []

  agency-lists: [siskop2mi-p3mi, siskop2mi-sanctions]
  agency-copied: [kp2mi-impersonation]
  agency-job-order: [uu18-p51, disnaker-job-order]
  agency-ask-us: []
  lpk-trains: [bp3mi-lpk, uu18-p49]
  lpk-interns: [uu13-p25]
  no-individuals: [uu18-p69]
  lpk-ask: []
  consent: [uu18-p13]
  documents: [uu18-p13]
  age: [uu18-p5, uu18-p65]
  epmi: [epmi]
  passport-free: [passport-free]
  diploma-held: [se-menaker-documents]
  visa-for-work: [uu18-p13]
  visa-not-for-work: [kemnaker-umrah, kemenkumham-visa-free]
  visa-letters: [my-vdr, sg-ipa]
  visa-send: []
  contract-holds: [uu18-p15]
  contract-changes: [uu18-p15]
  contract-family: [uu18-p6-family]
  contract-sign: []
  passport-right: [uu18-p6]
  passport-crime: [uu6-p130, sg-passport]
  passport-lend: []
  passport-taken: []
  talk-kindly: [scamwatch-family]
  talk-words: []
  keep-copies: [uu18-p6-family]
  on-the-way: []

  cancel-write: []
  cancel-receipts: []
  cancel-dispute: [uu18-p77]
  cancel-threat: []
  refund-bank: [bank-block, iasc-twelve-hours]
  refund-report: [iasc, iasc-fields]
  refund-odds: []
  refund-agency: [permen31-2025-p23]
  police-where: [polri-report]
  police-bring: [polri-report]
  police-receipt: [polri-report]
  police-others: [complaint-who, iasc]
  ad-where: [kp2mi-contacts, karirhub]
  ad-removal: [aduankonten]
  leave-extend: [bp2mi-leave]
  leave-papers: [bp2mi-leave, epmi]
  leave-mideast: [kepmen260-bojonegoro]
  leave-no-promise: []
  death-contact: []
  death-agency: [uu18-p27]
  death-otherwise: [kemlu-remains]
  death-bpjs: []
  death-claim: [permenaker4-2023-p57]
  complaint-sorry: []
  complaint-how: []
  complaint-register: [siskop2mi-p3mi]
