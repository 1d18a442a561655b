# Butir-butir jawaban siap pakai. Angkanya ditulis sebagai variabel, dari rules/guide/figures.yaml.

## Ke mana mencari

point-register = Daftar dulu di Disnaker atau LTSA kabupaten/kota, atau di https://siapkerja.kemnaker.go.id
point-vacancies = Lowongan luar negeri yang terdaftar di pemerintah: https://siskop2mi.bp2mi.go.id/lowongan/list
point-who-may-place = Yang boleh memberangkatkan hanya pemerintah (G to G), penyalur berizin (P3MI), atau perusahaan untuk karyawannya sendiri. Calo atau perorangan tidak boleh.
point-going-alone = Berangkat sendiri tanpa P3MI hanya sah ke pemberi kerja berbadan hukum, bukan ke majikan rumah tangga.
point-never-without-papers = Jangan berangkat sebelum memegang visa kerja dan kontrak, ya.
point-ask-ministry = Kalau ragu, tanyakan ke { $ministry }.
point-name-a-country = Tanyakan lagi dengan nama negaranya untuk rinciannya, ya.
    .no-chat = Rinciannya berbeda untuk tiap negara.
point-home-jobs = Lowongan dalam negeri ada di Disnaker setempat dan di situs Kemnaker: https://karirhub.kemnaker.go.id
point-home-free = Layanan penempatan dari pemerintah gratis. Jangan pernah membayar supaya diterima kerja.
point-home-check = Kalau dapat tawaran, teruskan ke saya dulu, ya. Nanti saya cek tanda bahayanya.
point-no-placement = Tidak ada jalur resminya: Indonesia tidak punya kerja sama penempatan pekerja dengan ketiga negara ini.
point-compound-risk = Di kawasan ini banyak WNI terjebak kerja penipuan online, walau tawarannya tampak biasa.
point-household-where = Kerja rumah tangga dan merawat lansia terbuka di Hong Kong, Taiwan, Singapura, dan Malaysia, lewat penyalur berizin (P3MI).
point-factory-where = Ke Korea lewat jalur pemerintah (G to G). Ke Jepang dengan visa SSW atau magang berizin. Ke Taiwan dan Malaysia lewat penyalur berizin (P3MI).
point-office-where = Kerja CS atau admin di luar negeri sering jadi kedok, jadi cari hanya di daftar pemerintah, ya.

## Korea

point-kr-route = Hanya lewat pemerintah: G to G (EPS), dengan visa E-9. Daftar sendiri, lalu ikut ujian bahasa EPS-TOPIK dan tes keterampilan: https://siskop2mi.bp2mi.go.id
point-kr-terms = Syaratnya usia 18–39, lulus SMP, tidak buta warna. Lulus ujian belum tentu berangkat; ada yang menunggu dua tahun.
point-kr-no-broker = LPK, PT, atau calo tidak bisa memberangkatkan atau menjamin lolos. Jangan bayar untuk itu.
point-kr-wage = Upah minimum Korea { $kr-wage }.
point-kr-hourly = Itu sama dengan { $kr-hourly }.
point-kr-cost = Biaya resmi G to G dibayar bertahap: ujian { $kr-exam }, visa { $kr-visa }, sekali tes kesehatan { $kr-medical }, tiket sekitar { $kr-flight }.
point-kr-cost-more = Harga yang kami tahu sudah lama, dan belum termasuk kursus, asuransi, dan biaya hidup. Total resmi terbaru belum kami temukan.

## Jepang

point-jp-ssw = SSW (Tokutei Ginou): usia 18 ke atas, lulus tes keterampilan dan bahasa (JLPT N4 atau JFT-Basic). Lewat P3MI atau daftar sendiri.
point-jp-intern = Magang: lewat LPK berizin pengirim (SO), atau IM Japan dari Kemnaker (usia 18–26): https://jepang.magangln.id
point-jp-care = Perawat dan perawat lansia: G to G ke Jepang (IJEPA), minimal D3, bahasa N5, usia sampai 35. Daftar di SISKOP2MI.
point-jp-wage = Upah minimum Jepang rata-rata { $jp-average }.
point-jp-lowest = Tiap prefektur berbeda; yang terendah sekitar { $jp-lowest }.
point-jp-allowance = Menurut satu berita, tunjangan magang IM Japan tahun pertama sampai { $jp-allowance }.
point-jp-intern-cost = Magang IM Japan: pendaftarannya gratis. Makan, perjalanan, tes kesehatan, paspor, dan visa dibayar sendiri. LPK swasta memasang harga sendiri.
point-jp-ssw-cost = SSW: biayanya diatur pemerintah, tetapi angkanya belum kami temukan. Menurut satu panduan, uang jaminan dan denda dilarang.

