import asyncio
import gzip
import json
import textwrap

import pytest
import yaml
from fastapi import Response
from fastapi.responses import RedirectResponse, StreamingResponse

from awas_core import clock
from awas_core.evidence import fetch
from awas_core.evidence.audit import audit_sources
from awas_core.evidence.fetch import NotCheckable, is_public
from awas_core.passage import Passage, load_passages
from awas_core.rulebook import CitedSource
from bot.settings import Settings
from bot.store import open_store
from tests.core.evidence.shared import COMPANY, HARM, LOCAL, awas, keys_for

RULE = "Kamboja bukan negara tujuan penempatan pekerja migran."
FILLER = "Kegiatan itu berlangsung tertib hingga sore hari. " * 30
SHELL = '<div id="app">Memuat…</div><script src="/app.js"></script>'


def source(url, name="ours", terms=("kamboja", "BUKAN NEGARA", "penempatan")):
    fields = {"issuer": "Uji", "title": "Uji", "kind": "official-page", "says": "Uji"}
    return fields | {"id": name, "url": url, "key_terms": list(terms)}


async def audited(url, **fields):
    (audit,) = await audit_sources([CitedSource(**source(url, **fields))])
    return audit


def pdf(*lines):
    shown = " ".join(f"({line}) Tj T*" for line in lines)
    stream = f"BT /F1 12 Tf 14 TL 20 700 Td {shown} ET"
    return Response(
        "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n"
        "2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
        "3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R"
        "/Resources<</Font<</F1<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>endobj\n"
        f"4 0 obj<</Length {len(stream)}>>stream\n{stream}\nendstream endobj\n"
        "trailer<</Root 1 0 R>>\n%%EOF"
    )


@pytest.mark.parametrize(
    "address",
    "127.0.0.1 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 224.0.0.1 "  # noqa: SIM905
    "255.255.255.255 ::1 :: fe80::1 fc00::1 fec0::1 ff02::1 ::ffff:10.0.0.1 64:ff9b::a00:1 "
    "2002:a00:1:: ::10.0.0.1".split(),
)
def test_addresses_that_are_not_public(address):
    assert not is_public(address)


@pytest.mark.parametrize("address", ["93.184.216.34", "2606:2800:220:1::1", "64:ff9b::5db8:d822"])
def test_addresses_that_are_public(address):
    assert is_public(address)


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "pages.test"])
async def test_a_private_server_is_never_contacted(private_site, host):
    with pytest.raises(NotCheckable, match="not a public address"):
        await fetch.fetch(private_site.put("a", RULE).replace("127.0.0.1", host))
    assert private_site.requests == []


async def test_a_redirect_is_checked_like_the_first_address(private_site, monkeypatch):
    verdicts = iter([True, False])
    monkeypatch.setattr(fetch, "is_public", lambda _: next(verdicts))
    url = private_site.put("a", RedirectResponse(private_site.put("b", RULE)))
    with pytest.raises(NotCheckable, match="not a public address"):
        await fetch.fetch(url)
    assert [request.url.path for request in private_site.requests] == ["/a"]


async def test_the_checked_address_is_used_under_the_pages_own_name(site):
    site.put("b", RULE)
    url = site.put("a", RedirectResponse("/b")).replace("127.0.0.1", "pages.test")
    assert (await fetch.fetch(url)).text == RULE
    assert {request.url.hostname for request in site.requests} == {"pages.test"}


@pytest.mark.parametrize("url", ["file:///page.html", "ftp://pages.test/", "http://", "no address"])
async def test_only_web_addresses_are_fetched(url):
    assert await audited(url) == ("not checkable", "not a plain http(s) address")


async def drip():
    for _ in range(600):
        yield b"<p>a</p>"
        await asyncio.sleep(0.05)


@pytest.mark.parametrize(
    ("page", "reason"),
    [
        (Response(status_code=403), "blocked (HTTP 403)"),
        (Response(status_code=404), "could not fetch (HTTP 404)"),
        (Response(status_code=503), "could not fetch (HTTP 503)"),
        (RedirectResponse("/a"), "more than 5 redirects"),
        (RedirectResponse("file:///page.html"), "not a plain http(s) address"),
        (Response(gzip.compress(b" " * 2_000_000), headers={"content-encoding": "gzip"}), "1 MB"),
        (Response(b"not gzip", headers={"content-encoding": "gzip"}), "could not fetch"),
        (StreamingResponse(drip()), "no full answer within"),
        (SHELL, "script-only"),
        (pdf(), "no text"),
        (Response(b"%PDF-1.4 oops"), "damaged"),
    ],
)
async def test_what_cannot_be_read_is_never_called_changed(site, monkeypatch, page, reason):
    monkeypatch.setattr(fetch, "MOST_BYTES", 1_000_000)
    monkeypatch.setattr(fetch, "SECONDS", 1 if isinstance(page, StreamingResponse) else 30)
    audit = await audited(site.put("a", page))
    assert audit.status == "not checkable"
    assert reason in audit.detail


