# One message for each rule in rules/flags/. The reason follows a quotation from the ad,
# .name is a title, .why is for /why, and .softened is used when a STOP rule softens.
# .ask, if there is one, is a question for the recruiter.
# Describe the offer, never the person, and say no more than the sources do.

## Destinations

rule-dest-cambodia = Cambodia is not an official placement country for Indonesian workers.
    .name = Work in Cambodia
    .why = KP2MI, the migrant workers' ministry, says Indonesia places no workers in Cambodia. Many Indonesians who went for office jobs there were held and forced to run online scams.
    .softened = Cambodia is not an official placement country; confirm that your own employer is posting you.
rule-dest-myanmar = Myanmar is not an official placement country for Indonesian workers.
    .name = Work in Myanmar
    .why = KP2MI, the migrant workers' ministry, says Myanmar is not an official destination. The embassy has told citizens to stay away from Myawaddy and Shwe Kokko, where there are scam compounds.
    .softened = Myanmar is not an official placement country; confirm this posting with the organisation itself.
rule-dest-compound-gateway = this area is a known route into scam compounds. The risk is very high.
    .name = Scam-compound area
    .why = According to press reports of embassy statements, Indonesians offered jobs in Thailand were taken across to the Golden Triangle in Laos, where their passports were kept. Mae Sot faces Myawaddy, which the embassy says to avoid. Refuse any pickup or crossing at the border.
rule-dest-thailand = Indonesia has no worker placement arrangement with Thailand.
    .name = Work in Thailand
    .why = KP2MI urges care with job offers in Thailand. One Indonesian promised an office job there was taken to Cambodia. We found no written ban, so confirm the company and the work visa.
    .ask = { ask-employer }
rule-dest-scam-region = Indonesians have been trapped in online-scam work in this country.
    .name = Country with scam-work cases
    .why = The foreign ministry has recorded Indonesian victims in Laos, Vietnam and the Philippines, and the press reports cases in Malaysia and the UAE. We found no ban on working there. Make sure that the company, the job and the work visa are clear.
    .ask = { ask-employer }
rule-mideast-domestic = placing household workers with private employers in the Middle East was stopped in 2015.
    .name = Household work in the Middle East
    .why = Decree 260/2015 stopped placement with individual employers in 19 countries. According to the press, it was still in force in March 2026. Company jobs, such as nursing or hotel work, are not covered.
    .softened = a moratorium restricts household work in this region; ask KP2MI whether this route is open.
rule-turkey-domestic = in 2021 the embassy told people to refuse housemaid jobs in Turkey.
    .name = Household work in Turkey
    .why = According to a 2021 press report, the ambassador called such offers almost certainly illegal. Turkey is outside the Middle East moratorium, but a work visa and a contract are still required before leaving.
rule-dest-conflict = in October 2024 the foreign ministry advised putting off travel to this country.
    .name = Conflict area
    .why = According to the press, the advice covered Lebanon, Syria, Iran, Palestine and Israel. Things change, so ask the foreign ministry for its latest advice.

## Kinds of job

rule-job-online-gambling = Indonesian law bans online gambling, and placing workers in it.
    .name = Online gambling work
    .why = The Criminal Code bans unlicensed gambling businesses, and Law 18/2017 bans placing migrant workers in unlawful jobs. A gambling business may be licensed in another country, but that is no licence to recruit from Indonesia.
    .softened = a casino may be licensed where it is, but make sure this is not online gambling.
    .ask = { ask-job }
rule-job-scammer = the work is to deceive other people, which is against the law.
    .name = Work that deceives people
    .why = Using a false name or lies to make someone hand over money is a crime. Placing a worker in such a job is banned too. According to the press, the foreign ministry now sees ads that offer this work openly.
rule-job-compound-profile = overseas service, admin or marketing jobs with no clear product are often a cover.
    .name = Vague online work abroad
    .why = KP2MI warns that IT and digital-marketing offers on social media can end in forced scamming. The police also point to well-paid admin and customer-service jobs. Ask for the company's name and what it sells.
    .ask = { ask-job }
rule-job-sexual-services = recruiting people for sexual services is against the law.
    .name = Sexual services
    .why = The Criminal Code bans brokering sexual services. According to the press, police found people who were offered ordinary jobs abroad, then forced into sex work and debt.
    .softened = hostess work abroad carries a risk of sexual exploitation.
    .ask = { ask-job }
