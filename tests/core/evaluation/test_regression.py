"""The project's own cases may miss only what `known-misses.txt` admits, and no STOP is false."""

from collections import Counter

import pytest

from tests.cases.misses import BULK, KNOWN, LISTED, lines_of, report_on
from training.recipe import cases


@pytest.fixture(scope="module")
def misses(book):
    return lines_of(report_on(LISTED, book))


@pytest.fixture(scope="module")
def bulk(book):
    return report_on(BULK, book)


@pytest.fixture(scope="module")
def known():
    lines = KNOWN.read_text(encoding="utf-8").splitlines()
    return {" ".join(words) for line in lines if (words := line.partition("#")[0].split())}


def test_there_are_cases_and_each_has_its_own_id():
    assert set(Counter(case["id"] for case in cases("*.jsonl")).values()) == {1}


def test_no_case_regresses(misses, known):
    assert sorted(misses - known) == []


def test_a_miss_that_was_fixed_is_taken_off_the_list_so_that_it_cannot_return(misses, known):
    assert sorted(known - misses) == []


def test_a_false_stop_is_never_accepted(known, bulk):
    assert [line for line in known if line.endswith("no-false-stop")] == []
    assert [miss.id for miss in bulk.misses if miss.criterion == "no-false-stop"] == []


@pytest.mark.parametrize(
    ("criterion", "least"),
    [
        ("stop-where-required", 0.95),
        ("scam-flagged", 0.98),
        ("lawful-cleared", 0.9),
        ("verdict-expected", 0.95),
        ("speaks", 0.87),
        ("silent", 0.997),
        ("part-joins", 0.95),
        ("talk-stays-out", 0.95),
    ],
)
def test_the_bulk_of_the_cases_keeps_its_rates(bulk, criterion, least):
    tally = bulk.criteria[criterion]
    assert tally.passed >= least * tally.applicable
