catches: Work abroad that names no listed agency, government scheme or identifiable employer.
class: CAUTION
rank: 60
advice: verify
topic: recruiter
overseas_only: true

when:
  - name: country-named
    clause: destination
    given: plainly_abroad
    unless_anywhere: identified
    example: Lowongan operator pabrik di Taiwan
    near_miss: PT Sukma Karya Sejati membuka lowongan pabrik di Taiwan
  - name: somewhere-abroad
    clause: abroad | region | foreign_money | visitor_visa | korea_scheme | skilled_worker
    unless_anywhere: identified | full_ad
    example: Dibutuhkan 20 orang untuk kerja di luar negeri
    near_miss: Dibutuhkan admin di Bekasi, lulusan luar negeri diutamakan
  - name: signs-of-a-journey
    clause: work_abroad
    unless_anywhere: identified
    second_opinion: true
    example: Butuh 10 orang, wajib punya paspor, gaji 12 juta
    near_miss: Butuh 10 orang di Bekasi, wajib punya KTP

sources: [uu18-p49]
review_by: 2027-06-30

examples:
  - Lowongan operator pabrik di Taiwan, gaji NT$ 29.000, kontrak 3 tahun
near_misses:
  - PT Sukma Karya Sejati membuka lowongan operator pabrik di Taiwan, gaji NT$ 29.000
  - Pendaftaran kerja G to G Korea sektor manufaktur sudah dibuka
  - Lowongan operator pabrik di Bekasi, gaji 5 juta
