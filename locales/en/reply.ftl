# The reply to an offer. The whole of it must fit 900 characters.

verdict-STOP = STOP
verdict-VERIFY_FIRST = VERIFY FIRST
verdict-NO_RED_FLAGS = NO RED FLAGS FOUND

## The headline, the harm (.risk), then the next step (.next, or .abroad for work abroad).

stop-depart = do not go, do not pay.
    .risk = Someone who leaves this way has no protection if they go unpaid or are not let home.
    .next = Please hold off: send no money, passport or ID card.
stop-pay = do not pay, do not transfer.
    .risk = Money once sent rarely comes back, and often there is no job.
    .next = Please hold off: send no money, even if a refund is promised. If a company is named, ask it directly through its own website.
    .abroad = Please hold off: send no money, even if a refund is promised.
stop-install = do not open the file, do not give a code.
    .risk = Your bank account could be emptied.
    .next = { caution-install.next }
stop-work = do not take this job.
    .risk = Work like this can put someone in danger, and in trouble with the law.
    .next = Please hold off: do not sign up, and send no money or ID card.
    .abroad = { stop-depart.next }
stop-papers = keep your documents, do not go on.
    .risk = With papers withheld or false, it is hard to quit and hard to get home.
    .next = Please hold off: keep your passport and originals with you, and send no money.
stop-child = do not let this child go.
    .risk = A child recruited to keep guests company may be forced into sex and kept from coming home.
    .next = Please stay close to them, without blame, and contact { $sapa }.
stop-task = pay nothing in, and stop now.
    .risk = { caution-task.risk }
    .next = Please transfer nothing, even to release a commission. Keep the chats, then leave the group.
stop-verify = do not go on with this offer.
    .risk = You could lose money and personal details.
    .next = { stop-work.next }

caution-depart = do not go until it is clear.
    .risk = If it proves unlawful, they may be stranded far from home.
    .next = Please send no money or passport yet.
caution-pay = do not pay until it is clear.
    .risk = Money once paid is hard to get back, and can become a debt.
    .next = Please transfer nothing yet. Ask the company's own office, not the number in the ad.
    .abroad = Please do not pay or sign yet.
caution-install = do not open the file, do not give a code.
    .risk = Your bank account could be emptied.
    .next = Please install no file from a chat, and give no one-time code, PIN or password to anyone. If you already have, call your bank now.
caution-work = do not accept until it is clear.
    .risk = The work may not be what was promised.
    .next = Please confirm the company and the work first. Send no money or ID card.
caution-papers = keep your documents and personal details.
    .risk = Documents and personal details can be misused.
    .next = Please keep your originals with you, and send no personal details until it is clear.
caution-data = give no number, ID card or code.
    .risk = Copied vacancies are used to take personal details and accounts.
    .next = Please fill in no form, and give no phone or Telegram number, ID card or one-time code.
stop-data = { caution-data }
    .risk = { caution-data.risk }
    .next = { caution-data.next }
caution-child = this is a child, so do not let them go yet.
    .risk = The work may not be what was promised, and a child can hardly refuse or come home alone.
    .next = Please do not let them leave with the recruiter. Get advice from { $sapa }.
caution-task = do not join, and pay nothing in.
    .risk = In a task scam the first small commission really is paid, as bait. Then come deposits that never come back.
    .next = Please do not join the group, and never deposit or top up.
caution-verify = something needs confirming.
    .risk = If it proves false, you could lose money and personal details.
    .next = Please confirm the company and its address before sending money or an ID card.
    .abroad = { caution-depart.next }

incomplete = our check is incomplete.
    .next = Something failed on our side, so this is no judgement of the offer. Please send it again later, and do not pay yet.
partial = part of this offer could not be read.
    .next = We have not checked that part, so this is no judgement of the offer. Please send the text or a clearer picture.
clear = this is not a guarantee.
    .next = We only read the message itself. Do confirm with the company directly, and never pay to be hired.
    .abroad = We only read the message itself. Before paying or leaving, please see the contract and the work visa.
no-offer = I found no job offer in this message, so I have not judged anything.
    .next = If you have an offer to check, please send its full text or a screenshot.
no-offer-link_only = I do not open links, so I have not checked this vacancy.
    .next = Please send the ad's text or a screenshot. Until then, enter no personal details there.
no-offer-not_a_job = This is no job offer, and Awas checks only job offers.
    .next = That is no sign that the message is genuine. Please send no money or one-time code for a prize or a loan.
unreadable = Sorry, I could not read this.
    .next = So I have not checked it. Please send the text or a clear screenshot.

about = About the job offer
    .opening = that reads { $words }
    .company = in the name of { $name }
    .country = in { $country }
route-check = Confirm the lawful route with { $ministry }.
own-site = Check for yourself on the official site of { $name }:
    .unknown = Find the official site of { $name } yourself, not through a link in the ad.
    .warning = Give no phone number or code.
verdict-after-help = The result for the offer itself: { $verdict }.

## The harm that is particular to a rule, in place of .risk above.

risk-dest-cambodia = Through offers like this, many Indonesians have been locked up and forced to scam.
risk-dest-myanmar = { risk-dest-cambodia }
risk-dest-compound-gateway = { risk-dest-cambodia }
risk-dest-thailand = Some who were promised work there were taken to the border and held.
risk-job-online-gambling = { stop-work.risk }
    .abroad = { risk-dest-cambodia }
