import re
import tempfile
from datetime import date
from html import unescape
from urllib.parse import unquote

import pytest

from awas_core.case import Case, DroppedLine, Evidence, Listing, Severity, Verdict, VerifiedLine
from awas_core.corrections import overturned
from awas_core.media import MAX_BYTES
from awas_core.pipeline import check
from bot.inbox.jobs import InvestigateForWeb
from bot.store import StoreUnavailable
from bot.web.highlighting import stretches
from bot.worker.evidence import investigate_for_web
from tests.bot.web.conftest import paste, stored
from tests.bot.web.texts import AD, via
from tests.core.media.render import heic, letter, poster, word_file
from tests.standins.server import serving
from tests.standins.tavily import Tavily

LAWFUL = "PT Maju Logistik membuka lowongan staf gudang di Bekasi, gaji 5 juta. Jl. Merdeka 5"
MARKUP = '</textarea><script>alert("x")</script><img src=x onerror=alert(1)>'


def typed(page):
    return unescape(re.search(r"<textarea[^>]*>\n(.*)</textarea>", page.text, re.DOTALL)[1])


async def test_a_pasted_ad_leads_to_its_evidence(site, book):
    sent = await site.post("/check", data={"text": AD})
    assert sent.status_code == 303
    assert re.fullmatch(r"/case/\w{18,}", sent.headers["location"])
    page = await site.get(sent.headers["location"])
    assert "<b>STOP</b>" in page.text
    assert re.search(r'<mark class="STOP">[^<]*Kamboja', page.text)
    assert all(source.url in unescape(page.text) for source in book.rules["dest-cambodia"].sources)
    assert 'href="tel:08001000"' in page.text
    assert not re.search(r"\b(Budi|3456)\b|34567890", page.text + str(await stored(site)))
    assert page.headers["x-robots-tag"] == "noindex"
    assert page.headers["referrer-policy"] == "no-referrer"
    assert page.headers["cache-control"] == "no-store"


async def test_a_form_sent_by_curl_without_escaping_keeps_its_emoji(site):
    page = await site.post("/check", content="text=Loker CS di 🇰🇭", follow_redirects=True)
    assert "<b>STOP</b>" in page.text


async def test_the_shared_message_links_to_the_page_and_names_no_chat_command(open_site):
    site = await open_site(public_url="https://awas.example")
    page = await paste(site, AD)
    shared = unquote(re.search(r'href="https://wa.me/\?text=([^"]+)"', page.text)[1])
    assert shared.startswith("🛑 STOP")
    assert shared.endswith(f"https://awas.example{page.url.path}")
    assert "/why" not in shared


@pytest.mark.parametrize("ending", [".", ").", "?lang=en.", ".json."])
async def test_a_link_copied_with_the_end_of_its_sentence_opens(site, ending):
    page = await site.get((await paste(site, AD)).url.path.lower() + ending)
    assert "STOP" in page.text
    assert ('lang="en">\n<head' in page.text) == ("lang" in ending)


async def test_a_wrong_address_is_a_page_for_people_and_json_for_programs(site):
    assert "There is no such page" in (await site.get("/guide/xx?lang=en")).text
    assert (await site.get("/api/v2/check")).json() == {"detail": "Not Found"}
    assert (await site.get("/api/v1/check")).headers["allow"] == "POST"


async def test_an_agencys_present_status_stands_beside_the_one_that_it_had(site):
    case = check(via("PT Pandu Abdi Pertiwi"))
    assert (
        "Now:" not in (await site.get(f"/case/{await site.services.cases.save(case)}?lang=en")).text
    )
    then = case.lookups[0].model_copy(update={"outcome": Listing.ACTIVE, "is_suspended": False})
    case_id = await site.services.cases.save(case.model_copy(update={"lookups": (then,)}))
    page = (await site.get(f"/case/{case_id}?lang=en")).text
    assert "Now: Agency suspended" in page and "is active on" in page


