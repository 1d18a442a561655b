# Kinds of work.
words:
  # Any trade, for recognising an offer
  role: >
    admin, cs, customer service|support|care|relation|relations, operator, marketing, telemarketing, telesales, sales,
    spg, spb, kasir, pramuniaga, pramusaji, pelayan, waiter, waitress, barista, koki, chef, cook, juru masak, tukang,
    kuli, helper, sopir, supir, driver, kurir, satpam, security, cleaning service, cleaner, ob, office boy, resepsionis,
    receptionist, teknisi, technician, mekanik, montir, welder, las, perawat, nurse, bidan, caregiver, caretaker, kaigo,
    guru, teacher, pengajar, penerjemah, translator, analyst, analis, engineer, programmer, developer, desainer,
    designer, akuntan, accounting, supervisor, packing, packer, gudang, produksi, pabrik, kilang, konstruksi, bangunan,
    proyek, perkebunan, kebun, sawit, ladang, pemanen, petik, pemetik, picker, pickers, picking, pertanian, peternakan,
    farm, factory, warehouse, construction, abk, pelaut, steward, housekeeping, room attendant, terapis, therapist,
    therapists, penjahit, jahit, ngaput, art, prt, plrt, pembantu, pengasuh, baby sitter, babysitter, nanny, maid,
    housemaid, host, streamer, moderator, agent, data entry, input data, typing, pengetik, dealer, manufaktur, laundry,
    katering, catering, kitchen, dapur, pencuci piring, cuci piring, penjaga, tentara, lc, scammer, seo, pns, cpns, asn,
    pppk, honorer, bintara, tamtama, pramugari, masinis, kondektur, teller, staf, staff, asisten, assistant, officer,
    specialist, pramuwisma, csr, promotor, editor, apoteker, kernet, buruh, pengemudi, labourer, laborer, deckhand,
    plantation, restoran, pemandu lagu, drafter, qa, attendant, attendants, petugas kebersihan, juru parkir,
    penjaga toko|konter|malam, bongkar muat, tutor, ground staff,
    pembantu koki|dapur|tukang|umum|mekanik|sopir|kedai|restoran, asisten koki, it support|staff|specialist|engineer,
    admin|cs|operator|marketing slot terbatas|tersisa|tersedia|kosong
  # The words of that list that say where, and not what
  place_of_work: >
    gudang, pabrik, kilang, proyek, perkebunan, kebun, sawit, ladang, pertanian, peternakan, farm, factory, warehouse,
    plantation, restoran, dealer, laundry, katering, catering, dapur, kitchen

  # Those that a rule singles out
  desk_job: >
    cs, customer service|support|care|relation|relations, csr, admin,
    operator komputer|online|chat|web|website|game|situs, marketing, telemarketing, telesales, telemarketer,
    live chat, livechat, chat support|agent|operator|admin,
    balas|bales|membalas|mbales|jawab|ngebales|balesin|ngabales chat|pesan|chatting|wa, chatting, chatingan, ngechat,
    ketik, ngetik, mengetik, menaip, typing, typist, pengetik, wpm, input data, data entry, entri data,
    call center|centre, khidmat pelanggan, layanan pelanggan, komputer, laptop, computer, seo, crypto, kripto, forex,
    trading, investasi, olshop, toko online, e commerce, ecommerce, digital marketing, medsos, sosmed, media sosial,
    social media, sales online, online sales, online, pemasaran, kantoran, office job|work, back office, pinjol,
    dalam talian, it support|staff|specialist|engineer, staf|staff|bidang|tenaga|pekerjaan it
  cleaning: cleaning service, cleaning servis, cs cleaning
  manual_work: >
    pabrik, kilang, konstruksi, bangunan, perkebunan, kebun, sawit, ladang, pemanen, petik, pertanian, peternakan,
    farm, factory, construction, abk, welder, las, tukang, perawat, nurse, caregiver, kaigo, art, prt, pembantu,
    cleaning service, cleaner, housekeeping, koki, chef, cook, barista, waiter, terapis, sopir, produksi, gudang,
    warehouse, manufaktur, lansia, panti, pelayan, steward
  teaching: guru, teacher, pengajar, mengajar, relawan, volunteer, pengungsi, refugee, ngo, lsm
  welding: welder, las, galangan
  hospitality: >
    room service|attendant|boy, housekeeping, front office, bellboy, butler, resepsionis, receptionist, waiter,
    pramusaji, sarapan, makanan, pasien, f b, concierge
  trade_finance: ekspor, impor, invoice, letter of credit, bank, skbdn

  # Household work. `firm_household` cannot mean anything else; `household` might be in a hotel
  firm_household: >
    art, prt, plrt, pembantu, asisten|pekerja|penata|pembantu|pengurus rumah tangga, khadimah, khodimah, khadamah,
    housemaid, house maid|driver, domestic helper|worker|workers, sopir|supir|driver pribadi|keluarga,
    nyopirin|nyetirin|menyopiri keluarga|madam|majikan
  household: >
    art, prt, plrt, pembantu, asisten|pekerja|penata|pembantu|pengurus rumah tangga, asisten|pengurus rumah,
    rumah tangga, khadimah, khodimah, khadamah, kadama, shaghala, rumahan, pramuwisma, babu, rewang, batur, bibi asuh,
    amah, maid, housemaid, house maid|helper|keeper|driver|boy, domestic helper|worker|workers|work|help, nanny,
    baby sitter, babysitter, pengasuh, housekeeper, informal, domestik, sektor rumah,
    sopir|supir|driver|koki pribadi|keluarga|rumah, private|family driver|cook, live in, ikut keluarga|majikan,
    ikut satu keluarga
  chores: >
    beres beres, beres2, beberes, beresin, bersih bersih, bersih2, bebersih, nyuci, mencuci, cuci, nyetrika, setrika,
    menyetrika, gosok, masak, memasak, ngepel, nyapu, resik resik, resik2, umbah umbah, nyeuseuh, cooking, cleaning,
    ironing, chores, housework, urus|ngurus|mengurus|bantu rumah, pekerjaan rumah, kemas rumah, tukang kebun,
    bantu bantu, bantu2, ngurus|urus dapur, dapur
  # Trades that a family may hire as well as a firm
  home_trade: >
    caregiver, caretaker, perawat, nurse, kaigo, koki, cook, juru masak, cleaner, helper, asisten, assistant, penjaga,
    pelayan, housekeeping, tutor
  washing: laundry, deterjen, detergen, pewangi, setrika, menyetrika
  care: >
    jaga, ~rawat, ~asuh, momong, ngemong, mengasuh, ngurus, urus, mengurus, temani, nemenin, menemani, care for,
    look|looking after, take|taking care, pendamping, mendampingi, siswa, murid, antar jemput, ngopeni, ngarumat,
    mengajar, teach, tutor, coach
  driving: >
    sopir, supir, driver, nyopir, nyetir, menyetir, antar jemput, tukang kebun, gardener, nyopirin, nyetirin,
    menyopiri, siram taman
  dependant: >
    anak, bayi, balita, lansia, jompo, nenek, kakek, orang tua, orangtua, akong, mbah, simbah, manula, children, kids,
    child, baby, elderly, sepuh, orok, nini, aki, ibunya, grandmother, mother
  patient: pasien, lansia, bayi, balita, patient, jompo, akong
  pupil: siswa, murid, students, pupils
  private_home: >
    rumah majikan|keluarga|orang|pribadi|bos|warga|tuan|madam, di rumah, dirumah, serumah,
    keluarga arab|saudi|kaya|majikan|lokal, satu keluarga, sebuah keluarga, ikut keluarga, majikan, madam, baba,
    private home|house|household|family|villa, live in, a family, family home|house|villa, household, di bumi,
    rumahnya, vila keluarga, kamar belakang, nyopirin|nyetirin keluarga, nyonya, garasi, taman rumah, tuan,
    mobil keluarga, kebun rumah
  institution: >
    hotel, rumah sakit, rs, hospital, klinik, clinic, panti, nursing home, restoran, restaurant, resort, mall,
    bandara, kantor, formal, cafe, kafe, katering, catering, pabrik, daycare, perusahaan cleaning, gedung, masjid,
    perawat, nurse, kantin, asrama, mess, berbadan hukum, badan hukum, kampus, universitas, toko, salon, supermarket,
    di sekolah, guru
  formal_sector: hotel, rumah sakit, hospital, resort, formal, panti, nursing home, daycare
  one_channel: spsk, syarikah, satu kanal, musaned

  # At sea
  vessel: >
    abk, kapal, pelaut, longline, long line, purse seine, trawl, trawler, vessel, fishing boat, deckhand, seaman,
    cruise, kapal pesiar|ikan|cumi|tuna|kargo|tanker|asing|luar, berlayar, melaut, awak kapal, anak buah kapal,
    prau|perahu iwak|ikan, ikut kapal, perahu besar, tanker, tugboat, bulk carrier, oiler, longliner, longliners,
    taiwanese|chinese|korean|japanese|foreign longliner|longliners|vessel|vessels|trawler|trawlers
  crew: >
    abk, pelaut, deckhand, seaman, awak kapal, anak buah kapal, kru, crew, berlayar, melaut, layar, miyang, ikut kapal,
    oiler, bosun, juru mudi
  seafarer_papers: >
    buku pelaut, bst, pkl, seaman book, seamans book, sijil, sertifikat pelaut, perjanjian kerja laut, stcw,
    basic safety training, surat pelaut, sertifikat pelayaran
  crew_licence: siukak, siuppak
