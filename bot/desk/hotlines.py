"""Changing a hotline's numbers, or confirming that they answer."""

import re
import unicodedata

from starlette.responses import Response

from awas_core import clock
from awas_core.rulebook.amendments import CHANGEABLE, HotlineChange, Ways, ways_of
from awas_core.rulebook.contacts import Contact
from bot.casework import amendments
from bot.desk.amending import publish, web_address
from bot.desk.visits import Refused, Visit

_NUMBER = re.compile(r"\(?\+?(?:[ ().-]{0,3}[0-9]){3,17}")
_EMAIL = re.compile(r"[\w.+-]{1,64}@[\w-]{1,60}(?:\.[\w-]{1,30}){1,4}", re.ASCII)


async def listing(visit: Visit) -> Response:
    return visit.page("hotlines")


async def show(visit: Visit, status: int = 200, fault: str = "") -> Response:
    contact, filed = _contact(visit)
    changed = ways_of(contact) != ways_of(filed)
    return visit.page(
        "hotline", status, contact=contact, filed=changed and filed, ways=CHANGEABLE, fault=fault
    )


async def change(visit: Visit) -> Response:
    ways = ways_of(_contact(visit)[0])
    for way in (way for way in CHANGEABLE if way in visit.form):
        typed = _as_typed(visit.form[way])
        if typed == (ways[way] or ""):
            continue
        ways[way] = _checked(way, typed) if typed else None
        if typed and not ways[way]:
            label = visit.words(f"desk-way.{way}")
            return await show(visit, 400, visit.fault("bad-way", way=label))
    if not any(at for way, at in ways.items() if way != "second_phone"):
        return await show(visit, 400, visit.fault("no-way"))
    return await _keep(visit, ways, is_confirmed=bool(visit.field("confirmed")))


async def confirm(visit: Visit) -> Response:
    return await _keep(visit, ways_of(_contact(visit)[0]), is_confirmed=True)


async def restore(visit: Visit) -> Response:
    contact, _ = _contact(visit)
    await visit.note("restored-hotline", contact.name)
    await visit.database.run(amendments.change_hotline, contact.id, None)
    await publish(visit)
    return visit.go_to(f"/hotlines/{contact.id}", "hotline")


async def _keep(visit: Visit, ways: Ways, *, is_confirmed: bool) -> Response:
    contact, filed = _contact(visit)
    before = ways_of(contact)
    changes = [f"{before[w] or '–'} → {at or '–'}" for w, at in ways.items() if at != before[w]]
    if changes:
        await visit.note("changed-hotline", f"{contact.name}: {'; '.join(changes)}")
    if is_confirmed:
        await visit.note("confirmed-hotline", contact.name)
    if changes or is_confirmed:
        made = HotlineChange(
            on_file=ways_of(filed), ways=ways, changed_on=clock.today(), is_confirmed=is_confirmed
        )
        await visit.database.run(amendments.change_hotline, contact.id, made)
        await publish(visit)
    return visit.go_to(f"/hotlines/{contact.id}", "hotline")


def _contact(visit: Visit) -> tuple[Contact, Contact]:
    """As families get it, and as the files have it."""
    book = visit.services.book
    for contact, filed in zip(book.contacts, book.filed_contacts, strict=True):
        if contact.id == visit.request.path_params["id"]:
            return contact, filed
    raise Refused("no-page", 404)


def _as_typed(text: str) -> str:
    """A number copied from a phone's contacts brings invisible marks and other dashes."""
    visible = (c for c in unicodedata.normalize("NFKC", text) if unicodedata.category(c) != "Cf")
    return " ".join("".join("-" if unicodedata.category(c) == "Pd" else c for c in visible).split())


def _checked(way: str, typed: str) -> str | None:
    if way == "url":
        return web_address(typed)
    return typed if (_EMAIL if way == "email" else _NUMBER).fullmatch(typed) else None
