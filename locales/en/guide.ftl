# The prepared answers. rules/guide/ has their order and sources; each fits 900 characters.

guide-sources = Sources: { $sources }.
guide-lapsed = A figure is past its period, so I have left it out. Ask { $ministry } for the current one.
guide-outside =
    Sorry, I cannot answer that one. I can check a job offer, and answer on lawful routes, costs, pay, documents, agencies and how to report.

    To talk to a person, contact { $ministry } or your manpower office (Disnaker). In an emergency, type /bantuan.

## A figure: its amount, its unit, then its period.

figure-money =
    { $currency ->
        [IDR] Rp{ $amount }
        [KRW] { $amount } won
        [JPY] { $amount } yen
        [TWD] NT${ $amount }
        [HKD] HK${ $amount }
        [MYR] RM{ $amount }
        [SGD] S${ $amount }
        [AUD] AU${ $amount }
        [USD] US${ $amount }
        [EUR] €{ $amount }
       *[other] { $currency } { $amount }
    }
figure-per =
    .month = { $sum } a month
    .hour = { $sum } an hour
figure-period =
    .until = until { $date }
    .undated = from an undated source
    .since = since { $date }
    .next = from { $date }, { $sum }

## Each answer's title. .instead is its gist, for the reply to a STOP.

answer-find-lawful-job = Finding lawful work abroad
    .instead = Want lawful work abroad? Register at the manpower office (Disnaker), or ask { $ministry }.
answer-job-at-home = Finding work in Indonesia
    .instead = Still need a job? Look, free of charge, at the manpower office (Disnaker) or Kemnaker's Karirhub.
answer-route-korea = The lawful route to Korea
    .instead = The lawful route to Korea is G to G, with no middleman. Ask { $ministry }.
answer-route-japan = The lawful routes to Japan
    .instead = The lawful routes to Japan are SSW, a licensed internship and G to G. Ask { $ministry }.
answer-route-taiwan = The lawful route to Taiwan
    .instead = The lawful route to Taiwan is a licensed agency (P3MI) and a work visa. Ask { $ministry }.
answer-route-hongkong = The lawful route to Hong Kong
    .instead = The lawful route to Hong Kong is a licensed agency (P3MI) and a work visa. Ask { $ministry }.
answer-route-malaysia = The lawful route to Malaysia
    .instead = The lawful route to Malaysia is a licensed agency (P3MI) and a calling visa. Ask { $ministry }.
answer-route-singapore = The lawful route to Singapore
    .instead = The lawful route to Singapore is a licensed agency (P3MI) and an IPA letter. Ask { $ministry }.
answer-route-saudi = Work in Saudi Arabia and the Middle East
    .instead = The lawful route to the Middle East is a formal job through a licensed agency. Ask { $ministry }.
answer-route-germany = The lawful routes to Germany
    .instead = The lawful routes to Germany are G to G for nurses and the Ausbildung visa. Ask { $ministry }.
answer-route-australia = The lawful route to Australia
    .instead = The lawful route to Australia is the Work and Holiday visa, applied for yourself. Ask { $ministry }.
answer-route-poland = The lawful route to Poland
    .instead = The lawful route to Poland is a work permit from the employer, then a visa. Ask { $ministry }.
answer-route-crew = Work on a foreign vessel
answer-no-route = Work in Cambodia, Myanmar or Thailand
answer-risky-route = Work in Laos
answer-work-household = The lawful route to household work
    .instead = There is lawful household work in Hong Kong, Taiwan and Singapore, through a P3MI. Ask { $ministry }.
answer-work-at-sea = The lawful route to work at sea
    .instead = Lawful crew register at Disnaker, with a seaman's book and a contract. Ask { $ministry }.
answer-work-care = The lawful route to nursing and care work
    .instead = Nurses have a lawful G to G route to Japan and Germany. Ask { $ministry }.
