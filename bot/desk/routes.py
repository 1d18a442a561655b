"""Every address under /desk. Only signing in is open to a visitor without an account."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, Router

from bot.casework.database import DatabaseDown
from bot.desk import (
    account,
    cases,
    files,
    hotlines,
    numbers,
    register,
    review,
    rulings,
    threads,
    verdicts,
)
from bot.desk.rendering import Renderer
from bot.desk.visits import Refused, Visit
from bot.inbox.wakeups import WakeUps
from bot.services import Services
from bot.store import StoreUnavailable

Handler = Callable[[Visit], Awaitable[Response]]


async def _not_found(visit: Visit) -> Response:
    raise Refused("no-page", 404)


async def _upkeep(visit: Visit) -> Response:
    return visit.page("upkeep")


_PAGES: dict[str, Handler] = {
    "": threads.listing,
    "/": threads.listing,
    "/threads": threads.listing,
    "/threads/{id}": threads.show,
    "/threads/{id}/files/{file}": files.download,
    "/review": review.queue,
    "/review/{id}": review.show,
    "/review/{id}/case.json": cases.export,
    "/review/{id}/test.jsonl": cases.export_as_test,
    "/upkeep": _upkeep,
    "/hotlines": hotlines.listing,
    "/hotlines/{id}": hotlines.show,
    "/register": register.show,
    "/rulings": rulings.listing,
    "/numbers": numbers.show,
    "/numbers.csv": numbers.download,
    "/log": account.show_log,
    "/account": account.show,
    "/sign-in": account.signed_in_already,
    "/{rest:path}": _not_found,
}
_FORMS: dict[str, Handler] = {
    "/threads/{id}": threads.look_again,
    "/threads/{id}/take": threads.take,
    "/threads/{id}/answer": threads.answer,
    "/threads/{id}/close": threads.close,
    "/threads/{id}/erase": threads.erase,
    "/find": cases.find,
    "/review/{id}/settle": verdicts.uphold,
    "/review/{id}/overturn": verdicts.overturn,
    "/review/{id}/reinstate": verdicts.reinstate,
    "/review/{id}/delete": cases.take_down,
    "/review/{id}/rule": rulings.make,
    "/rulings/{id}/withdraw": rulings.withdraw,
    "/hotlines/{id}": hotlines.change,
    "/hotlines/{id}/confirm": hotlines.confirm,
    "/hotlines/{id}/restore": hotlines.restore,
    "/register": register.preview,
    "/register/apply": register.apply,
    "/account": account.change_password,
    "/sign-in": account.sign_in,
    "/sign-out": account.sign_out,
    "/{rest:path}": _not_found,
}


def router(services: Services, wake_ups: WakeUps) -> Router:
    render = Renderer(services)

    def route(method: str, path: str, handler: Handler) -> Route:
        async def endpoint(request: Request) -> Response:
            visit = Visit(services, wake_ups, render, request)
            return visit.with_cookies(await _answer(visit, handler))

        return Route(f"/desk{path}", endpoint, methods=[method])

    tables = (("GET", _PAGES), ("POST", _FORMS))
    return Router([route(method, *entry) for method, table in tables for entry in table.items()])


async def _answer(visit: Visit, handler: Handler) -> Response:
    try:
        await _identify(visit)
        if not (visit.is_signed_in or handler is account.sign_in):
            return account.sign_in_form(visit)
        if visit.request.method == "POST":
            await visit.read_form(takes_a_file=handler is register.preview)
        return await handler(visit)
    except Refused as refusal:
        return visit.page("problem", refusal.status, cause=refusal.cause)
    except (DatabaseDown, StoreUnavailable):
        return visit.page("problem", 503, cause="down")


async def _identify(visit: Visit) -> None:
    try:
        await visit.identify()
    except DatabaseDown:
        if visit.request.method == "POST":
            with suppress(Refused):  # The page that says so gives back what she wrote.
                await visit.read_form(takes_a_file=False)
        raise
