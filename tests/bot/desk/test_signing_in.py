"""Accounts, and what the desk refuses."""

import re

import httpx
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from bot.casework import users
from bot.casework.tables import Table
from bot.desk import routes
from tests.bot.desk.caseworker import PASSWORD, Caseworker, Page, add_user, awas
from tests.standins.server import PATIENCE, get


def addresses(table):
    return [re.sub(r"\{.*?\}", "x", f"/desk{path}") for path in table if path != "/sign-in"]


def test_signed_out_every_address_is_the_sign_in_form(bot, sari):
    with httpx.Client(base_url=bot.origin, verify=False, timeout=PATIENCE) as stranger:
        front = Page(stranger.get("/desk"))
        pages = [Page(stranger.get(path)) for path in addresses(routes._PAGES)]
        csrf = front.hidden("/desk/sign-in")
        refusals = [Page(stranger.post(path, data=csrf)) for path in addresses(routes._FORMS)]
    assert front.status == 200 and "awas desk user add" in front.text and "Sari" not in front.html
    assert {page.text for page in pages + refusals} == {front.text}
    assert {page.status for page in refusals} == {401}


def test_no_form_is_taken_without_its_token(bot, sari):
    others = Caseworker(bot.origin).page.hidden("/desk/sign-in")
    for path in (*addresses(routes._FORMS), "/desk/sign-in"):
        assert {sari.http.post(path, data=data).status_code for data in ({}, others)} == {403}


def test_a_login_ends_with_its_user_and_does_not_come_back(bot, stored):
    add_user("Bu Rini", **stored)
    rini = Caseworker(bot.origin)
    rini.open("/desk/numbers")
    signed_in = rini.submit("/desk/sign-in", name="bu  rini ", password=PASSWORD)
    assert signed_in.response.url.path == "/desk/numbers"
    cookie = signed_in.response.history[0].headers["set-cookie"]
    assert "HttpOnly" in cookie and "SameSite=lax" in cookie
    assert "Bu Rini" in awas("desk", "user", "list", **stored).stdout
    kept = bot.call(bot.services.database.run(users.named, "Bu Rini"))
    assert kept.password_hash.startswith("$argon2id$")

    assert awas("desk", "user", "remove", "bu rini", **stored).exit_code == 0
    assert rini.open("/desk/log").status == 401
    add_user("Bu Rini", **stored)
    assert rini.open("/desk/log").status == 401


def test_a_new_password_or_signing_out_ends_a_login(bot, stored):
    add_user("Tuti", **stored)
    phone, lost_phone = Caseworker(bot.origin), Caseworker(bot.origin)
    phone.sign_in("Tuti")
    lost_phone.sign_in("Tuti")
    assert phone.do("/desk/account", "", password="salah", new="delapan ekor bebek").status == 400
    assert phone.do("/desk/account", "", password=PASSWORD, new="delapan ekor bebek").status == 200
    assert lost_phone.open("/desk/log").status == 401
    cookies = dict(phone.http.cookies)
    phone.submit("/desk/sign-out")
    assert get(f"{bot.origin}/desk/log", cookies=cookies).status_code == 401


def test_guessing_is_stopped_without_locking_her_out(bot, sari):
    guesser = Caseworker(bot.origin, "203.0.113.7")
    statuses = [guesser.sign_in("Sari", f"tebakan {n}").status for n in range(5)]
    assert statuses == [401] * 5 and guesser.sign_in("Sari").status == 429
    assert Caseworker(bot.origin, "203.0.113.8").sign_in("Sari").status == 200
    assert "wrong password" in sari.open("/desk/log").text


@pytest.mark.parametrize("next", ["//other.example", "https://other.example/desk", "/desk/../x"])
def test_signing_in_leads_only_to_the_desk(bot, sari, next):
    visitor = Caseworker(bot.origin)
    form = visitor.page.hidden("/desk/sign-in") | {
        "name": "Sari",
        "password": PASSWORD,
        "next": next,
    }
    sent = visitor.http.post("/desk/sign-in", data=form, follow_redirects=False)
    assert sent.headers["location"] == "/desk"


@pytest.mark.parametrize(
    "path", ["/threads/%00", "/review/x", "/hotlines/x", "/log?before=nan", "/numbers?since=x"]
)
def test_a_wrong_address_gets_a_page(sari, path):
    page = sari.open(f"/desk{path}")
    assert page.status < 500 and "Sign out" in page.text


@pytest.mark.parametrize(
    ("name", "password", "cause"),
    [("sari", PASSWORD, "already"), ("Ani", "pendek", "10 varied"), ("Awas", PASSWORD, "A name")],
)
def test_a_user_that_cannot_be_added(sari, stored, name, password, cause):
    refused = awas("desk", "user", "add", name, input=password, **stored)
    assert refused.exit_code == 2 and cause in refused.output


def test_the_migrations_make_the_tables_that_the_code_expects(bot):
    def differences(session):
        return compare_metadata(MigrationContext.configure(session.connection()), Table.metadata)

    assert bot.call(bot.services.database.run(differences)) == []
