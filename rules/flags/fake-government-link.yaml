catches: Government registration is claimed, but the link's host does not end in .go.id.
class: CAUTION
rank: 45
advice: papers
topic: online

when:
  - name: imitation-host
    clause: imitation_link
    example: Lowongan, daftar di https://kemnaker.go.id.example.com/form
    near_miss: Lowongan, daftar di https://karirhub.kemnaker.go.id
  - name: sign-up-elsewhere
    clause: throwaway_link | unrelated_link
    given: hiring_name:ministry + enrolment
    unless_anywhere: government_link
    example: Lowongan Kemensos, daftar di https://loker-baru.example.com
    near_miss: Lowongan Kemensos, daftar di https://rekrutmen.kemensos.go.id

sources: [kemnaker-fake-links, police-jogja-accounts, bp2mi-fake-sites, kp2mi-impersonation]
review_by: 2027-06-30

examples:
  - Kemnaker buka lowongan, daftar di https://kemnaker.go.id.example.com/form
near_misses:
  - Kemnaker buka lowongan, daftar di https://karirhub.kemnaker.go.id
  - Disnaker buka lowongan job fair, daftar di https://forms.gle/contoh
