# The web pages. Their verdicts, reasons and contacts are worded as in the chat.

web-other-language = Indonesia
web-limits = Awas judges what an offer says, not the person who sent it, and can be wrong. It is not a government service and not legal advice.
web-operator = Run by { $name }.
    .contact = Contact: { $at }.
web-tab =
    .check = Check
    .guide = Guide
    .rules = Rules
    .help = Help
web-help = Numbers for help
    .already = Already left, or already paid?
    .urgent = Is someone in danger? See the numbers for help
    .all = All the numbers for help
    .paid = Money has already been sent
    .unkept = We have not kept your message and no officer reads it, so please contact a number above. If someone may search this phone, clear its browser's history.
web-reach-phone = Call { $at }
web-reach-phone_from_abroad = From abroad { $at }

## The paste page

web-home = Got a job offer? Check it here first.
    .lead = We compare it with official rules and warnings. Free, with no sign-up.
web-form = Check this offer
    .text = Paste the offer
    .hint = Press and hold here, then choose Paste. You can also ask a question, or ask for help.
    .picture = Or choose a picture or document
    .choose-again = The file needs choosing again.
    .working = Checking. One moment, please.
web-unchecked = No offer has been checked
web-no-answer = Sorry, we cannot answer that one. Awas can check a job offer, and answer on lawful routes, costs, pay, documents and agencies. To talk to a person, contact { $ministry } or your manpower office (Disnaker).
web-which-offer = We have not seen the offer, so we cannot judge it. Please send its full text, and do not pay yet.
web-how-to-delete = We have not kept this message. To delete an earlier result, open its page in the browser that made it, and choose “Delete this result”.
web-privacy = We first remove names and numbers, though a name can slip through. The result is kept for { $days ->
        [one] a day
       *[other] { $days } days
    }. Pictures are not kept.
    .services = The text that is left also goes to { $hosts }, to look for evidence.
    .more = More on privacy
web-bots = Or ask in a chat
    .lead = Forward the offer to Awas, and the answer comes in the same chat.
    .telegram = Open in Telegram
    .whatsapp = Open in WhatsApp
web-answers = There are three possible answers
    .STOP = The offer goes against an official rule or warning.
    .VERIFY_FIRST = Something needs confirming before you pay or leave.
    .NO_RED_FLAGS = None of our rules matched. This is not a guarantee.

web-samples = Try a sample
web-sample-1 =
    HIRING: online customer service in Cambodia
    Salary Rp 15 million a month, no experience needed.
    Travel on a tourist visa, ticket paid.
    Interested? WA Ms Rina 0812-5550-0123
    .name = Customer service in Cambodia
web-sample-2 = Part-time job from your phone! Just like videos and earn Rp 300,000 commission a day. Deposit Rp 150,000 first to unlock your first task.
    .name = Daily commission from your phone
web-sample-3 = Hiring a housemaid for a family in Saudi Arabia. Salary 1,500 riyal, fast process, travel on a visit visa.
    .name = Housemaid in Saudi Arabia
web-sample-4 = Food factory job in Japan, salary Rp 20 million a month. Limited places, chat on WA 0813-5550-0456 to apply.
    .name = Factory in Japan
web-sample-5 = PT Sumber Pangan Lestari is hiring warehouse staff in Bekasi. Salary Rp 5.4 million plus BPJS. Bring your application to Jl. Industri Raya 12. No fees.
    .name = Warehouse staff in Bekasi

web-refusal-empty = The box is still empty. Please paste the message or choose its picture.
web-refusal-malformed = That did not arrive in one piece. Please try again.
web-refusal-off = Checks are turned off on this site.
web-refusal-timeout = Sending took too long. Try again with a better signal, or paste just the text.
web-refusal-too_long = The text is over 20,000 characters. Please keep only the offer itself.
web-refusal-too_large = That is too large. A picture or document can be up to 20 MB, and a text up to 20,000 characters.
web-refusal-too_many = Too many checks have come from your network. Please wait a minute and try again.
web-refusal-busy = The queue for pictures is full. Try again in a minute, or paste just the text.
web-refusal-unavailable = We are having trouble, so the offer has not been checked. Please try again shortly, and do not pay yet.

