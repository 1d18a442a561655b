# /why: bukti lengkap di balik sebuah jawaban.

why = Ini rincian pemeriksaan tanggal { $date }.
why-read = Teks yang terbaca
    .note = Dibaca oleh mesin, jadi bisa ada salah baca. Nama dan nomor sudah disamarkan.
class-STOP = STOP
class-CAUTION = perlu dicek
why-model = Bagian ini ditunjuk oleh AI, bukan oleh aturan kami, jadi bisa keliru.
why-unconfirmed = Kata-kata ini juga punya arti sehari-hari, dan pembaca kedua kami tidak yakin ini tanda bahaya. Jadi ini hanya peringatan.
why-more = Rincian lengkap pemeriksaan ini
why-passage = Kutipan halaman itu, dibaca { $date }: { $quote }
why-no-findings = Dari { $rules } aturan kami, tidak ada yang cocok dengan teks ini. Ini bukan jaminan: iklan bisa saja tidak menyebut semuanya.
why-register = Daftar penyalur berizin (P3MI)

why-verified = Kutipan dari web, sudah dicocokkan dengan halamannya
bearing-harm = Laporan yang menyebut nama perusahaan ini
bearing-mention = Menyebut nama ini, tanpa mengubah hasil
bearing-background = Latar belakang, bukan tentang tawaran ini
why-dropped = Usulan kutipan yang kami buang
    .count = Usulan kutipan yang kami buang: { $count }.
dropped-url_not_returned = halamannya bukan dari hasil pencarian
dropped-too_short = terlalu pendek untuk dicocokkan
dropped-spans_chunks = gabungan dari bagian halaman yang terpisah
dropped-paraphrased = kata-katanya diubah dari aslinya
dropped-not_in_page = tidak ada di halamannya

why-steps = Langkah pemeriksaan
step-media = Membaca lampiran
step-redact = Menyamarkan nama dan nomor
step-rules = Mencocokkan dengan aturan
step-register = Mencari di daftar penyalur
step-extract = Pembacaan oleh AI
step-search = Pencarian web
step-propose = Memilih kutipan
step-gate = Mencocokkan kutipan
outcome-done = selesai
outcome-off = tidak diaktifkan
outcome-skipped = tidak diperlukan
outcome-over_budget = kuota hari ini habis
outcome-failed = gagal
outcome-pending = masih berjalan
outcome-blocked = tidak bisa jalan tanpa hasil pencarian

why-next = Sebaiknya sekarang
why-page = Halaman bukti:
why-limits = Awas menilai isi tawaran, bukan orangnya, dan bisa keliru. Ini bukan layanan pemerintah dan bukan nasihat hukum. Nomor bantuan: /bantuan
    .brief = Awas menilai isi tawaran, bukan orangnya, dan bisa keliru.
