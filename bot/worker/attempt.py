"""One try at one job, and what follows if it fails: a wait, another try, or giving up."""

import logging
from math import inf
from time import time
from typing import NamedTuple

from cryptography.exceptions import InvalidTag

from bot.channels.base import Moved, RetryLater, Unconfirmed
from bot.inbox.desk_tasks import Notify
from bot.inbox.jobs import AtDesk, Investigate, InvestigateForWeb, Job, ReadMedia, Send, unseal
from bot.inbox.lanes import chat_of
from bot.services import Services
from bot.store import Change, Lease, SealedJob, StoreUnavailable, set_aside
from bot.worker.perform import Done, follow, give_up, perform
from bot.worker.releasing import files_let_go

log = logging.getLogger(__name__)

_DAY = 86_400
_MOST_FAULTS = 8
_MOST_TRIES = 20
_MOST_TRIES_IF_SLOW = 100
_MOST_COPIES = 3
_PAUSE_AFTER_FAULT = 0.25
_LONGEST_BACKOFF = 15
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
        return _kept_aside(services, lease)
    outcome = await _try(services, lease, job)
    if isinstance(outcome, Done):
        outcome.change.jobs += files_let_go(services, job, *outcome)
    return outcome


async def _try(services: Services, lease: Lease, job: Job) -> Done | Wait:
    if lease.tries > _most_tries(job):
        return await _give_up(services, lease, job)
    try:
        return await perform(services, job)
    except StoreUnavailable:
        raise
    except Moved as move:
        return follow(services, job, move.chat)
    except Unconfirmed:
        return Wait(lease.tries)
    except RetryLater as failure:
        return await _wait_out(services, lease, job, failure)
    except Exception:
        log.exception("A job (%s) failed on try %d", job.kind, lease.tries)
    faults = await services.store.add(f"faults:{services.secret.hash(lease.body)}", 1, _DAY)
    if faults < _MOST_FAULTS:
        return Wait(faults * _PAUSE_AFTER_FAULT)
    return await _give_up(services, lease, job)


def _most_tries(job: Job) -> int:
    """A try that was cut short by a crash counts, since the job may be what crashes us."""
    match job:
        case Send():
            return _MOST_COPIES  # Any try that was not plainly refused may have delivered one.
        case AtDesk(task=Notify()):
            return _MOST_COPIES
        case ReadMedia() | Investigate() | InvestigateForWeb() | AtDesk():
            return _MOST_TRIES_IF_SLOW  # Every restart catches these in the act.
    return _MOST_TRIES


async def _wait_out(services: Services, lease: Lease, job: Job, failure: RetryLater) -> Done | Wait:
    if failure.cause == "flood":
        return Wait(failure.after or 1, is_blameless=True)
    # Counted from the first failure, not from the message: we ourselves may have been down.
    key = f"failing:{services.secret.hash(lease.body)}"
    since = float(await services.store.get(key) or time())
    if time() - since > _patience(job):
        return await _give_up(services, lease, job, "download_failed")
    await services.store.put(key, str(since), _OUTAGE_FORGOTTEN_AFTER + (failure.after or 0))
    log.warning("A job (%s) must wait (%s)", job.kind, failure.cause)
    backoff = min(0.5 + (time() - since) / 2, _LONGEST_BACKOFF)
    return Wait(failure.after or backoff, is_blameless=True)


def _patience(job: Job) -> float:
    match job:
        case AtDesk(task=Notify()):
            return _DAY
        case Send(urgency="help" | "stop") | AtDesk():
            return inf
        case ReadMedia():
            return _DOWNLOAD_PATIENCE
    return _DAY


async def _give_up(
    services: Services, lease: Lease, job: Job, cause: str = "reader_failed"
) -> Done:
    if isinstance(job, AtDesk) and not isinstance(job.task, Notify):
        return _kept_aside(services, lease)  # A fix may yet bring it to the desk.
    log.error("A job (%s) was given up", job.kind)
    try:
        done = await give_up(services, job, cause)
    except StoreUnavailable:
        raise
    except Exception:
        log.exception("Its sender could not be told")
        return _kept_aside(services, lease)
    services.metrics.set_aside.inc()
    return done


def _kept_aside(services: Services, lease: Lease) -> Done:
    log.error("A job could not be read, and is kept aside. See `awas doctor`")
    services.metrics.set_aside.inc()
    services.metrics.undecodable.inc()
    kept = set_aside.kept(SealedJob(lease.lane, lease.body), chat_of(lease.lane))
    return Done(Change(records=[kept]))
