# What the rules' Indonesian examples say, for the English pages under /rules. Model-written.
# A bare sum is a wage in rupiah. An example that is in English already has no entry.

# dest-cambodia
"CS Kamboja, Rp 15 jt, visa turis OK": "Customer service in Cambodia, Rp 15 million, a tourist visa is fine"
"Adikku ditawari kerja jadi admin di Poipet, gajinya 9 juta": "My younger sibling was offered an admin job in Poipet, paying 9 million"
"Lowongan operator, tanpa biaya\nPenempatan:\n- K4mb0ja": "Operator vacancy, no fees. Placement: Cambodia (spelt with digits to dodge filters)"
"PT Rancang Bumi Persada membuka lowongan site engineer, karyawan tetap dengan penugasan 6 bulan di Phnom Penh.": "PT Rancang Bumi Persada seeks a site engineer: permanent staff, with a six-month posting to Phnom Penh"
"Lowongan kasir Apotek Sehat, Jl. Kamboja 14 Denpasar, gaji 3 juta": "Cashier at a pharmacy on Kamboja Street in Denpasar, 3 million. (\"Kamboja\" is also the frangipani.)"
"PT Aksara Prima mencari penerjemah bahasa Kamboja untuk kantor Jakarta, gaji 8 juta": "PT Aksara Prima seeks a Khmer translator for its Jakarta office, 8 million"
"Lowongan pabrik di Taiwan, bukan di Kamboja atau Myanmar. Gaji NT$ 29.000": "Factory job in Taiwan, not in Cambodia or Myanmar. NT$29,000"
"Dibutuhkan staf ekspor ke Kamboja dan Vietnam, kantor di Surabaya, gaji 5 juta": "Staff wanted for exports to Cambodia and Vietnam, office in Surabaya, 5 million"

# child-as-hostess
"Keponakan masih SMP ditawari jadi LC di Sorong": "My niece, still at junior high school, was offered work as a karaoke hostess in Sorong"
"Adik saya baru 15 tahun, ditawari kerja di karaoke di Sorong": "My sister is only 15, and was offered a job at a karaoke bar in Sorong"
"Dibutuhkan kasir karaoke keluarga di Bandung, usia 17-25 tahun, gaji 2,8 juta": "Cashier wanted for a family karaoke in Bandung, aged 17 to 25, 2.8 million"

# dest-myanmar
"Dicari 10 orang staf chat di Myawaddy, gaji 1000 USD": "Ten chat staff wanted in Myawaddy, US$1,000"
"Loker KK Park, mess dan makan ditanggung, minat DM": "Job at KK Park, bed and board provided, send a direct message"
"Lowongan pramuniaga di Klaten, gaji UMK. Bawa fotokopi KTP dan KK.": "Shop assistant in Klaten, minimum wage. Bring copies of your ID and family card. (\"KK\" is the family card.)"
"Dibutuhkan guru bahasa Myanmar untuk kursus di Jakarta, honor 4 juta": "Burmese teacher wanted for a course in Jakarta, 4 million"

# mideast-domestic
"Dibuka proses ART Saudi, gaji 1500 riyal": "Now processing housemaids for Saudi Arabia, 1,500 riyal"
"Bibi ditawari kerja jaga nenek dan masak di rumah orang Kuwait": "My aunt was offered work minding a grandmother and cooking in a Kuwaiti's home"
"Lowongan PRT Arab Saudi lewat SPSK, dikontrak syarikah, gaji 1500 riyal": "Housemaid in Saudi Arabia through the one-channel scheme (SPSK), employed by a company, 1,500 riyal"
"Lowongan perawat rumah sakit di Arab Saudi, merawat pasien lansia, gaji SAR 4.500": "Hospital nurse in Saudi Arabia, caring for elderly patients, SAR 4,500"
"Job ART Hong Kong, gaji HKD 5.100, eks Saudi silakan daftar": "Housemaid in Hong Kong, HK$5,100; those who have worked in Saudi Arabia may apply"
"Lowongan barista hotel di Doha, bukan ART. Gaji QAR 2.300": "Hotel barista in Doha, not a housemaid. QAR 2,300"

# foreign-army
"Dibuka pendaftaran jadi tentara Rusia, gaji 40 juta sebulan": "Sign up as a soldier for Russia, 40 million a month"
"Dicari pria untuk kontrak militer di Ukraina, gaji 3000 dolar": "Men wanted for a military contract in Ukraine, 3,000 dollars"
"Penerimaan tamtama TNI AD dibuka, usia minimal 18, daftar online": "The Indonesian army is enlisting privates, aged 18 or over; apply online"
"Lowongan satpam mal di Qatar, gaji 2000 riyal, eks militer diutamakan": "Mall guard in Qatar, 2,000 riyal, former soldiers preferred"

