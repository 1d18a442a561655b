catches: The placement agency named is suspended or is not on the register as of the list's date, or the list is too old to tell.
class: CAUTION
rank: 26
advice: verify

when:
  - register:suspended
  - {clause: "register:not_listed,similar", unless_anywhere: "register:active | own_posting"}
  - {clause: licence_pending, given: work_abroad}

sources: [uu18-p51, siskop2mi-p3mi, siskop2mi-sanctions, siskop2mi-vacancies, kp2mi-sanction, kp2mi-impersonation]
review_by: 2027-03-31

examples:
  - PT Zafira Lintang Kencana, P3MI resmi. Job Hong Kong, gaji HKD 5.100
  - Lowongan caregiver dari PT Pandu Abdi Pertiwi, gaji 9 juta
  - PT Asa Jaya Makmur membuka lowongan perawat lansia di Taiwan, gaji NT$ 20.000
near_misses:
  - pt sukma karya sejati, job Hong Kong, gaji HKD 5.100
  - Lowongan kasir PT Zafira Lintang Kencana di Bekasi, gaji 4 juta
  - Harbourlight Engineering Pte Ltd cari teknisi di Singapura, gaji SGD 3.300