## Taiwan

point-tw-route = Lewat penyalur berizin (P3MI), dengan visa kerja dan kontrak. Untuk kerja rumah tangga, usia minimal 20.
point-tw-wage = Upah minimum pabrik dan sektor formal Taiwan { $tw-wage }.
point-tw-household = Pekerja rumah tangga di Taiwan minimal { $tw-household }.
point-tw-fishing = Menurut satu berita, awak baru kapal ikan Taiwan minimal { $tw-fishing }.
point-tw-caps = Satu berita menyebut batas biaya sekitar { $tw-cap-formal } untuk sektor formal dan { $tw-cap-household } untuk rumah tangga. Belum pasti masih berlaku; tanyakan ke BP3MI.
point-tw-service = Biaya jasa agen di Taiwan paling banyak { $tw-service } pada tahun pertama, turun sampai { $tw-service-later } mulai tahun ketiga.
point-tw-job-fee = Tidak ada aturan yang membolehkan uang beli job.
point-tw-deductions = Potongan yang lazim: biaya jasa agen, asuransi kesehatan, dan asuransi tenaga kerja.
point-tw-insurance = Menurut satu sumber, asuransi kesehatan { $tw-health }; di pabrik ditambah asuransi tenaga kerja { $tw-labour }.

## Hong Kong

point-hk-route = Lewat penyalur berizin (P3MI), dengan visa kerja dan kontrak sebelum berangkat. Agen di Hong Kong juga harus berizin.
point-hk-wage = Pekerja rumah tangga di Hong Kong minimal { $hk-wage }, untuk kontrak baru.
point-hk-food = Majikan juga memberi makan, atau uang makan { $hk-food }.
point-hk-commission = Agen di Hong Kong hanya boleh memungut { $hk-commission } dari gaji bulan pertama, sesudah ditempatkan.
point-hk-overcharge = Tagihan penyalur di Indonesia sebesar { $hk-overcharge } ke atas pernah diduga BP2MI sebagai pungutan berlebih.

## Malaysia dan Singapura

point-my-route = Ke Malaysia lewat penyalur berizin (P3MI), dengan calling visa (VDR) yang terbit sebelum berangkat, bukan sebagai pelancong. Kerja rumah tangga lewat One Channel System.
point-my-plantation = Di perkebunan yang diberitakan, biayanya ditanggung majikan (zero cost); ada yang membayar dulu lalu diganti.
point-my-wage = Upah minimum Malaysia { $my-wage }, kecuali rumah tangga; bisa sudah berubah.
point-my-household = Pekerja rumah tangga minimal { $my-household }, menurut perjanjian kedua negara.
point-sg-route = Lewat penyalur berizin (P3MI). Berangkat dengan surat persetujuan (IPA); Work Permit terbit di sana.
point-sg-terms = Kerja rumah tangga: perempuan 23–49 tahun, sekolah minimal 8 tahun.
point-sg-wage = Untuk pekerja rumah tangga, KBRI mensyaratkan { $sg-household }. Itu aturan lama dan bisa sudah berubah.
point-sg-fee = Agen di Singapura boleh memungut satu bulan gaji per tahun kontrak, paling banyak dua bulan gaji.
point-sg-fee-more = Separuhnya dikembalikan kalau diberhentikan dalam enam bulan. Biaya di Indonesia di luar batas itu.

## Timur Tengah

point-mideast-closed = Kerja rumah tangga pada majikan perorangan masih ditutup (moratorium sejak 2015).
point-mideast-formal = Yang terbuka hanya kerja formal di perusahaan, lewat penyalur berizin (P3MI), dengan visa kerja.
point-mideast-visit = Visa umrah, ziarah, atau turis tidak boleh dipakai bekerja, termasuk di majikan lama.
point-sa-cost = Menurut aturan Saudi, pemberi kerja menanggung biaya perekrutan, iqama, izin kerja, dan tiket pulang di akhir kontrak.

## Eropa, Australia, dan lainnya

