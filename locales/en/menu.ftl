# Telegram's command menu: one short line a command.

menu-cek = Check a job offer
menu-kenapa = See the reasons and their sources
menu-bantuan = Official help lines
menu-pt = Look up a placement agency's licence (P3MI)
menu-salah = Report a wrong verdict
menu-mode = Choose when I answer
menu-bahasa = Change the language
menu-privasi = What is kept
menu-hapus = Erase this chat's data
menu-help = How to use this bot
