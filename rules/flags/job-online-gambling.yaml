catches: Working for an online gambling operation, anywhere. A casino on land or on a ship is only a caution.
class: STOP
rank: 20
advice: work

when:
  # "admin slot", "loker judol"
  - {clause: gambling_job, unless_nearby: fighting_it}
  - {phrase: desk_job | hiring | organisation + gambling, unless_nearby: fighting_it}
  # Any other mention counts only from an employer that is not plainly an ordinary one.
  - {clause: gambling, unless: penalised, unless_nearby: fighting_it, unless_anywhere: established}
  # "proses depo dan WD member di web kami"
  - {nearby: withdraw + deposit, given: player | gaming_site + gaming_site | wager, unless_anywhere: not_gambling | clicking | task}
  - {nearby: wager + player | gaming_site | deposit | withdraw, given: gaming_site | deposit | withdraw, unless_anywhere: not_gambling | casino}
  - {nearby: maybe_wager | wager + maybe_wager | wager + withdraw, given: gaming_site | player + deposit | pay, unless_anywhere: not_gambling | casino}
  # "main kartu pakai uang asli", "pemain yang kalah diajak isi lagi", "kasino live"
  - {nearby: real_stakes + maybe_wager | gaming_site | playing}
  - {nearby: player + losing + deposit | put_in, unless_anywhere: not_gambling}
  - {nearby: casino + gaming_site | streaming, unless_anywhere: vessel}
softly_when:
  - {clause: casino, unless_nearby: fighting_it}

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