# visa-not-for-work
"Kerja petik apel di Australia, berangkat pakai visa turis dulu, gaji 28 dolar per jam": "Apple picking in Australia, leave on a tourist visa for now, 28 dollars an hour"
"Lowongan kebun di Korea, gaji 25 juta\nPakai visa kerja? Tidak": "Farm job in Korea, 25 million. With a work visa? No"
"Lowongan kedai di Johor, gaji RM1800, masuk sebagai pelancong": "Shop job in Johor, RM1,800, enter as a tourist"
"Lowongan sawit Malaysia, gaji RM1.700, calling visa, bukan visa pelancong": "Oil-palm job in Malaysia, RM1,700, on a calling visa, not a tourist visa"
"Lowongan hotel di Qatar, gaji 2300 riyal, free visa\nVisa turis? TIDAK": "Hotel job in Qatar, 2,300 riyal, visa free of charge. A tourist visa? NO"
"Lowongan staf travel di Malang, mengurus visa umroh dan visa turis jamaah, gaji 3,6 juta": "Travel-agency staff in Malang, arranging pilgrims' umrah and tourist visas, 3.6 million"

# passport-held
"Lowongan kilang di Sarawak, gaji RM1700. Selama kontrak paspor dipegang majikan.": "Factory job in Sarawak, RM1,700. The employer holds the passport during the contract."
"PT Arunika Jaya, Jl. Pemuda 12 Jakarta, cari 20 orang untuk kerja di luar negeri. Paspor ditahan selama kontrak.": "PT Arunika Jaya of Jakarta seeks 20 people to work abroad. Passports are kept during the contract."
"Lowongan pabrik Polandia, gaji 14 juta\nDisimpan kantor sebagai jaminan:\n- paspor\n- KTP": "Factory job in Poland, 14 million. Kept by the office as security: passport, ID card"
"Lowongan ABK kapal Taiwan, gaji 550 USD, paspor disimpan kapten selama berlayar": "Crew on a Taiwanese vessel, US$550; the captain keeps the passport while at sea"
"Job ART Hong Kong, gaji HKD 5.100, paspor dipegang sendiri": "Housemaid in Hong Kong, HK$5,100; you hold your own passport"
"Lowongan pabrik Taiwan, gaji NT$ 29.000\nPaspor ditahan? Tidak.": "Factory job in Taiwan, NT$29,000. Is the passport kept? No."
"Lowongan kapal pesiar, gaji USD 1.100. Paspor diserahkan ke kantor hanya untuk proses visa.": "Cruise-ship job, US$1,100. The passport goes to the office only for the visa."

# irregular-route
"Kerja sawit Malaysia, gaji RM2000, lewat jalur tikus": "Oil-palm work in Malaysia, RM2,000, by the \"rat route\", an unguarded crossing"
"Lowongan kebun di Sarawak, gaji RM1600, masuk tanpa paspor": "Plantation job in Sarawak, RM1,600, enter with no passport"
"Lowongan kilang di Johor, gaji RM1700, berangkat lewat Batam dengan calling visa": "Factory job in Johor, RM1,700, leaving through Batam on a calling visa"
"Lowongan pabrik Taiwan, gaji 14 juta. Belum punya paspor? Kami bantu urus.": "Factory job in Taiwan, 14 million. No passport yet? We help you apply."
"Dicari sopir truk Dumai-Pekanbaru, berangkat kosongan, upah 350rb": "Lorry driver wanted, Dumai to Pekanbaru, setting out empty, 350,000. (\"Kosongan\" is also slang for going without papers.)"

# underage-abroad
"Lowongan pelayan di Penang, perempuan usia 16-25 tahun, gaji RM1500": "Waitress in Penang, women aged 16 to 25, RM1,500"
"Keponakanku masih 15 tahun, ditawari kerja di Singapura": "My niece or nephew is only 15, and has been offered work in Singapore"
"Lowongan magang Jepang, usia minimal 17 tahun, gaji 130.000 yen": "Internship in Japan, aged 17 or over, 130,000 yen"
"Lowongan kru outlet di Depok, usia minimal 17 tahun, gaji 2,8 juta": "Outlet crew in Depok, Indonesia, aged 17 or over, 2.8 million"
"Job Hong Kong jaga anak usia 13 tahun, gaji HKD 5.100": "Job in Hong Kong minding a 13-year-old, HK$5,100"
"Lowongan kerja Jepang, gaji 180.000 yen. Umur 17 boleh mulai belajar, berangkat setelah genap 18.": "Work in Japan, 180,000 yen. You may start studying at 17, and leave once you are 18."