rule-foreign-army = joining a foreign army without the President's permission ends Indonesian citizenship.
    .name = Foreign army
    .why = Under Law 12/2006, an Indonesian who joins a foreign army without the President's permission loses their citizenship. The Criminal Code also bans inviting a citizen to join one without permission.
rule-bride-broker = money for marrying a foreigner can end in exploitation.
    .name = Brokered marriage
    .why = According to the press, the embassy in Beijing warns of matchmakers who promise money and a well-off husband. The promises proved false and passports were taken. Get to know the person and the family yourself before deciding.

## Visas, papers and routes

rule-visa-not-for-work = a tourist or pilgrimage visa, or visa-free entry, is not a work permit.
    .name = Leaving without a work visa
    .why = Law 18/2017 requires a work visa before leaving. A promise to convert the visa after arrival does not change that. The police list working on a tourist or visit visa as a warning sign.
    .softened = a visit visa is not a work permit; make sure a work visa is issued before starting.
    .ask = { ask-visa }
rule-visa-after-arrival = the work visa must be in hand before leaving.
    .name = Visa arranged later
    .why = Law 18/2017 requires a work visa before placement. Some countries do issue the permit card after arrival, but they approve the work beforehand. Ask to see that approval.
    .ask = { ask-visa }
rule-study-as-cover = a study or campus internship scheme is not a route to full-time work.
    .name = Work sold as study
    .why = Working abroad takes a work visa. According to the press, people promised study with work in Taiwan were put in a factory six days a week. Germany's Ferienjob is holiday work, not an internship with course credit.
    .ask = { ask-visa }
rule-visa-guaranteed = nobody can guarantee that a visa will be approved.
    .name = Guaranteed visa
    .why = The Australian embassy says never to trust a guaranteed visa or special connections. According to the press, the support letter for the Work and Holiday visa (SDUWHV) is free.
    .ask = { ask-visa }
rule-no-contract = an employment contract is required before leaving.
    .name = No contract before leaving
    .why = Law 18/2017 requires an employment contract before placement. Without one, it is hard to hold anyone to the promised job and pay after arrival.
rule-passport-held = workers have the right to keep their own passport.
    .name = Passport kept
    .why = Law 18/2017 gives workers the right to hold their travel documents throughout the job. Without a passport it is hard to leave or come home. Handing it in briefly for a visa is another matter.
    .softened = workers have the right to keep their passport; ask why it is wanted and when it comes back.
    .ask = Why is the passport needed, and when do I get it back?
rule-originals-held = a diploma or other original should not be security for a job.
    .name = Original documents kept
    .why = According to the press, a May 2025 ministry circular bans employers from keeping diplomas and personal documents as security. The exception is a certificate that the employer paid for, under a written contract. Showing originals to be checked is normal.
    .ask = Will copies do, without leaving the originals?
rule-false-documents = falsifying age, identity or documents is against the law.
    .name = False documents
    .why = Law 18/2017 bans untrue details in placement documents. Using a forged passport, or lying to get one, is also a crime, and the worker can be the one charged.
rule-underage-abroad = a migrant worker must be at least 18.
    .name = Under 18
    .why = Law 18/2017 sets a minimum age of 18 and bans placing anyone younger. Students and trainees abroad come under other rules.
    .softened = work abroad starts at 18; confirm that this is a licensed study or apprenticeship scheme.
rule-lie-to-immigration = a lawful placement has no need to hide the work from immigration.
    .name = Told to lie to immigration
    .why = Giving false information to get a passport is a crime. A worker who leaves lawfully carries a work visa and a contract, and need not claim to be on holiday.
rule-irregular-route = leaving for work outside the official procedure is against the law.
    .name = Irregular route
    .why = Leaving Indonesia without passing an immigration checkpoint is a crime, and a worker must have full papers. Going without an agency is allowed if the employer is a legal entity and the worker reports to the authorities.

## Who is recruiting

rule-individual-recruiter = a private person may not place workers abroad.
    .name = Sent by an individual
    .why = Under Law 18/2017 only the government, a licensed agency (P3MI) or a company posting its own staff may place workers. This person may well work for an agency. Ask for its name, then check it.
    .ask = { ask-agency }
rule-lpk-places = a training centre (LPK) may only train; placing workers takes a licensed agency.
    .name = Training centre promises a job
    .why = A training licence is not a licence to place workers. Ask which licensed agency (P3MI) is its partner. For an apprenticeship, the centre needs a licence as a sending organisation (SO).
    .ask = { ask-agency }
