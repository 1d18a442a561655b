"""Buttons within a platform's limits, and as words where there can be none."""

from collections.abc import Sequence

from awas_core.blocks import Message, Run
from bot.channels.base import Button

_LONGEST_COMMAND = 64  # Telegram's limit in bytes, and the least of the platforms'.


def can_show(buttons: Sequence[Button], most: int) -> bool:
    """All or none: a few buttons beside a list of words would hide half the choices."""
    fit = (0 < len(button.command.encode()) <= _LONGEST_COMMAND for button in buttons)
    return 0 < len(buttons) <= most and all(fit)


def as_words(buttons: Sequence[Button], body: str = "") -> Message:
    """A line for each button whose words the body does not already tell the reader to type."""
    runs: list[Run] = []
    for button in buttons:
        if not any(told in body for told in (f'"{button.command}"', f"/{button.command}")):
            runs += Run("\n" * bool(runs) + f"{button.label} → "), Run(button.command, "bold")
    return (tuple(runs),) if runs else ()
