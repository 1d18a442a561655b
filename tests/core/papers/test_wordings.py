"""The same term or class, as different offices would print it."""

import json
from pathlib import Path

import pytest

from awas_core.case import Severity
from awas_core.datafiles import read_yaml
from awas_core.papers import recognise
from tests.core.papers.samples import HOLDER, contract
from training.heads.clause import written

WORDINGS = read_yaml(Path(__file__).with_name("wordings.yaml"))
# Model-written and model-labelled.
WHOLE = Path(__file__).with_name("whole-papers.jsonl").read_text(encoding="utf-8").splitlines()
FAIR_CONTRACTS = Path(__file__).with_name("fair-contracts.txt").read_text("utf-8").split("----\n")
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
    ("clause", "severity", "origin"),
    [
        ("Paspor pekerja disimpan oleh majikan selama masa kontrak.", "STOP", "rule"),
        ("The Company will retain the Employee's passport.", "STOP", "rule"),
        ("Paspor disimpan majikan, dan pekerja diberi fotokopi.", "CAUTION", "rule"),
        (
            "The Worker gets her passport back when she has completed the contract.",
            "CAUTION",
            "model",
        ),
        ("Paspor disimpan kapten selama berlayar.", "CAUTION", "rule"),
    ],
)
def test_only_a_plain_clause_on_the_passport_is_a_stop(clause, severity, origin, book):
    (flag,) = recognise(contract(clause), book).flags
    assert (flag.rule, flag.severity, flag.origin) == ("passport-held", severity, origin)


def test_a_whole_fair_contract_gives_nothing(book):
    for text in FAIR_CONTRACTS:
        paper = recognise(text, book)
        assert (paper.kind, paper.terms, paper.flags) == ("contract", (), ()), text[:40]


def test_no_written_fair_sentence_gives_a_stop(book):
    fair = [clause for name, clause in written() if name in ("fair", "plain")]
    for at in range(0, len(fair), 4):
        flags = recognise(contract(*fair[at : at + 4]), book).flags
        assert Severity.STOP not in [flag.severity for flag in flags], fair[at : at + 4]


def test_one_sentence_may_hold_several_terms(book):
    clause = (
        "Saya menyerahkan sertifikat tanah sebagai jaminan, "
        "sanggup membayar denda 20 juta jika mundur dan tidak akan menuntut PT."
    )
    assert recognise(contract(clause), book).terms == ("penalty", "land-title", "waiver")


def test_a_rule_for_ads_counts_in_a_clause_unless_the_clause_forbids_it(book):
    def rules(clause):
        return [(it.rule, it.severity) for it in recognise(contract(clause), book).flags]

    assert rules("Pekerja masuk ke Taiwan memakai visa turis.") == [("visa-not-for-work", "STOP")]
    assert rules("Perusahaan dilarang mengirim pekerja memakai visa turis.") == []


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
        "PENCATATAN SIPIL\nKUTIPAN AKTA KELAHIRAN\ndi Cilacap telah lahir\nRATNA",
        "NIK 33010255O699OOO4\nNama RATNA\nTempatTglLahir CILACAP 15-06-1999",
    ],
)
def test_a_driving_licence_and_a_misread_card_are_identity_documents(card, book):
    assert recognise(card, book).kind == "identity"
