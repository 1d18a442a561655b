import re
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from awas_core.blocks import paragraphs, plain
from awas_core.case import Evidence, Step
from awas_core.message import defang, help_contacts, main_reason, questions, reason, reply
from awas_core.words import LANGUAGES
from tests.core.message.cases import any_case, case, finding, line, lookup

FOOTER = paragraphs("Ketik 'kenapa' dan kodenya ke nomor ini. ".ljust(150, "x"))
LIVE_LIST = "https://siskop2mi.bp2mi.go.id/profil/lembaga/list_lembaga/p3mi"


@pytest.fixture
def say(book):
    return lambda case, lang="en": plain(reply(case, book, lang))


def test_a_stop_reads_like_this(book, say):
    found = finding("dest-cambodia", "CS Kamboja"), finding("visa-not-for-work", "visa turis OK")
    assert say(case(*found, abroad=True), "id").split("\n") == [
        "🛑 STOP: jangan berangkat, jangan bayar.",
        "",
        "Terima kasih sudah berbagi. Tolong tahan dulu, ya: jangan kirim uang, paspor, atau KTP. "
        "Mau kerja di luar negeri lewat jalur resmi? Tanyakan ke KP2MI di 08001000.",
        "",
        "Alasannya:",
        '1. "CS Kamboja": Kamboja bukan negara penempatan resmi pekerja migran. '
        "(KP2MI, 28 Okt 2025)",
        '2. "visa turis OK": visa turis, umrah, ziarah, atau bebas visa bukan izin kerja. '
        "(UU 18/2017 Pasal 13)",
        f"Sumber: {book.sources['kp2mi-cambodia'].url}",
        "",
        "Dicek Awas, 25 Des 2026. Bukti lengkap: /why",
    ]


@settings(max_examples=200)
@given(any_case(), st.sampled_from(LANGUAGES), st.sampled_from([None, FOOTER]))
def test_any_reply_fits_a_screen_and_keeps_what_matters(book, case, lang, footer):
    text = plain(reply(case, book, lang, footer=footer))
    assert len(text.encode("utf-16-le")) // 2 <= 890
    sign = {"STOP": "🛑", "VERIFY_FIRST": "⚠️", "NO_RED_FLAGS": "ℹ️"}[case.verdict]
    assert text.startswith(sign) or (text.startswith("🆘") and sign == "ℹ️" and sign in text)
    assert text.endswith(plain(footer) if footer else "/why")
    assert bool(case.findings) == ("\n1. " in text)
    assert "a.bc.de" not in text.lower()
    if case.summary.abroad and not case.summary.needs:
        assert "08001000" in text


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_rule_alone_gets_its_reason_and_a_source_link(book, lang):
    for rule in book.rules.values():
        for softened in {False, rule.can_soften}:
            found = finding(rule.id, "kata " * 20, softened=softened)
            text = plain(reply(case(found, abroad=True), book, lang, footer=FOOTER))
            assert reason(found, book.words(lang)) in text
            assert rule.sources[0].url in text or rule.id == "agency-not-confirmed"


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_wording_claims_safety_or_accuses(book, lang):
    for path in book.words(lang).resources:
        if path.stem in {"rules", "reply", "why", "register", "help"}:
            assert not re.search(
                r"\b(aman|safe|penipu|fraudster|tppo)\b|✅", path.read_text("utf-8"), re.I
            )


def test_a_local_job_is_never_told_not_to_leave(book, say):
    for rule in book.rules:
        text = say(case(rule), "id")
        assert "jangan berangkat" not in text
        assert "08001000" not in text


def test_the_gravest_finding_sets_the_headline(say):
    assert say(case("task-deposit", "apk-or-otp")).startswith("🛑 STOP: do not pay")
    assert say(case("apk-or-otp", "personal-account")).startswith("⚠️ VERIFY FIRST: do not open")


def test_a_press_report_and_a_missing_date_are_labelled(say):
    assert "(press report: Kemlu, 4 Oct 2024)\nSource (press report):" in say(case("dest-conflict"))
    assert "(Government of Korea, undated)" in say(case("korea-eps-private"))


def test_the_same_words_are_quoted_once(say):
    text = say(case(finding("dest-scam-region", "di Laos"), finding("passport-held", "di Laos")))
    assert text.count('"di Laos"') == 1
    assert "2. Workers have the right" in text


def test_a_models_finding_is_marked(say):
    assert "read by AI" in say(case(finding("dest-cambodia", origin="model")))


def test_no_red_flags_is_no_guarantee(say):
    assert say(case()).startswith("ℹ️ NO RED FLAGS FOUND: this is not a guarantee.")


