import pytest

from awas_core.papers import purpose_in, recognise
from tests.core.media.render import cases
from tests.core.papers import samples
from tests.core.papers.samples import contract, statement, ticket, visa

VISAS = {
    ("KINGDOM OF SAUDI ARABIA", "SA"): {
        "work": ["Visa Type Work", "Employment Visa", "Visa Type\nWork"],
        "no-work": ["Family Visit", "Visa Type: Umrah", "Hajj", "Business Visit", "Type: Ziyarah"],
        "limited": ["Visa Type Work Visit\nNot permitted to work"],
    },
    ("UNITED ARAB EMIRATES\nENTRY PERMIT", "AE"): {
        "work": ["Employment Entry Permit", "Permit type: Employment", "Mission Visa"],
        "no-work": ["Tourism - Single - 30 Days", "Visit Visa", "Transit Visa"],
    },
    ("MALAYSIA IMMIGRATION", "MY"): {
        "work": ["VISIT PASS (TEMPORARY EMPLOYMENT)", "Pas Lawatan (Kerja Sementara)", "VDR"],
        "no-work": ["Pas Lawatan Sosial", "Social Visit Pass"],
        "unclear": ["Visitor's Pass", "Single Entry Visa"],
    },
    ("REPUBLIC OF SINGAPORE", "SG"): {
        "work": [
            "In-Principle Approval\nYou get a short-term visit pass on arrival",
            "Work Permit",
        ],
        "no-work": ["Short Term Visit Pass\nYou must obtain a work pass to take a job."],
    },
    ("REPUBLIC OF CHINA (TAIWAN)", "TW"): {
        "work": ["Visa type VISITOR\nRemarks: A", "Resident Visa\nRemarks A - Contoh Co."],
        "no-work": ["Visitor Visa\nRemarks: P", "Visitor Visa\nRemarks B"],
        "unclear": ["Visitor Visa", "Resident Visa"],
    },
    ("HONG KONG, People's Republic of China", "HK"): {
        "work": ["Employment - Permission to remain\nChange of employer is not permitted"],
        "no-work": ["VISITOR - Permitted to remain", "Employment is not permitted"],
    },
    ("JAPAN VISA", "JP"): {
        "work": [
            "Specified Skilled Worker (i)",
            "Technical Intern Training (i)(b)",
            "Nursing Care",
        ],
        "no-work": ["Temporary Visitor\nOccupation: Engineer", "Category: Trainee"],
        "limited": ["Category: Student", "Dependent"],
        "unclear": ["Designated Activities"],
    },
    ("REPUBLIC OF KOREA", "KR"): {
        "work": ["Status E-9-1", "Status: E-8", "Status E-10", "Status C-4"],
        "no-work": ["Status C-3-9", "Status B-2"],
    },
    ("KINGDOM OF CAMBODIA", "KH"): {"no-work": ["Type: T"], "work": ["EB"], "unclear": ["Type E"]},
    ("KINGDOM OF THAILAND", "TH"): {
        "work": ["Type of visa Non-Immigrant\nCategory B"],
        "limited": ["Non-Immigrant B\nEmployment Prohibited"],
        "no-work": ["Tourist\nEmployment Prohibited"],
    },
    ("REPUBLIC OF TÜRKİYE", "TR"): {
        "work": ["Working Visa"],
        "no-work": ["Electronic Visa\nThis is not a work visa."],
    },
    ("WIZA VISA POLSKA", "PL"): {
        "work": ["Type D\ncel wydania: 05a", "Type C\nCel wydania 06"],
        "no-work": ["Type D\ncel wydania: 01", "cel wydania: 02", "cel wydania: O2"],
        "unclear": ["Type D"],
    },
    ("V<SAUWARSITO<<SUTINI<<<<", "SA"): {"work": ["Type Work"]},
    ("STATE OF QATAR", "QA"): {"work": ["Work Visa"], "no-work": ["Tourist visa"]},
}


@pytest.mark.parametrize(("heading", "country"), VISAS)
def test_a_visa_gives_its_country_and_whether_it_allows_work(heading, country, book):
    for allows, printed in VISAS[heading, country].items():
        for lines in printed:
            paper = recognise(visa(heading, lines), book)
            assert (paper.kind, paper.country, paper.allows) == ("visa", country, allows), lines


