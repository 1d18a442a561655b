"""Records how each evidence step ended and what it cost. No fault gets past it."""

import asyncio
import logging
import traceback
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from time import perf_counter

from awas_core.case import Outcome, Step, StepName
from awas_core.evidence.failures import Failure, OverBudget
from awas_core.evidence.ledger import Bill

log = logging.getLogger(__name__)

_SHARE_FOR_SERVICES = 0.95
"""Of the time allowed. The rest is for the gate."""


class Steps:
    def __init__(self, purse: str, owner: str, seconds: float) -> None:
        self.taken: dict[StepName, Step] = {}
        self._purse, self._owner = purse, owner
        self._deadline = asyncio.get_running_loop().time() + seconds * _SHARE_FOR_SERVICES

    def expect(self, name: StepName, *, is_on: bool) -> None:
        self.taken[name] = Step(name=name, outcome=Outcome.SKIPPED if is_on else Outcome.OFF)

    def block(self, *names: StepName, behind: StepName) -> None:
        """If the step that feeds them did not finish, these were not simply unneeded."""
        if self.taken[behind].outcome in (Outcome.FAILED, Outcome.OVER_BUDGET):
            self.taken |= {name: Step(name=name, outcome=Outcome.BLOCKED) for name in names}

    @asynccontextmanager
    async def take(self, name: StepName) -> AsyncIterator[Bill]:
        """Swallows whatever the block raises. A step taken twice adds up, and stays failed."""
        bill, started = Bill(self._purse, self._owner), perf_counter()
        outcome, cause = Outcome.FAILED, None
        try:
            async with asyncio.timeout_at(None if name == "gate" else self._deadline):
                yield bill
        except OverBudget:
            outcome = Outcome.OVER_BUDGET
        except TimeoutError:
            cause = "timeout"
        except Failure as failure:
            cause = failure.cause
        except Exception as error:
            cause = "internal"
            # An exception's own text may quote the ad.
            where = "".join(traceback.format_tb(error.__traceback__))
            log.error("%s in the %s step\n%s", type(error).__name__, name, where)
        else:
            outcome = Outcome.DONE
            cause = "cached" if bill.is_reused and not (bill.tokens or bill.credits) else None
        earlier = self.taken[name]
        if earlier.outcome is Outcome.FAILED:
            outcome, cause = earlier.outcome, earlier.cause
        elif outcome is Outcome.FAILED:
            log.warning("The %s step failed: %s", name, cause)
        self.taken[name] = Step(
            name=name,
            outcome=outcome,
            cause=cause,
            milliseconds=earlier.milliseconds + round((perf_counter() - started) * 1000),
            tokens=earlier.tokens + bill.tokens,
            credits=earlier.credits + bill.credits,
        )
