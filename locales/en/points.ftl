# The points of the prepared answers. A figure is a variable, from rules/guide/figures.yaml.

## Where to look

point-register = Register first at the district manpower office (Disnaker or LTSA), or at https://siapkerja.kemnaker.go.id
point-vacancies = Overseas vacancies registered with the government: https://siskop2mi.bp2mi.go.id/lowongan/list
point-who-may-place = Only the state (G to G), a licensed agency (P3MI) or a company posting its own staff may place workers. A broker or any individual may not.
point-going-alone = Going alone, with no P3MI, is lawful only to an employer that is a legal entity, never to a household.
point-never-without-papers = Please do not leave before you hold a work visa and a contract.
point-ask-ministry = If in doubt, ask { $ministry }.
point-name-a-country = Ask again with the country's name for the details.
    .no-chat = The details differ from country to country.
point-home-jobs = Jobs in Indonesia are listed at your manpower office (Disnaker) and on the ministry's site: https://karirhub.kemnaker.go.id
point-home-free = Government job services are free. Never pay to be hired.
point-home-check = When you get an offer, forward it to me first, and I will look for red flags.
point-no-placement = There is no lawful route: Indonesia has no placement agreement with these three countries.
point-compound-risk = Many Indonesians have been trapped in online scam work in this region, after offers that looked ordinary.
point-household-where = Household and home care work is open in Hong Kong, Taiwan, Singapore and Malaysia, through a licensed agency (P3MI).
point-factory-where = Korea is by the government's route (G to G), Japan by an SSW visa or a licensed internship, and Taiwan and Malaysia through a licensed agency (P3MI).
point-office-where = Customer service and admin jobs abroad are a common cover, so please look only in the government's lists.

## Korea

point-kr-route = Only through the government: G to G (EPS), on an E-9 visa. Register yourself, then take the EPS-TOPIK language exam and a skills test: https://siskop2mi.bp2mi.go.id
point-kr-terms = You must be 18–39, with junior high school and normal colour vision. Passing guarantees nothing; some wait two years.
point-kr-no-broker = No training centre, agency or broker can place you or promise a pass. Do not pay for that.
point-kr-wage = Korea's minimum wage is { $kr-wage }.
point-kr-hourly = That is { $kr-hourly }.
point-kr-cost = The official G to G costs are paid in stages: the exam { $kr-exam }, the visa { $kr-visa }, one medical { $kr-medical }, and a flight of about { $kr-flight }.
point-kr-cost-more = The prices that we know are old, and before the course, insurance and living costs. We found no current official total.

## Japan

point-jp-ssw = SSW (Specified Skilled Worker): 18 or older, with a skills test and JLPT N4 or JFT-Basic. Go through a P3MI or register yourself.
point-jp-intern = Internship (magang): through a licensed sender (SO), or Kemnaker's IM Japan (ages 18–26): https://jepang.magangln.id
point-jp-care = Nurses and carers: G to G to Japan (IJEPA), with a D3 diploma and N5 Japanese, up to age 35. Register on SISKOP2MI.
point-jp-wage = Japan's minimum wage averages { $jp-average }.
point-jp-lowest = It differs by prefecture; the lowest is about { $jp-lowest }.
point-jp-allowance = By one report, IM Japan's first-year allowance is up to { $jp-allowance }.
point-jp-intern-cost = IM Japan internship: registration is free. You pay for meals, travel, the medical, passport and visa. Private senders set their own prices.
point-jp-ssw-cost = SSW: a decree sets the costs, but we have not found the amounts. By one guide, a deposit or a penalty clause is forbidden.

## Taiwan

point-tw-route = Go through a licensed agency (P3MI), with a work visa and a contract. Household workers must be 20 or older.
point-tw-wage = Taiwan's minimum in factories and formal jobs is { $tw-wage }.
point-tw-household = Household workers in Taiwan get at least { $tw-household }.
point-tw-fishing = By one report, new crew on Taiwanese fishing vessels get at least { $tw-fishing }.
point-tw-caps = One report puts the cap at about { $tw-cap-formal } for formal jobs and { $tw-cap-household } for household work. It may no longer apply; ask BP3MI.
point-tw-service = The broker's service fee in Taiwan is at most { $tw-service } in year one, falling to { $tw-service-later } from year three.
point-tw-job-fee = No rule allows a fee for buying the job (beli job).
point-tw-deductions = The usual deductions are the broker's service fee, health insurance and labour insurance.
point-tw-insurance = By one source, health insurance is { $tw-health }; in industry, labour insurance adds { $tw-labour }.

