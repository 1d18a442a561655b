catches: An offer to alter an age, an identity, a medical result or a certificate.
class: STOP
rank: 21
advice: papers

when:
  # "KTP tembak", "medical bisa diakali"
  - {clause: falsify + identity | credential | originals | passport | medical | unfit, unless_nearby: penalised | fighting_it}
  - {clause: falsify + papers, given: work_abroad, unless_nearby: penalised | fighting_it}
  # "umur bisa dituakan", "tahun lahir diubah di paspor"
  - {nearby: age_changed + identity | passport | originals}
  - {clause: identity + alter + allowed | we | passport | originals, unless_nearby: lawful_correction}
  - {sentence: identity + alter + passport | id_card, unless_nearby: lawful_correction}
  # "ijazah dibuatkan", "beli sertifikat JFT"
  - {clause: credential + made_for_you, unless_nearby: training | lesson | exam_taken | penalised, unless_anywhere: established}
  - {nearby: no credential | lacking_credential + made_for_you, unless_nearby: training | course | exam_taken | passport}
  - {nearby: made_for_you + credential + no exam}
  - {phrase: buy + credential, unless_nearby: penalised}
  # "unfit bisa difitkan"
  - {nearby: unfit | medical + made_fit}
  - {nearby: unfit + falsify | fixable}
  - {nearby: unfit + helped + approved}
  # "pakai identitas kakaknya"
  - {clause: someone_elses, given: passport | originals | papers | identity | work_abroad, unless_nearby: penalised | fake_persona}
  - {clause: borrowed_identity, given: work_abroad, unless_nearby: penalised}
  - {clause: passport | id_card + arrange + using + identity | own_name + relative}
  - {clause: using + own_name | originals + other_person, given: work_abroad, unless_nearby: penalised}

sources: [uu18-p65, uu6-p126]
review_by: 2027-06-30

examples:
  - Job Singapura, gaji 650 SGD. Umur kurang bisa dituakan di paspor.
  - Lowongan pabrik Taiwan, gaji 14 juta, medical unfit bisa diakali
near_misses:
  - Lowongan pabrik Taiwan, gaji 14 juta, dokumen dibantu urus
  - Lowongan pabrik Taiwan, gaji 14 juta. Pelamar dengan dokumen palsu akan didiskualifikasi.
