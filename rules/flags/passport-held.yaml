catches: >
  The employer or recruiter will keep the passport during the job or as security. A ship's master holding the
  crew's papers is only a caution.
class: STOP
rank: 15
advice: papers

when:
  # "paspor ditahan", "paspor kami pegang", "paspor diserahkan ke majikan"
  - {clause: passport + keep, unless: not_a_hold, unless_nearby: for_visa}
  - {clause: passport + hold + employer | captain | safe | security | during, unless: not_a_hold, unless_nearby: for_visa}
  - {clause: passport + take + boss | captain | safe | security | during, unless: not_a_hold | for_applying, unless_nearby: for_visa}
  - {sentence: passport + take + employer + arrive | finished, unless: not_a_hold | for_applying | officer}
  # "dikembalikan kalau kontrak selesai", "sebagai jaminan", "biar tidak kabur"
  - {sentence: passport + take | hold + given_back + contract | during | finished, unless: not_a_hold}
  - {clause: passport + security | safe, unless: not_a_hold}
  - {clause: passport + given_back + finished, unless: not_a_hold, unless_nearby: for_visa}
  - {nearby: passport + keep | hold | take + security | not_to_flee, unless_nearby: not_a_hold}
  # "paspor tidak boleh dipegang sendiri"
  - {phrase: passport + no hold | no keep + oneself}
never_with: clients_passports
softened_by: captain
softly_when:
  - {clause: passport + original + take + me, unless: not_a_hold, unless_anywhere: identified}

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
