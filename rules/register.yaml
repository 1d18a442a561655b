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
places: [indonesia, bali, lombok]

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

# What `awas register import` looks for. A status is known by its first word.
columns:
  name: [nama, name, p3mi, perusahaan, lembaga, company, agency]
  status: [status]
statuses:
  active: [aktif, active]
  suspended: [sanksi, penghentian, dihentikan, dibekukan, skorsing, suspended, sanctioned]