rule-korea-eps-private = E-9 work in Korea goes only through the government scheme (G to G).
    .name = Private route to Korea
    .why = Under the Employment Permit System, public bodies of the two countries select and send the workers. No private party can guarantee a pass or speed up departure. Korean language courses themselves are allowed.
    .softened = seasonal work in Korea (E-8) has its own route; ask KP2MI first.
rule-gtog-middleman = you apply for a government (G to G) scheme yourself, with no go-between.
    .name = Go-between for a government scheme
    .why = The nursing schemes for Japan and Germany are run by the government and announced in batches. For Japan, candidates register on SISKOP2MI and must bring their documents in person.
rule-japan-shortcut = Japan has set routes: apprenticeships through a licensed sender, SSW usually with tests.
    .name = Shortcut to Japan
    .why = An apprenticeship abroad needs a ministry permit, so ask for the sending organisation's (SO) licence. The SSW route usually requires language and skills tests, except for former interns. We have not found an official page for those tests.
    .ask = Who is the sending organisation, and what is its licence number?
rule-crew-no-licence = work on a foreign vessel needs a licensed agency and seafarer's papers.
    .name = Crew without licence or papers
    .why = Merchant and fishing crew count as migrant workers. Ask to see the agency's licence (SIP3MI, SIUPPAK or SIUKAK) and the sea employment agreement. Which licence applies is still disputed.
    .ask = May I see the agency's licence and the sea employment agreement?
rule-agency-not-confirmed = we could not confirm an active licence for this agency.
    .name = Agency licence not confirmed
    .why = A placement agency must hold a licence (SIP3MI). We compared the name with a copy of KP2MI's list. New licences are issued and sanctions are lifted, so look at the live list too.
    .ask = May I see the agency's current licence (SIP3MI)?
rule-journey-elsewhere = the destination is not the country that the offer named.
    .name = Another country than the offer's
    .why = Kemlu reports citizens who were promised work in one country and taken to another. Law 18/2017 requires the placement to match the contract. An ordinary connection is fine, so long as the ticket ends in the country of the job.
    .ask = Why is the country different, and where exactly will I work?
rule-workplace-unknown = the workplace is not clear, and there are signs that it is abroad.
    .name = Workplace not established
    .why = We found no town or country for the job, although there is a foreign flag, a flight, or board and lodging for a desk job. A contract for work abroad must give the employer's address.
    .ask = In which town and country exactly will I work?
rule-overseas-unidentified = it is not clear who the licensed agency or the employer is.
    .name = Recruiter not identified
    .why = We found no listed agency, government scheme or identifiable employer in the offer. Only the government, a licensed agency (P3MI) or a company posting its own staff may place workers abroad.
    .ask = { ask-agency }
rule-no-company-chat-only = the company is unclear and the only contact is by message.
    .name = Company not identified
    .why = The police list an unclear company name and address, with contact only by social media or WhatsApp, as a warning sign. Small businesses often advertise this way too, so ask for the name and address.
    .ask = { ask-address }
rule-borrowed-name = big names often get borrowed, and this ad does not lead to the employer's own site.
    .name = Big name, unofficial channel
    .why = Fake vacancies often use the name of a state body or a large company, and lead to a form or a chat. A number and a code given there can be used to take over an account. We do not know that this ad is fake. According to the press, the manpower ministry says to check it on the employer's own site.
    .ask = Is this vacancy on the official website?
rule-sign-up-lure = vacancies like this are often used to collect personal details.
    .name = A lure to hand over details
    .why = A vacancy form that wants a name, an address and a working Telegram number can be used to steal them. Whoever also gets the login code can take over the account and ask its contacts for money.
    .ask = Is this vacancy on the official website?
rule-resembles-fakes = it is worded much like fake vacancies.
    .name = Worded like fake vacancies
    .why = No other rule was met, but Awas's automatic reader finds the wording closer to fake vacancies than to honest ones. It can be wrong. According to a press report, Kemnaker advises checking a vacancy on the employer's own site, or with the employer directly.
    .ask = Is this vacancy on the official website?
rule-task-opener = light online work offered by a stranger often leads to a demand for a deposit.
    .name = The opening of a task scam
    .why = According to press reports of the illegal-finance task force (Satgas PASTI), this scam opens with a polite greeting and small tasks that really are paid. Then come deposits that grow and never come back.