## Hong Kong

point-hk-route = Go through a licensed agency (P3MI), with a work visa and a contract before you leave. The agency in Hong Kong needs a licence too.
point-hk-wage = Household workers in Hong Kong get at least { $hk-wage }, on a new contract.
point-hk-food = The employer also gives food, or { $hk-food } for it.
point-hk-commission = The Hong Kong agency may take only { $hk-commission } of the first month's pay, after placement.
point-hk-overcharge = BP2MI has treated Indonesian agencies' bills of { $hk-overcharge } and more as suspected overcharging.

## Malaysia and Singapore

point-my-route = Go to Malaysia through a licensed agency (P3MI), on a calling visa (VDR) issued before you leave, never as a tourist. Household jobs use the One Channel System.
point-my-plantation = On the plantations reported, the employer paid the costs (zero cost); some workers paid first and were refunded.
point-my-wage = Malaysia's minimum is { $my-wage }, except in households; it may have changed.
point-my-household = Household workers get at least { $my-household }, by the two countries' agreement.
point-sg-route = Go through a licensed agency (P3MI). You leave with an approval letter (IPA) and get the Work Permit there.
point-sg-terms = Household work is for women of 23–49 with eight years of school.
point-sg-wage = For household workers the embassy requires { $sg-household }. The rule is old and may have changed.
point-sg-fee = A Singapore agency may charge one month's pay for each contract year, and two months' pay at most.
point-sg-fee-more = Half is refunded on dismissal within six months. Charges in Indonesia fall outside that cap.

## The Middle East

point-mideast-closed = Household work for a private employer is still closed (a moratorium since 2015).
point-mideast-formal = Only formal jobs with a company are open, through a licensed agency (P3MI), on a work visa.
point-mideast-visit = An umrah, ziarah or tourist visa allows no work, even for a former employer.
point-sa-cost = Under Saudi rules the employer pays for recruitment, the iqama, the work permit and the final ticket home.

## Europe, Australia and elsewhere

point-de-nurses = Nurses: G to G to Germany (Triple Win), announced by KP2MI. In 2025 it took ages 18–38.
point-de-training = Ausbildung (vocational training): get a training place first, then apply to the German mission for the visa.
point-de-living = The Ausbildung visa asks for proof of { $de-living } to live on; it may have risen.
point-de-fee = German law voids a placement fee charged to a trainee. Whether that binds agents in Indonesia is unknown.
point-de-wage = Germany's minimum wage is { $de-wage }.
point-de-trainee = A new Ausbildung trainee generally gets at least { $de-trainee } in year one.
point-au-route = The Work and Holiday visa (462) lasts 12 months: ages 18–30, two years of higher education, IELTS 4.5.
point-au-letter = Its support letter (SDUWHV) is free, has a quota, and is applied for yourself: https://sduwhv.imigrasi.go.id
point-au-savings = You must show savings of { $au-savings }. We have not found the visa's fee.
point-au-no-guarantee = No agent can guarantee a visa.
point-au-wage = Australia's minimum wage is { $au-wage }.
point-pl-route = The employer obtains a work permit that names the job and the pay. The worker also needs a visa or permission to stay.
point-pl-wage = Poland's minimum wage is { $pl-wage }.
point-tr-wage = Turkey's minimum wage is { $tr-wage }.
point-bn-wage = Brunei's minimum wage is { $bn-wage }, in listed sectors only.

## At sea

point-crew-route = Register at Disnaker or LTSA. You need a passport, seaman's book, sea contract (PKL), social security, a medical and certificates.
point-crew-licence = Ask to see the agency's licence, from KP2MI or the transport ministry. Which one it needs is disputed.
point-crew-fees = Merchant seafarers may be charged no agency fee.
point-crew-wage = The ILO recommends an able seafarer's basic pay of { $seafarer-wage }.

