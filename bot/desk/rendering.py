"""Templates to responses, in the public pages' look. Everything is escaped, and no script runs."""

from base64 import b64encode
from collections.abc import Mapping
from datetime import datetime
from functools import partial
from hashlib import sha256
from pathlib import Path

from babel.dates import format_datetime, format_timedelta
from babel.numbers import format_decimal
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from starlette.responses import HTMLResponse

from awas_core import message
from awas_core.clock import JAKARTA
from awas_core.message.reasons import rule_name
from awas_core.rulebook.amendments import ways_of
from awas_core.words import LANGUAGES, Language
from bot import web
from bot.conversation import alerts
from bot.services import Services

_TEMPLATES = Path(__file__).parent / "templates"
_SHEETS = (Path(web.__file__).parent / "templates" / "style.css", _TEMPLATES / "desk.css")
_STYLE = " ".join(word for sheet in _SHEETS for word in sheet.read_text("utf-8").split())
_STYLE_HASH = b64encode(sha256(_STYLE.encode()).digest()).decode()

HEADERS = {
    "Content-Security-Policy": (
        f"default-src 'none'; style-src 'sha256-{_STYLE_HASH}'; img-src 'self' data:; "
        "media-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}


class Renderer:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._templates = {language: _environment(services, language) for language in LANGUAGES}

    def __call__(
        self, name: str, language: Language, status: int, context: Mapping[str, object]
    ) -> HTMLResponse:
        template = self._templates[language].get_template(f"{name}.html")
        return HTMLResponse(template.render(context, book=self._services.book), status, HEADERS)


def _environment(services: Services, language: Language) -> Environment:
    words = services.book.words(language)

    def moment(at: float | datetime) -> str:
        when = at if isinstance(at, datetime) else datetime.fromtimestamp(at, JAKARTA)
        return format_datetime(
            when.astimezone(JAKARTA).replace(tzinfo=None), "d MMM y, HH:mm 'WIB'", locale=language
        )

    templates = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.globals.update(
        t=words, lang=language, style=Markup(_STYLE), settings=services.settings
    )
    templates.filters.update(
        moment=moment,
        day=partial(message.day, words=words),
        span=lambda seconds: format_timedelta(round(seconds), threshold=2, locale=language),
        number=partial(format_decimal, locale=language),
        trouble=lambda needs: alerts.trouble(needs.split(), words),
        places=lambda countries: alerts.places(countries.split(), words),
        ways=lambda contact: filter(None, ways_of(contact).values()),
        opening=lambda text: " ".join(text.split())[:120] + "…" * (len(text) > 120),
        reason=partial(message.reason, words=words),
        rule_name=partial(rule_name, words=words),
        source_label=partial(message.source_label, words=words),
        sentence=lambda text: text[:1].upper() + text[1:],
    )
    return templates
