"""The ways in which a paid call can end badly. Each cause is worded in `evidence.ftl`."""

from typing import Literal

Cause = Literal[
    "timeout",
    "rate_limited",
    "refusal",
    "emptied_by_reasoning",
    "cut_off",
    "malformed",
    "key_rejected",
    "plan_spent",
    "request_rejected",
    "service_down",
    "unreachable",
]

_BY_STATUS: dict[int, Cause] = {
    401: "key_rejected",
    402: "plan_spent",
    403: "key_rejected",
    408: "timeout",
    429: "rate_limited",
    432: "plan_spent",
    433: "plan_spent",
    504: "timeout",
}
_PASSING: set[Cause] = {"rate_limited", "service_down", "unreachable"}
_USUAL_PAUSE = 0.5


class Failure(Exception):
    """Carries no text from the service, which may echo a key or the ad."""

    def __init__(self, cause: Cause, *, cost: int = 0, pause: float = _USUAL_PAUSE) -> None:
        super().__init__(cause)
        self.cause = cause
        self.cost = cost
        self.retry_after = pause if cause in _PASSING else None

    @classmethod
    def of_status(cls, status: int, retry_after: str = "") -> "Failure":
        cause = _BY_STATUS.get(status, "service_down" if status >= 500 else "request_rejected")
        return cls(cause, pause=int(retry_after) if retry_after.isdecimal() else _USUAL_PAUSE)


class OverBudget(Exception):
    """The day's tokens or credits are spent."""
