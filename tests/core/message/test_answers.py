import re
from datetime import date

import pytest

from awas_core.blocks import plain
from awas_core.message import answer, guide
from awas_core.message.answering import prepared
from awas_core.message.fitting import fits
from awas_core.topics import QUESTION_TOPICS
from awas_core.words import LANGUAGES

TODAY, NEW_YEAR, MUCH_LATER = date(2026, 12, 31), date(2027, 1, 1), date(2031, 1, 1)
SUM = re.compile(r"(Rp|\$|RM|€|PLN |TRY |BND )\d|\d( won| yen|%)")


@pytest.fixture
def ask(book):
    def ask(topic, *countries, on=TODAY, lang="id"):
        return plain(answer(topic, book, lang, countries, today=on))

    return ask


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("today", [TODAY, NEW_YEAR, MUCH_LATER])
def test_every_answer_fits_a_screen_with_a_source_and_no_sign(book, lang, today):
    label = book.words(lang)("guide-sources", sources="")[:-1]
    for entry in guide(book, lang, today=today):
        message = prepared(entry.id, book, lang, today=today)
        assert fits(message), entry.id
        assert plain(message).startswith(entry.title)
        assert plain(message[-1:]).startswith(label) == bool(entry.sources)
        assert all(figure.source in entry.sources for figure in entry.figures)


def test_every_topic_has_a_sourced_answer_of_its_own(book, ask):
    answers = {ask(topic) for topic in QUESTION_TOPICS}
    assert len(answers) == len(QUESTION_TOPICS)
    assert all("Sumber: " in text for text in answers)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_sum_is_written_into_the_wording_where_it_could_not_lapse(book, lang):
    for entry in guide(book, lang, today=MUCH_LATER):
        assert not SUM.search(plain(entry.text)), entry.id


def test_every_figure_and_point_is_used(book):
    assert {p for a in book.guide.answers.values() for p in a.points} == set(book.guide.points)
    used = {figure.id for entry in guide(book, "id", today=TODAY) for figure in entry.figures}
    assert used == set(book.guide.figure_names)


def test_a_wage_changes_on_its_day(ask):
    assert "NT$29.500 per bulan (mulai 1 Jan 2027 menjadi NT$30.900)" in ask("wage", "TW")
    assert "NT$30.900 per bulan (sejak 1 Jan 2027)" in ask("wage", "TW", on=NEW_YEAR)
    assert "29.500" not in ask("wage", "TW", on=NEW_YEAR)


@pytest.mark.parametrize("day", [NEW_YEAR, date(2027, 8, 1), MUCH_LATER])
def test_no_answer_gives_a_lapsed_figure_or_is_left_empty(book, day):
    for entry in guide(book, "id", today=day):
        assert all(figure.holds_on(day) for figure in entry.figures)
        assert len(entry.text) >= 2, entry.id


def test_a_figure_past_its_period_is_left_out_and_the_answer_says_so(ask):
    assert "PLN 4,806 a month (until 31 Dec 2026)" in ask("wage", "PL", lang="en")
    later = ask("wage", "PL", on=NEW_YEAR, lang="en")
    assert "4,806" not in later
    assert "past its period" in later


@pytest.mark.parametrize(
    ("topic", "countries", "said"),
    [
        ("route-korea", [], "E-9"),
        ("route-korea", ["ID", "TW"], "ke Taiwan"),
        ("route-japan", ["TW", "JP"], "SSW"),
        ("route-korea", ["NZ"], "lowongan/list"),
        ("route-crew", ["TW"], "buku pelaut"),
        ("find-lawful-job", ["KH"], "Tidak ada jalur resminya"),
        ("find-lawful-job", ["KW"], "moratorium"),
        ("wage", ["DE"], "€13,90 per jam"),
        ("wage", ["SA"], "belum punya angka"),
        ("wage", ["ID"], "RM1.700"),
        ("cost", ["SG"], "satu bulan gaji"),
        ("cost", ["PL"], "ditanggung pemberi kerja"),
        ("loan", ["JP"], "Rp100 juta"),
    ],
)
def test_the_country_chooses_the_answer(ask, topic, countries, said):
    assert said in ask(topic, *countries)


@pytest.mark.parametrize("topic", [None, "horoscope"])
def test_a_question_outside_the_topics_gets_a_person(ask, topic):
    assert re.match(r"(?s)Maaf, .*08001000", ask(topic))


def test_a_link_is_a_link_without_its_punctuation(book):
    runs = [run for entry in guide(book, "en") for block in entry.text for run in block]
    assert all((run.style == "link") == ("https://" in run.text) for run in runs)
    assert all(run.text[-1].isalnum() for run in runs if run.style == "link")
