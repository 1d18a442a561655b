"""Templates to responses, in the public pages' look. Everything is escaped, and no script runs."""

from collections.abc import Mapping
from datetime import datetime
from functools import partial
from pathlib import Path

from babel.dates import format_datetime, format_timedelta
from babel.numbers import format_decimal
from jinja2 import Environment
from starlette.responses import HTMLResponse

from awas_core.clock import JAKARTA
from awas_core.message.reasons import rule_name
from awas_core.rulebook.amendments import ways_of
from awas_core.words import LANGUAGES, Language
from bot.conversation import alerts
from bot.services import Services
from bot.web.templating import TEMPLATES, allowing, environment, inlined

_TEMPLATES = Path(__file__).parent / "templates"
_STYLE = inlined(TEMPLATES / "style.css", _TEMPLATES / "desk.css")

HEADERS = {
    "Content-Security-Policy": (
        f"default-src 'none'; style-src {allowing(_STYLE)}; img-src 'self' data:; "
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

    templates = environment(_TEMPLATES, words)
    templates.globals.update(lang=language, style=_STYLE, settings=services.settings)
    templates.filters.update(
        moment=moment,
        span=lambda seconds: format_timedelta(round(seconds), threshold=2, locale=language),
        number=partial(format_decimal, locale=language),
        trouble=lambda needs: alerts.trouble(needs.split(), words),
        places=lambda countries: alerts.places(countries.split(), words),
        ways=lambda contact: filter(None, ways_of(contact).values()),
        opening=lambda text: " ".join(text.split())[:120] + "…" * (len(text) > 120),
        rule_name=partial(rule_name, words=words),
    )
    return templates