answer-work-factory = The lawful route to factory and building work
    .instead = There is lawful factory work in Korea (G to G), Japan and Taiwan. Ask { $ministry }.
answer-work-farm = The lawful route to plantation work
    .instead = There is lawful plantation work in Malaysia, through a licensed agency. Ask { $ministry }.
answer-work-office = The lawful route to office work
    .instead = Want lawful office work? Look at Disnaker or on Karirhub, or ask { $ministry }.
answer-cost = What working abroad costs
answer-cost-korea = What working in Korea costs
answer-cost-japan = What working in Japan costs
answer-cost-taiwan = What working in Taiwan costs
answer-cost-hongkong = What working in Hong Kong costs
answer-cost-malaysia = What working in Malaysia costs
answer-cost-singapore = What working in Singapore costs
answer-cost-saudi = What working in Saudi Arabia costs
answer-cost-germany = What working in Germany costs
answer-cost-australia = What working in Australia costs
answer-wage = Minimum wages, before deductions
answer-wage-korea = Pay in Korea
answer-wage-japan = Pay in Japan
answer-wage-taiwan = Pay in Taiwan
answer-wage-hongkong = Pay in Hong Kong
answer-wage-malaysia = Pay in Malaysia
answer-wage-singapore = Pay in Singapore
answer-wage-germany = Pay in Germany
answer-wage-australia = Pay in Australia
answer-wage-poland = Pay in Poland
answer-wage-turkey = Pay in Turkey
answer-wage-brunei = Pay in Brunei
answer-wage-elsewhere = Pay in other countries
answer-salary-deduction = Deductions from pay
answer-deduction-taiwan = Deductions from pay in Taiwan
answer-deduction-hongkong = Deductions from pay in Hong Kong
answer-deduction-singapore = Deductions from pay in Singapore
answer-loan = A loan for the costs of leaving
answer-check-agency = Checking an agency and its vacancy
answer-lpk-or-agency = Training centre (LPK), agency (P3MI) or sponsor
answer-documents-needed = The documents for working abroad
answer-visa = Which visa allows work
answer-contract = What the contract must hold
answer-passport-holding = Who may hold a passport or a diploma
answer-going-anyway = If they are going anyway
answer-cancel-and-fine = Cancelling, and fines
answer-money-back = Getting money back
answer-report-to-police = Reporting to the police
answer-report-ad = Reporting a job ad
answer-home-leave = Home leave, and going back
answer-death = When a worker dies abroad
answer-agency-complaint = Objecting to a result

## Issuers' short names, by source id.

issuer-kr-wage = Korea's wage commission
issuer-jp-wage = Japan's labour ministry
issuer-tw-wage = Taiwan's labour ministry
issuer-tw-average-pay = Taiwan's labour ministry
issuer-tw-service-fee = Taiwan's labour ministry
issuer-tw-age = Taiwan's workforce agency
issuer-tw-1955 = Taiwan's workforce agency
issuer-tw-fishers = Taiwan's fisheries agency
issuer-hk-wage-2026 = Hong Kong's Labour Department
issuer-hk-commission = Hong Kong's Labour Department
issuer-my-wage = Malaysia's labour ministry
issuer-my-domestic = Malaysia's labour ministry
issuer-sg-mdw = Singapore's manpower ministry
issuer-sg-fee-cap = Singapore's manpower ministry
issuer-sg-passport = Singapore's manpower ministry
issuer-sa-employer-pays = the Saudi labour ministry
issuer-de-wage = the German government
issuer-de-training-visa = the German government
issuer-de-no-trainee-fee = the German government
issuer-pl-permit = the Polish government
issuer-pl-wage = the Polish government
issuer-tr-wage = Turkey's labour ministry
issuer-bn-wage = Brunei's Labour Department
issuer-mlc-no-fees = ITF
issuer-ilo-seafarer-wage = ILO
issuer-scamwatch-family = Scamwatch Australia
