# Help. The numbers themselves are in rules/contacts.yaml.

help-now = HELP
help-more = More numbers, with the embassies in other countries: /bantuan
help-no-mission = We have no embassy hotline for { $country }, so please contact Kemlu.
help-old = a number from { $year }
    .undated = an undated number
    .caveat = An old number may have changed. If it does not connect, ring Kemlu.
    .instead = If it does not connect, ring { $kemlu }.
help-voice = Sorry, I cannot listen to voice notes.
    .ring = In an emergency, ring { $police }; from abroad, { $kemlu }.

## Each need: the line before the numbers, the headline and the next step. .also is used when
## another need is graver. The writer may be a relative, or the person in trouble.

need-despair = This must be very hard, and it is not your fault or theirs. Nobody should be alone with it: ask a relative or friend to come now. If a life is at risk, go to the nearest hospital or ring:
    .headline = a life matters more than any of this.
    .next = Put medicines and anything dangerous out of reach, and tell someone you trust, or a health worker, how it feels. Money and work can be dealt with one step at a time. I am a bot, so please talk to a person too.
need-dead = We wish your family strength. To bring them home and claim what is owed, contact:
    .headline = we are so sorry for your loss.
    .next = If a licensed agency (P3MI) placed them, it must bring the body home at its own cost. Ask about the BPJS benefit and unpaid wages too. Sign no release first.
need-ransom = This is extortion, and not your fault or theirs. Please contact now:
    .headline = speak to an officer before you pay.
    .next = Have ready the name, the last location, the number and account behind the ransom, and the chats. Pay nobody who claims to be embassy staff.
need-escaped = Go to a busy public place or to the embassy, and contact now:
    .headline = find shelter now.
    .next = Send the name and location to an officer and to family, then save the battery. Report even with no passport: the embassy can issue a travel paper (SPLP).
need-held = This is not your fault or theirs. Please contact now:
    .headline = get help now.
    .next = Have the name, last location and chats ready, but report even without them. Send no ransom before you have spoken to an officer.
need-ill = If it is serious, ask to be taken to the nearest hospital. Then contact now:
    .headline = whoever is ill needs help now.
    .next = Have ready the name, address, condition, and the employer's or agency's name, but report even without them.
need-missing = Waiting with no news is hard. Ask for a search from:
    .headline = report it now, and wait no longer.
    .next = Have ready the name, a photo, a passport copy, the last news and location, and the agency's or employer's name, but report even without them.
need-unpaid = Wages are a worker's right, and this is not your fault or theirs. Complain to:
    .headline = get help with the wages and the way home.
    .next = Have ready the contract, a note of the unpaid months, and the employer's and agency's names. Sign no receipt for money not received.
need-leaving = Ask them, without blame, to put off the journey. Then ring now:
    .headline = put off the journey.
    .next = Give the name, the airport or port, and the time. If they go anyway, photograph the passport and ticket, and ask them to share their location.
need-travelling = If they have already left, the family can still report it. Contact:
    .headline = stay in touch, and tell an officer now.
    .next = Ask them to keep their own passport, share their location and refuse any border crossing. Keep the ad, the chats and a photo of the passport.
need-threatened = This is not your fault, and you are not alone. Please contact now:
    .headline = report the threat.
    .next = Keep screenshots of the threat and the number. Send no more money, photos or documents, and ask someone you trust to stay with you.
need-paid = Ring your bank now and ask it to block the receiving account. Then report to:
    .headline = ring the bank first, and send no more money.
    .next = Keep the transfer slip or receipt, and the chats. Sooner is better, though the money may not come back. Pay nobody who offers to recover it.
    .also = If money has gone, ring your bank now and ask it to block the receiving account.
need-hacked = Turn off data and Wi-Fi on that phone. From another, ring the bank and have your account blocked. Then report to:
    .headline = ring the bank now.
    .next = Remove the app, and change PINs and passwords from another phone. If in doubt, reset the phone. Give nobody another code.
    .also = If an app was installed or a code given, turn off that phone's data and ring the bank.
need-documents = This is not your fault. If a bank card, PIN or account went too, ring the bank first. Then report to:
    .headline = send no more details or documents.
    .next = Keep the chats, and note what was handed over. An ID card can be used for loans: check at idebku.ojk.go.id, and again some weeks later.
need-cry = If you or your family are in danger, ring now:
    .headline = you are not alone.
    .next = I am a bot and cannot make calls. If you can, write what has happened and in which country, and I will give the right number.

help-title = The main numbers for help
    .abroad = Help abroad
    .at-home = All numbers and sites in Indonesia
help-dated = As published in { $date }.
    .confirmed = Tried by the operator on { $date }.
    .undated = The source is undated.
help-caveat = If money has gone, ring your bank first. If one number does not connect, try another. Kemlu helps Indonesians in every country.

hotline = { $name } on { $phone }
hotline-kp2mi = KP2MI
hotline-kemlu = Kemlu
hotline-sapa = the SAPA line for children
hotline-police = the police

reach-phone = { $at }
reach-second_phone = { $at }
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
contact-kbri-riyadh = Saudi Arabia
contact-kjri-jeddah = Saudi Arabia
contact-kbri-abu-dhabi = the UAE
contact-kjri-dubai = the UAE
contact-kdei-taipei = Taiwan
contact-kjri-hong-kong = Hong Kong and Macau
contact-kbri-singapore = Singapore
contact-kbri-tokyo = Japan
contact-kjri-osaka = Japan
contact-kbri-seoul = South Korea
contact-kbri-kuwait = Kuwait
contact-kbri-doha = Qatar
contact-kbri-muscat = Oman
contact-kbri-manama = Bahrain
contact-kbri-amman = Jordan
contact-kbri-damascus = Syria
contact-kbri-tripoli = Libya
contact-kbri-ankara = Turkey
contact-kjri-istanbul = Turkey
contact-kbri-warsaw = Poland
contact-tw-labour = from Taiwan only; free, 24 hours, in Indonesian
contact-hk-labour = a local number, for domestic workers
contact-jp-otit = from Japan only, for interns; Tuesday and Thursday
contact-ojk = financial fraud and loans
contact-cekrekening = check or report a bank account
contact-aduannomor = report a phone number
contact-bp3mi = nearest KP2MI office
contact-register = is the agency licensed
contact-sanctions = agencies under sanction
contact-vacancies = registered overseas vacancies
contact-sbmi = migrant workers' union
contact-migrant-care = NGO
