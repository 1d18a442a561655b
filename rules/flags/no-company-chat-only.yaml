catches: No identifiable company, and contact only by chat or free e-mail.
class: CAUTION
rank: 70
advice: verify
topic: recruiter

when:
  - name: name-withheld
    clause: company_name + secret
    second_opinion: true
    example: Lowongan admin, nama perusahaan dirahasiakan
    near_miss: Lowongan admin, data pelamar dirahasiakan
  - name: chat-only
    clause: chat_contact
    unless_anywhere: findable | full_ad
    example: Dibutuhkan 10 staf gudang. Minat japri.
    near_miss: Lowongan admin toko online, tugasnya membalas pembeli lewat WhatsApp

sources: [polri-identity, kemnaker-fake-ad-signs]
review_by: 2027-06-30

examples:
  - Dibutuhkan 10 orang staf gudang, gaji 5 juta. Minat japri.
  - Lowongan admin, gaji 6 juta, nama perusahaan dirahasiakan
near_misses:
  - Lowongan kasir Toko Sumber Makmur, Jl. Pemuda 51 Klaten, gaji UMK. WA 0812-5550-1234
