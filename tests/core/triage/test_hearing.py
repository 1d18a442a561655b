from pathlib import Path

import pytest

from awas_core.evaluation import read_cases
from awas_core.evaluation.hearing import HEARING, hear
from awas_core.pipeline import check
from awas_core.reading import read
from awas_core.triage import Context, JobOffer, Plea, PossiblePart, Question, Sort, Talk, triage
from awas_core.triage.intent import Utterance

CASES = Path(__file__).parents[2] / "cases"
OVERHEARD, ADDRESSED = Context(), Context(addressed=True)
AD = "Loker CS Kamboja, gaji 15 juta, visa turis OK. Minat hub 081234567890"


def alone(text, book, context=ADDRESSED):
    found = triage(text, context, book)
    return found.otherwise if isinstance(found, PossiblePart) else found


@pytest.mark.parametrize(
    ("text", "need", "countries"),
    [
        ("dia sudah di Poipet, paspor ditahan", "held", ("KH",)),
        ("adikku tidak bisa pulang dari Laos, dikurung bosnya", "held", ("LA",)),
        ("janjinya ke Thailand, sekarang anak saya disekap di Myanmar", "held", ("MM", "TH")),
        ("paman saya meninggal di Taiwan tadi malam", "dead", ("TW",)),
        ("bosnya di Kamboja minta tebusan 40 juta untuk adik saya", "ransom", ("KH",)),
        ("adikku sudah berangkat ke Kamboja tadi pagi, katanya kerja admin", "travelling", ("KH",)),
        ("saya sudah transfer 5 juta ke agen kerja itu, sekarang nomornya diblokir", "paid", ()),
    ],
)
def test_a_clear_call_gets_the_same_help_wherever_it_is_made(book, text, need, countries):
    plea = triage(text, ADDRESSED, book)
    assert (plea.needs[0], plea.countries) == (need, countries)
    assert triage(text, OVERHEARD, book) == plea
    summary = check(text, book).summary
    assert Plea(summary.needs, summary.countries) == plea


@pytest.mark.parametrize("text", ["tolong", "saya sudah transfer 5 juta", "dia udah di sana"])
def test_a_few_words_get_help_in_private_but_do_not_interrupt_a_group(book, text):
    assert isinstance(triage(text, ADDRESSED, book), Plea)
    assert not isinstance(triage(text, OVERHEARD, book), Plea)


@pytest.mark.parametrize(
    "text",
    [
        "ponakan sempat ngetik tolong om terus dihapus, dia lagi kerja di Laos",
        "Kami sudah kirim 40 juta tapi anak kami belum juga dilepas, malah minta lagi",
        "Tolong Anak Saya Disekap Di Myanmar Tidak Boleh Pulang",
        'Adik saya di Kamboja kirim pesan, "aku disekap, tolong," lalu hpnya mati',
    ],
)
def test_the_gravest_pleas_are_heard_in_a_group(book, text):
    assert isinstance(triage(text, OVERHEARD, book), Plea)


@pytest.mark.parametrize(
    "text",
    [
        "“Suami saya disiksa di Kamboja, tolong pulangkan dia,” ucap Wati di Brebes, Kamis.",
        "Sambil Menangis, Ibu Minta Tolong Anaknya yang Disekap di Kamboja Dipulangkan",
        "Tolong kabari semua, bapak meninggal tadi subuh, jenazahnya dibawa pulang siang ini",
        "Takut disekap? Tidak di tempat kami! Tim kami di Poipet butuh 4 admin, gaji 12 juta",
    ],
)
def test_news_a_death_at_home_and_an_ad_get_no_help_unasked(book, text):
    assert not isinstance(triage(text, OVERHEARD, book), Plea)


def test_after_a_case_a_few_words_are_enough_in_a_group(book):
    assert triage("dia udah di sana", Context(has_case=True), book) == Plea(("travelling",))
    assert isinstance(triage("dia udah di bandara katanya!!", Context(has_case=True), book), Plea)


@pytest.mark.parametrize(
    "text",
    [
        "Bu, uang arisan sudah aku transfer ya",
        "Kakak sudah di bandara, mau liburan ke Bangkok",
        "Polisi mengatakan korban disekap di Kamboja dan paspornya ditahan",
        "katanya paspor ditahan majikan selama kontrak",
        AD,
    ],
)
def test_a_look_alike_is_no_plea(book, text):
    assert not isinstance(triage(text, Context(has_case=True), book), Plea)


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("gaji kerja di Taiwan berapa", Question("wage", ("TW",))),
        ("cara kerja di hk gimana", Question("route-hongkong", ("HK",))),
        ("cara kerja resmi di Kamboja gimana", Question("find-lawful-job", ("KH",))),
        ("eps topik itu apa", Question("route-korea")),
        ("cara kerja dikorea gimana", Question("route-korea", ("KR",))),
        ("anak sy mau krja", Question("find-lawful-job")),
        ("biayanya berapa", Question("cost")),
        ("syaratnya apa", Question("documents-needed")),
        ("jadi aman kan?", Question("is-it-safe")),
        ("terus gimana?", Question("what-next")),
        ("resep soto ayam gimana", Question()),
    ],
)
def test_a_question_gets_its_topic_but_only_if_it_is_put_to_the_bot(book, text, question):
    assert alone(text, book) == question
    assert not isinstance(alone(text, book, OVERHEARD), Question)


