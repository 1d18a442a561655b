"""One try at one job, and what follows if it fails: a wait, another try, or giving up."""

import logging
from math import inf
from time import time
from typing import NamedTuple

from cryptography.exceptions import InvalidTag

from bot.channels.base import Moved, RetryLater, Unconfirmed
from bot.inbox.jobs import Job, ReadMedia, Send, chat_of, unseal
from bot.services import Services
from bot.store import Change, Lease, SealedJob, StoreUnavailable, set_aside
from bot.worker.perform import Done, follow, give_up, perform
from bot.worker.releasing import files_let_go

log = logging.getLogger(__name__)

_MOST_TRIES = 8
_MOST_COPIES = 3
_PAUSE_AFTER_FAULT = 0.25
_LONGEST_BACKOFF = 15
_OUTAGE_PATIENCE = 86_400
_DOWNLOAD_PATIENCE = 120
_OUTAGE_FORGOTTEN_AFTER = 600


class Wait(NamedTuple):
    seconds: float
    is_blameless: bool = False
    """Nothing was done and the job is not at fault, so the try does not count."""


async def attempt(services: Services, lease: Lease) -> Done | Wait:
    try:
        job = unseal(lease.body, services.secret)
    except (InvalidTag, ValueError):
        return _undecodable(services, lease)
    outcome = await _try(services, lease, job)
    if isinstance(outcome, Done):
        outcome.change.jobs += files_let_go(services, job, *outcome)
    return outcome


async def _try(services: Services, lease: Lease, job: Job) -> Done | Wait:
    # Any try at a send that did not end in a plain refusal may have delivered a copy.
    most = _MOST_COPIES if isinstance(job, Send) else _MOST_TRIES
    try:
        try:
            return await (perform if lease.tries <= most else _give_up)(services, job)
        except Unconfirmed:
            return Wait(lease.tries)
        except RetryLater as failure:
            return await _wait_out(services, lease, job, failure)
    except Moved as move:
        return follow(services, job, move.chat)
    except StoreUnavailable:
        raise
    except Exception:
        log.exception("A job (%s) failed on try %d", job.kind, lease.tries)
        if lease.tries <= most:
            return Wait(lease.tries * _PAUSE_AFTER_FAULT)
        return _undecodable(services, lease)


async def _wait_out(services: Services, lease: Lease, job: Job, failure: RetryLater) -> Done | Wait:
    if failure.cause == "flood":
        return Wait(failure.after or 1, is_blameless=True)
    # Counted from the first failure, not from the message: we ourselves may have been down.
    key = f"failing:{services.secret.hash(lease.body)}"
    since = float(await services.store.get(key) or time())
    if time() - since > _patience(job):
        return await _give_up(services, job, "download_failed")
    await services.store.put(key, str(since), _OUTAGE_FORGOTTEN_AFTER + (failure.after or 0))
    log.warning("A job (%s) must wait (%s)", job.kind, failure.cause)
    backoff = min(0.5 + (time() - since) / 2, _LONGEST_BACKOFF)
    return Wait(failure.after or backoff, is_blameless=True)


def _patience(job: Job) -> float:
    match job:
        case Send(urgency="help" | "stop"):
            return inf
        case ReadMedia():
            return _DOWNLOAD_PATIENCE
    return _OUTAGE_PATIENCE


async def _give_up(services: Services, job: Job, cause: str = "reader_failed") -> Done:
    log.error("A job (%s) was given up", job.kind)
    services.metrics.set_aside.inc()
    return await give_up(services, job, cause)


def _undecodable(services: Services, lease: Lease) -> Done:
    log.error("A job could not be read, and is kept aside. See `awas doctor`")
    services.metrics.set_aside.inc()
    services.metrics.undecodable.inc()
    kept = set_aside.kept(SealedJob(lease.lane, lease.body), chat_of(lease.lane))
    return Done(Change(records=[kept]))
