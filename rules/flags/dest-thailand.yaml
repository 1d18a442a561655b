catches: The workplace is in Thailand, which has no placement cooperation with Indonesia. Never a STOP on its own.
class: CAUTION
rank: 20
advice: verify

when:
  - destination:TH

sources: [kp2mi-thailand, kemlu-thailand-bait, karding-ban, karding-softer, kp2mi-thailand-admin]
review_by: 2027-03-31

examples:
  - Loker admin olshop Bangkok, gaji $900
  - Dibutuhkan 5 orang, penempatan Thai, gaji 30.000 baht
near_misses:
  - Dicari barista Thai tea di Depok, gaji 2,8 juta
  - Lowongan koki masakan Thailand, restoran di Bali, gaji 5 juta
  - "Info BKK: lowongan operator produksi di Karawang, gaji UMK"
