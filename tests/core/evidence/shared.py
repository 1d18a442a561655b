"""What the evidence tests share. The companies are invented."""

from click.testing import CliRunner

from bot.cli import main
from tests.bot.harness import environment

COMPANY = "PT Arunika Cipta Sentosa"
LOCAL = (
    f"Lowongan kerja: {COMPANY} membutuhkan kasir untuk toko di Bekasi. Gaji Rp 4.500.000. "
    "Tanpa biaya. Kirim lamaran ke Jl. Melati No. 5 Bekasi."
)
CAMBODIA = "Loker CS Kamboja, gaji Rp 15 jt, visa turis OK. Hubungi Pak Budi Santoso 0812-3456-7890"

URL = "https://berita.example/2026/arunika"
HARM = f"Polisi menyebut {COMPANY} menipu puluhan pelamar kerja sejak tahun lalu."
PRAISE = f"{COMPANY} membuka tiga toko baru di Bandung tahun ini."
WARNING = "Kementerian mengingatkan bahwa Kamboja bukan negara penempatan pekerja migran."


def abroad(book):
    """A lawful vacancy from whichever agency the register lists first."""
    agency = next(n for n in book.register.names if book.register.look_up(n).outcome == "active")
    return (
        f"Lowongan kerja operator pabrik di Taiwan melalui {agency}. Visa kerja, kontrak 3 tahun, "
        "gaji NTD 28.590. Kantor: Jl. Melati No. 5 Bekasi."
    )


def step(case, name):
    return next(step for step in case.steps if step.name == name)


def ending(case, name):
    return step(case, name).outcome, step(case, name).cause


def awas(*arguments, **options):
    return CliRunner().invoke(main, arguments, catch_exceptions=False, **options)


def keys_for(*standins):
    return environment(*(standin.settings(standin.origin) for standin in standins))
