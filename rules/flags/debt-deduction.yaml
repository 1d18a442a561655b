catches: Costs are advanced and recovered from wages, or leaving carries a penalty.
class: CAUTION
rank: 43
advice: verify

when:
  - {clause: deduct + wage | months, unless: ordinary_deduction}
  - {clause: deduct_from_wages, unless: ordinary_deduction}
  - {clause: advance, given: work_abroad, unless_nearby: ordinary_deduction}
  - {phrase: depart + first + pay + later}
  - {sentence: penalty + quit}
  - {clause: quit + refund + sum}

sources: [polri-debt, uu21-p1, perban9-2020-p4, ilo-forced-labour, bp2mi-kur]
review_by: 2027-06-30

examples:
  - Job ART Singapura, semua ditalangi dulu, potong gaji 8 bulan
  - Lowongan pabrik Malaysia, gaji RM1700, kalau mundur kena denda 20 juta
near_misses:
  - Job ART Hong Kong, gaji HKD 5.100, tanpa potongan gaji
  - Lowongan kasir di Solo, gaji 3 juta dipotong BPJS
