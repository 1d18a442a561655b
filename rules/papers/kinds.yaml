# How a visa, a ticket, a contract or an identity card is known, and which facts are taken from it.
# Each entry is a regular expression over lower-case text. As OCR errs, a space also matches none,
# i and l match each other and 1, as do o and 0. The line breaks in a long entry are ignored.

# Words of an offer, an invitation or a list of papers. With one of these, only a title in the first lines makes the text a paper.
offer_words: |-
  lowongan|(?<!kunci\s)(?<!kan\s)(?<!dalam\s)\bloker\b(?! (pe?ribadi|berkunci))|(?<!of\s)\bhiring\b(?! (cost|fee|expense))|vacanc|(?<!biaya\s)(?<!ongkos\s)(?<!proses\s)rekrutmen|recruitment open|open recruit|dibutuhkan segera|\bdicari\b|\b(ber)?minat\b
  |kirim(kan)? (cv|lamaran)|(panggilan|undangan|jadwal) (tes|test|interview|seleksi|wawancara)|(?<!sesuai\s)(?<!dengan\s)kualifikasi|apply now
  |format (pendaftaran|daftar)|\bjapri\b|\bkak\b|\bkuota\W*(\d|terbatas|tersisa)|sisa kuota|\bwedding\b|\bkonser\b|tiket murah|\bchecklist|\bceklis

# A short line near the top with one of these may be a title, so the head `paper` need be less sure.
title_words: |-
  ^(?=.{0,50}$).*\b(surat|formulir|lembar|pakta|kesanggupan|perjanjian|ketentuan|peraturan|ikatan|tanda terima|contract|agreement|terms|memorandum|form)\b

