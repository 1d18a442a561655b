"""A real Chromium at 360 px against the running bot, with JavaScript off unless a test says."""

import json
import os
import re
import time
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect, sync_playwright

from awas_core.case import Evidence
from awas_core.media import MAX_BYTES
from awas_core.pipeline import check
from awas_core.verdict import settle
from tests.bot.harness import bot_in_thread, require
from tests.bot.web.texts import AD, CASHIER, PLEA, QUESTION, via
from tests.core.message.cases import line
from tests.standins.server import PATIENCE, get, serving
from tests.standins.tavily import Tavily

POSTER = Path(__file__).parents[2] / "core" / "media" / "posters" / "plain.jpg"
OFFLINE = ("--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync")
SCREEN = 740
FINGER = 44
WAIT_FOR_EVIDENCE = "bot.web.front_page._WAIT_FOR_EVIDENCE_SECONDS"
expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    tavily = Tavily()
    with pytest.MonkeyPatch.context() as environment, serving(tavily.app) as origin:
        for name in [name for name in os.environ if name.startswith("AWAS_")]:
            environment.delenv(name)
        environment.setattr(WAIT_FOR_EVIDENCE, PATIENCE)
        unlimited = {"web_checks_per_minute": 999, "web_daily_credits": 999}
        folder = tmp_path_factory.mktemp("site")
        with bot_in_thread(data_dir=folder, **unlimited, **tavily.settings(origin)) as bot:
            bot.tavily = tavily
            yield bot


@pytest.fixture(scope="module")
def browser():
    chromium = require("chromium", "chromium-browser")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=OFFLINE)


@pytest.fixture
def visit(browser, bot):
    """Each visit is another person's phone."""
    with ExitStack() as phones:

        def visited(path="/", *, script=False, width=360):
            size = {"width": width, "height": SCREEN}
            phone = browser.new_context(
                viewport=size, java_script_enabled=script, base_url=bot.origin
            )
            phone.set_default_timeout(PATIENCE * 1000)
            page = phones.enter_context(phone).new_page()
            page.goto(path)
            return page

        yield visited
    bot.tavily.is_held = False


@pytest.fixture
def page(visit):
    return visit()


def send(page, text):
    page.locator("textarea").fill(text)
    with page.expect_navigation():
        page.locator("#check .button").click()
    return page


def settled(page, bot):
    """A STOP's page comes before its evidence, and reloads itself until that is in."""
    bot.settle()
    page.reload()
    return page


def switch_language(page):
    with page.expect_navigation():
        page.locator(".switch").click()


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= window.innerWidth")


def on_the_first_screen(locator):
    box = locator.first.bounding_box()
    return box["y"] >= 0 and box["y"] + box["height"] <= SCREEN


def cases(bot):
    return len(bot.records("case:"))


@pytest.mark.parametrize("width", [360, 1280])
def test_a_pasted_ad_reaches_its_evidence_and_no_page_scrolls_sideways(visit, bot, width):
    page, fetched = visit(width=width), []
    page.on("request", lambda request: fetched.append(request.url))
    assert fits(page)
    send(page, f"{AD}\n{'wkwk' * 40} https://loker.example/{'a' * 90}")
    settled(page, bot)
    assert page.locator("h1").inner_text().startswith("STOP")
    assert "Kamboja" in "".join(page.locator("mark").all_inner_texts())
    # Had the security policy blocked the style, this would be 16px.
    assert page.evaluate("getComputedStyle(document.body).fontSize") == "18px"
    assert fits(page)
    switch_language(page)
    assert "Cambodia" in page.locator(".finding").first.inner_text()
    for path in ("rules", "rules/borrowed-name", "guide", "guide/kr", "help", "privacy", "docs"):
        page.goto(f"/{path}")
        assert fits(page), path
    assert all(url.startswith(bot.origin) for url in fetched)


def test_an_uploaded_poster_reaches_its_evidence(page, bot):
    page.get_by_label("Atau pilih gambar").set_input_files(POSTER)
    with page.expect_navigation():
        page.get_by_role("button", name="Cek tawaran ini").click()
    assert settled(page, bot).locator("h1").inner_text().startswith("STOP")
    assert "Ratna" not in page.content()


def test_a_plea_gets_the_embassy_on_the_first_screen_in_either_language(page, bot):
    before = cases(bot)
    send(page, PLEA)
    assert on_the_first_screen(page.get_by_role("link", name="WhatsApp +855 12 813 282"))
    switch_language(page)
    assert "embassy in Cambodia" in page.locator(".urgent").inner_text()
    assert cases(bot) == before


def test_a_question_gets_its_answer_and_a_bare_link_no_clearance(page):
    assert "Korea" in send(page, QUESTION).locator("h1").inner_text()
    assert page.locator(".sources a").count()
    send(page, "https://loker.example/daftar")
    assert "belum saya cek" in page.get_by_role("alert").inner_text()
    assert not page.locator(".verdict").count()


