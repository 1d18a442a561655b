# Help contacts. The numbers themselves are in rules/contacts.yaml.

help-now = HELP
help-more = All help contacts: /bantuan
need-held = This is not your fault or theirs. Please contact now:
    .headline = get help now.
    .next = Have the name, last location and chats ready. Send no ransom before you have spoken to an officer.
need-travelling = If there is still time, ask them to put off the journey, then contact:
    .headline = put off the journey.
    .next = Ask them to keep their own passport, share their location and refuse any border crossing.
need-paid = If money has gone and you have doubts, call your bank now, then report to:
    .headline = send no more money for now.
    .next = Keep the receipt and the chats. The sooner you report, the better the chance of blocking the account.

help-title = Where to get help
help-dated = As published on { $date }.
    .confirmed = Tried by the operator on { $date }.
    .undated = The source is undated.
help-caveat = Numbers change. If one does not connect, try another. For other countries, Laos included, call Kemlu.

reach-phone = { $at }
reach-whatsapp = WhatsApp { $at }
reach-phone_from_abroad = from abroad { $at }
reach-email = { $at }

## What each contact is for, by its id.

contact-kp2mi = work abroad
contact-kemlu = Indonesians abroad
contact-police = police
contact-iasc = money already sent
contact-sapa = women and children
contact-kbri-phnom-penh = embassy in Cambodia
contact-kbri-phnom-penh-consular = Cambodia, consular
contact-kbri-yangon = embassy in Myanmar
contact-kbri-bangkok = embassy in Thailand
contact-kbri-kuala-lumpur = embassy in Malaysia
contact-kjri-johor-bahru = consulate in southern Malaysia
contact-ojk = illegal financial offers
contact-cekrekening = check or report a bank account
contact-aduannomor = report a phone number
contact-bp3mi = nearest KP2MI office
contact-register = is the agency licensed
contact-sanctions = agencies under sanction
contact-vacancies = registered overseas vacancies
contact-sbmi = migrant workers' union
contact-migrant-care = NGO
