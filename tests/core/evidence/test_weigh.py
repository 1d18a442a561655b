import pytest

from awas_core.errors import RulebookError
from awas_core.evidence import load_vocabulary
from awas_core.evidence.weigh import weigh

NAME = "PT Sinar Harapan"

HARM = [
    "PT Sinar Harapan menipu puluhan calon pekerja migran.",
    "PT. SINAR HARAPAN DIDUGA MENIPU CALON TKI",
    "PT Sinar Harapan Diduga Tipu Puluhan Calon Pekerja",
    "pt sinar harapan diduga terlibat tppo di kupang",
    "PT Sinar Harapan, penyalur di Bekasi, diduga menelantarkan 40 orang.",
    "Sebanyak 30 warga mengaku ditipu oleh PT Sinar Harapan.",
    "Korban penipuan PT Sinar Harapan mengaku uangnya tidak kembali.",
    "KP2MI menyegel kantor PT Sinar Harapan pada Senin.",
    "Kementerian mencabut izin PT Sinar Harapan (SH) pekan lalu.",
    "Polisi menetapkan direktur PT Sinar Harapan sebagai tersangka.",
    "Para pelamar melaporkan PT Sinar Harapan atas dugaan penipuan.",
    "PT Sinar Harapan dilaporkan karena tidak memberangkatkan 40 calon pekerja.",
    "Karena gaji tidak dibayar, PT Sinar Harapan dijatuhi sanksi.",
    "Perusahaan Sinar Harapan terbukti melakukan perdagangan orang.",
    "Polisi membongkar kasus perdagangan orang yang melibatkan PT Sinar Harapan.",
    "PT Sinar Harapan Tbk menahan ijazah para pekerjanya.",
    "Police say PT Sinar Harapan defrauded dozens of job seekers.",
    "Cuaca cerah. PT Sinar Harapan menggelapkan uang pelamar.",
    "Polisi menangkap dua pengurus PT Sinar Harapan dalam kasus perdagangan orang.",
    "PT Sinar Harapan diduga melakukan penipuan terhadap 50 calon pekerja migran Indonesia.",
    "PT Sinar Harapan dilaporkan ke Polda Jatim atas dugaan penggelapan dana calon TKI.",
    "Izin PT Sinar Harapan dicabut karena menempatkan pekerja secara nonprosedural.",
    "Menurut polisi, PT Sinar Harapan telah menipu ratusan orang.",
    "Direktur PT Sinar Harapan ditangkap terkait TPPO.",
    "PT Sinar Harapan memungut biaya Rp 40 juta lalu kabur tanpa memberangkatkan pekerja.",
    "Korban mengaku paspornya ditahan oleh PT Sinar Harapan selama dua tahun.",
    "Uang para pelamar dibawa kabur PT Sinar Harapan.",
    "PT Sinar Harapan terbukti menipu calon pekerja dan tidak mengembalikan uang mereka.",
    "Kasus TPPO PT Sinar Harapan: 20 Korban Melapor",
    "PT Sinar Harapan is accused of trafficking workers to Cambodia.",
    "Korban PT Sinar Harapan bertambah menjadi 80 orang, kata polisi.",
    "PT Sinar Harapan diduga kuat terlibat dalam jaringan perdagangan orang ke Myanmar.",
    "Polisi menyelidiki PT Sinar Harapan terkait dugaan penipuan lowongan kerja.",
    "Polda menetapkan PT Sinar Harapan sebagai pelaku perdagangan orang.",
    "PT Sinar Harapan menjanjikan kerja di Taiwan, namun korban tak kunjung diberangkatkan.",
    "Waspada, PT Sinar Harapan menipu calon pekerja dengan meminta uang agar bisa berangkat.",
]
MENTIONS = [
    "PT Sinar Harapan tidak pernah terlibat TPPO.",
    "PT Sinar Harapan sama sekali tidak pernah menipu siapa pun.",
    "PT Sinar Harapan membantah telah menipu calon pekerja.",
    "Kabar bahwa PT Sinar Harapan menipu pelamar adalah hoaks.",
    "Tidak ada bukti bahwa PT Sinar Harapan terlibat penipuan.",
    "Bukan PT Sinar Harapan yang menipu para pelamar itu.",
    "Waspada penipuan mengatasnamakan PT Sinar Harapan.",
    "Warga ditipu orang yang mengaku dari PT Sinar Harapan.",
    "Nama PT Sinar Harapan dicatut untuk menipu pelamar.",
    "PT Sinar Harapan membantu memulangkan korban perdagangan orang.",
    "Korban TPPO dipulangkan oleh PT Sinar Harapan.",
    "PT Sinar Harapan melaporkan calo yang menipu pelamar.",
    "PT Sinar Harapan menjadi korban penipuan dan dirugikan Rp 2 miliar.",
    "PT Sinar Harapan melakukan sosialisasi pencegahan TPPO.",
    "PT Sinar Harapan terlibat dalam kampanye melawan perdagangan orang.",
    "PT Sinar Harapan terlibat aktif dalam upaya bersama mencegah TPPO.",
    "PT Sinar Harapan memberangkatkan pekerja secara resmi untuk menghindari penipuan.",
    "PT Sinar Harapan berizin, sedangkan PT Bulan Terang menipu pelamar.",
    "PT Bulan Terang disegel, PT Sinar Harapan tetap beroperasi.",
    "Setelah ditipu calo, ia mendaftar ke PT Sinar Harapan.",
    "Apakah PT Sinar Harapan menipu pelamar?",
    "Sanksi dicabut setelah PT Sinar Harapan sempat disegel.",
    "Sanksi terhadap PT Sinar Harapan telah dicabut.",
    "PT Sinar Harapan membuka kantor baru. Seorang calo menipu warga.",
    "PT Sinar Harapan was never involved in trafficking.",
    "Scammers posing as PT Sinar Harapan defrauded job seekers.",
    "PT Sinar Harapan melakukan verifikasi ketat di tengah maraknya penipuan.",
    "PT Sinar Harapan menegaskan tidak terlibat dalam kasus penipuan tersebut.",
    "Polisi memastikan PT Sinar Harapan tidak terkait dengan sindikat TPPO.",
    "PT Sinar Harapan mendapat penghargaan karena tidak pernah melanggar aturan.",
    "Penipu memakai surat palsu berlogo PT Sinar Harapan untuk menipu pelamar.",
    "Korban penipuan kini bekerja di PT Sinar Harapan.",
    "Korban penipuan itu diterima PT Sinar Harapan sebagai karyawan.",
    "Pekerja PT Sinar Harapan ditipu teman sekamarnya.",
    "PT Sinar Harapan digugat soal merek dagang.",
    "Direktur PT Sinar Harapan mengatakan banyak agen menipu calon pekerja.",
    "PT Sinar Harapan meminta masyarakat waspada terhadap pihak yang menipu.",
    "PT Sinar Harapan memberikan santunan kepada korban perdagangan orang.",
    "Lowongan palsu PT Sinar Harapan beredar dan menipu puluhan warga.",
    "PT Sinar Harapan dinyatakan bersih dari dugaan penipuan.",
    "PT Sinar Harapan tidak termasuk perusahaan yang disegel.",
    "Berbeda dengan PT Sinar Harapan, agen itu menipu pekerja.",
    "Oknum mencatut PT Sinar Harapan menipu pelamar.",
    "Awas penipuan berkedok lowongan PT Sinar Harapan.",
    "PT Sinar Harapan siap menindak siapa pun yang menipu calon pekerja.",
    "Selain PT Sinar Harapan, semua perusahaan itu disegel.",
    "Surat PT Sinar Harapan palsu dipakai menipu korban.",
    "Pencuri di gudang PT Sinar Harapan ditetapkan sebagai tersangka.",
    "PT Sinar Harapan akan dikenai sanksi bila melanggar.",
]
OTHERS = [
    "PT Cahaya Sinar Harapan menipu puluhan calon pekerja.",
    "pt cahaya sinar harapan menipu puluhan calon pekerja",
    "PT Sinar Harapan Abadi menipu puluhan calon pekerja.",
    "PT SINAR HARAPAN ABADI MENIPU CALON PEKERJA",
    "pt sinar harapan abadi menipu calon pekerja",
    "PT Sinar Harapan & Rekan menipu calon pekerja.",
    "PT Sinar Harapanku menipu calon pekerja.",
    "PT Sinar Harapan 88 menipu calon pekerja.",
    "CV Sinar Harapan menipu calon pekerja.",
    "Janji itu bagai sinar harapan yang menipu para pelamar.",
    "Ratusan warga ditipu lowongan kerja di Kamboja.",
]


