from urllib.parse import urlsplit

import pytest

from awas_core.blocks import plain
from awas_core.message import why
from awas_core.message.reasons import source_link
from tests.core.message.cases import case


def test_no_title_is_a_placeholder(book):
    assert [source.id for source in book.sources.values() if "[" in source.title] == []
    assert book.sources["kp2mi-thailand"].title_is_ours
    assert not book.sources["kp2mi-cambodia"].title_is_ours


def test_a_law_that_is_not_on_a_governments_site_is_marked_as_a_copy(book):
    for source in book.sources.values():
        if source.kind in ("statute", "regulation"):
            labels = set(urlsplit(source.url).hostname.split("."))
            assert source.unofficial_copy == labels.isdisjoint({"go", "gov"}), source.id


@pytest.mark.parametrize(
    ("lang", "mark"), [("id", "salinan tidak resmi"), ("en", "unofficial copy")]
)
def test_a_link_to_an_unofficial_copy_says_so(book, lang, mark):
    debt, copy = case("debt-deduction"), book.sources["perban9-2020-p4"]
    assert f"({mark}): {copy.url}" in plain(why(debt, book, lang))
    cited = debt.findings[0].model_copy(update={"sources": (copy,)})
    assert mark in plain((source_link(cited, book.words(lang)),))
