catches: A person offers to send workers abroad and names no licensed company.
class: CAUTION
rank: 33
advice: verify
topic: recruiter
overseas_only: true

when:
  - name: through-me
    clause: through_me | no legal_form | no agency_licence | no agent
    unless_anywhere: register:active,similar | organisation:foreign_company | government_scheme
    second_opinion: full_ad_at_home
    example: Yang mau kerja di Taiwan lewat saya saja
    near_miss: Yang mau kerja di Taiwan daftar di Disnaker
  - name: a-sponsor
    clause: go_between
    unless: visa | work_visa
    unless_anywhere: identified
    second_opinion: full_ad_at_home
    example: Job Malaysia, nanti dijemput tekong
    near_miss: Job koki Dubai, visa sponsor dari hotel

sources: [uu18-p69, uu18-p49, uu18-p63, kemnaker-overseas-signs, kemlu-cash-advance]
review_by: 2027-06-30

examples:
  - Yang mau kerja pabrik di Taiwan lewat saya saja, tanpa PT. Gaji 14 juta
near_misses:
  - Lowongan koki hotel di Dubai, gaji AED 2.200, visa sponsor dari hotel
