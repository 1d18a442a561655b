catches: >
  Money demanded in order to be chosen: a bribe, a paid guarantee, or a charge for an interview or an offer
  letter. A bare admin or uniform fee is only a caution.
class: STOP
rank: 23
advice: pay

when:
  # "uang pelicin", "tanda terima kasih 30 juta"
  - {clause: bribe, unless: waived | earn | wage | receives | penalised, unless_nearby: signing_bonus}
  - {sentence: tip + decider + sum, unless: wage}
  - {clause: tip + sum, given: position | accepted | or_lose_it, unless: wage | receives | each}
  # "biaya interview", "tebus surat panggilan"
  - {phrase: cost | pay + hiring_step, unless: waived | ordinary_cost | refund, unless_anywhere: government_scheme}
  - {sentence: asks_for_money + job_letter, unless: ordinary_cost}
  - {nearby: asks_for_money + job_letter, given: selection_notice | accepted, unless_nearby: ordinary_cost}
  # "bayar supaya lolos", "DP kunci kursi", "uang jaminan diterima"
  - {sentence: asks_for_money + to_be_chosen, unless: ordinary_cost | afterwards, unless_anywhere: training_centre}
  - {nearby: asks_for_money + to_be_chosen, unless_nearby: ordinary_cost | small_charge, unless_anywhere: work_abroad}
  - {sentence: asks_for_money + reserve + position, unless: course, unless_anywhere: training_centre}
  - {phrase: cost | deposit + security + accepted | work | position, unless: waived}
  # "5 juta, dijamin masuk", "ada orang dalam"
  - {nearby: asks_for_money + sure_hire | insider, unless_nearby: ordinary_cost}
  - {clause: asks_for_money + straight + accepted, unless: ordinary_cost | afterwards}
  - {clause: asks_for_money, given: insider + sure_hire | accepted}
  # "3 juta buat personalianya"
  - {sentence: asks_for_money + decider, given: accepted | sure_hire, unless: ordinary_cost | small_charge}
  - {sentence: asks_for_money + decider + so_that, given: selection, unless: ordinary_cost | small_charge}
  - {clause: must + sum + decider, given: accepted | application, unless: wage | ordinary_cost}
  - {phrase: sum + so_that + decider, given: accepted | work | role, unless: wage | receives}
  # "yang tidak bayar dianggap gugur"
  - {nearby: asks_for_money | no pay + or_lose_it, given: selection_notice | accepted | selection + asks_for_money, unless_nearby: ordinary_cost}
softly_when:
  # "biaya admin", "uang seragam", or any other charge for a job at home
  - {phrase: cost | pay + small_charge, unless: waived | course | government_scheme | earn, unless_anywhere: training_centre}
  - {clause: pay + small_charge + sum, unless: waived | course | government_scheme, unless_anywhere: training_centre}
  - {clause: asks_for_money, given: fee_sum, unless_nearby: ordinary_cost | deduct, unless_anywhere: work_abroad | real_trade | paid_clicks | sale}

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
