"""The form and the API sort a message as the chat does."""

import re

import pytest

from bot.store import StoreUnavailable
from tests.bot.web.conftest import API, paste, stored
from tests.bot.web.texts import AD, PLEA, QUESTION
from tests.core.media.render import letter
from tests.standins.server import serving
from tests.standins.tavily import Tavily

ESCAPE = (
    "Adik saya ditawari kerja CS di Kamboja gaji 15 juta pakai visa turis, "
    "sekarang disekap, mau kabur Jumat malam"
)
EMBASSY = "+855 12 813 282"
COMMAND = re.compile(r"(?<![\w/])/[a-z]{2,}")


@pytest.mark.parametrize("text", [PLEA, ESCAPE, f"{ESCAPE}. {'Tolong kami pak. ' * 150}"], ids=len)
async def test_a_plea_gets_help_and_no_case_or_search_and_is_not_kept(open_site, text):
    tavily = Tavily()
    with serving(tavily.app) as origin:
        site = await open_site(**tavily.settings(origin))
        page = await paste(site, text)
        result = (await site.post(API, json={"text": text})).json()
    assert EMBASSY in page.text.split("<form")[0]
    assert (page.url.path, page.cookies) == ("/check", {})
    assert result["reply"].startswith("🆘") and EMBASSY in result["reply"]
    assert (result["kind"], result["verdict"], result["id"]) == ("plea", None, None)
    assert result["summary"]["needs"] and not result["findings"]
    assert not (tavily.requests or await site.services.store.lanes() or await stored(site))
    assert not re.search("kabur|gedung", str(await stored(site, "")))


@pytest.mark.parametrize(("typed", "shown"), [(PLEA, AD), ("", ESCAPE)])
async def test_a_plea_beside_a_file_or_in_one_makes_no_case(site, typed, shown):
    page = await paste(site, typed, files={"picture": ("a.pdf", letter(shown))})
    assert EMBASSY in page.text
    assert not await stored(site)


async def test_help_is_given_past_the_rate_limit_and_with_the_store_down(open_site, monkeypatch):
    async def down(*_, **__):
        raise StoreUnavailable

    site = await open_site(web_checks_per_minute=1)
    assert [(await paste(site, AD)).status_code for _ in range(2)] == [200, 429]
    monkeypatch.setattr(site.services.store, "commit", down)
    assert EMBASSY in (await paste(site, PLEA)).text


async def test_a_relatives_question_beside_a_poster_is_no_part_of_its_case(site):
    files = {"picture": ("a.pdf", letter(AD))}
    page = await paste(site, "ini beneran ga ya? besok arisan", files=files)
    assert "<b>STOP</b>" in page.text
    assert "arisan" not in str(await stored(site))


async def test_a_paper_joins_its_offer_by_its_facts_and_none_of_its_text_is_kept(site):
    visa = "KINGDOM OF SAUDI ARABIA\nVisa No. 6012345678\nVisa Type: Personal Visit\n"
    files = {"picture": ("a.pdf", letter(f"{visa}Not permitted to work\nName: SITI AMINAH"))}
    alone = await paste(site, "", "/check?lang=en", files=files)
    assert "This is a visa" in alone.text and not await stored(site)
    offer = "Lowongan perawat rumah sakit di Arab Saudi, gaji SAR 4.500"
    page = await paste(site, offer, "/check?lang=en", files=files)
    assert "<b>STOP</b>" in page.text and "This is a visa" in page.text
    assert not re.search("AMINAH|Not permitted", alone.text + page.text + str(await stored(site)))


@pytest.mark.parametrize(
    ("text", "kind", "says"),
    [
        (QUESTION, "question", "G to G"),
        ("PT Pandu Abdi Pertiwi resmi ga?", "question", "suspended"),
        ("apakah PT Bumi berizin?", "question", "Which one?"),
        ("jadi aman kan?", "question", "have not seen the offer"),
        ("https://loker.example/daftar", "other", "do not open links"),
        ("https://loker.example/daftar aman ga?", "question", "do not open links"),
        ("tolong hapus data saya", "other", "Delete this result"),
    ],
)
async def test_what_is_no_offer_is_answered_with_no_verdict_and_no_chat_command(
    site, text, kind, says
):
    result = (await site.post(API, json={"text": text, "lang": "en"})).json()
    assert (result["kind"], result["verdict"], result["id"]) == (kind, None, None)
    assert says in result["reply"] and not COMMAND.search(result["reply"])
    assert says in (await paste(site, text, "/check?lang=en")).text
    assert not await stored(site)


@pytest.mark.parametrize("lang", ["id", "en"])
async def test_no_answer_in_the_guide_names_a_chat_command(site, book, lang):
    for topic in {answer.topic for answer in book.guide.answers.values()}:
        page = await site.get(f"/guide/{topic}", params={"lang": lang})
        assert not COMMAND.search(re.sub(r"(?s)<style>.*</style>|<[^>]*>", " ", page.text)), topic
