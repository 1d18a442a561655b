"""A real Chromium, with JavaScript off, against `awas serve`."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from awas_core.media import MAX_BYTES
from tests.bot.harness import require

AD = (
    "LOKER CS Kamboja, Rp 15 jt, visa turis OK\nHubungi Pak Budi 0812-3456-7890\n"
    f"{'wkwk' * 40} https://loker.example/{'a' * 90}"
)
POSTER = Path(__file__).parents[2] / "core" / "media" / "posters" / "plain.jpg"
OFFLINE = ("--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync")


@pytest.fixture(scope="module")
def origin(tmp_path_factory):
    command = [Path(sys.executable).with_name("awas"), "serve", "--port", "0"]
    clean = {name: value for name, value in os.environ.items() if not name.startswith("AWAS_")}
    folder = tmp_path_factory.mktemp("site")
    with subprocess.Popen(
        command, cwd=folder, env=clean, stdout=subprocess.PIPE, text=True
    ) as awas:
        try:
            yield next(
                found[0] for line in awas.stdout if (found := re.search(r"http://\S+/", line))
            )
        finally:
            awas.terminate()


@pytest.fixture(scope="module")
def browser():
    chromium = require("chromium", "chromium-browser")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=OFFLINE)


def visit(browser, origin, width=360):
    page = browser.new_page(viewport={"width": width, "height": 740}, java_script_enabled=False)
    page.goto(origin)
    return page


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= window.innerWidth")


@pytest.mark.parametrize("width", [360, 1280])
def test_a_pasted_ad_reaches_its_evidence_with_no_sideways_scrolling(browser, origin, width):
    page, fetched = visit(browser, origin, width), []
    page.on("request", lambda request: fetched.append(request.url))
    assert fits(page)
    page.get_by_label("Tempel pesan tawarannya").fill(AD)
    page.get_by_role("button", name="Cek tawaran ini").click()
    page.wait_for_url("**/case/*")
    assert page.locator("h1").inner_text().startswith("STOP")
    assert "Kamboja" in "".join(page.locator("mark").all_inner_texts())
    assert "Budi" not in page.content()
    # Had the security policy blocked the style, this would be 16px.
    assert page.evaluate("getComputedStyle(document.body).fontSize") == "18px"
    assert fits(page)
    page.get_by_role("link", name="English").click()
    assert "Cambodia" in page.locator(".finding").first.inner_text()
    assert fits(page)
    for path in ("rules", "rules/dest-cambodia", "docs", "case/gone"):
        page.goto(origin + path)
        assert fits(page), path
    assert all(url.startswith(origin) for url in fetched)


def test_an_uploaded_poster_reaches_its_evidence(browser, origin):
    page = visit(browser, origin)
    page.get_by_label("Atau pilih gambar").set_input_files(POSTER)
    page.get_by_role("button", name="Cek tawaran ini").click(timeout=90_000)
    assert page.locator("h1").inner_text().startswith("STOP")
    assert "Ratna" not in page.content()


def test_a_browser_shows_the_refusal_of_an_upload_that_was_never_read(browser, origin):
    Path("huge.jpg").write_bytes(bytes(MAX_BYTES * 2))
    page = visit(browser, origin)
    page.get_by_label("Atau pilih gambar").set_input_files("huge.jpg")
    page.get_by_role("button", name="Cek tawaran ini").click()
    assert "20 MB" in page.get_by_role("alert").inner_text()
