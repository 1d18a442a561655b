catches: >
  A stranger offers light online work, paid by the day, and asks leave to explain. This is how a task scam opens;
  the deposit comes later.
class: CAUTION
rank: 28
advice: task
topic: online

when:
  - name: may-i-explain
    clause: online_job | side_job | click_work
    given: may_i_explain
    unless_anywhere: full_ad | employee_benefit | real_trade | address
    example: Halo kak, kami punya kerja sampingan. Boleh saya jelaskan sebentar?
    near_miss: Halo kak, lamaran kasirnya sudah kami terima. Boleh saya jelaskan jadwalnya?
  - name: paid-today-for-using-a-phone
    clause: paid_same_day | phone_only
    given: online_job | side_job | click_work + paid_same_day | sum | commission
    unless_anywhere: full_ad | employee_benefit | real_trade | address
    second_opinion: true
    example: Dicari pekerja paruh waktu, cukup pakai HP, komisi harian 300rb
    near_miss: Dicari kurir paruh waktu, punya motor, dibayar harian
  - name: hired-to-like
    nearby: click_work + seeking | offered | side_job | online_job | earn | wage
    unless_anywhere: full_ad | employee_benefit | real_trade | address | sale
    second_opinion: true
    example: Kami cari freelancer buat like dan subscribe kanal YouTube klien
    near_miss: Kami cari editor konten YouTube, freelance
never_with: paid_clicks

sources: [satgas-task-scam, satgas-task-deposit, shopee-no-chat-offers, kemnaker-never-pay]
review_by: 2027-06-30

examples:
  - Permisi kak, ada pekerjaan online ringan dari rumah, dibayar harian. Boleh saya jelaskan?
near_misses:
  - Lowongan admin paruh waktu di Toko Melati, Jl. Pemuda 3 Solo, gaji 1,5 juta
