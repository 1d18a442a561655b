"""A caseworker's day in a real Chromium, on a phone 360 px wide."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.bot.desk.caseworker import PASSWORD
from tests.bot.desk.test_threads import PICTURE, VOICE
from tests.bot.desk.test_upkeep import as_csv, rows
from tests.bot.harness import require
from tests.bot.messages import LAWFUL, SCAM
from tests.standins.platform import File
from tests.standins.server import PATIENCE

HOSTILE = f"<img src=x onerror=\"document.title='x'\"> {'tolong' * 30} السلام عليكم"
OFFLINE = ("--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync")


@pytest.fixture
def page(bot):
    chromium = require("chromium", "chromium-browser")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=OFFLINE)
        page = browser.new_page(viewport={"width": 360, "height": 740}, base_url=bot.origin)
        page.set_default_timeout(PATIENCE * 1000)
        page.on("console", lambda line: faults.append(line.text) if "Policy" in line.text else None)
        faults = []
        yield page
        assert not faults


def look(page, name):
    """AWAS_TEST_SCREENSHOTS names a folder for pictures of each page."""
    page.wait_for_load_state()
    if folder := os.environ.get("AWAS_TEST_SCREENSHOTS"):
        page.screenshot(path=Path(folder) / f"{name}.png", full_page=True)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360, name
    heights = "all => all.map(it => it.offsetHeight).filter(Boolean)"
    assert min(page.eval_on_selector_all("button, summary, .tabs a", heights)) >= 44, name


@pytest.mark.parametrize("stored", ["sqlite"], indirect=True)
def test_a_day_on_a_phone(page, sari, platforms, hand_over, read):
    mother, aunt = platforms["meta"].private(), platforms["telegram"].private()
    thread = hand_over(mother)
    read(mother, "Anak saya Dedi disekap di Poipet sejak Senin.\nMereka minta 40 juta.")
    read(mother, HOSTILE, file=File(PICTURE))
    read(mother, "", file=File(VOICE, "audio/ogg"))
    for text in (LAWFUL, f"{SCAM} {'wkwk' * 40}", "/salah ini berita, bukan lowongan", "ya"):
        read(aunt, text)

    page.goto("/desk")
    look(page, "sign-in")
    page.get_by_label("Nama").fill("Sari")
    page.get_by_label("Kata sandi").fill(PASSWORD)
    page.get_by_role("button", name="Masuk").click()
    look(page, "threads")
    page.click(f'a[href^="{thread}"]')
    page.get_by_role("button", name="Ambil percakapan").click()
    page.get_by_label("Jawaban Anda").fill(
        "Ibu, jangan transfer dulu.\nSaya hubungi KBRI sekarang."
    )
    read(mother, "Halo?")
    page.get_by_role("button", name="Lihat pesan baru").click()
    page.get_by_text("Halo?").wait_for()
    page.get_by_role("button", name="Kirim").click()
    assert mother.replies(1)[0].text.endswith("dulu.\nSaya hubungi KBRI sekarang.")
    read(mother, "Baik, Bu.")
    page.get_by_role("button", name="Lihat pesan baru").click()
    page.get_by_text("Baik, Bu.").wait_for()
    look(page, "thread")
    assert page.get_by_text(HOSTILE).is_visible() and page.title() != "x"
    assert page.eval_on_selector_all("main img", "all => all.map(it => it.naturalWidth > 0)") == [
        True
    ]

    page.get_by_role("link", name="Tinjau").click()
    look(page, "review")
    page.get_by_text("ini berita, bukan lowongan").click()
    for summary in ("Cara Awas membacanya", "Koreksi hasilnya"):
        page.get_by_text(summary).click()
    page.get_by_label("TIDAK DITEMUKAN").check()
    page.get_by_label("Alasannya").fill("Ini kutipan berita.")
    look(page, "case")
    page.get_by_role("button", name="Koreksi", exact=True).click()
    assert "Ini kutipan berita" in aunt.replies(1)[0].text
    look(page, "corrected")

    page.get_by_role("link", name="Data").click()
    look(page, "upkeep")
    page.get_by_text("Daftar P3MI berizin").click()
    look(page, "register")
    sheet = {"name": "p3mi.csv", "mimeType": "text/csv", "buffer": as_csv(rows()[:-9])}
    page.get_by_label("Lembarnya").set_input_files(sheet)
    page.get_by_role("button", name="Lihat perubahannya").click()
    look(page, "preview")
    assert page.get_by_text("Dihapus: 9").is_visible()
    for path in ("hotlines", "hotlines/kp2mi", "rulings", "numbers", "log", "numbers?lang=en"):
        page.goto(f"/desk/{path}")
        look(page, path.replace("/", "-").replace("?lang=", "-"))
