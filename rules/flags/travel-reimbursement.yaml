catches: A test invitation requires paying a named travel agent, with a refund promised.
class: STOP
rank: 26
advice: pay
topic: money

when:
  - name: ticket-through-an-agent
    nearby: travel_agent + ticket
    given: refund + selection | selection_notice + must | asks_for_money | contact | selection_notice
    unless_nearby: own_choice | handling | on_company_card
    unless: role
    second_opinion: true
    example: Anda diundang tes seleksi. Tiket wajib lewat Kenanga Travel, biaya diganti di lokasi.
    near_miss: Anda diundang tes seleksi. Tiket dipesan sendiri lewat travel mana saja, biaya diganti.
  - name: appointed-agent
    clause: travel_agent + appointed
    given: refund | asks_for_money + ticket + selection
    unless_nearby: own_choice | handling | on_company_card
    second_opinion: true
    example: Wawancara di Bali. Hubungi biro yang ditunjuk untuk hotel, nanti diganti.
    near_miss: Wawancara di Bali. Hotel dipesankan kantor, tanpa biaya.
  - name: no-own-booking
    clause: not_own_booking
    given: refund + selection + ticket
    second_opinion: true
    example: Tes di Jakarta. Tiket tidak boleh beli sendiri, nanti diganti.
    near_miss: Tes di Jakarta. Tiket boleh beli sendiri, nanti diganti.
  - name: ticket-money-to-an-account
    nearby: ticket + asks_for_money | account_number
    given: refund + selection + account_number | contact
    unless_anywhere: own_choice | work_abroad
    second_opinion: true
    example: Tes di Jakarta. Uang tiket transfer 3 juta ke rekening 1234567890123, nanti diganti.
    near_miss: Tes di Jakarta. Tiket beli sendiri, nanti diganti.
  - name: only-through-one-agent
    nearby: travel_firm + ticket + appointed
    given: selection + or_lose_it | account_number | asks_for_money
    unless_nearby: own_choice | handling | on_company_card
    unless_anywhere: full_ad
    second_opinion: true
    example: Tiket peserta tes hanya lewat Kenanga Travel. Yang pesan di tempat lain gugur.
    near_miss: Tiket peserta tes boleh lewat travel mana saja. Yang terlambat gugur.
  - name: pay-the-agent-for-a-refund
    nearby: travel_firm + pay | must | buy
    given: refund + selection | selection_notice | hiring
    unless_nearby: own_choice | handling | on_company_card
    unless_anywhere: full_ad | work_abroad
    second_opinion: true
    example: Peserta tes harap melunasi ke Kenanga Tour hari ini. Biaya akan diganti.
    near_miss: Peserta tes memesan tiket sendiri di travel mana saja. Biaya akan diganti.
  - name: travel-firm-and-a-refund
    nearby: travel_firm + ticket
    given: refund + selection + must | appointed | contact | pay
    unless_nearby: own_choice | handling | on_company_card | role
    unless_anywhere: work_abroad | own_channel
    second_opinion: wordy_ad
    example: Tiket peserta tes wajib diurus Kenanga Travel. Biaya diganti di lokasi.
    near_miss: Tiket peserta tes dipesan sendiri di travel mana saja. Biaya diganti.
  - name: ticket-from-our-agent
    sentence: ticket + travel_agent + must | pay | appointed | settle
    given: refund
    unless_nearby: own_choice | handling | on_company_card
    unless_anywhere: full_ad | real_trade | sale
    second_opinion: true
    example: Anda kami terima. Tiket harus dibeli dari biro Kenanga dan kami kembalikan nanti.
    near_miss: Anda kami terima. Tiket boleh beli sendiri di biro mana saja dan kami kembalikan nanti.
softly_when:
  - name: travel-agent-in-an-invitation
    clause: travel_firm
    given: selection + ticket + selection_notice | appointed | refund
    unless: role | hiring | experience
    unless_nearby: own_choice | handling | on_company_card
    unless_anywhere: full_ad | work_abroad
    second_opinion: true
    example: Konfirmasi kehadiran seleksi. Biro perjalanan kami akan mengirim kode booking.
    near_miss: Lowongan staf travel, menjual tiket. Ada wawancara di kantor kami.

sources: [kemnaker-never-pay, komdigi-travel-scam, kai-no-fees, pln-no-travel-agent]
review_by: 2027-06-30

examples:
  - Anda diundang tes seleksi di Bali. Tiket wajib dipesan lewat travel yang ditunjuk, biaya diganti di lokasi.
soft_examples:
  - Selamat, Anda lolos seleksi dan diundang tes di Bali. Tiket pesawat diatur oleh Kenanga Tour & Travel.
near_misses:
  - Anda diundang tes seleksi di Bali. Tiket dipesan sendiri lewat travel mana saja, biaya diganti perusahaan.
  - Lowongan teknisi di Pontianak, gaji 4,9 juta, ada tes. Kami tidak pernah menunjuk agen travel dan tidak ada reimburse tiket.
