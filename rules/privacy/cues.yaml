# The words around a personal detail. All lower case. Words are parted by spaces, phrases by commas.

# ---- Names ----
# What follows one of these is a name, unless it is an ordinary word.
titles: >
  pak bapak bpk bp bpak bu ibu ibuk buk bunda bund mas mbak mba mbk mb kak kakak kk ka bang abang bg om tante
  bude budhe pakde pakdhe paklik bulik bulek paklek lik lek mbah eyang mbok yu yuk cak ning neng nduk dek dik adek teh teteh
  kang akang aa ceu mang bi bibi bik uwa wak bli gek uda uni daeng bung nona nyong ko koko koh ci cici cik ce cece cie mami
  papi mama mamah mak emak umi ummi abi abah mpok opa oma si sis bro sdr sdri saudara saudari tuan nyonya tn ny nn encik
  puan datuk dato haji hajah hajjah h hj ust ustad ustadz ustaz ustadzah ustazah kyai kiai kh gus habib romo pastor pendeta pdt
  dr drg drs dra ir prof ns bidan suster capt kapten mr mrs ms miss mister madam madame maam sir frau herr sensei ssaem
  coach cikgu tekong alm almarhum almarhumah aiptu aipda bripka briptu bripda ipda iptu akp kompol akbp kombes brigjen irjen
  komjen serda sertu serka letda lettu letkol kolonel mayjen letjen auntie aunty uncle ajumma khun
  apt pa ayi abg sgt mamak inang amang ners ibune bapake mbakyu kakang ajik mbo ayuk acil
# What follows one of these is a name even if the lexicon reads it: "a.n. Dana".
introductions: >
  a n, an, a nama, atas nama, atasnama, nama, namanya, namaku, nama saya, nama aku, nama lengkap, nama penerima, nama rekening,
  bernama, berinisial, alias, panggil saja, panggil aja, dipanggil, disapa, jenenge, jenengku, asmane, nami, namina, ngaranna,
  name, name is, named, yth, kepada yth, u p, attn, dear, cp, c p, pic, contact person, narahubung, diteruskan dari,
  sdr i, saudara i, forwarded from, pemilik rekening, ibu kandung, nama ibu, nama ayah, nama suami, nama istri, ahli waris
# A name stands on its own after one of these.
sign_offs: >
  salam, salam hangat, salam sukses, hormat kami, hormat saya, ttd, tertanda, wassalam, regards, sincerely, best, thanks, cheers, see you soon,
  terima kasih, yang benar, mengetahui
# Weaker cues: an unknown word after one of these is a name.
leads: >
  hub, kabari, hubungi, hubungin, menghubungi, kontak, contact, call, ring, text, ask, ask for, tanya, tanyakan, temui, ketemu, bertemu,
  nemoni, chat, japri, wapri, dm, pm, inbox, wa, whatsapp, wasap, sms, tlp, telp, telpon, telepon, info, informasi, booking, rsvp,
  pendaftaran, saya, sy, aku, gue, gw, kulo, abdi, im, i am, this is, its, halo, hallo, hai, hi, hello, hey, selamat, kenalin,
  perkenalkan, kata, ujar, ucap, tutur, ungkap, jelas, tegas, imbuh, tambah, lanjut, papar, terang, sebut, beber, pungkas,
  tandas, menurut, said, says, diajak, ditawari, ditawarin, dikenalin, dijemput, kasihan, kasian, makasih, bareng, oleh,
  balas ke, kirim ke, daftar ke, lapor ke, nama ke, transfer ke, tanya ke, congrats, congratulations, questions to, speak to, talk to, reach, message, colek, tag, sambung, urai, tukas, kenang, cerita, pesan,
  buat si
# Who is quoted, even if the name is a word that rules lean on: "kata Untung".
quoting: kata ujar ucap tutur menurut
before_initials: inisial, berinisial
# Relatives and trades, also with -ku or -nya: "adikku Wasroni".
roles: >
  adik anak suami istri isteri bojo ponakan keponakan om tante kakak sepupu ipar mantu menantu cucu teman temen kawan sahabat konco tetangga
  pacar tunangan paman ayah rekan korban pelaku tersangka terdakwa saksi warga calo sponsor agen perekrut rekruter recruiter admin narahubung hr personalia
  mentor leader juragan mandor bos boss hrd petugas koordinator penyalur nakhoda pengacara cousin nephew niece brother sister friend
  son daughter husband wife