@pytest.mark.parametrize(
    ("ad", "name"), [(AD, "Kamboja"), (via("PT Zafira Lintang"), "Taiwan"), (CASHIER, "kasir")]
)
def test_the_shared_text_names_the_offer_and_links_to_its_page(page, ad, name):
    share = send(page, ad).get_by_role("link", name="Bagikan lewat WhatsApp").first
    shared = unquote(share.get_attribute("href"))
    assert re.search(f"Tentang tawaran .*{name}", shared)
    assert shared.endswith(page.url)


def test_each_status_of_an_agency_looks_different_on_the_first_screen(page, bot):
    looks = []
    for name, says in {
        "PT Pandu Abdi Pertiwi": "kena sanksi",
        "PT Zafira Lintang Kencana": "tidak ditemukan",
        "PT Asa Jaya Makmur": "hanya mirip",
        "PT Sukma Karya Sejati": "tercatat aktif",
    }.items():
        page.goto(f"/case/{bot.call(bot.services.cases.save(check(via(name))))}")
        status = page.locator(".listing h2")
        assert says in status.inner_text() and on_the_first_screen(status)
        colour = status.evaluate("element => getComputedStyle(element).backgroundColor")
        looks.append((colour, status.locator("svg").inner_html()))
    assert [len(set(look)) for look in zip(*looks, strict=True)] == [4, 4]


def test_a_report_of_harm_that_is_the_only_reason_comes_first(visit, bot):
    harm = Evidence(verified=(line("Polisi menyegel kantor Toko Sumber Makmur."),))
    case = settle(check(CASHIER).model_copy(update={"evidence": harm}))
    page = visit(f"/case/{bot.call(bot.services.cases.save(case))}?lang=en")
    assert on_the_first_screen(page.get_by_text("Polisi menyegel"))
    assert "None of our" not in page.content()


def test_a_local_job_gets_no_overseas_agencies_and_no_contact_for_lost_money(page):
    shown = send(page, CASHIER.replace("Toko", "PT")).locator("main").inner_text()
    assert "Semua nomor bantuan" in shown
    assert not re.search("P3MI|IASC|sudah dikirim", shown)


def test_an_arabic_greeting_leaves_the_ad_left_to_right_and_badges_fit_a_finger(page):
    send(page, f"السلام عليكم\n{AD}")
    assert page.locator(".ad").evaluate("ad => getComputedStyle(ad).direction") == "ltr"
    for badge in page.locator(".ad a").all():
        assert min(badge.bounding_box()[side] for side in ("width", "height")) >= FINGER
    page.locator(".ad a").first.click()
    assert on_the_first_screen(page.locator(".finding:target h3"))


def test_a_stop_says_on_the_first_screen_that_we_are_still_looking(page, bot):
    bot.tavily.is_held = True
    send(page, "Dicari 10 orang staf chat di Myawaddy, gaji 1000 USD")
    assert page.locator("h1").inner_text().startswith("STOP")
    assert on_the_first_screen(page.get_by_text("masih dicari"))


def test_a_slow_check_shows_its_work_and_no_clearance_until_it_is_done(page, bot, monkeypatch):
    monkeypatch.setattr(WAIT_FOR_EVIDENCE, 0.1)
    bot.tavily.is_held = True
    send(page, CASHIER.replace("Toko Sumber Makmur", "PT Lambat Sentosa"))
    expect(page.locator("h1")).to_contain_text("MASIH DIPERIKSA")
    assert "TANDA BAHAYA" not in get(page.url).text  # The page itself may be reloading.
    bot.tavily.is_held = False
    expect(page.locator("h1")).to_contain_text("TANDA BAHAYA")


@pytest.mark.parametrize("script", [False, True])
def test_a_form_on_its_way_says_so(visit, script):
    page = visit(script=script)
    # A 204 leaves the page as it stands while an answer is awaited.
    page.route("**/check", lambda route: route.fulfill(status=204))
    expect(page.get_by_text("Sedang dicek")).to_be_hidden()
    page.locator("textarea").fill(AD)
    page.locator("#check .button").click(no_wait_after=True)
    expect(page.get_by_text("Sedang dicek")).to_be_in_viewport()


@pytest.mark.parametrize("script", [False, True])
def test_a_double_tap_makes_one_case(visit, bot, script):
    page, before, posts = visit(script=script), cases(bot), []
    page.on("request", lambda request: request.method == "POST" and posts.append(request))
    bot.tavily.is_held = True
    page.locator("textarea").fill(CASHIER.replace("Toko Sumber Makmur", f"PT Ganda {script} Jaya"))
    button = page.locator("#check .button").bounding_box()
    for _ in range(2):
        page.mouse.click(button["x"] + 50, button["y"] + 20)
        time.sleep(0.3)
    bot.tavily.is_held = False
    expect(page).to_have_url(re.compile("/case/"))
    assert cases(bot) == before + 1
    assert len(posts) == 1 or not script


