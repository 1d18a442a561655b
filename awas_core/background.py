import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager

_PATIENCE = 0.5


@asynccontextmanager
async def meanwhile(work: Coroutine[None, None, None]) -> AsyncIterator[None]:
    """Runs `work` for as long as the block lasts."""
    task = asyncio.create_task(work)
    try:
        yield
    finally:
        # A network library can swallow a cancellation that meets one of its own time-outs.
        while task.cancel():
            await asyncio.wait([task], timeout=_PATIENCE)
