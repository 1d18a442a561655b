catches: Full-time work sold as study, or German holiday work sold as an internship with course credit.
class: CAUTION
rank: 31
advice: verify
overseas_only: true

when:
  - {clause: study + a_front}
  - {clause: student_visa, given: full_time | a_front | manual_work, unless_anywhere: part_time}
  - {nearby: study + full_time, given: manual_work, unless_anywhere: part_time}
  - {clause: holiday_job, given: credit}

sources: [uu18-p13, polri-study-work, kemlu-ferienjob]
review_by: 2027-06-30

examples:
  - Kerja pabrik di Taiwan pakai visa pelajar, kuliah formalitas saja, gaji 13 juta
  - Lowongan ferienjob Jerman, dihitung magang 20 SKS, gaji 25 juta
near_misses:
  - Lowongan ferienjob di Jerman, kerja liburan untuk mahasiswa, gaji 13 euro per jam
