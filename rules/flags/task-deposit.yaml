catches: Paid clicks, reviews or orders that require a deposit. With no payment mentioned yet, only a caution.
class: STOP
rank: 24
advice: pay

when:
  # "top up dulu", "isi 500rb", "pesanan ditalangi, nanti kembali"
  - {clause: deposit, given: paid_clicks, unless: handling | clients}
  - {clause: asks_for_money, given: paid_clicks}
  - {phrase: put_in | advance + sum, given: paid_clicks, unless: per_task | receives | we}
  - {nearby: pay + sum + refund, given: paid_clicks}
  - {clause: advance, given: paid_clicks + refund | withdraw}
softly_when:
  - paid_clicks

sources: [kemnaker-never-pay, kuhp-p492, satgas-task-scam, satgas-task-deposit]
review_by: 2027-06-30

examples:
  - Kerja cukup like dan subscribe, komisi 15rb per tugas. Tugas keempat top up 200rb dulu.
soft_examples:
  - Kerja sampingan kasih rating di Google Maps, 20rb per ulasan
near_misses:
  - Lowongan mitra driver di Makassar, saldo bisa top up 20rb, bonus tiap order
  - Lowongan host live dan affiliate, ajak penonton like, komisi 12%. Tanpa deposit.
