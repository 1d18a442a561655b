# The reply to an offer. The whole of it must fit 900 characters.

verdict-STOP = STOP
verdict-VERIFY_FIRST = VERIFY FIRST
verdict-NO_RED_FLAGS = NO RED FLAGS FOUND

## The headline, then the next step (.next), which may differ for work abroad (.abroad).

stop-depart = do not go, do not pay.
    .next = Please hold off: send no money, passport or ID card.
stop-pay = do not pay, do not transfer.
    .next = Please hold off: send no money, even if a refund is promised. If a company is named, ask it directly through its own website.
    .abroad = Please hold off: send no money, even if a refund is promised.
stop-install = do not open the file, do not give a code.
    .next = { caution-install.next }
stop-work = do not take this job.
    .next = Please hold off: do not sign up, and send no money or ID card.
    .abroad = { stop-depart.next }
stop-papers = keep your documents, do not go on.
    .next = Please hold off: keep your passport and originals with you, and send no money.
stop-verify = do not go on with this offer.
    .next = { stop-work.next }

caution-depart = do not go until it is clear.
    .next = Please send no money or passport yet.
caution-pay = do not pay until it is clear.
    .next = Please transfer nothing yet. Ask the company's own office, not the number in the ad.
    .abroad = Please do not pay or sign yet.
caution-install = do not open the file, do not give a code.
    .next = Please install no file from a chat, and give no one-time code, PIN or password to anyone. If you already have, call your bank now.
caution-work = do not accept until it is clear.
    .next = Please confirm the company and the work first. Send no money or ID card.
caution-papers = keep your documents and personal details.
    .next = Please keep your originals with you, and send no personal details until it is clear.
caution-verify = something needs confirming.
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
unreadable = Sorry, I could not read this.
    .next = So I have not checked it. Please send the text or a clear screenshot.

thanks-for-sharing = Thank you for sharing.
route =
    .instead = Want to work abroad by the lawful route? Ask { $ministry }.
    .check = Confirm the lawful route with { $ministry }.
ministry-at = KP2MI on { $phone }

## Reasons

reasons = Why:
by-model = read by AI, may be wrong
rule-retired = we no longer use this rule.
source = { $name }, { $date }
    .press = press report: { $name }, { $date }
undated = undated
source-link = Source:
    .press = Source (press report):
harm = A web page says this about the company's name: { $quote }
    .site = Source: { $site }
gap-unread = Part of the attachment could not be read.
gap-failed = Our extra checks failed this time.
gap-budget = Today's budget for extra checks is spent, so some of them did not run.
checked = Checked by Awas, { $date }.
see-why = Full evidence: /why

objection = It is natural to hope this offer is real, but a recruiter calling it "official" is no proof. Our main reason:
    .no-finding = We are not saying that this offer is bad, only that we cannot confirm it.
    .abroad = To be sure, talk to an officer of { $ministry }.
    .local = To be sure, ask your local manpower office (Disnaker) or the company's own office.

## Questions for the recruiter, ready to copy.

ask = Try asking the recruiter:
ask-agency = What is the agency's (P3MI) name and licence number?
ask-employer = What is the full name of the company I would work for?
ask-visa = Which visa is it, and is it issued before I leave?
ask-contract = May I read the employment contract first?
ask-fees = May I have every cost and deduction in writing?
ask-job = What exactly would I do each day?
ask-pay = What is the take-home pay, and is it in the contract?
ask-address = Where is your office, and may I visit?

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
