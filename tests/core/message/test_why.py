from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from awas_core.blocks import plain
from awas_core.case import DroppedLine, Evidence, Listing, Step
from awas_core.message import agency, why, why_pages
from awas_core.passage import Passage
from awas_core.words import LANGUAGES
from tests.core.message.cases import any_case, case, finding, line, lookup


@given(any_case(), st.sampled_from(LANGUAGES))
def test_every_finding_is_explained_with_its_official_sources(book, case, lang):
    message = why(case, book, lang)
    links = {run.text for block in message for run in block if run.style == "link"}
    for found in case.findings:
        assert book.words(lang)(f"rule-{found.rule}.why") in plain(message)
        assert {source.url for source in found.sources if not source.is_press} <= links
    assert "a.bc.de" not in plain(message).lower()


def test_it_shows_the_whole_file(book):
    explained = case(
        finding("visa-not-for-work", "visa turis OK"),
        finding("dest-thailand", "Bangkok", "model"),
        text="visa turis OK, daftar di loker.xyz",
        abroad=True,
        lookups=[lookup("no_name")],
        steps=[
            Step(name="media", outcome="done", cause="ocr"),
            Step(name="extract", outcome="off"),
            Step(name="search", outcome="over_budget"),
        ],
        evidence=Evidence(
            verified=[line("Thailand bukan tujuan penempatan.", "background")],
            dropped=[DroppedLine(url=None, reason="paraphrased")] * 2,
        ),
    )
    passages = {"uu18-p13": Passage("wajib memiliki Visa Kerja", date(2026, 12, 1))}
    text = plain(why(explained, book, "en", passages=passages, page_url="https://a.example/case/1"))
    for expected in (
        "A machine read it",
        "daftar di loker[.]xyz",
        '"visa turis OK": a tourist',
        "UU 18/2017 Pasal 13; Pasal 68; Pasal 83, 22 Nov 2017: https://peraturan.go.id/",
        'as read on 1 Dec 2026: "wajib memiliki Visa Kerja"',
        "undated",
        "press report: Kemnaker",
        "An AI model pointed at this part",
        "no agency name",
        'not about this offer: "Thailand bukan tujuan penempatan."\nhttps://berita.example/a#:~:',
        "2× reworded",
        "Reading by AI: off",
        "Web search: today's budget is spent",
        "KP2MI on 08001000",
        "https://a.example/case/1",
    ):
        assert expected in text


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_register_outcome_has_its_own_words_the_date_and_the_link(book, lang):
    kinds = "foreign_employer", "training_centre", "crewing"
    lookups = [*map(lookup, Listing), *(lookup("not_covered", not_covered=k) for k in kinds)]
    texts = {plain(agency(found, book, lang)) for found in lookups}
    assert len(texts) == len(lookups)
    assert all("2026" in text and "list_lembaga/p3mi" in text for text in texts)


@given(any_case(), st.sampled_from(LANGUAGES))
def test_the_first_page_is_one_message_and_the_rest_holds_the_whole_file(book, case, lang):
    first, *rest = why_pages(case, book, lang, page_url="https://a.example/case/1")
    assert len(plain(first)) <= 1400
    assert "https://a.example/case/1" in plain(first)
    assert all(f"\n{n}. " in plain(first) for n in range(1, len(case.findings) + 1))
    signs = "🛑⚠ℹ" if case.summary.needs else "🛑⚠ℹ🆘"  # Help may begin a page.
    assert all(plain(page)[0] not in signs for page in rest)
    whole = why(case, book, lang, page_url="https://a.example/case/1")
    assert set(whole[1:]) <= {block for page in (first, *rest) for block in page}


def test_the_first_page_keeps_the_evidence_lines_among_many_findings(book):
    sentences = [f"Polisi menyegel kantor ke-{n} " + "PT Angin Ribut " * 8 + "itu." for n in "123"]
    crowded = case(
        *("dest-cambodia", "visa-not-for-work", "passport-held", "debt-deduction"),
        steps=[Step(name="propose", outcome="failed")],
        evidence=Evidence(verified=list(map(line, sentences))),
    )
    first = plain(why_pages(crowded, book, "en")[0])
    assert all(f'"{sentence}"\nSource: https://berita.example/a' in first for sentence in sentences)
    assert "Choosing quotations: failed" in first


def test_a_stop_that_the_classifier_doubted_says_so(book):
    doubted = finding("task-deposit").model_copy(
        update={"unconfirmed": True, "severity": "CAUTION"}
    )
    assert "second reader was not sure" in plain(why_pages(case(doubted), book, "en")[0])
