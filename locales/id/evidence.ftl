## Why an evidence step ended as it did. Each follows the name of the step.

cause-cached = memakai hasil yang baru saja didapat
cause-timeout = layanan tidak menjawab tepat waktu
cause-rate_limited = layanan sedang terlalu sibuk
cause-refusal = model AI menolak menjawab
cause-emptied_by_reasoning = model AI terlalu lama berpikir sampai tidak sempat menjawab
cause-cut_off = jawaban model AI terpotong
cause-malformed = jawaban layanan tidak terbaca
cause-key_rejected = kunci akses kami ditolak layanan
cause-plan_spent = kuota kami di layanan itu sudah habis
cause-request_rejected = permintaan kami ditolak layanan
cause-service_down = layanan sedang gangguan
cause-unreachable = layanan tidak bisa dihubungi
cause-internal = ada gangguan di pihak kami
