from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from awas_core.blocks import plain
from awas_core.case import DroppedLine, Evidence, Listing, Step
from awas_core.message import agency, why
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
        "Ask KP2MI on 08001000",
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
