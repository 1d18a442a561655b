"""Uploading a new list of agencies. Nothing changes until she has seen what would."""

import asyncio
from datetime import date

from starlette.responses import Response

from awas_core import clock
from awas_core.rulebook.register import is_outdated, is_stale
from awas_core.rulebook.register_import import Preview, preview_import
from awas_core.rulebook.register_sheets import MOST_MEGABYTES, ListRefused
from bot.casework.tables import new_id
from bot.desk.visits import Visit
from bot.services.upkeep import keep_register

_PREVIEW_SECONDS = 3600


async def show(visit: Visit, status: int = 200, fault: str = "") -> Response:
    listed, today = visit.services.book.register.date, clock.today()
    age = "outdated" if is_outdated(listed, today) else "stale" if is_stale(listed, today) else ""
    return visit.page("register", status, today=today, age=age, most=MOST_MEGABYTES, fault=fault)


async def preview(visit: Visit) -> Response:
    services = visit.services
    try:
        copied_on = date.fromisoformat(visit.field("date"))
    except ValueError:
        return await show(visit, 400, visit.fault("no-date"))
    if not visit.file:
        return await show(visit, 400, visit.fault("no-file"))
    await services.upkeep.refresh()
    try:
        stored = services.settings.register_file
        changes = await asyncio.to_thread(preview_import, visit.file, copied_on, stored)
    except ListRefused as refusal:
        return await show(visit, 400, visit.fault("list", why=refusal.worded(visit.words)))
    ticket = new_id()
    await services.store.put(_key(visit, ticket), changes.model_dump_json(), _PREVIEW_SECONDS)
    return visit.page("register_preview", preview=changes, ticket=ticket)


async def apply(visit: Visit) -> Response:
    services, ticket = visit.services, visit.field("ticket")
    await services.upkeep.refresh()
    if not (stored := await services.store.get(_key(visit, ticket))):
        return await show(visit, 409, visit.fault("stale-preview"))
    changes = Preview.model_validate_json(stored)
    if changes.needs_confirmation and not visit.field("sure"):
        fault = visit.fault("not-sure")
        return visit.page("register_preview", 400, preview=changes, ticket=ticket, fault=fault)
    agencies = changes.agencies
    await visit.note("imported-register", f"{agencies.date} ({len(agencies.names)})")
    try:
        await keep_register(services.settings, services.store, agencies)
    except OSError:
        return await show(visit, 503, visit.fault("unwritable"))
    await services.upkeep.refresh()
    return visit.go_to("/register", "register")


def _key(visit: Visit, ticket: str) -> str:
    """A preview holds only against the list that it was compared with."""
    in_use = visit.services.book.version
    return f"desk:preview:{visit.services.secret.hash(ticket, in_use)}"
