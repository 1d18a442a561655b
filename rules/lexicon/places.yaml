# Every country's name and flag comes from the Unicode CLDR. These are the other ways to name one.
words:
  "place:KH": >
    kemboja, kambodja, kambodia, kamboya, camboja, kampuchea, kmbj, kboja, kambo, kamb, phnom penh|pen,
    phnompenh, pnom penh|pen, sihanoukville, sihanouk, sihanouk ville, sihanukvil, shinaukville, silhanoukville,
    shanokville, sihanok, kampong|kompong som|cham|speu|saom, kampongsom, poipet, poi pet, paoy paet, bavet, bhavet,
    chrey|chray|crey thum|thom|tum, chreythum, kampot, tbong khmum, siem reap, siemreap, koh kong, svay rieng,
    battambang, banteay meanchey, kandal, o smach, osmach, samraong, oddar meanchey, pursat, pailin, bokor, takeo,
    preah sihanouk, negeri|negara|tanah angkor|khmer, kps, mondulkiri, dara sakor, shv, pnh, angkor wat, ada angkor,
    ada angkor wat
  "place:MM": >
    burma, birma, mianmar, myanmar, miyanmar, yangon, rangoon, myawaddy, myawadi, myawady, miawadi, kk park|garden,
    kkpark, shwe kokko|koko|kok, shwekokko, mandalay, naypyidaw, naypyitaw, tachileik, tachilek, laukkai, laukkaing,
    kokang, hpa an, hpa lu, hpalu, kayin, karen state, shan state, negeri seribu pagoda, payathonzu, mong la, muse
  "place:TH": >
    thai, thailan, tailand, tailan, muangthai, siam, bangkok, pattaya, phuket, chiang mai|rai, chiangmai, chiangrai,
    mae sot|sai|sod, maesot, hat yai, hatyai, aranyaprathet, negeri gajah putih, krabi
  "place:LA": lao, vientiane, bokeo, luang prabang, savannakhet, ton pheung, tonpheung, boten, gtsez, kings romans|roman
  "place:VN": viet nam, hanoi, ha noi, ho chi minh, hcmc, saigon, da nang, danang, moc bai
  "place:PH": >
    philipina, pilipina, philippine, philipines, phillipines, filiphina, manila, pasay, makati, cebu, taguig, bgc,
    paranaque, pampanga, clark, cavite, bamban, quezon, pasig, alabang, davao
  "place:MY": >
    malesia, malaysa, msia, mlysia, malaysie, negeri tetangga, kuala lumpur, johor, johor bahru, penang, pulau pinang,
    selangor, sarawak, serawak, sabah, kuching, kota kinabalu, shah alam, klang, melaka, malaka, ipoh, pahang,
    kelantan, terengganu, tawau, sandakan, bintulu, miri, sibu, genting, cyberjaya, putrajaya, petaling jaya,
    negeri sembilan, seremban, cameron highland|highlands, kuantan, semenanjung, muar, batu pahat, kluang, kulim,
    port klang, pasir gudang, senai, lahad datu, keningau, serian, kota bharu, alor setar
  "place:SG": singapur, singapor, spore, sgp, sg, negeri singa
  "place:BN": brunei darussalam, bandar seri begawan
  "place:TW": taipei, taichung, kaohsiung, tainan, taoyuan, hsinchu, formosa, twn, taiwn
  "place:HK": hong kong, hongkong, hk, kowloon
  "place:MO": makau, macau, macao
  "place:CN": >
    china, cina, rrc, rrt, beijing, shanghai, guangzhou, shenzhen, fujian, henan, hebei, yunnan, anhui,
    negeri tirai bambu
  "place:JP": >
    jpn, jepun, nippon, tokyo, osaka, nagoya jepang, hokkaido, ibaraki, aichi, chiba, saitama, fukuoka, kyoto,
    yokohama, gunma, shizuoka, hiroshima, okinawa, negeri sakura, negeri matahari terbit
  "place:KR": korea, korsel, seoul, busan, jeju, incheon, ansan, ulsan, daegu, gimhae, geoje, negeri ginseng
  "place:SA": >
    saudi, arab, saudi arabia, arab saudi, saudia, ksa, riyadh, riyad, jeddah, jedah, makkah, mekah, mekkah, mecca,
    madinah, medina, dammam, taif, thaif, abha, tabuk, khobar, qassim, tanah suci
  "place:AE": >
    uea, uae, emirat, emirates, emirat arab, dubai, abu dhabi|dabi, abudhabi, abudabi, sharjah, ajman, al ain,
    fujairah, ras al khaimah, dxb
  "place:QA": doha, qatr, katar
  "place:KW": kuwet, kuait
  "place:BH": manama, bahren
  "place:OM": muscat, muskat, salalah
  "place:JO": amman, jordania, yordan
  "place:EG": kairo, cairo
  "place:IQ": erbil, baghdad, kurdistan
  "place:SY": syiria, damaskus, damascus, siria
  "place:LB": libanon, beirut
  "place:LY": tripoli, libia
  "place:PS": palestina, palestine, gaza, tepi barat
  "place:IL": tel aviv, haifa
  "place:IR": teheran, tehran
  "place:TR": turki, turkey, turkiye, istanbul, ankara, antalya, izmir, bodrum
  "place:RU": moskow, moscow, moskwa, tatarstan, alabuga, russian federation, russian, rostov, donbas, donetsk
  "place:AU": >
    aussie, ausie, ostrali, australi, sydney, melbourne, perth, brisbane, darwin, queensland, adelaide, tasmania,
    negeri kanguru
  "place:NZ": nz, auckland, new zeland
  "place:GB": uk, london, inggris, england, skotlandia, scotland
  "place:US": >
    amerika, america, usa, new york, california, florida, texas, philadelphia, los angeles, chicago, san francisco,
    houston
  "place:CA": toronto, vancouver, ontario, alberta
  "place:DE": berlin, munchen, munich, frankfurt, hamburg
  "place:PL": warsawa, warsaw, polan
  "place:UA": kyiv, kiev, ukrainian
  "place:NL": amsterdam, holland, rotterdam
  "place:CZ": ceko, cheko, praha, prague, czech
  "place:HU": budapest, hongaria
  "place:MV": maldive, maladewa
  "place:LK": srilanka, colombo, kolombo
  "place:EU": eropa, europe, schengen, eropah
  # A region is filed under its own code, so that a rule can name it.
  "place:MIDEAST": timur tengah, timteng, middle east, negara teluk|arab, gulf, jazirah arab, tanah arab
  "place:ID": >
    indo, nkri, tanah air, dalam negeri, jakarta, jkt, jabodetabek, jaksel, jakbar, jaktim, jakut, jakpus, bogor, depok,
    tangerang, tangsel, bekasi, cikarang, karawang, purwakarta, cibubur, bsd, serpong, serang, cilegon, banten, bandung,
    cimahi, soreang, sukabumi, cianjur, garut, tasikmalaya, tasik, cirebon, indramayu, subang, majalengka, sumedang,
    kuningan, ciamis, semarang, solo, surakarta, klaten, boyolali, sragen, sukoharjo, karanganyar, wonogiri, salatiga,
    kudus, jepara, pati, demak, kendal, batang, pekalongan, pemalang, tegal, brebes, purwokerto, banyumas, cilacap,
    kebumen, purworejo, magelang, wonosobo, purbalingga, yogyakarta, jogja, yogya, jogjakarta, sleman, bantul, surabaya,
    sby, sidoarjo, gresik, mojokerto, malang, pasuruan, probolinggo, jember, banyuwangi, kediri, blitar, tulungagung,
    madiun, ponorogo, ngawi, jombang, lamongan, tuban, bojonegoro, madura, bali, denpasar, badung, gianyar, ubud, kuta,
    seminyak, canggu, tabanan, lombok, mataram, sumbawa, ntb, ntt, kupang, flores, labuan bajo, medan, binjai, aceh,
    padang, bukittinggi, pekanbaru, dumai, riau, kepri, batam, bintan, tanjung pinang|balai|priok, karimun, jambi,
    palembang, bengkulu, lampung, bangka, belitung, pontianak, singkawang, entikong, banjarmasin, banjarbaru,
    palangkaraya, balikpapan, samarinda, bontang, tarakan, nunukan, ikn, makassar, manado, bitung, palu, kendari,
    morowali, gorontalo, ambon, ternate, halmahera, maluku, jayapura, sorong, timika, merauke, papua, jawa, jabar,
    jateng, jatim, sumatera, sumatra, sumut, sumbar, sumsel, kalimantan, kaltim, kalbar, kalsel, kalteng, sulawesi,
    sulsel, muara angke|baru, benoa, cengkareng, kelapa gading, pik, sudirman, scbd, kemang, tebet, cikande, cileungsi,
    cibitung, kiic, mm2100, jababeka, kerobokan, sanur, sawangan, palmerah, ungaran, ambarawa, sunter, kaliurang,
    takengon, kalimalang, cicurug, sidrap, sorowako, cibinong, antapani, rungkut, bintaro, ciputat, pamulang, cikupa,
    balaraja, cikampek, parung, citeureup, menteng, senayan, pluit, jimbaran, nusa dua, buleleng, ende, maumere,
    atambua, sambas, sintang, ketapang, pare pare, palopo, siantar, sibolga, lhokseumawe, prabumulih, metro lampung,
    temanggung, rembang, blora, grobogan, nganjuk, trenggalek, pacitan, magetan, lumajang, situbondo, bondowoso,
    pamekasan, sumenep, bangkalan, 🇲🇨
  # Also an everyday word or a name: it counts only after "di", "ke", "penempatan" and the like.
  ambiguous: >
    laos, lao, arab, thai, siam, inggris, cina, china, oman, mali, chad, togo, niger, jersey, georgia, jordan, malta,
    peru, chile, cile, cili, kuba, guam, niue, palau, india, panama, benin, aruba, tonga, samoa, guinea, dominika,
    gabon, turkey, sg, hk, uk, nz, kambo, kamb, kandal, takeo, bokor, muse, clark, genting, darwin, formosa, medina,
    amman, reunion, semenanjung, iran, sudan, monako, ghana, kenya, nauru, fiji, haiti, makedonia, america, amerika,
    gulf, angkor wat, rm, sar, cad, won, nt, yen, peso, riel, eur, euro
  compound_zone: >
    golden triangle, segitiga emas, gtsez, bokeo, mae sot|sai|sod, maesot, chiang rai, chiangrai, ton pheung,
    tonpheung, kings romans|roman, aranyaprathet, moc bai, sungai moei|mekong, moei, mekong river
  border: >
    perbatasan, border, sempadan, tapal batas,
    nyebrang|menyeberang|nyeberang|seberang|menyebrang|sebrang|nyabrang sungai|kali, cross|across the river, seberang
  crossing: >
    nyebrang, nyeberang, menyeberang, menyebrang, seberang, sebrang,
    nyebrang|menyeberang|nyeberang|seberang sungai|kali, cross|across the river
  myanmar_gateway: mae sot|sai|sod, maesot, sungai moei, moei
  abroad: >
    luar negeri, luar negara, overseas, abroad, negeri orang|seberang,
    negara tetangga|lain|tujuan|asing|sebelah|penempatan, manca, tki, tkw, cpmi, pekerja migran, buruh migran,
    migrant worker|workers, kapal asing|luar, kerja di luar, kerja ke luar, job luar, lowongan luar,
    berbendera|bendera asing, calon|jadi pmi, pmi resmi,
    taiwanese|chinese|korean|japanese|foreign longliner|longliners|vessel|vessels|trawler|trawlers
  region: asia tenggara, southeast asia, pmi
  # Signs of a journey abroad. With one of them, a local address no longer makes the job local.
  going_abroad: >
    paspor, terbang, penerbangan, tiket, flight, berangkat, keberangkatan, pemberangkatan, diberangkatkan, luar negeri,
    overseas, imigrasi, p3mi, pjtki, tki, tkw, pmi, cpmi, permit, relocation, relokasi, e paspor, tiket pesawat,
    majikan, g to g, ssw, kloter, non prosedural, bp2mi, kp2mi, imigresen, bandara, pesawat, dijemput, mendarat,
    calling visa, vdr, tiket pesawat|pp, visa, visa kerja|turis|wisata|kunjungan|ziarah, buku pelaut
  workplace: >
    penempatan, ditempatkan, lokasi, location, located, tujuan, destination, based, base, placement, negara, country,
    on site, onsite, tempat kerja, kantor, office, site, proses, jurusan, penugasan, ditugaskan, dikirim, relocate,
    relocation, area kerja, dipekerjakan, posted, dipindah, dipindahkan, dibawa, cabang, kapal, bendera, berbendera,
    kapal cumi|ikan|tuna|pesiar|kargo, ikut kapal, line, trading area
  area: >
    kota, daerah, wilayah, kawasan, area, provinsi, city, sekitar, dekat, near, the, perbatasan, border, pinggiran,
    ibu kota, ibukota, kantor pusat|cabang|kami, head office
  street: >
    jl, jln, jalan, gang, gg, perum, perumahan, komplek, kompleks, komp, ruko, blok, kel, kelurahan, kec, kecamatan,
    kab, kabupaten, desa, dusun, rt, rw, kav, street, road, cluster, gedung, lantai, pasar, mall, plaza, alamat,
    address, kampung, lorong, ruang, ruangan, bangsal, paviliun, wisma, griya, tpu, jalan raya
  # The place after one of these is not where the work is.
  not_workplace: >
    bahasa, bhs, berbahasa, language, speak, speaking, fluent, bunga, kembang, pohon, bibit, tanaman, stek, pupuk,
    aroma, minyak, motif, taman, masakan, menu, kuliner, ala, khas, resep, bumbu, buyer, klien, client, clients,
    customer, customers, supplier, pemasok, vendor, mitra, investor, ekspor, impor, export, import, pengiriman, market,
    asal, dari, from, lulusan, turis, wisatawan, tamu, ekspatriat, expat, pma, vs, lawan, timnas, drama, film, lagu,
    sastra, budaya, kedutaan, kedubes, kbri, kjri, embassy, tour, tur, trip, paket, liburan, wisata, transit, singgah,
    via, aglaonema, adenium, kunyit, jahe, lengkuas, sereh, serai, kencur, merek, brand, buatan, standar, kurikulum,
    penerjemah, translator, interpreter, khmer, selain, kecuali, except, pria, suami, jodoh, tentara, militer, rute,
    route, kos, kost, sdn, sd, tk, posyandu, melati, mawar, anggrek, pembeli, pelanggan, pengguna,
    paket tour|wisata|umroh|umrah|liburan|tur, konflik, isu, berita, politik, sejarah, riset, kajian, desk, open trip,
    private trip, city tour, budaya|etos|sistem|gaya|standar kerja, mahasiswa, principal, prinsipal, across, throughout,
    serving, regional, region, palem, pelayaran, distributor, distributors, entities, vendors, markets, backed, expand,
    expansion, eks|ex pekerja, ekspor|pengiriman|kargo|tiket|wisata tujuan, martabak, kebab, nasi, ruang, pasar,
    kontainer|pelayaran tujuan
  after_a_non_workplace: >
    food, massage, cuisine, boxing, drip, coffee, street food, speaker, speakers, speaking, language, market, raya,
    indah, permai, asri, residence, regency, no, nomor, blok, rt, kering, putih, merah, kuning, airlines, airways,
    express, style, restaurant, kitchen, bistro, pods, chocolate, desk, time, tutup, ditutup, moratorium,
    masih tutup|ditutup, masih moratorium
  # "Ekspor ke Kamboja", "pelanggan di Thailand"
  deals_with: >
    ekspor, impor, export, exports, mengekspor, pengiriman, kirim, shipping, shipment, buyer, klien, client, clients,
    customer, customers, pelanggan, supplier, mitra, partner, tour, tur, trip, liburan, wisata, jalan jalan, outing,
    gathering, transit, singgah, korban, wni, jamaah, pusat, berpusat, headquartered, induk, dijual, dipasarkan, kuliah,
    lulusan, studi, rombongan wisata, umroh, umrah, dinas, training, pelatihan, reward, pembeli, course, kursus,
    pemasok, investor, pengguna, users, pameran, borobudur, distributor, distributors, entities, vendors, vendor,
    markets, businesses, business, investors, vcs, operations, presence, expand, visit, teams, beroperasi, operates,
    operating, offices, to travel, business travel|trip|trips, perjalanan dinas|bisnis,
    clients|customers|teams|partners|suppliers|stakeholders|colleagues based|located, support our, supporting our,
    outing tahunan, vendor|supplier|distributor|pemasok lokal, local vendors|suppliers|distributors
  nationality: >
    orang, warga, wn, bos, atasan, keluarga, majikan, family, pekerja, karyawan, buruh, tenaga, workers, teman, rekan
  address: >
    jl, jln, jalan raya, gg, ruko, kav, street, road, komplek, kompleks, perum, blok, kawasan industri, kios, kec,
    kecamatan, kel, rt
  venue: >
    ayam, jambu, durian, pepaya, beras, mesin, teknologi, kopi, teh, makanan, toko, warung, klinik, salon, apotek,
    pijat, produk, barang, perusahaan, company, mobil, motor, kosmetik, bisnis, grup, group, kafe, cafe, restoran,
    resto
  compound_country: kamboja, cambodia, kampuchea, myanmar, burma, laos
  compound_town: >
    phnom penh, sihanoukville, poipet, poi pet, bavet, bhavet, chrey|chray|crey thum|thom|tum, kampong|kompong som,
    o smach, myawaddy, myawadi, kk park, shwe kokko|koko, tachileik, laukkai
  homeland: indonesia, indo, 🇮🇩
  posting: >
    penempatan, ditempatkan, lokasi, location, lokasi kerja, tempat kerja, based, placement, on site, onsite,
    area kerja
  trade: >
    ekspor, mengekspor, diekspor, impor, mengimpor, export, exports, exporting, pengiriman, shipment, shipments, ships,
    dipasarkan, memasarkan, menjual, distribusi, jalan jalan, liburan, trip, tur, tour, kiriman, ekspedisi, kargo,
    dikapalkan, pesanan, orderan, dijual
  owns: punya, has, have, owns
  premises: >
    hotel, resort, pabrik, kilang, rumah sakit, kebun, ladang, perkebunan, peternakan, gudang, proyek, panti,
    galangan
