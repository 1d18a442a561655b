import re
import string
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from awas_core.evaluation import read_cases
from awas_core.paths import RULES
from awas_core.text import fold

CASES = [
    case.text
    for path in sorted((Path(__file__).parents[2] / "cases").glob("*.jsonl"))
    for case in read_cases(path)
]
PIECES = re.split(
    " ",
    "pak Bu a.n. hub PT Jl. di Budi Tarkim bagus Dana Oman gaji kerja 0812 5550 +855 1.500.000 Rp "
    "satu o l @ gmail.com t.me/ https:// a.com/ ? ig: [nama] [nomor] ( ) , . - / \n 🔥 ﷺ ½ \u200b",
)
FORM_PIECES = re.split(
    r"\|",
    "Nama:|TTL:|Alamat:|Agama:|Budi Tarkim|14 Maret 2004|Jl. Kenanga|Islam|saya|janda|anak 1|"
    "Suku:|Alergi|hepatitis|tinggal di|0812 5550 1234|loker|gaji|*|,|/|\n",
)
jumbles = st.lists(st.tuples(st.sampled_from(PIECES), st.sampled_from(["", " "]))).map(
    lambda pieces: "".join(map("".join, pieces))
)
BOLD = str.maketrans(
    string.ascii_uppercase + string.ascii_lowercase + string.digits,
    "".join(map(chr, [*range(0x1D400, 0x1D434), *range(0x1D7CE, 0x1D7D8)])),
)


def test_a_second_run_changes_nothing(redacted):
    once = [redacted(text) for text in CASES]
    assert [text for text in once if redacted(text) != text] == []


@settings(max_examples=200)
@given(st.lists(st.sampled_from(FORM_PIECES), max_size=14).map(" ".join))
def test_a_second_run_changes_nothing_in_a_jumbled_form(redacted, text):
    once = redacted(text)
    assert redacted(once) == once


@given(st.sampled_from(CASES))
def test_styled_letters_change_nothing(redacted, text):
    assert fold(redacted(text.translate(BOLD))).text == fold(redacted(text)).text


@given(st.sampled_from(CASES))
def test_windows_line_ends_change_nothing(redacted, text):
    assert redacted(text.replace("\n", "\r\n")).replace("\r\n", "\n") == redacted(text)


@settings(max_examples=400)
@given(jumbles | st.text(), jumbles | st.text())
def test_no_text_around_a_phone_crashes_redaction_or_saves_the_number(redacted, before, after):
    assert "7391" not in redacted(f"{before}\nhub 0813-7391-2846 ya\n{after}")


def test_the_lists_hold_only_folded_words_and_no_name_is_also_listed_as_a_word():
    lists = {
        path.name: set(re.sub("#.*", "", path.read_text(encoding="utf-8")).split())
        for path in (RULES / "privacy").glob("*.txt")
    }
    assert [w for words in lists.values() for w in words if not re.fullmatch("[a-z]+", w)] == []
    names = lists.pop("names.txt")
    assert names & set().union(*lists.values()) == set()
