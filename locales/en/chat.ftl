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
command-help = help, start, hello, hi

## Introduction and help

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
chat-help-whatsapp = You may type the commands without the slash. Feel free to forward my answers to your family group. If a long ad gets no answer, send a screenshot of it.
chat-add-to-group = Add me to your family group:
chat-operator = Would you like to talk to a person? This bot is run by: { $operator }

## Around a verdict

chat-why-button = Why?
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
chat-check-how = I cannot see a job offer to check. Type /check and paste its text in the same message, or send its picture with /check as the caption.

## Messages that bring no verdict

chat-what-else = Need help now? Type /bantuan. How to use me: /help
chat-thanks = You are welcome. Take care, all of you.
chat-link-only = I do not open links, so I have not checked this. Please send the offer's text or a screenshot of it.
chat-app-file = An .apk file is an app, not a document, and I did not open it. Please do not install it: an app sent in a chat can steal your codes and empty your bank account.
chat-own-reply = This is my own answer, so I did not check it. Send the original offer if you would like it checked again.
chat-too-long = Sorry, this message is over 20,000 characters, so I have not checked it. Please send just the offer.
chat-slow-down = Sorry, that is too many messages at once, so I have not checked the rest. Please send them again in { $minutes } minutes. In an emergency, I always answer /bantuan.
chat-set-aside = Sorry, something went wrong on my side, so I could not check this message. Please try again later, and do not pay or leave in the meantime. Help lines: /bantuan

## Other commands

chat-agency-how = Write the agency's name after the command, like this: /pt Company Name
chat-agency-redacted = That company
chat-reported = Thank you, I have noted your report for the people who run this bot. The result has not changed, so please stay careful.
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
chat-mode-private = In a private chat I always answer. This setting is for groups.
chat-language-set = All right, I will answer in English from now on.
chat-language-how =
    /language en – English
    /bahasa id – Bahasa Indonesia
chat-privacy =
    What I keep, for { $days } days: the text of job offers, their results, and /wrong reports. Names, numbers and contacts are removed first. That is automatic, so a name can slip through.

    I do not keep family chat, pictures or files. I know this chat only by a scrambled code; I keep its address encrypted, and only until my answer is sent. I do remember your language and mode.

    Anyone who has a result's code or link can see that result.
chat-privacy-services = An offer's text, with names and numbers removed, also goes to these outside services to look for evidence: { $services }.
chat-privacy-no-services = Apart from this chat app, no outside service receives your offers.
chat-privacy-erase = Type /erase to erase all of this chat's results and reports. Removing me from a Telegram group erases them too.
chat-erased = Done. I have erased all of this chat's results and reports.
