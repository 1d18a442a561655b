catches: An offer to alter an age, an identity, a medical result or a certificate.
class: STOP
rank: 21
advice: papers
topic: papers

when:
  - name: forged-papers
    clause: falsify + identity | credential | originals | passport | medical | unfit
    unless_nearby: penalised | fighting_it
    unless: handling
    second_opinion: true
    example: Job Taiwan, gaji 14 juta, KTP bisa ditembak
    near_miss: Job Taiwan. Pelamar dengan ijazah palsu akan didiskualifikasi.
  - name: forged-file-for-abroad
    clause: falsify + papers
    given: work_abroad
    unless_nearby: penalised | fighting_it
    second_opinion: true
    example: Job Singapura, berkas kurang bisa diakali
    near_miss: Job Singapura, berkas kurang dibantu urus
  - name: age-changed
    nearby: age_changed + identity | passport | originals
    second_opinion: wordy_ad
    example: Job Singapura. Umur kurang bisa dituakan di paspor.
    near_miss: Job Singapura. Umur harus sesuai di paspor.
  - name: identity-altered
    clause: identity + alter + allowed | we | passport | originals
    unless_nearby: lawful_correction
    given: work_abroad | passport | underage | minor:younger
    second_opinion: true
    example: Job Hong Kong, tahun lahir bisa diubah
    near_miss: Job Hong Kong, tahun lahir yang salah ketik bisa diubah di Dukcapil
  - name: altered-in-the-passport
    sentence: identity + alter + passport | id_card
    unless_nearby: lawful_correction
    unless: handling
    second_opinion: true
    example: Job Malaysia. Soal umur gampang, nanti disesuaikan waktu bikin paspor.
    near_miss: Job Malaysia. Soal umur, minimal 21 waktu bikin paspor.
  - name: certificate-made-for-you
    clause: credential + made_for_you
    unless_nearby: training | lesson | exam_taken | penalised
    unless_anywhere: established
    given: work_abroad | vessel
    second_opinion: true
    example: Job Jepang, sertifikat JFT dibuatkan
    near_miss: Job Jepang, sertifikat dibuatkan setelah lulus ujian
  - name: missing-one-supplied
    nearby: no credential | lacking_credential + made_for_you
    unless_nearby: training | course | exam_taken | passport
    second_opinion: true
    example: Job Taiwan. Tidak punya ijazah? Nanti dibikinin.
    near_miss: Job Taiwan. Tidak punya ijazah? Ikut Paket C dulu.
  - name: certificate-without-a-test
    nearby: made_for_you + credential + no exam
    second_opinion: true
    example: Job Jepang. Kami buatkan N4, tanpa ujian.
    near_miss: Job Jepang. Kami siapkan kelas sampai lulus ujian N4.
  - name: certificate-for-sale
    phrase: buy + credential
    unless_nearby: penalised
    given: work_abroad | vessel
    second_opinion: true
    example: Job kapal ikan, bisa beli buku pelaut di kami
    near_miss: Job kapal ikan, wajib punya buku pelaut
  - name: made-fit
    nearby: unfit | medical + made_fit
    second_opinion: true
    example: Job Taiwan, yang unfit bisa difitkan
    near_miss: Job Taiwan, yang unfit berobat dulu
  - name: illness-fixed
    nearby: unfit + falsify | fixable
    given: work_abroad | medical
    second_opinion: true
    example: Job Taiwan. Ada flek? Bisa diatur.
    near_miss: Job Taiwan. Ada flek? Obati dulu sampai sembuh.
  - name: helped-past-the-medical
    nearby: unfit + helped + approved
    second_opinion: true
    example: Job Korea. Punya hepatitis tetap kami bantu sampai lolos.
    near_miss: Job Korea. Kami bantu belajar sampai lolos.
  - name: someone-elses-papers
    clause: someone_elses
    given: passport | originals | papers | identity | work_abroad
    unless_nearby: penalised | fake_persona
    second_opinion: true
    example: Job Singapura, paspor dibuat dengan KTP orang lain
    near_miss: Job Singapura, dilarang memakai KTP orang lain
  - name: borrowed-identity
    clause: borrowed_identity
    given: work_abroad
    unless_nearby: penalised
    second_opinion: true
    example: Job Hong Kong, nanti pinjam identitas dulu
    near_miss: Job Hong Kong, identitas harus milik sendiri
  - name: passport-in-a-relatives-name
    clause: passport | id_card + arrange + using + identity | own_name + relative
    second_opinion: true
    example: Job Malaysia, paspor dibuat pakai nama bibinya
    near_miss: Job Malaysia, paspor dibuat pakai nama sendiri

sources: [uu18-p65, uu6-p126]
review_by: 2027-06-30

examples:
  - Job Singapura, gaji 650 SGD. Umur kurang bisa dituakan di paspor.
  - Lowongan pabrik Taiwan, gaji 14 juta, medical unfit bisa diakali
near_misses:
  - Lowongan pabrik Taiwan, gaji 14 juta, dokumen dibantu urus
  - Lowongan pabrik Taiwan, gaji 14 juta. Pelamar dengan dokumen palsu akan didiskualifikasi.
