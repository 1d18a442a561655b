# What /docs and /openapi.json say about each field of a result.

Result:
  format: The version of this object's shape.
  id: The case's code, which opens `/case/{id}`. Null unless `kind` is `offer`.
  reply: The message for the family as plain text, in `lang`. It names no chat command.
  verdict: Null unless `kind` is `offer`. `NO_RED_FLAGS` never means safe.
  checked_at: When the check was made, in UTC.
  rulebook: A digest of the rules that gave this result.
  redacted_text: The text without names, contact details or biodata. Every `span` points into it.
  parts: The messages and files that make up the text. A check by the API has one.
  speaks: Whether the bot would answer unasked in a group.
  summary: What was read in the text.
  findings: The rules that matched, the gravest first.
  lookups: What the list of licensed agencies says about each company named.
  evidence: What the model and the web search added, if the operator has them on.
  steps: Each step of the check, and how it ended.
  correction: Set if a caseworker has overturned the verdict since. Only a download can have one.
Correction:
  was: The verdict that was withdrawn.
  verdict: The one that took its place.
  reason: The caseworker's reason, redacted.
  "on": The day of the correction.
Finding:
  rule: The rule's id, which opens `/rules/{id}`.
  class: One `STOP` gives the verdict STOP. Cautions give VERIFY_FIRST, however many.
  excerpt: The words that matched.
  span: &span >-
    Start and end in `redacted_text`, the end excluded. It counts Unicode code points, not bytes or
    UTF-16 units, so in JavaScript use `[...text].slice(start, end)`.
  sources: The pages that the rule rests on, the main one first.
  origin: Who pointed at the words. A finding of the `model` is a caution at most.
  softened: A STOP rule met only its weaker condition, so this is a caution.
Source:
  id: The source's id in the rulebook.
  issuer: The body that made the law or the statement.
  title: The page's title, unless `title_is_ours`.
  url: Where it can be read.
  kind: What sort of page it is. A STOP always has one that is no press report.
  date: As `2025-10-28`, `2025-10` or `2025`. Null if the page has none.
  locator: The article or the part of the page.
Lookup:
  outcome: What the list says. An `active` licence clears nothing, since names get copied.
  list_date: The day on which the list was copied.
  name: The name as the text gives it.
  listed_as: The name on the list that it matches or resembles.
  not_covered: Why the list has no bearing on this name, if `outcome` is `not_covered`.
Agency:
  name: The name on the list.
  is_suspended: Whether it is under a sanction.
Summary:
  is_offer: Whether the text is a job offer.
  abroad: Whether the work is outside Indonesia.
  companies: The companies named, as written.
  jobs: The jobs named, as written.
  facts: The kinds of thing that the text states. These names may change in any release.
  needs: For a `plea`, the kinds of trouble, the gravest first.
BigName:
  name: The employer's usual name.
  site: Its own website, if we know it.
Part:
  source: Where the words came from.
  span: *span
  paper: The facts of a visa, a ticket or a contract that was sent as a file. Its text is not kept.
Paper:
  kind: What sort of paper it is.
  is_for_work: Whether it is known to be for a job.
  visa_class: The class of a visa, by our name for it.
  allows: Whether that class allows work.
  via: The countries that a journey passes through.
  trip: Whether a ticket comes back.
  terms: The kinds of term that a contract or a statement appears to hold.
  flags: The rules that the paper meets.
  lookups: What the list of agencies says about an agency that it names.
PaperFlag:
  rule: The rule's id.
  severity: Null for the rule's own class.
  origin: "`model` if only the classifier saw the clause, which is a caution at most."
  softened: As for a finding.
  unconfirmed: As for a finding.
Evidence:
  extracted: The stretches of the text that the model pointed at.
  verified: Sentences from the web that code found on their pages.
  dropped: Quotations that the model proposed and the check refused.
Extracted:
  field: What the stretch states.
  span: *span
VerifiedLine:
  url: The page.
  title: The page's title, redacted.
  sentence: The sentence, redacted.
  offset: Where it starts in the page's text, in code points.
  page_sha256: A digest of the page's text as it was read.
  bearing: Only `harm`, a report that names the company, can change the verdict, to VERIFY_FIRST.
DroppedLine:
  url: The page that the model named.
  reason: Why it was refused.
Step:
  name: Which step.
  outcome: How it ended. After a `failed` step no offer is cleared.
  cause: A short code for a failure, such as `timeout`.
  milliseconds: How long it took.
  tokens: The model's tokens that it used.
  credits: The search credits that it used.
