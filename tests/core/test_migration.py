"""Files that format 1 wrote open whole."""

import json
from datetime import date
from pathlib import Path

import pytest
from pydantic import ValidationError

import awas_core
from awas_core import Case

FROZEN = Path(__file__).parents[1] / "format-1"


def holds(whole, part):
    """Whether all of `part` is in `whole`, which may have more keys."""
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


def test_a_case_keeps_all_that_it_had_and_has_one_part():
    stored = (FROZEN / "case.json").read_text()
    case = Case.model_validate_json(stored)
    assert holds(case.model_dump(mode="json"), json.loads(stored) | {"format": 2})
    assert [case.text_of(part) for part in case.parts] == [case.redacted_text]
    assert Case.model_validate_json(case.model_dump_json()) == case
    assert "Polisi menangkap" in awas_core.why(case) and "STOP" in awas_core.reply(case)


def test_a_later_format_is_refused():
    with pytest.raises(ValidationError, match="format"):
        Case.model_validate(json.loads((FROZEN / "case.json").read_text()) | {"format": 3})


def test_an_imported_register_opens():
    book = awas_core.load_rulebook(register=FROZEN / "register.json")
    ad = "Lowongan perawat lansia di Taiwan lewat P3MI PT Contoh Impor Format Satu, gaji 10 juta"
    [lookup] = awas_core.check(ad, book).lookups
    assert (lookup.list_date, lookup.listed_as) == (
        date(2026, 12, 1),
        "PT Contoh Impor Format Satu",
    )
