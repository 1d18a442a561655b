catches: The workplace is in Myanmar, which is not an official placement country.
class: STOP
rank: 11
advice: depart
topic: destination

when:
  - name: named-as-workplace
    clause: plain_destination:MM
    example: Dicari operator, lokasi Myawaddy, gaji 1000 USD
    near_miss: Dibutuhkan guru bahasa Myanmar untuk kursus di Jakarta
  - name: only-place-in-sight
    clause: destination:MM
    second_opinion: true
    example: Myanmar. Butuh 10 orang, gaji 14 juta, tiket ditanggung
    near_miss: Dicari staf ekspor ke Myanmar, kantor di Surabaya
  - name: across-the-river
    nearby: myanmar_gateway + crossing
    second_opinion: true
    example: Kerja admin di Bangkok. Dari bandara 7 jam ke Mae Sot, lalu menyeberang.
    near_miss: Dibutuhkan guru relawan di Mae Sot, visa kerja diurus
  - name: with-a-journey-or-a-wage
    clause: destination:MM
    given: going_abroad | dollars | offered | high_wage
    second_opinion: wordy_ad | home_place
    example: Myanmar ready, tiket dan paspor ditanggung
    near_miss: Dicari staf ekspor ke Myanmar, kantor di Surabaya, gaji 9 juta
softened_by: own_posting

sources: [kp2mi-myanmar, uu18-p31, kbri-myawaddy, karding-ban]
review_by: 2027-03-31

examples:
  - Dicari 10 orang staf chat di Myawaddy, gaji 1000 USD
  - Loker KK Park, mess dan makan ditanggung, minat DM
soft_examples:
  - "Vacancy: programme officer, UNDP Yangon office. Five years' experience required."
near_misses:
  - Lowongan pramuniaga di Klaten, gaji UMK. Bawa fotokopi KTP dan KK.
  - Dibutuhkan guru bahasa Myanmar untuk kursus di Jakarta, honor 4 juta
