catches: Government registration is claimed, but the link's host does not end in .go.id.
class: CAUTION
rank: 45
advice: papers

when:
  - imitation_link
  - {clause: throwaway_link | own_link, given: ministry + enrolment, unless_anywhere: "government_link | organisation:company,training_centre,foreign_company"}
  - {clause: telegram_number, given: link | ministry}

sources: [kemnaker-fake-links, police-jogja-accounts, bp2mi-fake-sites, kp2mi-impersonation]
review_by: 2027-06-30

examples:
  - Kemnaker buka lowongan, daftar di https://kemnaker.go.id.example.com/form
near_misses:
  - Kemnaker buka lowongan, daftar di https://karirhub.kemnaker.go.id
  - Disnaker buka lowongan job fair, daftar di https://forms.gle/contoh
