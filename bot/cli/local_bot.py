"""The real door and worker in this process, on a store that is thrown away afterwards."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.channels.base import Incoming
from bot.channels.terminal import Terminal
from bot.inbox.wakeups import open_wake_ups
from bot.intake.door import Intake
from bot.services import Services, open_services
from bot.settings import Settings
from bot.worker.lanes import Worker

_LOOK_SECONDS = 0.01


@dataclass(frozen=True)
class LocalBot:
    terminal: Terminal
    services: Services
    intake: Intake

    async def hear(self, *events: Incoming) -> None:
        """Returns when the bot has nothing left to do, so that silence is final."""
        await self.intake.accept(events)
        while await self.services.store.lanes():  # noqa: ASYNC110
            await asyncio.sleep(_LOOK_SECONDS)


@asynccontextmanager
async def open_local_bot(settings: Settings, *, with_evidence: bool) -> AsyncIterator[LocalBot]:
    """It has the operator's rules and agency list, but none of their chats or cases."""
    book, terminal = settings.rulebook(), Terminal()
    unset = ["redis_url", "database_url", "alert_chat", "alert_urls", "secret_key", "public_url"]
    unset += () if with_evidence else ("llm_api_key", "tavily_api_key")
    with TemporaryDirectory(prefix="awas-") as folder:
        own = dict.fromkeys(unset) | {"data_dir": Path(folder), "send_limits": False}
        settings = settings.model_copy(update=own)
        async with (
            open_services(settings, book, {terminal.name: terminal}) as services,
            open_wake_ups(settings, services.channels) as wake_ups,
            Worker(services, wake_ups).running(),
        ):
            yield LocalBot(terminal, services, Intake(services, wake_ups))
