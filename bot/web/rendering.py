"""Templates to responses. Everything is escaped, and a page may load nothing at all."""

from base64 import b64encode
from collections.abc import Mapping
from functools import partial
from hashlib import sha256
from pathlib import Path

from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from awas_core import message
from awas_core.rulebook.contacts import contacts_for
from awas_core.words import LANGUAGES, Language
from bot.services import Services

_TEMPLATES = Path(__file__).parent / "templates"
# Inside each page, which saves a slow network a round trip. The policy allows it by its hash.
_STYLE = " ".join((_TEMPLATES / "style.css").read_text("utf-8").split())
_STYLE_HASH = b64encode(sha256(_STYLE.encode()).digest()).decode()

HEADERS = {
    "Content-Security-Policy": (
        f"default-src 'none'; style-src 'sha256-{_STYLE_HASH}'; img-src data:; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
PRIVATE = {"Cache-Control": "no-store", "X-Robots-Tag": "noindex"}


class Renderer:
    def __init__(self, services: Services) -> None:
        self._templates = {lang: _environment(services, lang) for lang in LANGUAGES}

    def __call__(
        self,
        name: str,
        lang: Language,
        status: int = 200,
        headers: Mapping[str, str] = {},
        /,
        **context: object,
    ) -> HTMLResponse:
        page = self._templates[lang].get_template(f"{name}.html").render(context)
        return HTMLResponse(page, status, {**HEADERS, **headers})


def local(path: str, lang: Language) -> str:
    return path if lang == "id" else f"{path}?lang={lang}"


def _environment(services: Services, lang: Language) -> Environment:
    book, words = services.book, services.book.words(lang)
    templates = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.globals.update(
        t=words,
        lang=lang,
        book=book,
        style=Markup(_STYLE),
        settings=services.settings,
        local=partial(local, lang=lang),
        contacts_for=partial(contacts_for, book.contacts),
    )
    templates.filters.update(
        day=partial(message.day, words=words),
        reason=partial(message.reason, words=words),
        source_label=partial(message.source_label, words=words),
        step_line=partial(message.step_line, words=words),
        defang=message.defang,
        host=lambda url: url.split("//", 1)[-1].partition("/")[0],
        digits=lambda number: "".join(filter(str.isdigit, number)),
        sentence=lambda text: text[:1].upper() + text[1:],
    )
    templates.tests["web_address"] = lambda url: url.startswith(("https://", "http://"))
    return templates
