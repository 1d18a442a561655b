catches: Avoiding border control or the required procedure.
class: STOP
rank: 16
advice: depart
overseas_only: true

when:
  # "jalur tikus", "berangkat kosongan"
  - {clause: back_way, unless: penalised}
  - {next: depart | entering + undocumented}
  # "tanpa paspor", "tanpa cop", "memutari pos jaga"
  - {clause: no passport, unless: cost, unless_nearby: for_applying | arrange | helped}
  - {clause: no border_check, unless: cost, given: boat | border | no passport | at_night | entering | officer}
  - {phrase: evade + border_check | officer}
  # "speedboat malam", "lewat hutan di perbatasan"
  - {nearby: boat + at_night, given: entering | depart | border | go_between | officer | evade, unless_anywhere: vessel | work_visa}
  - {nearby: bush + border | border_check | evade, unless_nearby: penalised}
  # "blacklist bisa masuk"
  - {clause: banned + welcome | entering, unless_nearby: penalised}

sources: [uu6-p113, uu18-p13, uu18-p63, imigrasi-rat-ports]
review_by: 2027-06-30

examples:
  - Kerja sawit Malaysia, gaji RM2000, lewat jalur tikus
  - Lowongan kebun di Sarawak, gaji RM1600, masuk tanpa paspor
near_misses:
  - Lowongan kilang di Johor, gaji RM1700, berangkat lewat Batam dengan calling visa
  - Lowongan pabrik Taiwan, gaji 14 juta. Belum punya paspor? Kami bantu urus.
  - Dicari sopir truk Dumai-Pekanbaru, berangkat kosongan, upah 350rb
