"""Templates to responses. Everything is escaped, and a page may load nothing at all."""

from collections.abc import Mapping
from functools import lru_cache, partial
from urllib.parse import urlencode

from fastapi import Request, Response
from fastapi.exception_handlers import http_exception_handler
from fastapi.responses import HTMLResponse
from jinja2 import Environment
from starlette.exceptions import HTTPException

from awas_core import clock, message
from awas_core.message.hotlines import numbers_caveat, with_fallback
from awas_core.message.labels import month
from awas_core.rulebook import Rulebook
from awas_core.rulebook.contacts import contacts_for
from awas_core.words import LANGUAGES, Language
from bot.services import Services
from bot.web.requests import language_of
from bot.web.templating import TEMPLATES, allowing, environment, inlined

_STYLE, _SCRIPT = inlined(TEMPLATES / "style.css"), inlined(TEMPLATES / "working.js")

HEADERS = {
    "Content-Security-Policy": (
        f"default-src 'none'; style-src {allowing(_STYLE)}; script-src {allowing(_SCRIPT)}; "
        "img-src data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
PRIVATE = {"Cache-Control": "no-store", "X-Robots-Tag": "noindex"}
READING = ["GET", "HEAD"]


class Renderer:
    def __init__(self, services: Services) -> None:
        self._services = services
        # The rulebook can change while we run, and the templates follow it.
        self._templates = lru_cache(len(LANGUAGES))(self._environment)

    def __call__(
        self,
        name: str,
        lang: Language,
        status: int = 200,
        headers: Mapping[str, str] = {},
        /,
        **context: object,
    ) -> HTMLResponse:
        template = self._templates(self._services.book, lang).get_template(f"{name}.html")
        return HTMLResponse(template.render(context), status, {**HEADERS, **headers})

    def problem(self, cause: str, lang: Language, status: int = 404) -> HTMLResponse:
        return self("problem", lang, status, PRIVATE, cause=cause)

    async def wrong_address(self, request: Request, error: Exception) -> Response:
        """A person gets a page. A program still gets JSON."""
        assert isinstance(error, HTTPException)
        if request.method not in READING or request.url.path.startswith("/api/"):
            return await http_exception_handler(request, error)
        page = self.problem("no_page", language_of(request), error.status_code)
        page.headers.update(error.headers or {})
        return page

    def _environment(self, book: Rulebook, lang: Language) -> Environment:
        words = book.words(lang)
        templates = environment(TEMPLATES, words)
        templates.globals.update(
            lang=lang,
            book=book,
            style=_STYLE,
            script=_SCRIPT,
            settings=self._services.settings,
            today=clock.today,
            local=partial(local, lang=lang),
            contacts_for=lambda needs, countries, most: with_fallback(
                contacts_for(book.contacts, needs, countries), most, book
            ),
            numbers_caveat=partial(numbers_caveat, words=words),
        )
        templates.filters.update(
            month=partial(month, words=words),
            country=partial(message.country_name, words=words),
            step_line=partial(message.step_line, words=words),
            defang=message.defang,
            host=lambda url: url.split("//", 1)[-1].partition("/")[0].removeprefix("www."),
            digits=lambda number: "".join(filter(str.isdigit, number)),
        )
        templates.tests["web_address"] = lambda url: url.startswith(("https://", "http://"))
        return templates


def local(path: str, lang: Language, **query: str) -> str:
    """The address of one of our pages, in that language."""
    asked = urlencode(query if lang == "id" else query | {"lang": lang})
    return f"{path}?{asked}" if asked else path
