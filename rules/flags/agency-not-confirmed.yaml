catches: The placement agency named is suspended or is not on the register, as of the list's date.
class: CAUTION
rank: 26
advice: verify
overseas_only: true

when:
  - register:suspended
  - {clause: "register:not_listed", unless_anywhere: "register:active,similar | own_posting"}
  - licence_pending

sources: [uu18-p51, siskop2mi-p3mi, siskop2mi-sanctions, siskop2mi-vacancies, kp2mi-sanction, kp2mi-impersonation]
review_by: 2027-03-31

examples:
  - PT Zafira Lintang Kencana, P3MI resmi. Job Hong Kong, gaji HKD 5.100
near_misses:
  - pt sukma karya sejati, job Hong Kong, gaji HKD 5.100
  - Lowongan kasir PT Zafira Lintang Kencana di Bekasi, gaji 4 juta
  - Harbourlight Engineering Pte Ltd cari teknisi di Singapura, gaji SGD 3.300
