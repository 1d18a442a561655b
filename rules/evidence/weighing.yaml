# When does a sentence report harm by the company in the ad? It must hold the whole name, and:
#   a deed follows the name, or something suffered precedes it, or a tie links it to a wrong;
# with only known words in between; and nothing under "What clears the company" applies.
# The lists are written as in searching.yaml.

# ── The name

legal_forms: >-
  pt, p.t., cv, ud, lpk, lpks, blk, blkln, yayasan, koperasi, tbk, persero,
  sdn bhd, pte ltd, co ltd, ltd, llc, inc, gmbh, corp

# Words that are no part of a name. They show where it ends in a Headline With Capitals. The
# words of every other list count too.
everyday: >-
  ke, atau, pada, dengan, untuk, adalah, akan, sebagai, atas, terkait, dalam, a, an, for, from

# ── What blames the company

# After the name: "PT X menipu …", "PT X disegel".
deeds: >-
  menipu, tipu, menelantarkan, telantarkan, terlantarkan, menggelapkan, gelapkan, menyekap, sekap,
  memeras, mengeksploitasi, memperdagangkan, memalsukan, palsukan, menganiaya, menyiksa,
  menahan|tahan paspor|ijazah|dokumen|gaji, membawa|bawa kabur|lari, kabur, melanggar, langgar,
  tidak|tak|gagal memberangkatkan|berangkatkan|membayar|mengembalikan,
  tidak|tak kunjung memberangkatkan|membayar|mengembalikan,
  tidak|tak|belum berizin, tidak|tak|belum memiliki|punya|mengantongi izin|sip3mi,
  disegel, digerebek, digrebek, dibekukan, disanksi, diskors, dipolisikan, divonis, didakwa,
  dijatuhi|dikenai|dikenakan|kena|terkena|mendapat|diberi sanksi,
  dicabut|dibekukan izin|izinnya, izinnya dicabut|dibekukan, dicabut, dihentikan sementara,
  sebagai|jadi|menjadi tersangka|terdakwa, dilaporkan ke|kepada polisi|polda|polres|bareskrim|kepolisian,
  melakukan|lakukan penipuan|tppo|penggelapan|pemalsuan|pelanggaran|pungli|eksploitasi,
  melakukan|lakukan perdagangan orang, secara ilegal|nonprosedural|unprosedural,
  adalah|merupakan|ternyata perusahaan|agen|penyalur ilegal|bodong|fiktif|penipu,
  adalah|merupakan|ternyata penipu|penipuan|ilegal|bodong|fiktif,
  disekap, dipaksa, telantar, terlantar, tidak|tak digaji|diberangkatkan,
  tidak|tak kunjung diberangkatkan, sebagai pelaku, masuk daftar hitam, terbukti bersalah, dinyatakan bersalah,
  defrauded, scammed, cheated, swindled, trafficked, exploited, abandoned,
  confiscated|withheld passports|wages, was|been raided|sanctioned|suspended|blacklisted|sealed|convicted,
  lost its licence|license

# Before the name: "ditipu oleh PT X", "polisi menyegel kantor PT X".
suffered: >-
  ditipu, tertipu, ditelantarkan, diterlantarkan, disekap, diperas, dieksploitasi, diperdagangkan,
  digelapkan, dirugikan, dibawa kabur|lari, paspor|paspornya|ijazah|ijazahnya ditahan, korban,
  tidak|tak|gagal diberangkatkan|dibayar|digaji,
  tidak|tak kunjung diberangkatkan|dibayar,
  korban penipuan|tppo|penggelapan|penelantaran, korban perdagangan orang,
  menyegel, segel, penyegelan, menggerebek, gerebek, penggerebekan, membekukan, bekukan, polisikan,
  mencabut|cabut|pencabutan izin|sip3mi, sanksi kepada|terhadap|untuk|bagi,
  sanksi administratif|tegas kepada|terhadap|untuk|bagi,
  menghentikan|hentikan|penghentian sementara, menangkap, tangkap,
  defrauded|scammed|cheated|trafficked|exploited|abandoned by, victims of, raided, sanctioned,
  blacklisted, revoked|suspended the licence|license

wrongs: >-
  penipuan, tppo, perdagangan orang|manusia, penggelapan, penelantaran, penyekapan, pemerasan,
  eksploitasi, pemalsuan, penganiayaan, pelanggaran, pungli, pungutan liar, kerja paksa, ilegal,
  nonprosedural, non prosedural, unprosedural, fiktif, bodong, penipu, tanpa izin,
  fraud, scam, scams, trafficking, forced labour|labor, exploitation, illegal, illegally, defrauding

# Tie a wrong in the same sentence to the name: "PT X terlibat TPPO", "penipuan oleh PT X".
ties_after: >-
  terlibat, dilaporkan, diadukan, diduga, dituduh, dituding, disangka, digugat,
  diperiksa, diselidiki, ditangkap, ditahan, ditutup, terbukti, tersangkut, terjerat, terseret,
  terindikasi,
  accused, charged, convicted, investigated, involved, arrested

ties_before: >-
  penipuan|tppo|penggelapan|penelantaran|eksploitasi|pelanggaran|orang|kerja oleh, dilakukan,
  menyelidiki, selidiki, mengusut, usut, melibatkan, menjerat, menyeret, melaporkan, laporkan, mengadukan, adukan, menggugat, menuduh,
  kasus|dugaan penipuan|tppo|penggelapan, fraud|scam|trafficking by, accuse, accused, sued

# ── What may stand between the name and the blame

