catches: >
  A vacancy under any name, or none, that is built to collect personal details: it wants a Telegram number, or draws
  everyone to a form on a throwaway site or behind a link in a profile.
class: CAUTION
rank: 48
advice: data
topic: online

when:
  - name: telegram-number
    clause: telegram_number
    given: enrolment | link | link_word | hiring
    example: Lowongan kurir, daftar dengan nomor Telegram aktif
    near_miss: Lowongan kurir, daftar di kantor dengan membawa SIM
  - name: throwaway-site
    clause: throwaway_link
    unless_anywhere: full_ad | own_mail | applies_on_the_spot
    second_opinion: true
    example: PT Kenanga Migas buka lowongan, selengkapnya di www.karir-kenanga.xyz
    near_miss: PT Kenanga Migas buka lowongan, selengkapnya di www.kenanga.co.id
  - name: posted-at-home
    clause: near_home
    given: told_to_tap | open_to_anyone | fanfare | hand_in_details | says_it_is_free | high_wage | link
    unless_anywhere: full_ad | own_mail | applies_on_the_spot | own_link
    example: Lowongan operator, penempatan sesuai domisili, lulusan SMP sampai S1
    near_miss: Lowongan sales, penempatan sesuai domisili, punya motor
  - name: tap-to-sign-up
    clause: lure | neutral_link
    unless: relative
    unless_anywhere: full_ad | own_mail | address | in_person
    second_opinion: true
    example: Lowongan pabrik terbaru, gaji 7 juta. Daftar klik link di bio.
    near_miss: Lowongan barista, Jl. Melati 4 Depok. Daftar klik link di bio.
  - name: hired-unseen
    clause: no selection | no application
    given: chat_contact
    unless_anywhere: full_ad | own_mail | address | in_person | work_abroad
    second_opinion: true
    example: Butuh 400 operator, tanpa tes, kirim foto KTP ke WA 081355501234
    near_miss: Butuh 40 operator, tes di pabrik hari Senin, info WA 081355501234
  - name: call-to-everyone
    clause: mass_hiring | open_to_anyone
    unless_anywhere: full_ad | own_mail | address | in_person | work_abroad
    second_opinion: true
    example: PT Kenanga Coal butuh 500 sopir, komen nama dan nomor HP
    near_miss: PT Kenanga Coal butuh 5 sopir, antar lamaran ke kantor
never_with: own_channel | hiring_name

sources: [jabar-telegram-form, police-telegram-takeover, komdigi-telegram-form, kemnaker-check-with-employer]
review_by: 2027-06-30

examples:
  - Lowongan kerja besar-besaran, penempatan sesuai domisili, gaji 7 juta. Klik link di bio.
near_misses:
  - Lowongan kasir Toko Sumber Makmur, Jl. Pemuda 51 Klaten. Daftar di forms.gle/contoh
