catches: Household work in Turkey, which is outside the moratorium. The embassy's warning dates from 2021.
class: CAUTION
rank: 22
advice: depart
topic: destination

when:
  - name: household-work
    clause: household_work
    given: destination:TR
    example: Dicari ART di Istanbul, gaji 600 dolar
    near_miss: Lowongan terapis spa hotel di Antalya

sources: [kbri-turkey-domestic, uu18-p13]
review_by: 2027-06-30

examples:
  - Dicari 3 wanita untuk ART di Istanbul, gaji 600 dolar
near_misses:
  - Lowongan terapis spa hotel di Antalya, Turki, gaji EUR 750