## Costs, pay and debt

point-cost-principle = In principle the employer pays the placement costs. Any exception must be written in the placement agreement.
point-cost-personal = Personal expenses may still be yours. A 2020 rule made ten occupations free (zero cost), but it may no longer apply.
point-cost-receipt = Get every item in writing, with receipts, and show Disnaker or BP3MI before you pay. Please pay into no personal account.
point-cost-loan = If money is short, banks offer the KUR loan to migrant workers.
point-wage-floor = A minimum wage is a floor, before deductions and overtime. A plausible wage does not prove an offer real.
point-wage-ask = Ask for the basic pay in the contract, in the local currency. Question pay that is too low, or too high for unskilled work.
point-wage-unknown = Sorry, we have no sourced wage for that country.
point-deduction-lawful = Not every deduction is unlawful: insurance, for one. But in principle the employer pays the placement costs, unless the placement agreement says otherwise.
point-deduction-loan = A 2020 rule forbade forced loans repaid by deduction from wages; it may no longer apply.
point-deduction-writing = Get it in writing: how much is deducted, for how many months, for what and to whom. Please show BP3MI or Disnaker before you sign.
point-debt-bondage = Pledging a person or their labour against a debt is debt bondage, which is forbidden.
point-kur = Banks offer KUR (Kredit Usaha Rakyat) to migrant workers: up to { $kur-limit }, at { $kur-interest } interest.
point-kur-terms = A KUR loan needs no collateral. You must be registered on SISKOP2MI, hold a contract, and repay before the contract ends.
point-loan-warning = Please ask BP3MI before you sell land, hand over a title, or borrow from a sponsor, a moneylender or a loan app.

## Agencies and papers

point-agency-lists = Look for it among the licensed agencies (P3MI): https://siskop2mi.bp2mi.go.id/profil/lembaga/list_lembaga/p3mi and those under sanction: https://siskop2mi.bp2mi.go.id/profil/lembaga/list_lembaga/p3mi_sanksi
point-agency-copied = Names and licences get copied. Ring the office number in that list, not the one in the ad.
point-agency-job-order = Besides its licence (SIP3MI), it needs a recruitment permit (SIP2MI) for that country. Disnaker can look up its job order.
point-agency-ask-us = In a chat I can look it up too: type /pt and the name.
    .no-chat = Awas can look it up too: ask “Is PT … licensed?”, with the full name.
point-lpk-trains = A training centre (LPK) may only train. Placing workers abroad is for a licensed agency (P3MI) or the state.
point-lpk-interns = Internships (magang), as in Japan, are the exception: the LPK needs a sender's permit (SO) from Kemnaker.
point-no-individuals = A sponsor, broker or any individual may never place anyone.
point-lpk-ask = Ask for its partner P3MI or its SO permit number, and check with Disnaker before you pay.
point-consent = You need the written consent of a spouse, parent or guardian, acknowledged by the village head.
point-documents = Also: a marital-status certificate, a competence certificate, a medical and psychological certificate, a passport, a work visa, the placement agreement and the contract.
point-age = You must be at least 18; some routes ask for more. Falsifying an age or a document is a crime.
point-epmi = KP2MI urges getting E-PMI, the proof of being recorded on SISKOP2MI. Start at Disnaker or LTSA.
point-passport-free = In 2023 a migrant worker's passport was made free; ask if it still is.
point-visa-for-work = Work abroad needs a work visa, issued before you leave.
point-visa-not-for-work = A tourist, visit, ziarah or umrah visa, or visa-free entry, is no permit to work, even if they promise to change it there.
point-visa-letters = Lawful workers go to Malaysia on a calling visa (VDR), and to Singapore with an IPA letter, getting the Work Permit there.
point-visa-send = I cannot tell whether a visa is genuine. Ask { $ministry }.
point-contract-holds = The contract must hold both parties' names and full addresses, the job, working hours, the wage and how it is paid, leave, rest, facilities, insurance, its duration and a safety guarantee.
point-contract-changes = It may be changed only if both sides agree.
point-contract-family = The family has the right to a copy of the contract and the documents.
point-contract-sign = Read and sign it before leaving. Please sign nothing blank or in a language you cannot read; take it to Disnaker or BP3MI first.
point-passport-right = Workers have the right to keep their own passport throughout the job. No agency or employer may withhold it.
point-passport-crime = Deliberately and unlawfully holding someone else's passport is a crime. Singapore bans it too.
point-diploma-held = A ministerial circular of May 2025 is reported to forbid an employer to hold a diploma as security too.
point-passport-lend = Lending it for a visa application is different. Keep a copy, and get a dated receipt that says when it comes back.
point-passport-taken = If it is not returned, tell { $ministry }, or the embassy if you are abroad.
point-talk-kindly = Support them without blame, so that they keep talking to you. Get the offer in writing and check it together.
point-talk-words = You might say: I want this to work for you. Let us ask Disnaker first, and look at the lawful route too.
point-keep-copies = Keep copies of the passport, visa, contract and ticket at home. Note the employer's and recruiter's names, addresses and numbers, and keep the account number and chats.
point-on-the-way = Agree on when to call, and on a code word for danger. Ask them to keep their passport, share their location, and save the numbers of the embassy and { $foreign-ministry }.