## The evidence page

web-case = Result of the check
    .ad = The offer we checked
    .redacted = Names and numbers have been removed.
    .reasons = Why
    .reason = Reason { $number }
    .more = The full explanation
    .questions = Ask the recruiter
    .share = Share on WhatsApp
    .pending = We are still looking for more evidence.
    .reload = Reload
    .download = Download the case (JSON)
    .another = Check another offer
    .papers = What the paper shows
    .preview = See the message
    .ask = Where to ask
    .undecided = STILL CHECKING
    .wait = The result will appear on this page by itself. Please do not pay yet.
web-listing = Now: { $status }
    .more = More, and the live list
    .then = When this offer was checked:
    .active = Agency listed as active
    .outdated = Licence uncertain: the list is old
    .suspended = Agency suspended
    .like_suspended = Name is like a suspended agency's
    .similar = Agency's name is only similar
    .not_listed = Agency not found on the list
    .not_covered = Not covered by the list of agencies
    .no_name = No agency name could be read
web-delete = Delete this result
    .warning = The offer's text and this page will be gone for good. A link that you have shared will no longer open.
    .confirm = Yes, delete it now

## The rulebook

web-rules = The rules that Awas applies
    .lead = Every offer is checked against these { $count } rules. Open one for its examples, its exceptions and all its sources.
    .STOP = Any one is enough for a STOP.
    .CAUTION = These give VERIFY FIRST, and never add up to a STOP.
web-topic =
    .destination = The country
    .job = The kind of work
    .papers = Visa, passport and contract
    .recruiter = Who is recruiting
    .money = Fees, pay and debt
    .online = Links, apps and personal details
    .other = Other
web-search = Search the rules
    .hint = Such as: salary deducted
    .go = Search
    .found = { $count ->
        [one] One rule
       *[other] { $count } rules
    } for “{ $words }”
    .none = No rule mentions “{ $words }”. That does not clear an offer. Try another word, or choose a topic.
    .all = All the rules by topic
web-rule = Rule id: { $id }. To be reviewed by { $date }.
    .overseas = This rule applies only to work abroad.
    .examples = What it catches
    .softened = What only needs verifying
    .near-misses = Similar, but not caught
    .gloss = In English: { $meaning }
    .sources = Sources
web-source-about = We have not seen its title. It is about: { $description }

## The guide

web-guide = A guide to lawful work
    .lead = Routes, costs, pay and a worker's rights, with their sources and dates.
    .invite = Looking for the lawful route, costs or pay?
    .more = Other countries and topics
    .countries = Choose the country
    .country = Guide: { $country }
    .before = Before applying
    .afterwards = If it has gone further
    .missions = Help there

## Other pages

web-to-home = Go to the front page
web-problem-no_page = There is no such page
    .lead = The address may be mistyped, or the link cut short.
web-problem-no_case = We cannot find this result
    .lead = It may have expired or been erased, or the link may be cut short. You can check the offer again at any time.
web-problem-no_rule = We cannot find this rule
    .lead = It may no longer be in use, or the link may be cut short.
web-problem-unavailable = We are having trouble
    .lead = We cannot open or delete the result just now. Please try again shortly.
web-problem-not_yours = We have not deleted this result
    .lead = A result can be deleted only from the browser or the chat that made it. Failing that, send its link to whoever runs this service.
web-problem-deleted = The result is deleted
    .lead = Awas no longer has the offer's text or its page. A message that you shared stays on the phones that got it.
web-api = API for helplines
    .lead = The same check, as JSON, up to { $limit } times a minute from one address. This page is made from
