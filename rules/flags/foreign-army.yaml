catches: Enlisting in a foreign army, which can cost a person their citizenship.
class: STOP
rank: 13
advice: depart

when:
  - {clause: foreign_force, unless_anywhere: history | performing | established}
  - {clause: army + place, unless: own_forces | civilian, given: combat | wage | wage_sum | sum | apply, unless_anywhere: at_home | history}
  - {clause: army, given: work_abroad + combat | citizenship | contract, unless_anywhere: own_forces | civilian | history}
  - {nearby: combat + frontline, given: work_abroad, unless_anywhere: own_forces | history}

sources: [uu12-p23, kuhp-p201]
review_by: 2027-06-30

examples:
  - Dibuka pendaftaran jadi tentara Rusia, gaji 40 juta sebulan
  - Dicari pria untuk kontrak militer di Ukraina, gaji 3000 dolar
near_misses:
  - Penerimaan tamtama TNI AD dibuka, usia minimal 18, daftar online
  - Lowongan satpam mal di Qatar, gaji 2000 riyal, eks militer diutamakan
