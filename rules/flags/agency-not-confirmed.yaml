catches: The placement agency named is suspended or is not on the register as of the list's date, or the list is too old to tell.
class: CAUTION
rank: 26
advice: verify
topic: recruiter

when:
  - name: suspended
    clause: register:suspended
    example: Lowongan caregiver Taiwan dari PT Pandu Abdi Pertiwi
    near_miss: Lowongan caregiver Taiwan dari PT Sukma Karya Sejati
  - name: not-on-the-list
    clause: register:not_listed,similar
    given: plainly_abroad
    unless_anywhere: register:active | own_posting
    second_opinion: full_ad_at_home
    example: PT Zafira Lintang Kencana, job Hong Kong
    near_miss: Lowongan kasir PT Zafira Lintang Kencana di Bekasi
  - name: licence-pending
    clause: licence_pending
    given: work_abroad
    example: Job Taiwan, izin kami menyusul, izin masih proses
    near_miss: Job Taiwan, izin P3MI lengkap
  - name: not-on-the-list-and-doubted
    clause: register:not_listed,similar
    unless_anywhere: register:active | own_posting
    second_opinion: true
    example: PT Zafira Lintang Kencana. Taiwan. Minat japri.
    near_miss: PT Zafira Lintang Kencana, Bekasi, menjual mesin buatan Taiwan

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