point-de-nurses = Perawat: G to G ke Jerman (Triple Win), diumumkan KP2MI. Pada 2025 syaratnya usia 18–38.
point-de-training = Ausbildung (sekolah sambil kerja): dapatkan tempat pelatihan dulu, lalu ajukan visanya ke kedutaan Jerman.
point-de-living = Visa Ausbildung meminta bukti biaya hidup { $de-living }; bisa sudah naik.
point-de-fee = Hukum Jerman melarang biaya penyaluran dibebankan ke peserta Ausbildung. Belum jelas apakah itu mengikat agen di Indonesia.
point-de-wage = Upah minimum Jerman { $de-wage }.
point-de-trainee = Peserta baru Ausbildung umumnya minimal { $de-trainee } pada tahun pertama.
point-au-route = Visa Work and Holiday (462), 12 bulan: usia 18–30, kuliah minimal dua tahun, IELTS 4,5.
point-au-letter = Surat dukungannya (SDUWHV) gratis, berkuota, dan diurus sendiri: https://sduwhv.imigrasi.go.id
point-au-savings = Perlu bukti tabungan { $au-savings }. Biaya visanya belum kami temukan.
point-au-no-guarantee = Tidak ada agen yang bisa menjamin visa disetujui.
point-au-wage = Upah minimum Australia { $au-wage }.
point-pl-route = Pemberi kerja mengurus izin kerja yang menyebut pekerjaan dan gajinya. Pekerja masih perlu visa atau izin tinggal sendiri.
point-pl-wage = Upah minimum Polandia { $pl-wage }.
point-tr-wage = Upah minimum Turki { $tr-wage }.
point-bn-wage = Upah minimum Brunei { $bn-wage }, hanya di sektor tertentu.

## Kapal

point-crew-route = Daftar di Disnaker atau LTSA. Wajib ada paspor, buku pelaut, perjanjian kerja laut (PKL), jaminan sosial, surat sehat, dan sertifikat.
point-crew-licence = Minta lihat izin agennya, dari KP2MI atau Kemenhub. Izin mana yang wajib masih diperdebatkan.
point-crew-fees = Pelaut kapal niaga tidak boleh dipungut biaya agen.
point-crew-wage = Anjuran ILO untuk gaji pokok kelasi terampil: { $seafarer-wage }.

## Biaya, gaji, dan utang

point-cost-principle = Biaya penempatan pada dasarnya ditanggung pemberi kerja. Pengecualiannya harus tertulis di perjanjian penempatan.
point-cost-personal = Keperluan pribadi bisa tetap dibayar sendiri. Aturan 2020 menggratiskan sepuluh jenis pekerjaan (zero cost), tetapi belum pasti masih berlaku.
point-cost-receipt = Minta rincian tertulis dan kuitansi, lalu tunjukkan ke Disnaker atau BP3MI sebelum bayar. Jangan transfer ke rekening pribadi, ya.
point-cost-loan = Kalau uangnya kurang, ada pinjaman bank KUR untuk pekerja migran.
point-wage-floor = Upah minimum itu batas bawah, sebelum potongan dan lembur. Gaji yang wajar belum membuktikan tawarannya benar.
point-wage-ask = Minta gaji pokok ditulis di kontrak, dalam mata uang sana. Waspadai gaji yang terlalu rendah, atau terlalu tinggi untuk kerja tanpa keahlian.
point-wage-unknown = Maaf, untuk negara itu kami belum punya angka upah yang ada sumbernya.
point-deduction-lawful = Tidak semua potongan melanggar aturan, misalnya asuransi. Tetapi biaya penempatan pada dasarnya ditanggung pemberi kerja, kecuali yang tertulis di perjanjian penempatan.
point-deduction-loan = Aturan 2020 melarang pinjaman paksa yang dibayar dengan potong gaji; belum pasti aturan itu masih berlaku.
point-deduction-writing = Minta rincian tertulis: berapa potongannya, berapa bulan, untuk apa, dan ke siapa. Tunjukkan ke BP3MI atau Disnaker sebelum tanda tangan, ya.
point-debt-bondage = Menjadikan diri atau tenaga seseorang sebagai jaminan utang adalah jerat utang, dan itu dilarang.
point-kur = Ada KUR (Kredit Usaha Rakyat) untuk pekerja migran, dari bank: sampai { $kur-limit }, bunga { $kur-interest }.
point-kur-terms = KUR tidak meminta agunan atau jaminan. Syaratnya terdaftar di SISKOP2MI dan sudah punya kontrak kerja; harus lunas dalam masa kontrak.
point-loan-warning = Tanyakan ke BP3MI dulu sebelum menjual sawah, menyerahkan sertifikat, atau berutang ke sponsor, rentenir, atau pinjol, ya.

## Penyalur dan dokumen

