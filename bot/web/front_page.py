"""The form, and what comes back to it: help, an answer, or a refusal."""

from secrets import token_urlsafe

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from awas_core.case import Case, Verdict
from awas_core.words import Language
from bot.services import Services
from bot.web import deleting
from bot.web.checking import Checker
from bot.web.hearing import Heard
from bot.web.listings import shown
from bot.web.refusals import Refusal
from bot.web.rendering import PRIVATE, READING, Renderer, local
from bot.web.requests import Form, Lang, Room, read_form

# With no-store, going back to the form would lose what was typed. No proxy may keep it.
_FOR_THIS_BROWSER = {"Cache-Control": "private, no-cache"}
_WAIT_FOR_EVIDENCE_SECONDS = 2


def routes(services: Services, checker: Checker, render: Renderer) -> APIRouter:
    router, uploads = APIRouter(), Room(4)

    def front(
        lang: Language, form: Form, heard: Heard | None = None, refusal: Refusal | None = None
    ) -> Response:
        book, lookup = services.book, heard and heard.lookup(services.book)
        return render(
            "home",
            lang,
            refusal.status if refusal else 200,
            _FOR_THIS_BROWSER | (refusal.headers if refusal else {}),
            form=form,
            token=token_urlsafe(12),
            refusal=refusal,
            heard=heard,
            reply=heard and heard.reply(book, lang),
            answer=heard and heard.answer(book, lang),
            listing=lookup and shown(lookup, book, lang),
            bots={name: link for name, ch in services.channels.items() if (link := ch.link())},
            hosts=services.investigator.services if services.investigator else (),
        )

    async def to_its_page(request: Request, case: Case, form: Form, lang: Language) -> Response:
        case_id = await checker.file(case, form)
        if case.verdict is not Verdict.STOP:
            # A browser is sent on to a page that shows the work. A program waits for the verdict.
            await checker.settled(case_id, _WAIT_FOR_EVIDENCE_SECONDS if form.token else None)
        response = RedirectResponse(local(f"/case/{case_id}", lang), 303, PRIVATE)
        deleting.hand_over(response, case_id, services, secure=request.url.scheme == "https")
        return response

    @router.api_route("/", methods=READING)
    async def empty_form(lang: Lang) -> Response:
        return front(lang, Form())

    @router.post("/")
    async def in_the_other_language(request: Request, lang: Lang, answered: str = "") -> Response:
        """The switch sends the form, so that its text comes along. It never makes a case."""
        form = Form()
        try:
            form = await read_form(request, uploads)
            checker.ensure_on()
            heard = await checker.hear(request, form) if answered and form.text else None
        except Refusal as refusal:
            return front(lang, form, refusal=refusal)
        return front(lang, form, heard if heard and heard.kind != "offer" else None)

    @router.api_route("/check", methods=READING)
    async def reopened_form(lang: Lang) -> Response:
        return RedirectResponse(local("/", lang), 303)

    @router.post("/check")
    async def check(request: Request, lang: Lang) -> Response:
        form = None
        try:
            checker.ensure_on()
            form = await read_form(request, uploads)
            heard = await checker.hear(request, form)
            if heard.kind == "offer":
                return await to_its_page(request, heard.case, form, lang)
        except Refusal as refusal:
            unread = Form(refusal.typed, had_picture=refusal.cause == "busy")
            return front(lang, form or unread, refusal=refusal)
        await checker.count(request, heard)
        return front(lang, form, heard)

    return router
