catches: Recruitment for paid sexual services. Hostess work abroad with no explicit terms is only a caution.
class: STOP
rank: 18
advice: work

when:
  # "open BO", "pijat plus-plus"
  - {clause: sex_work, unless: fighting_it | harassment, unless_nearby: minding | patient, unless_anywhere: established}
  - {clause: sex_work, given: looks | hostess | discreet, unless: fighting_it | harassment}
  - {clause: maybe_sex_work, given: guest | looks + looks | hostess | discreet, unless: harassment, unless_anywhere: trade_finance}
  # "cantik, siap temani tamu di kamar"
  - {clause: guest + bedroom, given: looks | hostess | discreet, unless_anywhere: hospitality | established | no sex_work | no maybe_sex_work}
  - {nearby: guest + bedroom + serve_guests, given: looks | hostess | per_encounter, unless_anywhere: hospitality | established}
softly_when:
  - {clause: hostess, given: work_abroad, unless_anywhere: trade_finance}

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
