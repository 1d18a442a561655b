catches: An apprenticeship in Japan with no licensed sender named, or skilled work there with no tests.
class: CAUTION
rank: 36
advice: verify
topic: recruiter

when:
  - name: skilled-visa-with-no-test
    clause: no exam
    given: skilled_worker
    unless_nearby: former_intern
    example: Job SSW Jepang tanpa JFT
    near_miss: Job SSW Jepang, wajib lulus JFT
  - name: asylum-or-no-sender
    clause: no sending_licence | asylum_visa
    given: destination:JP
    example: Kerja di Jepang pakai visa nanmin
    near_miss: Kerja di Jepang pakai visa SSW
  - name: apprenticeship-with-no-sender
    clause: internship
    given: destination:JP
    unless_anywhere: sending_licence | government_scheme | ministry | skilled_worker | register:active,similar
    example: Lowongan magang Jepang 3 tahun, minat japri
    near_miss: Lowongan magang Jepang, LPK Asahi, izin SO Kemnaker

sources: [uu13-p25, uu18-p4, jp-ssw, polri-japan-magang]
review_by: 2027-06-30

examples:
  - Job SSW Jepang tanpa JFT, gaji 190.000 yen
  - Lowongan magang Jepang 3 tahun, gaji 15 juta, minat japri
near_misses:
  - Job SSW Jepang, wajib lulus JFT, gaji 190.000 yen
  - Lowongan magang Jepang, LPK Asahi (izin SO Kemnaker), uang saku 130.000 yen