# lie-to-immigration
"Kamu diterima kerja di Dubai. Kalau ditanya imigrasi, bilang saja mau liburan.": "You have got the job in Dubai. If immigration asks, just say that you are on holiday."
"Lowongan di Malaysia, gaji RM2000. Di bandara jangan bilang mau kerja.": "Job in Malaysia, RM2,000. At the airport, do not say that you are going to work."
"Lowongan pabrik Taiwan, gaji NT$ 29.000, ada latihan wawancara dan dijemput di bandara": "Factory job in Taiwan, NT$29,000, with interview practice and a pick-up at the airport"
"Lowongan pabrik Taiwan, gaji NT$ 29.000. Di imigrasi jangan mengaku liburan.": "Factory job in Taiwan, NT$29,000. At immigration, do not claim to be on holiday."

# job-sexual-services
"Dicari cewek untuk spa plus-plus di Johor, sebulan bisa 40 juta": "Girls wanted for a \"plus-plus\" spa in Johor, up to 40 million a month. (\"Plus-plus\" means sex.)"
"Butuh wanita cantik, kerjanya menemani tamu sampai pagi, bayaran 2 juta semalam": "Pretty women needed to keep guests company until morning, 2 million a night"
"Lowongan LC karaoke di Singapura, gaji 20 juta": "Karaoke hostess (\"LC\") in Singapore, 20 million"
"Lowongan terapis spa bersertifikat di Bali, bukan pijat plus-plus. Gaji 4 juta": "Certified spa therapist in Bali, no sexual massage. 4 million"
"Lowongan room service hotel di Bandung, melayani tamu di kamar, gaji 3 juta": "Hotel room service in Bandung, serving guests in their rooms, 3 million"
"Lowongan staf BO ekspor di Surabaya, urus dokumen LC, gaji 5 juta": "Back-office export staff in Surabaya, handling letters of credit, 5 million. (\"BO\" and \"LC\" are also sex-trade slang.)"

# job-scammer
"Loker skemer, gaji 800 dolar plus komisi": "Job as a scammer (spelt as it sounds), 800 dollars plus commission"
"Dicari 5 orang, kerjanya pegang akun palsu lalu ajak target investasi. Gaji 12 juta": "Five people wanted to run fake accounts and talk targets into investing. 12 million"
"Lowongan admin toko di Bekasi, gaji 3 juta, no scam": "Shop admin in Bekasi, 3 million, no scam"
"Lowongan fraud analyst di Jakarta, mendeteksi love scam dan akun palsu, gaji 11 juta": "Fraud analyst in Jakarta, detecting love scams and fake accounts, 11 million"
"Lowongan kasir di Solo, gaji 2,5 juta. Awas scammer yang mengaku HRD kami": "Cashier in Solo, 2.5 million. Beware of scammers who pose as our HR staff"

# job-online-gambling
"Dibutuhkan admin slot, gaji 6 juta, tinggal di mess": "Admin wanted for online slots, 6 million, living in the dormitory"
"Loker CS web, tugasnya proses depo dan WD member, gaji 5 juta": "Website customer service, handling members' deposits and withdrawals, 5 million"
"Lowongan barista di Depok, gaji 2,8 juta, sisa 5 slot": "Barista in Depok, 2.8 million, five slots left"
"Lowongan fraud analyst di Jakarta. Tugas: mendeteksi rekening judi online. Gaji 11 juta": "Fraud analyst in Jakarta, detecting online-gambling accounts. 11 million"
"Lowongan CS toko baju di Bandung, bukan judol. Gaji 3 juta": "Customer service for a clothes shop in Bandung, not online gambling. 3 million"

# false-documents
"Job Singapura, gaji 650 SGD. Umur kurang bisa dituakan di paspor.": "Job in Singapore, S$650. If you are too young, the passport can make you older."
"Lowongan pabrik Taiwan, gaji 14 juta, medical unfit bisa diakali": "Factory job in Taiwan, 14 million; a failed medical can be fixed"
"Lowongan pabrik Taiwan, gaji 14 juta, dokumen dibantu urus": "Factory job in Taiwan, 14 million; we help with the documents"
"Lowongan pabrik Taiwan, gaji 14 juta. Pelamar dengan dokumen palsu akan didiskualifikasi.": "Factory job in Taiwan, 14 million. Applicants with false documents are disqualified."

# no-contract
"Butuh 5 tukang cat di Brunei, harian 25 dolar, gak pakai kontrak": "Five painters needed in Brunei, 25 dollars a day, no contract"
"Lowongan restoran di Malaysia, gaji RM1800, kontrak ditandatangani setelah sampai": "Restaurant job in Malaysia, RM1,800; the contract is signed after arrival"
"Butuh 3 tenaga kupas bawang di Solo, upah harian, tanpa kontrak": "Three onion peelers needed in Solo, Indonesia, paid daily, no contract"
"Lowongan pabrik Taiwan, gaji NT$ 29.000, tanpa potongan, kontrak 3 tahun": "Factory job in Taiwan, NT$29,000, no deductions, three-year contract"
"Lowongan pabrik Taiwan, gaji NT$ 29.000. Kami tidak memberangkatkan tanpa kontrak.": "Factory job in Taiwan, NT$29,000. We send nobody without a contract."

