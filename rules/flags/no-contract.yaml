catches: The ad says that an overseas job has no contract, or that it is first signed after arrival.
class: STOP
rank: 22
advice: depart
overseas_only: true

when:
  # "tanpa kontrak", "tidak ada surat-suratan"
  - {clause: no contract | no written, unless: duration}
  # "saling percaya saja"
  - {nearby: on_trust + no papers}
  - {sentence: on_trust + contract | agreement}
  # "kontrak ditandatangani setelah sampai", "kontrak menyusul"
  - {clause: contract + sign + arrive, unless: before, unless_nearby: again, unless_anywhere: signed_at_home}
  - {phrase: contract + sign + at + destination, unless_nearby: again, unless_anywhere: signed_at_home}
  - {nearby: signed_there + contract, unless_nearby: again | before, unless_anywhere: signed_at_home}
  - {sentence: contract | signing + later + arrive | is_there, unless: before | again, unless_anywhere: signed_at_home}
  - {clause: contract + to_follow, unless_anywhere: signed_at_home | before}

sources: [uu18-p13, kemlu-no-visa-no-contract]
review_by: 2027-06-30

examples:
  - Butuh 5 tukang cat di Brunei, harian 25 dolar, gak pakai kontrak
  - Lowongan restoran di Malaysia, gaji RM1800, kontrak ditandatangani setelah sampai
near_misses:
  - Butuh 3 tenaga kupas bawang di Solo, upah harian, tanpa kontrak
  - Lowongan pabrik Taiwan, gaji NT$ 29.000, tanpa potongan, kontrak 3 tahun
  - Lowongan pabrik Taiwan, gaji NT$ 29.000. Kami tidak memberangkatkan tanpa kontrak.
