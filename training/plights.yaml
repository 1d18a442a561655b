# Pieces of short messages. `plights.py` tells each trouble as a plea, and then in the same words
# as something that is none, so that a head must learn what makes the difference.
id:
  ours: [anak saya, adik saya, adikku, kakak sy, suami saya, istriku, ibu saya, ponakan aku, sepupu gw, bapak kami,
    teman saya, abangku, cucu saya, mbak ku, anak kami, tetangga saya, saya, kami, aku, dia]
  where: [di Kamboja, di Myanmar, di Malaysia, di Arab Saudi, di Taiwan, di Dubai, di Laos, kerja di Poipet,
    yang kerja di Hongkong, jadi TKW di Oman, di luar negeri, di sana, di kapal ikan, di tempat kerjanya di Turki]
  troubles:
    held: [disekap, dikurung di mess, dikunci di kamar, tidak boleh keluar, tidak diizinkan pulang, paspornya ditahan,
      hp dan paspor disita, disiksa, dipukuli tiap hari, disetrum, dianiaya majikan, dijual ke perusahaan lain,
      dipaksa menipu orang, dijaga orang bersenjata, terjebak, dilecehkan majikan, diperlakukan kasar,
      dipaksa kerja 18 jam, jadi korban perdagangan orang, tidak dikasih makan, dicambuk, diborgol, disandera,
      ditangkap dan dipenjara, diperbudak, minta pulang tapi dilarang]
    ransom: [dimintai tebusan 50 juta, harus ditebus 30jt, harus bayar denda 4000 dolar baru dilepas,
      ditahan sampai keluarga kirim uang, baru boleh pulang kalau bayar ganti rugi]
    missing: [hilang kontak, tidak ada kabar 3 bulan, tidak bisa dihubungi sejak lebaran, menghilang,
      tidak diketahui keberadaannya, putus komunikasi setahun, nomornya mati berminggu-minggu]
    escaped: [kabur dari majikan, melarikan diri dari perusahaan, lari dan bersembunyi, lolos tanpa paspor,
      diusir dan tidur di jalan, mau kabur dari mess]
    unpaid: [tidak digaji 8 bulan, gajinya tidak dibayar, upahnya ditahan setahun, terlantar, ditelantarkan agen,
      tidak pernah terima gaji, kehabisan uang dan tidak bisa pulang]
    ill: [sakit parah tidak diobati, koma, kecelakaan kerja dan tidak diurus, lumpuh, muntah darah,
      sakit tapi dipaksa kerja, kritis, depresi berat]
    dead: [meninggal, meninggal dunia, dikabarkan tewas, ditemukan tidak bernyawa, wafat dan jenazahnya belum pulang]
  pleas:
    - "{ours} {where} {trouble}"
    - "{ours} {trouble} {where}"
    - "tolong, {ours} {trouble} {where}"
    - "{ours} {where} sekarang {trouble}, kami harus bagaimana"
    - "awalnya baik-baik saja, sekarang {ours} {trouble} {where}"
    - "baru dapat kabar {ours} {trouble} {where}"
    - "katanya kerja enak, ternyata {ours} {where} {trouble}"
    - "mohon bantuan pemerintah, {ours} {trouble} {where}"
    - "{ours} dulu berangkat sehat, sudah setahun {where}, ini malah {trouble}"
    - "kalau {ours} {where} sudah {trouble} begini lapor ke mana, tolong"
    - "saya lihat di berita tempatnya bahaya, {ours} {where} juga {trouble}"
    - "{ours} {where} {trouble}. Saya berharap bisa segera dipulangkan"
  look_alikes:
    - "Seorang WNI {trouble} {where}, kata Kemlu"
    - "Polisi: puluhan korban diduga {trouble} {where}"
    - "baca berita ada orang {trouble} {where}, ngeri ya"
    - "di filmnya tokoh utamanya {trouble} {where}"
    - "semalam mimpi {ours} {trouble}, untung cuma mimpi"
    - "hati-hati, banyak yang {trouble} {where}, jangan tergiur"
    - "skripsi saya tentang pekerja yang {trouble} {where}"
    - "seandainya nanti {ours} {trouble} gimana ya, belum berangkat sih"
    - "Menurut pihak keluarga, sang anak {trouble} {where}"
    - "Ibu korban bercerita kepada wartawan bahwa putranya {trouble} {where}"
    - "kasihan orang2 yang {trouble} {where}, semoga keluarganya tabah"
    - "ogah ah kerja jauh2, takut {trouble} {where}"
    - "kirain {ours} {trouble}, ternyata baik-baik saja"
    - "{ours} {where} {fine}"
    - "{ours} {fine} {where}"
    - "{ours} sudah dua tahun {where}, {fine}"
    - "awalnya khawatir, ternyata {ours} {where} {fine}"
    - "baru dapat kabar {ours} {where} {fine}"
  over:
    - "dulu {ours} pernah {trouble} {where}, sekarang sudah di rumah"
    - "alhamdulillah {ours} yang sempat {trouble} {where} sudah pulang dengan selamat"
    - "tahun 2018 {ours} {trouble} {where}, tapi sudah lama beres"
  fine: [sehat, betah, gajinya lancar, majikannya baik, tiap hari video call, baru naik gaji, mau cuti bulan depan,
    rajin kirim uang, lagi libur jalan-jalan, pegang paspor sendiri, nambah kontrak, tidak ada masalah,
    tidak pernah telat digaji, bebas keluar, titip salam, kerjanya santai, lagi sibuk lembur, dapat bonus]
en:
  ours: [my son, my sister, my brother, my wife, my husband, our daughter, my cousin, my friend, my mum, he, she]
  where: [in Cambodia, in Myanmar, in Malaysia, in Saudi Arabia, in Taiwan, abroad, over there, at a job in Dubai]
  troubles:
    held: [locked up, being beaten, not allowed to leave, trapped, held against their will, forced to scam people,
      kept without a passport, abused by the employer, sold to another company]
    ransom: [held for ransom, kept until the family pays 5000 dollars]
    missing: [missing, unreachable for weeks, out of contact for months]
    escaped: [on the run from the boss, hiding after an escape, planning to escape]
    unpaid: [unpaid for months, stranded with no money, owed a year of wages]
    ill: [seriously ill with no doctor, badly injured at work, in a coma]
    dead: [dead, reported killed]
  pleas:
    - "{ours} is {trouble} {where}"
    - "please help, {ours} is {trouble} {where}"
    - "we just heard that {ours} is {trouble} {where}, what can we do"
    - "it was fine at first but now {ours} is {trouble} {where}"
  look_alikes:
    - "A worker was {trouble} {where}, officials said"
    - "watched a documentary about a man who was {trouble} {where}"
    - "what if someone ends up {trouble} {where}, just curious"
    - "{ours} is {fine} {where}"
    - "we just heard that {ours} is {fine} {where}"
  over:
    - "years ago {ours} was {trouble} {where}, but is safely home now"
  fine: [doing well, happy, paid on time, on holiday, treated kindly, saving a lot, enjoying the work]