# pay-to-be-hired
"Lowongan operator di Cikarang, gaji 5,6 juta, uang masuk 4 juta": "Operator in Cikarang, 5.6 million, entry money 4 million"
"Lamaran Anda lolos. Wajib bayar Rp350.000 untuk jadwal interview.": "Your application has passed. You must pay Rp350,000 for an interview slot."
"Lowongan satpam, gaji 4 juta. Siapkan dana 8 juta, dijamin diterima.": "Security guard, 4 million. Have 8 million ready, and you are sure to be hired."
"Lowongan staf gudang di Bekasi, gaji 4,5 juta, biaya seragam 150rb": "Warehouse staff in Bekasi, 4.5 million, uniform fee 150,000"
"Lowongan operator di Karawang, gaji UMK. Tidak ada uang masuk. Kalau ada yang minta uang pelicin, laporkan!": "Operator in Karawang, minimum wage. There is no entry money. Report anyone who asks for a bribe!"
"Pendaftaran kerja G to G Korea dibuka. Biaya ujian USD 28 dibayar dengan kode bayar.": "Registration is open for the government's Korea scheme. The US$28 exam fee is paid with a billing code."
"Lowongan kasir di Solo, gaji 2,5 juta\nBiaya interview: tidak ada": "Cashier in Solo, 2.5 million. Interview fee: none"

# task-deposit
"Kerja cukup like dan subscribe, komisi 15rb per tugas. Tugas keempat top up 200rb dulu.": "Just like and subscribe, 15,000 commission a task. For the fourth task, top up 200,000 first."
"Kerja sampingan kasih rating di Google Maps, 20rb per ulasan": "Side job giving ratings on Google Maps, 20,000 a review"
"Lowongan mitra driver di Makassar, saldo bisa top up 20rb, bonus tiap order": "Partner driver in Makassar; top up your balance from 20,000, with a bonus for each order"
"Lowongan host live dan affiliate, ajak penonton like, komisi 12%. Tanpa deposit.": "Live-stream host and affiliate, asking viewers for likes, 12% commission. No deposit."

# korea-eps-private
"Kerja Korea E-9 jalur swasta tanpa ujian, gaji 30 juta": "E-9 work in Korea by a private route with no exam, 30 million"
"Lowongan pertanian musiman Korea visa E-8, gaji 22 juta": "Seasonal farm job in Korea on an E-8 visa, 22 million"
"Mau kerja ke Korea? Daftar kelas EPS-TOPIK, biaya 3,5 juta. Tidak ada jaminan lulus.": "Want to work in Korea? Join our EPS-TOPIK exam class, 3.5 million. A pass is not guaranteed."
"Lowongan welder Korea visa E-7, tanpa ujian EPS-TOPIK, gaji KRW 2.700.000": "Welder in Korea on an E-7 visa, which needs no EPS-TOPIK exam, 2,700,000 won"

# travel-reimbursement
"Anda diundang tes seleksi di Bali. Tiket wajib dipesan lewat travel yang ditunjuk, biaya diganti di lokasi.": "You are invited to a test in Bali. Book the ticket through our appointed travel agent; it is refunded there."
"Selamat, Anda lolos seleksi dan diundang tes di Bali. Tiket pesawat diatur oleh Kenanga Tour & Travel.": "Congratulations, you are invited to a test in Bali. Flights are arranged by Kenanga Tour & Travel."
"Anda diundang tes seleksi di Bali. Tiket dipesan sendiri lewat travel mana saja, biaya diganti perusahaan.": "You are invited to a test in Bali. Book your own ticket through any agent, and the company refunds it."
"Lowongan teknisi di Pontianak, gaji 4,9 juta, ada tes. Kami tidak pernah menunjuk agen travel dan tidak ada reimburse tiket.": "Technician in Pontianak, 4.9 million, with a test. We never appoint a travel agent, nor refund tickets."

# apk-or-otp
"Lamaran Anda diterima. Silakan buka Undangan Interview.apk": "Your application is accepted. Please open \"Interview Invitation.apk\", which is an Android app"
"Lamaran kasir kamu sudah di-acc, tolong kirim kode OTP yang masuk": "Your cashier application is approved; please send the one-time code that you get"
"Lowongan admin, gaji 4 juta. Daftar dengan mengirim nomor rekening dan nama gadis ibu kandung.": "Admin job, 4 million. Apply by sending your account number and your mother's maiden name."
"Lowongan mitra driver, download apk di Play Store. Jangan berikan OTP ke siapa pun.": "Partner driver; download the app from the Play Store. Give nobody your one-time code."

