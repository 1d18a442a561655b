"""What one process holds open, and hands to the intake, the worker and the web pages."""

from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

from awas_core.media import MediaReader
from awas_core.rulebook import Rulebook
from bot.channels import configured
from bot.channels.base import ChannelName
from bot.channels.channel import Channel
from bot.ops.metrics import Metrics
from bot.services.evidence import Investigator, open_investigator
from bot.settings import Settings
from bot.store import Secret, Store, load_secret, open_store
from bot.store.cases import Cases
from bot.store.limiter import Limiter


@dataclass(frozen=True)
class Services:
    settings: Settings
    book: Rulebook
    store: Store
    secret: Secret
    cases: Cases
    channels: Mapping[ChannelName, Channel]
    investigator: Investigator | None
    media: MediaReader
    limiter: Limiter
    metrics: Metrics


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
        for channel in channels.values():
            stack.push_async_callback(channel.stop)
            await channel.start()
        yield Services(
            settings=settings,
            book=book,
            store=store,
            secret=load_secret(settings),
            cases=cases,
            channels=channels,
            investigator=await stack.enter_async_context(open_investigator(settings, store)),
            media=MediaReader(),
            limiter=Limiter(store),
            metrics=Metrics(),
        )
