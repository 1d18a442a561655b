catches: >
  The best wage on offer is well under the legal minimum that is in force at the destination. The finding cites the
  page for that minimum first.
class: CAUTION
rank: 29
advice: verify
topic: money
overseas_only: true

when:
  - name: under-the-minimum
    clause: low_wage
    given: destination
    unless_anywhere: part_time | apprenticeship | vessel
    example: Lowongan operator pabrik di Taiwan, gaji NT$ 12.000 per bulan
    near_miss: Lowongan ART di Taiwan, gaji NT$ 20.000 per bulan

sources: [uu18-p15]
review_by: 2027-06-30

examples:
  - PT Sukma Karya Sejati membuka lowongan pabrik di Taiwan, gaji NT$12.000 sebulan
  - Lowongan kilang di Malaysia, gaji RM900
near_misses:
  - Lowongan pabrik di Taiwan, gaji NT$ 29.500, uang makan NT$ 2.500
  - Lowongan magang Jepang, gaji 100.000 yen
