import pytest
from hypothesis import given
from hypothesis import strategies as st

from awas_core.text import fold, tokenize
from awas_core.text.numbers import parse_number


@pytest.mark.parametrize(
    "styled",
    [
        "KAMBOJA",
        "𝗞𝗔𝗠𝗕𝗢𝗝𝗔",
        "ｋａｍｂｏｊａ",
        "ᴋᴀᴍʙᴏᴊᴀ",
        "🅺🅰🅼🅱🅾🅹🅰",
        "Kаmbоjа",
        "Kam\u200bbo\u00adja",
        "Kámbojá",
        "ƙαɱႦσʝα",
        "кαмвσנα",
        "KΛMBӨJΛ",
        "КДМБФJД",
        "ӄǟʍɮօʝǟ",
    ],
)
def test_styled_letters_fold_to_plain_ones(styled):
    assert fold(styled).text == "kamboja"


def test_a_span_maps_back_to_the_original():
    text = "🔥 di 𝗞𝗮𝗺\u200b𝗯𝗼𝗷𝗮!"
    folded = fold(text)
    start = folded.text.index("kamboja")
    assert text[slice(*folded.span(start, start + 7))] == "𝗞𝗮𝗺\u200b𝗯𝗼𝗷𝗮"


@given(st.text())
def test_every_folded_character_has_an_origin_in_order(text):
    folded = fold(text)
    assert len(folded.origins) == len(folded.text)
    assert list(folded.origins) == sorted(folded.origins)


def test_an_abbreviation_does_not_end_a_sentence():
    tokens = tokenize("PT. Maju di Jl. Pemuda. Gaji Rp. 7.500.000,- sebulan")
    assert [t.word for t in tokens if t.sentence == 0] == ["pt", "maju", "di", "jl", "pemuda"]
    assert {t.sentence for t in tokens} == {0, 1}


@pytest.mark.parametrize("prefix", ["[25/12/26, 10.15.02] Bu Laos: ", "25/12/26 10.15 - Bu Laos: "])
def test_the_prefix_of_an_exported_chat_is_not_read(prefix):
    assert [t.word for t in tokenize(f"{prefix}loker\n{prefix}admin")] == ["loker", "admin"]


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("7.500.000", 7_500_000),
        ("1,352.00", 1352),
        ("1,3", 1.3),
        ("27.470", 27_470),
        ("1.2.3", None),
    ],
)
def test_figures(written, value):
    assert parse_number(written) == value