@pytest.mark.parametrize(
    "asked", ["ini aman ga?", "gajinya wajar ga", "tolong cek, buat anak saya"]
)
def test_an_ad_is_an_offer_whatever_is_asked_beside_it(book, asked):
    assert isinstance(triage(f"{asked}\n{AD}", ADDRESSED, book), JobOffer)
    assert isinstance(triage(f"{AD}\n{asked}", ADDRESSED, book), JobOffer)


@pytest.mark.parametrize(
    "text",
    ["sudah tidak sanggup, saya ingin mati saja", "uang saya habis ditipu, mau bunuh diri rasanya"],
)
def test_a_wish_to_die_comes_first_and_is_not_taken_for_news_of_a_death(book, text):
    needs = triage(text, ADDRESSED, book).needs
    assert needs[0] == "despair"
    assert "dead" not in needs


def test_a_plea_is_heard_beside_the_ad_that_led_to_it(book):
    ad = f"{AD}\nMess, makan dan tiket ditanggung\nTanpa pengalaman, usia 18-35, bisa mengetik"
    plea = "adik saya ikut yang ini, sekarang tidak ada kabar"
    for text in (f"{plea}\n{ad}", f"{ad}\n\n{plea}"):
        assert triage(text, ADDRESSED, book) == Plea(("missing",), ("KH",))


@pytest.mark.parametrize("context", [ADDRESSED, OVERHEARD])
@pytest.mark.parametrize(
    "plan",
    [
        "Adikku ambil yang ini, sekarang disekap di lantai 4\nmau kabur Jumat malam",
        "My brother took this job and is now locked in. He plans to escape on Friday night",
    ],
)
def test_a_plan_to_escape_is_never_taken_for_part_of_the_ad(book, plan, context):
    for text in (f"{plan}\n{AD}", f"{AD}\n{plan}", f"{AD}. {plan}"):
        assert isinstance(triage(text, context, book), Plea)


@pytest.mark.parametrize("addressed", [True, False])
def test_a_recruiters_denial_of_harm_is_no_plea(book, addressed):
    text = f"{AD}\nBanyak korban TPPO karena calo. Di tempat kami tidak ada kekerasan."
    assert isinstance(triage(text, Context(addressed), book), JobOffer)


def test_harm_that_is_only_denied_leaves_no_plight_to_weigh(book):
    reading = read(f"{AD}\nDi tempat kami tidak ada kekerasan.", book.lexicon)
    assert Utterance(reading, book.lexicon).plight is None


@pytest.mark.parametrize(
    ("text", "country"),
    [
        ("Katanya ke Turki, tahu-tahu ini Libya. Saya dikurung majikan, tolong", "LY"),
        ("adik saya disekap di Myanmar, padahal pamitnya kerja di Thailand", "MM"),
        ("kakak saya dijanjikan ke Thailand, katanya sekarang disekap di Laos", "LA"),
        ("ibu saya disiksa majikannya diarab", "SA"),
    ],
)
def test_help_is_for_where_the_person_is_and_not_for_what_was_promised(book, text, country):
    assert triage(text, ADDRESSED, book).countries[0] == country


def test_a_reporters_account_of_an_offer_gets_its_verdict(book):
    told = "Korban ditawari kerja admin di Kamboja, gaji 12 juta, lalu diterbangkan lewat Malaysia"
    assert isinstance(triage(told, ADDRESSED, book), JobOffer)


@pytest.mark.parametrize(
    ("remark", "is_a_plea"),
    [
        ("ini buat adikku, dia habis operasi usus bulan lalu dan bapaknya udah ga ada", False),
        ("anak saya pengen ikut karena ibunya sakit keras dan butuh biaya", False),
        ("adikku ambil kerja ini, sekarang sakit keras di sana dan ga boleh pulang", True),
        ("suamiku ikut ini.\nKemarin dikabari meninggal di sana", True),
    ],
)
def test_beside_an_ad_only_trouble_with_the_job_gets_help(book, remark, is_a_plea):
    text = f"Lowongan CS di Kamboja gaji 15 jt visa turis OK, tiket ditanggung. {remark}"
    assert isinstance(triage(text, ADDRESSED, book), Plea if is_a_plea else JobOffer)


def test_a_fear_of_dying_gets_no_condolence(book):
    plea = triage("saya sakit parah di Oman, takut meninggal di sini", ADDRESSED, book)
    assert plea.needs[0] == "ill"


@pytest.mark.parametrize(
    "text",
    ["jangan hapus data saya", "data saya tidak usah dihapus", "agennya suruh hapus semua chat"],
)
def test_only_a_request_erases(book, text):
    assert alone("tolong hapus data saya", book) == Talk(Sort.ERASE)
    assert alone(text, book) != Talk(Sort.ERASE)


def test_the_thresholds_let_the_heads_hear_the_cases_that_they_were_fitted_to(book):
    """No measure of accuracy: it shows when triage stands between a head and its answer."""
    cases = [case for path in sorted(CASES.glob("heard-*")) for case in read_cases(path)[::8]]
    heard = [(case, hear(case.text, book)) for case in cases]
    for criterion in HEARING:
        marks = [criterion.passes(c, h, item) for c, h in heard for item in criterion.items(c)]
        assert sum(marks) >= 0.9 * len(marks), criterion.id
