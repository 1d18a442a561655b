catches: Work abroad that names no listed agency, government scheme or identifiable employer.
class: CAUTION
rank: 60
advice: verify
overseas_only: true

when:
  - {clause: destination, unless_anywhere: identified}
  - {clause: work_abroad, unless_anywhere: identified}

sources: [uu18-p49]
review_by: 2027-06-30

examples:
  - Lowongan operator pabrik di Taiwan, gaji NT$ 29.000, kontrak 3 tahun
near_misses:
  - PT Sukma Karya Sejati membuka lowongan operator pabrik di Taiwan, gaji NT$ 29.000
  - Pendaftaran kerja G to G Korea sektor manufaktur sudah dibuka
  - Lowongan operator pabrik di Bekasi, gaji 5 juta