@pytest.mark.parametrize(
    ("text", "country", "via", "trip"),
    [
        (samples.TO_CAMBODIA, "KH", ("MY",), "one-way"),
        (samples.HOLIDAY, "JP", (), "return"),
        (ticket("09:00 CGK - DOH", "DOH - WAW", "WAW - DOH", "DOH - CGK"), "PL", ("QA",), "return"),
        (ticket("09:00 CGK DOH WAW DOH", "DOH WAW DOH CGK"), "PL", ("QA",), "return"),
        (ticket("Singapore Airlines SQ 951", "07:00 Surabaya - Taipei"), "TW", (), None),
        (ticket("07:00 Jakarta - Dubai", "Operated by Qatar Airways"), "AE", (), None),
        (ticket("07:00 SUB - BTH"), "ID", (), None),
        (ticket("07:00 Phnom Penh PNH - Jakarta CGK"), "ID", (), None),
        (ticket("07:00 CGK - TPE", "Customer service: Singapore, Thailand"), "TW", (), None),
        (
            ticket("07:00 Jakarta (CGK) - Doha (DOH)", "Doha (DOH) - Tbilisi (TBS)"),
            None,
            ("QA",),
            None,
        ),
        (ticket("To: Taipei", "From: Surabaya 07:00", "Via Hong Kong"), "TW", ("HK",), None),
        (ticket("07:00 Medan - Bangkok", "Bangkok - Vientiane"), "LA", ("TH",), None),
        ("BOARDING PASS\nMR HAN SANTOSO\nFrom CGK To KUL\nFlight QZ 200\nSeat 12A", "MY", (), None),
    ],
)
def test_a_ticket_gives_where_the_journey_ends(text, country, via, trip, book):
    paper = recognise(text, book)
    assert (paper.kind, paper.country, paper.via, paper.trip) == ("ticket", country, via, trip)


@pytest.mark.parametrize(
    ("clause", "terms"),
    [
        (samples.PENALTY, ("penalty",)),
        ("Jika tidak jadi berangkat, dikenakan denda 15 juta.", ("penalty",)),
        ("Bila kabur, keluarga wajib mengganti seluruh biaya.", ("penalty",)),
        ("If the worker withdraws she shall pay a penalty of USD 2,000.", ("penalty",)),
        (samples.LAND, ("land-title",)),
        ("SHM atas nama orang tua dijaminkan kepada sponsor.", ("land-title",)),
        (samples.WAIVER, ("waiver",)),
        ("Kami membebaskan perusahaan dari segala tuntutan hukum.", ("waiver",)),
        ("The worker waives all claims.", ("waiver",)),
        ("Pekerja boleh mengundurkan diri tanpa denda.", ()),
        ("Apabila batal berangkat tidak dikenakan denda. Tidak ada jaminan sertifikat tanah.", ()),
        ("Majikan yang terlambat membayar gaji dikenai denda. Pekerja berhak menuntut.", ()),
    ],
)
def test_terms_are_found_unless_they_are_denied(clause, terms, book):
    for paper in (recognise(statement(clause), book), recognise(contract(clause), book)):
        assert (paper.terms, paper.country, paper.is_for_work) == (terms, "TW", True)


def test_a_later_page_of_a_contract_needs_no_title(book):
    page = (
        "Pasal 7\nPihak Kedua tunduk pada perjanjian ini.\nPaspor ditahan majikan selama kontrak."
    )
    assert [flag.rule for flag in recognise(page, book).flags] == ["passport-held"]


@pytest.mark.parametrize("text", [samples.KTP, samples.PASSPORT, samples.FAMILY_CARD])
def test_of_an_identity_document_only_its_kind_is_known(text, book):
    assert recognise(text, book).model_dump(exclude_defaults=True) == {"kind": "identity"}


def test_an_ad_that_speaks_of_papers_is_none(book):
    posters = [
        "VISA KERJA RESMI\nLowongan pabrik Taiwan\nKontrak 3 years\nSyarat: KTP, KK, paspor",
        "KONTRAK KERJA 3 TAHUN\nTiket pesawat ditanggung\nKeberangkatan 10:00\nMinat hubungi kami",
        "CHECKLIST CPMI\n- Perjanjian kerja\n- Paspor\n- Tiket",
        "LOKER KILANG\nFormat daftar\nNama:\nTTL:\nAlamat:\nAgama:\nTinggi badan:\nStatus:",
    ]
    texts = [*posters, *(case["text"] for case in cases())]
    assert [text for text in texts if recognise(text, book)] == []


@pytest.mark.parametrize(
    ("caption", "purpose"),
    [
        ("ini visanya dari sponsor bener ga", "recruiter"),
        ("iya buat kerja", "job"),
        ("ini bisa buat kerja ga?", "job"),
        ("ini visa bukan buat kerja ya?", "job"),
        ("bukan buat kerja, cuma main", "holiday"),
        ("alhamdulillah visa umroh keluar", "holiday"),
        ("ini gimana", None),
    ],
)
def test_a_caption_may_say_what_the_paper_is_for(caption, purpose, book):
    assert purpose_in(caption, book) == purpose
