"""The library's errors as ours, and waiting them out."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from telegram import error

from bot.channels.base import Moved, RetryLater, TooLarge, Unconfirmed, Undeliverable

log = logging.getLogger(__name__)

FAILURES = (RetryLater, Undeliverable, Moved)
_LONGEST_PAUSE = 15


@contextmanager
def translated(*, sends: bool = False) -> Iterator[None]:
    """The library's errors can hold the token or the text, so none is chained."""
    try:
        yield
    except error.RetryAfter as flood:
        wait = flood.retry_after
        seconds = wait.total_seconds() if isinstance(wait, timedelta) else wait
        raise RetryLater(seconds, "flood") from None
    except error.ChatMigrated as migration:
        raise Moved(str(migration.new_chat_id)) from None
    except error.Forbidden:
        raise Undeliverable("blocked") from None
    except error.BadRequest as refusal:
        if "too big" in refusal.message:
            raise TooLarge from None
        reason = re.split(r"[^a-z' ]", refusal.message.lower())[0]
        raise Undeliverable("_".join(reason.split())) from None
    except error.InvalidToken:
        raise RetryLater(cause="credentials") from None
    except error.TimedOut:
        raise (Unconfirmed if sends else RetryLater) from None
    except error.Conflict:
        raise Undeliverable("token_in_use_elsewhere") from None
    except error.NetworkError:
        raise RetryLater from None
    except error.TelegramError:  # A 200 that is not Telegram's JSON.
        raise (Unconfirmed if sends else RetryLater) from None


async def until_done(
    attempt: Callable[[], Awaitable[None]],
    retried: type[Exception] | tuple[type[Exception], ...] = FAILURES,
) -> None:
    pause = 0.5
    while True:
        try:
            return await attempt()
        except retried as failure:
            asked = failure.after if isinstance(failure, RetryLater) else None
            cause = failure if isinstance(failure, FAILURES) else type(failure).__name__
            log.warning("Telegram: %s failed (%s); trying again", attempt.__name__, cause)
            await asyncio.sleep(asked or pause)
            pause = min(2 * pause, _LONGEST_PAUSE)
