catches: Working for an online gambling operation, anywhere. A casino on land or on a ship is only a caution.
class: STOP
rank: 20
advice: work
topic: job

when:
  - name: gambling-job-title
    clause: gambling_job
    unless_nearby: fighting_it
    second_opinion: wordy_ad
    example: Dibutuhkan admin judi, gaji 6 juta, tinggal di mess
    near_miss: Dibutuhkan analis untuk memblokir admin judi
  - name: hiring-for-gambling
    phrase: desk_job | hiring | organisation + gambling
    unless_nearby: fighting_it | bad_habit
    second_opinion: true
    example: Loker judol, gaji 8 juta, mess disediakan
    near_miss: Loker CS toko baju, bukan judol
  - name: any-other-mention
    clause: gambling
    unless: penalised
    unless_nearby: fighting_it | bad_habit
    unless_anywhere: established
    second_opinion: true
    example: Butuh 5 orang, gaji 7 juta. Bidangnya togel.
    near_miss: Butuh analis, gaji 11 juta. Tugasnya mendeteksi rekening judi online.
  - name: deposits-and-withdrawals
    nearby: withdraw + deposit
    given: player | gaming_site + gaming_site | wager
    unless_anywhere: not_gambling | clicking | task
    second_opinion: true
    example: Loker CS web, tugasnya proses depo dan WD member
    near_miss: Loker teller koperasi, melayani deposit dan penarikan member di web
  - name: bets-and-players
    nearby: wager + player | gaming_site | deposit | withdraw
    given: gaming_site | deposit | withdraw
    unless_anywhere: not_gambling | casino
    second_opinion: true
    example: Loker CS situs kami, bantu member yang mau taruhan
    near_miss: Loker CS situs belanja, bantu member yang mau pesan
  - name: winnings-paid-out
    nearby: maybe_wager | wager + maybe_wager | wager + withdraw
    given: gaming_site | player + deposit | pay
    unless_anywhere: not_gambling | casino
    second_opinion: true
    example: Loker CS game online, pemain transfer untuk beli chip, yang menang bisa tarik saldo
    near_miss: Loker CS studio game, pemain transfer untuk beli koin dan skin
  - name: real-money-games
    nearby: real_stakes + maybe_wager | gaming_site | playing
    second_opinion: true
    example: Dicari host, main kartu pakai uang asli
    near_miss: Dicari host, main kartu dengan anak-anak
  - name: losers-top-up
    nearby: player + losing + deposit | put_in
    unless_anywhere: not_gambling
    second_opinion: true
    example: Loker CS, pemain yang kalah diajak isi lagi
    near_miss: Loker pelatih esports, pemain yang kalah diajak isi evaluasi
  - name: live-casino
    nearby: casino + gaming_site | streaming
    unless_anywhere: vessel
    second_opinion: true
    example: Dicari dealer kartu untuk siaran di studio
    near_miss: Dicari dealer kasino kapal pesiar, wawancara online
  - name: the-gambling-sites-money
    phrase: gambling + deposit | withdraw | player
    unless: penalised
    second_opinion: true
    example: Hiring agents in Pasay to process betting deposits and flag abuse
    near_miss: Hiring analysts in Jakarta to detect and report gambling
  - name: slot-job-title
    clause: slot_job
    unless_nearby: fighting_it | manual_work
    second_opinion: true
    example: Dibutuhkan admin slot, gaji 6 juta, tinggal di mess
    near_miss: Lowongan admin slot terbatas, kirim CV sekarang
softly_when:
  - name: casino
    clause: casino
    unless_nearby: fighting_it
    example: Hiring casino dealer for a cruise ship, salary USD 1,400
    near_miss: Hiring a waiter for a cruise ship, salary USD 1,400

sources: [kuhp-p426, uu18-p67, ph-eo74, ph-pogo-deadline]
review_by: 2027-06-30

examples:
  - Dibutuhkan admin slot, gaji 6 juta, tinggal di mess
  - "Loker CS web, tugasnya proses depo dan WD member, gaji 5 juta"
soft_examples:
  - Hiring casino dealer for a cruise ship, salary USD 1,400
near_misses:
  - Lowongan barista di Depok, gaji 2,8 juta, sisa 5 slot
  - "Lowongan fraud analyst di Jakarta. Tugas: mendeteksi rekening judi online. Gaji 11 juta"
  - Lowongan CS toko baju di Bandung, bukan judol. Gaji 3 juta
