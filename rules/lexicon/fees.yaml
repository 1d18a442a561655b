# What money is asked for, or handed out.
words:
  # To be chosen
  bribe: >
    pelicin, pelancar, sogok, sogokan, nyogok, menyogok, suap, menyuap, bribe,
    uang masuk|kursi|bangku|titipan|titip|lolos|kelulusan|jalur|koordinasi|pengertian|lobi|amplop|semir|pelumas,
    uang terima kasih, uang tanda terima kasih, amplop, salam tempel, panyogok,
    biaya masuk|lolos|kelulusan|titip|titipan|jalur, mahar masuk|jabatan|kursi, pelicinnya, uang tanda jasa,
    uang|biaya pengaman|pengawalan|kawal, dana pengawalan|lobi, uang syukuran, uang bensin buat|untuk,
    setoran ke panitia|hrd|atas
  insider: >
    orang dalam|dalem|njero|jero|lebet, ordal, insider, jalur khusus|belakang|titipan|cepat|vip|prioritas|ordal|dalam,
    titip nama, titipan, koneksi, kenalan di|orang, connections, bekingan, beking, nitip, ada kenalan,
    punya kenalan|orang|link|channel|akses, kenalan saya, orang saya|kami di
  decider: >
    personalia, hrd, panitia, kepala, pejabat, penguji, pewawancara, direktur, kadis, atasan, mandor, manajer,
    manager, interviewer, orang dalam|njero|lebet|kantor|pusat, bupati, anggota dewan, pihak dalam,
    pak kadis|lurah|camat|kades|direktur, bu kepala, kepsek, kabag, pemegang keputusan, yang nduwur, orang atas,
    atasannya
  hiring_step: >
    interview, wawancara, interviu, temuduga, temu duga, seleksi, psikotes, psikotest, tes, panggilan,
    surat panggilan|undangan|penerimaan|pengangkatan|keputusan|tawaran, offer|offering|appointment letter, sk,
    selection, screening, assessment, kelulusan, penerimaan, pengangkatan, jadwal interview|wawancara|tes,
    nomor tes|peserta|urut, kartu tes|ujian|peserta, tanda tangan kontrak
  job_letter: >
    surat panggilan|penerimaan|pengangkatan|keputusan|tawaran|tugas, offer|offering|appointment letter, sk, nip,
    appointment|employment|confirmation letter
  reserve: >
    ~kunci, amankan, mengamankan, ngamanin, amanin, booking, book, secure, reserve, keep, lock, ~beli, confirm,
    guarantee, memastikan, ngunci, tebus, menebus
  or_lose_it: >
    gugur, hangus, dicoret, coret, dibatalkan, batal, mengundurkan diri, dialihkan,
    diberikan|dikasih ke orang|kandidat|peserta, forfeit, forfeited, cancelled, digantikan, goes to the next,
    next candidate, kandidat lain, peserta lain, ke orang|yang lain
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
    ditolak dari gaji, tolak gaji, pg, sisanya untuk|buat ngelunasin|melunasi|nyicil|nutup|bayar,
    terima separuh|separo|setengah|sepertiga

  # To travel to a test
  ticket: >
    tiket, tiket pesawat, akomodasi, hotel, penginapan, transportasi, transport, reservasi, ticket, tickets, flight,
    flights, accommodation, perjalanan, pemesanan, airfare, pesawat, terbangnya, kamar, kereta, tiket pp,
    travel arrangements, booking, penerbangan, kursi pesawat, lodging
  travel_agent: >
    travel, agen travel|perjalanan|tiket, biro perjalanan|travel|jasa, travel agent|agency|partner|desk, tour travel,
    tour and|& travel, ticketing, vendor, rekanan, mitra travel|perjalanan|transportasi,
    bagian reservasi|akomodasi|transportasi|tiket, koordinator transportasi|akomodasi|perjalanan|tiket|keberangkatan,
    tour, tours, panitia, agen, biro, partner desk, holidays, wisata, biro rekanan, loket, penyedia, pihak ketiga,
    tour dan travel, bendahara, agency, agent, logistics partner, our partner, voyages, rekanan kami, mitra kami,
    partner, sole partner, trips, mitra resmi|tunggal, logistics desk
  appointed: >
    ditunjuk, tunjuk, ditentukan, tentukan, rekanan, mitra, appointed, designated, partner, resmi, bekerjasama,
    kerja sama, kerjasama, cuma, wajib, harus, must, kami, our
  not_own_booking: >
    tidak boleh|bisa|diperkenankan beli|pesan|memesan|dipesan|membeli sendiri, jangan beli|pesan|memesan sendiri,
    cannot book, do not book, own bookings|booking, beli|pesan sendiri tidak
  own_choice: >
    mana saja|pun, pilihan sendiri|anda, pesan|dipesan|beli|memesan sendiri, bebas pilih|memilih, your own,
    of your choice, any

  # Cash for the recruit or the family
  signing_cash: uang fee|fit|panjar|panjer|tinggalan|tinggal|sirih|pinang|pamit|kaget|okomama|ninggal
  recruit_cash: >
    uang fee|fit|panjar|panjer|tinggalan|tinggal|sirih|pinang|belanja|pamit|kaget|keluarga|dapur|pesangon|okomama|ninggal|bekal,
    fee, uang saku, sangu, cash advance, uang muka, dana tunai, uang tunai|cash, pesangon, bekel, uang pegangan
  given: >
    dikasih, diberi, diberikan, dapat, cair, kasih, dikei, diwenehi, dipasihan, dibere, terima, menerima, given,
    receive, receives, get, gets, diparingi, ditinggali, ditinggalin, beri, amplopin, amplopi, diamplopi, diamplopin,
    sangoni, disangoni
  family_at_home: >
    keluarga, ortu, orang tua, orangtua, suami, yang di rumah, yang dirumah, orang rumah, family, parents, kulawarga,
    anak di rumah, yang ditinggal|ditinggalkan, suami di rumah
  fit: fit, medical, medikal, mcu
  on_company_card: dinas, kartu kantor|perusahaan, luar kota, business trip|travel, company card
  signing_bonus: signing bonus, bonus tanda tangan, bonus bergabung