async def test_a_corrected_verdict_says_so(site):
    case = overturned(check(AD), Verdict.NO_RED_FLAGS, "Ini berita lama.", date(2026, 12, 29))
    page = (await site.get(f"/case/{await site.services.cases.save(case)}?lang=en")).text
    assert "Ini berita lama." in page.split("</section>")[0]
    assert "None of our" not in page


async def test_the_download_is_a_case_that_awas_verify_reads(site):
    download = await site.get((await paste(site, AD)).url.path + ".json")
    assert download.headers["content-disposition"].startswith("attachment")
    assert Case.model_validate(download.json()).findings == check(AD).findings


@pytest.mark.parametrize("lang", ["id", "en"])
async def test_the_samples_run_the_real_check_and_show_every_verdict(site, lang):
    home = await site.get("/", params={"lang": lang})
    verdicts = []
    for sample in re.findall(r'<button name="text" value="([^"]+)"', home.text):
        page = await paste(site, unescape(sample), f"/check?lang={lang}")
        assert f'<html lang="{lang}">' in page.text
        verdicts += re.findall(r'class="verdict (\w+)"', page.text)
    assert verdicts == ["STOP", "STOP", "STOP", "VERIFY_FIRST", "NO_RED_FLAGS"]


@pytest.mark.parametrize("lang", ["id", "en"])
async def test_every_page_is_small_and_loads_nothing(site, book, lang):
    worst = "\n".join(rule.examples[0] for rule in list(book.rules.values())[:20]) + " dst" * 2500
    paths = ["/", "/rules", "/guide", "/help", "/privacy", "/docs", "/case/gone", "/gone"]
    paths.append(f"/case/{await site.services.cases.save(check(worst))}")
    for path in (*paths, *(f"/rules/{rule}" for rule in book.rules)):
        page = await site.get(path, params={"lang": lang})
        assert page.status_code == (404 if "gone" in path else 200)
        assert len(page.content) < 50_000, path
        assert page.headers["content-security-policy"].startswith("default-src 'none'")
        assert not re.search(r"\ssrc=|\sstyle=|stylesheet|url\(", page.text)
        assert page.text.count("<script") == (path == "/")
        assert 'href="/privacy' in page.text


@pytest.mark.parametrize(
    "text", [f"{AD} {MARKUP}", MARKUP, MARKUP * 400], ids=["ad", "bare", "long"]
)
async def test_pasted_markup_stays_text(site, text):
    page = await paste(site, text)
    assert "&lt;script&gt;" in page.text
    assert not re.search("<script>alert|<img", page.text)


async def test_quoted_pages_stay_text_and_only_web_addresses_are_links(site):
    def line(link):
        fields = {"offset": 0, "page_sha256": "", "bearing": "mention"}
        return VerifiedLine(url=link, link=link, title=MARKUP, sentence=MARKUP, **fields)

    evidence = Evidence(
        verified=(line("javascript:alert(1)"), line("https://berita.example/a#:~:text=b")),
        dropped=(DroppedLine(url="https://karangan.example/x", reason="url_not_returned"),),
    )
    case_id = await site.services.cases.save(check(AD).model_copy(update={"evidence": evidence}))
    page = (await site.get(f"/case/{case_id}?lang=en")).text
    assert page.count("&lt;script&gt;") == 2
    assert 'href="https://berita.example/a#:~:text=b"' in page
    assert "karangan[.]example" in page
    assert not re.search('<script|href="javascript|href="https://karangan', page)


def test_overlapping_findings_lose_no_text_and_the_graver_one_shows():
    case = check(AD)
    stop = case.findings[0].model_copy(update={"span": (3, 10)})
    caution = stop.model_copy(update={"span": (0, 20), "severity": Severity.CAUTION})
    cut = list(stretches(case.model_copy(update={"findings": (stop, caution)})))
    assert "".join(stretch.text for stretch in cut) == case.redacted_text
    assert [stretch[1:] for stretch in cut] == [
        ("CAUTION", []),
        ("STOP", [1]),
        ("CAUTION", [2]),
        (None, []),
    ]


