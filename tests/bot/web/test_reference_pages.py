"""The rules, the guide, the contacts and the privacy notice."""

import re
from dataclasses import replace
from html import unescape

import pytest

from awas_core import paths
from awas_core.datafiles import read_yaml
from awas_core.message import guide
from bot.settings import SettingsError
from bot.web.rule_search import search
from tests.standins.server import serving
from tests.standins.tavily import Tavily


async def text_of(site, path):
    return unescape((await site.get(path)).text)


async def test_the_rulebook_lists_every_rule_with_its_main_source(site, book):
    page = await text_of(site, "/rules")
    for rule in book.rules.values():
        assert f'href="/rules/{rule.id}"' in page
        assert rule.sources[0].url in page
        assert rule.topic != "other", f"give rules/flags/{rule.id}.yaml a topic"


@pytest.mark.parametrize(
    ("query", "rule", "among_the_first"),
    [
        ("salary", "debt-deduction", 5),
        ("deducted", "debt-deduction", 1),
        ("dipotong", "debt-deduction", 1),
        (" GAJINYA dipotong?", "debt-deduction", 1),
        ("paspor ditahan", "passport-held", 1),
        ("passports", "passport-held", 1),
        ("Poipet", "dest-cambodia", 1),
        ("tourist visa", "visa-not-for-work", 1),
        ("judol", "job-online-gambling", 1),
    ],
)
def test_a_search_finds_a_rule_in_either_language(book, query, rule, among_the_first):
    found = [found.id for found in search(query, book)]
    assert rule in found[:among_the_first]
    assert len(found) < len(book.rules) / 2


async def test_a_search_that_finds_nothing_says_so_and_stays_text(site):
    page = (await site.get("/rules", params={"q": '"><xq>zzqq'})).text
    assert "Tidak ada aturan yang memuat" in page and "<xq>" not in page


def test_every_kind_of_example_is_explained_in_english(book):
    glosses = read_yaml(paths.LOCALES / "en" / "examples.yaml")
    for rule in book.rules.values():
        for ads in (rule.examples, rule.near_misses):
            assert glosses.keys() & set(ads), f"add {rule.id} to locales/en/examples.yaml"


async def test_an_operator_can_explain_an_example_and_is_told_of_a_bad_file(
    open_site, book, tmp_path
):
    (folder := tmp_path / "locales" / "en").mkdir(parents=True)
    example = book.rules["dest-cambodia"].examples[0]
    (folder / "examples.yaml").write_text(f'"{example}": Our own words\r\n', "utf-8-sig")
    site = await open_site(rules_dir=tmp_path)
    assert "In English: Our own words" in await text_of(site, "/rules/dest-cambodia?lang=en")
    (folder / "examples.yaml").write_text("- a list")
    with pytest.raises(SettingsError, match=r"examples\.yaml"):
        await open_site(rules_dir=tmp_path, data_dir=tmp_path / "other")


async def test_our_description_of_a_source_is_not_shown_as_its_title(site, book):
    described, titled = book.sources["bp2mi-kur"].title, book.sources["polri-debt"].title
    english = await text_of(site, "/rules/debt-deduction?lang=en")
    assert f"<cite>{titled}</cite>" in english and f"It is about: {described}" in english
    assert described not in await text_of(site, "/rules/debt-deduction")


async def test_every_answer_and_its_sources_are_one_tap_from_the_guide(site, book):
    links = set(re.findall(r'href="(/guide/[^"]+)"', await text_of(site, "/guide")))
    pages = [await text_of(site, link) for link in links]
    assert max(len(page.encode()) for page in pages) < 50_000
    for entry in guide(book, "id"):
        page = next(page for page in pages if f'id="{entry.id}"' in page)
        assert all(source.url in page for source in entry.sources)


async def test_every_number_can_be_tapped_and_a_changed_one_shows_at_once(site, book, monkeypatch):
    page = await text_of(site, "/help")
    for contact in book.contacts:
        for number in filter(None, (contact.phone, contact.second_phone)):
            assert f'href="tel:{re.sub(r"[^+0-9]", "", number)}"' in page
    changed = [contact.model_copy(update={"second_phone": "021 555"}) for contact in book.contacts]
    monkeypatch.setattr(site.services.upkeep, "book", replace(book, contacts=changed))
    assert 'href="tel:021555"' in await text_of(site, "/help")


async def test_the_privacy_notice_names_nothing_that_is_off(site):
    page = await text_of(site, "/privacy?lang=en")
    for true in ("30 days", "one database file", "No AI service", "No person reads", "3×24 hours"):
        assert true in page
    assert not re.search("Telegram|WhatsApp|Redis|/erase|compl(y|ies|iant)", page)


async def test_the_privacy_notice_names_the_store_and_a_desk_only_if_there_is_one(
    open_site, storage
):
    page, on_redis = (
        await text_of(await open_site(**storage), "/privacy?lang=en"),
        "redis_url" in storage,
    )
    assert ("Redis" in page, "A caseworker must sign in" in page) == (on_redis, not on_redis)


@pytest.mark.parametrize("lang", ["id", "en"])
async def test_the_privacy_notice_follows_the_settings(open_site, lang):
    operator = {"operator_name": "Yayasan <Uji>", "operator_contact": "data@uji.example"}
    with serving(Tavily().app) as origin:
        site = await open_site(
            case_days=7, thread_days=11, alert_chat=-5, **operator, **Tavily.settings(origin)
        )
    site.services.channels["twilio"] = None
    page = (await site.get("/privacy", params={"lang": lang})).text
    for true in ("Yayasan &lt;Uji&gt;", "data@uji.example", " 7 ", " 11 ", "127.0.0.1", "Twilio"):
        assert true in page
    assert site.services.book.words(lang)("notice-others.alert-chat") in page
