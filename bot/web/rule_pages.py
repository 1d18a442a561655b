"""The rulebook by topic, its search, and each rule."""

from pathlib import Path
from typing import get_args

from fastapi import APIRouter, Response

from awas_core import paths
from awas_core.datafiles import read_yaml, validated
from awas_core.errors import RulebookError
from awas_core.passage import load_passages
from awas_core.rulebook.rule import RuleTopic
from awas_core.words import LANGUAGES, Language
from bot.services import Services
from bot.settings import SettingsError
from bot.store import StoreUnavailable
from bot.web.rendering import READING, Renderer
from bot.web.requests import Lang
from bot.web.rule_search import LONGEST_QUERY, search


def routes(services: Services, render: Renderer) -> APIRouter:
    router = APIRouter()
    glosses = {lang: _glosses(lang, services.settings.rules_dir) for lang in LANGUAGES}

    @router.api_route("/rules", methods=READING)
    async def rulebook(lang: Lang, q: str = "") -> Response:
        book, asked = services.book, q.strip()[:LONGEST_QUERY]
        topics = {
            topic: rules
            for topic in get_args(RuleTopic)
            if (rules := [rule for rule in book.rules.values() if rule.topic == topic])
        }
        return render("rules", lang, topics=topics, asked=asked, found=search(asked, book))

    @router.api_route("/rules/{rule_id}", methods=READING)
    async def rule_page(rule_id: str, lang: Lang) -> Response:
        if not (rule := services.book.rules.get(rule_id.rstrip(".,)").lower())):
            return render.problem("no_rule", lang)
        try:
            passages = await load_passages(services.store, (source.id for source in rule.sources))
        except StoreUnavailable:
            passages = {}
        return render("rule", lang, rule=rule, passages=passages, glosses=glosses[lang])

    return router


def _glosses(lang: Language, overrides: Path | None) -> dict[str, str]:
    """What each of the rules' examples says, for a reader who has no Indonesian."""
    glosses: dict[str, str] = {}
    for folder in (paths.LOCALES, *([overrides / "locales"] if overrides else [])):
        if (path := folder / lang / "examples.yaml").exists():
            try:
                glosses |= validated(dict[str, str], read_yaml(path) or {}, path)
            except RulebookError as fault:
                raise SettingsError(str(fault)) from None
    return glosses
