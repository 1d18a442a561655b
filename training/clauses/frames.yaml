# Harmful and fair sentences in the same words, so that the head learns who does what, and what is denied.
# `frames.py` draws them.
pieces:
  W: Pekerja|Pihak Kedua|Calon PMI|Peserta|Karyawan|ABK|Saya|Calon|Siswa
  C: Perusahaan|Pihak Pertama|Majikan|Pengguna|PT|Agensi|Lembaga|Pemberi kerja|Sponsor|P3MI|Kantor|Syarikat
  MUST: wajib|harus|bersedia|akan|sanggup|berkewajiban|setuju untuk|hendaklah
  MAY: berhak|dapat|akan|berwenang|boleh
  NEVER: dilarang|tidak boleh|tidak akan|tidak berhak|tidak|tidak diperkenankan|berjanji tidak akan|tidak dibenarkan|tidak pernah
  SPARED: tidak perlu|tidak wajib|tidak diwajibkan|tidak diminta|tidak boleh dipaksa|tidak dapat diwajibkan|dibebaskan dari kewajiban|berhak menolak
  IF: Apabila|Jika|Bila|Dalam hal|Sekiranya|Bilamana
  QUITS: mengundurkan diri|membatalkan keberangkatan|berhenti sebelum kontrak selesai|tidak jadi berangkat|memutus kontrak|pulang lebih awal|tidak menyelesaikan kontrak|menarik diri|mengakhiri perjanjian|mundur|tidak melanjutkan program
  ENDS: membatalkan penempatan|memutus kontrak|gagal memberangkatkan|mengakhiri perjanjian sebelum waktunya|memberhentikan pekerja|terlambat membayar upah
  FINE: denda|ganti rugi|penalti|kompensasi|uang pengganti|ganti rugi <SUM>|denda sebesar <SUM>|<SUM>|seluruh biaya proses|pampasan
  SUM: Rp 20.000.000|Rp 7 juta|USD 2.000|RM 3.000|tiga bulan gaji|lima belas juta rupiah
  PAYS: membayar|mengganti|menanggung|melunasi
  PASS: paspor|paspor asli|dokumen perjalanan|paspor dan izin tinggal|pasport|paspor dan kartu izin kerja
  DOCS: ijazah asli|KTP dan KK asli|dokumen asli|akta kelahiran dan buku nikah|ijazah|dokumen pribadi|buku pelaut dan ijazah|kartu identitas
  LAND: sertifikat tanah|BPKB|sertifikat rumah|surat tanah|SHM|akta jual beli sawah|sertifikat hak milik|surat kebun|geran tanah|aset keluarga
  KEEPS: menahan|menyimpan|memegang|menguasai|mengamankan
  KEPT: disimpan|dipegang|ditahan|dikuasai|diamankan|disimpan oleh|dipegang oleh|dititipkan kepada|berada pada|berada dalam penguasaan|ada di tangan|diserahkan kepada|tetap pada|dikelola|diurus dan disimpan|ditaruh di kantor|menjadi titipan
  HELD: disimpan|dipegang|disimpan oleh|dipegang oleh|berada pada|berada dalam penguasaan|ada di tangan|tetap pada|dibawa|dikembalikan kepada|disimpan sendiri oleh
  LONG: selama masa kontrak|sampai kontrak berakhir|selama bekerja|hingga pulang|sepanjang masa kerja||
  PLEDGE: sebagai jaminan|sebagai agunan|sebagai pegangan|untuk jaminan keberangkatan
  COST: biaya penempatan|biaya perekrutan|biaya proses|dana talangan|biaya agen|biaya tiket dan visa|utang keberangkatan|biaya pelatihan|yuran agensi
  DUES: pajak penghasilan|iuran BPJS|premi asuransi|pajak dan asuransi sosial|iuran pensiun|sewa asrama|caruman KWSP|jaminan sosial
  WAGE: gaji|upah|gaji bulanan|penghasilan
  SUES: menuntut|menggugat|mengajukan tuntutan|menempuh jalur hukum|melapor ke KBRI|mengajukan klaim|mengadu|meminta pertanggungjawaban|mengambil tindakan hukum|membuat aduan
  w: the Employee|the Worker|the Helper|the Trainee|the Seafarer|the Candidate|the Second Party
  c: the Employer|the Company|the Agency|the First Party|the Sponsor|Management|the Agent
  must: shall|must|agrees to|will|is required to|undertakes to
  may: may|shall|will|is entitled to|has the right to
  never: shall not|must not|may not|will not|shall never|is prohibited from|does not|has no right to|shall at no time
  spared: shall not be required to|need not|is not obliged to|cannot be made to|will not be asked to|is not liable to
  quits: resigns|withdraws|terminates this contract early|leaves before the end of the term|cancels|does not complete the contract|quits|refuses to depart
  ends: terminates this contract early|cancels the placement|dismisses the Worker|fails to deploy the Worker|pays wages late
  fine: a penalty|damages|USD 2,000|compensation of three months' salary|a fee of SGD 1,500|all costs incurred|a fine of RM 3,000
  pass: passport|travel documents|passport and work permit|original passport
  docs: original certificates|diploma|identity card|personal documents|birth certificate and diploma|original documents
  land: land title|house deed|land certificate|vehicle ownership papers|family property
  keeps: keep|hold|retain|withhold|take custody of|store
  kept: be kept by|be held by|remain with|be retained by|remain in the custody of|stay in the possession of|be handed to|stay with
  long: for the duration of the contract|until the contract ends|throughout the employment|at all times||
  cost: recruitment fees|the placement loan|agency costs|visa and travel expenses|processing charges|the cost of deployment
  dues: income tax|social insurance|pension contributions|statutory contributions|tax and health premiums|rent and utilities
  wage: salary|wages|monthly pay|earnings
  sues: sue|bring any claim|take legal action|file a complaint|seek compensation|go to court|report to the authorities

