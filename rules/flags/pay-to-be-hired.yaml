catches: >
  Money demanded in order to be chosen: a bribe, a paid guarantee, or a charge for an interview or an offer
  letter. A bare admin or uniform fee is only a caution.
class: STOP
rank: 23
advice: pay
topic: money

when:
  - name: bribe
    sentence: bribe
    unless: not | without | penalised | fighting_it | washing | waived | receives
    unless_nearby: signing_bonus
    second_opinion: wordy_ad
    example: Lowongan satpam, gaji 4 juta, siapkan uang pelicin
    near_miss: Lowongan satpam, gaji 4 juta, tanpa uang pelicin
  - name: entry-money
    nearby: maybe_bribe + fee_sum | insider | sure_hire
    unless: handling | receives | gift_sum | earn
    unless_nearby: signing_bonus
    second_opinion: true
    example: Lowongan operator di Cikarang, uang masuk 4 juta
    near_miss: Lowongan kasir di Cikarang, tugasnya rekap uang masuk
  - name: envelope
    clause: maybe_bribe
    given: work | hiring | role | accepted + apply | offered | seeking | allowed | must
    unless: waived | earn | wage | receives | penalised | fighting_it | handling | application | papers | pupil | patient | care
    unless_anywhere: full_ad | established
    second_opinion: true
    example: Mau kerja di pabrik? Bisa, asal ada amplop
    near_miss: Mau kerja di pabrik? Bawa amplop berisi CV
  - name: thanks-for-the-boss
    sentence: tip + decider + sum
    unless: wage | each | handling
    second_opinion: true
    example: Lowongan honorer, ada tanda terima kasih 30 juta untuk pak kadis
    near_miss: Lowongan honorer, gaji 2 juta, lamaran untuk pak kadis
  - name: thanks-for-the-post
    clause: tip + sum
    given: position | accepted | or_lose_it
    unless: wage | receives | each | handling
    second_opinion: true
    example: Formasi tinggal satu, cukup tanda jasa 15 juta
    near_miss: Posisi kurir, dapat uang bensin 300 ribu
  - name: charge-for-a-step
    phrase: cost | pay + hiring_step
    unless: waived | ordinary_cost | refund | handling | ticket | patient | pupil | clients
    unless_anywhere: government_scheme | korea_scheme
    second_opinion: true
    example: Lamaran Anda lolos. Biaya interview Rp350.000.
    near_miss: "Lamaran Anda lolos. Biaya interview: tidak ada."
  - name: pay-before-the-interview
    sentence: asks_for_money + before + interview
    given: fee_sum
    unless: ordinary_cost | waived | ticket | handling | visa | embassy | penalised
    unless_anywhere: government_scheme | korea_scheme | training_centre | agency_licence
    second_opinion: true
    example: Lowongan admin. Pelamar wajib transfer biaya administrasi Rp 500.000 sebelum interview.
    near_miss: Job Jepang. Bayar medical Rp 500.000 di klinik sebelum interview.
  - name: pay-for-the-letter
    sentence: asks_for_money + job_letter
    unless: ordinary_cost
    second_opinion: true
    example: Bayar 2 juta, besok surat penerimaan kami kirim
    near_miss: Tidak perlu bayar, besok surat penerimaan kami kirim
  - name: letter-after-payment
    nearby: asks_for_money + job_letter
    given: selection_notice | accepted
    unless_nearby: ordinary_cost
    second_opinion: true
    example: Selamat, Anda lolos. Transfer 1,5 juta hari ini. SK dikirim besok.
    near_miss: Selamat, Anda lolos. SK dikirim besok.
  - name: pay-to-pass
    sentence: asks_for_money + to_be_chosen
    unless: ordinary_cost | afterwards
    unless_anywhere: training_centre
    second_opinion: true
    example: Job Taiwan, setor 5 juta supaya lolos
    near_miss: Job Taiwan, biaya kursus 5 juta supaya lolos ujian
  - name: pay-and-be-chosen
    nearby: asks_for_money + to_be_chosen
    unless_nearby: ordinary_cost | small_charge
    unless_anywhere: work_abroad
    second_opinion: true
    example: Loker pabrik. Siapkan 3 juta. Itu biar diterima.
    near_miss: Loker pabrik. Siapkan CV. Latihan dulu biar diterima.
  - name: reserve-a-seat
    sentence: asks_for_money + reserve + position
    unless: course
    unless_anywhere: training_centre
    second_opinion: true
    example: Loker gudang, DP 1 juta untuk kunci kursi
    near_miss: Kursus las, DP 1 juta untuk kunci kursi kelas
  - name: security-for-the-job
    phrase: cost | deposit + security + accepted | work | position
    unless: waived
    second_opinion: true
    example: Loker kasir, ada uang jaminan kerja 2 juta
    near_miss: Loker kasir, ada jaminan kecelakaan kerja
  - name: deposit-to-a-person
    sentence: deposit + personal_account
    given: fee_sum | hearsay
    unless: company_account | disclaimer | ordinary_cost | waived | handling | payroll | staff_account | receives | buyer | clients
    unless_anywhere: full_ad | real_trade | sale | paid_clicks | training_centre
    second_opinion: true
    example: Job pabrik Taiwan, DP 5 juta ke rekening pribadi
    near_miss: Job pabrik Taiwan. DP kursus bahasa ke rekening lembaga, bukan rekening pribadi.
  - name: promised-a-post-for-a-sum
    sentence: offered + accepted + role + asks_for_money
    given: relative
    unless: ordinary_cost | small_charge
    unless_anywhere: full_ad | work_abroad | training_centre | real_trade
    second_opinion: true
    example: Anak saya dijanjikan masuk PNS asal setor 80 juta
    near_miss: Anak saya ditawari masuk pabrik, tidak perlu bayar
  - name: paid-guarantee
    nearby: asks_for_money + sure_hire | insider
    unless_nearby: ordinary_cost
    second_opinion: true
    example: Lowongan satpam. Siapkan dana 8 juta, dijamin diterima.
    near_miss: Lowongan satpam. Gaji 4 juta, pasti dapat seragam.
  - name: pay-and-start
    clause: asks_for_money + straight + accepted
    unless: ordinary_cost | afterwards
    second_opinion: true
    example: Loker packing, bayar 500rb langsung diterima
    near_miss: Loker packing, upah 100rb, langsung diterima
  - name: insider-for-money
    clause: asks_for_money
    given: insider + sure_hire | accepted
    second_opinion: true
    example: Ada orang dalam di pabrik, pasti masuk. Nanti berkas dibawa hari Senin ke pos depan bersama pelamar yang lain, jangan sampai telat ya. Biayanya 4 juta.
    near_miss: Ada lowongan di pabrik, masuk Senin. Gajinya 4 juta.
  - name: for-the-personnel-office
    sentence: asks_for_money + decider
    given: accepted | sure_hire
    unless: ordinary_cost | small_charge
    second_opinion: true
    example: Bisa diterima di pabrik, bayar 3 juta buat personalianya
    near_miss: Bisa diterima di pabrik, serahkan CV buat personalianya
  - name: for-the-examiner
    sentence: asks_for_money + decider + so_that
    given: selection
    unless: ordinary_cost | small_charge
    second_opinion: true
    example: Sebelum tes, transfer 2 juta untuk penguji
    near_miss: Sebelum tes, transfer 400 ribu biaya ujian JFT
  - name: must-hand-the-boss
    clause: must + sum + decider
    given: accepted | application
    unless: wage | ordinary_cost
    second_opinion: true
    example: Lamaran oke, tapi harus 2 juta ke mandor
    near_miss: Lamaran oke, harus lapor ke mandor
  - name: sum-for-the-boss
    phrase: sum + so_that + decider
    given: accepted | work | role
    unless: wage | receives
    second_opinion: true
    example: Kerja di gudang, 2 juta buat HRD
    near_miss: Kerja di gudang, gaji 5 juta untuk manajer
  - name: pay-or-lose-it
    nearby: asks_for_money | no pay + or_lose_it
    given: selection_notice | accepted | selection + asks_for_money
    unless_nearby: ordinary_cost
    second_opinion: true
    example: Anda lolos seleksi. Wajib transfer 750rb, yang telat dianggap gugur.
    near_miss: Anda lolos seleksi. Wajib hadir, yang telat dianggap gugur.
  - name: settle-the-fee-first
    next: settle + cost | pay + small_charge
    given: application | selection | accepted | apply
    unless: waived | course | government_scheme | earn | handling
    unless_anywhere: training_centre | work_abroad | full_ad
    second_opinion: true
    example: Lowongan satpam. Kirim berkas lalu selesaikan biaya administrasi.
    near_miss: Dicari satpam. Kirim berkas, tidak dipungut biaya administrasi.
  - name: pay-before-home-work
    clause: deposit | asks_for_money
    given: home_work | side_job + fee_sum | first
    unless: waived | handling
    unless_anywhere: full_ad | real_trade | sale | paid_clicks | work_abroad | course
    second_opinion: true
    example: Kerja di rumah, lem benang teh. Wajib deposit 250rb sebelum bahan dikirim.
    near_miss: Kerja di rumah, lem benang teh. Bahan diantar, tanpa deposit.
  - name: price-of-an-interview
    phrase: cost + interview + sum
    unless: waived | refund | ticket | gets
    second_opinion: wordy_ad
    example: Lowongan kasir, biaya interview 150rb
    near_miss: Lowongan kasir, dapat uang interview 50rb
  - name: pay-once-chosen
    clause: asks_for_money
    given: selection_notice | application + fee_sum + accepted | position | reserve
    unless_nearby: ordinary_cost | small_charge | ticket | deduct
    unless_anywhere: full_ad | work_abroad | training_centre | real_trade
    second_opinion: true
    example: Yth pelamar, Anda masuk daftar cadangan. Untuk naik dikenakan kontribusi 2 juta.
    near_miss: Yth pelamar, Anda masuk daftar cadangan. Tidak dikenakan biaya apa pun.
  - name: pay-to-make-sure
    clause: asks_for_money + guaranteed | reserve
    given: position | selection | no selection | accepted | own_name
    unless: ordinary_cost | visa | ticket | refund
    unless_anywhere: full_ad | training_centre
    second_opinion: true
    example: Fruit packing in Canada. Pay 500 CAD to guarantee your name on the employer's list.
    near_miss: Fruit packing in Canada. We pay 18 CAD an hour, hours guaranteed.
  - name: in-through-me
    nearby: through_me + sum
    given: accepted
    unless_nearby: wage | earn
    unless_anywhere: work_abroad
    second_opinion: true
    example: Masuk Damkar lewat saya 25 juta, terima beres
    near_miss: Mau masuk pabrik? Titip CV lewat saya, gaji 5 juta
  - name: price-of-a-sure-place
    nearby: bare_sum | fee_sum + promised_hire | insider | to_be_chosen
    unless_nearby: ordinary_cost
    unless_anywhere: full_ad | work_abroad
    second_opinion: true
    example: Operator pabrik kabel. Cukup 8jt, garansi lolos tes.
    near_miss: Operator pabrik kabel. Gaji 8jt, lolos tes langsung kerja.
  - name: have-it-ready
    next: set_aside | pay + figure
    given: insider | sure_hire | tip
    unless: unit | people | wage
    unless_anywhere: full_ad | work_abroad
    second_opinion: true
    example: Mau masuk PDAM? Ada jatah dari dewan. Siapkan 40.
    near_miss: Mau masuk PDAM? Ada kenalan yang tahu jadwalnya. Siapkan 2 lembar foto.
  - name: step-with-a-price
    next: interview | job_letter + cost
    given: sum
    unless: waived | refund | ticket | ordinary_cost
    unless_anywhere: full_ad
    second_opinion: true
    example: Slots are confirmed on receipt of a $45 interview charge.
    near_miss: The $45 interview cost is covered by us.
  - name: money-for-the-one-who-decides
    clause: fee_sum + decider
    given: accepted | position | selection | application
    unless: ordinary_cost | small_charge | handling
    unless_anywhere: full_ad
    second_opinion: true
    example: A payment of $400 to the chairman would get you the post.
    near_miss: The chairman approves a salary of $400 for the post.
  - name: bribe-with-a-price
    clause: bribe + sum
    unless: waived | earn | wage | receives | penalised | fighting_it
    unless_nearby: signing_bonus
    second_opinion: wordy_ad
    example: Lowongan satpam, tanpa tes, uang pelicin 5 juta
    near_miss: Lowongan satpam, gaji 5 juta, tanpa uang pelicin
  - name: bribe-beside-a-denial
    clause: bribe
    unless: waived | earn | wage | receives | penalised | fighting_it | washing
    unless_nearby: signing_bonus | washing
    second_opinion: true
    example: Lowongan satpam, tidak perlu ijazah, cukup pelicin
    near_miss: Lowongan laundry, menakar deterjen, pewangi, pelicin
