"""The same term or class, as different offices would print it."""

import json
from pathlib import Path

import pytest

from awas_core.case import Severity
from awas_core.datafiles import read_yaml
from awas_core.papers import recognise
from tests.core.papers.samples import HOLDER, contract

WORDINGS = read_yaml(Path(__file__).with_name("wordings.yaml"))
# Model-written and model-labelled.
WHOLE = Path(__file__).with_name("whole-papers.jsonl").read_text(encoding="utf-8").splitlines()
LABELS = {
    "penalty": "withdrawal-penalty",
    "deduction": "wage-deduction",
    "land-title": "security-title",
    "passport": "documents-held",
    "originals": "documents-held",
    "waiver": "waiver",
}


@pytest.mark.parametrize("term", WORDINGS["clauses"])
def test_a_clause_gives_its_term_and_a_fair_one_none(term, book):
    for clause in WORDINGS["clauses"][term]:
        assert (recognise(contract(clause), book).terms or ("none",)) == (term,), clause


def test_a_clause_that_forbids_an_abuse_meets_no_rule(book):
    for clause in WORDINGS["clauses"]["none"]:
        assert recognise(contract(clause), book).flags == (), clause


@pytest.mark.parametrize(
    ("clause", "softened"),
    [
        ("Paspor pekerja disimpan oleh majikan selama masa kontrak.", False),
        ("The Company will retain the Employee's passport.", False),
        ("Paspor dan barang berharga disimpan oleh majikan.", True),
        ("Paspor disimpan kapten selama berlayar.", True),
    ],
)
def test_only_a_plain_clause_on_the_passport_is_a_stop(clause, softened, book):
    (flag,) = recognise(contract(clause), book).flags
    assert (flag.rule, flag.severity is Severity.CAUTION) == ("passport-held", softened)


def test_ocr_may_mix_up_letters_and_drop_spaces(book):
    clause = "Apabi1a mengundurkandiri, pekerja wajlb membayar gantirugi."
    assert recognise(contract(clause), book).terms == ("penalty",)


def test_whole_papers_give_their_facts(book):
    for case in map(json.loads, WHOLE):
        paper = recognise(case["text"], book)
        assert (paper.kind if paper else "none") == case["kind"], case["id"]
        if "country" in case:
            assert (paper.country, paper.allows) == (case["country"], case.get("allows")), case[
                "id"
            ]
        if "terms" in case:
            assert {LABELS[term] for term in paper.terms} == {*case["terms"]}, case["id"]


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
