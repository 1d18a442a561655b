import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from awas_core.blocks import plain
from awas_core.message import headline, main_reason, next_step, progress, questions, verdict_again
from awas_core.message.fitting import fits
from awas_core.words import LANGUAGES
from tests.core.message.cases import any_case, case, lookup


@given(any_case(), any_case(), st.sampled_from(LANGUAGES))
def test_only_a_repeated_verdict_has_a_sign_and_none_says_safe(book, before, after, lang):
    repeats = [say(after, book, lang) for say in (verdict_again, main_reason)]
    others = [next_step(after, book, lang), progress(before, after, book, lang)]
    assert all(plain(message).startswith(headline(after, book, lang)) for message in repeats)
    assert all(plain(message)[0].isalpha() for message in others)
    for message in (*repeats, *others):
        assert fits(message)
        words = " ".join(run.text for block in message for run in block if run.style != "link")
        assert not re.search(r"(?i)\b(aman|safe)\b", words)


def test_questions_follow_the_findings_then_the_gaps_ready_to_forward(book):
    open_ended = case("debt-deduction", "overseas-costs-charged", unstated=["visa", "job", "pay"])
    assert plain(questions(open_ended, book, "en")).split("\n") == [
        "Hello, before we go on I would like to ask:",
        "• May I have every cost and deduction in writing?",
        "• Which visa is it, and is it issued before I leave?",
        "• What exactly would I do each day?",
        "Please answer in writing. Thank you.",
    ]
    assert questions(case("apk-or-otp", unstated=["job"]), book, "en") == ()


def test_an_objection_gets_one_reason_and_a_person(book):
    text = plain(main_reason(case("dest-cambodia", "passport-held", abroad=True), book, "en"))
    assert "Cambodia is not" in text
    assert "passport" not in text
    assert "08001000" in text


def test_a_relayed_answer_is_told_what_it_settled_and_what_is_open(book):
    before = case("overseas-unidentified", "debt-deduction", unstated=["agency", "visa"])
    after = case("debt-deduction", unstated=["agency", "visa"], lookups=[lookup("active")])
    settled, listed, standing, asked = plain(progress(before, after, book, "en")).split("\n\n")
    assert "told us about: the agency" in settled
    assert book.words("en")("rule-overseas-unidentified.name") in settled
    assert "PT ASA JAYA" in listed
    assert book.words("en")("rule-debt-deduction.name") in standing
    assert "Which visa" in asked
    assert "agency" not in asked


@pytest.mark.parametrize("left", [(), ("visa",)])
def test_an_answer_gives_no_comfort_after_a_stop(book, left):
    before = case("dest-cambodia", "overseas-unidentified", unstated=["agency", "visa"])
    text = plain(progress(before, case("dest-cambodia", unstated=left), book, "en"))
    assert "still do not go on" in text
    assert not re.search("answered|told us|open", text)
