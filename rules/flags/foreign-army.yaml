catches: Enlisting in a foreign army, which can cost a person their citizenship.
class: STOP
rank: 13
advice: depart
topic: job

when:
  - name: mercenary
    clause: foreign_force
    unless_anywhere: history | performing | established
    second_opinion: true
    example: Dibuka rekrutmen tentara bayaran, gaji 3000 dolar
    near_miss: Dicari aktor untuk peran tentara bayaran, syuting di Bogor
  - name: army-of-a-country
    clause: army + place
    unless: own_forces | civilian
    given: combat | wage | wage_sum | sum | apply
    unless_anywhere: at_home | history
    second_opinion: true
    example: Dibuka pendaftaran jadi tentara Rusia, gaji 40 juta
    near_miss: Penerimaan tamtama TNI AD dibuka, daftar di Bandung
  - name: military-contract
    clause: army
    given: work_abroad + combat | citizenship | contract
    unless_anywhere: own_forces | civilian | history
    second_opinion: true
    example: Kerja di Rusia, kontrak militer setahun, bonus besar
    near_miss: Lowongan satpam mal di Qatar, kontrak 2 tahun, eks militer diutamakan
  - name: front-line
    nearby: combat + frontline
    given: work_abroad
    unless_anywhere: own_forces | history | hospitality | civilian | at_home | established
    second_opinion: true
    example: Kerja di Rusia, pegang senjata di garis depan, gaji 40 juta
    near_miss: Kerja di Qatar sebagai staf garis depan hotel

sources: [uu12-p23, kuhp-p201]
review_by: 2027-06-30

examples:
  - Dibuka pendaftaran jadi tentara Rusia, gaji 40 juta sebulan
  - Dicari pria untuk kontrak militer di Ukraina, gaji 3000 dolar
near_misses:
  - Penerimaan tamtama TNI AD dibuka, usia minimal 18, daftar online
  - Lowongan satpam mal di Qatar, gaji 2000 riyal, eks militer diutamakan
