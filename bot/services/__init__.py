"""What one process holds open, and hands to the intake, the worker and the web pages."""

from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

from awas_core.media import MediaReader
from awas_core.rulebook import Rulebook
from bot.casework.database import Database
from bot.channels import configured
from bot.channels.base import ChannelName
from bot.channels.channel import Channel
from bot.ops.metrics import Metrics
from bot.services.evidence import Investigator, open_investigator
from bot.services.upkeep import Upkeep
from bot.settings import Settings
from bot.store import Secret, Store, load_secret, open_store
from bot.store.cases import Cases
from bot.store.limiter import Limiter


@dataclass(frozen=True)
class Services:
    settings: Settings
    upkeep: Upkeep
    store: Store
    secret: Secret
    cases: Cases
    channels: Mapping[ChannelName, Channel]
    investigator: Investigator | None
    media: MediaReader
    limiter: Limiter
    metrics: Metrics
    database: Database | None
    """None with the desk off."""

    @property
    def book(self) -> Rulebook:
        """It changes while the process runs, so ask afresh for each message or request."""
        return self.upkeep.book


@asynccontextmanager
async def open_services(
    settings: Settings,
    book: Rulebook | None = None,
    channels: Mapping[ChannelName, Channel] | None = None,
) -> AsyncIterator[Services]:
    book = book or settings.rulebook()
    channels = channels or configured(settings, book)
    async with AsyncExitStack() as stack:
        store = await stack.enter_async_context(open_store(settings, "serve"))
        cases = Cases(store, settings.case_seconds)
        await cases.share(book.sources.values())
        upkeep = Upkeep(settings, store, book)
        await upkeep.refresh()
        if database := Database(settings) if settings.has_desk else None:
            stack.push_async_callback(database.aclose)
        for channel in channels.values():
            stack.push_async_callback(channel.stop)
            await channel.start()
        yield Services(
            settings=settings,
            upkeep=upkeep,
            store=store,
            secret=load_secret(settings),
            cases=cases,
            channels=channels,
            investigator=await stack.enter_async_context(open_investigator(settings, store)),
            media=MediaReader(),
            limiter=Limiter(store),
            metrics=Metrics(),
            database=database,
        )
