# Scams that need only a phone.
words:
  # Paid clicks. `maybe_clicking` counts only beside another such word or what is clicked
  task: >
    tugas, misi, tugasan, task, tasks, mission, missions, orderan, pesanan, order, orders, putaran, level, sesi, round,
    rounds, ronde, unlock
  clicking: >
    ngelike, subscribe, subs, subscriber, rating, ulasan, mengulas, bintang 5|lima, beri|kasih bintang, ngeklik,
    clicking, nonton|tonton|menonton|watch video|iklan|videos|youtube|trailer, checkout, wishlist,
    optimasi|optimisasi|optimalisasi|boost|boosting|optimize produk|toko|aplikasi|data|products|apps|merchant,
    pesanan|order|orderan fiktif|virtual, liking,
    kasih|beri|ngasih|memberi|memberikan jempol|bintang|rating|ulasan|review|like|nilai|penilaian|love|hati,
    naikin|naikkan|ramaikan|meramaikan|ramein penjualan|toko|rating|transaksi, tekan|pencet|klik tombol|hati|suka|love,
    ke keranjang, rebut|ambil|selesaikan|menyelesaikan|grab pesanan|order|orderan|orders, belanja fiktif|bohongan|pura,
    pencet|klik jempol, checkout barang|produk, 5|lima bintang, bagi bintang, pura2|pura beli|belanja|order|pesan,
    pura pura beli|belanja|order|pesan, kelihatan|keliatan|terlihat laris|ramai|rame,
    naikkan|menaikkan|naikin|dongkrak rating|penjualan|peringkat|traffic, meningkatkan rating|peringkat,
    menyukai|sukai video|postingan|produk|konten, 5|five star review|reviews|rating|ratings,
    rate hotels|restaurants|products, menilai hotel|restoran|produk, naikkan trafik, product visibility,
    boosting|dongkrak transaksi, pemberi bintang|rating, penilai toko|produk, store rankings, play and rate,
    kasih ulasan, kasih|beri bintang 5|lima, follow|ikuti akun
  maybe_clicking: >
    like, likes, follow, review, reviews, klik, click, screenshot, ss, vote, rate, tap, survei, keranjang, jempol, love,
    share, komen, pencet, nonton, tonton, menonton, nilai, menilai, penilaian, menyukai, sukai, check out, heart, watch,
    stream
  online_content: >
    video, videos, postingan, posting, youtube, yt, tiktok, instagram, ig, produk, products, toko online, maps, gmaps,
    google maps, shopee, lazada, tokopedia, marketplace, akun, channel, iklan, film, hotel, hotels, merchant, aplikasi,
    apps, posts, tracks, songs, lagu, app, restaurants, toko, produknya, klinik, listing, listings
  per_task: >
    per|tiap|setiap|each|every|satu|sekali|1 tugas|misi|like|ulasan|review|klik|task|video|screenshot|tugasan|rating|subscribe|follow|click|ss|akun|link,
    per video|like|tugas|misi|ulasan|review|klik|task|rating|akun|follow|subscribe,
    per|sekali|tiap screenshot|posting|postingan|round|set
  real_trade: >
    driver, ojek, ojol, kurir, reseller, dropship, dropshipper, affiliate, afiliasi, konten, content, host,
    penjualan produk, stok, agen pulsa, ppob, pengemudi, social media specialist|officer, copywriter, video game,
    in game, kasir, teller, konter

  # Files and codes
  apk_file: >
    .apk, file|berkas|format|bentuk apk
  app_from_chat: >
    aplikasi|apk yang saya|kami kirim, aplikasi|apk terlampir, sumber tidak dikenal, unknown sources,
    di luar play|playstore, bukan dari play|playstore
  install: instal, install, diinstal, diinstall, pasang, download, unduh, didownload, diunduh
  software_job: >
    android developer|engineer, mobile developer|engineer, programmer, kotlin, flutter, gradle, qa engineer|tester,
    github, gitlab, sdk, sms gateway, developer, helpdesk, it support
  secret_code: >
    otp, kode otp|verifikasi|sms|rahasia|login|aktivasi|masuk|keamanan|konfirmasi|telegram|wa, kata sandi,
    verification|login|security|sms code, one time password|code, cvv, tac, kode yang masuk|dikirim|muncul,
    angka yang masuk|dikirim, sms masuk, kode sms, angka di sms, user m banking, angka rahasia,
    nomor kartu debit|kredit|atm, kode tiga angka, pin atm|m|bank|rekening|dana|ovo|gopay|kamu|anda, nomor pin,
    kode pin, 6|enam digit|angka yang|kode|dari, kode 6|enam|5|4 digit|angka, pinnya,
    3|4|5|6|lima|enam digit|angka kode, kode yang barusan|baru, password kamu|anda|akun|email|m|your, your password,
    passwordnya, banking password, one time passcode
  code_word: kode, code, angka, digit, digits, nomor verifikasi
  just_sent: >
    sms, texted, text message, we just sent, just sent|received|got, barusan, yang masuk, masuk ke hp|nomor,
    you receive|received, anda|kamu terima
  bank_secret: >
    nama gadis ibu, nama gadis ibu kandung, mothers maiden name, foto kartu atm|debit|kredit, foto atm,
    foto buku tabungan|rekening
  send: >
    kirim, dikirim, ~sebut, ~baca, ~beri, kasih, kasih tahu|tau, ~info, teruskan, forward, share, bagikan, send, give,
    tell, provide, screenshot, balas, minta, diminta, serahkan, fotokan, fotoin, bawa, membawa, lampirkan, melampirkan,
    submit, upload, unggah, email, drop, siapkan, read, lengkapi, bacakan, bacain, ketik ulang, reply, diteruskan,
    terusin, read me, text|tell me, sebutin, infokan, send|tell|give us
  not_to_anyone: jangan pernah dikirim|diberikan|dibagikan
  in_app: >
    di aplikasi, dalam aplikasi, lewat aplikasi, in app, in the app, play store, playstore, app store, portal, sscasn

  # Identities and bank accounts
  selfie: >
    selfie, selfi, swafoto, foto diri|wajah|muka, foto sambil|sedang pegang|memegang, foto pegang|memegang,
    video wajah, photo of yourself, photo holding
  id_card: ktp, e ktp, kartu identitas, id card, id, ic, mykad
  lend: >
    ~sewa, ~pinjam, pinjem, pinjemin, rent, lend, sell, borrow, ~tampung, penampung, numpang, menumpang, jual, dijual,
    beli, dibeli
  open_account: >
    buka|bukakan|membuka|bikin|buat|pembukaan|open rekening|akun|account|tabungan, open a bank account,
    open a new bank account, bikin|buat|buka tabungan|rekening baru
  hand_over: >
    ~serah, dipegang, diambil, hand over, handed, dikirim, kirim, kasih, dikasih, ~titip, dipakai, disimpan, dipaketin,
    dipaketkan
  pass_money: terima|menerima transferan|transfer|dana|uang|kiriman, receive payments|money|funds|transfers
  pass_on: teruskan, meneruskan, diteruskan, forward, kirim lagi|ulang, transfer lagi|ulang
  payroll: gaji, penggajian, payroll, gajian, upah
