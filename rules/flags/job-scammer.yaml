catches: The job is openly to deceive people.
class: STOP
rank: 19
advice: work
topic: job

when:
  - name: called-scamming
    clause: scamming
    unless_nearby: warning_voice | suspicion | fighting_it
    second_opinion: true
    example: Butuh 5 orang, gaji 800 dolar. Nanti jadi scammer.
    near_miss: Lowongan fraud analyst, tugasnya mendeteksi love scam
  - name: to-deceive
    clause: deceive + prey | terms | work
    unless_nearby: fighting_it | warning_voice
    second_opinion: true
    example: Butuh 5 orang, kerjanya nipu bule, gaji 12 juta
    near_miss: Butuh 5 orang sales, kerjanya jujur, tidak menipu klien
  - name: fake-accounts
    clause: fake_persona + hold | using | terms | desk_job
    unless_nearby: fighting_it | warning_voice
    second_opinion: true
    example: Dicari admin, tugasnya pegang akun palsu
    near_miss: Dicari moderator, tugasnya menghapus akun palsu
  - name: fake-persona-and-a-target
    nearby: fake_persona + woo | invest | prey | deceive
    unless_nearby: fighting_it
    second_opinion: true
    example: Loker online. Pura-pura jadi dokter, lalu rayu target.
    near_miss: Loker sales. Kenalkan diri, lalu yakinkan klien.
  - name: borrowed-face-and-money
    nearby: maybe_persona + romance | deceive | invest
    given: prey
    unless_nearby: fighting_it
    second_opinion: true
    example: Kerjanya chat bule pakai foto model sampai mereka mau transfer
    near_miss: Dicari editor foto model untuk katalog klien
  - name: fake-persona-until-they-pay
    nearby: fake_persona + pay | price
    given: work + woo | claim | prey | script
    unless_nearby: fighting_it | warning_voice
    second_opinion: true
    example: Kerja telepon pakai naskah, ngaku petugas pajak sampai dia transfer
    near_miss: Kerja telepon pakai naskah, ingatkan nasabah untuk transfer angsuran
  - name: romance-then-money
    nearby: romance + invest
    unless_nearby: fighting_it
    second_opinion: true
    example: Kerjanya chat, bikin baper lalu ajak investasi
    near_miss: Kerjanya chat, jelaskan produk investasi kepada nasabah
  - name: lure-into-a-sham
    nearby: woo + prey + invest
    given: romance | sham
    unless_nearby: fighting_it
    second_opinion: true
    example: Loker chat. Giring target supaya deposit. Platformnya bodong.
    near_miss: Loker sales. Ajak nasabah membuka tabungan.
  - name: sham-investment
    sentence: invest + sham
    given: woo | prey | desk_job
    unless_nearby: fighting_it | warning_voice
    second_opinion: true
    example: Loker marketing trading, angkanya settingan dan tidak bisa WD
    near_miss: Loker marketing trading di pialang berizin Bappebti
  - name: goods-that-never-come
    nearby: sham + cut_off
    given: pay | invest
    unless_nearby: fighting_it | warning_voice
    unless_anywhere: paid_clicks
    second_opinion: true
    example: Loker admin olshop. Barangnya tidak ada, habis dibayarkan langsung blokir.
    near_miss: Loker admin olshop. Barang dikirim setelah pembeli bayar.
  - name: paid-then-blocked
    phrase: pay + cut_off
    given: prey | buyer
    unless_nearby: fighting_it | warning_voice
    second_opinion: true
    example: Loker admin, begitu pembeli transfer langsung blokir
    near_miss: Loker admin, begitu pembeli transfer langsung kemas
  - name: hiring-scammers
    phrase: hiring | seeking + scamming
    unless_nearby: fighting_it | warning_voice | suspicion
    second_opinion: wordy_ad
    example: Dicari tim skemer, gaji 800 dolar
    near_miss: Dicari analis untuk mendeteksi skemer
  - name: pretending-for-a-living
    clause: fake_persona
    given: script | prey | commission | withdraw | invest | woo
    unless_nearby: fighting_it | warning_voice
    unless_anywhere: full_ad
    second_opinion: true
    example: Kerjanya telepon orang, ngaku dari bank. Naskah sudah ada.
    near_miss: Kerjanya telepon nasabah, perkenalkan diri dari bank. Naskah sudah ada.
never_with: performing

sources: [kuhp-p492, uu18-p67, kemlu-open-scammer-ads]
review_by: 2027-06-30

examples:
  - Loker skemer, gaji 800 dolar plus komisi
  - Dicari 5 orang, kerjanya pegang akun palsu lalu ajak target investasi. Gaji 12 juta
near_misses:
  - Lowongan admin toko di Bekasi, gaji 3 juta, no scam
  - Lowongan fraud analyst di Jakarta, mendeteksi love scam dan akun palsu, gaji 11 juta
  - Lowongan kasir di Solo, gaji 2,5 juta. Awas scammer yang mengaku HRD kami
