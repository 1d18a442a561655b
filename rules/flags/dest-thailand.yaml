catches: The workplace is in Thailand, which has no placement cooperation with Indonesia. Never a STOP on its own.
class: CAUTION
rank: 20
advice: verify
topic: destination

when:
  - name: named-as-workplace
    clause: destination:TH
    given: plainly_abroad
    second_opinion: full_ad_at_home
    example: Loker admin, penempatan Bangkok
    near_miss: Dicari barista Thai tea di Depok
  - name: only-place-in-sight
    clause: destination:TH
    unless_anywhere: plainly_abroad
    second_opinion: true
    example: Thailand. Butuh 5 orang, minat japri
    near_miss: Lowongan koki masakan Thailand, restoran di Bali

sources: [kp2mi-thailand, kemlu-thailand-bait, karding-ban, karding-softer, kp2mi-thailand-admin]
review_by: 2027-03-31

examples:
  - Loker admin olshop Bangkok, gaji $900
  - Dibutuhkan 5 orang, penempatan Thai, gaji 30.000 baht
near_misses:
  - Dicari barista Thai tea di Depok, gaji 2,8 juta
  - Lowongan koki masakan Thailand, restoran di Bali, gaji 5 juta
  - "Info BKK: lowongan operator produksi di Karawang, gaji UMK"
