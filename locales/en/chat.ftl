# Command words, separated by commas. Every language's words work in every chat.

command-check = check
command-why = why
command-contacts = contacts, hotlines
command-agency = agency
command-report = wrong
command-mode = mode
    .all = all
    .warnings = warnings, warning, warnings only
    .asked = asked, ask, when asked
command-language = language
    .id = indonesian
    .en = en, english
command-privacy = privacy
command-erase = erase
    .all = all, everything, data, this chat
    .mine = my data, mine, my messages
command-help = help, start
command-call = awas please check, awas check
language-marks = i my me you he she they we the is are was it to in and of not do does can how what has have her his please with for this
what-about-words = what how about and in to for
# What may stand between "PT" and the name. The first word must be there.
agency-lead-words = nya namanya nama itu adalah pt
offer-words =
    .first = the first one, the first offer
    .previous = the previous, the earlier, the other one
command-more = more, next
command-questions = questions
command-route = route
command-yes = yes
command-no = no

## Buttons, of at most 20 characters.

button-why = Why?
button-contacts = I need help
button-more = More
button-questions = Questions to ask
button-route = The lawful route
button-yes = Yes, it is
button-no = No

## Introduction and help

chat-hello =
    Hello, I am Awas, a program that checks job offers. I am free to use, and not a government service.

    Forward me the offer's text, picture or PDF. You can also ask about the lawful ways to work abroad.

    Is someone in danger? Just tell me, or type /bantuan.
chat-notice = Privacy: offers are kept for { $days } days, without names or numbers. Type "privacy" or "erase".
chat-introduction =
    Hello everyone, I am Awas. When a job offer turns up in this group, I check it for red flags against official rules.

    To do that I read the messages and pictures here. I do not keep family chat. I keep only job offers, for { $days } days, with names and numbers removed (/privacy).

    My silence is not approval: I can miss an offer. If in doubt, reply to it with /check. How to use me: /help
chat-privacy-mode = ⚙️ Telegram is hiding this group's messages from me, so I will not see forwarded offers. Please make me a group admin; I need no extra rights. Or whoever runs this bot can turn off privacy mode in BotFather (/setprivacy) and add me again.
chat-help =
    Hello, I am Awas. Got a job offer? Forward me its text, picture or PDF. I check it for red flags against official rules. I am not a government service, and a result is not a guarantee.

    /check – check the message you reply to
    /why – the reasons and their sources
    /contacts – official help lines
    /pt NAME – look up an agency's licence
    /wrong – report a wrong result
    /mode – choose when I answer in a group
    /privacy – what is kept
    /erase – erase this chat's data
    /bahasa id – ganti ke bahasa Indonesia
chat-help-plain = You may type the commands without the slash. Feel free to forward my answers to your family group. If a long ad gets no answer, send a screenshot of it.
chat-add-to-group = Add me to your family group:
chat-operator = Would you like to talk to a person? This bot is run by: { $operator }

## Around a verdict

chat-why-with-code = why { $code }
chat-footer = For the full evidence, send "{ $how }" to Awas:
chat-repeat =
    { $verdict ->
        [STOP] 🛑 I checked this offer above. The result is still the same: STOP.
        [VERIFY_FIRST] ⚠️ I checked this offer above. The result is still the same: VERIFY FIRST.
       *[NO_RED_FLAGS] ℹ️ I checked this offer above. No red flags were found, but that is not a guarantee.
    } Full evidence: { $how }
