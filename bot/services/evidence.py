"""Builds the evidence steps from the settings. A client library loads only if its key is set."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import TYPE_CHECKING

from awas_core.evidence import Budget, Investigator, Ledger, LocalMemo, load_vocabulary
from awas_core.memo import Memo
from bot.settings import Settings

if TYPE_CHECKING:
    from awas_core.evidence.model import Model
    from awas_core.evidence.search import Searcher

__all__ = ["Investigator", "connect_model", "open_investigator"]


@asynccontextmanager
async def open_investigator(
    settings: Settings, memo: Memo | None = None
) -> AsyncIterator[Investigator | None]:
    """None when no key is set. Without a `memo`, cache and budget last as long as the block."""
    if not (settings.llm_api_key or settings.tavily_api_key):
        yield None
        return
    budgets = {
        "chat": Budget(settings.daily_tokens, settings.daily_credits),
        "web": Budget(settings.web_daily_tokens, settings.web_daily_credits),
    }
    extractor = connect_model(settings, settings.llm_extract_model)
    searcher = _connect_searcher(settings)
    ledger = Ledger(memo or LocalMemo(), budgets, settings.evidence_seconds)
    async with AsyncExitStack() as stack:
        for opened in (extractor, searcher, ledger):
            if opened:
                stack.push_async_callback(opened.aclose)
        yield Investigator(
            extractor=extractor,
            proposer=extractor and extractor.named(settings.llm_propose_model),
            searcher=searcher,
            ledger=ledger,
            vocabulary=load_vocabulary(settings.rules_dir),
            seconds=settings.evidence_seconds,
        )


def connect_model(settings: Settings, name: str) -> "Model | None":
    if not settings.llm_api_key:
        return None
    from awas_core.evidence.model import Model

    refusals = load_vocabulary(settings.rules_dir).refusals
    key = settings.llm_api_key.get_secret_value()
    return Model.connect(settings.llm_base_url, key, name, refusals)


def _connect_searcher(settings: Settings) -> "Searcher | None":
    if not settings.tavily_api_key:
        return None
    from awas_core.evidence.search import Searcher

    return Searcher(settings.tavily_api_url, settings.tavily_api_key.get_secret_value())
