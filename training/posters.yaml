# The pieces of posters.py. None of them says anything about fraud.
id:
  top: [LOWONGAN KERJA, DIBUTUHKAN SEGERA, Info loker, WE ARE HIRING, OPEN RECRUITMENT, Dicari, Loker terbaru, Kami membutuhkan,
    URGENT, Ayo bergabung bersama kami, Dibuka lowongan, Butuh cepat]
  role: [Karyawan/karyawati, Staff, Admin, Crew, Tenaga harian, Marketing, Staf operasional, Pegawai toko, Asisten,
    Tim lapangan, Karyawan full time, 2 orang]
  heading: ["Persyaratan:", "Kualifikasi:", "Syarat:", Kriteria, "Ketentuan:", "", ""]
  item: [Pria/Wanita, Usia maksimal 30 tahun, Min. SMA/SMK sederajat, Jujur dan disiplin, Berpenampilan menarik,
    Bisa kerja dalam tim, Siap kerja shift, Punya kendaraan sendiri, Belum menikah, Pengalaman tidak diutamakan,
    Gaji pokok + bonus, Niat kerja, Sehat jasmani dan rohani, Fotokopi KTP dan ijazah, "Gaji 2,5 jt", Tersedia mess]
  way_in: [Kirim lamaran ke WA 081255501234, "Minat? Hubungi 081255501234", CV ke lamaran555@gmail.com,
    "Info: 081255501234 (WA saja)", Lamaran diantar langsung, DM untuk info lengkap, Daftar di bit.ly/contoh,
    Kirim CV dan foto terbaru ke 081255501234, ""]
en:
  top: [WE ARE HIRING, JOB VACANCY, Join our team, Urgently needed, Now hiring, Open position]
  role: [Full time staff, Assistant, Officer, Associate, Coordinator, Specialist, Crew]
  heading: ["Requirements:", Qualifications, "The role:", ""]
  item: [Male or female, Max 30 years old, Good communication, Fresh graduates are welcome, Team player,
    Competitive salary, Able to start soon, Fluent in English]
  way_in: [Send your CV to jobs555@gmail.com, WhatsApp 081255501234, Apply at bit.ly/example, DM us for details, ""]