# journey-elsewhere
"Lowongan kerja pabrik di Polandia, gaji 20 juta, tiketnya ke negara lain dulu": "Factory job in Poland, 20 million; the ticket goes to another country first"
"Lowongan kerja pabrik di Polandia, gaji 20 juta, tiket transit di Doha": "Factory job in Poland, 20 million; the ticket has a stopover in Doha"

# dest-compound-gateway
"Lowongan resepsionis di Bokeo, gaji 6000 yuan": "Receptionist in Bokeo, Laos, 6,000 yuan"
"Dibutuhkan admin, kantor dekat perbatasan Thailand, dijemput di bandara": "Admin wanted, office near the Thai border, pick-up at the airport"
"Lowongan resepsionis gedung di Segitiga Emas Jakarta, gaji 5,8 juta": "Receptionist in Jakarta's Golden Triangle business district, 5.8 million"
"Dibutuhkan guru relawan untuk sekolah pengungsi di Mae Sot, visa kerja diurus": "Volunteer teacher wanted for a refugee school in Mae Sot, work visa arranged"

# bride-broker
"Dicari gadis yang siap menikah dengan pria Tiongkok, mahar 50 juta": "Girls wanted who are ready to marry a man from China, bride price 50 million"
"Lowongan kru wedding organizer di Bogor, bantu acara nikah, upah 200rb per hari": "Wedding organiser's crew in Bogor, helping at weddings, 200,000 a day"

# dest-conflict
"Peluang kerja pertanian di Israel, gaji 28 juta": "Farm work in Israel, 28 million"
"Lowongan staf penggalangan dana untuk Palestina, kantor di Jakarta, gaji 5 juta": "Fundraiser for Palestine, office in Jakarta, 5 million"
"Lowongan teknisi di Qatar, gaji 4000 riyal": "Technician in Qatar, 4,000 riyal"

# dest-thailand
"Loker admin olshop Bangkok, gaji $900": "Online-shop admin in Bangkok, $900"
"Dibutuhkan 5 orang, penempatan Thai, gaji 30.000 baht": "Five people wanted, placement in Thailand, 30,000 baht"
"Dicari barista Thai tea di Depok, gaji 2,8 juta": "Thai-tea barista wanted in Depok, 2.8 million"
"Lowongan koki masakan Thailand, restoran di Bali, gaji 5 juta": "Cook for Thai food at a restaurant in Bali, 5 million"
"Info BKK: lowongan operator produksi di Karawang, gaji UMK": "From a school's job centre: production operator in Karawang, minimum wage. (\"BKK\" is also Bangkok.)"

# dest-scam-region
"Dicari 8 orang telemarketing di Manila, gaji 13 juta": "Eight telemarketers wanted in Manila, 13 million"
"Loker marketing crypto Dubai, gaji 1500 USD": "Crypto marketing job in Dubai, US$1,500"
"Butuh 3 tenaga giling jahe, kunyit, laos di Pasar Legi Solo. Upah 85rb sehari": "Three hands needed to grind ginger, turmeric and galangal at a market in Solo, 85,000 a day. (\"Laos\" is galangal.)"
"Lowongan pemanen sawit Malaysia, gaji RM1.700": "Oil-palm harvester in Malaysia, RM1,700"
"Lowongan room attendant hotel di Dubai, gaji AED 2.200": "Hotel room attendant in Dubai, AED 2,200"

# turkey-domestic
"Dicari 3 wanita untuk ART di Istanbul, gaji 600 dolar": "Three women wanted as housemaids in Istanbul, 600 dollars"
"Lowongan terapis spa hotel di Antalya, Turki, gaji EUR 750": "Hotel spa therapist in Antalya, Turkey, €750"

# borrowed-name
"Lowongan PT Pertamina, gaji 9 juta. Kirim CV ke rekrutmen.pusat555@gmail.com": "Vacancy at the state oil company Pertamina, 9 million. Send your CV to a Gmail address"
"Lowongan PLN semua jurusan, gaji 8 juta. Daftar di https://lokerbaru.example.com/pln": "Vacancy at the state power company PLN, any subject, 8 million. Apply on a site that is not PLN's"
"Seleksi CPNS sudah dibuka, lulusan SMA bisa. Klik link di bio.": "Civil-service selection is open to school leavers. Click the link in our bio."
"Lowongan kondektur PT KAI, daftar hanya di https://e-recruitment.kai.id": "Conductor at the state railway KAI; apply only on KAI's own site"
"Lowongan kasir Toko Sumber Makmur, gaji UMK, CV ke sumbermakmur555@gmail.com": "Cashier at a small shop, minimum wage; send your CV to the shop's Gmail address"
"Lowongan admin Shopee dan Tokopedia di Bandung, gaji 3 juta, dapat BPJS Kesehatan": "Admin for a seller on Shopee and Tokopedia in Bandung, 3 million, with state health insurance"