@pytest.mark.parametrize("script", [False, True])
def test_nothing_typed_is_lost_by_switching_language_or_going_back(visit, bot, script):
    page, before = visit(script=script), cases(bot)
    page.locator("textarea").fill(AD)
    page.get_by_role("link", name="Aturan").click()
    page.go_back()
    expect(page.locator("textarea")).to_have_value(AD)
    switch_language(page)
    expect(page.get_by_label("Paste the offer")).to_have_value(AD)
    assert cases(bot) == before
    send(page, f"{AD} ya").go_back()
    expect(page.locator("textarea")).to_have_value(f"{AD} ya")
    expect(page.get_by_text("Checking.")).to_be_hidden()


def test_a_search_that_is_only_typed_comes_along_to_the_other_language(visit):
    page = visit("/rules")
    page.get_by_label("Cari aturan").fill("dipotong")
    switch_language(page)
    expect(page.get_by_label("Search the rules")).to_have_value("dipotong")


def test_nothing_typed_is_lost_by_a_refusal(page):
    Path("huge.jpg").write_bytes(bytes(MAX_BYTES * 2))
    page.get_by_label("Atau pilih gambar").set_input_files("huge.jpg")
    assert "20 MB" in send(page, AD).get_by_role("alert").inner_text()
    expect(page.locator("textarea")).to_have_value(AD)
    assert "20.000" in send(page, "loker " * 4000).get_by_role("alert").inner_text()
    page.get_by_role("link", name="Panduan").click()
    page.go_back()
    expect(page.locator("textarea")).to_have_value("loker " * 4000)


def test_whoever_made_a_case_can_delete_it_and_whoever_got_its_link_cannot(visit):
    maker = send(visit(), AD)
    relative = visit(maker.url)
    assert not relative.get_by_text("Hapus hasil ini").count()
    assert relative.request.post(f"{maker.url}/delete").status == 403
    maker.get_by_text("Hapus hasil ini").click()
    maker.get_by_role("button", name="Ya, hapus").click()
    expect(maker.locator("h1")).to_have_text("Hasilnya sudah dihapus")
    assert relative.reload().status == 404


def test_a_mistyped_address_gets_a_page_and_a_trailing_full_stop_opens_the_case(page):
    link = send(page, AD).url
    page.goto(f"{link}.")
    assert page.locator("h1").inner_text().startswith("STOP")
    assert page.goto("/rulez").status == 404
    expect(page.locator("h1")).to_have_text("Halaman ini tidak ada")


def test_the_rules_have_topics_and_a_search_and_english_explains_the_examples(visit):
    page = visit("/rules?lang=en")
    assert page.evaluate("document.documentElement.scrollHeight") < 2 * SCREEN
    page.get_by_text("Fees, pay and debt").click()
    expect(page.locator("#debt-deduction")).to_be_visible()
    for word in ("salary", "dipotong", "deducted"):
        page.get_by_label("Search the rules").fill(word)
        with page.expect_navigation():
            page.keyboard.press("Enter")
        expect(page.locator("#debt-deduction")).to_be_visible()
    page.locator("#debt-deduction > a").click()
    expect(page.locator(".example").first).to_contain_text("In English: Housemaid in Singapore")
    sources = page.locator(".sources").inner_text()
    assert "(unofficial copy)" in sources and "It is about: Launch" in sources
    assert "[" not in sources


def test_the_guide_goes_by_country_and_topic_with_sources_and_dates(page):
    page.get_by_role("link", name="Panduan").click()
    page.get_by_role("link", name="Korea Selatan").click()
    expect(page.locator("#route-korea")).to_contain_text("G to G")
    expect(page.locator("#wage-korea .sources")).to_contain_text(re.compile(r"20\d\d"))
    page.go_back()
    page.get_by_role("link", name="Potongan gaji").click()
    assert page.locator("#salary-deduction .sources a").count()


def test_the_privacy_notice_is_a_tap_away_and_names_the_search_service(page):
    page.get_by_role("link", name="Privasi", exact=True).click()
    expect(page.locator("main")).to_contain_text("layanan pencarian di 127.0.0.1")


def test_the_documentation_has_a_sample_whose_span_counts_as_it_says(visit):
    page = visit("/docs")
    sample = json.loads(page.locator("#sample").inner_text())
    finding = sample["findings"][0]
    assert sample["redacted_text"][slice(*finding["span"])] == finding["excerpt"]
    assert "/why" not in sample["reply"]
    expect(page.locator("main")).to_contain_text("counts Unicode code points")
