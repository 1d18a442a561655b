# register.csv holds the names and statuses shown on this date at
# https://siskop2mi.bp2mi.go.id/profil/lembaga/list_lembaga/p3mi
# as recorded by github.com/edycutjong/awas.
date: 2026-10-17

# Written around a name, and no part of it.
legal_forms: [pt, p t, perseroan terbatas, p3mi, pjtki, pptkis, tbk, persero]

# A name with one of these words is of a kind that the list does not cover.
not_covered:
  training_centre: [lpk, lkp, lpks, blk, blkln]
  foreign_employer: [sdn, bhd, berhad, pte, pty, ltd, limited, llc, inc, gmbh, kaisha]

# Common in company names, but after a listed name they only say where its office is.
places: [indonesia, bali, lombok, pusat]

# After a listed name, one of these makes it another company's. So does any word of a listed name,
# and any that is neither a common word nor a town.
company_words: [
  abadi, agro, baja, baru, bangunan, besar, cemerlang, digital, elektrik, elektronik, energi, engineering, farma, food,
  furniture, garmen, garment, gemilang, group, grup, industri, kimia, konstruksi, konsultan, lestari, logam, logistik, maju,
  makmur, mandiri, manufaktur, media, medika, motor, niaga, pangan, perkasa, permai, plastik, properti, raya, sejahtera,
  sentosa, solusi, sukses, teknik, teknologi, tekstil, tour, trans, travel, utama, wisata,
]

# Ways to spell one sound, applied in this order. Doubled letters count as one.
spellings:
  oe: u
  dj: j
  tj: c
  z: j
  y: i
  tion: sion
  ph: f
  bh: b
  dh: d
  th: t
  era: ra
  q: k

# What `awas register import` looks for.
columns:
  name: [nama, name, p3mi, perusahaan, lembaga, company, agency]
  status: [status]
statuses:
  # A status is known by its first word. Only words of `in_force` may follow an active one.
  active: [aktif, active]
  in_force: [berizin, izin, berlaku, masih, licensed, valid]
  suspended: [sanksi, penghentian, dihentikan, dibekukan, pembekuan, skorsing, diskors, suspend, suspended, suspension, sanction, sanctions, sanctioned]
  # After a sanction these leave it open whether the sanction or the licence has ended.
  ended: [dicabut, pencabutan, berakhir, selesai, lifted, ended, expired, revoked]
  # In another column, these and the words of `suspended` contradict an active status.
  unlicensed: [dicabut, pencabutan, nonaktif, dinonaktifkan, tunda, ditunda, blacklist, revoked, inactive]
  # So does one of these before a word of `active`, or in a column that has one for its heading.
  denial: [tidak, tdk, non, not, "false"]
  # What a column of sanctions says when there is none.
  none: [tidak, ada, tanpa, nihil, bebas, belum, pernah, "no", none, "n", a, "0", "false"]
