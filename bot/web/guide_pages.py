"""The bot's prepared answers by country and by topic, and every contact for help."""

from fastapi import APIRouter, Response

from awas_core.message import GuideEntry, country_name, guide
from awas_core.topics import QuestionTopic
from bot.services import Services
from bot.web.rendering import READING, Renderer
from bot.web.requests import Lang

_AFTERWARDS: tuple[QuestionTopic, ...] = (
    "going-anyway",
    "cancel-and-fine",
    "money-back",
    "report-to-police",
    "report-ad",
    "home-leave",
    "death",
    "agency-complaint",
)


def routes(services: Services, render: Renderer) -> APIRouter:
    router = APIRouter()

    @router.api_route("/guide", methods=READING)
    async def index(lang: Lang) -> Response:
        entries, words = guide(services.book, lang), services.book.words(lang)
        named = {code: country_name(code, words) for entry in entries for code in entry.countries}
        topics: dict[str, GuideEntry] = {}
        for entry in entries:
            if not entry.countries:
                topics.setdefault(entry.topic, entry)
        return render(
            "guide",
            lang,
            opening=entries[0],
            countries=sorted((name, code) for code, name in named.items() if name),
            before=[entry for topic, entry in topics.items() if topic not in _AFTERWARDS],
            afterwards=[entry for topic, entry in topics.items() if topic in _AFTERWARDS],
        )

    @router.api_route("/guide/{name}", methods=READING)
    async def answers(name: str, lang: Lang) -> Response:
        """Those on a topic, or for a country by its ISO code."""
        book, code = services.book, name.upper()
        entries = [e for e in guide(book, lang) if e.topic == name or code in e.countries]
        if not entries:
            return render.problem("no_page", lang)
        return render(
            "answers",
            lang,
            entries=entries,
            country=country_name(code, book.words(lang)) if book.guide.knows(code) else None,
            missions=[contact for contact in book.contacts if code in contact.countries],
        )

    @router.api_route("/help", methods=READING)
    async def contacts(lang: Lang) -> Response:
        words, abroad = services.book.words(lang), dict[str, list[object]]()
        for contact in services.book.contacts:
            for code in contact.countries:
                abroad.setdefault(country_name(code, words) or code, []).append(contact)
        return render("help", lang, abroad=sorted(abroad.items()))

    return router
