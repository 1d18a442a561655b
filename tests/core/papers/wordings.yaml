# Model-written and model-labelled. In a visa, | ends a line and HOLDER stands for the holder's fields.
clauses:
  penalty:
  - Apabila hubungan kerja berakhir atas inisiatif Pekerja sebelum 24 bulan, Pekerja menyelesaikan sisa nilai kontrak sebesar Rp 30 juta.
  - Should the Trainee elect not to take up the post, the training bond of JPY 300,000 shall be called in.
  - Sekiranya Pekerja berhenti sebelum tamat tempoh, Pekerja hendaklah membayar balik levi RM1,850.
  - Uang komitmen Rp 10.000.000 menjadi hak lembaga bila peserta tidak melanjutkan.
  - Employee who separates from the Company prior to one year must settle visa and airfare outlays.
  - Bila saya tidak sanggup bertahan sampai habis kontrak, orang tua saya menutup seluruh pengeluaran kantor.
  - Pembatalan oleh calon berakibat kewajiban Rp 18.000.000.
  - In the event of premature departure, a release fee equal to three months' pay is due before exit clearance.
  - If the Employee resigns within 12 months, he shall pay the Company USD 3,000 as compensation.
  - Bila saya membatalkan proses, saya bersedia membayar Rp 20 juta kepada PT.
  - Calon pekerja yang mundur dikenakan biaya pembatalan Rp 15.000.000.
  - Jika tidak jadi terbang, uang yang telah disetor hangus.
  - Apabila pekerja memutuskan kontrak sebelum 2 tahun wajib membayar 3 bulan gaji.
  - Early termination by the worker is subject to a charge of RM 5,000.
  - Kalau anak saya pulang sebelum finish kontrak, kami sanggup menebus Rp 40 juta.
  - Apabila saya ingkar atau menolak diberangkatkan, saya siap didenda 10 juta.
  - Pekerja yang resign wajib ganti biaya tiket dan visa.
  - The worker who breaches this contract must reimburse recruitment costs.
  - Bagi CPMI yang cancel setelah medical dikenakan ganti rugi sesuai biaya yang dikeluarkan.
  - Seandainya saya tidak jadi ikut, saya akan mengembalikan uang fee dua kali lipat.
  - Pihak Kedua yang menarik diri dari proses wajib membayar Rp 10.000.000.
  - Should the Worker decide not to proceed, a cancellation fee of SGD 1,500 applies.
  - Jika mengundurkan diri maka PT berhak menagih denda sebesar 20 juta.
  - 'Denda pengunduran diri: Rp 35.000.000'
  - Karyawan yang keluar dalam masa kontrak harus membayar penalti 5 kali gaji.
  - If the Employee leaves the Company during the first year, the Company is entitled to damages of USD 2,000.
  - 'Apabila Pihak Kedua mengundurkan diri, maka:

    a. membayar ganti rugi Rp 20.000.000;

    b. dokumen tidak dikembalikan.'
  land-title:
  - Untuk menjamin kewajiban tersebut, Letter C No. 55 dititipkan pada notaris.
  - The Guarantor charges his rice field in favour of the Agency as security.
  - Saya serahkan surat kepemilikan kebun kopi kepada Bapak sponsor sebagai pegangan.
  - Geran tanah keluarga dicagarkan kepada agensi.
  - Rumah tinggal kami beserta sertifikatnya menjadi tanggungan apabila anak kami ingkar.
  - "Sertifikat Hak Milik nomor 12 atas nama ayah\ndisimpan di brankas Pihak Pertama."
  - Sertifikat tanah milik orang tua disimpan oleh PT selama masa kontrak.
  - Kami menjaminkan sawah seluas 1400 m2 kepada sponsor.
  - 'Jaminan: sertifikat hak milik No. 123.'
  - Pihak Kedua wajib memberikan sertipikat asli rumah sebagai agunan.
  - The house deed shall be deposited with the Agency.
  - Sebagai jaminan saya serahkan sertifikat dan BPKB motor.
  - Sertifikat rumah kami jadikan jaminan keberangkatan.
  - Dokumen jaminan berupa AJB tanah diserahkan saat pendaftaran.
  - Orang tua menyerahkan surat sawah kepada sponsor.
  - As collateral the family hands over its land ownership certificate.
  - 'Jaminan yang diserahkan:

    1. Uang Rp 5.000.000

    2. Sertifikat tanah'
  passport:
  - "Gaji tidak dipotong.\n2. Paspor ditahan majikan."
  - Travel documents will be lodged with the HR Department for the period of employment.
  - Pasport pekerja akan disimpan oleh syarikat.
  - The passport shall remain in the custody of the Sponsor.
  - Demi keamanan, dokumen perjalanan diamankan pihak manajemen dan diberikan saat kepulangan.
  - Employee's passport is to be placed in the Company safe and released only on final exit.
  - Passports are collected on arrival by the supervisor.
  - Paspor pekerja disimpan oleh majikan selama masa kontrak.
  - The Company will retain the Employee's passport until the contract ends.
  - Saya bersedia paspor ditahan.
  - Passport shall be surrendered to HR upon arrival and returned at the end of the contract.
  - Pekerja menyerahkan paspor kepada agensi selama masa kerja dan tidak dapat memintanya.
  - The Worker agrees that her passport shall be held by the Employer for safekeeping.
  - Paspor dan ijazah fotonya saja yang dibawa pulang; paspor asli dipegang Pihak Pertama.
  originals:
  - Ijazah asli diterima kantor dan dapat diambil setelah kontrak selesai.
  - KK dan akta asli tinggal di kantor sampai potongan lunas.
  - Original educational certificates shall be deposited with the Agency until completion of the contract.
  - Ijazah asli dan KTP disimpan oleh PT sampai kontrak selesai.
  - Buku nikah asli ditahan kantor.
  - The Agency shall keep the Worker's original diploma.
  - Saya menitipkan akta kelahiran dan kartu keluarga asli kepada sponsor hingga lunas.
  deduction:
  - Selama tujuh bulan pertama gaji diserahkan kepada agen untuk menutup biaya keberangkatan.
  - Biaya proses dikembalikan melalui angsuran HKD 3.000 dari upah tiap bulan.
  - Recruitment expenses will be recovered through payroll at AED 400 a month.
  - Pinjaman dilunasi dengan pemotongan langsung oleh majikan selama 9 bulan.
  - Gaji bulan 1-5 ditahan sebagai pengganti ongkos.
  - Gaji dipotong selama 8 bulan untuk biaya penempatan.
  - The placement loan of SGD 3,200 shall be deducted from the monthly salary.
  - Upah 6 bulan pertama digunakan untuk melunasi dana talangan.
  - Saya setuju gaji saya dipotong NT$ 8.000 per bulan oleh agensi.
  waiver:
  - Dengan ini segala hak tagih saya terhadap PT dinyatakan gugur.
  - I accept this sum in full and final settlement of all claims.
  - Kami tidak akan menempuh jalur apa pun terhadap sponsor.
  - The Worker shall hold the Agency harmless against any loss.
  - Saya tidak akan membuat sebarang tuntutan terhadap majikan.
  - Pekerja tidak diperkenankan menghubungi atau mengadu ke KBRI.
  - The Employee forgoes recourse to any labour tribunal.
  - Apa pun yang terjadi di sana bukan tanggung jawab PT.
  - Keluarga menganggap urusan selesai dan tidak ada tuntutan di kemudian hari.
  - Kami tidak akan mengajukan tuntutan apa pun kepada PT.
  - PT tidak bertanggung jawab atas segala risiko yang terjadi di negara tujuan dan tidak dapat dituntut.
  - Segala resiko menjadi tanggung jawab saya sendiri dan tidak akan melibatkan pihak sponsor.
  - Saya melepaskan hak untuk menggugat.
  - Keluarga berjanji tdk akan menuntut sponsor.
  - The Employee gives up any right to claim against the Agency.
  - Kami tidak akan membawa masalah ini ke jalur hukum.
  - Kami sekeluarga tidak akan melakukan penuntutan dalam bentuk apapun.
  - Saya tidak akan menuntut secara pidana maupun perdata.
  - Pihak keluarga tidak akan meminta pertanggungjawaban PT.
  - The Agency shall not be held liable and the Worker shall have no claim whatsoever.
  - Saya tidak akan melaporkan kepada pihak berwajib.
  - I agree not to file any complaint with the embassy.
  none:
  - "Gaji dibayar tiap bulan.\nLarangan bagi majikan\na. paspor ditahan;\nb. sertifikat tanah dijadikan jaminan."
  - Pekerja dapat mengakhiri perjanjian dengan pemberitahuan 30 hari, dan upah Rp 5 juta dibayar penuh.
  - Either party may terminate; the Employer bears the airfare of USD 400.
  - Biaya Rp 15 juta ditanggung pengguna walaupun pekerja mengundurkan diri.
  - Potongan gaji hanya untuk pajak dan asuransi.
  - Wages shall be paid without deduction of any agency fee.
  - Agency fees are paid by the Employer and shall not be recovered from wages.
  - Pekerja memegang sendiri paspor dan ijazahnya selama kontrak dengan majikan.
  - The Worker keeps her passport and may complain to the Ministry.
  - Sertifikat pelatihan diserahkan kepada peserta.
  - Pekerja tidak kehilangan hak menuntut.
  - Paspor dikembalikan kepada pekerja setelah visa terbit.
  - Ijazah asli hanya diperlihatkan kepada PT lalu dibawa pulang.
  - Overtime is paid at 1.5 times the wage. Meal breaks are 60 minutes, sum of USD 5 allowance.
  - Pekerja yang merusak barang dengan sengaja mengganti kerugian.
  - The Helper shall not be required to pay any fee if she resigns.
  - Jika pekerja sakit dan pulang sebelum kontrak habis, asuransi membayar Rp 10 juta.
  - Gaji Rp 6 juta, dipotong biaya makan Rp 300.000.
  - Saya tidak pernah menyerahkan sertifikat tanah atau uang kepada PT.
  - Apabila Pihak Pertama membatalkan penempatan, Pihak Pertama wajib mengembalikan seluruh biaya kepada Pihak Kedua.
  - If the Employer terminates this contract early, the Employer shall pay the Employee one month's wages as compensation.
  - Pekerja dapat mengundurkan diri tanpa dikenakan denda.
  - Perusahaan dilarang menahan sertifikat tanah sebagai jaminan.
  - Pekerja berhak menuntut upah yang tidak dibayar.
  - Jika pekerja berhenti, majikan wajib membayar seluruh biaya tiket pulang.
  - Either party may terminate this contract by giving one month's notice or one month's wages in lieu.
  - Majikan yang terlambat membayar gaji dikenakan denda.
  - Pekerja menyerahkan sertifikat kompetensi dan mendapat jaminan sosial.
  - Nothing in this contract waives the worker's rights under the law.
  - Apabila keberangkatan dibatalkan oleh perusahaan, perusahaan membayar ganti rugi kepada pekerja.
  - Dalam hal pemutusan hubungan kerja oleh majikan, pekerja berhak atas ganti rugi.
  - In the event of termination, the Employer shall bear the cost of repatriation.
  - Biaya pemulangan karena pemutusan kontrak ditanggung oleh pemberi kerja.
  - Pihak Pertama bertanggung jawab mengembalikan biaya apabila Pihak Kedua gagal berangkat.
  - Sertifikat tanah tidak boleh dijadikan jaminan.
  - Perjanjian ini tidak menghapus hak pekerja untuk menuntut.
  - Perselisihan diselesaikan secara musyawarah, dan bila tidak tercapai melalui pengadilan.
  - Pihak Pertama menjamin Pihak Kedua memperoleh sertifikat kompetensi.
  - Perusahaan tidak akan menuntut biaya apa pun dari pekerja.
  - On cancellation by either party the Agency shall refund all fees paid.
  - Pekerja yang berhenti tetap menerima pembayaran gaji sebesar hari kerjanya.
  - Majikan dilarang menahan paspor pekerja.
  - Paspor disimpan oleh pekerja sendiri selama kontrak.
  - Pekerja berhak menyimpan paspor dan dokumen pribadinya selama masa kerja.
  - The Employer shall not keep, withhold or confiscate the Worker's passport.
  - The Employer shall allow the Worker to keep her passport.
  - The Employer shall ensure that the passport remains with the Worker throughout.
  - The Employer shall provide a safe place to keep the passport.
  - Majikan wajib menyediakan lemari untuk menyimpan paspor.
  - The passport shall remain in the possession of the Employee for the duration of the contract.
  - Under no circumstances shall the Employer retain the passport.
  - Any employer who keeps a worker's passport is liable to a fine.
  - Majikan yang menahan paspor dikenai sanksi.
  - Jika paspor ditahan majikan, pekerja dapat menghubungi perwakilan RI.
  - Pekerja dapat mengakhiri kontrak dalam hal paspor ditahan majikan.
  - Paspor diserahkan kepada PT hanya untuk pengurusan visa dan segera dikembalikan.
  - Pihak Pertama menyerahkan paspor kepada Pihak Kedua sebelum berangkat.
  - Paspor tidak boleh ditahan, disimpan, atau dijadikan jaminan oleh majikan.
  - Paspor dan ijazah bukan jaminan.
  - Paspor ditahan majikan adalah hal yang dilarang.
  - The Employer shall keep a record of wages and of the passport expiry date.
  - Perusahaan menanggung biaya paspor, visa, dan jaminan kepulangan.
  - The Worker must hold a passport valid for the duration of the contract.
  - 'Pihak Pertama dilarang:

    a. menahan paspor pekerja;

    b. memotong gaji untuk biaya penempatan.'
  - 'Majikan dilarang

    - memotong gaji

    - menahan paspor'
  - Gaji dipotong pajak dan iuran BPJS oleh perusahaan.
  - No deduction shall be made from wages for recruitment fees.
  - Biaya penempatan ditanggung pemberi kerja dan tidak dipotong dari gaji.
  - Pekerja tidak dipungut biaya penempatan, biaya pelatihan, maupun biaya tiket.
  - Pihak Pertama tidak akan memberangkatkan Pihak Kedua dengan visa turis atau visa ziarah.
  - The Worker shall not enter on a tourist visa.
  - Entering on a tourist visa to work is an offence.
  - Pekerja dilarang memberikan keterangan palsu kepada petugas imigrasi.
  - Gaji ditransfer ke rekening pribadi pekerja setiap tanggal 25.
  - The Employer shall reimburse the Helper's travel expenses, visa fee and medical examination fee.
  - Biaya tiket dan akomodasi yang dibayar pekerja akan diganti oleh perusahaan.
  - Pekerja tidak boleh dipindahkan ke Kamboja, Myanmar atau daerah perang.
  - Pekerja berusia paling sedikit 18 tahun dan merawat anak usia 5 tahun.
  - Keluarga menerima santunan Rp 85 juta apabila pekerja meninggal dunia.
  - Apabila gagal berangkat bukan karena kesalahan pekerja, uang Rp 5.000.000 dikembalikan penuh.
  - Upon termination the Worker is entitled to severance of USD 900.
  - Majikan yang memberhentikan pekerja sebelum kontrak berakhir wajib membayar ganti rugi.
  - Pekerja tidak boleh dipaksa melepaskan haknya.
  - Perusahaan tidak boleh melarang pekerja melapor ke KBRI.
  - Pekerja tidak bertanggung jawab atas kerusakan karena kecelakaan.
