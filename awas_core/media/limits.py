"""How much is read, and how a file is refused."""

from awas_core.errors import MAX_CHARACTERS

MAX_BYTES = 20 * 1024 * 1024
MAX_PIXELS = 50_000_000
MAX_PAGES = 10
MAX_SECONDS = 120
MAX_TEXT = MAX_CHARACTERS - 2_000  # Leaves room for a caption.


class Unreadable(Exception):
    """`cause` is worded in the locales as `cause-<cause>`."""

    def __init__(self, cause: str) -> None:
        self.cause = cause
        super().__init__(cause)