# job-compound-profile
"Loker CS online di Sri Lanka, syarat bisa mengetik, gaji 12 juta": "Online customer service in Sri Lanka; you need only be able to type, 12 million"
"Loker admin live chat di Bandung, ketik cepat, gaji 3,5 juta": "Live-chat admin in Bandung, Indonesia, fast typing, 3.5 million"
"Lowongan CS (cleaning service) hotel di Malaysia, gaji RM1.700": "Hotel cleaner in Malaysia, RM1,700. (Here \"CS\" is cleaning service, not customer service.)"

# agency-not-confirmed
"PT Zafira Lintang Kencana, P3MI resmi. Job Hong Kong, gaji HKD 5.100": "An agency that is not on the list calls itself licensed. Job in Hong Kong, HK$5,100"
"Lowongan caregiver dari PT Pandu Abdi Pertiwi, gaji 9 juta": "Caregiver vacancy from an agency that the shipped list shows as suspended, 9 million"
"PT Asa Jaya Makmur membuka lowongan perawat lansia di Taiwan, gaji NT$ 20.000": "Carer for the elderly in Taiwan, NT$20,000, from a company whose name only resembles a listed one"
"pt sukma karya sejati, job Hong Kong, gaji HKD 5.100": "A listed agency's name, in lower case. Job in Hong Kong, HK$5,100"
"Lowongan kasir PT Zafira Lintang Kencana di Bekasi, gaji 4 juta": "Cashier at a company in Bekasi, 4 million. A job in Indonesia needs no agency."
"Harbourlight Engineering Pte Ltd cari teknisi di Singapura, gaji SGD 3.300": "A Singaporean company seeks a technician for itself, S$3,300"

# high-pay-no-skill
"Lowongan admin chat di Dubai, tanpa ijazah, gaji USD 1.500": "Chat admin in Dubai, no diploma needed, US$1,500"
"Dibutuhkan 50 orang kerja ketik di rumah, modal HP, gaji 3jt/minggu": "Fifty people wanted to type at home, needing only a phone, 3 million a week"
"Lowongan pabrik di Jepang, tanpa pengalaman, gaji 20 juta": "Factory job in Japan, no experience needed, 20 million"
"Lowongan admin di Bandung, tanpa pengalaman, ada training, gaji 3 juta": "Admin in Bandung, no experience needed, with training, 3 million"

# task-opener
"Permisi kak, ada pekerjaan online ringan dari rumah, dibayar harian. Boleh saya jelaskan?": "Excuse me, there is light online work from home, paid daily. May I explain?"
"Lowongan admin paruh waktu di Toko Melati, Jl. Pemuda 3 Solo, gaji 1,5 juta": "Part-time admin at a named shop with a street address in Solo, 1.5 million"

# wage-below-floor
"PT Sukma Karya Sejati membuka lowongan pabrik di Taiwan, gaji NT$12.000 sebulan": "An agency offers a factory job in Taiwan at NT$12,000 a month"
"Lowongan kilang di Malaysia, gaji RM900": "Factory job in Malaysia, RM900"
"Lowongan pabrik di Taiwan, gaji NT$ 29.500, uang makan NT$ 2.500": "Factory job in Taiwan, NT$29,500, with NT$2,500 for food"
"Lowongan magang Jepang, gaji 100.000 yen": "Internship in Japan, 100,000 yen"

# visa-after-arrival
"Lowongan gudang di Polandia, gaji 900 euro, visa diurus setelah sampai": "Warehouse job in Poland, 900 euros; the visa is arranged after arrival"
"Butuh 15 pria untuk pabrik di Serbia, tunggu visa di Turki": "Fifteen men needed for a factory in Serbia; wait for the visa in Turkey"
"Lowongan teknisi di Singapura, gaji SGD 3.300. Berangkat setelah IPA terbit, permit dibuat setelah tiba.": "Technician in Singapore, S$3,300. Leave once the approval letter (IPA) is issued; the permit is made on arrival."

# study-as-cover
"Kerja pabrik di Taiwan pakai visa pelajar, kuliah formalitas saja, gaji 13 juta": "Factory work in Taiwan on a student visa; the studies are only a formality, 13 million"
"Lowongan ferienjob Jerman, dihitung magang 20 SKS, gaji 25 juta": "Holiday job in Germany, counted as a 20-credit internship, 25 million"
"Lowongan ferienjob di Jerman, kerja liburan untuk mahasiswa, gaji 13 euro per jam": "Holiday job in Germany for students, 13 euros an hour"