def test_our_own_failure_does_not_blame_the_offer(say):
    text = say(case(steps=[Step(name="search", outcome="failed")]))
    assert "on our side, so this is no judgement of the offer" in text
    assert "recruiter" not in text


@pytest.mark.parametrize("findings", [(), ("dest-thailand",), ("dest-cambodia", "passport-held")])
def test_a_spent_budget_is_shown(say, findings):
    assert "budget" in say(case(*findings, steps=[Step(name="search", outcome="over_budget")]))


def test_a_report_of_harm_is_quoted_and_background_is_not(say):
    lines = line("Kamboja jauh.", "background"), line("Polisi menyegel kantor PT Angin Ribut.")
    text = say(case(evidence=Evidence(verified=lines)))
    assert '"Polisi menyegel kantor PT Angin Ribut."\nSource: https://berita.example/a' in text
    assert "jauh" not in text


@pytest.mark.parametrize("outcome", ["active", "suspended", "similar", "not_listed"])
def test_a_lookup_comes_with_its_date_link_and_caveats(say, outcome):
    findings = () if outcome == "active" else ("agency-not-confirmed",)
    text = say(case(*findings, lookups=[lookup(outcome)], abroad=True))
    assert text.count("17 Oct 2026") == 1
    assert LIVE_LIST in text
    assert "may have changed" in text
    assert ("did not check the sender" in text) == (outcome != "not_listed")


def test_a_stop_that_names_a_listed_agency_says_that_names_get_copied(say):
    findings = "dest-cambodia", "visa-not-for-work", "passport-held"
    assert "copied" in say(case(*findings, lookups=[lookup("active")], abroad=True))


def test_a_fresh_list_is_not_called_stale(say):
    fresh = case(lookups=[lookup("active")], checked_at=datetime(2026, 11, 1, tzinfo=UTC))
    assert "may have changed" not in say(fresh)


def test_the_date_is_jakartas(say):
    assert "26 Dec 2026" in say(case(checked_at=datetime(2026, 12, 25, 18, tzinfo=UTC)))


@pytest.mark.parametrize("is_offer", [True, False])
def test_help_comes_before_any_reason(say, is_offer):
    held = case("dest-cambodia", is_offer=is_offer, needs=["held"], countries=["KH"], abroad=True)
    text = say(held).partition("Why:")[0]
    assert text.index("+855 12 813 282") < text.index("+62 812 9007 0027")
    assert "do not go" not in text


def test_with_no_need_every_contact_is_listed_with_its_date(book):
    text = plain(help_contacts(book, "en"))
    assert all((c.phone or c.whatsapp or c.url or "?") in text for c in book.contacts)
    assert text.count("As published on") + text.count("undated") == len(book.contacts)


def test_no_offer_and_an_unreadable_file_are_told_apart(say):
    assert "no job offer" in say(case(is_offer=False))
    unread = case(is_offer=False, steps=[Step(name="media", outcome="failed", cause="too_large")])
    assert re.match(r"Sorry, I could not read this: .*20 MB", say(unread))


def test_questions_follow_the_findings_then_the_gaps(book):
    open_ended = case("debt-deduction", "overseas-costs-charged", unstated=["visa", "job", "pay"])
    assert plain(questions(open_ended, book, "en")).split("\n• ")[1:] == [
        "May I have every cost and deduction in writing?",
        "Which visa is it, and is it issued before I leave?",
        "What exactly would I do each day?",
    ]
    assert questions(case("apk-or-otp", unstated=["job"]), book, "en") == ()


def test_an_objection_gets_one_reason_and_a_person(book):
    text = plain(main_reason(case("dest-cambodia", "passport-held", abroad=True), book, "en"))
    assert "Cambodia is not" in text
    assert "passport" not in text
    assert "08001000" in text


def test_a_case_outlives_its_rule(say):
    retired = finding("dest-cambodia").model_copy(update={"rule": "long-gone"})
    assert "we no longer use this rule" in say(case(retired))


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("https://loker.example.com/a", "https[:]//loker[.]example[.]com/a"),
        ("loker\u200b.\u200bxyz", "loker[.]xyz"),
        ("10.20.30.40/apk", "10[.]20.30.40/apk"),
        ("tg://resolve @hrd /hapus", "tg[:]//resolve [@]hrd ∕hapus"),
        ("Rp 7.500.000/bulan. a.n. PT. Asa", "Rp 7.500.000/bulan. a.n. PT. Asa"),
    ],
)
def test_nothing_from_an_ad_can_be_tapped(text, shown):
    assert defang(text) == shown