softly_when:
  - name: small-charge
    phrase: cost | pay + small_charge
    unless: waived | course | government_scheme | earn | handling | perk | employee_benefit
    unless_anywhere: training_centre
    second_opinion: true
    example: Lowongan staf gudang, biaya seragam 150rb
    near_miss: Lowongan staf gudang, biaya seragam ditanggung
  - name: pay-for-a-uniform
    clause: pay + small_charge + sum
    unless: waived | course | government_scheme
    unless_anywhere: training_centre
    second_opinion: true
    example: Lowongan SPG, bayar 200rb untuk seragam
    near_miss: Lowongan SPG, gaji 3 juta, dapat seragam
  - name: any-other-charge
    clause: asks_for_money
    given: fee_sum
    unless_nearby: ordinary_cost | deduct
    unless_anywhere: work_abroad | real_trade | paid_clicks | sale | full_ad
    second_opinion: true
    example: Lowongan sopir di Bekasi, wajib setor 500 ribu
    near_miss: Lowongan sopir di Bekasi, uang makan 500 ribu

sources: [kemnaker-never-pay, uu18-p30, uu13-p38, kemnaker-fake-ad-signs, kai-no-fees]
review_by: 2027-06-30

examples:
  - Lowongan operator di Cikarang, gaji 5,6 juta, uang masuk 4 juta
  - Lamaran Anda lolos. Wajib bayar Rp350.000 untuk jadwal interview.
  - Lowongan satpam, gaji 4 juta. Siapkan dana 8 juta, dijamin diterima.
soft_examples:
  - Lowongan staf gudang di Bekasi, gaji 4,5 juta, biaya seragam 150rb
near_misses:
  - Lowongan operator di Karawang, gaji UMK. Tidak ada uang masuk. Kalau ada yang minta uang pelicin, laporkan!
  - Pendaftaran kerja G to G Korea dibuka. Biaya ujian USD 28 dibayar dengan kode bayar.
  - "Lowongan kasir di Solo, gaji 2,5 juta\nBiaya interview: tidak ada"
