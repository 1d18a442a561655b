"""The routes that people open."""

from collections.abc import Mapping
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import RedirectResponse

from awas_core.blocks import plain
from awas_core.message import reply
from awas_core.passage import load_passages
from awas_core.result import result
from awas_core.words import Language
from bot.services import Services
from bot.store import StoreUnavailable
from bot.web import evidence_page
from bot.web.checking import Checker
from bot.web.refusals import Refusal
from bot.web.rendering import HEADERS, PRIVATE, Renderer, local
from bot.web.requests import Form, Room, language_of, read_form

Lang = Annotated[Language, Depends(language_of)]


def routes(services: Services, checker: Checker, render: Renderer) -> APIRouter:
    router, book, uploads = APIRouter(), services.book, Room(4)
    page = partial(router.api_route, methods=["GET", "HEAD"])

    def home(lang: Language, status: int, headers: Mapping[str, str], **notes: object) -> Response:
        bots = {name: link for name, ch in services.channels.items() if (link := ch.link())}
        hosts = services.investigator.services if services.investigator else ()
        return render("home", lang, status, headers, bots=bots, hosts=hosts, **notes)

    def problem(lang: Language, cause: str, status: int = 404) -> Response:
        return render("problem", lang, status, PRIVATE, cause=cause)

    @page("/")
    async def paste_page(lang: Lang) -> Response:
        return home(lang, 200, {})

    @page("/check")
    async def reopened_form(lang: Lang) -> Response:
        return RedirectResponse(local("/", lang), 303)

    @router.post("/check")
    async def check(request: Request, lang: Lang) -> Response:
        form = Form()
        try:
            checker.ensure_on()
            form = await read_form(request, uploads)
            case, case_id = await checker.check(request, form, hurries_a_stop=True)
        except Refusal as refusal:
            headers = PRIVATE | refusal.headers
            return home(lang, refusal.status, headers, form=form, refusal=refusal.cause)
        if case_id:
            return RedirectResponse(local(f"/case/{case_id}", lang), 303, PRIVATE)
        answer = plain(reply(case, book, lang, footer=()))
        return home(lang, 200, PRIVATE, form=form, answer=answer, summary=case.summary)

    @page("/case/{name}")
    async def case_page(name: str, lang: Lang) -> Response:
        """With `.json` after the id, the case as a download."""
        case_id = name.removesuffix(".json").upper()
        try:
            if not (case := await services.cases.get(case_id)):
                return problem(lang, "no-case")
            if not name.endswith(".json"):
                contents = await evidence_page.contents(case, case_id, services, lang)
                return render("case", lang, 200, PRIVATE, **contents)
        except StoreUnavailable:
            return problem(lang, "unavailable", 503)
        saved_as = {"Content-Disposition": f'attachment; filename="awas-{case_id}.json"'}
        body = result(case, book, lang, case_id).model_dump_json(indent=2)
        return Response(body, 200, HEADERS | PRIVATE | saved_as, "application/json")

    @page("/rules")
    async def rulebook(lang: Lang) -> Response:
        return render("rules", lang)

    @page("/rules/{rule_id}")
    async def rule_page(rule_id: str, lang: Lang) -> Response:
        if not (rule := book.rules.get(rule_id)):
            return problem(lang, "no-rule")
        try:
            passages = await load_passages(services.store, (source.id for source in rule.sources))
        except StoreUnavailable:
            passages = {}
        return render("rule", lang, rule=rule, passages=passages)

    return router
