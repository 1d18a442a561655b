catches: The job is openly to deceive people.
class: STOP
rank: 19
advice: work

when:
  # "loker skemer"
  - {clause: scamming, unless_nearby: fighting_it | warning_voice | suspicion}
  # "kerjanya menipu bule"
  - {clause: deceive + prey | terms | work, unless_nearby: fighting_it | warning_voice}
  # "pegang akun palsu", "ngaku petugas sampai mereka transfer"
  - {clause: fake_persona + hold | using | terms | desk_job, unless_nearby: fighting_it | warning_voice}
  - {nearby: fake_persona + woo | invest | prey | deceive, unless_nearby: fighting_it}
  - {nearby: fake_persona + pay | price, given: work + woo | claim | prey | script, unless_nearby: fighting_it | warning_voice}
  # "bikin baper, lalu ajak investasi"
  - {nearby: romance + invest, unless_nearby: fighting_it}
  - {nearby: woo + prey + invest, given: romance | sham, unless_nearby: fighting_it}
  - {sentence: invest + sham, given: woo | prey | desk_job, unless_nearby: fighting_it | warning_voice}
  # "barangnya tidak ada; pembeli transfer, lalu blokir"
  - {nearby: sham + cut_off, given: pay | invest, unless_nearby: fighting_it | warning_voice, unless_anywhere: paid_clicks}
  - {phrase: pay + cut_off, given: prey | buyer, unless_nearby: fighting_it | warning_voice}
never_with: established | performing

sources: [kuhp-p492, uu18-p67, kemlu-open-scammer-ads]
review_by: 2027-06-30

examples:
  - Loker skemer, gaji 800 dolar plus komisi
  - Dicari 5 orang, kerjanya pegang akun palsu lalu ajak target investasi. Gaji 12 juta
near_misses:
  - Lowongan admin toko di Bekasi, gaji 3 juta, no scam
  - Lowongan fraud analyst di Jakarta, mendeteksi love scam dan akun palsu, gaji 11 juta
  - Lowongan kasir di Solo, gaji 2,5 juta. Awas scammer yang mengaku HRD kami
