catches: The workplace is in Cambodia, which is not an official placement country.
class: STOP
rank: 10
advice: depart
topic: destination

when:
  - name: named-as-workplace
    clause: plain_destination:KH
    example: Dibutuhkan 5 admin, penempatan Poipet, gaji 10 juta
    near_miss: Lowongan kasir Apotek Sehat, Jl. Kamboja 14 Denpasar
  - name: only-place-in-sight
    clause: destination:KH
    second_opinion: true
    example: Gaji 12 juta, tiket ditanggung. Kamboja. Minat japri
    near_miss: Dicari staf toko, bisa merawat bunga kamboja
  - name: with-a-journey-or-a-wage
    clause: destination:KH
    given: going_abroad | dollars | offered | high_wage
    second_opinion: wordy_ad | home_place
    example: Kamboja ready, tiket dan paspor ditanggung
    near_miss: Dicari staf ekspor ke Kamboja, kantor di Surabaya, gaji 9 juta
softened_by: own_posting

sources: [kp2mi-cambodia, kemlu-sihanoukville, uu18-p31, kp2mi-cambodia-myanmar-press, kemlu-bavet, kbri-chrey-thum]
review_by: 2027-03-31

examples:
  - CS Kamboja, Rp 15 jt, visa turis OK
  - Adikku ditawari kerja jadi admin di Poipet, gajinya 9 juta
  - "Lowongan operator, tanpa biaya\nPenempatan:\n- K4mb0ja"
soft_examples:
  - PT Rancang Bumi Persada membuka lowongan site engineer, karyawan tetap dengan penugasan 6 bulan di Phnom Penh.
near_misses:
  - Lowongan kasir Apotek Sehat, Jl. Kamboja 14 Denpasar, gaji 3 juta
  - PT Aksara Prima mencari penerjemah bahasa Kamboja untuk kantor Jakarta, gaji 8 juta
  - Lowongan pabrik di Taiwan, bukan di Kamboja atau Myanmar. Gaji NT$ 29.000
  - Dibutuhkan staf ekspor ke Kamboja dan Vietnam, kantor di Surabaya, gaji 5 juta
