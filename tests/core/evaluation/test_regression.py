"""The project's own cases may miss only what `known-misses.txt` admits."""

from functools import partial
from pathlib import Path

import pytest

from awas_core.evaluation import evaluate, read_cases
from awas_core.pipeline import check

CASES = Path(__file__).parents[2] / "cases"


@pytest.fixture(scope="module")
def cases():
    """`triage/test_hearing.py` holds the `heard-` files to a rate instead."""
    paths = [path for path in sorted(CASES.glob("*.jsonl")) if not path.name.startswith("heard-")]
    return [case for path in paths for case in read_cases(path)]


@pytest.fixture(scope="module")
def misses(cases, book):
    report = evaluate(cases, partial(check, book=book))
    assert not report.faults
    return {f"{miss.id} {miss.criterion}" for miss in report.misses}


@pytest.fixture(scope="module")
def known():
    lines = (CASES / "known-misses.txt").read_text(encoding="utf-8").splitlines()
    return {" ".join(words) for line in lines if (words := line.partition("#")[0].split())}


def test_there_are_cases_and_each_has_its_own_id(cases):
    assert len({case.id for case in cases}) == len(cases) > 0


def test_no_case_regresses(misses, known):
    assert sorted(misses - known) == []


def test_a_miss_that_was_fixed_is_taken_off_the_list_so_that_it_cannot_return(misses, known):
    assert sorted(known - misses) == []
