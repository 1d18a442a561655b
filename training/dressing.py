"""Words that go round a message and say nothing about it. Every kind gets them, so none counts."""

from random import Random

GREETINGS = (
    "Assalamualaikum warahmatullahi wabarakatuh.",
    "Assalamu'alaikum wr. wb. Selamat pagi bapak ibu semuanya, semoga sehat selalu.",
    "Selamat siang, mohon maaf mengganggu waktunya.",
    "Halo kak, apa kabar? Semoga harinya menyenangkan 🙏",
    "Pagi semua, izin share ya, siapa tahu bermanfaat.",
    "Bismillah, semoga kita semua diberi kesehatan dan rezeki yang lancar, aamiin.",
    "Selamat malam keluarga besar, salam sejahtera untuk kita semua.",
    "Permisi admin, numpang lewat. Diteruskan dari grup sebelah:",
    "Sugeng enjing sedulur sedoyo.",
    "Wilujeng siang sadayana, punten ngiring ngabagikeun.",
    "Dengan hormat, bersama ini kami sampaikan informasi berikut.",
    "Hi everyone, hope you are all doing well.",
    "Good morning! Sorry to bother you, just sharing this.",
    "Dear all, I hope this message finds you well.",
)
SMALL_PRINT = (
    "Syarat dan ketentuan berlaku.",
    "Informasi dapat berubah sewaktu-waktu tanpa pemberitahuan terlebih dahulu.",
    "Demikian kami sampaikan, atas perhatian dan kerja samanya kami ucapkan terima kasih.",
    "Pesan ini bersifat rahasia dan hanya ditujukan kepada penerima yang dimaksud. Jika Anda bukan "
    "penerimanya, mohon segera hapus pesan ini.",
    "Data pribadi Anda diproses sesuai kebijakan privasi kami dan peraturan yang berlaku.",
    "Hak cipta dilindungi undang-undang. Dilarang menyalin tanpa izin tertulis.",
    "Terima kasih, semoga bermanfaat. Wassalamualaikum wr. wb.",
    "Jangan lupa simpan dan bagikan ke teman dan keluarga.",
    "Admin hanya membagikan informasi dan tidak bertanggung jawab atas isinya.",
    "Terms and conditions apply. All rights reserved.",
    "This message is confidential and intended only for the addressee. If you received it in "
    "error, please notify the sender and delete it.",
)
# Honest employers end an ad this way, and so a fake can too.
EMPLOYERS_SMALL_PRINT = (
    "Hanya kandidat yang memenuhi kualifikasi yang akan dihubungi untuk tahap selanjutnya.",
    "Keputusan panitia bersifat mutlak dan tidak dapat diganggu gugat.",
    "Berkas yang sudah masuk menjadi milik perusahaan dan hanya dipakai untuk keperluan rekrutmen.",
    "Perusahaan memberi kesempatan yang sama tanpa membedakan suku, agama, ras dan jenis kelamin.",
    "Kami berkomitmen menciptakan lingkungan kerja yang profesional, aman dan inklusif.",
    "Hati-hati terhadap penipuan yang mengatasnamakan perusahaan kami.",
    "Proses rekrutmen tidak dipungut biaya apa pun.",
    "We are an equal opportunity employer and value diversity. Only shortlisted candidates will be "
    "contacted.",
    "By applying you consent to the processing of your personal data under our privacy policy.",
)
HASHTAGS = ("#loker #lowongankerja #infoloker", "#fyp #viral", "#lokerterbaru #kerja #hiring")


def dressed(text: str, random: Random, *, is_ad: bool) -> str:
    endings = (*SMALL_PRINT, *HASHTAGS, *(EMPLOYERS_SMALL_PRINT if is_ad else ()))
    before = random.sample(GREETINGS, random.choice((0, 1, 1, 2)))
    after = random.sample(endings, random.choice((0, 1, 2, 4) if before else (1, 2, 4)))
    return "\n\n".join([*before, text, *after])