point-agency-lists = Cari namanya di daftar P3MI berizin: https://siskop2mi.bp2mi.go.id/profil/lembaga/list_lembaga/p3mi dan di daftar yang kena sanksi: https://siskop2mi.bp2mi.go.id/profil/lembaga/list_lembaga/p3mi_sanksi
point-agency-copied = Nama dan surat izin bisa dicatut. Telepon nomor kantor yang ada di daftar itu, bukan nomor di iklan.
point-agency-job-order = Selain izin usaha (SIP3MI), harus ada izin merekrut (SIP2MI) untuk negara itu. Disnaker bisa mengecek job order-nya.
point-agency-ask-us = Di chat, saya juga bisa mencarikan: ketik /pt lalu namanya.
    .no-chat = Awas juga bisa mencarikan: tanyakan “Apakah PT … berizin?” dengan nama lengkapnya.
point-lpk-trains = LPK atau tempat kursus hanya boleh melatih. Yang boleh menyalurkan kerja ke luar negeri adalah P3MI berizin atau pemerintah.
point-lpk-interns = Pengecualiannya magang, misalnya ke Jepang: LPK harus punya izin pengirim (SO) dari Kemnaker.
point-no-individuals = Sponsor, calo, atau perorangan tidak boleh memberangkatkan siapa pun.
point-lpk-ask = Tanyakan nama P3MI mitranya atau nomor izin SO-nya, lalu cek ke Disnaker sebelum membayar, ya.
point-consent = Wajib ada surat izin suami atau istri, orang tua, atau wali, yang diketahui kepala desa atau lurah.
point-documents = Juga: surat status perkawinan, sertifikat kompetensi, surat sehat dan psikologi, paspor, visa kerja, perjanjian penempatan, dan kontrak kerja.
point-age = Usia minimal 18 tahun; beberapa negara meminta lebih. Memalsukan umur atau dokumen adalah pidana.
point-epmi = KP2MI menganjurkan E-PMI, bukti tercatat di SISKOP2MI. Mulailah dari Disnaker atau LTSA.
point-passport-free = Pada 2023 paspor pekerja migran digratiskan; tanyakan apakah masih.
point-visa-for-work = Bekerja di luar negeri harus dengan visa kerja, yang sudah ada sebelum berangkat.
point-visa-not-for-work = Visa turis, kunjungan, ziarah, umrah, dan bebas visa bukan izin kerja, walau katanya nanti diganti di sana.
point-visa-letters = Ke Malaysia, yang resmi berangkat dengan calling visa (VDR). Ke Singapura dengan surat IPA, dan Work Permit-nya terbit di sana.
point-visa-send = Keaslian visa tidak bisa saya pastikan. Tanyakan ke { $ministry }.
point-contract-holds = Kontrak (perjanjian kerja) harus memuat nama dan alamat lengkap kedua pihak, jenis pekerjaan, jam kerja, gaji dan cara bayarnya, cuti, istirahat, fasilitas, asuransi, jangka waktu, dan jaminan keselamatan.
point-contract-changes = Isinya hanya boleh diubah kalau kedua pihak setuju.
point-contract-family = Keluarga berhak mendapat salinan kontrak dan dokumennya.
point-contract-sign = Baca dan tanda tangani sebelum berangkat. Jangan tanda tangan kalau masih kosong atau bahasanya tidak dimengerti; bawa dulu ke Disnaker atau BP3MI, ya.
point-passport-right = Pekerja berhak memegang paspornya sendiri selama bekerja. Agen atau majikan tidak boleh menahannya.
point-passport-crime = Sengaja menguasai paspor orang lain secara melawan hukum adalah pidana. Singapura juga melarangnya.
point-diploma-held = Menurut berita, surat edaran Menaker Mei 2025 juga melarang pemberi kerja menahan ijazah sebagai jaminan.
point-passport-lend = Meminjamkannya untuk mengurus visa itu lain. Simpan fotokopinya, dan minta tanda terima bertanggal yang menyebut kapan dikembalikan.
point-passport-taken = Kalau tidak dikembalikan, lapor ke { $ministry }, atau ke KBRI kalau sudah di luar negeri.
point-talk-kindly = Dukung dia, jangan disalahkan, supaya dia tetap mau bercerita. Minta tawarannya tertulis, lalu cek bersama.
point-talk-words = Coba katakan: Aku ingin kamu berhasil. Kita tanya ke Disnaker dulu, yuk, sekalian lihat jalur resminya.
point-keep-copies = Simpan di rumah salinan paspor, visa, kontrak, dan tiket. Catat nama, alamat, dan nomor majikan serta perekrutnya, juga rekening dan chatnya.
point-on-the-way = Sepakati jadwal berkabar dan satu kata sandi darurat. Minta dia memegang paspornya, membagikan lokasi, dan menyimpan nomor KBRI serta { $foreign-ministry }.

