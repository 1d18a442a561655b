catches: Work or a pickup at a known scam-compound zone or crossing outside Cambodia and Myanmar.
class: CAUTION
rank: 10
advice: depart
overseas_only: true

when:
  - {clause: compound_zone, unless_anywhere: "at_home | teaching | destination:MY"}
  - {nearby: "border + destination:TH,LA,VN"}
  - {clause: border, given: "destination:TH,LA + desk_job"}

sources: [kbri-golden-triangle, kemlu-six-countries, kbri-myawaddy]
review_by: 2027-03-31

examples:
  - Lowongan resepsionis di Bokeo, gaji 6000 yuan
  - Dibutuhkan admin, kantor dekat perbatasan Thailand, dijemput di bandara
near_misses:
  - Lowongan resepsionis gedung di Segitiga Emas Jakarta, gaji 5,8 juta
  - Dibutuhkan guru relawan untuk sekolah pengungsi di Mae Sot, visa kerja diurus
