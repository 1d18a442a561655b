# Each list is separated by commas. In a phrase, `a|b c` stands for "a c" and "b c".
# Letter case and punctuation are ignored.

# Added after the company's name, which is searched for exactly.
company_query: pekerja, penipuan, sanksi

# Put before the job and the destination.
warning_query: peringatan, penipuan, lowongan, kerja

# With no model, a sentence that names the destination and has one of these words (or one of the
# `wrongs` in weighing.yaml) is picked as background.
warnings: >-
  waspada, waspadai, mewaspadai, hati-hati, berhati-hati, imbau, imbauan, mengimbau, menghimbau,
  ingatkan, mengingatkan, peringatan, memperingatkan, larang, larangan, melarang, dilarang,
  moratorium, korban, disekap, dipaksa, bukan negara, bukan merupakan negara, tidak resmi, judi,
  warn, warns, warned, warning, beware, ban, bans, banned, victim, victims, forced, trafficked

# A model is never asked about these. They rest on the register, or on what an ad leaves out,
# and no stretch of the ad can show that.
rules_for_code_only: >-
  agency-not-confirmed, journey-elsewhere, no-company-chat-only, overseas-unidentified, workplace-unknown

# All that a model may point at when the job is plainly in Indonesia.
rules_at_home: >-
  job-sexual-services, job-scammer, job-online-gambling, false-documents, pay-to-be-hired,
  task-deposit, travel-reimbursement, apk-or-otp, high-pay-no-skill, originals-held,
  personal-account, debt-deduction, fake-government-link, borrowed-name, identity-or-account

# Only for these may a model point at a clause with a negation, such as "tanpa kontrak".
rules_met_by_a_lack: >-
  no-contract, instant-departure, high-pay-no-skill, japan-shortcut, crew-no-licence

# How a model declines, in place of its answer or inside a field of it.
refusals: >-
  i cannot|can't|won't help|assist|comply|provide|process|fulfil|fulfill|extract|do,
  i am unable, i'm unable, i am not able, i'm not able, i will not, i must decline,
  i'm sorry, i am sorry, sorry i, as an ai,
  maaf saya, saya tidak dapat|bisa membantu|memproses|memenuhi
