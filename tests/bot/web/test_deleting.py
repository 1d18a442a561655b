import asyncio

import pytest

from awas_core.pipeline import check
from tests.bot.web.conftest import API, paste, stored
from tests.bot.web.texts import AD


async def made(site):
    return (await site.post(API, json={"text": AD})).json()


async def delete(site, case_id, key=None):
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    return await site.delete(f"/api/v1/case/{case_id}", headers=headers)


async def test_a_caller_deletes_its_own_case_and_no_other(site):
    mine, other = await made(site), await made(site)
    for key in (None, other["delete_key"], mine["id"]):
        assert (await delete(site, mine["id"], key)).json()["error"] == "not_yours"
    assert (await delete(site, mine["id"], mine["delete_key"])).status_code == 204
    assert (await delete(site, mine["id"], mine["delete_key"])).json()["error"] == "no_case"
    assert [record.key for record in await stored(site)] == [f"case:{other['id']}"]


@pytest.mark.parametrize("ending", ["", ".json"])
async def test_the_key_is_not_on_what_gets_shared(site, ending):
    result = await made(site)
    assert result["delete_key"] not in (await site.get(f"/case/{result['id']}{ending}")).text


async def test_making_one_case_gives_no_hold_on_another(site):
    theirs = await site.services.cases.save(check(AD))
    assert "Hapus hasil ini" in (await paste(site, AD)).text
    assert "Hapus hasil ini" not in (await site.get(f"/case/{theirs}")).text
    cookie = {"Cookie": f"delete_key={site.cookies['delete_key']}"}
    assert (await site.post(f"/case/{theirs}/delete", headers=cookie)).status_code == 403
    assert await site.services.cases.get(theirs)


async def test_the_cookie_is_for_one_page_and_hidden_from_scripts_and_other_sites(open_site):
    site = await open_site(public_url="https://awas.example")
    sent = await site.post("https://awas.example/check", data={"text": AD})
    flags = set(sent.headers["set-cookie"].split("; "))
    assert {f"Path={sent.headers['location']}", "HttpOnly", "SameSite=lax", "Secure"} <= flags


async def test_one_form_sent_twice_is_one_case_until_that_is_deleted(open_site, storage):
    site = await open_site(**storage)

    async def send(text=AD, token="one page"):
        return (await site.post("/check", data={"text": text, "token": token})).headers["location"]

    first, second = await asyncio.gather(send(), send())
    assert first == second
    assert len({first, await send(token="another page"), await send(f"{AD} ya")}) == 3
    await site.post(f"{first}/delete")
    assert await send() != first
    assert (await site.get(first)).status_code == 404
