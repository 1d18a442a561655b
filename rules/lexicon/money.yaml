words:
  # The value is a rough number of rupiah, used only to tell a large wage from a small one.
  "currency:1": rp, idr, rupiah, perak
  "currency:16000": >
    $, usd, us $, as $, dolar, dollar, dollars, dolar as|amerika, us dollar|dollars, usdt, bucks
  "currency:18000": >
    €, eur, euro
  "currency:21000": >
    £, gbp, pound, pounds, poundsterling
  "currency:12000": sgd, s $, dolar singapura, bnd, dolar brunei, cad
  "currency:10000": aud, au $, a $, dolar australia, nzd
  "currency:4300": riyal, real, rial, sar, sr, aed, dirham, qar, zloty, pln zloty
  "currency:4400": shekel, ils
  "currency:45000": kwd, dinar, omr, bhd
  "currency:3700": rm, myr, ringgit
  "currency:2100": hkd, hk $, yuan, rmb, cny, dolar hong kong
  "currency:500": nt, ntd, nt $, twd, baht, bath, thb, ฿, lira
  "currency:280": peso, php, ₱, rubel, ruble
  "currency:105": yen, ¥, jpy
  "currency:11": won, krw, ₩
  "currency:4": riel
  foreign_money: >
    eur, euro, €, gbp, £, sgd, bnd, cad, aud, nzd, riyal, sar, aed, dirham, qar, kwd, dinar, omr, rm, myr, ringgit,
    hkd, yuan, rmb, nt, ntd, nt $, twd, baht, thb, ฿, peso, ₱, yen, ¥, jpy, won, krw, riel, zloty, rubel, shekel
  dollars: >
    $, usd, us $, as $, dolar, dollar, dollars, usdt, dolar as|amerika
  # A wage in one of these tells the country when the text names none.
  "money_of:SA": riyal, sar
  "money_of:AE": dirham, aed
  "money_of:QA": qar
  "money_of:KW": kwd
  "money_of:MY": ringgit, rm, myr
  "money_of:TH": baht, thb
  "money_of:TW": ntd, nt $
  "money_of:HK": hkd
  "money_of:SG": sgd
  "money_of:KH": riel
  "scale:1000": ribu, k, thousand
  "scale:10000": man
  "scale:1000000": juta, million, mil
  "scale:1000000000": miliar, milyar, billion
  # The value is how many times a month. A `period` counts only after a slash.
  "each:1": >
    per bulan, perbulan, sebulan, sesasi, sasasih, tiap|setiap bulan, a|per month, monthly, bulanan, sewulan, sabulan
  "each:4": per minggu, perminggu, seminggu, saminggu, a|per week, weekly, mingguan
  "each:25": >
    per hari, perhari, sehari, sedino, sadinten, sapoe, a|per day, daily, harian, semalam, per malam, per shift,
    a shift
  "each:170": per jam, perjam, sejam, an|per hour, hourly
  "each:100": per video|like|tugas|misi|ulasan|review|klik|task|rating|akun|follow|subscribe
  "period:1": bulan, month, mth
  "period:4": minggu, week
  "period:25": hari, day
  "period:170": jam, hour, hr
  wage: >
    gaji, upah, bayaran, honor, penghasilan, pendapatan, income, wage, wages, basic, thp, take home pay, bergaji,
    digaji, gajinya, upahnya, pay is|of, monthly|basic|base pay, earning, earnings, remunerasi, imbalan, umr, umk, ump,
    hasil, buruhna, opah, opahe, paid monthly, kompensasi, elaun, bagi hasil
  earn: >
    dibayar, dapat, earn, komisi, komisen, commission, bonus, cuan, insentif, profit, untung, keuntungan, tunjangan,
    uang saku|makan, allowance, raup, mengantongi, reward, pays, bawa pulang, take home, we pay,
    uang duduk|hadir|kehadiran|lembur|transport|transportasi
  commission: komisi, komisen, commission, profit, keuntungan, reward, cuan, imbalan, bonus, cashback, untung
  big_pay: >
    gaji|bayaran|penghasilan|upah besar|gede|gedhe|tinggi|fantastis|menggiurkan|dolar|dollar|selangit|ageung|lumayan|wow|jumbo,
    bergaji besar|tinggi|dolar|fantastis, 2|dua digit, puluhan|belasan juta, high gaji|pay|wages|income, high paying,
    lucrative
  pay: >
    bayar, bayarkan, dibayarkan, pembayaran, transfer, ditransfer, ~setor, setoran, pay, payment, paying, lunasi,
    melunasi, pelunasan, kirim uang|dana, siapkan uang|dana, siapin uang|dana, sedia|sediakan uang|dana,
    nyiapin uang|dana, nyiapke uang, ~tebus, remit, wire, keluar uang,
    kasih|ngasih|memberi|serahkan|menyerahkan|titip|bawa uang, minta|diminta uang|dana, bayaran pendahuluan, bank in,
    dipungut, memungut, pungutan, dikenakan, dikenai, charged, nyetor, send money, nyogok, nyangoni,
    pakai uang sendiri|ibu|kakak|anda|kamu|pribadi, receive payment, ngamplop, ngamplopi,
    menyiapkan|menyediakan uang|dana, transferin, mbayari, nebus, settle, bayarin, bayari,
    pakai uang bunda|bun|sendiri|mu, uang sendiri dulu, lunasin, on receipt of, invoice you, paid via|through, payable,
    dibayar dulu|lunas|dimuka
  settle: selesaikan, menyelesaikan, lunasi, lunasin, melunasi, settle
  cost: >
    biaya, uang, dana, fee, fees, ongkos, cost, costs, charge, charges, tarif, iuran, mahar, infaq, infak, kontribusi,
    money, modal uang
  price: >
    harga, price, dijual, seharga, paket, denda, penalti, potong, dipotong, potongan, utang, hutang, pinjaman, tebusan
  deposit: >
    deposit, depo, top up, topup, isi saldo, isi ulang saldo, recharge, prabayar, prepaid, dp, uang muka, down payment,
    tanda jadi, booking fee, uang booking, modal awal, setor modal, ngisi saldo, mengisi saldo, tambah saldo,
    saldo awal|minimal, wang pendahuluan, uang pendahuluan, bayaran pendahuluan, panjer,
    talangi|nalangin|menalangi|talangin pesanan|order|orderan, cagaran, tambah nilai, advance payment,
    isi koin|chip|kredit, masukin koin|chip|saldo, deposits, titip modal, cover the gap|shortfall|difference,
    your own usdt|money|funds, tutup kekurangan|minus|selisih, isi ulang, security deposit,
    tugas prabayar|perbaikan|kesejahteraan|gabungan|peningkatan, pesanan ganda|gabungan, diisi saldo,
    upgrade member|akun|vip, fund|load|credit your account|wallet, add funds, prepay, prepayment,
    minimum|negative balance, saldo minus|kurang, isi dompet|akun, setor jaminan, modal dulu, balance of,
    recharge your wallet|account
  waived: >
    gratis, free, percuma, ditanggung, tanggung, menanggung, dibayari, dibayarin, dibiayai, covered, zero cost,
    cuma cuma, haratis, disediakan, dibebaskan, borne by, paid by, dibayar oleh|perusahaan|majikan|pemberi|user,
    dibayarkan oleh, waived, ditanggel, provided, urusan|tanggungan majikan|perusahaan|user|kami|pabrik,
    urusan|tanggungan pemberi kerja, dibayar pemberi kerja, ditanggung pemberi kerja, dipikul
  self_paid: >
    ditanggung|tanggung|dibayar|dibebankan sendiri|pekerja|peserta|pelamar|kandidat|pribadi|calon|cpmi|pmi,
    ditanggung|dibayar|dibebankan oleh|kepada|ke|pada pekerja|peserta|pelamar|kandidat|calon|cpmi|pmi,
    paid|borne by the worker|candidate|applicant, paid|borne by you|worker|candidate|applicant|workers
  refund: >
    diganti, digantikan, penggantian, reimburse, reimbursement, reimbursed, rembes, dirembes, direimburse, refund,
    refunded, refundable, dikembalikan, pengembalian, kembali, ganti, mengganti, diijoli, digentos, dibalikin,
    kembalikan, dipulangkan semula, claim, klaim, diklaim, uang balik|kembali, balik, balikin, returned, paid back,
    dibayar kembali, diuangkan, cair kembali, dibalekno, dibalekke, diwangsulkeun, digentian, dikompensasi, uang balik,
    balik plus, dipulangin, amount back, money back, get back, utuh, repaid, back to you, kembalikan utuh, comes back,
    direfund, repay, pay you back, give it back, refunds, reimburses, dikembaliin, digantiin, dirembers, kami ganti
  bank: >
    bca, bri, bni, bsi, btn, cimb, seabank, maybank, bank mandiri, rekening, account, bank account, atm, buku tabungan,
    m banking, mbanking, tabungan, akun bank|dana|ovo|gopay, kartunya, kartu atm|debit
  wallet: >
    ovo, gopay, shopeepay, linkaja, e wallet, ewallet, dompet digital, dana [nomor]|[rekening], akun|ke|via|lewat dana,
    tng, touch n go
  account_number: >
    [rekening]
  company_account: >
    virtual account, va, kode bayar|billing, rekening perusahaan|resmi|pt|lpk|kantor, company account,
    atas nama pt|cv|lpk|perusahaan, a n pt|cv|lpk, an pt|cv|lpk
  personal_account: >
    rekening pribadi|saya|bendahara|istri|suami|perorangan|hrd|koordinator, personal account, personal bank account,
    my account, my bank account, rekening dia|beliau|sponsor|calo|perekrut|anaknya|temannya, rekening atas nama pribadi
  disclaimer: luar tanggung jawab, tanggung jawab kami|perusahaan, sah, diakui, dilarang
  deduct: >
    ~potong, potongan, dipotongkan, deducted, deduct, deduction, deductions,
    diambil|ambil|dicicil|cicil|diangsur|angsur|nyicil|dilunasi|dibayar|diganti|bayar dari|lewat|pakai|dengan gaji,
    ditolak dari gaji, tolak gaji, taken out|from, recovered from, dicokot, potongane, dipangkas
  advance: >
    talangan, ditalangi, ditalangin, talangi, talangin, menalangi, nalangi, nalangin, kasbon, dipinjami, dipinjamkan,
    dipinjemin, diutangi, utang, hutang, terutang, loan, debt, dimodali, dimodalin, ditomboki, didulukan, ditalangan,
    bon, nombokin, tombokin, ditombokin, nomboki, menalangkan, nalangi dulu, bayarin|dibayarin|biayai|dibiayai dulu,
    is|are|be advanced, we advance
  ordinary_deduction: pajak, tax, bpjs, asuransi, insurance, kur, askes, astek, socso, nenkin, terlambat, telat, absen
  penalty: >
    denda, didenda, penalti, pinalti, penalty, ganti rugi, tebusan, fine, fined, uang ganti, ganti biaya|semua,
    bayar ganti, pay compensation
  quit: >
    mundur, resign, berhenti, keluar, kabur, batal, mengundurkan diri, quit, leave early, leaving,
    pulang sebelum|duluan, cancel, putus|memutus|break kontrak, membatalkan, lari, minggat, melarikan diri, run away,
    mandeg, liren
  put_in: >
    isi, mengisi, ngisi, diisi, titip, titipan, sediakan, siapkan, siapin, nyiapin, menyiapkan, sedia, we receive,
    taruh, naruh, masukin, masukkan, modal, tambah, nambah, tutup, nutup, nombok, nombokin, nyiapke, nyawiske,
    nyayogikeun, kasih, ngasih, sisihkan, recharge, add, titip modal, nyelapkeun, selipkan, nyelipin, menyelipkan,
    nyelipke, nyaosi, nyaosaken
  set_aside: siapkan, siapin, sediakan, sedia, nyiapin, nyiapke, we receive, titip, isi, mengisi, masukin
  receives: >
    dikasih, diberi, diberikan, dapat, menerima, dikei, diwenehi, dipasihan, dibere, diparingi, ditinggali, given,
    receive
  gets: >
    dapat, dikasih, diberi, diberikan, dikei, diwenehi, dipasihan, dibere, diparingi, ditinggali, oleh, boleh, terima,
    menerima
  tip: >
    tanda|ucapan terima kasih, tanda jasa, pengertian, pengertiannya, oleh oleh buat|untuk, bingkisan, jatah, setoran,
    tanda terima kasih, uang rokok|kopi
  buy: beli, dibeli, membeli, jual, dijual, menjual, buy, sell, for sale
  per_job: per job|kunjungan|sesi|acara|event|trip|rit|pertemuan
  staff_account: karyawan, pekerja, pegawai, masing masing, anda, kamu