offices: >
  presiden wapres menteri wamen menlu menaker gubernur wagub bupati wabup walikota wali camat lurah kades sekdes kadus rt rw
  kepala ketua wakil sekretaris sekjen bendahara direktur dirut dirjen deputi komisaris manajer manager kadis kabid kabag kasi kasat
  kasatreskrim kanit kapolri kapolda kapolres kapolresta kapolsek humas jubir bicara dubes konjen konsul anggota jaksa
  pengamat peneliti analis ekonom dosen rektor guru dokter pelatih pemain gelandang penyerang bek kiper pebalap pembalap aktor
  aktris penyanyi artis sutradara politikus politisi pendiri pemilik owner founder ceo director president minister officer
  gelandang striker kapten petenis pebulutangkis atlet komedian presenter selebgram pengusaha tokoh pakar ahli aktivis kanselir komisioner
  menko mendagri menkes menkeu menhub menhan menag menkumham mensos secretary head chief pimpinan pengurus sekda asisten koordinator komandan kepsek ketum wali
  supervisor jenderal panglima perdana senator pangeran
# What a person does, or is called, straight after their name.
sequels: >
  sensei san ssi ssaem chan mengatakan menuturkan menjelaskan menyebut menyebutkan menambahkan mengungkapkan menegaskan menyatakan
  menilai mengaku mengakui berkata berharap mengimbau bercerita menceritakan bilang cerita ngajak nawarin nawari nawani ditawari
  ditawarin ditawarkan diajak dijanjikan dijanjiin keterima selaku said says told asked here speaking bin binti
# Names that a rule leans on as words. Like places, they go only where no doubt is left.
weighty: hakim dana untung kasih toto asmara cook wang abdi said
# How a sentence goes on after its subject. Each stands for every word that starts with it.
predicates: jadi yakin ingin bakal tak bisa harus hanya kini kembali lalu kemudian saat dan ter dia die dil dim dip dir dis did dib sedang pernah sebelumnya men mem mel mer ber dit dij dip dik sudah udah sdh lagi mau juga akan telah pun sempat baru belum masih tidak gak sendiri adalah yang yg katanya was has will
conjunctions: dan and serta atau or sama
reached_at: di ke on at via
years: tahun thn th taun yo
degrees: >
  spd se sh st skom spsi skep ssos sip sag ssi sked sak sikom skm amd mm mpd msi mh mt mba msc phd lc
# Written with a full stop that ends no sentence.
short_forms: >
  apt bpk bp sdr sdri tn ny nn hj ust kh pdt dr drg drs dra ir prof ns capt mr mrs ms alm an yth hub cp tlp telp moh moch muh mhd abd
  md jl jln ji jin gg kab kec kel ds rs pt cv jend kp
# Inside a name, and at the start of one.
particles: bin binti bt bte ibn van von de der den da del dos al el ap
first_particles: ni al el de van la wa
# Written with a capital, yet no surname.
capitalised: >
  senin selasa rabu kamis jumat sabtu minggu ahad januari februari maret april mei juni juli agustus september oktober november
  desember monday tuesday wednesday thursday friday saturday sunday anda kamu allah tuhan polisi negara kota pertiwi rumah hamil
  semua sekalian pimpinan calon peserta pelamar candidate candidates applicant applicants all customer colleagues kandidat utama umum hr team tim sayang

# ---- Names in an ad ----
# A text with a heading, or two of the other words, is an ad, where a capital alone makes no name.
# In several sentences with no word of talk, one will do, and a long text needs none.
ad_headings: lowongan loker dibutuhkan dicari hiring vacancy kualifikasi persyaratan requirements qualifications responsibilities
ad_words: >
  membutuhkan mencari cari butuh rekrutmen syarat kriteria lamaran melamar pelamar cv posisi penempatan ditempatkan pengalaman
  berpengalaman diutamakan lulusan pendidikan minimal min maksimal maks max usia keahlian menguasai paham mampu bersedia tunjangan
  gaji benefit fasilitas tugas jobdesk jobdesc staf staff interview karir kandidat s1 d3 d4 smk sederajat shift portofolio freelance
  vacancies recruitment requirement qualification duties apply application applicants candidate candidates position role experience
  experienced skills degree salary benefits resume career careers internship intern knowledge proficiency proficient portfolio job
  team required preferred familiar fluent ability able minimum years hybrid remote nyari honor upah bayaran wajib sertifikat ijazah
  jurusan borongan wanted needed join certified certificate diploma licence license training employer schedule
