# Other ways of writing a word: SMS shorthand, slang, Malay, Javanese and Sundanese.
# Each is read as the standard word on the left, so the concept lists need only that one.
spellings:
  # Little words
  tidak: >
    tdk, tak, ga, gak, gk, nggak, ngga, ngak, nggk, enggak, engga, kagak, kaga, ndak, nda, ora, mboten, teu, henteu, ndeq,
    hente, moal, tida, tidk, idak, indak, sonde, ra, gda
  tidak ada: gaada, gada, gakada, tiada, takde, xde, xda, teuaya, raono
  tidak usah: gausah, gausa, gosah, gakusah, rasah, gasah, orasah
  tidak perlu: gaperlu, gakperlu, xperlu, xpayah
  tidak bisa: gabisa, gakbisa, gbs, raiso, gabs
  tidak boleh: gaboleh, gakboleh
  tidak pakai: gapake, gapakai, gakpake
  tidak punya: gapunya
  tidak masalah: gpp, gapapa, gakpapa, gamasalah, rapopo, takpe, gppa, gapp, gpapa
  bukan: bkn, sanes, dudu
  jangan: jgn, jngn, ojo, ulah, ojok
  tanpa: tnp, tnpa, tanpo, tampa
  belum: blm, blom, belom, durung, dereng, acan, teuacan, blum, urung
  sudah: sdh, udah, udh, dah, uda, wis, wes, uwis, sampun, parantos, tos, geus, atos, telah, sdah, su
  yang: yg, sing, nu, anu, ingkang, yng
  untuk: utk, untk, bwt, kanggo, nggo, kangge, keur, pikeun, tuk
  dengan: dgn, dg, dng, karo, kalih, sareng, jeung
  dan: dn, lan
  atau: ato, atw, utowo, utawa, atanapi, atawa
  tapi: tp, tetapi, tpi, nanging, namun, ttp
  kalau: kalo, klo, kl, klu, klau, jika, bila, apabila, jikalau, nek, lamun, upami, bilih, mun, pami, sekiranya
  di: leq, nang, neng, ning, ing, nok, kat, teng, d
  ke: ka, menyang, nyang
  dari: dr, dri, saka, seko, soko, ti
  ada: araq, ono, aya, wonten, onok, ade
  bisa: bs, bsa, iso, isa, saged, tiasa, biso
  boleh: blh, kenging, meunang, entuk, angsal
  harus: hrs, kudu, kedah, mesti, musti
  perlu: prlu, peryogi, payah
  pakai: >
    pake, pk, pke, pakek, nganggo, ngangge, nggawe, guna, menggunakan, gunakan, memakai, pakenya, ngagem, make,
    ngagunakeun, kadu
  cuma: cm, cuman, cma, hanya, mung, ngan, namung, hny, hnya, doang, thok, wungkul
  saja: aja, aj, wae, je, jer, sahaja, bae, ae, sj, mawon, jak
  dulu: juluq, dl, dlu, dahulu, disik, dhisik, sik, heula, riyin, duluan
  nanti: nnt, nnti, ntar, tar, entar, mengko, engko, engke, ngko, mangke
  langsung: lgsg, lgs, lsg, lngsung, lgsung, langsng
  sekarang: skrg, skr, skg, saiki, ayeuna, kini
  besok: bsk, esok, sesuk, isukan, sesok, enjing
  sampai: sampe, smpe, smpai, nyampe, nyampai, tekan, dugi, nepi, sampek, nyampek
  sana: kono, ditu, sono, mriko, kana
  di sana: disana, disono, diditu, dsana, dsn
  di sini: disini, dsini, didieu
  ke sana: kesana, mrono, kaditu
  ke sini: kesini, mrene, kadieu
  setelah: stlh, sesudah, selepas, sawise, saatos, sanggeus, usai, seusai, stelah, sakwise
  sebelum: sblm, sadurunge, sateuacan, sakdurunge
  selama: slm, slma, sepanjang, salami, sajrone
  lewat: lwt, liwat, melalui, ngalangkungan, ngaliwatan, ngliwati
  sama: sm, ama
  oleh: ku
  karena: krn, karna, kerana, soalnya
  supaya: biar, agar, ben, supados, spy, ambeh, supoyo, ngarah
  juga: jg, jga, ugo, oge
  lagi: lg, lgi, maneh, deui
  semua: smua, kabeh, sadayana, sadaya, seluruh, seluruhnya, semuanya
  sendiri: sndiri, dewe, dhewe, sorangan, nyalira, sndr, piyambak
  apa: opo, naon, nopo
  gimana: gmn, gmna, bagaimana, piye, kumaha, pripun, kepiye, cemana, gimna
  katanya: ktnya, jarene, jare, saurna, cenah, katane, ktny, bilangnya, katonyo, ceunah
  saya: sy, aku, gw, gue, gua, kulo, kula, abdi, ana, beta, aq, sya, simkuring
  kami: kmi, kita
  kamu: km, kmu, kowe, sampeyan, anjeun, lu, elo, awak, panjenengan, njenengan, kau
  mau: mo, gelem, hoyong, pengen, pengin, pingin, ingin, nak, purun, hayang, arep, bade, pgn, kersa, daek, kepengin
  jadi: jd, jdi, dadi, janten, menjadi, dados
  dapat: dpt, dapet, mendapat, mendapatkan, nampi, olih
  punya: pny, duwe, gaduh, boga, memiliki, mempunyai
  masih: msh, isih, isek, keneh, masi
  tinggal: tgl2, tinggl, kari, kantun
  cukup: ckp, cekap
  masuk: msk, mlebu, lebet, asup, melbu
  pulang: plg, mulih, uih, mudik, muleh, wangsul
  berangkat: brgkt, brangkat, brkt, budal, mangkat, budhal, bertolak, brngkt, mios, indit, lekaq, bidal, berlepas
  # Work and money
  kerja: >
    krj, krja, kerjo, damel, gawe, nyambut, makaryo, bekerja, didamel, digawe, megawe, kerje, begawean, mergawe, karajo,
    bakarajo, kerjaa
  pekerjaan: >
    kerjaan, gawean, gaweane, padamelan, pagawean, krjaan, pegawean, kerjone, penggawean, damelan, damelna, gawena
  lowongan: loker, lowker, lwngn, lowongn, lokernya, loka, lowong
  gaji: gj, gajih, gji, gajine, gajina, gajihna, gaj1, gapok, salary, sallary, salery
  bayaran: bayarane, bayaranna
  uang: duit, wang, artos, duwit, arto, doku, duite, dhuwit, piti, hepeng, kepeng, yatra, uwang
  biaya: biyaya, bya, ragad, ragat, waragad, beaya, yuran, caj, biayane, wragad
  bayar: bayah, byr, mbayar, mayar, membayar, byar, mbayare
  transfer: tf, trf, trsf, transfr, tranfer, trasfer, mentransfer, nransfer, tfkan
  rekening: rek, norek, akaun, rekning
  juta: jt, yuto, jutaan, jtan, jta, yuta, mio
  ribu: rb, ewu, rebu, ribuan, rban
  bulan: bln, sasi, sasih, blan
  tahun: th, thn, taun, thun
  hari: hr2, dino, dinten, poe
  minggu: mgg, mggu, pekan
  orang: org, wong, jalmi, uwong, tiyang, urang, jelema, orng, ong
  butuh: bth, btuh, mbutuhke, mbutuhake, ngabutuhkeun, meryogikeun
  dibutuhkan: dibthkn, dbthkn, dibutuhkn, dibutuhin, dibutuhke, diperyogikeun, dibutuhkeun, dbutuhkan
  dicari: dcri, dcari, digoleki, dipilari, dipilarian, dicr
  cari: cr, golek, nggolek, milari, milarian, neangan, nyari, mencari, ngolek
  hubungi: hub, hubi, hubg, kontak, ngahubungi, menghubungi
  kirim: krm, kirimkan, kirimin, hantar, kintun, mengirim, mengirimkan, ngirim
  daftar: dftr, daptar, ndaftar, mendaftar, ngadaptar, daftarkan, ndaptar
  paspor: pasport, passport, pasfor, passpor, pspor, pspr, paspot, pasporr, paspore, pasporna
  visa: visane, visana, pisa, viza
  kontrak: kntrk, kontrakna, kontrake, kontrk
  ijazah: ijasah, ijz, ijzh, ijazahe, ijazahna, izajah
  pengalaman: pnglmn, pglmn, pengalamn, pangalaman
  majikan: mjkn, dunungan, juragan, juragane, majikane, majikn
  perusahaan: perush, prshn, syarikat, perusahan, pausahaan, perusahaane
  rumah: rmh, omah, imah, griyo, umah, omahe, bumina
  anak: bocah, murangkalih, budak, putune, anake, lare
  luar negeri: luarnegeri, ln, lugri, mancanegara
  negeri: negri, nagri, nagari, nagara, negoro
  umur: umure, umurna, yuswa, berumur, berusia, usia
  syarat: syrt, sarat, persyaratan, syarate, saratna
  tiket: tkt, tikete, tiketna
  online: onlen, onlain, ol, daring, olen, onlin
  perempuan: cewe, cewek, cwe, wedok, awewe, wadon, prmpuan
  laki: cowo, cowok, cwo, lanang, pameget, lalaki, lelaki
  teman: temen, tmn, kawan, konco, kanca, rencang, rerencangan, babaturan, kancane, koncoku, sohib
  tetangga: tonggo, tatangga, jiran, tonggoku
  telepon: tlp, telp, telpon, telefon, tlpn, nelpon, tel
  nomor: nomer, nombor, nmr
  ditawari: ditawarin, ditawani, ditawaran, ditawarkan, ditawarke, ditwrin, ditawarkeun, dtawarin, ditawar, ditawarii
  menawarkan: nawarin, nawani, nawari, nawaran, nawarkeun, menawari, nawarke, nawarkan, tawarkan, tawarin
  diajak: dijak, diajakin, diajakan, dijaki
  disuruh: dikon, dititah, dipiwarang, disurh, kon, dikongkon, suruh, dsuruh
  diminta: dimintai, dimintain, dijaluk, dijaluki, dipenta, disuhunkeun, dipundut, dipentaan
  minta: njaluk, menta, meminta, nyuwun, mintak, nyuhunkeun
  bilang: blg, ngomong, omong, nyarios, bejakeun, cakap, kandha, kondo, ngomonge, sanjang, matur, ngomongnya, blang
  ditanya: ditakoni, ditaros, ditanyain, ditanyai, ditakon, ditny, disoal
  dipegang: dicekel, dicepeng, dipgg, dipegangin, dicekeli, digowo, dicandak
  disimpan: disimpen, dismpn, disimpenke
  jaga: njaga, njogo, jogo, menjaga, ngajaga, jagain, ngejaga, ngajagi, ngejagain
  terima kasih: >
    makasih, trims, mksh, thanks, thx, tks, suwun, nuhun, tq, trimakasih, terimakasih, makasi, maturnuwun, haturnuhun,
    tengkyu, thankyou, mks
  tolong: tlg, tulung, tlong
  resmi: rsmi
  jalur: laluan, jlr, dalur
  tanda tangan: >
    ttd, tandatangan, teken, neken, diteken, ditandatangani, menandatangani, tandatangani, ditanda, tekenan,
    nandatangan, penandatanganan
  habis: abis
  baru: nembe, kakara, anyar
  orang lain: wongliyo
  lain: liyo, liya, sejen, sanesna
  bendera: gendera, bandera
  bos: bose, bosse
  ikut: melu, ngiring, milu, nderek, tumut, nyertai
  terima: narima, nampa, nompo
  personalia: personaliana, personaliane
  # Places too short to be guessed apart from a word that is run into them
  di korea: dikorea
  ke korea: kekorea
  di korsel: dikorsel
  ke korsel: kekorsel
  di arab: diarab
  ke arab: kearab
  di saudi: disaudi
  ke saudi: kesaudi
  di singapur: disingapur
  ke singapur: kesingapur
  di laos: dilaos
  ke laos: kelaos
  di dubai: didubai
  ke dubai: kedubai
  di turki: diturki
  ke turki: keturki
  di oman: dioman
  di qatar: diqatar
  ke qatar: keqatar
  di kuwait: dikuwait
  di irak: diirak
  di suriah: disuriah
  di libya: dilibya
  di brunei: dibrunei
  ke brunei: kebrunei
  di jerman: dijerman
  ke jerman: kejerman
  di cina: dicina
  di china: dichina
  di makau: dimakau
  di johor: dijohor
  di sabah: disabah
  di riyadh: diriyadh
  kamboja: kmbja, kmboja

# Typing slips, dropped vowels, masks and run-together words are guessed only towards these.
watched: >
  kerja, gaji, admin, judi, slot, lowongan, dibutuhkan, penempatan, berangkat, pekerjaan, karyawan, pembantu,
  marketing, customer, operator, scammer, pelicin, interview, rekrutmen, deposit, subscribe, telemarketing,
  pendaftaran, administrasi, majikan, pengalaman, keberangkatan, transfer, visa, turis, paspor, kontrak, imigrasi,
  pelancong, kunjungan, ijazah, ditahan, dipegang, disimpan, jaminan, tourist, sertifikat, perjanjian, kamboja,
  cambodia, kemboja, sihanoukville, sihanouk, poipet, myanmar, myawaddy, thailand, bangkok, vietnam, filipina,
  philippines, malaysia, singapura, singapore, taiwan, hongkong, australia, polandia, jeddah, kuwait, bahrain,
  istanbul, vientiane, yangon, bavet, jepang, lebanon, yordania, emirat, tachileik, pertamina, pegadaian,
  puskesmas, freeport, indomaret, alfamart, indofood, unilever, bumn, cpns