## Kalau ada masalah

point-cancel-write = Sampaikan pembatalan secara tertulis, dan minta dokumen asli dikembalikan.
point-cancel-receipts = Mungkin ada biaya yang harus diganti. Kalau ditagih denda, minta rincian dan kuitansinya, lalu bawa ke Disnaker atau BP3MI sebelum bayar atau tanda tangan.
point-cancel-dispute = Perselisihan diselesaikan dengan musyawarah, lalu mediasi dinas tenaga kerja, baru pengadilan.
point-cancel-threat = Kalau ada yang diancam atau dikurung, telepon { $police }.
point-refund-bank = Telepon bank Anda secepatnya dan minta rekening penerima diblokir. Dua belas jam pertama paling menentukan, tetapi tetap lapor walau sudah lewat.
point-refund-report = Lapor ke IASC OJK dengan KTP, bukti transfer, dan chatnya, lalu ke polisi: https://iasc.ojk.go.id
point-refund-odds = Tidak ada jaminan uang kembali: yang sudah kembali kurang dari { $iasc-returned }. Jangan bayar orang yang berjanji mengembalikannya.
point-refund-agency = Kalau membayar ke P3MI berizin, adukan ke Disnaker atau BP3MI; uang jaminan P3MI bisa dipakai untuk itu.
point-police-where = Kalau sudah ada yang dirugikan, datang ke meja SPKT di kantor polisi (Polsek atau Polres). Melapor itu gratis.
point-police-bring = Bawa KTP, kronologi tertulis, bukti (iklan, chat, bukti transfer, kuitansi), dan nama saksi.
point-police-receipt = Baca laporannya sebelum tanda tangan, dan simpan tanda terimanya (STTLP).
point-police-others = Untuk kerja ke luar negeri, pekerja atau keluarganya juga bisa mengadu ke BP3MI atau { $ministry }. Kalau uang sudah ditransfer, lapor juga ke https://iasc.ojk.go.id
point-ad-where = Lowongan luar negeri: lapor ke { $ministry }. Lowongan dalam negeri: ke Disnaker setempat.
point-ad-removal = Supaya iklannya dihapus, kirim tautan, tangkapan layar, dan alasannya ke Komdigi: https://aduankonten.id
point-leave-extend = Sebelum pulang cuti, catatkan perpanjangan kontrak di KBRI atau KJRI.
point-leave-papers = Untuk kembali, bawa paspor, visa kerja dan izin masuk kembali (re-entry), serta kontrak yang masih berlaku. Pada 2023 E-PMI disebut tidak wajib, tetapi kini dianjurkan.
point-leave-mideast = Di Timur Tengah, pekerja rumah tangga yang sudah di sana sebelum moratorium Juli 2015 boleh memperpanjang. Majikan baru atau visa ziarah tetap tidak boleh.
point-leave-no-promise = Kami tidak bisa menjanjikan lolos di bandara. Tanyakan dulu ke BP3MI atau { $ministry }.
point-death-contact = Hubungi KBRI atau { $foreign-ministry }, lalu BP3MI, penyalur, dan BPJS.
point-death-agency = P3MI yang menempatkan wajib memulangkan jenazah atas biayanya, termasuk pemakaman, dan mengurus hak almarhum.
point-death-otherwise = Tanpa P3MI, KBRI membantu suratnya; biayanya belum tentu ditanggung.
point-death-bpjs = Kalau BPJS Ketenagakerjaan masih aktif, santunan meninggal saat bekerja { $bpjs-death }.
point-death-claim = Siapkan kartu BPJS, KTP, KK, surat kematian, surat ahli waris, dan rekening. Jangan tanda tangani pelepasan hak dulu.
point-complaint-sorry = Awas menilai isi sebuah iklan, bukan perusahaan atau orangnya, dan bisa keliru. Nama perusahaan juga bisa dicatut.
point-complaint-how = Hasilnya tidak bisa saya ubah sendiri. Penjelasan atau bukti untuk pengelola bisa ditambahkan dengan membalas hasil itu dengan /salah.
    .no-chat = Kalau keberatan dengan sebuah hasil, kirim tautannya dan penjelasan Anda ke pengelola layanan ini.
point-complaint-register = Status izin kami ambil dari daftar KP2MI. Kalau daftarnya keliru, hubungi { $ministry }.
