catches: Work on a foreign vessel with no licence of either kind, or with no seafarer's papers.
class: CAUTION
rank: 37
advice: verify
topic: recruiter
overseas_only: true

when:
  - name: no-seafarers-papers
    clause: no seafarer_papers
    example: Dibutuhkan ABK kapal cumi Taiwan, tanpa buku pelaut
    near_miss: Dibutuhkan ABK kapal cumi Taiwan, wajib buku pelaut
  - name: no-licence-named
    clause: vessel
    given: crew
    unless_anywhere: crew_licence | agency_licence | register:active,similar
    second_opinion: full_ad_at_home
    example: Dibutuhkan 20 ABK kapal bendera Taiwan, gaji 330 USD
    near_miss: Dibutuhkan ABK kapal Taiwan, kami pemegang SIUKAK

sources: [uu18-p51, uu18-p4, pp22-2022, crew-two-licences]
review_by: 2027-06-30

examples:
  - Dibutuhkan 20 ABK kapal cumi bendera Taiwan, tanpa buku pelaut, gaji 330 USD
near_misses:
  - Lowongan ABK kapal Taiwan, PT Bahtera Nilam pemegang SIUKAK, wajib BST, gaji 550 USD
  - Cari 6 ABK kapal cumi di Muara Angke, upah 60rb per hari