@pytest.mark.parametrize(
    ("text", "status", "says"),
    [
        ("  ", 400, "masih kosong"),
        ("\nBesok arisan di rumah Bu Tini ya", 200, "tidak menemukan tawaran kerja"),
        ("loker " * 4000, 413, "20.000 karakter"),
    ],
    ids=["empty", "chatter", "long"],
)
async def test_what_cannot_be_judged_is_explained_kept_in_the_box_and_not_stored(
    site, text, status, says
):
    page = await paste(site, text)
    assert (page.status_code, typed(page)) == (status, text)
    assert says in page.text
    assert not await stored(site)


async def test_an_upload_and_its_text_make_one_case_and_never_touch_the_disk(site, monkeypatch):
    monkeypatch.delattr(tempfile.SpooledTemporaryFile, "rollover")
    file = letter("Lowongan kerja admin, gaji 15 juta, hubungi Pak Budi 0812-3456-7890")
    large = file.replace(b"\n", b"\n%" + b"x" * 3_000_000 + b"\n", 1)
    page = await paste(site, "Penempatan Kamboja", files={"picture": ("Budi.pdf", large)})
    assert "<b>STOP</b>" in page.text
    assert "Dibaca oleh mesin" in page.text
    assert "Budi" not in page.text


async def test_the_upload_offers_and_reads_an_iphones_photo_and_a_word_file(site):
    ad, form = "Lowongan CS di Kamboja, gaji 15 juta", (await site.get("/")).text
    files = {
        ".heic": heic(poster(ad)),
        ".docx": word_file(f"<w:p><w:r><w:t>{ad}</w:t></w:r></w:p>"),
    }
    for ending, file in files.items():
        assert ending in re.search('accept="(.*?)"', form)[1].split(",")
        assert "<b>STOP</b>" in (await paste(site, "", files={"picture": (ending, file)})).text


async def test_an_unreadable_upload_names_its_cause_and_never_clears_an_offer(site):
    files = {"picture": ("a.jpg", b"not a picture")}
    assert "JPEG" in (await paste(site, "", files=files)).text
    assert "verdict NO_RED_FLAGS" in (await paste(site, LAWFUL)).text
    assert "verdict VERIFY_FIRST" in (await paste(site, LAWFUL, files=files)).text


async def test_an_upload_over_the_limit_is_refused(site):
    page = await paste(site, "", files={"picture": ("a.jpg", bytes(MAX_BYTES + 2_000_000))})
    assert page.status_code == 413
    assert "20 MB" in page.text


async def test_an_outage_of_the_store_is_owned_up_to(site, monkeypatch):
    async def down(*_, **__):
        raise StoreUnavailable

    path = (await paste(site, AD)).url.path
    monkeypatch.setattr(site.services.store, "commit", down)
    monkeypatch.setattr(site.services.store, "read", down)
    page = await paste(site, AD)
    assert (page.status_code, typed(page)) == (503, AD)
    assert (await site.get(path)).status_code == 503


async def test_the_operator_can_turn_checks_off_and_keep_the_evidence_pages(open_site):
    site = await open_site(web_checks=False)
    assert "<form" not in (await site.get("/")).text
    assert (await paste(site, AD)).status_code == 404
    assert (await site.post("/api/v1/check", json={"text": AD})).json()["error"] == "off"
    assert (await site.get(f"/case/{await site.services.cases.save(check(AD))}")).status_code == 200


async def test_visitors_spend_only_their_own_budget(open_site, book):
    tavily = Tavily()
    with serving(tavily.app) as origin:
        site = await open_site(web_daily_credits=0, **tavily.settings(origin))
        path = (await paste(site, AD)).url.path
        job = InvestigateForWeb(case_id=path.removeprefix("/case/"))
        await site.services.store.commit(await investigate_for_web(site.services, job))
        assert "kuota hari ini habis" in (await site.get(path)).text
        assert not tavily.requests
        await site.services.investigator.investigate(check(AD), book, purse="chat")
        assert tavily.requests
