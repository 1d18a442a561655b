"""Faults that a person can put right. Each message names the cause."""

from typing import Literal

MAX_CHARACTERS = 20_000


class RulebookError(ValueError):
    """A file of rules, vocabulary, contacts or agencies cannot be used."""


class UnusableInput(ValueError):
    """The text cannot be checked. `cause` picks the wording for a chat or a page."""

    def __init__(self, cause: Literal["empty", "too_long"]) -> None:
        self.cause = cause
        super().__init__(
            "the text is empty"
            if cause == "empty"
            else f"the text is longer than the limit of {MAX_CHARACTERS:,} characters"
        )
