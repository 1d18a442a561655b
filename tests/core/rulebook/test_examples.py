"""What CI asks of the shipped rules, beyond what an operator's need in order to load."""

import re

import pytest

from awas_core.auditing import try_examples, unguarded_terms


@pytest.fixture(scope="module")
def trials(book):
    return try_examples(book)


def test_every_example_matches_and_no_near_miss_does(trials):
    assert len(trials) > 700
    assert [trial for trial in trials if trial.fault] == []


def test_every_pattern_has_a_name_an_example_and_a_near_miss(book):
    lacking = [
        f"{rule.id}/{pattern.name}"
        for rule in book.rules.values()
        for pattern in rule.patterns
        if re.fullmatch(r"(softly_)?when-\d+", pattern.name)
        or not (pattern.example and pattern.near_miss)
    ]
    assert lacking == []


def test_no_ordinary_word_is_a_stop_by_itself(book):
    assert unguarded_terms(book) == []


def test_a_rule_that_can_soften_has_wording_for_it(book):
    keys = [f"rule-{rule.id}.softened" for rule in book.rules.values() if rule.can_soften]
    assert [key for key in keys for words in book.locales.values() if key not in words] == []
