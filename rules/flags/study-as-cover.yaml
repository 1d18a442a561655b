catches: Full-time work sold as study, or German holiday work sold as an internship with course credit.
class: CAUTION
rank: 31
advice: verify
topic: papers
overseas_only: true

when:
  - name: study-is-a-front
    clause: study + a_front
    example: Kerja di Taiwan, kuliah formalitas saja
    near_miss: Kuliah di Taiwan, boleh kerja paruh waktu
  - name: student-visa-for-a-job
    clause: student_visa
    given: full_time | a_front | manual_work
    unless_anywhere: part_time
    example: Kerja pabrik di Taiwan pakai visa pelajar
    near_miss: Kuliah di Taiwan pakai visa pelajar, boleh kerja pabrik paruh waktu
  - name: full-time-beside-study
    nearby: study + full_time
    given: manual_work
    unless_anywhere: part_time
    second_opinion: true
    example: Kerja pabrik di Taiwan, sambil kuliah, kerja full 6 hari
    near_miss: Kerja pabrik di Taiwan, full time, kontrak 3 tahun
  - name: holiday-work-for-credit
    clause: holiday_job
    given: credit
    example: Ferienjob Jerman, dihitung 20 SKS
    near_miss: Ferienjob Jerman, kerja liburan 13 euro per jam

sources: [uu18-p13, polri-study-work, kemlu-ferienjob]
review_by: 2027-06-30

examples:
  - Kerja pabrik di Taiwan pakai visa pelajar, kuliah formalitas saja, gaji 13 juta
  - Lowongan ferienjob Jerman, dihitung magang 20 SKS, gaji 25 juta
near_misses:
  - Lowongan ferienjob di Jerman, kerja liburan untuk mahasiswa, gaji 13 euro per jam
