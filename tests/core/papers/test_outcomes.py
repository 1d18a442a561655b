"""What a family is told of a letter, and of a paper in which nothing was found."""

import pytest

from awas_core.case import Outcome, Step, Verdict
from awas_core.media import Reading
from awas_core.message import reply
from awas_core.message.papers import paper_questions
from awas_core.uploads import check_file
from tests.core.papers.samples import PRIVATE, contract, statement


def letter(*clauses, place="Malaysia"):
    opening = "Contoh Jaya Sdn Bhd\nLETTER OF OFFER\nDear Ms SUTINI WARSITO,"
    offer = f"We are pleased to offer you the position of Production Operator in {place}."
    return "\n".join((opening, offer, "Salary: RM 1,800 a month", *clauses, "Yours sincerely"))


def case_of(text, book):
    step = Step(name="media", outcome=Outcome.DONE, cause="ocr")
    return check_file(Reading(text=text, step=step), book)


@pytest.mark.parametrize(
    "text",
    [
        letter(),
        letter("We will never ask you to enter on a tourist visa."),
        contract(),
        statement(),
    ],
)
def test_a_paper_with_no_finding_is_not_cleared_but_gives_a_question(text, book):
    case = case_of(text, book)
    assert case.verdict is None
    assert "if I withdraw" in paper_questions(case, book.words("en"))[0]
    assert not any(word in case.model_dump_json() for word in PRIVATE)


@pytest.mark.parametrize(
    ("text", "kinds", "verdict", "rule"),
    [
        (letter("If you resign, you owe RM 5,000."), ["letter"], "VERIFY_FIRST", "debt-deduction"),
        (letter(place="Phnom Penh"), ["letter"], "STOP", "dest-cambodia"),
        (letter("You will handle chat for online gambling."), [], "STOP", "job-online-gambling"),
    ],
)
def test_a_letter_is_a_paper_unless_it_is_worse_as_an_offer(text, kinds, verdict, rule, book):
    case = case_of(text, book)
    assert ([paper.kind for paper in case.papers], case.verdict) == (kinds, Verdict[verdict])
    assert rule in {finding.rule for finding in case.findings}


def test_what_only_the_classifier_saw_is_a_caution_that_says_so(book):
    case = case_of(contract("Empat gaji pertama menjadi milik agen sebagai jasa."), book)
    said = str(reply(case, book, "en"))
    assert case.verdict is Verdict.VERIFY_FIRST
    assert "appears to hold: costs taken from the wages" in said
    assert "read by AI, may be wrong" in said
