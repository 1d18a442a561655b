# What a chat or social app itself writes on the screen. Each is a regular expression for a whole line.

# Under the contact's name.
presence:
  - online|daring|aktif( sekarang| \d+.*)?|active( now| \d+.*)?
  - (terakhir (dilihat|terlihat)|last seen).*
  - (sedang )?mengetik|typing
  - akun bisnis|business account|(ketuk|klik|tap|click) (di sini |here )?(untuk|for) .*
  - '[\d.,]+k? (anggota|pelanggan|members|subscribers|peserta)(, \d+ \w+)?'
# In the empty box at the bottom.
prompt:
  - ((ketik|tulis|kirim) )?pesan( teks)?
  - ((type|write|send) a |text )?message
  - (tulis|tambahkan) komentar( publik)?|(write|add) a (public )?comment
# Among the messages.
notice:
  - hari ini|kemarin|today|yesterday
  - diteruskan( berkali-kali)?|forwarded( many times)?
  - \d+ (pesan belum dibaca|unread messages?)
  - .*(terenkripsi secara|end-to-end).*
  - .*(luar (chat|obrolan) ini|outside of this chat|termasuk whatsapp|not even whatsapp).*
  - .*(mendengarkannya|listen to them).*|(ketuk untuk |tap to )?(info selengkapnya|pelajari selengkapnya|learn more)
  - bukan kontak.*|not a contact.*|blokir|block
  - '(([\d.,]+ ?(rb|k)? )?(suka|komentar|kirim|balas|bagikan|kali dibagikan|likes?|comments?|send|reply|shares?)\W*)+'
  - paling relevan|most relevant|lihat (selengkapnya|terjemahan)|see (more|translation)