frames:
  penalty:
  - <IF> <W> <QUITS>, (<W>|maka <W>|) <MUST> <PAYS> <FINE> (kepada <C>|)
  - <W> yang <QUITS> (dikenakan|dibebani|<MUST> <PAYS>) <FINE>
  - <C> <MAY> (menagih|menuntut|mengenakan) <FINE> (kepada|dari) <W> <IF> <W> <QUITS>
  - <W> <MUST> <PAYS> <FINE> <IF> <QUITS>
  - <IF> <W> <QUITS>, (uang jaminan|deposit|sisa gaji|uang yang telah dibayar) (hangus|tidak dikembalikan|menjadi milik <C>)
  - <W> (tidak dapat|tidak boleh) (mengundurkan diri|berhenti|pulang|membatalkan) (tanpa|sebelum|kecuali) <PAYS> <FINE>
  - If <w> <quits>, (<w>|he|she) <must> (pay|repay|bear) <fine> (to <c>|)
  - <c> <may> (recover|claim|charge) <fine> from <w> if <w> <quits>
  - (Early resignation|Withdrawal|Cancellation) by <w> (incurs|is subject to|makes him liable for) <fine>
  deduction:
  - <WAGE> (<W>|) (akan|) (dipotong|dikurangi|disisihkan) (<SUM> per bulan|selama enam bulan|) untuk (membayar|melunasi|) <COST>
  - <COST> (sebesar <SUM>|) (dipotong dari|dicicil dari|diambil dari|dibayar melalui potongan|diperhitungkan dengan) <WAGE> (<W>|setiap bulan|)
  - <C> <MAY> memotong <WAGE> <W> untuk <COST>
  - <W> (setuju|bersedia|tidak keberatan) <WAGE> dipotong (oleh <C>|) (selama delapan bulan|untuk <COST>)
  - <cost> (shall|will) be (deducted from|recovered from|set off against|repaid out of) (<w>'s|the) <wage> (in instalments|each month|)
  - <c> <may> (deduct|recover|withhold) <cost> from <w>'s <wage>
  property:
  - <W> (<MUST>|) (menyerahkan|menitipkan|memberikan) <LAND> (kepada <C>|) <PLEDGE>
  - <LAND> (milik orang tua|asli|No. 123|) <KEPT> <C> (<LONG>|<PLEDGE>)
  - <C> (<MAY>|) (<KEEPS>|meminta|menjual|menyita) <LAND> (milik keluarga|) (<PLEDGE>|<LONG>)
  - <LAND> (kami|) (dijadikan jaminan|dijaminkan|menjadi agunan|diagunkan)
  - <w> <must> (pledge|hand over|deposit) (his|the) <land> (as security|as collateral|to <c>)
  - The <land> shall <kept> <c> (as security|<long>)
  documents:
  - <PASS> (<W>|) (akan|) <KEPT> <C> <LONG>
  - <PASS> (<W>|) (ditahan|menjadi jaminan|dijadikan jaminan) <LONG>
  - <C> (<MAY>|) <KEEPS> <PASS> <W> <LONG>
  - <W> <MUST> (menyerahkan|menitipkan) <PASS> kepada <C> (<LONG>|setelah tiba)
  - <W> (tidak boleh|dilarang|tidak berhak|tidak dapat) (memegang|menyimpan|meminta kembali|mengambil) <PASS> (sendiri|) <LONG>
  - <PASS> (<KEPT> <C> dan|) (tidak dikembalikan sebelum|baru dikembalikan setelah|tidak dapat diambil sampai|hanya dapat diambil sesudah) (kontrak selesai|utang lunas)
  - (<w>'s|The) <pass> (shall|will) <kept> <c> <long>
  - <c> <may> <keeps> <w>'s <pass> <long>
  - <w> <must> (surrender|hand over|deposit) (his|her) <pass> to <c> (<long>|on arrival)
  - <w> <never> (keep|hold|have access to|ask for) (his|her) <pass> <long>
  - The <pass> (will not be returned until|is returned only after) (the contract ends|all debts are paid)
  - <DOCS> (<W>|) (akan|) <KEPT> <C> <LONG>
  - <DOCS> (<W>|) (ditahan|menjadi jaminan|dijadikan jaminan) <LONG>
  - <C> (<MAY>|) <KEEPS> <DOCS> <W> <LONG>
  - <W> <MUST> (menyerahkan|menitipkan) <DOCS> kepada <C> (sampai kontrak berakhir|selama bekerja|<PLEDGE>)
  - <DOCS> (<KEPT> <C> dan|) (tidak dikembalikan sebelum|baru dikembalikan setelah|tidak dapat diambil sampai|hanya dapat diambil sesudah) (kontrak selesai|utang lunas)
  - (<w>'s|The) <docs> (shall|will) <kept> <c> <long>
  - <c> <may> <keeps> <w>'s <docs> <long>
  - The <docs> (will not be returned until|are returned only after) (the contract ends|all debts are paid)
  waiver:
  - (<W>|Kami|Keluarga|Ahli waris) (tidak akan|berjanji tidak akan|tidak berhak|tidak dapat|dilarang) <SUES> (<C>|terhadap <C>|dalam bentuk apa pun|apabila terjadi sesuatu|)
  - (<W>|Kami) (melepaskan|mengesampingkan|kehilangan) (hak|haknya|segala hak) untuk <SUES>
  - (<W>|Kami) (membebaskan|melepaskan) <C> dari (segala|semua) (tuntutan|tanggung jawab|gugatan)
  - <C> (tidak bertanggung jawab|tidak dapat dituntut|dibebaskan dari tuntutan|bebas dari tanggung jawab) atas (segala risiko|kecelakaan atau kematian|apa pun yang terjadi|gaji yang tidak dibayar)
  - (<w>|I) (shall not|agrees not to|will not|may not|undertakes not to) <sues> (against <c>|in any forum|)
  - (<w>|I) (waives|gives up|renounces|forfeits) (any|the|all) right to <sues>
  - <c> (is not liable for|is released from all liability for|bears no responsibility for) (injury or death|any loss|unpaid wages|whatever happens)
  fair:
  - <IF> <C> <ENDS>, (<C>|maka <C>|) <MUST> <PAYS> <FINE> (kepada <W>|)
  - <C> yang <ENDS> (dikenakan|dibebani|<MUST> <PAYS>) <FINE>
  - <IF> <W> <QUITS>, (<W>|) (<SPARED> <PAYS>|tidak dikenakan|tidak dibebani|tidak ada|bebas dari) <FINE>
  - <W> (<MAY> <QUITS> tanpa|yang <QUITS> tidak dikenai|<MAY> <QUITS> dan tidak membayar) <FINE>
  - <C> <NEVER> (menagih|menuntut|mengenakan|meminta) <FINE> (kepada <W>|) <IF> <W> <QUITS>
  - <IF> <W> <QUITS>, <C> <MUST> (mengembalikan seluruh uang|membayar sisa gaji|menanggung biaya pemulangan|mengembalikan <DOCS>|membayar <SUM>)
  - <W> yang <QUITS> (menerima|berhak atas|mendapat|memperoleh) (pengembalian biaya|sisa upah|kembali uangnya|pesangon <SUM>|tiket pulang)
  - <IF> <C> <ENDS>, <W> (berhak atas|menerima|dapat menuntut) <FINE>
  - <IF> <W> (<QUITS>|sakit dan pulang), (biaya|biaya <SUM>|ongkos pulang) (ditanggung|dibayar oleh|menjadi beban) (<C>|asuransi)
  - <W> <MAY> <QUITS> (dengan pemberitahuan 30 hari|kapan saja|secara tertulis)
  - If <c> <ends>, (<c>|it) <must> (pay|bear) <fine> (to <w>|)
  - If <w> <quits>, (<w> <spared> pay|<c> <never> charge|there shall be no) <fine>
  - <w> may (resign|withdraw|terminate this contract|leave) (at any time|on notice|) without (paying|) <fine>
  - (If <w> <quits>|On termination), (<c> <must> pay|<c> <must> bear|<w> is entitled to|<w> receives) (all wages due|the cost of repatriation|a refund of USD 500|severance of USD 900)
  - <WAGE> (<W>|) (tidak|tidak boleh|tidak akan) (dipotong|dikurangi) untuk <COST>
  - <COST> (ditanggung|dibayar oleh|menjadi beban|ditanggung sepenuhnya oleh) <C> (dan tidak dipotong dari <WAGE>|tanpa potongan <WAGE>|)
  - <C> <NEVER> (memotong <WAGE> <W> untuk|membebankan|memungut) <COST>
  - <WAGE> (hanya|) (dipotong|dikurangi) (setiap bulan|<SUM>|oleh <C>|) untuk <DUES> (sesuai peraturan|)
  - (<DUES> dipotong dari <WAGE>|Potongan <WAGE> terbatas pada <DUES>)
  - <WAGE> (selama enam bulan pertama|bulan pertama|<W>|) sebesar <SUM> (per bulan|dibayar penuh|dibayarkan <C> kepada <W> setiap bulan|ditransfer ke rekening <W>)
  - <C> <MUST> (mengganti|mengembalikan) <COST> yang (telah dibayar|dikeluarkan) <W>
  - <cost> (shall not|may not|will never) be (deducted from|recovered from|set off against) (<w>'s|the) <wage>
  - <c> <never> (deduct|recover|withhold) <cost> from (<w>'s|) <wage>
  - No (deduction for|part of) <cost> (shall|will) be (made|taken|recovered) from <wage>
  - <c> (<must> pay|<must> bear|is responsible for|<must> reimburse <w> for) <cost>
  - (<dues> will be deducted from <wage>|<c> <may> deduct <dues> from <w>'s <wage>)
  - <c> <must> pay <w> <wage> of USD 600 (a month|for the first six months|in full each month)
  - <W> <SPARED> (menyerahkan|menitipkan) (<LAND>|<PASS>|<DOCS>) (kepada <C>|) (<PLEDGE>|)
  - <C> <NEVER> (<KEEPS>|meminta) (<LAND>|<PASS>|<PASS>|<DOCS>|<PASS>, <DOCS> atau <LAND>) (<W>|) (<PLEDGE>|<LONG>)
  - "(Larangan bagi <C>|<C> dilarang|<C> tidak boleh|Dilarang): (<KEEPS> <PASS>|<KEEPS> <DOCS>|meminta <LAND> <PLEDGE>|memotong <WAGE> untuk <COST>|mengenakan <FINE>)"
  - (<LAND>|<PASS>|<DOCS>) (<W>|) (tidak|tidak boleh|tidak akan|tidak dapat) (<KEPT> <C>|dijadikan jaminan|ditahan|ditahan oleh siapa pun)
  - (<PASS>|<PASS>|<DOCS>|<LAND>) (tetap|) <HELD> <W> (sendiri|) <LONG>
  - <W> (<MAY>|tetap|) (menyimpan|memegang|membawa) (sendiri|) (<PASS>|<DOCS>) <LONG>
  - <C> <MUST> (mengembalikan|menyerahkan|memberikan) (<PASS>|<DOCS>) kepada <W> (sebelum berangkat|setelah visa terbit|)
  - (<PASS>|<DOCS>) (diserahkan kepada <C>|dipinjam|dipegang <C>) (hanya|sementara|) untuk (pengurusan visa|perpanjangan izin|verifikasi) (dan segera dikembalikan|dan dikembalikan dalam tujuh hari)
  - <C> (hanya|) menyimpan (fotokopi|salinan|data) (<PASS>|<DOCS>) <LONG>
  - (Menahan <PASS>|Penahanan <DOCS>|<PASS> ditahan <C>|Pemotongan <WAGE> untuk <COST>|Meminta <LAND> <PLEDGE>) (adalah|merupakan) (pelanggaran|tindak pidana|hal yang dilarang|kesalahan) (yang dapat didenda|)
  - (<C> yang <KEEPS> <PASS> <W> (dikenai sanksi|dapat didenda)|<IF> <PASS> ditahan <C>, <W> <MAY> <SUES>)
  - (Tidak ada|Tanpa|Pinjaman diberikan tanpa) (jaminan|agunan) (berupa|) <LAND>
  - (<w>'s|The) (<pass>|<pass>|<docs>) (shall|will) <kept> <w> <long>
  - (<w>'s|The) (<pass>|<docs>|<land>) (shall not|may not|will never) <kept> <c> <long>
  - <c> <never> <keeps> <w>'s (<pass>|<pass>|<docs>|<land>) (<long>|as security)
  - <w> <may> (keep|hold|retain) (his|her|her own) (<pass>|<docs>) <long>
  - <w> <spared> (surrender|hand over|pledge) (his|her) (<pass>|<docs>|<land>) (to <c>|as security)
  - <c> <must> (return|hand|give) the (<pass>|<docs>) to <w> (immediately|on request|after renewal)
  - <c> <may> (keep|hold) (a copy|a record|a photocopy) of <w>'s (<pass>|<docs>) <long>
  - (Withholding|Keeping|Retention of) <w>'s (<pass>|<docs>) (by <c>|) is (prohibited|an offence|unlawful)
  - (<W>|Keluarga|Ahli waris) (berhak|dapat|tetap berhak|boleh|tidak dilarang|tidak kehilangan hak untuk) <SUES> (<C>|apabila <C> <ENDS>|kapan saja|)
  - (Perjanjian ini|Pembayaran santunan|Pernyataan ini|Penerimaan uang ini) (tidak menghapus|tidak mengurangi|tidak membatasi|bukan pelepasan|tidak menggugurkan) hak (<W>|ahli waris|) untuk <SUES>
  - <C> <NEVER> (melarang|menghalangi|menghukum) <W> (untuk|yang|) <SUES>
  - <W> <SPARED> (melepaskan hak untuk|menandatangani janji tidak|berjanji tidak akan) <SUES>
  - <C> (<NEVER> (menuntut|menggugat) <W>|(tetap|) bertanggung jawab atas (segala risiko|kecelakaan atau kematian|keselamatan <W>))
  - <W> <NEVER> (bekerja di tempat lain|membocorkan rahasia <C>|melanggar peraturan|membawa tamu|memberikan keterangan palsu|menyalahgunakan fasilitas <C>) (dalam bentuk apa pun|)
  - <w> (may|is free to|retains the right to|does not waive the right to) <sues> (against <c>|at any time|)
  - (Nothing in this contract|No clause) (limits|waives|affects|removes) <w>'s right to <sues>
  - <c> (<never> (prevent|punish|forbid) <w> who wishes to <sues>|(is|remains) (liable|responsible) for (injury or death|any loss|unpaid wages))
  - <w> <never> (work for anyone else|disclose any information|bring guests|use alcohol on duty)
