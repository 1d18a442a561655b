# /why: the full evidence behind a reply.

why = Here are the details of the check on { $date }.
why-read = The text that was read
    .note = A machine read it, so it may have mistakes. Names and numbers are masked.
class-STOP = STOP
class-CAUTION = caution
why-model = An AI model pointed at this part, not our rules, so it may be wrong.
why-unconfirmed = These words have an everyday meaning too, and our second reader was not sure that they are a red flag. So this is only a caution.
why-more = The full details of this check
why-passage = That page, as read on { $date }: { $quote }
why-no-findings = None of our { $rules } rules matched this text. That is not a guarantee: an ad can leave things out.
why-register = The list of licensed agencies (P3MI)

why-verified = Quotations from the web, checked against their pages
bearing-harm = A report that names this company
bearing-mention = Mentions this name, and changes nothing
bearing-background = Background, and not about this offer
why-dropped = Proposed quotations that we dropped
    .count = Proposed quotations that we dropped: { $count }.
dropped-url_not_returned = the search did not return its page
dropped-too_short = too short to check
dropped-spans_chunks = joined from separate parts of the page
dropped-paraphrased = reworded from the original
dropped-not_in_page = not on the page

why-steps = Steps of the check
step-media = Reading the attachment
step-redact = Masking names and numbers
step-rules = Applying the rules
step-register = Searching the list of agencies
step-extract = Reading by AI
step-search = Web search
step-propose = Choosing quotations
step-gate = Checking quotations
outcome-done = done
outcome-off = off
outcome-skipped = not needed
outcome-over_budget = today's budget is spent
outcome-failed = failed
outcome-pending = still running
outcome-blocked = could not run without the search

why-next = What to do now
why-page = Evidence page:
why-limits = Awas judges the offer, not the person, and can be wrong. It is not an official service and not legal advice. Help contacts: /bantuan
    .brief = Awas judges the offer, not the person, and can be wrong.