risk-job-scammer = { stop-work.risk }
    .abroad = { risk-dest-cambodia }
risk-dest-conflict = Life in a conflict zone is at risk.
risk-foreign-army = It can cost a life, or the right to come home.
risk-visa-not-for-work = Working with no work visa can end in arrest, unpaid wages or deportation.
risk-task-deposit = The first commission is bait. They will keep asking for deposits, and the money cannot be withdrawn.
risk-debt-deduction = The wages may all go on the debt, which makes it hard to quit.

## Places whose names are not taken from the Unicode CLDR.

place-HK = Hong Kong
place-MO = Macau
place-MM = Myanmar
place-EU = Europe
place-MIDEAST = the Middle East

## Reasons

reasons = Why:
    .main = Our main reason is this:
by-model = read by AI, may be wrong
rule-retired = we no longer use this rule.
source = { $name }, { $date }
    .press = press report: { $name }, { $date }
    .copy = { $name }, { $date } (unofficial copy)
undated = undated
source-link = Source:
    .press = Source (press report):
    .copy = Source (unofficial copy):
harm = A web page says this about the company's name: { $quote }
    .site = Source: { $site }
gap-unread = Part of the attachment could not be read.
gap-failed = Our extra checks failed this time.
gap-budget = Today's budget for extra checks is spent, so some of them did not run.
checked = Checked by Awas, { $date }.
see-why = Full evidence: /why

## After the verdict

again-STOP = This offer is dangerous. Please do not go on with it.
again-VERIFY_FIRST = This offer is not proven to be real, nor to be a fraud. Please hold off until it is clear.
again-NO_RED_FLAGS = I found no red flag in the message, but I cannot vouch for the offer. An ad can leave things out.
after-stop = Talk to them kindly, without blame, and show them the reasons. Keep the ad and the chats. If they have already paid or left, tell me or type /bantuan.
progress = I have checked that answer, and the result has not changed.
    .stop = I have checked that answer. A recruiter's word removes no red flag, so please still do not go on. If someone has already paid or left, type /bantuan.
    .stated = They have now told us about: { $topics }.
    .cleared = Warnings that are now answered: { $names }.
    .new = There is a new warning:
    .standing = Warnings that still stand: { $names }.
    .open = These questions are still open:
unstated = Not stated yet, and worth asking about: { $topics }.

objection = It is natural to hope this offer is real. But a recruiter's word, an official-looking letter or someone else's story is no proof.
    .no-finding = We are not saying that this offer is bad, only that we cannot confirm it.
    .abroad = To be sure, talk to an officer of { $ministry }.
    .local = To be sure, ask your local manpower office (Disnaker) or the company's own office.

## Questions for the recruiter, ready to copy.

ask = Ask the recruiter this, then send Awas the answers:
    .greeting = Hello, before we go on I would like to ask:
    .thanks = Please answer in writing. Thank you.
ask-agency = What is the agency's (P3MI) name and licence number?
    .topic = the agency
ask-employer = What is the full name of the company I would work for?
    .topic = the employer
ask-visa = Which visa is it, and is it issued before I leave?
    .topic = the visa
ask-contract = May I read the employment contract first?
    .topic = the contract
ask-fees = May I have every cost and deduction in writing?
    .topic = the costs
ask-job = What exactly would I do each day?
    .topic = the work
ask-pay = What is the take-home pay, and is it in the contract?
    .topic = the pay
ask-address = Where is your office, and may I visit?
    .topic = the office address

## Issuers whose names in rules/sources.yaml need translating or shortening, by source id.

issuer-au-no-guarantee = Australian Embassy in Indonesia
issuer-au-visitor-no-work = Australian Embassy in China
issuer-crew-two-licences = APAKINDO on a Constitutional Court ruling
issuer-ilo-forced-labour = ILO
issuer-jp-ssw = Japanese immigration
issuer-kai-no-fees = PT KAI
issuer-kemnaker-umrah = Kemnaker and Kemenag
issuer-kp2mi-fee-limits = KP2MI and the Ministry of Law
issuer-bp2mi-korea-visa-fee = BNP2TKI (now KP2MI)
issuer-kepmen260-kemlu = KBRI Tripoli on Decree 260/2015
issuer-kr-eps = Government of Korea
issuer-moratorium-formal-open = BP2MI Mataram
issuer-my-vdr = Malaysian immigration
issuer-nz-check-offer = Immigration New Zealand
issuer-ph-eo74 = President of the Philippines
issuer-ph-pogo-deadline = President of the Philippines
issuer-police-jogja-accounts = a site in the name of Yogyakarta police
issuer-satgas-task-scam = Satgas PASTI OJK
issuer-sduwhv-free = ABC News
issuer-sg-ipa = Singapore's manpower ministry
issuer-uk-seasonal-fees = UK government
issuer-hk-labour-hotline = Labour Department Hong Kong
issuer-complaint-who = BNP2TKI (now KP2MI)
issuer-sbmi = Serikat Buruh Migran Indonesia (union)
issuer-migrant-care = Migrant CARE (NGO)
issuer-jabar-telegram-form = Jabar Saber Hoaks (West Java government)
issuer-police-telegram-takeover = Police, Pangandaran (polrespangandaran.id)
issuer-bumn-rbb-portal = FHCI (organiser of Rekrutmen Bersama BUMN)
issuer-pln-no-travel-agent = PLN (Bali unit)
