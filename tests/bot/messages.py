"""What the people in these tests say. The name and the number are invented."""

NAME, NUMBER = "Bambang Suryono", "081234567890"
SCAM = f"Lowongan CS Kamboja, gaji Rp 15 jt, visa turis OK. Hubungi Pak {NAME} {NUMBER}"
OTHER_SCAM = "Dibutuhkan admin judi online di Myanmar, gaji 20 juta, paspor dipegang perusahaan"
DOUBTFUL = f"Lowongan operator pabrik di Taiwan, gaji 9 juta. Minat? chat WA {NUMBER}"
LAWFUL = (
    "Lowongan kasir di PT Sumber Makmur Sentosa, Jl. Merdeka 10 Bandung. Gaji UMR, minimal SMA,"
    " tanpa biaya. Kirim CV ke hrd@sumbermakmur.co.id"
)
WORSE = "berangkatnya pakai visa turis dulu"
CHATTER = "Nanti sore arisan di rumah Bude ya"
CRY = "dia sudah di Poipet, paspor ditahan"

STOP, VERIFY, CLEAR = "🛑", "⚠️", "ℹ️"
HELP = "🆘"
SIGNS = (STOP, VERIFY, CLEAR, HELP)

LAWFUL_ABROAD = (
    "PT Asa Jaya (P3MI) membuka lowongan operator pabrik elektronik di Malaysia. Gaji RM 1.900,"
    " visa kerja, kontrak 2 tahun, tanpa biaya. Daftar di kantor, Jl. Raya Bekasi 12 Jakarta"
)
HELD_PASSPORT = "paspor ditahan perusahaan selama kontrak"
