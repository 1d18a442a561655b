"""The same term or class, as different offices would print it."""

from pathlib import Path

import pytest

from awas_core.datafiles import read_yaml
from awas_core.papers import recognise
from tests.core.papers.samples import HOLDER, contract

WORDINGS = read_yaml(Path(__file__).with_name("wordings.yaml"))


@pytest.mark.parametrize("term", WORDINGS["clauses"])
def test_a_clause_gives_its_term_and_a_fair_one_none(term, book):
    for clause in WORDINGS["clauses"][term]:
        assert (recognise(contract(clause), book).terms or ("none",)) == (term,), clause


@pytest.mark.parametrize("label", WORDINGS["visas"])
def test_a_visa_is_known_by_its_own_class_and_not_by_its_small_print(label, book):
    for printed in WORDINGS["visas"][label]:
        paper = recognise(printed.replace(" | ", "\n").replace("HOLDER", HOLDER), book)
        assert f"{paper.country} {paper.allows}" == label, printed


@pytest.mark.parametrize(
    "card",
    [
        "DRIVING LICENSE\nSURAT IZIN MENGEMUDI C\n1234-5678-000123\n1. DIMAS\n3. O - PRIA",
        "NIK 33010255O699OOO4\nNama RATNA\nTempatTglLahir CILACAP 15-06-1999",
    ],
)
def test_a_driving_licence_and_a_misread_card_are_identity_documents(card, book):
    assert recognise(card, book).kind == "identity"