# Just before the name, and still the company itself: "menyegel *kantor* PT X".
leads: >-
  oleh, kepada, terhadap, bagi, pihak, kantor, cabang, izin, usaha, kegiatan, operasional, milik,
  sip3mi, perusahaan, agen, agensi, penyalur, perekrut, p3mi, pjtki, bernama, yakni, yaitu,
  penempatan, pekerja migran, tenaga kerja, tki, pmi, direktur, utama, dirut, direksi, komisaris,
  pemilik, bos, pimpinan, pengurus, pengelola, manajemen, manajer, seorang, dua, tiga, sejumlah,
  the, of, by, agency, company, recruiter, firm, director, owner, office

# Also just before the name, when it is the subject of what follows.
introductions: >-
  bahwa, karena, sebab, setelah, usai, ketika, saat, dan, namun, tetapi, tapi, lalu, kini, diduga,
  ternyata, diketahui, terungkap, akhirnya, kemarin, ini, itu, polisi, menyebut, menyebutkan, sebut,
  menyatakan, mengatakan, mengungkap, mengungkapkan, memastikan, menemukan, melaporkan, menuduh,
  menuding, menduga, menilai, mengaku, mengakui, menetapkan, tetapkan, direkrut, diberangkatkan,
  disalurkan, dikirim, melalui, lewat, that, say, says, said, after, because, found, reported

# Between the name and what it did.
links: >-
  yang, itu, ini, tersebut, telah, sudah, juga, pun, kembali, lagi, kini, masih, resmi, sempat, pernah,
  justru, malah, akhirnya, ternyata, langsung, sedang, tengah, diduga, kuat, disebut, disebut-sebut,
  dituduh, dituding, disangka, dilaporkan, diadukan, dikabarkan, diketahui, dinilai, dinyatakan,
  ditetapkan, terbukti, terindikasi, ketahuan, kedapatan, karena, usai, setelah, ikut, turut, sengaja,
  kerap, sering, berulang kali, berkali-kali, diam-diam, secara sah, korban, para,
  berbasis, beralamat, berkantor, berlokasi, beroperasi,
  is, was, has, had, been, have, allegedly, reportedly, repeatedly, also, which

# So may a place, after one of these.
locators: di, asal, dari, cabang, in

# After one of these the company is still the subject: "memungut biaya *lalu* kabur".
conjunctions: lalu, dan, kemudian, namun, tetapi, tapi, serta, karena, and, but, then

# ── What clears the company

# Anywhere in the sentence.
denials: >-
  bantah, membantah, dibantah, bantahan, menepis, tepis, menyangkal, klarifikasi, mengklarifikasi,
  hoaks, hoax, fitnah, difitnah, tidak|tak benar|terbukti|bersalah|berdasar, keliru,
  divonis|vonis|dinyatakan bebas, membebaskan, dibebaskan dari tuduhan|dakwaan, sp3,
  sanksi|sanksinya|segel|pembekuan|skorsing dicabut|berakhir|dibuka,
  mencabut|cabut|pencabutan sanksi|laporan|pembekuan|segel, dipulihkan,
  deny, denies, denied, cleared, acquitted, unfounded, untrue, no evidence, lifted

impersonation: >-
  mengatasnamakan, mengatas namakan, atasnamakan, atas nama, mencatut, catut, dicatut, pencatutan,
  mengaku sebagai|dari|karyawan|pegawai|staf|hrd|perwakilan|utusan|agen|petugas|direktur,
  mengaku-ngaku, mengaku-aku, ngaku, berkedok, menyamar, berpura-pura, meniru, tiruan, gadungan,
  menggunakan|memakai|pakai|membawa|menyalahgunakan|penyalahgunaan|memalsukan nama|logo|kop,
  namanya|logonya dipakai|digunakan, disalahgunakan, mirip, menyerupai, akun|situs|website palsu, berlogo,
  impersonate, impersonated, impersonating, impersonation, posing, posed, pretending, pretended,
  claiming to, in the name of, using the name, misusing

doubts: >-
  apakah, benarkah, jika, kalau, apabila, bila, seandainya, if, whether

# A sanction before the name that is lifted: "sanksi terhadap PT X dicabut".
sanctions: sanksi, segel, pembekuan, skorsing, laporan, status tersangka
lifted: dicabut, berakhir, dibuka, dibatalkan, dihentikan

# Between the name and a tied wrong or a later clause: the blame is someone else's.
others: >-
  calo, oknum, sindikat lain, pihak|perusahaan|agen|orang|penyalur lain|itu|nakal|tersebut, mantan,
  majikan, pesaing, pelakunya, siapa, dia, ia, sedangkan, sementara, melainkan, saksi, pelapor,
  sebagai|jadi|menjadi korban, membantu, bantu, menolong, memulangkan, pemulangan, menyelamatkan,
  penyelamatan, mendampingi, pendampingan, penanganan, pengungkapan, melindungi, perlindungan,
  pelindungan, mengimbau, mengingatkan, sosialisasi, edukasi, penyuluhan, kampanye, melaporkan,
  membongkar, mengungkap, menggagalkan, memecat, menampung, mengatakan, menyebut, menegaskan,
  broker, former, while, whereas, helped, helping, rescue, rescued, warned, fighting, preventing

# Shortly before the name or the blame, in the same clause.
negations: >-
  tidak, tak, bukan, belum, tanpa, nggak, gak, ga, enggak, jangan, bebas, bersih, anti, batal,
  mencegah, cegah, pencegahan, menghindari, terhindar, melawan, memberantas, pemberantasan,
  not, never, no, without, didn't, wasn't, isn't, hasn't
