# Passing a conversation to a caseworker, and answering an objection.

## Words separated by commas. Every language's words work in every chat.

handover-words =
    .yes = yes, yeah, yep
    .filler = please, pls, i, do, want, would, like, agree, a, to, the, talk, speak, connect, me, you
    .thanks = thank, thanks
    .person = caseworker
    .end = end

handover-who = a caseworker at { $operator }
    .unnamed = one of our caseworkers
handover-hours = Someone is usually there { $hours }.
    .unset = Someone is usually there in working hours (WIB), not day and night.
handover-shared = They will see the kind of trouble, the country, and all that you then send, unedited. It is kept for { $days } days.
handover-offer = Would you like to talk to { $who }? Reply YES. { handover-shared } { $hours } In an emergency, ring the numbers first.
handover-offer-in-group = Would you like to talk to { $who }? Not in this group: open a private chat with me and send YES there. { handover-shared } { $hours } In an emergency, ring the numbers first.
handover-not-here = I do not pass on a group. For a caseworker, open a private chat with me and send YES there.
handover-link = Private chat:
handover-button = Yes, a caseworker
    .command = yes caseworker
handover-agreed =
    I have told { $who }. Please write here what has happened, since I did not keep your earlier words. You can send pictures, voice notes and a location too.

    { $hours } If someone is in danger, do not wait: /bantuan has the numbers.

    I will stay quiet from now on. /end ends this conversation, and /erase erases it. Otherwise it is erased after { $days } days.
handover-already = This chat has been passed to { $who }. What you write here reaches them. { $hours } Emergency numbers: /bantuan
handover-unpassed = I cannot pass on an edit or this kind of message. Please type it as a new message, or send a screenshot.
handover-ended = The conversation with the caseworker has ended, and I will answer again. /erase erases it. Help lines: /bantuan
handover-closed = The caseworker has closed this conversation, and I, the program Awas, will answer again. To reach a person again, type "caseworker". /erase erases the conversation. Help lines: /bantuan
handover-from = 👤 { $name }, { $who } (a person, not the bot):

objection-offer = Would you like a caseworker to answer you here? Reply YES. For that I keep this chat's address, encrypted, until the answer is sent and for { $days } days at most.
objection-button = Yes, answer me
objection-will-answer = All right. A caseworker will answer here after reviewing it. That may take some days.
objection-upheld = We have reviewed your objection. The result is now { $verdict }. { $correction }
objection-taken-down = We have reviewed your objection, and have erased that result and its page.
chat-privacy-handover = The one exception: if you say YES to a caseworker, what you then send is kept unedited and encrypted, with this chat's address, for { $days } days at most.
chat-result-changed = A caseworker has looked at this offer again, so this result takes the place of the earlier one.

## To the caseworkers

alert = Awas: someone asks for a caseworker
    .reminder = Awas: still no answer to someone who asked for a caseworker
    .facts = Trouble: { $trouble }. Country: { $country }.
    .no-country = not named

trouble-despair = speaks of ending their life
trouble-dead = a death
trouble-ransom = ransom demanded
trouble-escaped = has escaped
trouble-held = held or abused
trouble-ill = ill or injured
trouble-missing = missing
trouble-unpaid = unpaid or stranded
trouble-leaving = about to leave
trouble-travelling = has already left
trouble-threatened = threatened
trouble-paid = money sent
trouble-hacked = phone or account taken over
trouble-documents = documents handed over
trouble-cry = a call for help
