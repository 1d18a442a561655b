guest-placeholder = Sebentar, ya, sedang saya cek. Hasilnya akan muncul di pesan ini.