@pytest.mark.parametrize(
    ("sentence", "bearing"),
    [
        *((sentence, "harm") for sentence in HARM),
        *((sentence, "mention") for sentence in MENTIONS),
        *((sentence, "background") for sentence in OTHERS),
    ],
)
def test_only_harm_by_this_very_company_counts(sentence, bearing, vocabulary):
    assert weigh(sentence, [NAME], vocabulary) == bearing


@pytest.mark.parametrize(
    ("company", "sentence", "bearing"),
    [
        ("Golden Star Sdn Bhd", "Golden Star Sdn. Bhd. withheld passports of workers.", "harm"),
        ("Golden Star Sdn Bhd", "New Golden Star Sdn Bhd withheld passports.", "background"),
        ("Sinar Harapan", "PT Sinar Harapan menipu calon pekerja.", "harm"),
        ("PT Bebas Kerja", "PT Bebas Kerja menipu calon pekerja.", "harm"),
        ("PT Maju", "Maju menipu calon pekerja.", "background"),
        ("PT", "PT menipu calon pekerja.", "background"),
    ],
)
def test_other_shapes_of_name(company, sentence, bearing, vocabulary):
    assert weigh(sentence, [company], vocabulary) == bearing


def test_an_operator_can_add_words(tmp_path, vocabulary):
    (tmp_path / "evidence").mkdir()
    (tmp_path / "evidence/ours.yaml").write_text("deeds: ngapusi")
    sentence = "PT Sinar Harapan ngapusi calon pekerja."
    assert weigh(sentence, [NAME], vocabulary) == "mention"
    assert weigh(sentence, [NAME], load_vocabulary(tmp_path)) == "harm"
    assert weigh(HARM[0], [NAME], load_vocabulary(tmp_path)) == "harm"


def test_a_misspelt_list_is_refused(tmp_path):
    (tmp_path / "evidence").mkdir()
    (tmp_path / "evidence/ours.yaml").write_text("deds: ngapusi")
    with pytest.raises(RulebookError, match="deds"):
        load_vocabulary(tmp_path)


def test_the_lists_of_rules_agree_with_the_rulebook(book, vocabulary):
    assert {*vocabulary.rules_for_code_only, *vocabulary.rules_met_by_a_lack} <= set(book.rules)
    assert not any(book.rules[name].overseas_only for name in vocabulary.rules_at_home)
