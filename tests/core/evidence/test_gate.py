import html
import json
from hashlib import sha256
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from awas_core.case import DroppedLine
from awas_core.evidence.gate import Found, Proposal, gate
from awas_core.evidence.lines import sift
from awas_core.evidence.pages import page_of
from awas_core.evidence.sentences import sentences

URL = "https://berita.example/2026/loker-palsu"
FIRST = 'Menurut Kemlu, PT. Maju Jaya meminta Rp. 1.500.000 untuk "biaya admin" sebelum berangkat.'
SECOND = "Para pelamar tidak pernah menerima kontrak kerja dari perusahaan itu."
THIRD = "Polisi masih memeriksa sejumlah saksi di Kupang hingga pekan depan."
OTHER = "Anak-anak muda diminta memeriksa izin agen lebih dahulu."
PAGE = page_of(URL, "Berita", f"{FIRST} {SECOND} {THIRD} [...] {OTHER}")


def through(quote, page=PAGE, url=URL):
    outcome = gate(Proposal(url=url, quote=quote), [page])
    return outcome.reason if isinstance(outcome, DroppedLine) else outcome.text


@pytest.mark.parametrize(
    ("quote", "outcome"),
    [
        (SECOND, SECOND),
        ("pernah menerima kontrak kerja dari perusahaan", SECOND),
        ("maju jaya meminta rp 1.500.000 untuk “biaya admin”", FIRST),
        ("untuk biaya admin sebelum berangkat. Para pelamar", f"{FIRST} {SECOND}"),
        ("Para pelamar ... kontrak kerja dari perusahaan itu", SECOND),
        ("Maju Jaya meminta […] tidak pernah menerima kontrak", f"{FIRST} {SECOND}"),
        ("… tidak pernah menerima kontrak kerja dari …", SECOND),
        ("Maju Jaya meminta ... memeriksa sejumlah saksi", "not_in_page"),
        ("kontrak kerja dari ... Para pelamar tidak", "not_in_page"),
        ("tidak pernah menerima kontrak kerja", "too_short"),
        ("Anak-anak muda diminta memeriksa izin", "too_short"),
        ("tidak - pernah - menerima - kontrak ...", "too_short"),
        ("", "too_short"),
        ("hingga pekan depan. Anak-anak muda diminta", "spans_chunks"),
        ("hingga pekan depan. [...] Anak-anak muda diminta", "spans_chunks"),
        ("Para pelamar tidak pernah menerima kontrak apa pun", "paraphrased"),
        ("PT Maju Jaya meminta Rp 1.500.000 untuk suap", "paraphrased"),
        ("Jaya meminta Rp 15.000.000 untuk biaya admin", "not_in_page"),
        ("Para pelamar pernah menerima kontrak kerja", "not_in_page"),
        ("lamar tidak pernah menerima kontrak kerja", "not_in_page"),
    ],
)
def test_a_quote_gives_the_whole_sentence_or_a_reason(quote, outcome):
    assert through(quote) == outcome


@pytest.mark.parametrize(
    "url",
    [
        f"{URL}/",
        f"<{URL}>.",
        URL.upper(),
        f" {URL}#bagian-2",
        f"{URL}?utm_source=x&utm_medium=y",
        URL.replace("/", "\\/"),
        URL.replace("-", "%2D"),
        URL.replace("https://", "http://www."),
        URL.replace("example", "example:443"),
        URL.replace("berita", "ｂｅｒ\u200bｉｔａ"),
    ],
)
def test_the_same_address_passes_however_it_is_written(url):
    assert through(SECOND, url=url) == SECOND


@pytest.mark.parametrize(
    "url",
    [f"{URL}-2", f"{URL}?page=2", URL.replace(".example", ".example.evil.example"), URL[:-6], ""],
)
def test_another_address_is_dropped_and_not_kept(url):
    dropped = gate(Proposal(url=url, quote=SECOND), [PAGE])
    assert dropped == DroppedLine(url=None, reason="url_not_returned")


def test_a_quote_must_be_on_the_page_that_it_is_credited_to():
    other = page_of("https://lain.example/", "Lain", OTHER)
    assert gate(Proposal(url=other.url, quote=SECOND), [PAGE, other]).reason == "not_in_page"


def test_a_chunk_cut_mid_sentence_is_completed_from_the_whole_page():
    sentence = "Tidak benar bahwa PT Maju Jaya menipu para calon pekerja, kata polisi."
    whole = f"Beranda\n{THIRD} {sentence} {OTHER}"
    page = page_of(URL, "", "PT Maju Jaya menipu para calon pekerja", whole)
    found = gate(Proposal(url=URL, quote="PT Maju Jaya menipu para calon"), [page])
    assert (found.text, found.offset) == (sentence, whole.index(sentence))
    assert page.sha256 == sha256(whole.encode()).hexdigest()
    assert through(OTHER, page) == "not_in_page"


