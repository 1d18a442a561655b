catches: Work or a pickup at a known scam-compound zone or crossing outside Cambodia and Myanmar.
class: CAUTION
rank: 10
advice: depart
topic: destination
overseas_only: true

when:
  - name: compound-zone
    clause: compound_zone
    unless_anywhere: at_home | teaching | destination:MY
    unless: formerly
    second_opinion: full_ad_at_home
    example: Lowongan resepsionis di Bokeo, gaji 6000 yuan
    near_miss: Lowongan resepsionis gedung di Segitiga Emas Jakarta
  - name: near-the-border
    nearby: border + destination:TH,LA,VN
    second_opinion: full_ad_at_home
    example: Dibutuhkan admin, kantor dekat perbatasan Thailand
    near_miss: Dibutuhkan koki hotel di Thailand
  - name: desk-job-over-a-border
    clause: border
    given: destination:TH,LA + desk_job
    example: Loker CS di Thailand, gaji 15 juta, mess dan makan ditanggung, tiket juga. Setelah tiba ada sopir yang menunggu di luar, perjalanan darat tujuh jam. Lalu menyeberang sungai.
    near_miss: Loker CS di Thailand, kantor di pusat kota

sources: [kbri-golden-triangle, kemlu-six-countries, kbri-myawaddy]
review_by: 2027-03-31

examples:
  - Lowongan resepsionis di Bokeo, gaji 6000 yuan
  - Dibutuhkan admin, kantor dekat perbatasan Thailand, dijemput di bandara
near_misses:
  - Lowongan resepsionis gedung di Segitiga Emas Jakarta, gaji 5,8 juta
  - Dibutuhkan guru relawan untuk sekolah pengungsi di Mae Sot, visa kerja diurus
