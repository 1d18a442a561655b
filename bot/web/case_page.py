"""A case's page, in the same words as the chat; its download; and deleting it."""

import re
from functools import partial

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from awas_core import message
from awas_core.blocks import Run, plain
from awas_core.case import ON_PAPER, Case, Verdict
from awas_core.message.advice import correction, employers_own_site
from awas_core.message.explaining import doubts_about
from awas_core.message.labels import checked_on
from awas_core.message.papers import shows
from awas_core.passage import load_passages
from awas_core.result import result
from awas_core.rulebook import Rulebook
from awas_core.words import Language
from bot.services import Services
from bot.store import StoreUnavailable
from bot.web import deleting
from bot.web.highlighting import stretches
from bot.web.listings import agencies_of
from bot.web.refusals import Refusal
from bot.web.rendering import HEADERS, PRIVATE, READING, Renderer, local
from bot.web.requests import Lang, origin_of

# A link copied out of a sentence brings its full stop or bracket along.
_NAME = re.compile(r"([a-z]*)(\.json)?", re.IGNORECASE | re.ASCII)


def routes(services: Services, render: Renderer) -> APIRouter:
    router = APIRouter()

    @router.api_route("/case/{name}", methods=READING)
    async def case_page(request: Request, name: str, lang: Lang) -> Response:
        """With `.json` after the id, the case as a download."""
        named, book = _NAME.match(name), services.book
        assert named
        case_id = named[1].upper()
        try:
            if not (case := await services.cases.get(case_id)):
                return render.problem("no_case", lang)
            cited = [source.id for finding in case.findings for source in finding.sources]
            passages = await load_passages(services.store, cited)
        except StoreUnavailable:
            return render.problem("unavailable", lang, 503)
        if named[2]:
            saved_as = {"Content-Disposition": f'attachment; filename="awas-{case_id}.json"'}
            body = result(case, book, lang, case_id).model_dump_json(indent=2)
            return Response(body, 200, HEADERS | PRIVATE | saved_as, "application/json")
        address = origin_of(request, services.settings) + local(f"/case/{case_id}", lang)
        return render(
            "case",
            lang,
            200,
            PRIVATE,
            case_id=case_id,
            passages=passages,
            is_mine=deleting.fits(request.cookies.get(deleting.COOKIE, ""), case_id, services),
            **_contents(case, address, book, lang),
        )

    @router.post("/case/{case_id}/delete")
    async def delete(request: Request, case_id: str, lang: Lang) -> Response:
        try:
            await deleting.delete(case_id, request.cookies.get(deleting.COOKIE, ""), services)
        except Refusal as refusal:
            if refusal.cause != "no_case":  # The second tap of two finds it gone.
                return render.problem(refusal.cause, lang, refusal.status)
        done = RedirectResponse(local("/deleted", lang), 303, PRIVATE)
        done.delete_cookie(deleting.COOKIE, f"/case/{case_id}")
        return done

    @router.api_route("/deleted", methods=READING)
    async def deleted(lang: Lang) -> Response:
        return render.problem("deleted", lang, 200)

    return router


def _contents(case: Case, address: str, book: Rulebook, lang: Language) -> dict[str, object]:
    words = book.words(lang)
    link = ((Run(f"{words('why-page')} "), Run(address, "link")),)
    is_stop = case.verdict is Verdict.STOP
    return {
        "case": case,
        # Evidence can only make a verdict graver, so a warning need not wait for it.
        "is_undecided": case.is_pending and case.verdict is Verdict.NO_RED_FLAGS,
        "checked_on": checked_on(case),
        # The page sets the verdict's name apart, larger.
        "advice": message.headline(case, book, lang).split(": ", 1)[-1],
        "correction": correction(case, words),
        "subject": message.subject(case, words),
        "risk": message.risk(case, book, lang),
        "next_steps": message.next_steps(case, book, lang),
        "own_site": employers_own_site(case, book, lang),
        "agencies": agencies_of(case, book, lang),
        "papers": [shows(paper, words) for paper in case.papers],
        "on_paper": ON_PAPER,
        "stretches": stretches(case),
        "doubts_about": partial(doubts_about, words=words),
        "questions": [] if is_stop else message.open_questions(case, book, lang),
        "guides": [code for code in case.summary.countries if book.guide.knows(code)],
        "family_message": plain(message.reply(case, book, lang, footer=link)),
    }
