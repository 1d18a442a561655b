"""The privacy notice, written from the settings in force."""

from math import ceil

from fastapi import APIRouter, Response

from bot.services import Services
from bot.web.rendering import READING, Renderer
from bot.web.requests import Lang


def routes(services: Services, render: Renderer) -> APIRouter:
    router = APIRouter()

    @router.api_route("/privacy", methods=READING)
    async def notice(lang: Lang) -> Response:
        words, investigator = services.book.words(lang), services.investigator
        carriers = (f"notice-channel.{name}" for name in services.channels)
        return render(
            "privacy",
            lang,
            days=ceil(services.settings.case_days),
            thread_days=ceil(services.settings.thread_days or services.settings.case_days),
            carriers=[words(key) for key in carriers if key in words],
            model=investigator and investigator.extractor and investigator.extractor.host,
            search=investigator and investigator.searcher and investigator.searcher.host,
        )

    return router
