import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import awas_core
from awas_core import UnusableInput, Verdict, check

CASES = Path(__file__).parents[1] / "cases"
TEXTS = [
    json.loads(line)["text"]
    for name in ("written", "reworded", "fresh-1")
    for line in (CASES / f"{name}.jsonl").read_text("utf-8").splitlines()
]


def restyled(first_capital, first_small):
    capitals = {ord("A") + n: first_capital + n for n in range(26)}
    return lambda text: text.translate(
        capitals | {ord("a") + n: first_small + n for n in range(26)}
    )


RESTYLINGS = {
    "upper": str.upper,
    "lower": str.lower,
    "title": str.title,
    "wide spaces": lambda text: text.replace(" ", "  "),
    "hard spaces": lambda text: text.replace(" ", "\u00a0"),
    "windows": lambda text: text.replace("\n", "\r\n"),
    "blank lines": lambda text: text.replace("\n", " \n\n"),
    "padded": lambda text: f"\ufeff \n{text}\n\n",
    "bold": restyled(0x1D5D4, 0x1D5EE),
    "full width": restyled(0xFF21, 0xFF41),
}


@pytest.mark.parametrize("restyle", RESTYLINGS.values(), ids=RESTYLINGS)
def test_the_verdict_does_not_depend_on_how_the_text_is_styled(restyle):
    changed = [text for text in TEXTS if check(restyle(text)).verdict != check(text).verdict]
    assert changed == []


WORDS = st.sampled_from(sorted({word for text in TEXTS[:60] for word in text.split(" ")}))
JUMBLES = st.lists(st.one_of(WORDS, st.sampled_from("\n:?,-❌("), st.text(max_size=3)), max_size=40)


@given(st.one_of(st.text(st.characters()), JUMBLES.map(" ".join)))
def test_no_input_crashes_the_check(text):
    try:
        case = check(text)
    except UnusableInput as refusal:
        assert refusal.cause == "empty"
    else:
        assert type(case).model_validate_json(case.model_dump_json()) == case


def test_every_excerpt_is_the_ads_own_words():
    for case in map(check, TEXTS):
        for finding in case.findings:
            assert finding.excerpt.strip()
            assert case.redacted_text[slice(*finding.span)] == finding.excerpt


@pytest.mark.parametrize(("text", "cause"), [(" \n\u200b", "empty"), ("a" * 20_001, "too_long")])
def test_unusable_input_is_refused_with_its_cause(text, cause):
    with pytest.raises(UnusableInput) as refusal:
        check(text)
    assert refusal.value.cause == cause


def test_cautions_never_add_up_to_a_stop():
    case = check("Loker CS online Bangkok, gaji $1500 tanpa skill, besok terbang, minat DM")
    assert len(case.findings) >= 4
    assert case.verdict is Verdict.VERIFY_FIRST


def test_news_is_judged_when_asked_but_not_volunteered_on():
    case = check(
        "Polisi mengatakan korban dijanjikan kerja admin di Kamboja dengan gaji Rp 15 juta."
    )
    assert (case.verdict, case.speaks) == (Verdict.STOP, False)


def test_a_relatives_warung_is_not_volunteered_on():
    case = check("butuh 1 orang jaga warung di Cimahi, upah 60rb/hari, minat japri")
    assert (case.verdict, case.speaks) == (Verdict.VERIFY_FIRST, False)


def test_a_listed_agency_does_not_clear_an_offer():
    assert check("PT Sukma Karya Sejati, loker CS Kamboja, gaji 15 juta").verdict is Verdict.STOP


def test_the_public_api_is_exactly_what_the_manual_declares():
    manual = (Path(__file__).parents[2] / "docs" / "api.md").read_text("utf-8")
    assert [name for name in awas_core.__all__ if f"`{name}" not in manual] == []


@pytest.mark.parametrize("restyle", [str.upper, str.lower, str.title])
def test_no_listed_agency_is_reported_as_missing(book, restyle):
    def outcome(name):
        name = name if name.startswith("PT") else f"PT. {name}"
        ad = f"{restyle(name)} membuka lowongan pabrik di Taiwan, gaji NT$ 29.000"
        return check(ad).lookups[0].outcome

    assert [n for n in book.register.names if outcome(n) not in {"active", "suspended"}] == []


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("PT Sukma Karya Sejati: job Taiwan 14 jt. Kerja di Kamboja, maaf ya.", "VERIFY_FIRST"),
        ("PT Sukma Karya Sejati: tidak dipungut biaya, kerja di Kamboja, gaji 14 jt.", "STOP"),
        ("Job Taiwan 14 jt. Kerja di Kamboja, maaf ya, tinggal 2 kursi.", "STOP"),
    ],
)
def test_a_hedged_stop_is_a_caution_only_for_someone_answerable(text, verdict):
    assert check(text).verdict == verdict


@pytest.mark.parametrize(
    "flag",
    ["Gak pakai kontrak, saling percaya", "Paspor ditahan biar ga kabur", "Pakai visa turis"],
)
def test_a_borrowed_agency_name_does_not_soften_a_plain_flag(flag):
    assert check(f"PT Sukma Karya Sejati: kerja di Brunei, gaji 7 jt. {flag}.").verdict == "STOP"


def test_a_pasted_warning_does_not_silence_the_bot():
    warning = "HATI-HATI PENIPUAN mengatasnamakan kami. Polisi sudah menangkap pelakunya."
    ad = "Staff admin dan telemarketing di Kamboja\nGaji 9-14 jt\nMinat? Telegram @hrd555"
    assert check(f"{warning}\n\n{ad}").speaks


@pytest.mark.parametrize(
    "ad",
    [
        "Lowongan barista. Lokasi: Kamboja, Ilir Timur I, Kota Palembang",
        "Lowongan marketing slot terbatas hanya 5 orang",
        "Dibutuhkan karyawan laundry, bisa menakar deterjen, pewangi, pelicin",
        "Hiring ticketing staff, familiar with Amadeus and tourist visa application",
        "Hiring a receptionist in Bali: scan guest passports, keep passports in the safe",
        "Lowongan SPG cantik, gaji 3 juta plus plus bonus",
    ],
)
def test_a_trades_own_words_are_no_stop(ad):
    assert check(ad).verdict is not Verdict.STOP
