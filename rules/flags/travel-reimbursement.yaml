catches: A test invitation requires paying a named travel agent, with a refund promised.
class: STOP
rank: 26
advice: pay

when:
  # "tiket wajib lewat travel yang ditunjuk, nanti diganti"
  - {nearby: travel_agent + ticket, given: refund + selection | selection_notice + must | asks_for_money | contact | selection_notice, unless_nearby: own_choice | handling | on_company_card}
  - {clause: travel_agent + appointed, given: refund | asks_for_money + ticket + selection, unless_nearby: own_choice | handling | on_company_card}
  # "tidak boleh beli tiket sendiri", "transfer uang tiket ke Pak X"
  - {clause: not_own_booking, given: refund + selection + ticket}
  - {nearby: ticket + asks_for_money | account_number, given: refund + selection + account_number | contact, unless_anywhere: own_choice | work_abroad}

sources: [kemnaker-never-pay, komdigi-travel-scam, kai-no-fees]
review_by: 2027-06-30

examples:
  - Anda diundang tes seleksi di Bali. Tiket wajib dipesan lewat travel yang ditunjuk, biaya diganti di lokasi.
near_misses:
  - Anda diundang tes seleksi di Bali. Tiket dipesan sendiri lewat travel mana saja, biaya diganti perusahaan.
  - Lowongan teknisi di Pontianak, gaji 4,9 juta, ada tes. Kami tidak pernah menunjuk agen travel dan tidak ada reimburse tiket.
