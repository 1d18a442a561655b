import re
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from awas_core.blocks import paragraphs, plain
from awas_core.case import BigName, Evidence, Step
from awas_core.message import defang, lawful_route, no_verdict, reason, reply, risk
from awas_core.result import result
from awas_core.words import LANGUAGES
from tests.core.message.cases import NOW, any_case, case, finding, line, lookup

FOOTER = paragraphs("Ketik 'kenapa' dan kodenya ke nomor ini. ".ljust(150, "x"))
LIVE_LIST = "https://siskop2mi.bp2mi.go.id/profil/lembaga/list_lembaga/p3mi"


@pytest.fixture
def say(book):
    return lambda case, lang="en": plain(reply(case, book, lang))


def test_a_stop_reads_like_this(book, say):
    found = finding("dest-cambodia", "CS Kamboja"), finding("visa-not-for-work", "visa turis OK")
    assert say(case(*found, abroad=True, jobs=["CS"], countries=["KH"]), "id").split("\n") == [
        "🛑 STOP: jangan berangkat, jangan bayar.",
        'Tentang tawaran kerja "CS" di Kamboja.',
        "",
        "Lewat tawaran seperti ini, banyak WNI disekap dan dipaksa menipu orang. "
        "Tolong tahan dulu, ya: jangan kirim uang, paspor, atau KTP.",
        "",
        "Alasannya:",
        '1. "CS Kamboja": Kamboja bukan negara penempatan resmi pekerja migran. '
        "(KP2MI, 28 Okt 2025)",
        '2. "visa turis OK": visa turis, umrah, ziarah, atau bebas visa bukan izin kerja. '
        "(UU 18/2017 Pasal 13)",
        f"Sumber: {book.sources['kp2mi-cambodia'].url}",
        "",
        "Mau kerja kantor lewat jalur resmi? Cari di Disnaker atau Karirhub, "
        "atau tanya KP2MI di 08001000.",
        "",
        "Dicek Awas, 25 Des 2026. Bukti lengkap: /why",
    ]


@settings(max_examples=200)
@given(any_case(), st.sampled_from(LANGUAGES), st.sampled_from([None, FOOTER]))
def test_any_reply_fits_a_screen_and_keeps_what_matters(book, case, lang, footer):
    text = plain(reply(case, book, lang, footer=footer))
    assert len(text.encode("utf-16-le")) // 2 <= 890
    sign = {"STOP": "🛑", "VERIFY_FIRST": "⚠️", "NO_RED_FLAGS": "ℹ️"}[case.verdict]
    assert text.startswith("🆘" if case.summary.needs else sign)
    assert "a.bc.de" not in text.lower()
    if case.summary.needs:
        return
    assert text.endswith(plain(footer) if footer else "/why")
    assert bool(case.findings) == ("\n1. " in text)
    if case.findings and case.findings[0].rule == "child-as-hostess":
        assert "129" in text
    elif case.summary.abroad:
        assert "08001000" in text


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_rule_alone_gets_its_harm_then_its_reason_and_a_source_link(book, lang):
    words = book.words(lang)
    for rule in book.rules.values():
        for softened in {False, rule.can_soften}:
            found = finding(rule.id, "kata " * 20, softened=softened)
            flagged = case(found, abroad=True, jobs=["operator"], countries=["TW"])
            text = plain(reply(flagged, book, lang, footer=FOOTER))
            assert 0 < text.index(risk(flagged, book, lang)) < text.index(reason(found, words))
            text = plain(reply(flagged, book, lang))
            assert rule.sources[0].url in text or rule.id == "agency-not-confirmed"


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_wording_claims_safety_or_accuses(book, lang):
    for path in book.words(lang).resources:
        if path.stem in {"rules", "reply", "why", "register", "help", "guide", "points"}:
            assert not re.search(
                r"\b(aman|safe|penipu|fraudster|tppo)\b|✅", path.read_text("utf-8"), re.I
            )


def test_a_local_job_is_never_told_not_to_leave(book, say):
    for rule in book.rules:
        text = say(case(rule), "id")
        assert "jangan berangkat" not in text
        assert "08001000" not in text