## When something has gone wrong

point-cancel-write = Cancel in writing, and ask for your original documents back.
point-cancel-receipts = You may owe some costs. If a fine is demanded, ask for itemised receipts and take them to Disnaker or BP3MI before you pay or sign.
point-cancel-dispute = A dispute goes to talks, then to the manpower office for mediation, and only then to court.
point-cancel-threat = If anyone is threatened or confined, ring { $police }.
point-refund-bank = Ring your bank at once and ask it to block the receiving account. The first twelve hours matter most, but report even if it is later.
point-refund-report = Report to OJK's IASC with your ID, the transfer slip and the chats, then to the police: https://iasc.ojk.go.id
point-refund-odds = No refund is promised: under { $iasc-returned } has come back. Pay nobody who offers to recover it.
point-refund-agency = If you paid a licensed agency, complain to Disnaker or BP3MI; its guarantee deposit can be used.
point-police-where = If someone has been harmed, go to the SPKT desk of a police station (Polsek or Polres). Reporting is free.
point-police-bring = Bring your ID, a written chronology, the evidence (the ad, chats, transfer slips, receipts) and witnesses' names.
point-police-receipt = Read the report before you sign, and keep the receipt (STTLP).
point-police-others = For work abroad, the worker or the family can also complain to BP3MI or { $ministry }. If money was transferred, report at https://iasc.ojk.go.id too.
point-ad-where = Report an overseas job to { $ministry }, and a job in Indonesia to your manpower office (Disnaker).
point-ad-removal = To have the ad taken down, send its link, a screenshot and the reason to Komdigi: https://aduankonten.id
point-leave-extend = Before coming home on leave, have the embassy or consulate record any extension of the contract.
point-leave-papers = To go back, carry a valid passport, work and re-entry visa, and contract. In 2023 E-PMI was said not to be required, but it is now urged.
point-leave-mideast = In the Middle East, household workers who were there before the moratorium of July 2015 may extend. A new employer or a visit visa is still not allowed.
point-leave-no-promise = We cannot promise that she can board. Ask BP3MI or { $ministry } first.
point-death-contact = Contact the embassy or { $foreign-ministry }, then BP3MI, the agency and BPJS.
point-death-agency = The P3MI that placed them must bring the body home at its own cost, burial included, and pursue all that was owed.
point-death-otherwise = With no P3MI, the embassy helps with papers; the cost may not be covered.
point-death-bpjs = If BPJS cover was still running, a death during the job pays { $bpjs-death }.
point-death-claim = Bring the BPJS card, IDs, KK, death certificate, heir's certificate and a bank account. Sign no release first.
point-complaint-sorry = Awas judges the words of an ad, not a company or a person, and can be wrong. A company's name can also be copied.
point-complaint-how = I cannot change a result myself. To give the operator your reasons or proof, reply to it with /salah.
    .no-chat = To object to a result, send its link and your reason to whoever runs this service.
point-complaint-register = Licence statuses come from KP2MI's list. If that list is wrong, contact { $ministry }.
