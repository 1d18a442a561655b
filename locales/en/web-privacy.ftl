# /privacy. The page shows a line only if the settings make it true.

notice = Privacy notice
    .link = Privacy
    .limits = This page is written from this service's present settings, and changes when they do. It says what the software does. It is not legal advice, and no statement that the service meets the law.
notice-brief =
    .redacted = We mask names, numbers and personal details before an offer is stored. That is automatic, so something can slip through.
    .kept = An offer and its result are kept for { $days ->
        [one] a day
       *[other] { $days } days
    }. Whoever sent it can delete it sooner.
    .unkept = Family talk, pictures and the words of a call for help are not kept.
    .handover = The one exception is a conversation that you ask us to pass to a caseworker.
    .link = Anyone who has a result's link or code can read that result.

notice-who = Who is responsible
    .named = This service is run by { $name }, who is responsible for the data in it.
    .unnamed = Whoever runs this service is responsible for the data in it, and has not given a name here.
    .contact = For anything about your data, contact: { $at }
    .no-contact = No contact has been given. Ask whoever told you about this service.

notice-why = Why, and on what basis
    .purpose = We use what you send to check a job offer, answer a question, give numbers for help, and correct our mistakes. Awas shows no advertising and builds no profile of you.
    .basis = We do so because you ask, and agree, by sending it. You need not send anything, and you can withdraw by deleting it.
    .group = In a group, a member has added the bot. It reads each message to see whether it is an offer or a call for help, and drops the rest. Any member can delete what they sent.
    .automatic = A check is automatic and takes from a moment to about a minute. It judges the offer, never a person.

notice-kept = What is kept, and for how long
    .case = The offer's masked text, its result, and any report that it is wrong: { $days ->
        [one] a day
       *[other] { $days } days
    }. They are needed to show the evidence and to correct a mistake.
    .file = A picture or document is read on our own server, and the file is not kept.
    .special = We ask for no health, financial or children's data. Birth dates, home addresses, illnesses, religion, family details, and account and identity numbers are masked. An age, a town and a trade stay, as the rules read them.
    .visitor = On this site: a scrambled form of your network address, for about a minute, to limit checks. One cookie for each result that you make lets you delete it, and expires with it. There is no tracking.
    .chat = In a chat: a scrambled code for the chat and the sender, with the chat's language and mode until the bot is removed. That a message arrived is noted for up to 8 days, and that you had the privacy notice for a year.
    .waiting = A chat's address is kept encrypted until the answer is sent. A message that may belong to an offer waits masked and encrypted for an hour at most.
    .plea = Of a call for help in a chat: the kind of trouble and the country, encrypted, for a day.
    .cache = What the outside services found for an offer: a day, or until the offer is deleted.
    .counts = Counts by day, channel, verdict, rule and country are kept for good. They hold nothing about a person.

notice-people = Who can read it
    .desk = The operator and its caseworkers can read masked offers and reports, to correct wrong results. A caseworker must sign in, and what they read or change is logged for a year.
    .operator = The operator can read masked offers and reports, to correct wrong results.
    .objection = If you object to a result and ask for an answer, your chat's address is kept until you get it, and no longer than the result.
    .handover = In a chat, a call for help is passed to a caseworker only if you answer YES, and we record that consent. From then on your words, pictures, voice notes and shared locations reach them unmasked, and are stored encrypted for { $thread ->
        [one] a day
       *[other] { $thread } days
    }. They may include details of health or of a child.
    .no-handover = No person reads a call for help. Please ring the numbers that we give.

notice-others = Who else receives it
    .model = An offer's masked text goes to the AI service at { $host }, to look for evidence.
    .search = Words from an offer, such as the company's name, go to the search service at { $host }.
    .none = No AI service or search service receives your offers.
    .alert-chat = When you ask for a caseworker, the team is alerted on Telegram with the kind of trouble and the country, and none of your words.
    .alert-urls = When you ask for a caseworker, the team is alerted by e-mail or another notification service with the kind of trouble and the country, and none of your words.
    .abroad = These services may handle data outside Indonesia, under their own terms. Deleting here does not delete their copies.
notice-channel =
    .telegram = Telegram carries messages to and from the bot, unmasked.
    .twilio = WhatsApp (Meta) and Twilio carry messages to and from the bot, unmasked. We have Twilio delete each file. It keeps the text and your number in its own log, calls for help included, and /erase does not reach that: ask the operator.
    .meta = WhatsApp (Meta) carries messages to and from the bot, unmasked.

notice-where = Where it is stored
    .embedded = In one database file on the operator's server. What you delete is overwritten at once.
    .redis = In a Redis database that the operator has chosen. What you delete is out of use at once, and off its disk within about an hour, unless a hosting provider controls that.
    .database = The caseworkers' records are in a separate SQL database.
    .backups = A backup that the operator has made keeps what it held.

notice-rights = Your rights
    .web = To delete a result made on this site, open it in the same browser and choose “Delete this result”.
    .chat = In a chat, /erase deletes what you sent, and /erase CODE one result. /why shows a result, and /wrong reports a mistake in it.
    .law = Under Law 27/2022 on personal data you may see your data and how it was used, have it corrected, restrict its use, or withdraw your consent. The law allows 3×24 hours for each. You may also have it erased.
    .ask = For any of these, or if a result shows something about you, send its link or code to the operator. We cannot find a result by your name.
    .child = A child's data needs a parent's or guardian's consent. If you are under 18, ask one before you send your own details. In danger, ask for help at once.
    .breach = If data leaks, the law requires the operator to tell you and the supervisory body in writing within 3×24 hours. It also requires notice before the use of your data changes.