chat-still-checking = That offer is still being checked. I will send the result shortly.
chat-still-reading = That picture or file is still being checked. Please ask again in a moment.
chat-no-case = I have not checked an offer in this chat yet. Please send me one first.
chat-case-gone = I cannot find that result. It may have been erased or have expired. Send the offer again and I will check it afresh.
chat-code-not-found = I cannot find that code. A letter may be wrong, or the result may have been erased or have expired. Copy the code exactly, or send the offer again.
chat-about-the-case = About that offer: /why gives the reasons, and /route the lawful way.
chat-no-more-on-it = I have nothing on that beyond the answer above. Please ask the Disnaker or LTSA of your district, or KP2MI: its number is under /bantuan.
chat-no-more = There is no more. Send me a job offer or a question.
chat-send-the-rest = This looks like only a part of a job offer, so I cannot judge it yet. Please send the rest too: what the work is, where, and through whom. Do not pay or leave yet.
chat-is-it-a-part = Is this what the recruiter said about that offer? If so, I will check it together with the offer. If not, I will not keep it. If someone is in danger, type /bantuan.
chat-misplaced = Sorry, the messages came out of order, and I counted one against the wrong offer. I am correcting that offer's result.
chat-not-a-part = All right, I have not kept that message.
chat-reply-in-group = Has the recruiter said more, or do you have a question? Reply to this message. If someone has already left or paid, type /bantuan.
chat-check-how = I cannot see a job offer to check. Type /check and paste its text in the same message, or send its picture with /check as the caption.

## Messages that bring no verdict

chat-what-else = Need help now? Type /bantuan. How to use me: /help
chat-thanks = You are welcome. Take care, all of you.
chat-not-understood = Sorry, I did not understand. I found no job offer in this message. Send me the offer, or ask about the lawful ways to find work.
chat-not-understood-since =
    Sorry, I did not understand. The result for that offer has not changed. If the recruiter says more, please forward it to me.

    Has someone already paid, handed over papers or left? Type /bantuan.
chat-only-a-program = I am only a program.
chat-no-person = Whoever runs this bot has given no contact. To speak to an official, type /bantuan. You can report a wrong result with /wrong.
chat-quieter = Sorry to disturb you. I can speak less often.
chat-will-send = Go ahead: forward the text, picture or PDF here, and I will check it.
chat-bait = A small first payment is often bait, to win trust before a larger deposit is asked for. The result has not changed: please pay nothing. If you already have, type /bantuan.
chat-thanks-in-trouble = You are welcome. I hope that help comes soon. If one number does not answer, try another: /bantuan
chat-safe-now = That is a relief. If you have made a report, tell the officials too. If help is still needed after all, type /bantuan.
chat-no-answer =
    🆘 Do not give up. Try again, send a written message too, and ask for support:
    { $others }
chat-rescuer = Take care: an offer to bring someone home or get money back for a fee may be a second fraud. Do not pay before you have spoken to an official.
chat-no-money = Do not wait because of the cost. Use a WhatsApp number over wifi, or borrow a phone. If anyone asks for payment to take a report, check with an official number first.
chat-afraid = It is natural to be afraid. Tell the officials of that fear from the start, and do not let the recruiter or employer know that you are reporting it.
chat-details = I cannot file a report, and I have not kept those details. Tell the officials whatever you know. Report it even if that is little.
chat-distress = This must be very hard. I cannot promise how it will end, but reporting now is the best step. Ask a relative or a neighbour to stay with you.
chat-ring-first = In short: contact the first number below, and tell them what has happened.
chat-in-short = In short: send me the job offer, and I will check it for red flags.
chat-mistake = No harm done.
chat-refused =
    If a recruiter refuses or dodges, that is a bad sign. An honest recruiter will show the company's name, its licence and the contract.

    Until they do, do not pay, hand over documents or leave. If you know the agency's name, look it up with /agency NAME. Too late for that? Type /bantuan.
chat-called-off = I am glad if it is off. Keep the ad and the chat, and do not let them talk you round. If someone has paid after all, or leaves anyway, type /bantuan.
chat-lawful-journey =
    I found no red flags in that offer, which is no guarantee. Make sure that they keep their own passport, work visa and contract. Keep copies at home, note the employer's address, and agree when they will ring.

    Is something not as promised, or is this about another offer? Tell me, or type /bantuan.
