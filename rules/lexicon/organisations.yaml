words:
  legal_form: pt, cv, ud, yayasan, koperasi, pt nya, ptnya, p t, firma
  training_centre: lpk, lkp, lpks, blkln, lembaga pelatihan|kursus, lembaga pelatihan kerja
  foreign_legal_form: >
    sdn bhd, sdn, berhad, pte ltd, pte, ltd, limited, llc, inc, gmbh, co ltd, corp, corporation, pty ltd, pty, bv,
    sp z o o, wll, fze, fzco, plc, kabushiki kaisha
  business: >
    toko, warung, kedai, resto, restoran, rumah makan, cafe, kafe, coffee, kopi, bakery, apotek, klinik, rumah sakit,
    rs, rsu, rsud, rsia, puskesmas, hotel, resort, villa, sekolah, sd, sdit, tk, paud, pesantren, ponpes,
    universitas, kampus, bengkel, salon, barbershop, swalayan, minimarket, supermarket, studio, butik, konveksi,
    percetakan, mebel, outlet, gerai, depot, dealer, bank, bpr, school, hospital, university, college, clinic,
    orchards, orchard, farms, plantation, group, airlines, airways, cruises, lines, foundation, institute, academy,
    restaurant, bimbel, catering, optik, spa, gym, hotels, logistics, industries, technologies, teknologi, bakso,
    soto, nursery, lembaga, wisma, sanggar, biro, pasaraya, penerbit, redaksi, pkbm, pusat kajian, museum, bakpia
  # Words with another use in the lexicon that are also common inside a company's name.
  name_word: >
    mandiri, karya, tenaga, tenaga kerja, digital, media, agency, online, aman, dana, baru, tour, travel, wisata,
    bahasa, kerja, karir, karier, talent, recruitment, service, indo, asia, global, group, cepat, mitra, sumber, putra,
    anak, internasional, international, manpower, jasa, dompet, taman, bumi, bunda, kasih, pusat, besar, lokal, ekspor,
    impor, konstruksi, produksi, teknologi, kopi, teh, bumbu, sehat, dua, tiga, utama, raya, indah, permai, asri,
    express, ekspres, farm, food, marine, pangan, energi, security, solusi, bersama, migran, cruise, kitchen, care,
    work, edu, amanah, sakura, angkor, formosa, bunga, melati, mawar, anggrek, ayam, jambu, minyak, beras, pratama,
    trading, gaming, logistik, tea, coffee, ayu
  person_name: >
    [nama]
  ministry: >
    kemnaker, kemenaker, kp2mi, bp2mi, bp3mi, p2mi, kemenp2mi, bnp2tki, siskop2mi, siapkerja, karirhub, maganghub,
    prakerja, depnaker, disnaker, kemendes, kemendesa, kemensos, kemenkes, kemenag, kemenhub, kemenkumham, kemenkeu,
    kemendikbud, kemlu, kemenlu, kementerian, kementrian, sscasn, cpns, pppk, bgn, badan gizi, pemerintah, pemprov,
    pemkot, pemkab, pendamping desa, pendamping lokal desa, bpjs kesehatan|ketenagakerjaan rekrutmen, bps, kpu,
    bawaslu, baznas, koperasi merah putih
  # Beside those in employers.csv
  big_name: >
    persero, kereta api, honda, yamaha, aqua, vale, kementerian, kementrian, pemkab, pemkot, pemprov, bawaslu,
    satpol pp, damkar, basarnas, kejaksaan, mahkamah agung, dinas kesehatan|sosial|pendidikan, dinkes, dinsos, pdam,
    kemendikbud, kemendagri, pupr, bkkbn, bmkg, exxonmobil, conocophillips, schlumberger, halliburton, medco, samsung,
    panasonic, suzuki, mitsubishi, hyundai, coca cola, orang tua group, sinar mas, sinarmas, wilmar, transjakarta,
    mrt jakarta, pindad, peruri, epson, emirates group, unicef, world bank, dhl, ikea, zalora, dukcapil, bnpb,
    kantor imigrasi, badan pertanahan, kemenhan, kemenpora, kemenpar, bapenda, samsat, pengadilan negeri|agama, lapas,
    honda prospect, indocement, holcim, pupuk iskandar|sriwidjaja, lrt jakarta, kcic, kemendikdasmen, bpom, perpusnas,
    badan pangan, istana negara, inka, berau coal, chandra asri, kapal api, paragon, usaid, red cross, fedex,
    qatar energy, aramco, ministry of
  # What redaction leaves behind, and other ways to get in touch.
  phone: >
    [nomor], wa, whatsapp, wasap, watsap, telepon, sms, viber, wechat
  chat_contact: >
    [nomor], [akun], [tautan chat], [email gratis], japri, inbox, wapri, balas ya, inbok, dm saya|kami|saja|ya,
    pm saya|saja|ya
  # Also a duty, a time of day or a production line
  chat_app: >
    wa, whatsapp, wasap, telegram, tele, dm, pm, chat, messenger, viber, wechat, id|via|add line, komen minat|mau|di
  contact: >
    [nomor], [akun], [tautan chat], [email gratis], [email mirip], [email kantor], [email], wa, whatsapp, wasap, telegram, tele
  free_mail: >
    [email gratis]
  look_alike_mail: >
    [email mirip]
  own_mail: >
    [email], [email mirip], [email kantor]
  employers_mail: >
    [email kantor]
  telegram_number: >
    nomor telegram, no telegram, akun telegram, telegram aktif, nomor|no tele, telegram number, terdaftar di telegram
  in_person: >
    datang langsung|ke|saja, langsung datang|teko|ke, antar langsung|lamaran|ke, diantar, bawa lamaran|cv|berkas,
    walk in, walk in interview, temui, nemoni, di kantor, ke kantor, kantor kami|cabang, our office, in person,
    job fair

# What is put around a big name to make a host of it, as in "rekrutmenpln.com". "pt-" counts only at the start.
host_dressing: >
  pt-, recruit, recruitment, recruitmen, recrut, recrutment, recrutmen, rekruit, rekruitment, rekruitmen, rekrut,
  rekrutment, rekrutmen, career, careers, karir, karier, job, jobs, loker, hr, hrd, persero, tbk, group, indonesia

hosts:
  # Anyone can make these, and real offices use them too, so they tell nothing either way.
  neutral_link: >
    bit.ly, s.id, tinyurl.com, forms.gle, docs.google.com, goo.gl, linktr.ee, cutt.ly, lynk.id, rb.gy, t.co,
    youtube.com, facebook.com, instagram.com, tiktok.com, play.google.com, maps.google.com, detik.com, kompas.com,
    antaranews.com, tempo.co, tribunnews.com, liputan6.com, cnnindonesia.com, kumparan.com
  job_board_link: >
    jobstreet.co.id, jobstreet.com, linkedin.com, glints.com, kalibrr.com, indeed.com, karir.com, kitalulus.com,
    seek.com.au, fhcibumn.id, loker.id, dealls.com, jobs.id, topkarir.com, pintarnya.com, karirpad.com,
    myworkdayjobs.com, lever.co, greenhouse.io, smartrecruiters.com, workable.com
  throwaway_link: >
    my.id, biz.id, web.id, xyz, top, site, online, click, icu, vip, club, live, link, blogspot.com, wordpress.com,
    weebly.com, wixsite.com, netlify.app, vercel.app, web.app, pages.dev, github.io, firebaseapp.com, sites.google.com,
    info, website, space, fun, cfd, sbs, buzz, cyou, lol, tk, ml, shop, store, cc