@pytest.mark.parametrize(
    "expected",
    [
        ["Judul berita", "Isi berita di Jl. Melati No. 5 itu.", "Kalimat kedua!"],
        ['"Kami ditipu!" kata korban.', "(Ia lalu pulang.)"],
        ["PT Maju Jaya tidak pernah\nterlibat perkara itu."],
        ["Dalam keterangan tertulisnya, polisi menyatakan tidak benar bahwa\nPT Maju menipu."],
    ],
)
def test_pages_split_into_whole_sentences(expected):
    text = "\n".join(expected)
    assert [text[start:end] for start, end in sentences(text)] == expected


def test_a_shown_line_is_redacted_and_so_is_its_link(book, vocabulary):
    sentence = "Ibu Siti Aminah (0812-3456-7890) mengaku di-PHK sebelum sempat menerima upah."
    content = f"{THIRD} {sentence}"
    page = page_of(f"{URL}#atas", "Kisah Ibu Siti Aminah", content)
    proposals = [Proposal(url=URL, quote=sentence), Proposal(url=URL, quote=sentence[4:])]
    (line,) = sift(proposals, [page], [], vocabulary, book.lexicon).verified
    assert line.sentence.endswith("([nomor]) mengaku di-PHK sebelum sempat menerima upah.")
    assert line.link.startswith(f"{URL}#:~:text=")
    assert line.link.endswith("mengaku%20di%2DPHK%20sebelum%20sempat%20menerima%20upah.")
    assert line.offset == content.index(sentence)
    assert line.page_sha256 == sha256(content.encode()).hexdigest()
    assert not any(detail in line.model_dump_json() for detail in ("Siti", "Aminah", "3456"))


WORDS = st.one_of(
    st.text("abcdefghijklmnopqrstuvwxyzé", min_size=2, max_size=9),
    st.sampled_from(["1.500.000", "2026", "anak-anak", "Jum'at", '"resmi"', "R&D", "gaji,"]),
)
STYLES = [
    str.upper,
    str.title,
    lambda text: text.replace(" ", "  \t"),
    lambda text: text.replace(" ", "\u00a0"),
    lambda text: text.replace(" ", "\r\n"),
    lambda text: text.replace('"', "“").replace("'", "’").replace("-", "–"),
    lambda text: text.replace("a", "a\u00ad"),
    lambda text: "\u200b".join(text),
    lambda text: "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in text),
    lambda text: f"«{text}»",
    lambda text: f"**{text}**",
    lambda text: f"{text}.!",
]
ESCAPES = [str, html.escape, json.dumps, lambda text: html.escape(html.escape(text))]


@st.composite
def styled(draw, words):
    text = " ".join(words)
    for style in draw(st.lists(st.sampled_from(STYLES), max_size=4)):
        text = style(text)
    return draw(st.sampled_from(ESCAPES))(text)


@st.composite
def passages(draw):
    words = draw(st.lists(WORDS, min_size=6, max_size=30))
    start = draw(st.integers(0, len(words) - 6))
    passage = words[start : draw(st.integers(start + 6, len(words)))]
    return page_of(URL, "", f"{OTHER} [...] {draw(styled(words))}"), passage


@settings(max_examples=150)
@given(passages(), st.data())
def test_any_true_passage_passes_however_either_side_is_styled(example, data):
    page, passage = example
    assert isinstance(gate(Proposal(url=URL, quote=data.draw(styled(passage))), [page]), Found)


@settings(max_examples=150)
@given(st.lists(st.text("abcdefgh", min_size=2, max_size=6), min_size=8, unique=True), st.data())
def test_no_passage_passes_with_a_word_changed(words, data):
    page = page_of(URL, "", data.draw(styled(words)))
    at = data.draw(st.integers(0, len(words) - 1))
    word = words[at]
    near = st.sampled_from([word[1:], word[:-1], f"{word}nya", f"di{word}", "tidak", *words])
    changed = data.draw(near)
    assume(changed != word)
    quote = data.draw(styled([*words[:at], changed, *words[at + 1 :]]))
    assert through(quote, page) in {"paraphrased", "not_in_page"}


@given(st.text(max_size=200), st.text(max_size=200), st.text(max_size=80))
def test_whatever_passes_is_the_pages_own_text(excerpts, whole, quote):
    page = page_of(URL, "", f"{excerpts} {SECOND}", f"{whole} {excerpts} {SECOND}")
    for attempt in (quote, f"{quote} {SECOND}"):
        if isinstance(found := gate(Proposal(url=URL, quote=attempt), [page]), Found):
            assert any(found.text in chunk.text for chunk in page.chunks)
    assert SECOND in through(SECOND, page)


def test_the_manuals_recipe_agrees_with_the_gate():
    manual = (Path(__file__).parents[3] / "docs/evidence.md").read_text("utf-8")
    exec(manual.split("```python")[1].split("```")[0], recipe := {})
    quotes = [*(style(FIRST) for style in (*STYLES, html.escape)), FIRST.replace("500", "600")]
    assert [recipe["is_on_page"](quote, FIRST) for quote in quotes] == [
        through(quote) == FIRST for quote in quotes
    ]