chat-nod = All right.
chat-ring-them = I am only a program, and cannot ring anyone or come. Please tell the officials this too.
chat-sticker = I got your sticker. If you have a job offer, please send its text or picture.
chat-location = I have not kept this location, and I cannot send anyone there. If someone is in danger, send it to the family and to officials as well.
chat-hidden-edit = I cannot see edits. If the change needs checking, please send it as a new message.
chat-unsupported = I cannot open this kind of message. Please send it as ordinary text or a picture.
chat-app = An .apk file is an app, not a document, and I did not open it. Please do not install it: an app sent in a chat can steal your codes and empty your bank account.
chat-own-reply = This is my own answer, so I did not check it. Send the original offer if you would like it checked again.
chat-too-long = Sorry, this message is over 20,000 characters, so I have not checked it. Please send just the offer.
chat-slow-down = Sorry, that is too many messages at once, so I have not checked the rest. Please send them again in { $minutes } minutes. In an emergency, I always answer /bantuan.
chat-set-aside = Sorry, something went wrong on my side, so I could not check this message. Please try again later, and do not pay or leave in the meantime. Help lines: /bantuan

## Other commands

chat-agency-how = Write the agency's name after the command, like this: /pt Company Name
chat-agency-redacted = That company
chat-reported = Thank you, I have noted your report for the people who run this bot. The result has not changed, so please stay careful.
chat-objection-noted = I have recorded your objection for the operator.
chat-report-what = Which result was wrong? Reply to it with /wrong, and add a short note if you like.
chat-mode =
    { $mode ->
        [warnings] In this group I speak up only with a warning.
        [asked] In this group I answer only when asked with /check.
       *[all] In this group I answer every job offer.
    } My silence is not approval.
chat-mode-how =
    An admin can change this:
    /mode all – answer every offer
    /mode warnings – warnings only
    /mode asked – only when asked
chat-mode-admins = Sorry, only a group admin can change this setting.
chat-mode-guest = I am not a member of this group, so I see and answer only messages that mention me.
chat-mode-private = In a private chat I always answer. This setting is for groups.
chat-language-set = All right, I will answer in English from now on.
chat-language-how =
    /language en – English
    /bahasa id – Bahasa Indonesia
chat-privacy =
    What I keep, for { $days } days: the text of job offers, their results, and /wrong reports. Names, numbers and contacts are removed first. That is automatic, so a name can slip through.

    I do not keep family chat, pictures, files or the words of a call for help. Of such a call I remember only the kind of trouble and the country, for a day. I know this chat only by a scrambled code; I keep its address encrypted, and only until my answer is sent. I do remember your language and mode.

    Anyone who has a result's code or link can see that result.
chat-privacy-services = An offer's text, with names and numbers removed, also goes to these outside services to look for evidence: { $services }.
chat-privacy-no-services = No AI service or search service receives your offers.
chat-privacy-erase = Type /erase to erase your results and reports, or /erase CODE for one result. In a group, a member erases what they sent and an admin everything. Removing me from a Telegram group erases everything too.
chat-privacy-log = { $provider } carries our messages, and keeps their unmasked text and your number in its own log. /erase does not reach that log: ask whoever runs this bot.
chat-privacy-page = The full privacy notice:
chat-erased = Done. I have erased all of this chat's results and reports, and remember nothing of what was said.
chat-erased-thread = If you have talked with a caseworker here, that conversation is erased too.
chat-erased-own = Done. I have erased all that you sent in this group. What others sent stays: they can erase it themselves.
chat-erased-case = Done. I have erased that result and its page. The others stay.
chat-erase-how = I have erased nothing yet. Type /erase alone to erase your data, or /erase CODE for one result.
chat-erase-not-found = I cannot find that code, so I have erased nothing. A letter may be wrong, or the result may be gone already.
chat-erase-elsewhere = I have not erased that result, since it is not from this chat. Erase it from the chat or the web page where the offer was sent, or ask whoever runs this bot.
chat-erase-not-yours = I have not erased that result. Only the sender of the offer or a group admin can.