# Except in a sentence with one of these, which is somebody talking or a story.
talk_words: >
  saya sy aku gue gw kulo abdi dia beliau anakku adikku suamiku istriku temanku kakakku keponakan keponakanku ponakan ponakanku
  sepupu tetangga katanya kata ujar menurut mengatakan menuturkan mengaku korban tersangka pelaku ditawari ditawarin diajak bilang
  permisi perkenalkan kenalin ga gak nggak dong sih deh kok nih tadi beneran bener my im said says told nephew niece cousin
# An unknown word with a capital after one of these is whom to get in touch with.
calls: >
  hub, hubungi, hubungin, menghubungi, kontak, contact, call, ring, text, ask, ask for, tanya, temui, ketemu, japri, wapri, chat, wa,
  whatsapp, sms, tlp, telp, telpon, telepon, tanya ke, questions to, speak to, talk to, reach out to, contacting, kabari,
  write to, message, email
# Titles that are as often something else: Ms Excel, SI Teknik, KK.
doubtful_titles: ms si kk ka pa bp mb bg ko ce ci bi aa h dr ir ns tn ny nn om yu yuk teh coach prof an bidan suster cie abg mama mami papi
month_names: april mei juni juli
# With one of these, words that could be a person's name are a firm's: Berkah Jaya.
signboard_words: >
  abadi jaya makmur sejahtera sentosa utama prima karya berkah barokah amanah mulia sejati unggul lestari mandiri perkasa permai
  asri gemilang sukses persada pratama
# Except these, which also end many a person's name.
surnames: pratama lestari utama mulia permata ramadhan ramadan
# After one of these, even a listed name is that of a street or a district.
before_locations: di in at near daerah area wilayah kawasan lokasi location penempatan domisili cabang dekat sekitar prefektur

# ---- Names in file names ----
file_endings: pdf doc docx xls xlsx ppt pptx txt jpg jpeg png webp heic apk zip rar mp4
# What follows one of these in a file's name is its owner.
personal_papers: cv ktp kk paspor passport biodata foto pasfoto photo ijazah skck lamaran resume akta akte mcu medical an

# ---- Places and things ----
# An unknown word after one of these is a place or a thing.
before_places: >
  di in at near daerah area wilayah kawasan lokasi location penempatan tujuan rute asal domisili cabang dekat sekitar arah negara
  bahasa merek merk brand aplikasi app platform situs web program produk visa sertifikat jurusan posisi bidang bagian sektor pakai
  via nang ning menuju
# And after one of these it is, when nothing else is known of it.
directions: dari, from, the, kerja ke, berangkat ke, pergi ke, terbang ke, pindah ke, pulang ke, dibawa ke, dikirim ke, fly to, move to
# These begin and end the names of things, which are often named after people.
before_things: >
  jl jln jalan gg gang perum perumahan komplek kompleks ruko gedung wisma griya graha menara desa dusun ds kampung kp kelurahan kel
  kecamatan kec kabupaten kab kota provinsi pulau gunung sungai danau pantai teluk tanjung bandara pelabuhan terminal stasiun
  stadion lapangan taman pasar masjid musala gereja pura vihara rs rsud rsu universitas institut politeknik smk sma smp smkn sman
  ponpes pesantren kapal km mv partai apartemen mall plaza tol
shops: batik hijab bibit kapal pabrik roti ayam bebek sate mie nasi martabak dapur kebun tambak grosir toserba
# Titles that are part of a street's name.
street_titles: h hj kh dr ir prof haji kapten kolonel letjen mayjen brigjen jend jenderal sultan pangeran raya
after_things: >
  tour tours travel trans wisata hotel resort villa residence tower plaza mall square city park street road avenue creek
  group grup agency consulting consultant manpower recruitment international internasional global corp company enterprise
  holdings industries logistics logistik express ekspres cargo shipping marine cell cellular store shop mart market motor
  salon spa laundry catering bakery cafe coffee tea kitchen resto restaurant collection fashion boutique mode beauty skincare
  studio media digital tech interactive edu education school academy college university hospital clinic medika farma
  foundation center centre farm farms orchards plantation palms finance abadi sejahtera makmur sentosa persada voyages cruises federation energy mining resources services solutions systems sekuritas capital award airlines

# A word on no list is a name if it is shaped like one.
name_starts: >
  abdul abdur muham moham mocham nurul syaif syarif syams zainu zulk fitri khoir
  sudar suhar suher sukar sukir sumar sunar supar supri surya suryo sutar sutis sutri suwar suyat sugih sugia sulis wahyu yuli
