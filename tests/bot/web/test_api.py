import json
import re

import httpx
import pytest

from bot.web.refusals import Refusal
from bot.web.requests import MAX_BODY, Room

AD = "CS Kamboja, Rp 15 jt, visa turis OK. WA 0812-3456-7890"
API = "/api/v1/check"


async def test_a_result_has_the_public_fields_and_an_evidence_page(site):
    result = (await site.post(API, json={"text": AD, "lang": "en"})).json()
    assert (result["verdict"], result["speaks"]) == ("STOP", True)
    assert result["findings"][0]["class"] == "STOP"
    assert result["findings"][0]["sources"][0]["url"].startswith("https://")
    assert "Cambodia" in result["reply"]
    assert not re.search(r"\b3456\b|34567890", json.dumps(result))
    assert (await site.get(f"/case/{result['id']}")).status_code == 200


async def test_chatter_has_no_verdict_and_no_id(site):
    result = (await site.post(API, json={"text": "Besok arisan ya"})).json()
    assert (result["verdict"], result["id"]) == (None, None)


@pytest.mark.parametrize(
    "body",
    [
        json.dumps({"text": AD}).encode("utf-8-sig"),
        json.dumps({"text": AD}).encode("utf-16"),
        json.dumps({"text": AD + "\ud83d", "id": 7}).encode(),
    ],
    ids=["bom", "utf-16", "half an emoji"],
)
async def test_json_as_other_programs_write_it(site, body):
    assert (await site.post(API, content=body)).json()["verdict"] == "STOP"


@pytest.mark.parametrize(
    ("body", "status", "error"),
    [
        ('{"text": " "}', 400, "empty"),
        ('{"text": ["0812"]}', 400, "malformed"),
        ('{"text": "0812", "lang": "fr"}', 400, "malformed"),
        ("0812", 400, "malformed"),
        ("[" * 100_000, 400, "malformed"),
        (json.dumps({"text": "a" * 20_001}), 413, "too_long"),
    ],
    ids=range(6),
)
async def test_a_refusal_names_its_cause_and_echoes_nothing(site, body, status, error):
    answer = await site.post(API, content=body)
    assert (answer.status_code, answer.json()["error"]) == (status, error)
    assert "0812" not in answer.text


@pytest.mark.parametrize("path", [API, "/check"])
@pytest.mark.parametrize(("declared", "most_read"), [(True, 0), (False, 17)])
async def test_an_oversized_body_is_not_read(site, path, declared, most_read):
    read = []

    async def body():
        for _ in range(160):
            read.append(1)
            yield b"a" * (MAX_BODY // 16)

    headers = {"Content-Length": str(10 * MAX_BODY)} if declared else {}
    assert (await site.post(path, content=body(), headers=headers)).status_code == 413
    assert len(read) <= most_read


async def test_the_form_and_the_api_share_a_limit_for_each_client(open_site):
    site = await open_site("10.0.0.2", trusted_proxies="10.0.0.0/8", web_checks_per_minute=2)
    one, other = {"X-Forwarded-For": "198.51.100.1"}, {"X-Forwarded-For": "198.51.100.2"}
    answers = [await site.post(API, json={"text": AD}, headers=one) for _ in range(3)]
    assert [answer.status_code for answer in answers] == [200, 200, 429]
    assert answers[2].headers["retry-after"] == "60"
    page = await site.post("/check", data={"text": AD}, headers=one)
    assert page.status_code == 429
    assert AD in page.text
    assert (await site.post(API, json={"text": AD}, headers=other)).status_code == 200


@pytest.mark.parametrize(
    ("peer", "forwarded", "proxies", "client"),
    [
        ("203.0.113.9", "192.0.2.1", "127.0.0.1", "203.0.113.9"),
        ("127.0.0.1", "192.0.2.1, 203.0.113.9", "127.0.0.1", "203.0.113.9"),
        ("10.0.0.2", "192.0.2.1, 203.0.113.9, 10.0.0.3", "10.0.0.0/8", "203.0.113.9"),
        ("10.0.0.2", "192.0.2.1, 203.0.113.9", "*", "203.0.113.9"),
        ("127.0.0.1", "203.0.113.9:4711", "127.0.0.1, ::1", "203.0.113.9"),
        ("::1", "[2001:db8::7]:4711", "::1", "2001:db8::8"),
    ],
)
async def test_the_client_is_the_nearest_address_that_is_not_our_proxy(
    open_site, peer, forwarded, proxies, client
):
    proxied = await open_site(peer, trusted_proxies=proxies, web_checks_per_minute=1)
    direct = httpx.ASGITransport(proxied._transport.app, client=(client, 1))
    await proxied.post(API, json={"text": AD}, headers={"X-Forwarded-For": forwarded})
    async with httpx.AsyncClient(transport=direct, base_url=proxied.base_url) as same_visitor:
        assert (await same_visitor.post(API, json={"text": AD})).status_code == 429


def test_a_full_room_turns_requests_away_until_one_leaves():
    room = Room(1)
    with room.place(), pytest.raises(Refusal, match="busy"), room.place():
        pass
    with room.place():
        pass


async def test_the_documentation_describes_the_request_and_the_result(site):
    spec = (await site.get("/openapi.json")).json()
    operation = spec["paths"][API]["post"]
    assert operation["requestBody"]["content"]["application/json"]["schema"]["required"] == ["text"]
    assert "class" in spec["components"]["schemas"]["Finding"]["properties"]
    assert "list of Finding" in (await site.get("/docs")).text


async def test_every_field_of_a_result_is_described(site):
    schemas = (await site.get("/openapi.json")).json()["components"]["schemas"]
    undescribed = [
        f"{name}.{field}"
        for name, schema in schemas.items()
        for field, shape in schema.get("properties", {}).items()
        if not shape.get("description")
    ]
    assert undescribed == [], "describe them in bot/web/api_fields.yaml"


async def test_a_span_counts_code_points(site):
    result = (await site.post(API, json={"text": f"🔥🔥 {AD}"})).json()
    finding = result["findings"][0]
    assert result["redacted_text"][slice(*finding["span"])] == finding["excerpt"]
