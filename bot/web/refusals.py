"""Why a request gets no answer. The pages and the API give the same causes and statuses."""

STATUSES = {
    "empty": 400,
    "malformed": 400,
    "not_yours": 403,
    "no_case": 404,
    "off": 404,
    "timeout": 408,
    "too_long": 413,
    "too_large": 413,
    "too_many": 429,
    "busy": 503,
    "unavailable": 503,
}


class Refusal(Exception):
    """`cause` is worded in the locales as `web-refusal-<cause>` or `web-problem-<cause>`."""

    def __init__(self, cause: str, typed: str = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.typed = typed
        """The text of a form that was refused before all of it was read."""
        self.status = STATUSES[cause]
        self.headers = {"Retry-After": "60"} if self.status in (429, 503) else {}
