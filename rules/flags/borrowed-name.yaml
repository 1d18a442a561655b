catches: >
  A state body or a well-known firm is said to be hiring, but the way to apply is not its own site or a job board.
  Text rarely proves a forgery, so this is never a STOP.
class: CAUTION
rank: 24
advice: data
topic: recruiter

when:
  - name: someone-elses-site
    clause: look_alike_link
    given: hiring_name
    unless_anywhere: employers_link | full_ad
    example: Lowongan PLN, gaji 8 juta. Daftar di https://pln.co.id.karir.example.com
    near_miss: Lowongan PLN, gaji 8 juta. Daftar di https://rekrutmen.pln.co.id
  - name: throwaway-site
    clause: throwaway_link | imitation_link
    given: hiring_name
    example: Rekrutmen Pertamina, lihat pertamina.com. Daftar di loker-migas.my.id
    near_miss: Loker admin Shopee untuk toko kami. Daftar di tokomelati.my.id
  - name: free-mail
    clause: free_mail
    given: hiring_name
    unless_anywhere: own_channel | franchise | full_ad
    example: Lowongan PT Pertamina. Kirim CV ke rekrutmen.pusat555@gmail.com
    near_miss: Lowongan kasir Toko Makmur, depan Indomaret. CV ke tokomakmur555@gmail.com
  - name: look-alike-mail
    clause: look_alike_mail
    given: hiring_name
    unless_anywhere: employers_link
    example: Lowongan PT PLN. Kirim CV ke hrd@rekrutmen-pln.example.com
    near_miss: Lowongan PT PLN. Kirim CV ke rekrutmen@pln.co.id
  # A branch shop may write its ad out in full and still use free mail. These employers do not.
  - name: full-ad-with-a-private-way-in
    clause: free_mail | look_alike_link | telegram_number | near_home
    given: hiring_name:state-firm,ministry,agency,programme,mining-energy + full_ad
    unless_anywhere: own_channel | own_mail | franchise
    example: "Lowongan PT Freeport. Tanggung jawab: merawat alat berat. CV ke rekrutmen555@gmail.com"
    near_miss: "Lowongan PT Freeport. Tanggung jawab: merawat alat berat. Lamar di jobstreet.co.id"
  - name: draws-everyone-in
    clause: lure
    given: hiring_name
    unless_anywhere: own_channel | franchise | applies_on_the_spot | own_mail
    example: Rekrutmen karyawan Freeport, penempatan sesuai domisili
    near_miss: Alfamart buka lowongan, penempatan sesuai domisili. Daftar di alfamart.co.id
  - name: public-body-by-phone
    clause: chat_contact
    given: hiring_name:local-body,ministry,agency,state-firm
    unless_anywhere: own_channel | own_mail | franchise | full_ad
    example: "Lowongan di Puskesmas Sukamakmur, Jl. Melati 8. Keterangan: 081355501234"
    near_miss: Dapur MBG Desa Sukamakmur, Jl. Melati 8, butuh 3 juru masak. WA 081355501234
  - name: invitation-to-a-test
    clause: selection_notice
    given: hiring_name
    unless_anywhere: own_channel | full_ad | in_person
    second_opinion: true
    example: PT Bukit Asam. Berkas Anda dinyatakan lolos seleksi, tes di Jakarta hari Senin.
    near_miss: PT Bukit Asam. Berkas Anda dinyatakan lolos seleksi, lihat jadwal di ptba.co.id
  - name: no-channel-of-its-own
    clause: hiring_name:state-firm,ministry,agency,local-body,programme,mining-energy,bank
    unless_anywhere: own_channel | own_mail | franchise | applies_on_the_spot | full_ad | government_scheme
    example: Bank Mandiri buka lowongan teller, minimal SMA, gaji 6 juta
    near_miss: Lowongan kasir Toko Makmur, gaji lewat Bank Mandiri, dapat BPJS Kesehatan
  - name: any-other-big-name
    clause: hiring_name
    given: hiring | headcount | staff_of | selection_notice | role + work | hiring | wage | wage_sum | apply | terms | selection | headcount
    unless_anywhere: own_channel | franchise | government_scheme
    second_opinion: true
    example: Lowongan Indofood, gaji 9 juta, tanpa tes. Minat japri.
    near_miss: Lowongan Indofood, gaji 5 juta. Lamar di jobstreet.co.id
  - name: school-leavers-to-graduates
    clause: open_to_anyone
    given: hiring_name + high_wage | says_it_is_free
    unless_anywhere: own_channel | franchise | applies_on_the_spot | own_mail | full_ad
    example: Lowongan Mayora, lulusan SMP sampai S1, gaji 13 juta
    near_miss: Lowongan Mayora, S1 semua jurusan, gaji sesuai UMK
  - name: too-good-or-too-many
    clause: high_wage | mass_hiring | no selection
    given: hiring_name
    unless_anywhere: own_channel | franchise | applies_on_the_spot | own_mail | full_ad
    example: PT Epson butuh 400 operator, gaji 8,9 juta
    near_miss: Alfamart butuh 4 kasir, gaji 3 juta
never_with: register:active

sources: [kemnaker-check-with-employer, jabar-telegram-form, police-telegram-takeover, polri-identity, kemnaker-fake-ad-signs, bkn-sscasn-only, bumn-rbb-portal, pertamina-own-site, kemendes-own-channels, bgn-bio-link, surabaya-puskesmas]
review_by: 2027-06-30

examples:
  - Lowongan PT Pertamina, gaji 9 juta. Kirim CV ke rekrutmen.pusat555@gmail.com
  - Lowongan PLN semua jurusan, gaji 8 juta. Daftar di https://lokerbaru.example.com/pln
  - Seleksi CPNS sudah dibuka, lulusan SMA bisa. Klik link di bio.
near_misses:
  - Lowongan kondektur PT KAI, daftar hanya di https://e-recruitment.kai.id
  - Lowongan kasir Toko Sumber Makmur, gaji UMK, CV ke sumbermakmur555@gmail.com
  - Lowongan admin Shopee dan Tokopedia di Bandung, gaji 3 juta, dapat BPJS Kesehatan