visas:
  SA no-work:
  - KINGDOM OF SAUDI ARABIA | Visa No. 6123456789 | HOLDER | Visa Type Tourist eVisa | This visa does not allow the holder to work or perform Hajj
  - KSA VISA | Visa No. 6123456789 | HOLDER | Visa Type | Umrah | Not valid for Hajj. Not permitted to work
  - 'VISA KUNJUNGAN | Kerajaan Arab Saudi | Nama: Ratna | No. Paspor: E1234987 | Jenis visa: Ziarah | Berlaku sampai 12 Maret 2027 | Tidak diizinkan bekerja'
  - 'Kingdom of Saudi Arabia | Ministry of Foreign Affairs | Visa No 6012345678 | HOLDER | Visa Type Business Visit | Sponsor Name: Al Noor Employment Services'
  - Kingdom of Saudi Arabia | Visa No 6012345678 | HOLDER | Visa Type Family Visit | Occupation Domestic worker | Work is not allowed
  SA unclear:
  - KSA VISA | HOLDER | Visa Type Work | Not permitted to work
  - 'KSA VISA | HOLDER | Entry type: Single | The holder must not work for anyone except the sponsor'
  MY unclear:
  - MALAYSIA eVISA | HOLDER | Single Entry Visa | You may not start work until the pass is endorsed
  - MALAYSIA eVISA | HOLDER | Employment is prohibited | except with the employer named below
  PL unclear:
  - WIZA VISA POLSKA | HOLDER | Type D | Visa No. 01234 Work place see annex
  TW work:
  - 'REPUBLIC OF CHINA (TAIWAN) VISA | HOLDER | Visa type: VISITOR | Remarks: | A - Contoh Co.'
  SA work:
  - Kingdom of Saudi Arabia | Ministry of Foreign Affairs | Ministry of Hajj and Umrah | HOLDER | Visa Type | Work | Not valid for Hajj
  - KSA VISA | HOLDER | Work Visa | Visa No. 6123 Employer Al Noor | Not valid for Hajj or Umrah
  - KSA VISA | Visa No. 6123456789 | HOLDER | Type of Visa Work | Occupation Driver | Employer Name Al Noor Est
  QA no-work:
  - STATE OF QATAR | Ministry of Interior | Hayya Entry Visa | Visa Number 382026123456 | HOLDER | Visa Category A1 Tourist | Not allowed to work
  QA work:
  - STATE OF QATAR | Ministry of Interior | Visa Number 382026123456 | HOLDER | Visa Type Work - Yearly Resident | Profession Welder
  - 'State of Qatar | Visa | HOLDER | Purpose of Visit: Work | The holder may not work for another employer'
  OM no-work:
  - Sultanate of Oman | Royal Oman Police | eVisa Notification | Visa number 1234567 | HOLDER | Visa type 26B TOURIST VISIT VISA
  KW no-work:
  - STATE OF KUWAIT | ENTRY VISA | Visa Number 28123456 | HOLDER | Visa Type Commercial Visit | Holder is not allowed to work
  VN no-work:
  - 'SOCIALIST REPUBLIC OF VIETNAM | VIETNAM ELECTRONIC VISA | N: 1234567/EV | Good for entry valid from 05/01/2027 until 05/04/2027 | HOLDER | Purpose of entry: Tourist'
  LA no-work:
  - 'LAO PEOPLE''S DEMOCRATIC REPUBLIC | eVisa Approval Letter | HOLDER | Visa Type: T-B3 Tourist | Employment prohibited'
  MM no-work:
  - The Republic of the Union of Myanmar | Ministry of Immigration and Population | eVisa Approval Letter | HOLDER | Visa Type Tourist | Stay 28 days
  TH no-work:
  - THAI E-VISA | Kingdom of Thailand | Visa No. TH1234567 | HOLDER | Type of Visa TR | EMPLOYMENT PROHIBITED
  - Kingdom of Thailand | VISA ON ARRIVAL | HOLDER | Category Tourist | Admitted until 26 DEC 2026
  AU no-work:
  - Australian Government | Department of Home Affairs | Dear RATNA | We have granted you a Visitor (subclass 600) visa on 12 December 2026. | Application status | Visa conditions | 8101 - No work | 8201 - Maximum three months study | Date of grant 12 December 2026 | Length of stay 3 months | Visa grant number 0289512345678 | Passport (or other travel document) number E1234987
  - 'Australian Government | Department of Home Affairs | Visa grant notice | HOLDER | Visa: Visitor (subclass 600) | Stream: Tourist | 8101 No work | If you want to work, see our work visa options'
  AU work:
  - Australian Government | Department of Home Affairs | We have granted you a Work and Holiday (subclass 462) visa | HOLDER | Visa grant number 0289512345678
  JP no-work:
  - JAPAN VISA | Place of issue JAKARTA | HOLDER | For stay(s) of 15 days | Category (V) AS TEMPORARY VISITOR
  JP work:
  - JAPAN VISA | HOLDER | Category (S) AS TECHNICAL INTERN TRAINING | Remarks TRAINEE GROUP 4
  - CERTIFICATE OF ELIGIBILITY | Ministry of Justice, Japanese Government | HOLDER | Status Specified Skilled Worker (i) | Period 1 year
  MY work:
  - MALAYSIA IMMIGRATION | PAS LAWATAN (KERJA SEMENTARA) | VISIT PASS (TEMPORARY EMPLOYMENT) | HOLDER | Permitted to remain until 12 DEC 2027 for employment as OPERATOR
  - IMMIGRATION DEPARTMENT OF MALAYSIA | EMPLOYMENT PASS | HOLDER | Category II
  MY no-work:
  - MALAYSIA IMMIGRATION | KLIA 12 DEC 2026 | Permitted to enter and remain in West Malaysia and Sabah on Social Visit only for thirty days from the date shown above
  - 'Malaysia eVISA | HOLDER | Type: Single Entry Visa | Purpose: Social | The holder may not take up any employment'
  - MALAYSIA eVISA | HOLDER | Visa Without Reference | Social Visit
  SG no-work:
  - Immigration & Checkpoints Authority | Electronic Visit Pass (e-Pass) | Dear RATNA KOMALASARI, you have been granted a Visit Pass for your stay in Singapore | Disembarkation/Embarkation (DE) No. X1234A5678 | Date of Pass Issuance 12/12/2026 | Last Day of Stay 11/01/2027 | You are not allowed to engage in any form of employment
  PL work:
  - 'WIZA VISA | WAZNA NA POLSKA | OD 05-01-27 DO 04-01-28 | RODZAJ WIZY D LICZBA WJAZDOW MULT | CZAS POBYTU 365 | NUMER PASZPORTU E1234987 | UWAGI CEL WYDANIA: 06 | VDPOLKOMALASARI<<RATNA<<<<<<<<'
  DE no-work:
  - VISUM VISA | DEUTSCHLAND | GULTIG FUR SCHENGEN-STAATEN | VOM 05-01-27 BIS 04-02-27 | ART DES VISUMS C | DAUER DES AUFENTHALTS 30 | REISEPASS NR E1234987 | BESUCHS-/GESCHAFTSVISUM | ERWERBSTATIGKEIT NICHT GESTATTET | VCD<<KOMALASARI<<RATNA<<<<<<<<
  GB no-work:
  - UK ENTRY CLEARANCE | VISA | Place of issue UKVI | HOLDER | Type C-VISIT | No work or recourse to public funds
  PH no-work:
  - REPUBLIC OF THE PHILIPPINES | VISA | 9(a) TEMPORARY VISITOR | HOLDER
  AE work:
  - UNITED ARAB EMIRATES | eVisa | ENTRY PERMIT NO 201/2026/2/0412345 | New Work Entry Permit | Employment | HOLDER | Profession WAITER
  AE unclear:
  - 'UNITED ARAB EMIRATES | eVisa | HOLDER | Tourist Visa | Work permit enquiries 800 60'
  - 'UNITED ARAB EMIRATES | ENTRY PERMIT | HOLDER | Type: Employment | Holders of a tourist visa are not allowed to work'
  AE no-work:
  - 'UNITED ARAB EMIRATES | eVisa | HOLDER | Type: Tourist | Work permit enquiries: 800 60'
  - 'UNITED ARAB EMIRATES | eVisa | HOLDER | Visa type: Visit (job seeker) | Remarks: Employment prohibited'
  - 'UNITED ARAB EMIRATES | eVisa | HOLDER | Visa type: Tourist | Remarks: holder is barred from work'
  - UNITED ARAB EMIRATES | eVisa | ENTRY PERMIT NO 201/2026/2/0412345 | Visit - Single - 60 Days | HOLDER | Profession NONE
  - UNITED ARAB EMIRATES | eVisa | HOLDER | Tourist Visa 30 days | This is not an employment visa. Working on this visa is illegal.
  - UNITED ARAB EMIRATES | eVisa | HOLDER | Tourism - Single - 30 Days | Our mission is your happiness
  HK work:
  - Immigration Department Hong Kong | Notification Slip for Entry Visa/Permit | HOLDER | Employment - Permission to remain until two years. Foreign domestic helper
  NZ no-work:
  - Immigration New Zealand | Your visitor visa application has been approved | HOLDER | The holder shall not undertake employment in New Zealand
  RU no-work:
  - 'Russian Federation | UNIFIED ELECTRONIC VISA NOTIFICATION | HOLDER | Purpose of visit: tourism | Allowed stay 16 days'
  BN no-work:
  - BRUNEI DARUSSALAM IMMIGRATION | VISIT PASS | HOLDER | Employment in any form is strictly forbidden
  BH no-work:
  - Kingdom of Bahrain | eVisa | HOLDER | Visa Type Two Weeks Single Entry Visit | Must not take up paid employment in Bahrain
  JO no-work:
  - 'Hashemite Kingdom of Jordan | E-VISA | HOLDER | Purpose of visit: Tourism'
  KR work:
  - REPUBLIC OF KOREA | VISA | HOLDER | Status E-9-1 | Passport B 1234567
  KR no-work:
  - REPUBLIC OF KOREA | VISA GRANT NOTICE | HOLDER | Status of Stay C-3-9 | Holders who wish to work need an E-9 visa
  - REPUBLIC OF KOREA | VISA GRANT NOTICE | Name RATNA | Passport No. E 1234987 | Date of issue 12/12/2026 | Status of Stay C-3-9 | Page 1
  JP limited:
  - JAPAN VISA | HOLDER | Category (S) AS STUDENT
  SG work:
  - 'Ministry of Manpower | In-Principle Approval | HOLDER | This letter is not a work permit. You cannot start work before it is issued.'
  - 'Ministry of Manpower | WORK PERMIT | HOLDER | The holder shall not engage in any business or | employment other than that stated'
  - Ministry of Manpower | WORK PERMIT | Employment of Foreign Manpower Act | HOLDER | You are not allowed to work in any other occupation
  HR work:
  - REPUBLIKA HRVATSKA | Croatia | Residence and Work Permit | HOLDER
  CA no-work:
  - CANADA VISA | HOLDER | Category V-1 VISITOR
  TW no-work:
  - REPUBLIC OF CHINA (TAIWAN) | Travel Authorization Certificate | HOLDER | Visa exempt for tourism, 14 days. Not allowed to work.
