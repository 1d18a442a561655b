AD = "CS Kamboja, Rp 15 jt, visa turis OK. Hubungi Pak Budi 0812-3456-7890"
CASHIER = (
    "Lowongan kasir Toko Sumber Makmur, Jl. Pemuda 51 Klaten, gaji UMK. Antar lamaran ke toko."
)
PLEA = "adik saya di kamboja ga boleh keluar gedung"
QUESTION = "gimana cara kerja ke korea yang resmi?"


def via(agency):
    return f"{agency} membuka lowongan operator pabrik di Taiwan, gaji NT$ 29.500, kontrak 3 tahun"
