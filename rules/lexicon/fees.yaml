# What money is asked for, or handed out.
words:
  # To be chosen
  bribe: >
    pelicin, sogok, sogokan, nyogok, menyogok, uang terima kasih, uang tanda terima kasih, salam tempel, panyogok,
    mahar masuk|jabatan|kursi, pelicinnya, uang tanda jasa, dana pengawalan|lobi, uang syukuran,
    setoran ke panitia|hrd|atas, uang kursi|bangku|lolos|kelulusan|pengertian|lobi|amplop|semir|pelumas|pelancar,
    biaya lolos|kelulusan, facilitation|goodwill|appreciation payment|fee|money, kickback, grease money,
    token of appreciation, uang rokok buat|untuk hrd|panitia, token for the committee|panel|selection
  # Also a cashier's takings, a letter's envelope or a compliance officer's subject
  maybe_bribe: >
    pelancar, suap, menyuap, bribe, amplop, uang masuk|titipan|titip|jalur|koordinasi, biaya masuk|titip|titipan|jalur,
    uang bensin buat|untuk, uang|biaya pengaman|pengawalan|kawal, adm masuk, under the table, a little something,
    biaya adm masuk, maharnya
  insider: >
    orang dalam|dalem|njero|jero|lebet, ordal, insider, jalur khusus|belakang|titipan|cepat|vip|prioritas|ordal|dalam,
    titip nama, kenalan di|orang, bekingan, beking, nitip, ada kenalan, kenalan saya, orang saya|kami di,
    ada|punya|lewat|pakai koneksi, have connections, contact inside, kuota khusus|titipan, jatah dari|pejabat|dewan,
    jalur kenalan|dewan|pejabat, inside contact|man|person, someone inside, friend in hr, know the hr|manager|recruiter,
    lewat belakang, channel orang, punya kenalan|link|channel|akses, punya orang di,
    lewat|pakai|ada|bisa|kursi|nama titipan
  decider: >
    personalia, hrd, panitia, kepala, pejabat, penguji, pewawancara, direktur, kadis, atasan, mandor, manajer, manager,
    interviewer, orang dalam|njero|lebet|kantor|pusat, bupati, anggota dewan, pihak dalam,
    pak kadis|lurah|camat|kades|direktur, bu kepala, kepsek, kabag, pemegang keputusan, yang nduwur, orang atas,
    atasannya, chairman, panel, committee, hiring manager, director, dewan, komandan, kepala desa|dinas|sekolah|cabang,
    foreman, recruiting officer
  hiring_step: >
    interview, wawancara, interviu, temuduga, temu duga, seleksi, psikotes, psikotest, tes,
    surat panggilan|undangan|penerimaan|pengangkatan|keputusan|tawaran, offer|offering|appointment letter, sk,
    selection, screening, assessment, kelulusan, pengangkatan, jadwal interview|wawancara|tes, nomor tes|peserta|urut,
    kartu tes|ujian|peserta, tanda tangan kontrak, penerimaan karyawan|pegawai|kerja,
    panggilan kerja|interview|wawancara|tes
  interview: interview, wawancara, interviu, temuduga
  job_letter: >
    surat panggilan|penerimaan|pengangkatan|keputusan|tawaran|tugas, offer|offering|appointment letter, sk, nip,
    appointment|employment|confirmation letter
  reserve: >
    ~kunci, amankan, mengamankan, ngamanin, amanin, booking, book, secure, reserve, keep, lock, ~beli, confirm,
    guarantee, memastikan, ngunci, tebus, menebus, hold your, release, securing
  or_lose_it: >
    gugur, hangus, dicoret, coret, dibatalkan, batal, mengundurkan diri, dialihkan,
    diberikan|dikasih ke orang|kandidat|peserta, forfeit, forfeited, cancelled, digantikan, goes to the next,
    next candidate, kandidat lain, peserta lain, ke orang|yang lain, void, lapse, lapses, given to another|someone,
    lose your, gagal uang
  small_charge: >
    admin, administrasi, adm, seragam, uniform, pendaftaran, registrasi, registration, formulir, id card,
    kartu anggota|pegawai|karyawan|member, atribut, materai, meterai, training, pelatihan, aktivasi, activation,
    perlengkapan, berkas, pemberkasan, member, keanggotaan, starter kit, bahan, processing, komitmen, jaminan,
    security

  # To be placed abroad
  placement: >
    proses, penempatan, job, berangkat, keberangkatan, pemberangkatan, agen, agensi, agency, jasa, placement,
    processing, recruitment, service, all in, total, sponsor, pengurusan, charge, kontrak, visa, permit, terbang,
    program, keseluruhan
  all_in: all in, allin, terima beres, total
  personal_cost: >
    paspor, medical, medikal, mcu, skck, bpjs, kursus, les, pelatihan, training, ujian, tes bahasa, exam, belajar,
    kelas, asrama, hidup, makan, course, pendidikan, sekolah, kuliah, jft, jlpt, eps topik, topik, spp, saku, lembur,
    transport, jalan, cuti, tuition, sertifikasi
  deduct_from_wages: >
    diambil|ambil|dicicil|cicil|diangsur|angsur|nyicil|dilunasi|dibayar|diganti|bayar dari|lewat|pakai|dengan gaji,
    ditolak dari gaji, tolak gaji, sisanya untuk|buat ngelunasin|melunasi|nyicil|nutup|bayar,
    terima separuh|separo|setengah|sepertiga, pg 3|4|5|6|7|8|9|10|12, sistem pg

  # To travel to a test
  ticket: >
    tiket, tiket pesawat, akomodasi, hotel, penginapan, transportasi, transport, reservasi, ticket, tickets, flight,
    flights, accommodation, perjalanan, pemesanan, airfare, pesawat, terbangnya, kamar, kereta, tiket pp,
    travel arrangements, booking, penerbangan, kursi pesawat, lodging, paket perjalanan
  travel_agent: >
    travel, agen travel|perjalanan|tiket, biro perjalanan|travel|jasa, travel agent|agency|partner|desk, tour travel,
    tour and|& travel, ticketing, vendor, rekanan, mitra travel|perjalanan|transportasi,
    bagian reservasi|akomodasi|transportasi|tiket, koordinator transportasi|akomodasi|perjalanan|tiket|keberangkatan,
    tour, tours, panitia, agen, biro, partner desk, holidays, wisata, biro rekanan, loket, penyedia, pihak ketiga,
    tour dan travel, bendahara, agency, agent, logistics partner, our partner, voyages, rekanan kami, mitra kami,
    partner, sole partner, trips, mitra resmi|tunggal, logistics desk, travel bureau
  # The words of that list that mean nothing else
  travel_firm: >
    travel, agen travel|perjalanan|tiket, biro perjalanan|travel, travel agent|agency|partner, tour travel,
    tour and|&|dan travel, mitra travel|perjalanan, tour, tours, agen mitra|rekanan, biro rekanan, travel bureau|desk,
    agen yang tertera|ditunjuk
  appointed: >
    ditunjuk, tunjuk, ditentukan, tentukan, rekanan, mitra, appointed, designated, partner, resmi, bekerjasama,
    kerja sama, kerjasama, cuma, wajib, harus, must, kami, our, tertera, tercantum, menunjuk
  not_own_booking: >
    tidak boleh|bisa|diperkenankan beli|pesan|memesan|dipesan|membeli sendiri, jangan beli|pesan|memesan sendiri,
    cannot book, do not book, own bookings|booking, beli|pesan sendiri tidak
  own_choice: >
    mana saja|pun, pilihan sendiri|anda, pesan|dipesan|beli|memesan sendiri, bebas pilih|memilih, your own,
    of your choice, any

  # Cash for the recruit or the family
  signing_cash: uang fee|fit|panjar|panjer|tinggalan|tinggal|sirih|pinang|pamit|kaget|okomama|ninggal, uang pit|vit
  recruit_cash: >
    uang fee|fit|panjar|panjer|tinggalan|tinggal|sirih|pinang|belanja|pamit|kaget|keluarga|dapur|pesangon|okomama|ninggal|bekal,
    fee, uang saku, sangu, cash advance, uang muka, dana tunai, uang tunai|cash, pesangon, bekel, uang pegangan,
    uang pit|vit
  given: >
    dikasih, diberi, diberikan, dapat, cair, kasih, dikei, diwenehi, dipasihan, dibere, terima, menerima, given,
    receive, receives, get, gets, diparingi, ditinggali, ditinggalin, beri, amplopin, amplopi, diamplopi, diamplopin,
    sangoni, disangoni
  family_at_home: >
    keluarga, ortu, orang tua, orangtua, suami, yang di rumah, yang dirumah, orang rumah, family, parents, kulawarga,
    anak di rumah, yang ditinggal|ditinggalkan, suami di rumah
  fit: fit, medical, medikal, mcu
  on_company_card: dinas, kartu kantor|perusahaan, business trip|travel, company card, tugas luar kota
  signing_bonus: signing bonus, bonus tanda tangan, bonus bergabung
