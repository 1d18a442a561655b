catches: Paid clicks, reviews or orders that require a deposit. With no payment mentioned yet, only a caution.
class: STOP
rank: 24
advice: task
topic: online

when:
  - name: deposit
    clause: deposit
    given: paid_clicks
    unless: handling | clients
    second_opinion: true
    example: Kerja like video, 15rb per tugas. Tugas keempat top up dulu.
    near_miss: Lowongan mitra driver, saldo bisa top up, bonus tiap order
  - name: payment-asked
    clause: asks_for_money
    given: paid_clicks
    second_opinion: true
    example: Kerja kasih rating, 20rb per ulasan. Wajib transfer 100rb.
    near_miss: Kerja kasir, 100rb per hari. Gaji kami transfer.
  - name: put-in-a-sum
    phrase: put_in | advance + sum
    given: paid_clicks
    unless: per_task | receives | we
    second_opinion: true
    example: Misi like produk, komisi 10% per tugas. Modal 500rb.
    near_miss: Jadi reseller, komisi 10%. Modal 500rb untuk stok.
  - name: paid-back-with-profit
    nearby: pay + sum + refund
    given: paid_clicks
    second_opinion: true
    example: Tugas checkout, komisi 20% per tugas. Bayarin pesanan 300rb, nanti dikembalikan.
    near_miss: Lowongan kurir, bayar parkir 5rb, nanti diganti.
  - name: order-advanced
    clause: advance
    given: paid_clicks + refund | withdraw
    unless_anywhere: full_ad
    second_opinion: true
    example: Tugas checkout, komisi 20% per tugas. Pesanan ditalangi, nanti dikembalikan.
    near_miss: Lowongan kurir, bensin ditalangi, nanti dikembalikan.
  - name: to-unlock-the-earnings
    nearby: task + deposit | asks_for_money
    given: sum + withdraw | refund | commission | wage | earn | must | maybe_clicking | receives
    unless_nearby: handling | clients
    unless_anywhere: full_ad | real_trade | gambling | employee_benefit | address
    second_opinion: true
    example: Untuk membuka tugas berikutnya isi ulang 500.000, gaji ikut cair setelahnya
    near_miss: "Tugas kasir: melayani top up pelanggan, gaji 3 juta, cair tiap tanggal 1"
  - name: deposit-for-clicks
    clause: deposit
    given: click_work + paid_clicks
    unless: handling | clients
    second_opinion: wordy_ad
    example: Like produk, komisi 35rb per tugas, mulai dengan deposit 100rb. Kasih bintang 5.
    near_miss: Kasih bintang 5, komisi 35rb per tugas, tanpa deposit
  - name: balance-for-online-work
    nearby: deposit + sum
    given: click_work | maybe_clicking | online_job | task + withdraw | refund | commission | wage
    unless_nearby: handling | clients
    unless_anywhere: full_ad | real_trade | gambling | employee_benefit | address | sale
    second_opinion: true
    example: Loker rating film. Isi saldo 120rb tiap set, saldo dan upah bisa ditarik.
    near_miss: Loker mitra driver. Isi saldo 20rb, rating bagus dapat bonus.
  - name: put-in-and-get-more
    phrase: pay | deposit | put_in + figure + gets | refund + figure
    given: task | click_work | online_job
    unless_anywhere: full_ad | real_trade | sale
    second_opinion: true
    example: Misi ke-6 beda ya kak, setor 220 dapat 286
    near_miss: "Tugas kurir: antar 20 paket dapat 60 ribu"
softly_when:
  - name: paid-clicks
    clause: paid_clicks
    second_opinion: true
    example: Kerja sampingan kasih rating di Google Maps, 20rb per ulasan
    near_miss: Lowongan host live, ajak penonton like, komisi 12%

sources: [kemnaker-never-pay, kuhp-p492, satgas-task-scam, satgas-task-deposit]
review_by: 2027-06-30

examples:
  - Kerja cukup like dan subscribe, komisi 15rb per tugas. Tugas keempat top up 200rb dulu.
soft_examples:
  - Kerja sampingan kasih rating di Google Maps, 20rb per ulasan
near_misses:
  - Lowongan mitra driver di Makassar, saldo bisa top up 20rb, bonus tiap order
  - Lowongan host live dan affiliate, ajak penonton like, komisi 12%. Tanpa deposit.
