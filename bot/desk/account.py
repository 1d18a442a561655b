"""Signing in and out, a caseworker's own password, and the log of who did what."""

import re
from math import inf

import anyio
from starlette.responses import Response

from bot.casework import log, users
from bot.casework.tables import User
from bot.desk.visits import Visit
from bot.web.requests import client_of

_MINUTES = 15
# A stranger's guesses at her name lock him out long before they lock her out.
_MOST_FAILURES = {"both": 5, "client": 20, "name": 30}
_HASHING_AT_ONCE = 2  # Each takes 64 MB.
_hashers: anyio.lowlevel.RunVar[anyio.CapacityLimiter] = anyio.lowlevel.RunVar("hashers")
_OUR_PAGE = re.compile(r"/desk((?:/[\w.-]+)*)/?")


def sign_in_form(visit: Visit, status: int | None = None, fault: str = "") -> Response:
    """It is the same whether or not there is any account, and stands in for every page."""
    asked = visit.field("next") or visit.request.url.path
    is_front = asked.rstrip("/") in ("/desk", "/desk/sign-in") and visit.request.method != "POST"
    then = asked if visit.request.method != "POST" or visit.form else "/desk"
    return visit.page("sign_in", status or (200 if is_front else 401), next=then, fault=fault)


async def signed_in_already(visit: Visit) -> Response:
    return visit.go_to("")


async def sign_in(visit: Visit) -> Response:
    name, database = visit.field("name")[: 2 * users.LONGEST_NAME], visit.database
    user = await database.run(users.named, name) if database.exists else None
    is_right = await _try_password(visit, name, user, visit.field("password"))
    if is_right is None:
        refusal = sign_in_form(visit, 429, visit.fault("too-many", minutes=_MINUTES))
        refusal.headers["Retry-After"] = str(_MINUTES * 60)
        return refusal
    if not (user and is_right):
        if user:  # Any other name may be a password in the wrong box.
            await database.run(log.note, user.name, "failed-sign-in")
        return sign_in_form(visit, 401, visit.fault("wrong-password"))
    visit.become(user, await database.run(users.sign_in, user))
    await visit.note("signed-in")
    then = _OUR_PAGE.fullmatch(visit.field("next"))
    return visit.go_to(then[1] if then and ".." not in then[1] else "")


async def sign_out(visit: Visit) -> Response:
    await visit.note("signed-out")
    await visit.database.run(users.sign_out, visit.login)
    visit.become(None)
    return visit.go_to("")


async def show(visit: Visit) -> Response:
    return visit.page("account", shortest=users.SHORTEST_PASSWORD)


async def change_password(visit: Visit) -> Response:
    user, new = visit.user, visit.field("new")
    if not users.is_strong_enough(new):
        fault = visit.fault("weak-password", shortest=users.SHORTEST_PASSWORD)
    elif (is_right := await _try_password(visit, user.name, user, visit.field("password"))) is None:
        fault = visit.fault("too-many", minutes=_MINUTES)
    elif not is_right:
        fault = visit.fault("wrong-password")
    else:
        await visit.note("changed-password")
        hashed = await anyio.to_thread.run_sync(users.hash_password, new, limiter=_hashing())
        await visit.database.run(users.change_password, user, hashed)
        visit.become(user, await visit.database.run(users.sign_in, user))
        return visit.go_to("/account", "password")
    return visit.page("account", 400, shortest=users.SHORTEST_PASSWORD, fault=fault)


async def show_log(visit: Visit) -> Response:
    before = visit.request.query_params.get("before", "")
    until = float(before) if re.fullmatch(r"[0-9]{1,12}(\.[0-9]+)?", before) else inf
    entries = await visit.database.run(log.page, until)
    return visit.page("log", entries=entries, has_more=len(entries) == log.PAGE, days=log.KEPT_DAYS)


async def _try_password(visit: Visit, name: str, user: User | None, password: str) -> bool | None:
    """None if there have been too many failures. A try counts first, so none can race the limit."""
    store, secret = visit.services.store, visit.services.secret
    client, key = client_of(visit.request), users.key_of(name)
    counted = []
    for what, by in (("both", (client, key)), ("client", (client,)), ("name", (key,))):
        counted.append(counter := f"desk:tries:{secret.hash(what, *by)}")
        if await store.add(counter, 1, _MINUTES * 60) > _MOST_FAILURES[what]:
            return None
    if not await anyio.to_thread.run_sync(users.is_password_of, user, password, limiter=_hashing()):
        return False
    for counter in counted:
        await store.add(counter, -1, _MINUTES * 60)
    return True


def _hashing() -> anyio.CapacityLimiter:
    if not _hashers.get(None):
        _hashers.set(anyio.CapacityLimiter(_HASHING_AT_ONCE))
    return _hashers.get()
