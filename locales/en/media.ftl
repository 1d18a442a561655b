# How a file was read, or why it could not be. Each continues a sentence.

cause-ocr = a machine read the text, so it may hold misreadings
cause-text_layer = a machine took the text from the file
cause-partly_read = only part of the text could be read
cause-no_text = no text could be made out
cause-too_large = the file is larger than 20 MB
cause-too_many_pixels = the picture is larger than 50 megapixels
cause-too_many_pages = the file has more than 10 pages
cause-corrupt = the file is damaged or incomplete
cause-encrypted = the PDF is locked with a password
cause-unsupported = the file is not a picture (JPEG, PNG, WebP, HEIC), a PDF or a docx
cause-cannot_listen = I cannot listen to voice notes or videos
cause-download_failed = the file could not be downloaded
cause-too_slow = reading it took too long
cause-reader_failed = our picture reader is having trouble

## A picture that holds no offer

picture-no-offer = I have read the file, but found no job offer in it.
    .read = What I read: { $text }
    .next = If the offer is in another picture or message, please send that one.
picture-no-text = Sorry, I could make out no text in this picture.
    .next = If there is a job offer to check, please send its poster or its text.

## What a paper shows. .label stands for the paper in the text of a case.

paper-visa = This is a visa.
    .label = visa
    .for = This is a visa for { $country }.
    .class = Its class: { $name }.
paper-allows-work = This class allows work, but Awas cannot tell whether the visa is genuine. Ask that embassy or BP3MI.
paper-allows-no-work = It is a visitor's visa or the like: it does not allow work.
paper-allows-limited = It is no ordinary work visa: a regular job needs a further permit.
    .ask = Which work permit will I have, and when is it issued?
paper-allows-unclear = What I could read does not say whether it allows work.
    .ask = Is this a work visa, and which employer is it issued for?
paper-ticket = This is a ticket, but I could not read where to.
    .label = ticket
    .for = This is a ticket to { $country }.
    .via = It goes by way of { $countries }.
    .one-way = It is one-way.
    .return = It is a return ticket.
paper-contract = This is a contract.
    .label = contract
    .for = This is a contract for work in { $country }.
    .warning = Awas does not judge every clause: take it to Disnaker or BP3MI before signing.
    .ask = What must I pay if I withdraw? What is taken from my wages, and who keeps my passport and certificates?
paper-letter = This is an offer letter.
    .label = offer letter
    .for = This is an offer letter for work in { $country }.
    .warning = Anyone can write one, and it is no contract or work permit yet.
    .ask = { paper-contract.ask }
paper-statement = This is a statement to sign.
    .label = statement
    .for = This is a statement to sign, for work in { $country }.
    .warning = Do not sign until it is clear.
    .ask = { paper-contract.ask }
paper-terms = It appears to hold: { $terms }.
paper-term-penalty = a penalty for withdrawing
paper-term-land-title = a land title or other property as security
paper-term-deduction = costs taken from the wages
paper-term-originals = original documents kept by someone else
paper-term-passport = the passport kept by someone else
paper-term-waiver = a promise to make no claim
    .ask = Why must we promise to make no claim, and can that sentence be struck out?
paper-biodata = This is someone's biodata.
    .label = biodata
    .for = This is biodata for work in { $country }.
    .warning = Please do not send it around: the personal details can be misused, and I do not keep them.
paper-identity = This is an identity document, such as a KTP, a family card or a passport.
    .label = identity document
    .warning = Please do not send it around: it can be misused for loans or fraud. Best delete it from the chat. I keep nothing of it.

## A paper that comes without an offer

paper-alone = I have read the paper.
    .next = Is it for a job? If so, send the offer too, so that I can compare the two.
paper-alone-no-work = { paper-alone }
    .next = Is it for a job? If so, do not leave on this visa, and send me the offer.
paper-alone-for-work = { paper-alone }
    .next = From this paper alone I cannot judge the job. Please send the offer too.
paper-alone-letter = { paper-alone }
    .next = Confirm it through a number that you found yourself, and pay nothing. Send me the contract, and the visa if the job is abroad.
paper-alone-personal = { paper-alone }
    .next = To have a job offer checked, the ad is enough.
paper-is-for-work = Yes, for a job
paper-not-for-work = Then there is nothing for me to check, and I keep nothing of it. All the best.