name_endings: >
  wati yanti ianti yanto ianto ningsih ningrum ningtyas iyem inem udin uddin ansyah ullah ulloh yono iyono iono anto arto arti
  atun iyah awan yadi iadi yani iani nisa nnisa rini astuti harjo hardjo wijaya putra putri ono armi arni arsih yatno yatin
  madi mardi rahman rohman lina liana iyah

# And it is a word if it is shaped like one.
word_shape: '(?:me[mnlr]|pe[mnlr]|ber|ter|di|ke|ng).{4,}(?:kan|an|nya|keun)|me[mn].{7,}|.{3,}(?:isasi|itas|isme|logi|tion|sion|ment|ness|ship|able|ical|ology|itis|keun)s?'
# For finding the root of a word. Each prefix stands under the letters that it may have swallowed.
prefixes:
  "": di ke se ber be ter per pe me nge nga ka un re pra non
  p: mem pem
  t: men pen
  k: meng peng ng
  s: meny peny ny
suffixes: nya ny ku mu lah kah pun kan an i in ne ke keun na s es ed ing ly er ment

# ---- Numbers ----
# What the number after one of these is.
numbers:
  phone: wa whatsapp wasap hp nohp tlp telp tel telpon telepon phone mobile call ring sms hub hubungi kontak contact cp chat viber telegram fax hotline
  bank: rek rekening norek acc acct account akaun va bca bri bni mandiri bsi btn cimb niaga permata danamon seabank jago jenius btpn bjb maybank ocbc bank aba iban
  wallet: dana ovo gopay shopeepay linkaja spay gcash
  identity: nik ktp kk npwp paspor pasport passport pasaporte sim ic mykad bpjs nip
  licence: nib sip3mi sippmi siup siukak siuppak sip2mi sk izin ijin lisensi licence license reg uen ssm abn resi
# The number straight after one of these is a standard's or a vacancy's.
references: >
  iso, iec, sni, ohsas, iatf, fssc, astm, din, jis, asme, ref, ref no, no ref, reference, requisition, req id, job id, job no,
  job code, vacancy no, kode, kode lowongan, kode posisi, kode loker, id lowongan
digits:
  "0": nol kosong zero enol
  "1": satu one siji hiji
  "2": dua two loro
  "3": tiga three telu tilu
  "4": empat four papat opat
  "5": lima five limo
  "6": enam six enem genep
  "7": tujuh seven pitu
  "8": delapan lapan dlapan eight wolu dalapan
  "9": sembilan nine songo sanga salapan
  "10": sepuluh
  "11": sebelas
  "": belas puluh ratus double dobel triple tripel strip
currencies: rp idr rupiah usd us$ dolar dollar rm myr ringgit sgd hkd ntd nt twd jpy yen krw won thb baht php peso aud nzd eur euro sar riyal aed dirham yuan rmb cny vnd usdt
scales: jt juta jutaan rb ribu k miliar ewu rebu
units: orang org tahun thn th bulan bln minggu hari jam menit slot kali kg cm wib years months days hours

# ---- Addresses and links ----
at: at et add
dot: dot titik
endings: com co id net org go ac or sch my sg jp kr tw hk au nz uk de ph kh ae sa info biz io me web xyz site online edu gov asia example
free_mail: gmail gmial gmai gamil googlemail yahoo ymail rocketmail hotmail outlook icloud proton protonmail aol gmx yandex qq naver zoho
# What follows the name of an app may be a user name, with a few fillers between.
apps: telegram tele tlg line ig instagram insta fb facebook tiktok twitter wechat weixin kakao kakaotalk skype signal zalo michat discord threads snapchat username
handle_fillers: live id nya saya aku sy kami ku kita admin hrd akun username user name ke di is me at aja
chat_hosts: wa.me wa.link wa.wizard.id whatsapp.com wasap.my t.me telegram.me telegram.dog m.me ig.me line.me lin.ee zalo.me signal.me signal.group discord.gg open.kakao.com u.wechat.com invite.viber.com join.skype.com
profile_hosts: instagram.com facebook.com fb.com fb.me tiktok.com twitter.com x.com threads.net threads.com linkedin.com/in
# In any other link, the part of the path after one of these names a person.
personal_paths: u user users member profile ref referral invite r peserta pelamar candidate candidates applicant applicants all customer colleagues kandidat