@pytest.mark.parametrize(
    ("page", "passage"),
    [
        (f"<p>Kamboja itu jauh. {FILLER}</p><p>{RULE} {FILLER}</p>", RULE),
        (f"<p>{RULE.replace('bukan ', '<b>bukan</b>&nbsp;')}</p><script>x()</script>", RULE),
        (pdf("Pasal 4.", "Kamboja bukan", "negara tujuan penempatan pekerja migran."), RULE),
        ("Kamboja bukan negara penempatannya.", "Kamboja bukan negara penempatannya."),
        (f"{'dan ' * 200}{RULE[:-16]}{' lagi' * 200}", f"… {RULE[:-16]} …"),
    ],
)
async def test_a_passage_is_found_by_its_key_terms(site, page, passage):
    assert await audited(site.put("a", page)) == ("present", passage)


async def test_terms_scattered_over_a_page_are_no_passage(site):
    audit = await audited(site.put("a", f"Kamboja. {FILLER} Bukan negara penempatan."))
    assert audit.status == "changed"


@pytest.fixture
def saved_case(site, tavily, tmp_path):
    """Runs `awas check --json` on an ad whose company has this sentence on its page."""

    def save(sentence):
        tavily.publish(site.put("a", sentence), sentence)
        (tmp_path / "case.json").write_text(
            awas("check", "--json", input=LOCAL, env=keys_for(tavily)).stdout
        )

    return save


@pytest.mark.parametrize(
    ("page", "status", "code"),
    [
        (f"<h1>Berita</h1><p>{HARM.upper()}</p>", "present", 0),
        (HARM.replace("menipu", "tidak menipu"), "changed", 1),
        (Response(status_code=403), "not checkable", 3),
        (SHELL, "not checkable", 3),
    ],
)
def test_verify_rechecks_what_check_printed(saved_case, site, page, status, code):
    saved_case(HARM)
    site.put("a", page)
    run = awas("verify", "case.json")
    assert (run.exit_code, run.stdout.splitlines()[-1]) == (code, f"1 {status}")


@pytest.mark.parametrize("pieces", [HARM.split(), textwrap.wrap(HARM.replace(" ", "\xa0"), 5)])
def test_verify_finds_a_sentence_that_is_split_over_spans(saved_case, site, pieces):
    saved_case(HARM)
    spans = "".join(f"<span>{piece}</span>" for piece in ("Berita", *pieces, "Iklan"))
    site.put("a", f"<html><body><p>{spans}</p></body></html>")
    assert awas("verify", "case.json").stdout.startswith("present")


def test_verify_finds_a_sentence_that_lost_a_name(saved_case):
    saved_case(f"Menurut Ibu Siti Aminah (0812-3456-7890), {COMPANY} menipu para pelamar.")
    run = awas("verify", "case.json")
    assert run.stdout.startswith("present")
    assert "[nama]" in run.stdout


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_verify_reads_a_case_that_windows_saved(saved_case, tmp_path, encoding):
    saved_case(HARM)
    (tmp_path / "saved.json").write_text((tmp_path / "case.json").read_text(), encoding)
    assert awas("verify", "saved.json").stdout.startswith("present")


@pytest.mark.parametrize(
    ("content", "cause"),
    [("", "not JSON"), ("[]", "not a case"), (json.dumps({"format": 3}), "its format is 3")],
)
def test_verify_names_what_is_wrong_with_a_file(content, cause):
    run = awas("verify", "-", input=content)
    assert run.exit_code == 2
    assert cause in run.stderr


def test_sources_check_keeps_passages_and_lists_overdue_rules(site, tmp_path, monkeypatch):
    names = ("stays", "changes", "blocks")
    (tmp_path / "ours/flags").mkdir(parents=True)
    sources = [source(site.put(name, f"<p>{RULE}</p>"), name) for name in names]
    (tmp_path / "ours/sources.yaml").write_text(yaml.safe_dump(sources))
    (tmp_path / "ours/flags/dest-cambodia.yaml").write_text("review_by: 2020-01-01")
    monkeypatch.setenv("AWAS_RULES_DIR", "ours")

    async def kept():
        async with open_store(Settings()) as store:
            return await load_passages(store, names)

    run = awas("sources", "check", *names)
    assert "3 present" in run.stdout
    assert (run.exit_code, "dest-cambodia  review_by 2020-01-01" in run.stdout) == (1, True)
    assert asyncio.run(kept()) == dict.fromkeys(names, Passage(RULE, clock.today()))

    site.put("changes", FILLER)
    site.put("blocks", Response(status_code=403))
    assert "1 present, 1 changed, 1 not checkable" in awas("sources", "check", *names).stdout
    assert set(asyncio.run(kept())) == {"stays", "blocks"}