# A text is of a kind if it has the title and `with_title` of the fields, or else `without_title` of them.
# `topics` counts as a field under a title in the first lines. `needs` tells a filled-in form from a travel agency's vacancy, which has the same words.
kinds:
  statement:
    title: |-
      ^\W*((surat|borang) (pernyataan|i[zj]in(?! mengemudi)|persetujuan|kesanggupan|kesediaan|kuasa|pengakuan|jaminan|penyerahan|pelepasan|komitmen|aku ?janji|akuan|kebenaran)
      |(pernyataan|persetujuan|pengakuan|perakuan|akuan|aku janji|ikrar|pakta integritas|berita acara|tanda terima|bukti (serah|penitipan))\b
      |(deed|letter) of (guarantee|indemnity|release)|promissory note|power of attorney|statement( letter| of|$)
      |([\w'&]+\s){0,4}(undertaking|declaration|consent|waiver|acknowledge?ment|affidavit|quitclaim|authori[sz]ation|indemnity|release)( form| letter|\W*$|\s(of|and|to|for|by)\b))
    with_title: 1
    without_title: 3
    fields:
      - \A\W*surat (pernyataan|kesanggupan)
      - bertanda tangan|undersigned
      - ^\W*(saya|kami|i|we)\b,?\s(?!(adalah|sedang|membuka|mencari|are|have)\b)
      - menyatakan|menerangkan|mengaku|dengan ini|hereby|declare|\bi (agree|undertake|acknowledge|confirm|understand|authori[sz]e)
      - mengi[zj]inkan|memberi(kan)? (i[zj]in|kuasa)|menyetujui|telah (di)?terima|menyerahkan
      - (saya|kami) (\w+\s)?(sanggup|bersedia|berjanji|(ber)?setuju|tidak akan)|(tidak|tak) akan menuntut
      - tanpa (ada )?(unsur )?(paksaan|tekanan)|sebenar.?benarnya|dengan sadar|free will
      - mat(e|a)rai|meterai|yang (membuat pernyataan|menyatakan)|\bsaksi\b|witness|thumb ?print|cap (ibu jari|jempol)|\bsigned\b|signature|\bttd\b
      - demikian (surat|pernyataan|untuk)
      - (apabila|jika|bila|bilamana|sekiranya) (saya|kami|anak|istri|mengundurkan|batal)|\bif i\b
  letter:
    title: |-
      ^\W*((job |employment )?offer letter|letter of (offer|employment|appointment|intent)|(job|employment) offer\W*$|offer of employment|appointment letter
      |surat (penawaran|tawaran|penerimaan) (kerja|pekerjaan)|offering letter)|^\W*(re|subject|perihal|hal)\W+.{0,20}(offer|penawaran kerja)
    with_title: 2
    without_title: 4
    fields:
      - ^\W*(dear|kepada|yth|to\s?:)|dengan hormat
      - (pleased|happy|delighted) to (offer|confirm|inform)|offer you|kami (\w+\s){0,3}menawarkan|dinyatakan diterima
      - sincerely|faithfully|regards|hormat kami
      - (this|the) (offer|letter)\b|(surat|penawaran) ini
      - start(ing)? date|commence|date of joining|joining date|probation|mulai (be)?kerja|masa percobaan
      - ^\W*(position|job title|designation|jabatan|posisi)\b
      - \bsign(ed|ing|ature)?\b|acceptance|tanda tangan|menandatangani
  contract:
    # A poster's "Kontrak 3 tahun" is no title.
    title: |-
      ^\W*((surat|draft|draf|salinan|lampiran|petikan|kutipan) )?((perjanjian|kesepakatan|nota kesepa|ad+endum|akad|ikatan (dinas|kerja)|tata tertib|(peraturan|ketentuan) (perusahaan|asrama|kerja|penempatan))\b
      |kontrak( (kerja|penempatan|pe\w+an|magang)\b(?!\W*(\d|selama|minimal))|\W*$))
      |^\W*([\w'&-]+\s){0,4}(agreement|(employment|labou?r|placement|work|service|standard|training|helper|worker|crew|offer and) contract)\W*($|\(|(for|of|between|no|page)\b)
      |^\W*(contract (of|for) (employment|service)|(\w+\s){0,3}(employment (conditions|terms)|(conditions|terms) of (employment|service|engagement)))
      |^\W*((company|staff|house) (rules|regulations)|(\w+\s){0,3}(loan|salary|repayment) schedule)
      |^\W*(annex|schedule|appendix) \w\b|雇用(契約|条件)|[勞劳]動契約|근로계약|umowa (o prace|zlecen)
    with_title: 1
    without_title: 3
    fields:
      - \A\W*(surat perjanjian|perjanjian|kontrak kerja\W*$|employment (contract|agreement))
      - pihak (pertama|kesatu|i\b)|first party|party a\b
      - pihak (kedua|ii\b)|second party|party b\b
      - ^\W*(pasal|article|clause|butir|fasal|klausul|section) \d
      # The surest signs count twice.
      - ^\W*(pasal|article|clause) \d|pihak (pertama|kedua)|(first|second) party|this (contract|agreement)
      - (para|kedua belah) pihak|(both|the|either) part(y|ies)
      - (perjanjian|kontrak) ini|this (contract|agreement)
      - \b(employer|company|agency|agent|majikan|pemberi kerja|pengguna) (shall|must|agrees|may|wajib|berhak|hendaklah|dilarang)
      - \b(employee|worker|helper|seafarer|trainee|pekerja|peserta|c?pmi) (shall|will|must|agrees|may|wajib|berhak|akan|bersedia|harus|hendaklah|yang)
      - ^\W*\d+(\.\d)?\W.*\b(shall|hendaklah|the (employer|employee|worker|helper))\b
      - selanjutnya disebut|hereinafter|\bherein\b|\bhereof\b|thereof
      - bertanda tangan|undersigned|signature|tanda tangan (pekerja|majikan)|ditandatangani|\bparaf\b|\bsigned\b|\binitials\b|(halaman|page) \d+ (dari|of) \d
      - ^\W*(employer|employee|worker|seafarer|majikan|pemberi kerja|nama pekerja|pekerja)\W*:|\b(antara|between) (pt|the)\b
    topics: \b(employe[er]|worker|helper|seafarer|trainee|pekerja|karyawan|abk|peserta|majikan|c?pmi|wages?|salary|gaji|upah)\b
  biodata:
    title: ^\W*(bio.?data|data (diri|pribadi|calon)|daftar riwayat hidup|curriculum vitae|formulir (pendaftaran|data))
    with_title: 2
    without_title: 5
    fields:
      - ^\W*(nama( lengkap)?|(full )?name)\b
      - (tempat|tanggal|tgl)\W*(tgl|tanggal)?\W*lahir|\bttl\b|date of birth
      - ^\W*(alamat|address)\b
      - ^\W*(agama|religion)\b
      - ^\W*(status|marital)
      - (tinggi|berat) badan|^\W*(height|weight)\b
      - ^\W*(nama (ayah|ibu|suami|istri|orang tua)|jumlah anak)
      - ^\W*(negara tujuan|hasil medi[ck]al|pendidikan terakhir)
  ticket:
    needs: \b[012]\d[:.][0-5]\d\b|\b20[23]\d\b|\b(cgk|sub|dps|kno|bth|upg|yia|lop)\b|\b\d\d?\s?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|\b(mr|mrs|ms)\b|^\W*(passenger|penumpang)( name)?\W*[:]
    title: \be.?ti(c)?ket|itinerary|boarding pass|electronic ticket|tiket (elektronik|pesawat|ferry|feri|kapal)|(flight|ferry|air) ticket|booking confirm|\betkt\b|\brloc\b|\bpnr\b
    with_title: 2
    without_title: 4
    fields:
      - passenger|penumpang|\b(mr|mrs|ms|miss|tn|ny|nn)\b\.? [a-z]|/[a-z\s]*\b(mr|mrs|ms)$
      - (booking|reservation) (code|ref|no|number|id)|kode (booking|pemesanan|reservasi)|\bpnr\b|ticket (no|number)|no\W+tiket|\betkt\b|\brloc\b
      - \bflight\b|penerbangan|\bvessel\b|\bferry\b|\bferi\b
      - \A\W*(e.?ti(c)?ket|boarding pass)
      - baggage|bagasi
      - \bdepart(ure|s|ing)?\b|keberangkatan|\barriv(al|e|es)\b|kedatangan|^\W*(from|dari|dep|arr|berangkat|tiba)\b
      - \b(seat|gate|terminal|kursi)\b|check.?in
      - one.?way|round.?trip|\breturn\b|sekali jalan|pulang.?pergi
      - \b[012]\d:[0-5]\d\b
      - \b(cgk|sub|dps|kno|bth|upg|yia|lop)\b
  visa:
    needs: \b\d\d?[\s./-]{1,2}(\d\d?|[a-z]{3,9})[\s./-]{1,2}\d{4}|\b20\d\d[./-]\d\d|\b\d\d[./-]\d\d[./-]\d\d\b|\b\d\d[a-z]{3}\d\d|\b[a-z]{1,2}\d{6,7}\b|\bno\W+\d{4}|20\d\d年|<<|^\W*(name|nama\s?:|visa (no|type))
    title: |-
      (?<![a-z]{2})visa\b|\b(visit|visitor.?s?|employment|work|s) pass\b|pas lawatan|entry permit|work permit|in.?principle approval
      |landing (permission|slip)|certificate of eligibility|status of residence|\bwiza\b|\bvize|\bvisum\b|permitted to (enter and )?remain|\bplks\b
      |^v[a-z<][\w<]{3}.*<<|period of sojourn|(residence|resident|re.?entry) (permit|card|certificate)|\biqama|visa exempt|entry stamp|karta pobytu|zezwoleni
      |^\W*(\w+\s){0,2}(immigration|imigresen)\b(?!.{30})|上陸許可|在留|[簽签査][證证証]|비자|사증|تأشيرة
    with_title: 2
    without_title: 99
    fields:
      - (visa|permit|pass|ref\w*|application|grant)\W*(no\b|number|nr\b)|(nomor|no\W+)visa|^\W*ruj(ukan)?\b
      - valid (from|until|for|till|to)|validity|(date of|issue|expiry) (issue|expiry|date)|enter before|sah sehingga|berlaku (sampai|hingga)|gultig|\b(until|expir\w+|admitted|masuk)\W+\d
      - (duration|period|length|day) of (each )?(stay|sojourn)|puluh hari|czas pobytu|aufenthalt|(thirty|fourteen|ninety) days|\b\d+ days\b|\b\d+ (months|years?)\W*$
      - passport\W*(no\b|number|nr\b)|no\W+pas(s)?por|paszportu|reisepass|travel document|^\W*passport\b
      - nationality|warganegara|citizenship
      - visa (type|category|class)|(type|class) of (visa|pass)|(pass|permit) type|^\W*(type|category|class|status|remarks?|purpose)\b|cel wydania|jenis (visa|pas)
      - (permitted|permission|leave) to (enter|remain|stay)|dibenarkan (masuk|tinggal)|diluluskan|(has been|is) (approved|granted)|temporary visitor|visit pass|pas lawatan
      - \bentries\b|(single|multiple|double) (entry|journey)
      - place of issue|issued (at|on|in|by)|issuing
      - ^\W*((sur|full |given )?names?|nama|bearer)\b
      - kingdom of|republic of|immigration|imigresen|ministry of|embassy|consulate|rzeczpospolita
      - not (permitted|allowed) to (work|engage)|employment (is )?(prohibited|not permitted)
      - ^v[a-z<][\w<]{3}.*<<
  identity:
    title: |-
      ^\W*(nik\b|provinsi\b|kartu (tanda penduduk|keluarga|identitas|indonesia sehat)|surat i[zj]in mengemudi|paspor\W*(passport)?$|passport\W*$
      |republik indonesia|(kutipan )?akta kelahiran|identity card|npwp\b|(buku|(kutipan )?akta) nikah|ijazah$|buku pelaut|surat keterangan catatan kepolisian)|^p<[a-z]{3}
    with_title: 2
    without_title: 5
    fields:
      - telah lahir|\banak ke\b
      - nomor induk kependudukan|pencatatan sipil|kantor urusan agama|dinyatakan lulus|nama (ayah|ibu)
      - \b\d[\do]{14,16}\b|\b[a-z]{1,2} \d{6,7}\b|\b\d{4}-\d{4}-\d{6}\b
      - (tempat|tanggal|tgl)\W*(tgl|tanggal)?\W*lahir|(date|place) of birth
      - jenis kelamin|\bsex\b|\bkelamin\b|driving licen[cs]e
      - gol\W*(ongan)? darah
      - kel\W*desa|desa\W*kelurahan|^\W*rt\W*rw
      - status perkawinan|kepala keluarga
      - kewarganegaraan|nationality
      - berlaku hingga|habis berlaku|date of expiry|seumur hidup
      - kantor yang mengeluarkan|issuing office|no\W+paspor|passport no
      - <<<

# The paper itself says that it is about a job.
for_work: \bbekerja|kerja\b|pekerja\b|penempatan|\b(tkw|tki|c?pmi|p3mi)\b|majikan|negara tujuan|employ|\bworker|\bsalary|\bgaji

# What the sender says that a paper is for. The first that matches counts.
purposes:
  - [holiday, '(bukan|nggak|ngga|gak|ga|tidak|not) (buat |untuk |utk |mau |for )?(a )?(kerja|work|job)\b(?! (ya|kah|kan))(?!\W*\?)']
  - [job, 'kerja|\bkrj\b|\b(tkw|tki|pmi|loker|lowongan|job|work|majikan)\b']
  - [recruiter, 'sponsor|katanya|\bagen|\bcalo\b|penyalur|perekrut|recruiter|\b(pt|lpk|bos|hrd)(nya)?\b']
  - [holiday, 'libur|jalan.?jalan|jalan2|wisata|\bumr[ao]h|\bhaji\b|ibadah|mudik|honeymoon|bulan madu|holiday|vacation|healing|berobat|konser|kuliah']