def test_the_gravest_finding_sets_the_headline(say):
    assert say(case("task-deposit", "apk-or-otp")).startswith("🛑 STOP: pay nothing in")
    assert say(case("apk-or-otp", "personal-account")).startswith("🛑 STOP: do not open")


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
    text = say(held)
    assert text.startswith("🆘")
    assert text.index("+855 12 813 282") < text.index("+62 812 9007 0027")
    assert "do not go" not in text


def test_no_offer_and_an_unreadable_file_are_told_apart(say):
    assert "no job offer" in say(case(is_offer=False))
    unread = case(is_offer=False, steps=[Step(name="media", outcome="failed", cause="too_large")])
    assert re.match(r"Sorry, I could not read this: .*20 MB", say(unread))


def test_news_of_a_death_gets_no_verdict(say):
    text = say(case("mideast-domestic", needs=["dead", "unpaid"], countries=["SA"], abroad=True))
    assert text.startswith("🆘 HELP: we are so sorry")
    assert "STOP" not in text


@pytest.mark.parametrize(
    ("known", "about"),
    [
        (
            {"jobs": ["ART"], "companies": ["PT Asa"], "countries": ["HK"], "abroad": True},
            'About the job offer "ART" in the name of "PT Asa" in Hong Kong.',
        ),
        ({"text": "Halo kak\nAda kerja santai dari rumah"}, '"Ada kerja santai dari rumah".'),
    ],
)
@pytest.mark.parametrize("findings", [(), ("debt-deduction",), ("passport-held",)])
def test_every_verdict_names_its_offer(say, findings, known, about):
    assert say(case(*findings, **known)).split("\n")[1].endswith(about)


@pytest.mark.parametrize(
    ("rule", "job", "country", "brief", "full"),
    [
        ("mideast-domestic", "ART", "SA", "household work in Hong Kong", "HK$5,220"),
        ("visa-not-for-work", "barista", "SA", "a formal job", "moratorium"),
        ("korea-eps-private", "pabrik", "KR", "Korea is G to G", "E-9"),
        ("dest-cambodia", "Pabrik", "KH", "factory work in Korea", "SSW"),
        ("dest-cambodia", "koki", "KH", "Disnaker", "lowongan/list"),
        ("pay-to-be-hired", "kasir", None, "Karirhub", "karirhub.kemnaker.go.id"),
    ],
)
def test_a_stop_offers_a_route_to_the_same_work(book, say, rule, job, country, brief, full):
    stopped = case(rule, jobs=[job], countries=[country] if country else [], abroad=bool(country))
    assert brief in say(stopped)
    assert full in plain(lawful_route(stopped, book, "en", today=NOW.date()))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_caution_comes_with_two_or_three_questions(book, lang):
    for rule in book.rules.values():
        doubted = case(finding(rule.id, "kata " * 20, softened=True), abroad=True, jobs=["ART"])
        asked = plain(reply(doubted, book, lang, footer=FOOTER)).count("\n• ")
        assert asked in ((0,) if rule.advice in ("install", "task") else (2, 3)), rule.id


@pytest.mark.parametrize(
    ("site", "said"),
    [("pos.example", "site of Pos: https://pos.example"), (None, "site of Pos yourself")],
)
def test_a_borrowed_name_points_to_the_employers_own_site(say, site, said):
    text = say(case("borrowed-name", employer=BigName(name="Pos", site=site)))
    assert said in text
    assert re.search(r"(?i)give no .*number.* code", text)
    assert "official site" not in say(case(employer=BigName(name="Pos", site=site)))


def test_a_finding_in_pieces_quotes_each(say):
    pieces = finding("dest-cambodia").model_copy(update={"quotes": ("kerja admin", "di Poipet")})
    assert '"kerja admin" … "di Poipet":' in say(case(pieces))


@pytest.mark.parametrize(
    ("kind", "said"), [("link_only", "send the ad's text"), ("not_a_job", "no sign that")]
)
def test_a_bare_link_or_a_prize_gets_no_verdict(book, say, kind, said):
    assert said in say(case(is_offer=False, no_offer=kind)) == plain(no_verdict(kind, book, "en"))


@pytest.mark.parametrize("needs", [(), ("held",)])
def test_a_reader_outside_a_chat_is_told_to_type_no_command(book, needs):
    assert not re.search(r" /\w", result(case("dest-cambodia", needs=needs), book, "id").reply)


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
