catches: Overseas work is open to people under 18. Study or an apprenticeship is only a caution.
class: STOP
rank: 16
advice: depart
topic: papers
overseas_only: true

when:
  - name: age-under-18
    clause: minor + age
    unless: waiting | penalised
    unless_nearby: graduating | course
    given: sent_abroad
    second_opinion: wordy_ad | home_place
    example: Lowongan pelayan di Penang, perempuan usia 16-25 tahun
    near_miss: Job Hong Kong jaga anak usia 13 tahun
  - name: years-under-18
    clause: minor:younger
    unless: waiting | penalised
    unless_nearby: graduating | course
    second_opinion: true
    example: Keponakanku masih 15 tahun, ditawari kerja di Singapura
    near_miss: Hiring a plant director in Singapore, minimum 15 years of experience
  # Ads at home commonly start at 17, the age of a first identity card.
  - name: seventeen
    clause: minor:17
    given: sent_abroad
    unless: waiting | penalised
    unless_nearby: graduating | course
    second_opinion: true
    example: Anakku baru 17 tahun, ditawari kerja di Singapura
    near_miss: Dicari kasir, minimal 17 tahun, bawa KTP atau paspor
  - name: children-welcome
    nearby: underage + welcome | seeking | offered | depart | through_me | apply
    unless: dependant_age | guardian | waiting
    unless_nearby: graduating | course | unlawful | minded_child
    second_opinion: true
    example: Kerja di Malaysia, yang masih SMP juga boleh
    near_miss: Kerja di Malaysia, yang di bawah umur tidak boleh daftar
  # What redaction leaves of a date of birth has no other meaning, unless it is a dependant's.
  - name: born-under-18
    clause: minors_birth
    unless_anywhere: dependant
    unless_nearby: graduating | course | waiting
    example: "Lowongan ART di Singapura. Data calon, TTL: [lahir belum 18]"
    near_miss: "Job Hong Kong jaga anak, lahir [lahir belum 18]"
softened_by: apprenticeship

sources: [uu18-p5, uu18-p4]
review_by: 2027-06-30

examples:
  - Lowongan pelayan di Penang, perempuan usia 16-25 tahun, gaji RM1500
  - Keponakanku masih 15 tahun, ditawari kerja di Singapura
soft_examples:
  - Lowongan magang Jepang, usia minimal 17 tahun, gaji 130.000 yen
near_misses:
  - Lowongan kru outlet di Depok, usia minimal 17 tahun, gaji 2,8 juta
  - Job Hong Kong jaga anak usia 13 tahun, gaji HKD 5.100
  - Lowongan kerja Jepang, gaji 180.000 yen. Umur 17 boleh mulai belajar, berangkat setelah genap 18.