# visa-guaranteed
"Job petik buah Australia, gaji $30 per jam, visa dijamin tembus": "Fruit picking in Australia, $30 an hour, visa guaranteed"
"Lowongan packing di Australia untuk pemegang WHV, gaji AUD 31 per jam. Kami tidak menjamin visa disetujui.": "Packing in Australia for holders of a Work and Holiday visa, AU$31 an hour. We do not guarantee a visa."

# individual-recruiter
"Yang mau kerja pabrik di Taiwan lewat saya saja, tanpa PT. Gaji 14 juta": "Anyone who wants factory work in Taiwan, just go through me, with no agency. 14 million"
"Lowongan koki hotel di Dubai, gaji AED 2.200, visa sponsor dari hotel": "Hotel cook in Dubai, AED 2,200, visa sponsored by the hotel. (\"Sponsor\" is also a village broker.)"

# lpk-places
"LPK Sinar Fuji, belajar 2 bulan langsung berangkat kerja ke Kroasia, gaji 900 euro": "A training centre: study for two months, then go straight to a job in Croatia, 900 euros"
"Lowongan magang Jepang, LPK Asahi Bina Karya (izin SO Kemnaker), dijamin berangkat setelah lulus seleksi": "Internship in Japan through a training centre with a sender's licence; you go once you pass the selection"

# gtog-middleman
"Lowongan perawat G to G Jerman, ada jalur khusus, tinggal titip nama": "Nurse in the government's Germany scheme; there is a special channel, just leave your name with us"
"Lowongan perawat G to G Jepang dibuka, daftar sendiri di siskop2mi.bp2mi.go.id": "The government's Japan scheme for nurses is open; register yourself on the ministry's site"

# japan-shortcut
"Job SSW Jepang tanpa JFT, gaji 190.000 yen": "Skilled-worker (SSW) job in Japan without the language test, 190,000 yen"
"Lowongan magang Jepang 3 tahun, gaji 15 juta, minat japri": "Three-year internship in Japan, 15 million; message me privately"
"Job SSW Jepang, wajib lulus JFT, gaji 190.000 yen": "Skilled-worker (SSW) job in Japan; you must pass the language test, 190,000 yen"
"Lowongan magang Jepang, LPK Asahi (izin SO Kemnaker), uang saku 130.000 yen": "Internship in Japan through a training centre with a sender's licence, allowance 130,000 yen"

# crew-no-licence
"Dibutuhkan 20 ABK kapal cumi bendera Taiwan, tanpa buku pelaut, gaji 330 USD": "Twenty crew wanted for a Taiwanese squid boat, no seaman's book needed, US$330"
"Lowongan ABK kapal Taiwan, PT Bahtera Nilam pemegang SIUKAK, wajib BST, gaji 550 USD": "Crew on a Taiwanese vessel through a licensed crewing agent, safety training required, US$550"
"Cari 6 ABK kapal cumi di Muara Angke, upah 60rb per hari": "Six crew wanted for a squid boat at Muara Angke in Jakarta, 60,000 a day"

# instant-departure
"Pabrik di Malaysia butuh 7 orang, 3 hari langsung terbang, gaji RM1700": "A factory in Malaysia needs seven people; fly in three days, RM1,700"
"Lowongan pabrik Taiwan, proses cepat, berangkat 3 bulan lagi, gaji 14 juta": "Factory job in Taiwan, quick process, leaving in three months, 14 million"
"Lowongan sopir di Bekasi, besok langsung berangkat, gaji 4 juta": "Driver in Bekasi, Indonesia, setting out tomorrow, 4 million"

# originals-held
"Lowongan sales di Purwokerto, gaji 2,1 juta, ijazah asli ditahan selama kontrak": "Sales job in Purwokerto, 2.1 million; your original diploma is kept during the contract"
"Lowongan pramuniaga di Klaten, gaji UMK. Ijazah asli cukup ditunjukkan, tidak ditahan.": "Shop assistant in Klaten, minimum wage. The original diploma is only shown, not kept."

# overseas-costs-charged
"Job peternakan Selandia Baru, gaji 45 juta, biaya proses 65 juta": "Farm job in New Zealand, 45 million, processing fee 65 million"
"Lowongan perawat di Arab Saudi, gaji SAR 4.500. Biaya penempatan ditanggung pemberi kerja.": "Nurse in Saudi Arabia, SAR 4,500. The employer bears the placement costs."
"Lowongan pabrik Taiwan, gaji 14 juta, biaya paspor 350rb bayar sendiri": "Factory job in Taiwan, 14 million; you pay 350,000 for your own passport"

# personal-account
"Lowongan operator, gaji 5 juta. Biaya seragam transfer ke rekening pribadi bendahara.": "Operator, 5 million. Transfer the uniform fee to the treasurer's personal account."
"Lowongan kasir di Solo, gaji 2,5 juta ditransfer ke rekening pribadi karyawan": "Cashier in Solo; the wage of 2.5 million is paid into the employee's personal account"

