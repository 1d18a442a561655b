# How a picture or PDF was read, or why it could not be. Each continues a sentence.

cause-ocr = tulisannya dibaca oleh mesin, jadi bisa ada salah baca
cause-text_layer = tulisannya diambil oleh mesin dari berkas PDF
cause-partly_read = hanya sebagian tulisannya yang terbaca
cause-no_text = tidak ada tulisan yang terbaca
cause-too_large = berkasnya lebih besar dari 20 MB
cause-too_many_pixels = gambarnya lebih besar dari 50 megapiksel
cause-too_many_pages = PDF-nya lebih dari 10 halaman
cause-corrupt = berkasnya rusak atau tidak lengkap
cause-encrypted = PDF-nya dikunci dengan kata sandi
cause-unsupported = berkasnya bukan gambar JPEG, PNG, WebP, atau PDF
cause-cannot_listen = pesan suara dan video tidak bisa saya dengarkan
cause-download_failed = berkasnya gagal diunduh
cause-too_slow = membacanya terlalu lama
cause-reader_failed = pembaca gambar kami sedang bermasalah
