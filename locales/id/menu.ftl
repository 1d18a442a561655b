# Telegram's command menu: one short line a command.

menu-cek = Cek tawaran kerja
menu-kenapa = Lihat alasan dan sumbernya
menu-bantuan = Nomor bantuan resmi
menu-pt = Cek izin perusahaan penyalur (P3MI)
menu-salah = Laporkan hasil cek yang keliru
menu-mode = Atur kapan saya menjawab
menu-bahasa = Ganti bahasa (language)
menu-privasi = Data apa yang disimpan
menu-hapus = Hapus data obrolan ini
menu-help = Cara pakai
