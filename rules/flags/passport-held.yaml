catches: >
  The employer or recruiter will keep the passport during the job or as security. A ship's master holding the
  crew's papers is only a caution.
class: STOP
rank: 15
advice: papers
topic: papers

when:
  - name: kept
    clause: passport + keep
    unless: not_a_hold | handling
    unless_nearby: for_visa
    second_opinion: wordy_ad
    example: Kerja kilang di Sarawak, paspor ditahan
    near_miss: Kerja kilang di Sarawak, paspor tidak ditahan
  - name: employer-holds-it
    clause: passport + hold + employer | captain | safe | security | during
    unless: not_a_hold
    unless_nearby: for_visa
    second_opinion: true
    example: Kitchen helpers wanted in the Maldives. The company keeps your passport.
    near_miss: Hiring cooks in Qatar. Applicants must hold a valid passport.
  - name: handed-to-the-boss
    clause: passport + take + boss | captain | safe | security | during
    unless: not_a_hold | for_applying
    unless_nearby: for_visa
    second_opinion: true
    example: Kerja kebun di Sabah, paspor diserahkan ke mandor
    near_miss: Kerja kebun di Sabah, paspor diserahkan untuk proses visa
  - name: taken-on-arrival
    sentence: passport + take + employer + arrive | finished
    unless: not_a_hold | for_applying | officer
    second_opinion: true
    example: Kerja di Dubai. Paspor dikumpulkan ke perusahaan setelah tiba.
    near_miss: Kerja di Dubai. Setelah tiba, paspor diserahkan ke petugas imigrasi.
  - name: back-when-the-contract-ends
    sentence: passport + take | hold + given_back + contract | during | finished
    unless: not_a_hold
    second_opinion: wordy_ad
    example: Kerja di Polandia. Paspor kami simpan, dikembalikan kalau kontrak selesai.
    near_miss: Kerja di Polandia. Paspor kamu simpan sendiri selama kontrak.
  - name: as-security
    clause: passport + security | safe
    unless: not_a_hold
    second_opinion: true
    example: Kerja di Penang, paspor jadi jaminan
    near_miss: Kerja di Penang, paspor disimpan sendiri di lemari
  - name: back-at-the-end
    clause: passport + given_back + finished
    unless: not_a_hold
    unless_nearby: for_visa
    second_opinion: true
    example: Kerja di Taiwan, paspor baru dikembalikan saat utang lunas
    near_miss: Kerja di Taiwan, paspor dikembalikan kepada pekerja saat visa selesai
  - name: so-that-nobody-runs
    nearby: passport + keep | hold | take + security | not_to_flee
    unless_nearby: not_a_hold
    second_opinion: true
    example: Kerja sawit di Sabah. Paspor kami pegang ya. Biar tidak kabur.
    near_miss: Kerja sawit di Sabah. Paspor kamu pegang sendiri. Tanpa jaminan.
  - name: not-in-own-hands
    phrase: passport + no hold | no keep + oneself
    second_opinion: wordy_ad
    example: Kerja di Dubai, paspor tidak boleh dipegang sendiri
    near_miss: Kerja di Dubai, paspor boleh dipegang sendiri
never_with: clients_passports
softened_by: captain
softly_when:
  - name: original-to-the-recruiter
    clause: passport + original + take + me
    unless: not_a_hold
    unless_anywhere: identified
    example: Mau kerja di Malaysia? Paspor asli serahkan ke saya
    near_miss: Mau kerja di Malaysia? Fotokopi paspor serahkan ke saya

sources: [uu18-p6, uu6-p130, polri-documents, ilo-forced-labour, se-menaker-documents]
review_by: 2027-06-30

examples:
  - Lowongan kilang di Sarawak, gaji RM1700. Selama kontrak paspor dipegang majikan.
  - PT Arunika Jaya, Jl. Pemuda 12 Jakarta, cari 20 orang untuk kerja di luar negeri. Paspor ditahan selama kontrak.
  - Kitchen helpers wanted in the Maldives, USD 550. The company keeps your passport.
  - "Lowongan pabrik Polandia, gaji 14 juta\nDisimpan kantor sebagai jaminan:\n- paspor\n- KTP"
soft_examples:
  - Lowongan ABK kapal Taiwan, gaji 550 USD, paspor disimpan kapten selama berlayar
near_misses:
  - Job ART Hong Kong, gaji HKD 5.100, paspor dipegang sendiri
  - "Lowongan pabrik Taiwan, gaji NT$ 29.000\nPaspor ditahan? Tidak."
  - Hiring cooks in Qatar, QAR 2,300. Applicants must hold a valid passport.
  - Lowongan kapal pesiar, gaji USD 1.100. Paspor diserahkan ke kantor hanya untuk proses visa.
