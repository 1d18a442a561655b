catches: Recruitment for paid sexual services. Hostess work abroad with no explicit terms is only a caution.
class: STOP
rank: 18
advice: work
topic: job

when:
  - name: named-outright
    clause: prostitution
    unless: fighting_it | harassment
    unless_nearby: minding | patient
    unless_anywhere: established
    second_opinion: wordy_ad
    example: Dicari cewek untuk spa plus-plus di Johor
    near_miss: Lowongan terapis spa di Bali, bukan pijat plus-plus
  - name: named-with-looks
    clause: sex_work
    given: looks | hostess | discreet
    unless: fighting_it | harassment
    second_opinion: true
    example: Spa Melati, Jl. Mawar 5 Jakarta, cari wanita cantik yang siap open BO
    near_miss: Spa Melati, Jl. Mawar 5 Jakarta, cari resepsionis good looking
  - name: in-code-words
    clause: maybe_sex_work
    given: guest | looks + looks | hostess | discreet
    unless: harassment | wage | earn | patient | dependant
    unless_anywhere: trade_finance
    second_opinion: true
    example: Dicari LC cantik, bisa ST LT dengan tamu
    near_miss: Lowongan staf BO ekspor di Surabaya, urus dokumen LC
  - name: guests-in-a-bedroom
    clause: guest + bedroom
    given: looks | hostess | discreet
    unless_anywhere: hospitality | established | no sex_work | no maybe_sex_work
    second_opinion: true
    example: Butuh wanita cantik, siap diajak tamu ke kamar
    near_miss: Lowongan room service hotel, good looking, melayani tamu di kamar
  - name: serving-guests-overnight
    nearby: guest + bedroom + serve_guests
    given: looks | hostess | per_encounter
    unless_anywhere: hospitality | established
    second_opinion: true
    example: Dicari cewek seksi. Layani tamu. Bayaran 2 juta sekali kencan.
    near_miss: Dicari SPG cantik. Layani tamu pameran. Bayaran 300 ribu sehari.
  - name: in-other-words
    clause: sex_work
    unless: fighting_it | harassment
    unless_nearby: minding | patient
    unless_anywhere: established
    second_opinion: true
    example: Butuh wanita, kerjanya menemani tamu sampai pagi
    near_miss: Butuh perawat, menemani pasien lansia di ranjang
  - name: company-for-the-night
    nearby: hostess + per_encounter | maybe_sex_work | bedroom
    unless: harassment
    unless_anywhere: full_ad | hospitality | trade_finance | no sex_work | no maybe_sex_work
    second_opinion: true
    example: Dicari teman kencan untuk pengusaha, menginap di hotel
    near_miss: Dicari pemandu lagu karaoke keluarga, pulang jam 10 malam
softly_when:
  - name: hostess-abroad
    clause: hostess
    given: work_abroad
    unless_anywhere: trade_finance
    second_opinion: true
    example: Lowongan LC karaoke di Singapura, gaji 20 juta
    near_miss: Lowongan kasir karaoke keluarga di Bandung

sources: [kuhp-p420, uu21-p1, polri-sex-work]
review_by: 2027-06-30

examples:
  - Dicari cewek untuk spa plus-plus di Johor, sebulan bisa 40 juta
  - Butuh wanita cantik, kerjanya menemani tamu sampai pagi, bayaran 2 juta semalam
soft_examples:
  - Lowongan LC karaoke di Singapura, gaji 20 juta
near_misses:
  - Lowongan terapis spa bersertifikat di Bali, bukan pijat plus-plus. Gaji 4 juta
  - Lowongan room service hotel di Bandung, melayani tamu di kamar, gaji 3 juta
  - Lowongan staf BO ekspor di Surabaya, urus dokumen LC, gaji 5 juta
