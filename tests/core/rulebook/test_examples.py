"""Every example and near-miss in rules/flags, through the whole check."""

import pytest

from awas_core.case import Severity
from awas_core.pipeline import check
from awas_core.rulebook import shipped


def each(kind):
    return [
        pytest.param(rule, text, id=f"{rule.id}-{number}")
        for rule in shipped().rules.values()
        for number, text in enumerate(getattr(rule, kind), 1)
    ]


def findings(text):
    case = check(text)
    assert case.verdict is not None, f"not read as an offer, so no rule was tried: {text}"
    return {finding.rule: finding.severity for finding in case.findings}


@pytest.mark.parametrize(("rule", "text"), each("examples"))
def test_example_fires(rule, text):
    assert findings(text).get(rule.id) is rule.severity, text


@pytest.mark.parametrize(("rule", "text"), each("soft_examples"))
def test_soft_example_is_a_caution(rule, text):
    assert findings(text).get(rule.id) is Severity.CAUTION, text


@pytest.mark.parametrize(("rule", "text"), each("near_misses"))
def test_near_miss_fires_neither_its_rule_nor_any_stop(rule, text):
    found = findings(text)
    assert rule.id not in found, text
    assert Severity.STOP not in found.values(), text