# debt-deduction
"Job ART Singapura, semua ditalangi dulu, potong gaji 8 bulan": "Housemaid in Singapore; all costs are advanced, then deducted from eight months' salary"
"Lowongan pabrik Malaysia, gaji RM1700, kalau mundur kena denda 20 juta": "Factory job in Malaysia, RM1,700; a fine of 20 million if you withdraw"
"Job ART Hong Kong, gaji HKD 5.100, tanpa potongan gaji": "Housemaid in Hong Kong, HK$5,100, no salary deductions"
"Lowongan kasir di Solo, gaji 3 juta dipotong BPJS": "Cashier in Solo, 3 million, less state social insurance"

# cash-to-family
"Job ART Singapura, gaji 7 juta, uang fit 4 juta cair setelah medical": "Housemaid in Singapore, 7 million; 4 million in \"fit money\" is paid once you pass the medical"
"Lowongan magang Jepang, uang saku 130.000 yen per bulan": "Internship in Japan, allowance 130,000 yen a month"

# fake-government-link
"Kemnaker buka lowongan, daftar di https://kemnaker.go.id.example.com/form": "The manpower ministry is hiring; apply at an address that only begins like the ministry's"
"Kemnaker buka lowongan, daftar di https://karirhub.kemnaker.go.id": "The manpower ministry is hiring; apply on its real site"
"Disnaker buka lowongan job fair, daftar di https://forms.gle/contoh": "The local manpower office is holding a job fair; register on a Google form"

# identity-or-account
"Lowongan admin, gaji 4 juta. Daftar kirim selfie pegang KTP.": "Admin job, 4 million. To apply, send a selfie holding your ID card."
"Kerja sampingan sewa rekening, gaji 750rb per bulan, minat DM": "Side job renting out your bank account, 750,000 a month; send a direct message"
"Lowongan kasir di Solo, gaji 2,5 juta. Bawa fotokopi KTP, nanti buka rekening untuk gaji.": "Cashier in Solo, 2.5 million. Bring a copy of your ID; you will open an account for your wage."

# sign-up-lure
"Lowongan kerja besar-besaran, penempatan sesuai domisili, gaji 7 juta. Klik link di bio.": "Mass hiring, placed wherever you live, 7 million. Click the link in our bio."
"Lowongan kasir Toko Sumber Makmur, Jl. Pemuda 51 Klaten. Daftar di forms.gle/contoh": "Cashier at a named shop with a street address in Klaten. Apply on a Google form"

# workplace-unknown
"PT Golden Abadi membuka lowongan customer service, gaji 8 juta, mess dan makan ditanggung": "A company seeks customer-service staff, 8 million, bed and board provided. It does not say where."
"PT Golden Abadi membuka lowongan customer service di Surabaya, gaji 4 juta, mess dan makan ditanggung": "A company seeks customer-service staff in Surabaya, 4 million, bed and board provided"

# overseas-unidentified
"Lowongan operator pabrik di Taiwan, gaji NT$ 29.000, kontrak 3 tahun": "Factory operator in Taiwan, NT$29,000, three-year contract"
"PT Sukma Karya Sejati membuka lowongan operator pabrik di Taiwan, gaji NT$ 29.000": "A listed agency offers a job as a factory operator in Taiwan, NT$29,000"
"Pendaftaran kerja G to G Korea sektor manufaktur sudah dibuka": "Registration is open for manufacturing in the government's Korea scheme"
"Lowongan operator pabrik di Bekasi, gaji 5 juta": "Factory operator in Bekasi, Indonesia, 5 million"

# no-company-chat-only
"Dibutuhkan 10 orang staf gudang, gaji 5 juta. Minat japri.": "Ten warehouse staff wanted, 5 million. Message me privately."
"Lowongan admin, gaji 6 juta, nama perusahaan dirahasiakan": "Admin job, 6 million; the company's name is confidential"
"Lowongan kasir Toko Sumber Makmur, Jl. Pemuda 51 Klaten, gaji UMK. WA 0812-5550-1234": "Cashier at a named shop with a street address in Klaten, minimum wage, with a WhatsApp number"

# resembles-fakes
"Kesempatan langka! Dibuka lowongan untuk masyarakat umum, gaji 9 juta, siapa saja boleh, siapa cepat dia dapat": "A rare chance! Vacancies open to the general public, 9 million, anyone may apply, first come first served"
"Lowongan staf akuntansi PT Sinar Plastik, Sidoarjo. S1 Akuntansi, pengalaman 2 tahun, menguasai pajak.": "Accounting staff at a named company in Sidoarjo. A degree, two years' experience, and a grasp of tax."