rule-wage-below-floor = the pay is well under that country's minimum wage.
    .name = Pay under the minimum wage
    .why = Law 18/2017 requires the contract to state the wage. The best wage in this ad is well under the minimum in force there. The figure may be what is left after deductions, so ask for the breakdown in writing.
    .ask = What is the basic wage in the contract, and what is deducted?
rule-high-pay-no-skill = high pay for light work with no skills is a common bait.
    .name = High pay, no skills
    .why = The foreign ministry and the police warn against offers that pay well yet ask for no skills. Indonesians brought home from scam work in Cambodia had been promised Rp6-8 million a month.
    .ask = { ask-job }
rule-instant-departure = leaving at once, with no selection or training, is a warning sign.
    .name = Instant departure
    .why = The police list quick departure with no formal selection or training as a warning sign. The work visa, contract and medical check must come first, and they take time.
    .ask = { ask-contract }

## Money

rule-pay-to-be-hired = never pay to be given a job.
    .name = Paying to be hired
    .why = The manpower ministry tells job seekers never to hand over anything in return for a job. That covers bribes, paid guarantees and interview charges. Course and exam fees are another matter.
    .softened = any charge for applying calls for care, however small.
    .ask = Can I apply without paying anything?
rule-overseas-costs-charged = placement costs are in principle the employer's; ask for a written breakdown.
    .name = Placement costs put on the worker
    .why = Law 18/2017 bars putting placement costs on the worker, but there are exceptions, and personal costs do not count. Ask for each item in the placement agreement, then ask KP2MI. Take more care with household, care, cleaning, plantation and fishing jobs, whose fees were waived in 2020, and with UK seasonal work.
    .ask = { ask-fees }
rule-personal-account = money is to go to a personal account or e-wallet.
    .name = Payment to a personal account
    .why = Police advise refusing payment to a personal account when a message claims to come from a state body. We found no rule against it, but money once sent is hard to get back. Confirm with the company's office first.
    .ask = { ask-fees }
rule-debt-deduction = advances, wage deductions or penalties can become a debt trap.
    .name = Advances and deductions
    .why = The police warn that costs paid in advance can turn into a large debt taken out of wages. Get the amount, the months of deductions and any penalty in writing. An official bank loan such as KUR PMI is another matter.
    .ask = { ask-fees }
rule-cash-to-family = money from a recruiter before leaving can become a binding debt.
    .name = Cash before leaving
    .why = According to the press, the foreign ministry says not to accept a broker's advance. Some lawful agencies give pocket money too. Ask in writing whether it must be repaid if you pull out.
    .ask = If I pull out, must that money be repaid?

## At home and online

rule-task-deposit = never hand over money for work, and that includes a deposit for online tasks.
    .name = Online tasks with a deposit
    .why = The manpower ministry tells job seekers never to hand over anything for a job. According to press reports of the illegal-finance task force (Satgas PASTI), a small first payout is the bait, then the deposits grow and never come back.
    .softened = paid likes or reviews often lead to a demand for a deposit.
rule-travel-reimbursement = do not pay a named travel agent, even if a refund is promised.
    .name = Test invitation with travel costs
    .why = The manpower ministry tells job seekers never to hand over anything for a job. According to the press, the digital affairs ministry warns of forged letters that ask for ticket money and promise a refund. Reach the company through its own site.
    .softened = a test invitation that names a travel agent often ends in a demand for ticket money.
rule-apk-or-otp = an APK file, a one-time code or a PIN can be used to empty a bank account.
    .name = APK file or one-time code
    .why = According to the press, the financial regulator (OJK) says never to open an APK file from a stranger and never to give a one-time code to anyone. If it has happened, call the bank at once from another phone.
    .softened = a bank uses these details to recognise you; do not give them with an application.
rule-fake-government-link = government sign-ups are on sites ending in .go.id; be wary of any other link.
    .name = Link is not a government site
    .why = According to the press, copies of the BP2MI and manpower ministry sites have gone round, some to harvest personal details. Real offices sometimes use short links or forms, and about those we cannot tell. Type the official address yourself.
rule-identity-or-account = a selfie with an ID card, or an account in your name, can be misused.
    .name = ID selfie or lent account
    .why = According to the press, the financial regulator (OJK) warns that a selfie and an ID-card photo are used to open accounts in the victim's name. An account holder stays responsible for its transactions, whoever makes them.
