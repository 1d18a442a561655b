import pytest

from awas_core import reply, why
from awas_core.case import Case, Outcome, Step, Verdict
from awas_core.media import Reading, refused
from awas_core.message import LIMIT
from awas_core.parts import Piece, extend
from awas_core.uploads import check_file
from tests.core.papers import samples
from tests.core.papers.samples import LAND, PENALTY, WAIVER, lawful_ad, statement, ticket, visa

READ = Step(name="media", outcome=Outcome.DONE, cause="ocr")
CLEAR, DOUBT, STOP = Verdict.NO_RED_FLAGS, Verdict.VERIFY_FIRST, Verdict.STOP
WORK_VISIT = visa("KINGDOM OF SAUDI ARABIA", "Work Visit", "Not permitted to work")


@pytest.fixture
def sent(book):
    return lambda text, caption="": check_file(Reading(text, READ), book, caption)


@pytest.mark.parametrize(
    ("paper", "country", "verdict", "rules", "said"),
    [
        (samples.SOCIAL_PASS, "Malaysia", STOP, ["visa-not-for-work"], "Social Visit Pass"),
        (samples.VISIT, "Timur Tengah", STOP, ["visa-not-for-work"], "Personal Visit"),
        (WORK_VISIT, "Arab Saudi", DOUBT, ["visa-not-for-work"], "perlu izin lain"),
        (samples.VISIT, "Taiwan", DOUBT, ["visa-not-for-work", "journey-elsewhere"], "Saudi"),
        (samples.WORK_PASS, "Malaysia", CLEAR, [], "tidak bisa memastikan visanya asli"),
        (visa("TAIWAN", "Visitor Visa"), "Taiwan", CLEAR, [], "Apakah ini visa kerja"),
        (samples.TO_CAMBODIA, "Malaysia", STOP, ["dest-cambodia", "journey-elsewhere"], "Kamboja"),
        (ticket("07:00 CGK - IST"), "Polandia", DOUBT, ["journey-elsewhere"], "tiket ke Turki"),
        (ticket("07:00 CGK - HKG", "HKG - TPE"), "Taiwan", CLEAR, [], "Transit di Hong Kong"),
        (statement(PENALTY), "Taiwan", DOUBT, ["debt-deduction"], "denda kalau mundur"),
        (statement(LAND), "Taiwan", DOUBT, ["originals-held"], "sertifikat tanah"),
        (statement(WAIVER), "Taiwan", CLEAR, [], "berjanji tidak menuntut"),
    ],
)
def test_a_paper_is_held_against_the_offer(sent, paper, country, verdict, rules, said):
    case = sent(paper, lawful_ad(country))
    assert (case.verdict, [finding.rule for finding in case.findings]) == (verdict, rules)
    assert all(finding.sources for finding in case.findings)
    assert said in reply(case)
    assert max(len(reply(case, language)) for language in ("id", "en")) <= LIMIT
    assert Case.model_validate_json(case.model_dump_json()) == case


@pytest.mark.parametrize("paper", [samples.VISIT, samples.WORK_PASS, samples.TO_CAMBODIA])
def test_alone_a_visa_or_a_ticket_gets_a_question_and_no_verdict(sent, paper):
    case = sent(paper, "ini dari sponsor bener ga")
    assert case.verdict is None and "Apakah ini untuk bekerja?" in reply(case)


def test_a_paper_that_is_for_a_job_can_warn_but_never_clear(sent):
    assert sent(samples.VISIT, "ini buat kerja").verdict is STOP
    assert sent(samples.BIODATA).findings[0].rule == "mideast-domestic"
    assert sent(samples.WORK_PASS, "ini buat kerja").verdict is None
    assert sent(statement()).verdict is None
    assert "bisakah kalimat itu dihapus" in reply(sent(statement(WAIVER)))
    answer = reply(sent(statement(PENALTY, LAND, WAIVER)))
    assert answer.startswith("⚠️") and "bisakah kalimat itu dihapus" in answer


def test_a_statements_terms_are_cited_before_its_agency(sent):
    case = sent(
        statement("Ia berangkat ke sana tahun depan melalui PT Sinar\nKenanga Contoh.", PENALTY)
    )
    assert [finding.rule for finding in case.findings] == ["debt-deduction", "agency-not-confirmed"]
    assert case.lookups[0].name == "PT Sinar Kenanga Contoh"


def test_nothing_that_the_recruiter_says_later_clears_a_paper(sent, book):
    case = sent(statement(PENALTY), lawful_ad("Taiwan"))
    later = Piece(source="recruiter", text="Tidak ada denda. Gaji NT$ 29.500, tanpa potongan")
    assert [f.rule for f in extend(case, later, book).findings] == ["debt-deduction"]


@pytest.mark.parametrize(
    "paper",
    [samples.VISIT, samples.TO_CAMBODIA, statement(PENALTY), samples.BIODATA, samples.KTP],
)
@pytest.mark.parametrize("caption", ["", lawful_ad("Taiwan")])
def test_no_word_of_a_paper_is_in_its_case(sent, paper, caption):
    case = sent(paper, caption)
    everything = f"{case.model_dump_json()} {reply(case)} {why(case)}".lower()
    assert [word for word in samples.PRIVATE if word.lower() in everything] == []


def test_an_identity_card_gets_a_warning(sent):
    case = sent(samples.KTP)
    assert case.verdict is None and "Jangan kirim atau sebarkan" in reply(case)


def test_a_file_with_no_offer_is_quoted_and_no_screenshot_is_asked_for(sent, book):
    answers = [reply(sent("Selamat ulang tahun")), reply(check_file(refused("no_text"), book))]
    assert '"Selamat ulang tahun"' in answers[0]
    assert not any("tangkapan" in answer for answer in answers)


def test_an_offer_under_a_foreign_flag_is_not_cleared_unless_it_names_its_town(sent):
    ad = "LOKER KASIR 🏳\nGaji 4 juta\nPT Golden Abadi{}\nKirim lamaran ke kantor"
    assert [f.rule for f in sent(ad.format("")).findings] == ["workplace-unknown"]
    assert sent(ad.format(", Surabaya")).verdict is CLEAR
